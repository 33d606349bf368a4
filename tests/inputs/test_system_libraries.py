"""Every loop of some real libraries gets a prediction or a reason."""

import glob
import unittest

from toolchain import InputTest, mnemonics


class SystemLibraries(InputTest):
    def library(self, name):
        folders = ["/usr/lib/x86_64-linux-gnu", "/usr/lib64"]
        paths = [path for folder in folders for path in glob.glob(f"{folder}/{name}.so.[0-9]*")]
        if not paths:
            self.skipTest(f"{name} for x86-64 is not installed")
        return paths[0]

    def test_all_loops(self):
        for name, at_least in [("libz", 50), ("libc", 1000), ("libcrypto", 1000)]:
            with self.subTest(name):
                document = self.document("--cpu", "icelake-server", "--brief", self.library(name))
                regions, refused = document["regions"], document["refused"]
                print(f"{name}: {len(regions)} loops predicted, {len(refused)} refused")
                self.assertGreater(len(regions), at_least)
                self.assertLess(len(refused), len(regions) / 10)
                self.assertTrue(all(r["mode"] == "loop" and r["cycles"] > 0 for r in regions))
                self.assertTrue(all(refusal["reason"] for refusal in refused))

    def test_a_function_of_a_stripped_library(self):
        loops = self.regions(self.library("libz"), "--function", "adler32_z")
        self.assertTrue(loops)
        for loop in loops:
            self.assertTrue(loop["name"].startswith("adler32_z+"))
            self.assertTrue(mnemonics(loop)[-1].startswith("j"))


if __name__ == "__main__":
    unittest.main()
