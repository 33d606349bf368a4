"""Making input files with whichever tools are installed, and reading the command's answers."""

import glob
import os
import shutil
import subprocess
from pathlib import Path

from command import CommandTest

CPU = ("--cpu", "skylake")
KERNELS = str(Path(__file__).with_name("kernels.c"))
TRIPLES = {"coff": "x86_64-pc-windows-gnu", "macho": "x86_64-apple-macos11"}


def find_tool(name):
    """Debian installs LLVM's tools with a version in the name."""
    versioned = sorted(glob.glob(f"/usr/bin/{name}-[0-9]*"))
    return shutil.which(name) or (versioned[-1] if versioned else None)


class InputTest(CommandTest):
    def tool(self, name, *args):
        """Runs a tool in the test's folder and returns its output, or skips the test."""
        program = find_tool(name)
        if not program:
            self.skipTest(f"{name} is not installed")
        done = subprocess.run(
            [program, *args],
            cwd=self.folder,
            env={**os.environ, "LC_ALL": "C"},
            capture_output=True,
            encoding="utf-8",
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def make(self, output, name, *args):
        self.tool(name, *args, "-o", output)
        return str(self.folder / output)

    def assemble(self, source, container="elf"):
        path = self.file(f"{container}.s", source)
        if container == "elf":
            return self.make("elf.o", "as", path)
        return self.make(f"{container}.o", "clang", "-c", "-target", TRIPLES[container], path)

    def kernel_source(self):
        """What gcc -O3 makes of the kernels, without the directives that only ELF has."""
        flags = [
            "-O3",
            "-mavx2",
            "-mfma",
            "-fno-asynchronous-unwind-tables",
            "-fcf-protection=none",
        ]
        lines = self.tool("gcc", *flags, "-S", KERNELS, "-o", "-").splitlines(keepends=True)
        elf_only = (".type", ".size", ".ident", ".section", ".file")
        portable = "".join(line for line in lines if not line.strip().startswith(elf_only))
        # Alignment changes the figures, so no linker may shift the code within a line.
        return ".text\n.p2align 6\n" + portable.replace(".L", "L")

    def listing(self, path, *flags, tool="objdump"):
        return self.file("listing.txt", self.tool(tool, "-dr", *flags, path))

    def regions(self, *args, **options):
        return self.document(*CPU, *args, **options)["regions"]

    def one(self, *args, **options):
        return self.region(*CPU, *args, **options)

    def figures(self, *args, **options):
        """What must not depend on the container."""
        return [
            (r["cycles"], r["mode"], r["size"], r["address"] % 64, r["uops"], r["pressure"])
            for r in self.regions(*args, **options)
        ]

    def refuses(self, args, *words):
        self.assert_fails([*CPU, *args], 1, *words)


def mnemonics(region):
    return [instruction["text"].split()[0] for instruction in region["instructions"]]
