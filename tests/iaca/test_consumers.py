"""Reads our output in the way that each known user of IACA does."""

import re
import unittest

from iaca import (
    COUNT_DOWN,
    DIVIDE,
    IMUL_CHAIN,
    LOAD_ADD,
    VERSIONS,
    ZMM_ADD,
    IacaTest,
    analyze,
    marked,
    run,
)

TWO_LOADS = "488b07488b0e"


class Consumers(IacaTest):
    def test_kerncraft(self):
        path = self.file("kernel.o", marked(TWO_LOADS * 2))
        six = ["0", "0DV", "1", "2", "2D", "3", "3D", "4", "5"]
        for name, flags, arch, keys, cycles in (
            ("iaca2.2", ["-64"], "WSM", six, 4),
            ("iaca2.3", ["-64"], "SNB", six, 2),
            ("iaca3.0", [], "SKX", [*six, "6", "7"], 2),
        ):
            text = self.output(*flags, "-arch", arch, path, command=self.link(name))
            found = re.search(r"^Block Throughput: ([0-9.]+) Cycles", text, re.M)
            self.assertEqual(float(found[1]), cycles)
            self.assertEqual(re.search(r"^Total Num Of Uops: ([0-9]+)", text, re.M)[1], "4")
            ports, values = (
                next(line for line in text.split("\n") if line.startswith(start)).split("|")[2:]
                for start in ("|  Port  |", "| Cycles |")
            )
            load = {}
            for port, value in zip(map(str.strip, ports), map(str.strip, values), strict=True):
                if "-" in port and " " in value:
                    number, pipe = map(str.strip, port.split("-"))
                    load[number], load[number + pipe] = map(float, value.split())
                elif port:
                    load[port] = float(value)
            self.assertEqual(list(load), keys)
            self.assertEqual((load["2"], load["2D"], load["4"]), (cycles, cycles, 0))

    def test_nanobench_finds_the_version(self):
        for version in VERSIONS:
            status, out, _ = run(command=self.link("iaca" + version))
            self.assertNotEqual(status, 0)
            self.assertEqual(re.search(r"\d\.\d", out)[0], version)

    def test_nanobench(self):
        for version in VERSIONS:
            flags = ["-reduceout"] + ["-64"] * (version == "2.1")
            text = analyze(TWO_LOADS * 3 + LOAD_ADD, version, "HSW", *flags)
            lines = text.split("\n")
            self.assertAlmostEqual(float(lines[3].split()[2]), 3.5, delta=0.1)
            self.assertEqual(lines[-2].split()[4], "8")
            self.assertIn("^", lines[-3].split()[1])
            fields = lines[-3].split("|")
            self.assertEqual(sum(float(fields[port + 2].split()[0]) for port in (2, 3)), 1)
            self.assertEqual(re.search(r"\|  Port  \|.*", text)[0].count("|") - 2, 8)
            self.assertEqual(re.search(r"\| Cycles \|.*", text)[0].count("|") - 2, 8)
            self.assertNotRegex(text, " !| X| 0X")
            self.assertRegex(analyze(ZMM_ADD, version, "HSW", *flags), " ! | X | 0X ")

    def test_nanobench_reads_the_divider(self):
        row = analyze(DIVIDE, "3.0", "SKL", "-reduceout").split("\n")[-3]
        self.assertEqual(row.split("|")[2].split(), ["1.0", "4.0"])

    def test_latency(self):
        flags = "-analysis", "LATENCY"
        text = analyze(IMUL_CHAIN * 2, "2.1", "HSW", *flags)
        self.assertEqual(re.search(r"^Latency: ([0-9\.]+) Cycles", text, re.M)[1], "6")
        text = analyze(IMUL_CHAIN * 2 + "48ffc1", "2.1", "HSW", "-reduceout", *flags)
        self.assertEqual(text.split("\n")[3].split()[1], "6")
        self.assertEqual(text.count("| CP | imul"), text.count("CP"))
        self.assertEqual(text.count("CP"), 2)

    def test_uica_ithemal_and_iwho(self):
        text = analyze(IMUL_CHAIN, "3.0", "SKL", "-reduceout")
        self.assertEqual(text.split("\n")[3].split(" ")[2].replace(".", ""), "300")
        line = next(line for line in text.split("\n") if "Block Throughput:" in line)
        self.assertEqual(line.split()[2], "3.00")
        self.assertEqual(re.search(r"Block Throughput: (\d+\.\d+)", text)[1], "3.00")

    def test_iaca_jl(self):
        path = self.file("code.o", marked(IMUL_CHAIN) + b"\x90")
        args = "-64", "-arch", "HSW", "-analysis", "THROUGHPUT", path
        self.assertIn("InterIteration", self.output(*args, command=self.link("iaca.sh")))

    def test_mix_to_iaca(self):
        for version in VERSIONS:
            text = analyze(LOAD_ADD + COUNT_DOWN, version, "HSW")
            lines = text.split("\n")
            first = next(i for i, line in enumerate(lines) if "Ports pressure in cycles" in line)
            self.assertEqual(
                [line.split("|")[-1].strip() for line in lines[first + 3 : first + 6]],
                ["add rax, qword ptr [rdi]", "dec rdi", "jnz 0xfffffffffffffffd"],
            )
            self.assertRegex(text, r"Block Throughput: (\d+\.\d+) Cycles")
            self.assertRegex(text, r"Throughput Bottleneck: (.+)")

    def test_trace_reader(self):
        path = self.folder / "trace"
        flags = "-trace", str(path), "-trace-cycle-count", "50"
        notes = re.search(r"Analysis\s+Notes:\n(.*)", analyze(IMUL_CHAIN * 8, "3.0", "HSW"))
        self.assertIn("stalled", notes[1])
        analyze(LOAD_ADD + IMUL_CHAIN + COUNT_DOWN, "3.0", "HSW", *flags)
        heading, *rows, loop_count, cycles = path.read_text().splitlines()
        self.assertEqual(heading, "it|in|Dissasembly".ljust(56) + ":" + "0123456789" * 5)
        self.assertEqual({len(row) for row in rows}, {len(heading)})
        self.assertEqual((loop_count, cycles), ("Loop Count:22", "Block throughput: 4.000000"))
        self.assertEqual(
            [row[6:56].strip() for row in rows[:9] if "TYPE" in row],
            ["TYPE_LOAD (1 uops)"] + ["TYPE_OP (1 uops)"] * 3 + ["TYPE_OP (0 uops)"],
        )
        pattern = r"^\s*(\d+)\|\s*(\d+)\|\s+TYPE_.*\s+:([\s|]*[\sAscdweRp\-_]+)(?:[\s|]+)?$"
        found = [re.match(pattern, row) for row in rows if "TYPE" in row]
        self.assertTrue(all(found))
        multiplies = [row[3] for row in found if row[2] == "1"]
        self.assertIn("sdeew", multiplies[0])
        self.assertEqual(multiplies[2].index("R") - multiplies[1].index("R"), 4)


if __name__ == "__main__":
    unittest.main()
