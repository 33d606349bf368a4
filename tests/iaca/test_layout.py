"""Lines, columns, marks and words, as IACA's published reports have them."""

import os
import unittest

from iaca import (
    COUNT_DOWN,
    DIVIDE,
    IMUL_CHAIN,
    LOAD_ADD,
    VERSIONS,
    ZMM_ADD,
    IacaTest,
    Report,
    analyze,
    marked,
)

TOTALS_6 = [0, 9, 23, 30, 44, 58, 65, 72]
LISTING_6 = [0, 9, 21, 27, 39, 51, 57, 63, 68]
# The bars of the totals, of the listing, and of the listing's first heading.
SIX_PORTS = TOTALS_6, LISTING_6, [0, 9, 63, 68]
EIGHT_PORTS = [*TOTALS_6, 79, 86], [*LISTING_6[:-1], 69, 75, 80], [0, 9, 75, 80]
WIDE = [0, 9, 25, 33, 49, 65, 73, 81], *SIX_PORTS[1:]
V3 = [*WIDE[0], 89, 97], [0, 11, 25, 32, 46, 60, 67, 74, 81, 88], [0, 11, 81, 88]
LOADS = "488b07488b0e"  # mov rax, [rdi]; mov rcx, [rsi]


def bars(line):
    return [column for column, char in enumerate(line) if char == "|"]


class Columns(IacaTest):
    def check(self, text, totals, listing, heading):
        lines = [line for line in text.split("\n")[3:] if line.startswith(("|", "--"))]
        for rule in lines[0:5:2]:
            self.assertEqual(rule, "-" * (totals[-1] + 1))
        self.assertEqual([bars(lines[i]) for i in (1, 3, 5, 6)], [totals, totals, heading, listing])
        self.assertEqual(lines[7], "-" * (listing[-1] + 1))
        self.assertEqual({tuple(bars(row)) for row in lines[8:]}, {tuple(listing)})

    def test_bars(self):
        code = LOAD_ADD + DIVIDE + COUNT_DOWN
        for version in VERSIONS[:3]:
            self.check(analyze(LOAD_ADD, version, "NHM", "-reduceout"), *SIX_PORTS)
            self.check(analyze(LOAD_ADD + COUNT_DOWN, version, "IVB", "-reduceout"), *SIX_PORTS)
            self.check(analyze(code, version, "HSW", "-reduceout"), *EIGHT_PORTS)
        self.check(analyze(LOADS * 100, "2.3", "IVB", "-reduceout"), *WIDE)
        self.check(analyze(code, "3.0", "SKL", "-reduceout"), *V3)

    def test_cells(self):
        for version, arch, lines in (
            (
                "2.1",
                "IVB",
                [
                    "|  Port  |  0   -  DV  |  1   |  2   -  D   |  3   -  D   |  4   |  5   |",
                    "| Cycles | 0.0    0.0  | 0.0  | 1.0    1.0  | 1.0    1.0  | 0.0  | 0.0  |",
                    "| Num Of |              Ports pressure in cycles               |    |",
                    "|  Uops  |  0  - DV  |  1  |  2  -  D  |  3  -  D  |  4  |  5  |    |",
                    "|   1    |           |     | 1.0   1.0 |           |     |     | CP | mov",
                ],
            ),
            (
                "3.0",
                "HSW",
                [
                    "|  Port  |   0   -  DV   |   1   |   2   -  D    |   3   -  D    |   4   |",
                    "| Cycles |  0.0     0.0  |  0.0  |  1.0     1.0  |  1.0     1.0  |  0.0  |",
                    "| Num Of   |                    Ports pressure in cycles         ",
                    "|  Uops    |  0  - DV    |  1   |  2  -  D    |  3  -  D    |  4   |",
                    "|   1      |             |      | 1.0     1.0 |             |      |",
                ],
            ),
        ):
            text = analyze(LOADS, version, arch)
            for line in lines:
                self.assertIn("\n" + line, text)

    def test_other_cores_get_a_column_for_each_port(self):
        for arch, ports in (("icelake", 10), ("alderlake", 12)):
            for version in VERSIONS:
                report = Report(analyze(LOAD_ADD + DIVIDE, version, arch))
                self.assertEqual(len(report.rows[0]), ports + (2 if version == "3.0" else 3))

    def test_bars_line_up_on_every_core(self):
        for version in VERSIONS:
            args = "--cpu", "all", "--format", "iaca-" + version
            text = self.output(*args, command=os.environ["PORTSIM"], data=marked(LOAD_ADD))
            for page in text.split("Port Binding")[1:]:
                ports, cycles, title, uops, row = [bars(x) for x in page.split("\n") if "|" in x]
                self.assertEqual((ports, uops, title[-2:]), (cycles, row, row[-2:]))
            self.assertIn(" zen3\n", text)


