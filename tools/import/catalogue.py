"""Every form of the database, with its semantics and its names in the source."""

from dataclasses import dataclass, field, replace

from forms import Form
from naming import Translation, translate
from semantics import Semantics, describe
from source import Row, Source
from unmeasured import unmeasured_forms

_VEX_INTEGER = (
    r"andn|bextr|bls(i|msk|r)|bzhi|mulx|pdep|pext|rorx|s(ar|hl|hr)x|cmp.+xadd"
    r"|k.*|tdp.*|tile.*|(ld|st)tilecfg"
)
_PUSHES = ("push", "call")
_POPS = ("pop", "return", "leave")


@dataclass
class Entry:
    form: Form
    semantics: Semantics
    # The source's names, best first, each with the latency end of every operand position. An end
    # is "" where the database has no such operand.
    sources: dict[str, tuple[str, ...]] = field(default_factory=dict)
    like: str = ""  # for a form that was never measured; see unmeasured.py

    def _memory_access(self) -> str:
        access = "none" if self.form.memory is None else self.semantics.access[self.form.memory]
        return access.replace("none", "")

    @property
    def loads(self) -> bool:
        return "r" in self._memory_access() or self.semantics.operation in _POPS

    @property
    def stores(self) -> bool:
        return "w" in self._memory_access() or self.semantics.operation in _PUSHES

    @property
    def is_branch(self) -> bool:
        return self.semantics.operation in ("call", "return", "jump", "jump_if")


def _encoding(form: Form, listed: list[Row]) -> str:
    if form.named(r"v(?!err|erw).*"):
        return "vex" if listed or form.named("vzero.*") else "evex"
    return "vex" if form.named(_VEX_INTEGER) else "legacy"


def register_end(name: str) -> str:
    """The name of the whole register: rax for al."""
    if name[0] in "abcd":
        return f"r{name[0]}x"
    return "r" + name[1:] if name[0] == "e" else name


def _ends(translation: Translation, semantics: Semantics, listed: list[Row]) -> tuple[str, ...]:
    ends = list(translation.ends)
    if not listed:
        return (*ends, "flags") if semantics.writes else tuple(ends)
    registers = [register_end(name) for name, _ in semantics.implicit]
    for operand in listed[len(ends) :]:
        if operand["type"] == "flags":
            ends.append("flags")
        elif operand["type"] == "reg":
            ends.append(registers.pop(0) if registers else "")
        else:
            on_stack = semantics.operation in _PUSHES + _POPS
            ends.append("stack" if on_stack else "")
    return tuple(ends)


def build(source: Source) -> dict[str, Entry]:
    """The entries by name, in the order in which files list them."""
    translations = {name: translate(name) for name in source.names()}
    vex_forms = {t.form for name, t in translations.items() if source.operands(name)}
    entries: dict[str, Entry] = {}
    for name, translation in sorted(translations.items(), key=lambda item: item[1].rank):
        form, listed = translation.form, source.operands(name)
        encoding = _encoding(form, listed)
        if encoding == "evex" and form in vex_forms:
            form = replace(form, prefix="{evex}")
        if form.name not in entries:
            entries[form.name] = Entry(form, describe(form, encoding, listed))
        entry = entries[form.name]
        entry.sources[name] = _ends(translation, entry.semantics, listed)
    for extra in unmeasured_forms():
        assert extra.form.name not in entries, extra.form.name
        entries[extra.form.name] = Entry(extra.form, extra.semantics, like=extra.like)
    return dict(sorted(entries.items(), key=lambda item: item[1].form.order))
