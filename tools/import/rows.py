"""Finds the measurements of a form, and of the forms that resemble it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from catalogue import Entry
from cores import Core
from forms import Form, is_register
from source import Row, Source
from timing import parse_uops, port_set


@dataclass(frozen=True)
class Measurement:
    entry: Entry
    row: Row
    ends: tuple[str, ...]  # the latency end of each of the row's operand positions


class Rows:
    """One core's view of the source."""

    def __init__(self, source: Source, entries: dict[str, Entry], core: Core) -> None:
        self.source, self.entries, self.core = source, entries, core

    def of(self, name: str, table: str = "") -> Measurement | None:
        """The row of a form on this core, or in another core's table."""
        entry = self.entries.get(name)
        rows = self.source.rows(table or self.core.table)
        for key, ends in entry.sources.items() if entry else ():
            if entry and key in rows:
                return Measurement(entry, rows[key], ends)
        return None

    def throughput(self, measured: Measurement) -> float:
        """The best figure among the form's encodings, since noise only adds time."""
        rows = self.source.rows(self.core.table)
        twins = (rows[name] for name in measured.entry.sources if name in rows)
        alike = (row for row in twins if row.get("ports") == measured.row.get("ports"))
        same = [row["throughput"] for row in alike if row["uops"] == measured.row["uops"]]
        return float(min(same or [measured.row["throughput"]]))

    def anywhere(self, name: str) -> Measurement | None:
        """The row of the nearest core that has one."""
        tables = (self.core.table, *self.core.relatives, "skylake", *self.source.cores)
        return next(filter(None, (self.of(name, table) for table in tables)), None)

    def has_our_ports(self, measured: Measurement) -> bool:
        """Whether a row, which may be another core's, names only ports that this core has."""
        core = self.core
        memory = (core.load, core.store_address, core.store_data)
        return all(
            ports in memory or port_set(ports) <= port_set(core.alu)
            for _, ports in parse_uops(measured.row.get("ports", ""))
        ) and ("ports" in measured.row or not measured.row["uops"])

    def lenders(self, form: Form) -> Iterator[Measurement]:
        """Rows for the form or its VEX twin: this core's first, then its relatives'."""
        for candidate in dict.fromkeys((form, vex_twin(form))):
            for table in (self.core.table, *self.core.relatives):
                if found := self.of(candidate.name, table):
                    yield found

    def with_registers(self, form: Form) -> Form | None:
        """The measured form that has a register in place of memory."""
        if form.memory is None:
            return None
        plain = replace(form, prefix="") if form.prefix == "lock" else form
        vectors = ("zmm", "ymm", "xmm") if "{1to" in form.name else ()
        sized = {128: "xmm", 256: "ymm", 512: "zmm"}.get(_loaded_bits(form), "")
        neighbours = [o for o in form.operands if is_register(o) and o.endswith("mm")]
        scalars = (f"r{form.memory_bits}", "r32")
        for register in (sized, *vectors, *sorted(neighbours), *scalars, "xmm", "k"):
            sibling = plain.with_operand(form.memory, register)
            for candidate in (sibling, replace(sibling, prefix="{evex}")):
                if register and self.of(candidate.name):
                    return candidate
        return None


def _loaded_bits(form: Form) -> int:
    broadcast = re.search(r"1to(\d+)", form.name)
    return form.memory_bits * (int(broadcast[1]) if broadcast else 1)


@cache
def vex_twin(form: Form) -> Form:
    """The VEX form that does the same on at most 256 bits, without mask or broadcast."""
    operands = [re.sub(r"m\d+\{.*", f"m{_loaded_bits(form)}", o) for o in form.operands]
    if "zmm" in operands:
        operands = [{"zmm": "ymm", "m512": "m256"}.get(o, o) for o in operands]
    mnemonic = re.sub(r"^(vp(?:andn?|x?or))[dq]$|^(vmovdq[au])\d+$", r"\1\2", form.mnemonic)
    return Form(mnemonic, tuple(operands), form.prefix.replace("{evex}", ""))
