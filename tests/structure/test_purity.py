"""The core archive has no writable data, and imports nothing but memory and string functions."""

import os
import re
import subprocess
import unittest

CORE = os.environ["CORE_LIBRARY"]
PURE = re.compile(
    r"malloc|free|bcmp|mem(chr|cmp|cpy|move|set)|str(n?cmp|n?len|r?chr|c?spn|str)"
    # What compilers add, some only when they harden code.
    r"|_GLOBAL_OFFSET_TABLE_|__stack_chk_\w+|__mem\w+_chk|__u?(div|mod|divmod)[dt]i[34]"
)


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def symbols(*flags):
    return {
        line.split()[0] for line in output("nm", "-P", *flags, CORE).splitlines() if " " in line
    }


class Purity(unittest.TestCase):
    def test_no_writable_data(self):
        writable, constant_bytes = [], 0
        for member in output("readelf", "-SW", CORE).split("File: ")[1:]:
            row = r"\] (\S+) +\S+ +\w+ \w+ (\w+) \w\w +([A-Z]+) "
            for section, size, flags in re.findall(row, member):
                if "W" in flags and int(size, 16):
                    writable.append((member.split()[0], section))
                constant_bytes += int(size, 16) if section.startswith(".rodata") else 0
        self.assertEqual(writable, [])
        self.assertGreater(constant_bytes, 100_000, "the tables were not seen")

    def test_no_io(self):
        imports = symbols("-u") - symbols("--defined-only")
        self.assertIn("malloc", imports)
        self.assertEqual([name for name in imports if not PURE.fullmatch(name)], [])


if __name__ == "__main__":
    unittest.main()
