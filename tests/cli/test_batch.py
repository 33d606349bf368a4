"""--batch: order, bad lines, quoting, threads and streaming."""

import csv
import io
import os
import select
import subprocess
import unittest

from command import ADD_CHAIN, CALL, IMUL_CHAIN, PORTSIM, TOY, ZMM_ADD, CommandTest


class Batch(CommandTest):
    def rows(self, text, *args):
        return list(csv.reader(io.StringIO(self.output(*args, "--batch", "-", stdin=text))))

    def test_header_is_skipped_and_other_fields_ignored(self):
        path = self.file("blocks.csv", f"hex,cycles\n{IMUL_CHAIN},9\n{ADD_CHAIN}\n488b07,1")
        done = self.run_portsim(*TOY, "--batch", path, "--mode", "independent")
        self.assertEqual(done.stdout, f"{IMUL_CHAIN},1.00\n{ADD_CHAIN},0.50\n488b07,0.50\n")
        self.assertEqual(done.stderr, "")

    def test_figures_keep_four_decimals(self):
        # One add among three ports
        ports = 'format: 1\nextends: skylake\ninstructions: [{forms: ["add r64, r64"], '
        core = self.file("core.yaml", ports + "compute: 1*p015}]\n")
        rows = self.rows(ADD_CHAIN, "--database", core, "--mode", "independent")
        self.assertEqual(rows, [[ADD_CHAIN, "0.3333"]])

    def test_bad_lines_give_reasons_and_the_run_goes_on(self):
        lines = [ADD_CHAIN, "zz", "480", "06", ZMM_ADD, IMUL_CHAIN]
        done = self.run_portsim(*TOY, "--batch", "-", stdin="\n".join(lines))
        rows = list(csv.reader(io.StringIO(done.stdout)))
        self.assertEqual([row[0] for row in rows], lines)
        self.assertEqual([row[1] for row in rows], ["1.00", "", "", "", "", "3.00"])
        self.assertEqual([len(row) for row in rows], [2, 3, 3, 3, 3, 2])
        self.assertIn("vaddps zmm, zmm, zmm", rows[4][2])
        self.assertIn("4 of 6 lines were refused", done.stderr)

    def test_lower_bounds_are_counted(self):
        done = self.run_portsim(*TOY, "--batch", "-", stdin=f"{CALL}\n{ADD_CHAIN}\n")
        self.assertIn("1 of 2 lines have only a lower bound", done.stderr)

    def test_echoed_text_stays_text(self):
        lines = [ADD_CHAIN, "=1+cmd|x", "+1", "-1", "@SUM(A1)", '"48,01,c0"', 'a"b', "\x1b[2J"]
        self.assertEqual(
            [row[0] for row in self.rows("\n".join(lines), *TOY)],
            [ADD_CHAIN, "'=1+cmd|x", "'+1", "'-1", "'@SUM(A1)", "48,01,c0", 'a"b', "\\x1b[2J"],
        )

    def test_several_cpus_are_columns(self):
        rows = self.rows(f"{IMUL_CHAIN}\n{ZMM_ADD}\n06\n", "--cpu", "haswell,skylake-x")
        self.assertEqual(rows[0], ["hex", "haswell", "skylake-x", "reason"])
        self.assertEqual(rows[1], [IMUL_CHAIN, "3.00", "3.00"])
        self.assertEqual([bool(field) for field in rows[2]], [True, False, True, True])
        self.assertEqual([bool(field) for field in rows[3]], [True, False, False, True])

    def test_threads_keep_the_order(self):
        lengths = [1 + i * i % 23 for i in range(20_000)]
        text = "".join(IMUL_CHAIN * n + "\n" for n in lengths)
        expected = [[IMUL_CHAIN * n, f"{3 * n}.00"] for n in lengths]
        for jobs in ["1", "2", "7"]:
            self.assertTrue(self.rows(text, *TOY, "--jobs", jobs) == expected, jobs)

    def test_each_line_is_answered_before_the_next_is_sent(self):
        for jobs in ["1", "3"]:
            command = [PORTSIM, *TOY, "--batch", "-", "--jobs", jobs]
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
                for n in range(1, 4):
                    os.write(child.stdin.fileno(), f"{IMUL_CHAIN * n}\n".encode())
                    self.assertTrue(select.select([child.stdout], [], [], 60)[0])
                    answer = child.stdout.readline().decode()
                    self.assertEqual(answer, f"{IMUL_CHAIN * n},{3 * n}.00\n")
            self.assertEqual(child.returncode, 0)

    def test_max_cycles_passes_only_what_it_checked(self):
        for text, status in [(ADD_CHAIN, 0), (IMUL_CHAIN, 3), (f"{ADD_CHAIN}\n06", 1), ("", 1)]:
            self.run_portsim(*TOY, "--batch", "-", "--max-cycles", "2", stdin=text, status=status)

    def test_missing_file(self):
        self.assert_fails([*TOY, "--batch", "missing.csv"], 1, "missing.csv")


if __name__ == "__main__":
    unittest.main()
