"""Flags, versions, markers and errors."""

import platform
import re
import shutil
import subprocess
import unittest

from iaca import (
    END,
    IMUL_CHAIN,
    LOAD_ADD,
    ROOT,
    START,
    VERSIONS,
    IacaTest,
    Report,
    analyze,
    marked,
    run,
)

MARKED_LOOP = """#include <portsim/iaca_marks.h>
long product(const long *p, const long *end) {
    long total = 1;
    while (p != end) {
        IACA_START
        total *= *p++;
    }
    IACA_END
    return total;
}
"""


def model_of(text):
    return re.search(r"\(model (.*)\)", text)[1]


def throughputs(text):
    return [float(cycles) for cycles in re.findall(r"Block Throughput: (\S+)", text)]


class Command(IacaTest):
    def assert_fails(self, args, status, words, data=b""):
        result = run(*args, data=data)
        self.assertEqual(result[:2], (status, ""))
        self.assertIn(words, result[2])

    def test_version_by_name_and_default_arch(self):
        for name, flags, model in (
            ("iaca", [], "skylake+iaca-3.0"),
            ("iaca3.0", [], "skylake+iaca-3.0"),
            ("iaca2.3", [], "skylake+iaca-2.3"),
            ("iaca2.2", [], "broadwell+iaca-2.2"),
            ("iaca.sh", [], "haswell+iaca-2.1"),
            ("iaca-2.1", ["-version", "3.0"], "skylake+iaca-3.0"),
        ):
            text = self.output(*flags, "-", command=self.link(name), data=marked(IMUL_CHAIN))
            self.assertEqual(model_of(text), model)
        self.assertIn("Version - 2.2", self.output("-version", "2.2", "-v"))

    def test_each_version_has_its_own_cores(self):
        codes = ["NHM", "WSM", "SNB", "IVB", "HSW", "BDW", "SKL", "SKX", "ICL", "zen3"]
        had = codes[:5], codes[:6], codes[:8], codes[4:8]
        for version, own in zip(VERSIONS, had, strict=True):
            texts = {code: analyze(IMUL_CHAIN, version, code) for code in codes}
            self.assertEqual([c for c in codes if "+iaca-" in model_of(texts[c])], own)
            for code in codes:
                self.assertRegex(texts[code], f"Architecture  - +{code}\n")
        self.assertEqual(model_of(analyze("90", "3.0", "hsw", "-model", "hardware")), "haswell")

    def test_marker_forms(self):
        msvc = "65c604256f0000006f" + IMUL_CHAIN + "65c60425de000000de"
        for code in (START + IMUL_CHAIN + END, "0f0b" + START + IMUL_CHAIN + END + "0f0b", msvc):
            for path in ("-", "/dev/stdin"):
                report = Report(self.output(path, data=bytes.fromhex("c3" + code)))
                self.assertEqual((report.cycles, report.counts), (3, ["1"]))

    def test_several_regions(self):
        path = self.file("two", marked(IMUL_CHAIN, IMUL_CHAIN * 2))
        for flags, cycles in (([], [3, 6]), (["-mark", "0"], [3, 6]), (["-mark", "2"], [6])):
            self.assertEqual(throughputs(self.output(*flags, path)), cycles)
        self.assert_fails(["-mark", "3", path], 1, "only 2 marked regions")

    def test_the_input_is_not_overwritten(self):
        path = self.file("code", marked(IMUL_CHAIN))
        for flag in ("-o", "-graph", "-trace"):
            self.assert_fails([flag, path, path], 1, "is the input")
        self.assertEqual(throughputs(self.output(path)), [3])

    def test_marker_errors(self):
        for code, words in (
            (IMUL_CHAIN + "00", "no IACA start marker"),
            (START + IMUL_CHAIN, "start marker at offset 0x0 has no end marker"),
            (IMUL_CHAIN + END, "end marker at offset 0x4 has no start marker"),
            (START + START + IMUL_CHAIN + END, "no end marker before the next start"),
            (START + END, "region 1"),
            (START + "480f" + END, "region 1"),
        ):
            self.assert_fails(["-"], 1, words, bytes.fromhex(code))

    def test_usage_errors(self):
        path = self.file("code", marked(IMUL_CHAIN))
        for args, words in (
            (["-arch", "HWS", path], "HWS"),
            (["-version", "2.0", path], "2.0"),
            (["-model", "iaca-9", path], "iaca-9"),
            (["-analysis", "SPEED", path], "SPEED"),
            (["-trace-cycle-count", "0", path], "-trace-cycle-count"),
            (["-reducout", path], "-reduceout"),
            ([path, "-arch"], "needs a value"),
            ([path, path], "one file"),
        ):
            self.assert_fails(args, 2, words)
        self.assert_fails([str(self.folder / "absent")], 1, "absent")
        self.assert_fails(["-o", str(self.folder / "no/report"), path], 1, "cannot write")

    def test_output_files(self):
        report, graph = self.folder / "report", self.folder / "graph"
        path = self.file("code", marked(LOAD_ADD + IMUL_CHAIN, IMUL_CHAIN))
        self.assertEqual(self.output("-o", str(report), "-graph", str(graph), path), "")
        self.assertEqual(report.read_text(), self.output(path))
        self.assertRegex(graph.read_text(), r"(?s)\Adigraph.*imul.*->.*\}\n\Z")

    def test_32_bit_code(self):
        text = analyze("40" + "8b03", "2.1", "NHM", "-32")
        self.assertIn("Binary Format - 32Bit", text)
        self.assertEqual(
            [row[-1] for row in Report(text).rows], [" inc eax", " mov eax, dword ptr [ebx]"]
        )

    def test_no_interiteration(self):
        self.assertEqual(throughputs(analyze(IMUL_CHAIN, "2.2", "HSW", "-no_interiteration")), [1])

    def test_the_header_marks_compiled_code(self):
        compilers = [name for name in ("gcc", "clang") if shutil.which(name)]
        if not compilers or platform.machine() != "x86_64":
            self.skipTest("needs a compiler for x86-64")
        source, binary = self.file("loop.c", MARKED_LOOP.encode()), str(self.folder / "loop.o")
        for compiler in compilers:
            build = [compiler, "-O1", "-Wall", "-Werror", f"-I{ROOT}/include", "-c", source]
            for flags, bits in (([], 64), (["-masm=intel"], 64), (["-m32"], 32)):
                subprocess.run([*build, *flags, "-o", binary], check=True)
                text = self.output(binary)
                self.assertIn(f"Binary Format - {bits}Bit", text)
                self.assertEqual(throughputs(text), [3])
            subprocess.run([*build, "-DIACA_MARKS_OFF", "-o", binary], check=True)
            self.assert_fails([binary], 1, "no IACA start marker")


if __name__ == "__main__":
    unittest.main()
