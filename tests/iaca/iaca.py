"""Running portsim-iaca, and reading its reports."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

COMMAND = os.environ["PORTSIM_IACA"]
ROOT = Path(__file__).resolve().parents[2]
VERSIONS = ("2.1", "2.2", "2.3", "3.0")
START = "bb6f000000646790"
END = "bbde000000646790"

IMUL_CHAIN = "480fafc0"  # imul rax, rax
LOAD_ADD = "480307"  # add rax, [rdi]
DIVIDE = "c5f35ec2"  # vdivsd xmm0, xmm1, xmm2
COUNT_DOWN = "48ffcf75fb"  # dec rdi; jnz
ZMM_ADD = "62f1744858c2"  # vaddps zmm0, zmm1, zmm2


def marked(*regions):
    return bytes.fromhex("".join(START + code + END for code in regions))


def run(*args, data=b"", command=COMMAND):
    done = subprocess.run([command, *args], input=data, capture_output=True, timeout=60)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def analyze(code, version, arch, *flags):
    status, out, err = run("-version", version, "-arch", arch, *flags, "-", data=marked(code))
    assert (status, err) == (0, ""), err
    return out


def figures(text):
    return [float(figure) for figure in re.findall(r"[\d.]+", text)]


class Report:
    def __init__(self, text):
        cycles, self.bottleneck = re.search(
            r"Block Throughput: (\S+) Cycles +Throughput Bottleneck: (.*)", text
        ).groups()
        self.cycles = float(cycles)
        self.uops = int(re.search(r"Total Num Of Uops: (\d+)", text)[1])
        self.ports = figures(re.search(r"\| Cycles \|.*", text)[0])
        loop_count = re.search(r"Loop Count: +(\d+)", text)
        self.loop_count = loop_count and int(loop_count[1])
        self.rows = [line.split("|")[1:] for line in re.findall(r"^\|   \S.*", text, re.M)]
        self.counts = [row[0].strip() for row in self.rows]
        self.critical = [" CP " in row for row in self.rows]


class IacaTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, content):
        (self.folder / name).write_bytes(content)
        return str(self.folder / name)

    def link(self, name):
        (self.folder / name).symlink_to(COMMAND)
        return str(self.folder / name)

    def output(self, *args, **options):
        status, out, err = run(*args, **options)
        self.assertEqual((status, err), (0, ""))
        return out
