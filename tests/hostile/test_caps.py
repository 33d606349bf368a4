"""Huge and hostile input ends quickly, in an answer or a clear refusal, within caps on the
command's CPU time and memory."""

import os
import random
import resource
import struct
import subprocess
import unittest

from command import PORTSIM, CommandTest

SECONDS = 5
BYTES = 1 << 30
LONG = 20_000
ENGINES = ("bounds", "simulate")
CODE, SYMBOLS, STRINGS = 1, 2, 3


def section(kind, offset, size, link=0):
    flags = 6 if kind == CODE else 0
    return struct.pack("<IIQQQQIIQQ", 0, kind, flags, 0, 64 + offset, size, link, 0, 1, 24)


def elf(contents, sections, count):
    fields = (1, 62, 1, 0, 0, 64 + len(contents), 0, 64, 0, 0, 64, count, 0)
    header = b"\x7fELF\2\1\1" + bytes(9) + struct.pack("<HHIQQQIHHHHHH", *fields)
    return header + contents + b"".join(sections)


def set_caps():
    if os.environ["CAPPED"] == "true":
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
        resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))


def at_offsets(opcode, offsets):
    """An instruction on [rdi + offset] for each offset."""
    return b"".join(bytes.fromhex(opcode) + struct.pack("<i", offset) for offset in offsets)


def mixed(count):
    pool = "4801d8 480fafc1 488b5708 48895f10 c5fc58c1 4831c9 50 5b 48f7f1 88e0 66053412 4811d0"
    return bytes.fromhex("".join(random.Random(1).choices(pool.split(), k=count)))


class Capped(CommandTest):
    def capped(self, *args, cpu="skylake"):
        return subprocess.run(
            [PORTSIM, "--cpu", cpu, *args], capture_output=True, text=True, preexec_fn=set_caps
        )

    def refuses(self, args, words, status=1):
        done = self.capped(*args)
        self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
        self.assertIn(words, done.stderr)

    def cycles(self, code, *args, **options):
        done = self.capped("--raw", self.file("code", code), *args, **options)
        self.assertEqual(done.returncode, 0, (args, done.stderr))
        return float(done.stdout.removeprefix("at least ").split()[0])


class Refusals(Capped):
    def test_50_mb_of_nops(self):
        self.refuses(["--raw", self.file("nops", b"\x90" * 50_000_000)], "1000000 instructions")

    def test_50_mb_of_nops_in_hex(self):
        self.refuses([self.file("nops.txt", "90" * 25_000_000)], "1000000 instructions")

    def test_50_mb_of_prefixes(self):
        self.refuses(["--raw", self.file("prefixes", b"\x66" * 50_000_000)], "offset 0")

    def database(self, text):
        return ["--hex", "90", "--database", self.file("bad.yaml", text)]

    def test_200000_brackets(self):
        for opening in ("[", "{a: ", "[{a: "):
            self.refuses(self.database("format: " + opening * 200_000), "nested more than 16")

    def test_aliases_that_loop(self):
        self.refuses(self.database("format: 1\ninstructions: &a [*a]\n"), "alias")

    def test_aliases_that_multiply(self):
        levels = "".join(f"k{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(64))
        self.refuses(self.database("k0: &a0 x\n" + levels), "alias")

    def test_tag_directives(self):
        text = "".join(f"%TAG !a{n}! x\n" for n in range(400_000)) + "---\nformat: 1\n"
        for encoding in ("utf-8", "utf-16"):
            self.refuses(self.database(text.encode(encoding)), "%TAG")

    def test_a_billion_sections(self):
        # A count of 0 in the header says that the real one is the size of section 0.
        self.refuses([self.file("huge.o", elf(b"", [section(0, 0, 10**9)], 0))], "section")

    def test_sections_that_share_their_bytes(self):
        sections = [section(0, 0, 0), *[section(CODE, 0, 10**6)] * 60_000]
        self.refuses([self.file("shared.o", elf(b"\x90" * 10**6, sections, 60_001))], "overlap")

    def test_symbols_that_share_a_long_name(self):
        count = 200_000
        names = b"a" * (2 * count - 1) + b"\0"
        symbols = b"".join(struct.pack("<IBBHQQ", n, 0x12, 0, 1, n, 1) for n in range(count))
        sections = [
            section(0, 0, 0),
            section(CODE, 0, count),
            section(STRINGS, count, len(names)),
            section(SYMBOLS, count + len(names), len(symbols), link=2),
        ]
        path = self.file("names.o", elf(b"\x90" * count + names + symbols, sections, 4))
        self.refuses([path, "--function", "absent"], "names add up")

    def test_a_simulation_past_the_limit(self):
        self.refuses(["--hex", "90", "--trace-cycles", "100000001"], "100000000", status=2)

    def test_a_batch_goes_on_after_a_huge_line(self):
        path = self.file("batch.csv", "90" * 25_000_000 + "\n480fafc0\n")
        done = self.capped("--batch", path)
        self.assertEqual(done.returncode, 0, done.stderr)
        refused, answered = done.stdout.splitlines()
        self.assertIn("16 MiB", refused[-200:])
        self.assertEqual(answered, "480fafc0,3.00")


class LongBlocks(Capped):
    """The least figures follow from Skylake's latencies and ports."""

    def assert_takes(self, code, least):
        for engine in ENGINES:
            self.assertGreaterEqual(self.cycles(code, "--engine", engine), least)

    def test_one_chain(self):
        self.assert_takes(bytes.fromhex("480fafc0") * LONG, 3 * LONG)

    def test_divides(self):
        self.assert_takes(bytes.fromhex("48f7f1") * LONG, 20 * LONG)

    def test_locks(self):
        self.assert_takes(bytes.fromhex("f048ff07") * LONG, 15 * LONG)

    def test_stores_and_loads_at_many_addresses(self):
        offsets = range(0, 4 * LONG, 8)
        self.assert_takes(at_offsets("488b87", offsets) + at_offsets("488987", offsets), LONG / 2)

    def test_many_chains_through_memory(self):
        self.assert_takes(at_offsets("480187", range(0, 8 * LONG, 8)), LONG)

    def test_overlapping_stores(self):
        self.assert_takes(at_offsets("480187", range(LONG)), LONG)

    def test_every_mode(self):
        for cpu in ("skylake", "zen3"):
            for engine in ENGINES:
                for mode in ("loop", "unrolled", "latency", "independent"):
                    cycles = self.cycles(mixed(LONG), "--engine", engine, "--mode", mode, cpu=cpu)
                    self.assertGreater(cycles, LONG / 6)

    def test_every_format(self):
        path = self.file("code", mixed(LONG))
        for name in ("text", "json", "html", "dot", "iaca-2.1", "iaca-3.0"):
            done = self.capped("--raw", path, "--format", name, "--timeline")
            self.assertEqual(done.returncode, 0, (name, done.stderr))


if __name__ == "__main__":
    unittest.main()