class Lines(IacaTest):
    def test_order(self):
        for version in VERSIONS:
            is_30 = version == "3.0"
            gap = " " * is_30
            table = ["---", "|  Port", "---", "| Cycles", "---", ""]
            top = ["", "Throughput Analysis Report", "-" * 26, "Block Throughput: 3.00 Cycles   "]
            top += ["Loop Count:  " * is_30, "Port Binding In Cycles Per Iteration:", *table]
            header = ["portsim", f"Analyzed File - {gap}standard", "Binary Format - 64Bit"]
            header += [f"Architecture  - {gap}HSW", "Analysis Type - Throughput"]
            legend = ["DV" if is_30 else "N ", "D ", "F ", "* ", "^ ", "# ", "@ "]
            legend += ["! " if version < "2.3" else "X ", ""]
            listing = ["| Num Of", "|  Uops", "---", "|   1", "Total Num Of Uops: 1"]
            for flags, starts in (
                ([], header + top + legend + listing),
                (["-reduceout"], top + [""] * (not is_30) + listing),
            ):
                text = analyze(IMUL_CHAIN, version, "HSW", *flags).replace("2.86", "3.00")
                lines = text.splitlines()
                ours = [
                    line[: len(start) or None] for line, start in zip(lines, starts, strict=True)
                ]
                self.assertEqual(ours, starts)

    def test_marks(self):
        code = "31c9" + LOAD_ADD + ZMM_ADD + COUNT_DOWN  # xor ecx, ecx first
        for version, counts, total in (
            ("2.1", ["0*", "2^", "!", "1", "0F"], 3),
            ("2.3", ["1*", "2^", "0X", "1", "0F"], 4),
            ("3.0", ["1*", "2^", "0X", "1*", "0*F"], 4),
        ):
            report = Report(analyze(code, version, "HSW"))
            self.assertEqual((report.counts, report.uops), (counts, total))

    def test_stack_sync_and_sse_after_avx(self):
        push_then_read = "50" + "4889e1"  # push rax; mov rcx, rsp
        self.assertIn("#", Report(analyze(push_then_read, "3.0", "HSW")).counts[1])
        wide, legacy, clear = "c5fc58c1", "0f58d3", "c5f877"  # vaddps ymm; addps; vzeroupper
        self.assertEqual(Report(analyze(wide + legacy * 2, "2.1", "SNB")).counts, ["1", "1@", "1"])
        self.assertEqual(Report(analyze(legacy + wide, "2.1", "SNB")).counts, ["1@", "1"])
        self.assertEqual(Report(analyze(wide + clear + legacy, "2.1", "SNB")).counts[2], "1")

    def test_wide_accesses_take_two_cycles_on_sandy_bridge(self):
        report = Report(analyze("c5fc1007" + "c5fc1106", "2.3", "SNB"))  # a ymm load and store
        self.assertEqual((report.cycles, report.uops), (2, 3))
        self.assertEqual((report.ports[4] + report.ports[6], report.ports[7]), (2, 2))

    def test_bottleneck_words(self):
        loads = "PORT2_AGU, Port2_DATA, PORT3_AGU, Port3_DATA"
        long = "Dependency chains (possibly between iterations)"
        chain = "0f58c1" * 8  # addps xmm0, xmm1
        for code, version, arch, words in (
            (LOADS * 8, "2.1", "IVB", loads),
            (LOADS * 8, "2.3", "IVB", "Backend. " + loads),
            (LOADS * 8, "3.0", "HSW", "Backend"),
            (chain, "2.1", "IVB", "InterIteration"),
            (chain, "2.2", "IVB", long),
            (chain, "2.3", "IVB", long),
            ("31c9" * 6, "2.1", "IVB", "FrontEnd"),
            ("31c9" * 6, "2.3", "IVB", "FrontEnd"),
            (DIVIDE, "2.2", "HSW", "Divider"),
            (IMUL_CHAIN, "3.0", "icelake", "Dependency chains"),
            (LOADS * 2, "3.0", "icelake", "Backend"),
            ("90" * 20, "3.0", "icelake", "FrontEnd"),
        ):
            self.assertEqual(Report(analyze(code, version, arch)).bottleneck, words)

    def test_cp_marks_the_users_of_a_named_port(self):
        report = Report(analyze(LOADS * 4 + "48ffc2", "2.1", "IVB"))
        self.assertEqual(report.critical, [True] * 8 + [False])

    def test_notes(self):
        notes = analyze(LOADS * 8 + ZMM_ADD, "3.0", "HSW").split("Analysis Notes:\n")[1]
        self.assertRegex(notes, r"\A.*unsupported.*\nBackend.*\n\Z")
        self.assertNotIn("Notes", analyze(LOADS * 8, "3.0", "HSW", "-reduceout"))
        self.assertNotIn("Notes", analyze(LOADS * 8, "2.3", "HSW"))

    def test_a_block_of_nothing_known(self):
        for version in VERSIONS:
            self.assertEqual(Report(analyze(ZMM_ADD, version, "HSW")).uops, 0)


if __name__ == "__main__":
    unittest.main()
