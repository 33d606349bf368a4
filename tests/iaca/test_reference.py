"""Seven reports of IACA 3.0 and 2.1, whose figures uops.info published."""

import os
import re
import unittest

from iaca import IacaTest, Report, analyze, figures, marked, run

ROTATED = ["41c1c0", "41c1c1", "41c1c2", "41c1c3", "41c1c4", "41c1c5", "41c1c6"]
ROTATED += ["c1c3", "c1c1", "c1c2", "c1c7", "c1c6", "c1c5"]


def increments(count, indexed):
    """lock inc dword ptr [r14 + 4k], or [r14 + r13 + 4k]"""
    first, rest = ("f043ff042e", "f043ff442e") if indexed else ("f041ff06", "f041ff46")
    return first + "".join(f"{rest}{4 * k:02x}" for k in range(1, count))


def rotations(count):
    return "".join(code + "02" for code in ROTATED[:count])


# Code, cycles, bottleneck, Loop Count, the totals row, and each row's count.
LOCK_INC = [
    (increments(1, False), 1.49, "FrontEnd", 50, "1.3 0 1.3 .7 .7 .7 .7 1 1.2 1.3 .7", ["8^"]),
    (
        increments(16, False),
        24,
        "FrontEnd",
        22,
        "20 0 20 10.7 10.7 10.6 10.6 16 20 20 10.7",
        ["8^"] * 16,
    ),
    (increments(1, True), 2, "Dependency chains", 22, "1.3 0 1.3 1 1 1 1 1 1.2 1.3 0", ["8"]),
    (increments(16, True), 32, "FrontEnd", 22, "20 0 20 16 16 16 16 16 20 20 0", ["8"] * 16),
]
ROL = [
    (rotations(1), 1, "InterIteration", None, ".5 0 0 0 0 0 0 0 .5", ["1"]),
    (rotations(13), 7, "InterIteration", None, "6.5 0 0 0 0 0 0 0 6.5", ["1"] * 13),
    (rotations(1), 0.5, "Port0, Port5", None, ".5 0 0 0 0 0 0 0 .5", ["1"]),
]


class Reference(IacaTest):
    def check(self, text, case):
        _, cycles, bottleneck, loop_count, ports, counts = case
        report = Report(text)
        self.assertAlmostEqual(report.cycles, cycles, delta=0.0201)
        self.assertEqual(report.bottleneck, bottleneck)
        self.assertEqual(report.loop_count, loop_count)
        for ours, theirs in zip(report.ports, figures(ports), strict=True):
            self.assertAlmostEqual(ours, theirs, delta=0.101)
        self.assertEqual(report.counts, counts)
        self.assertEqual(report.uops, sum(int(count.rstrip("^")) for count in counts))
        return report

    def test_lock_inc(self):
        for case in LOCK_INC:
            self.check(analyze(case[0], "3.0", "HSW", "-reduceout"), case)

    def test_the_fifth_uop_moves_through_ports_0_6_1_5(self):
        report = Report(analyze(increments(16, True), "3.0", "HSW"))
        doubled = [[cell.strip() for cell in row[1:9]].index("2.0") for row in report.rows]
        self.assertEqual(doubled, [0, 6, 1, 5] * 4)

    def test_rol(self):
        for case, flags in zip(ROL, ([], [], ["-no_interiteration"]), strict=True):
            report = self.check(analyze(case[0], "2.1", "IVB", "-reduceout", *flags), case)
            self.assertTrue(any(report.critical))

    def test_the_example_makes_both_pages(self):
        for args, cases in (
            (["lock inc m32", "haswell+iaca-3.0"], LOCK_INC),
            (["rol r32, i8", "ivybridge+iaca-2.1", "2.1"], ROL),
        ):
            page = self.output(*args, command=os.environ["INSTRUCTION_PAGE"])
            for text, case in zip(page.split("Analysis Report")[1:], cases, strict=True):
                self.check(text, case)

    def test_the_example_takes_other_kinds_of_operand(self):
        for form, last in (
            ("vaddps zmm{k}, zmm, m512", "vaddps zmm15{k7}, zmm1, zmmword ptr [r14+r13*1+0x380]"),
            ("lea r64, [b+i*s+d]", "lea r8, ptr [r14+r13*2+0x8]"),
            ("shl r64, cl", "shl rbp, cl"),
            ("add r8h, r8h", "add bh, ch"),
        ):
            page = self.output(form, "skylake-x", command=os.environ["INSTRUCTION_PAGE"])
            self.assertIn(f"| {last}\n", page)
        status, _, err = run("frob r64", "skylake", command=os.environ["INSTRUCTION_PAGE"])
        self.assertEqual(status, 1)
        self.assertIn("frob", err)

    def test_the_hardware_differs(self):
        """uops.info measured 18 cycles for `lock inc` on Skylake."""
        code = increments(1, False)
        real = Report(analyze(code, "3.0", "SKL", "-model", "hardware"))
        self.assertAlmostEqual(real.cycles, 18, delta=1)
        for model, cycles in (([], 18), (["--model", "iaca-3.0"], 1.49)):
            text = self.output(
                "--cpu", "skylake", *model, command=os.environ["PORTSIM"], data=marked(code)
            )
            ours = float(re.search(r"([\d.]+) cycles", text)[1])
            self.assertAlmostEqual(ours, cycles, delta=0.05 * cycles)


if __name__ == "__main__":
    unittest.main()
