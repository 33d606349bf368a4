"""Rewrites the instruction list of a file in data/uarch, and keeps its hand-written head."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml
from forms import CONDITIONS
from isa_file import entry_lines
from timing import PARTS, ROLES, Timing

_MARK = "# tools/import writes the rest of this file.\n"
_NOISE = 0.03  # between the throughputs of two cores of one design


@dataclass(frozen=True)
class Head:
    text: str
    extends: str
    extensions: frozenset[str]  # with those that it inherits


def read_head(path: Path) -> Head:
    text = path.read_text().partition(_MARK)[0].rstrip("\n") + "\n"
    keys = yaml.safe_load(text)
    base = keys.get("extends", "")
    inherited = read_head(path.with_stem(base)).extensions if base else frozenset()
    extensions = inherited.union(keys.get("extensions", ()))
    return Head(text, base, extensions.difference(keys.get("without_extensions", ())))


def _origin(timing: Timing) -> str:
    parts = [part for part in PARTS if part in timing.derived]
    if len(parts) == len(PARTS):
        return "derived"
    return f"[{', '.join(parts)}]" if parts else "measured"


def _values(timing: Timing) -> dict[str, str]:
    """Every key that a variant may change."""
    values = {
        role: "+".join(f"{n}*{ports}" for n, ports in getattr(timing, role)) or "none"
        for role in ROLES
    }
    rules = (f"{a} to {b}: {'none' if c is None else c}" for a, b, c in timing.latencies)
    fuses = timing.fuses_with
    others = timing.complex_decoder
    return values | {
        "latency": str(timing.latency),
        "latencies": "{" + ", ".join(rules) + "}",
        "busy": f"{timing.busy[0]:g}*{timing.busy[1]}" if timing.busy else "none",
        "slots": str(timing.slots),
        "decoded": str(timing.decoded),
        "microcode": str(timing.microcode),
        "complex_decoder": "false" if others is None else str(others),
        "fuses_with": "all" if len(fuses) == len(CONDITIONS) else f"[{', '.join(fuses)}]",
        "false_dependency": str(timing.false_dependency).lower(),
        "eliminable": str(timing.eliminable).lower(),
        "idiom": str(timing.idiom).lower(),
    }


def _differences(timing: Timing, base: Timing) -> list[str]:
    old = _values(base)
    return [f"{key}: {value}" for key, value in _values(timing).items() if value != old[key]]


def _keys(timing: Timing, replaces: bool) -> Iterator[str]:
    yield from _differences(timing, Timing(decoded=timing.slots))
    for key, variant in (("indexed", timing.indexed), ("same_reg", timing.same_reg)):
        if variant:
            # Where the slots change, `decoded` is spelled out so as not to follow them.
            base = timing if variant.slots == timing.slots else replace(timing, decoded=-1)
            yield f"{key}: {{{', '.join(_differences(variant, base))}}}"
    if timing.throughput:
        yield f"throughput: {timing.throughput:g}"
    yield f"origin: {_origin(timing)}"
    if replaces:
        yield "replace: true"


def is_same(timing: Timing, inherited: Timing | None) -> bool:
    """Whether the base's entry will do."""
    if inherited is None:
        return False
    if abs(timing.throughput - inherited.throughput) > _NOISE * timing.throughput:
        return False
    return list(_keys(replace(timing, throughput=inherited.throughput), False)) == list(
        _keys(inherited, False)
    )


def render(head: Head, timings: dict[str, Timing]) -> str:
    groups: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for name, timing in timings.items():
        groups[tuple(_keys(timing, bool(head.extends)))].append(name)
    lines = [line for keys, names in groups.items() for line in entry_lines(keys, names)]
    opening = "instructions:" if lines else "instructions: []"
    return head.text + "\n" + _MARK + "\n".join([opening, *lines]) + "\n"
