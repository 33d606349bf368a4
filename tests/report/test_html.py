"""The HTML report, as headless Chromium lays it out."""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from command import (
    ADD_CHAIN,
    DOT_PRODUCT,
    HOSTILE_NAME,
    HOSTILE_SHOWN,
    TOY,
    ZMM_ADD,
    CommandTest,
    marked,
)

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--window-size=1200,900"),
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]
PROBE = """<script>
const all = selector => [...document.querySelectorAll(selector)];
const texts = selector => all(selector).map(e => e.textContent);
const widths = selector => all(selector).map(e => e.getBoundingClientRect().width);
document.body.dataset.seen = JSON.stringify({
  title: document.title, answer: texts('.answer'), headings: texts('h2'),
  scripts: all('script').length,
  bars: widths('.bar i'), chain: texts('.chain td'), executes: widths('.critical .lane .s2'),
  retires: widths('.lane .s4'), summaries: all('summary').map(e => e.children[1].textContent),
  heat: all('.heat tfoot .p').map(e => [e.textContent, getComputedStyle(e).backgroundColor]),
  open: all('details').map(e => e.open), refused: texts('.refused b'),
  overflows: document.documentElement.scrollWidth > innerWidth});
</script>"""


class Html(CommandTest):
    def render(self, *args, **options):
        page = self.output(*TOY, "--format", "html", *args, **options)
        self.assertNotRegex(page, r"(src|href)=|url\(|@import")
        # Without its policy the page runs our probe, and would run anything that a name let in.
        page, policies = re.subn('<meta http-equiv="Content-Security-Policy".*', "", page)
        self.assertEqual(policies, 1)
        url = Path(self.file("page.html", page + PROBE)).as_uri()
        command = [CHROMIUM, *FLAGS, f"--user-data-dir={self.folder}/profile", "--dump-dom", url]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
        seen = re.search('data-seen="([^"]*)"', done.stdout)
        self.assertTrue(seen, done.stderr)
        return json.loads(html.unescape(seen[1]))

    def test_one_region(self):
        page = self.render(stdin=marked((HOSTILE_NAME, DOT_PRODUCT)))
        self.assertEqual((page["title"], page["scripts"]), (HOSTILE_SHOWN, 1))
        self.assertRegex(page["answer"][0], "^4.00 cycles per iteration, limited by the chain")
        self.assertEqual(page["headings"][:3], ["Bounds", "Critical chain", "Port pressure"])
        self.assertEqual((page["open"], page["overflows"]), ([True], False))
        self.assertAlmostEqual(page["bars"][1] / page["bars"][0], 2 / 4, places=2)
        self.assertEqual(page["chain"][0], "+4.00")
        self.assertEqual([text for text, _ in page["heat"]], ["2.00", "2.00", "1.00", "1.00"])
        self.assertEqual(len({colour for _, colour in page["heat"]}), 2)
        # The FMA and its load both execute for four cycles, and a uop retires in one.
        self.assertEqual(set(page["executes"]), {4 * page["retires"][0]})

    def test_many_regions_fold_to_a_summary(self):
        regions = marked(("a", DOT_PRODUCT), (HOSTILE_NAME, ADD_CHAIN), ("<i>c", ZMM_ADD))
        page = self.render(stdin=regions, status=1)
        self.assertEqual(page["summaries"], ["a", HOSTILE_SHOWN])
        self.assertEqual((page["open"], page["refused"]), ([False, False], ["<i>c"]))
        self.assertEqual(page["scripts"], 1)


if __name__ == "__main__":
    if not CHROMIUM:
        print("Chromium is not installed")
        sys.exit(77)
    unittest.main()
