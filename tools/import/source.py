"""Reads the measurements, which are kept outside the repository (see data/README.md)."""

import gzip
import json
from functools import cache
from pathlib import Path
from typing import Any

Row = dict[str, Any]


@cache
def _read(folder: Path, table: str) -> dict[str, Row]:
    with gzip.open(folder / f"{table}.jsonl.gz", "rt") as lines:
        return {row["form"]: row for row in map(json.loads, lines)}


class Source:
    """The reference data: one table of rows for each measured core, by uops.info's names."""

    def __init__(self, root: Path) -> None:
        self._tables = root / "data" / "instructions"
        names = (path.name.removesuffix(".jsonl.gz") for path in self._tables.glob("*.jsonl.gz"))
        self.cores = sorted(name for name in names if name != "operands")

    def rows(self, core: str) -> dict[str, Row]:
        return _read(self._tables, core)

    def operands(self, name: str) -> list[Row]:
        """Every operand of a form, implicit ones too. AVX-512 forms have none listed."""
        row = self.rows("operands").get(name)
        return list(row["operands"]) if row else []

    def names(self) -> list[str]:
        return sorted({name for core in self.cores for name in self.rows(core)})
