"""Several regions and CPUs: the summary table, refusals and the exit status."""

import unittest

from command import (
    ADD_CHAIN,
    CALL,
    HOSTILE_NAME,
    HOSTILE_SHOWN,
    IMUL_CHAIN,
    TOY,
    ZMM_ADD,
    CommandTest,
    marked,
)

POPCNT = "f3480fb8c0"  # popcnt rax, rax


class Regions(CommandTest):
    def mixed(self):
        return self.library(
            ("cube", IMUL_CHAIN * 2), ("wide", ZMM_ADD), ("count", POPCNT), ("wider", ZMM_ADD * 2)
        )

    def test_table_comes_first_and_counts_refusals_by_reason(self):
        lines = self.output(*TOY, self.mixed()).splitlines()
        self.assertEqual(lines[0], "Cycles per iteration on toy")
        self.assertRegex(lines[2], r"^cube\S* +0 +4 +6\.00  the chain through rax$")
        self.assertRegex(lines[3], r"^wide\S* +e +3 +-  refused: .*vaddps")
        self.assertEqual(
            lines[6:9],
            [
                "1 analysed, 3 refused:",
                "     2  the CPU lacks avx512f",
                "     1  no timing for popcnt r64, r64",
            ],
        )
        self.assertRegex(lines[10], r"^== cube\S* on toy$")
        self.assertTrue(lines[11].startswith("6.00 cycles per iteration"))

    def test_json_lists_refusals_apart(self):
        document = self.document(*TOY, self.mixed())
        self.assertEqual([region["cycles"] for region in document["regions"]], [6])
        self.assertEqual(len(document["refused"]), 3)
        self.assertIn("popcnt", document["refused"][1]["reason"])

    def test_function_and_range_select(self):
        path = self.mixed()
        self.assertEqual(self.region(*TOY, path, "--function", "cube")["cycles"], 6)
        self.assertEqual(self.region(*TOY, path, "--range", "4-8")["cycles"], 3)
        self.assert_fails([*TOY, path, "--function", "cueb"], 1, "cueb", "cube")
        self.assert_fails([*TOY, path, "--function", "wide"], 1, "wide", "vaddps")

    def test_many_reports_wait_for_full(self):
        path = self.library(*[(f"f{i}", ADD_CHAIN) for i in range(33)])
        self.assertEqual(self.output(*TOY, path).count("Port pressure"), 0)
        self.assertEqual(self.output(*TOY, path, "--full").count("Port pressure"), 33)

    def test_lower_bound_is_marked(self):
        text = self.output(
            *TOY, "--brief", stdin=marked(("a", IMUL_CHAIN + CALL), ("b", ADD_CHAIN))
        )
        self.assertRegex(text, r"(?m)^a .* >=\d")
        self.assertRegex(text, r"(?m)^b .* 1\.00")

    def test_cpus_side_by_side(self):
        text = self.output("--cpu", "haswell,skylake-x", "--hex", IMUL_CHAIN + ZMM_ADD)
        self.assertRegex(text, r"(?m)^haswell +-  refused: ")
        self.assertRegex(text, r"(?m)^skylake-x +3\.00  the chain through rax$")
        text = self.output("--cpu", "haswell,skylake-x", self.mixed())
        self.assertRegex(text, r"(?m)^region +address +insns +haswell +skylake-x$")
        self.assertRegex(text, r"(?m)^cube.* 6\.00 +6\.00$")
        self.assertRegex(text, r"(?m)^wide\b.* - +\d\.\d\d$")

    def test_refusals_that_fail_the_run(self):
        self.run_portsim(*TOY, self.mixed(), "--max-cycles", "9", status=1)
        self.run_portsim(*TOY, self.mixed(), "--max-cycles", "5", status=3)
        self.run_portsim(*TOY, stdin=marked(("a", ADD_CHAIN), ("b", ZMM_ADD)), status=1)
        nothing = self.document("--cpu", "haswell,skylake", "--hex", ZMM_ADD, status=1)
        self.assertEqual((len(nothing["regions"]), len(nothing["refused"])), (0, 2))

    def test_names_stay_text(self):
        regions = marked((HOSTILE_NAME, IMUL_CHAIN), ("b", ADD_CHAIN))
        done = self.run_portsim(*TOY, "--max-cycles", "2", stdin=regions, status=3)
        self.assertEqual(done.stdout.count(HOSTILE_SHOWN), 2)
        self.assertIn(HOSTILE_SHOWN, done.stderr)
        self.assertNotIn("\x1b", done.stdout + done.stderr)


if __name__ == "__main__":
    unittest.main()
