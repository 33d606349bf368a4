"""The database compiler refuses files that contradict each other. Its path is the argument."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

DATA = Path(__file__).parent / "data"
DBC = sys.argv.pop(1)

CASES = [
    ("isa", "instructions: [{extension: base, forms: [nop]}]", "`nop` is listed twice"),
    ("isa", "instructions: [{extension: base, forms: [jz rel8]}]", "spell this form `je rel8`"),
    ("isa", "instructions: [{extension: base, forms: [inc r65]}]", "unknown operand `r65`"),
    ("isa", "instructions: [{extension: base, forms: [inc r64]}]", "`access` has 0"),
    ("cores", "name: other\naliases: [PARENT]", "`PARENT` already names parent"),
    ("cores", "name: other\nextends: other", "`other` extends itself"),
    ("cores", "name: other\nextends: nobody", "unknown core `nobody`"),
    ("overlays", "name: other\napplies_to: [nobody]", "unknown core `nobody`"),
    ("overlays", "name: wide\napplies_to: [parent]", "already has an overlay `wide`"),
    ("hosts", "hosts: [{core: a, vendor: b, family: 6, models: [9-1]}]", "expected a number"),
]


class Refusals(unittest.TestCase):
    def test_each_names_the_file_and_the_cause(self):
        for option, text, cause in CASES:
            with self.subTest(cause), tempfile.TemporaryDirectory() as folder:
                bad = Path(folder) / "bad.yaml"
                bad.write_text(f"format: 1\n{text}\n")
                output = Path(folder) / "tables.c"
                files = {
                    "isa": [DATA / "isa.yaml"],
                    "cores": [DATA / "parent.yaml", DATA / "child.yaml"],
                    "overlays": [DATA / "wide.yaml"],
                    "hosts": [],
                }
                files[option].append(bad)
                command = [DBC, "--output", output]
                for name, paths in files.items():
                    command += [f"--{name}", *paths]
                run = subprocess.run(command, capture_output=True, text=True, check=False)
                self.assertEqual(run.returncode, 1)
                self.assertRegex(run.stderr, r"bad\.yaml:\d+:\d+: ")
                self.assertIn(cause, run.stderr)
                self.assertFalse(output.exists())


if __name__ == "__main__":
    unittest.main()
