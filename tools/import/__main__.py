"""Rewrites data/isa and the instruction lists of data/uarch from the measurements."""

import argparse
import sys
from pathlib import Path

import catalogue
import isa_file
from source import Source

DATA = Path(__file__).resolve().parents[2] / "data"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 tools/import", description=__doc__)
    parser.add_argument("reference", type=Path, help="the folder that holds data/instructions")
    source = Source(parser.parse_args().reference)
    for name, text in isa_file.render(catalogue.build(source).values()).items():
        (DATA / "isa" / name).write_text(text)
    return 0


if __name__ == "__main__":
    sys.exit(main())
