"""The dependency graph, as Graphviz reads it."""

import shutil
import subprocess
import sys
import unittest
from xml.etree import ElementTree

from command import DOT_PRODUCT, HOSTILE_NAME, HOSTILE_SHOWN, TOY, ZMM_ADD, CommandTest, marked

SVG = "{http://www.w3.org/2000/svg}"


class Dot(CommandTest):
    def draw(self, *args, **options):
        graph = self.output(*TOY, "--format", "dot", *args, **options)
        done = subprocess.run(["dot", "-Tsvg"], input=graph.encode(), capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        return ElementTree.fromstring(done.stdout)

    def test_edges(self):
        edges = {
            (edge.findtext(f"{SVG}title"), edge.findtext(f"{SVG}text").strip()): edge.find(
                f"{SVG}path"
            )
            for edge in self.draw("--hex", DOT_PRODUCT).findall(f".//{SVG}g[@class='edge']")
        }
        carried, plain = edges["r0_1->r0_1", "ymm0: 4.0"], edges["r0_0->r0_1", "ymm1: 4.0"]
        self.assertIn("stroke-dasharray", carried.attrib)
        self.assertNotIn("stroke-dasharray", plain.attrib)
        self.assertNotEqual(carried.get("stroke"), plain.get("stroke"))

    def test_regions_stay_apart_and_names_stay_text(self):
        regions = marked((HOSTILE_NAME, DOT_PRODUCT), ("b", DOT_PRODUCT), ("wide", ZMM_ADD))
        picture = self.draw(stdin=regions, status=1)
        self.assertEqual(len(picture.findall(f".//{SVG}g[@class='cluster']")), 2)
        self.assertEqual(len(picture.findall(f".//{SVG}g[@class='node']")), 5 + 5 + 1)
        self.assertIn(f"{HOSTILE_SHOWN} on toy", [text.text for text in picture.iter(f"{SVG}text")])


if __name__ == "__main__":
    if not shutil.which("dot"):
        print("Graphviz is not installed")
        sys.exit(77)
    unittest.main()
