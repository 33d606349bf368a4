"""The text of every file that the importer writes."""

from pathlib import Path

import catalogue
import isa_file
import uarch_file
from cores import CORES
from rows import Rows
from source import Source
from table import Table
from timing import Timing


class Database:
    def __init__(self, source: Source, data: Path) -> None:
        self._source, self._data = source, data
        self.entries = catalogue.build(source)
        self._whole: dict[str, dict[str, Timing]] = {}

    def isa_files(self) -> dict[Path, str]:
        texts = isa_file.render(self.entries.values())
        return {self._data / "isa" / name: text for name, text in texts.items()}

    def core_file(self, name: str) -> tuple[Path, str]:
        path = self._data / "uarch" / f"{name}.yaml"
        head = uarch_file.read_head(path)
        inherited = self.timings(head.extends) if head.extends else {}
        own = {f: t for f, t in self.timings(name).items() if t is not inherited.get(f)}
        return path, uarch_file.render(head, own)

    def timings(self, name: str) -> dict[str, Timing]:
        """Every form that a core has or was measured with, inherited ones too."""
        if name not in self._whole:
            head = uarch_file.read_head(self._data / "uarch" / f"{name}.yaml")
            rows = Rows(self._source, self.entries, CORES[name])
            table = Table(rows)
            timings = dict(self.timings(head.extends)) if head.extends else {}
            for form, entry in self.entries.items():
                if entry.semantics.extension in head.extensions or rows.of(form):
                    timing = table.timing(form)
                    if not uarch_file.is_same(timing, timings.get(form)):
                        timings[form] = timing
            self._whole[name] = {form: timings[form] for form in self.entries if form in timings}
        return self._whole[name]
