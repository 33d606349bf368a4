"""Reconciles a form's measured throughput with what its uops explain.

A divider's share is its whole throughput. Any other excess becomes time on the `serial` unit,
unless it comes from the loop in which the form was timed.
"""

import re
from dataclasses import replace

from catalogue import Entry
from cores import Core
from semantics import DIVIDES
from timing import Timing, count, port_cycles

_TOLERANCE = 1.08
LONGEST = 10000  # the format's limit
_EVERYDAY = (
    r"mov([sz]xd?)?|add|adc|sub|sbb|andn?|x?or|cmp|test|inc|dec|neg|not|lea|s[ah][lr]x?|ro[lr]x?"
    r"|i?mulx?|ad[co]x|cmov.+|set.+|push|pop|leave|c(dqe?|qo|wde)|bt[crs]?|bextr|bswap|(pop|[lt]z)cnt|bzhi"
    r"|nop|prefetch.*"
)
_UNUSUAL_OPERANDS = r"\b(r8h|r16|i16|ax|mm|sreg)\b"
_CHAINS_IN_A_LOOP = 12  # registers that a test loop can give to separate chains


def explained(core: Core, entry: Entry, timing: Timing) -> float:
    """Cycles for each copy that ports, issue and the cache's bandwidth account for."""
    form = entry.form
    limits = [timing.slots / core.width]
    if not timing.eliminable:
        limits.append(port_cycles(timing.all_uops()))
    if entry.loads and form.vector_bits:
        limits += [form.memory_bits / core.load_bits, 1 / core.vector_loads]
    if entry.stores and form.vector_bits:
        limits.append(form.memory_bits / core.store_bits)
    return max(limits)


def _steady(cycles: float) -> float:
    """Drops the loop's overhead from a figure that is close to a half cycle."""
    halves = round(cycles * 2) / 2
    return halves if abs(halves - cycles) <= 0.03 * cycles else cycles


def _is_everyday(core: Core, entry: Entry, timing: Timing, expected: float) -> bool:
    """Whether this is a short, common instruction whose excess is too small to be its own.

    Such instructions are slowed by their length, the stack engine, cache banks and the choice of
    ports. The engines model those, and a mix of such instructions does not queue on one unit.
    """
    form = entry.form
    routine = timing.microcode or (core.family == "zen" and timing.slots > 2)
    if routine or "locked" in entry.semantics.traits:
        return False
    if timing.eliminable or entry.semantics.operation in ("move", "nop", "push", "pop", "leave"):
        return True
    if re.search(_UNUSUAL_OPERANDS, form.name) and timing.throughput >= 1:
        return False
    if form.vector_bits or "mm" in form.operands:
        halves = 2 if form.vector_bits > core.datapath else 1
        crosses = form.named("v?cvt.*") or entry.semantics.writes or form.operands[0][0] == "r"
        plain = count(timing.compute) <= halves and not (crosses and core.family != "core")
        return plain and timing.throughput < 1.5 * expected
    short = count(timing.compute) <= 2 and timing.throughput <= max(1.5, 2 * expected)
    return short and form.named(_EVERYDAY)


def _timed_the_loop(core: Core, entry: Entry, timing: Timing) -> bool:
    """Whether the timed copies formed a chain, needed helpers to break one, or were too long to
    fetch in time."""
    if entry.form.operands[-1:] in (("i16",), ("i32",), ("i64",)):
        return True
    if core.slow_fetch and timing.throughput < 0.5:
        return True
    if "r8h" in entry.form.operands:  # there are only four
        return True
    semantics = entry.semantics
    through_flags = bool(semantics.reads) or len(semantics.writes) == 1
    fixed = entry.form.operands[:1] in (("al",), ("ax",), ("eax",), ("rax",)) or bool(
        semantics.implicit
    )
    accumulates = semantics.access[:1] == ("rw",) and entry.form.memory != 0
    too_few_registers = (
        accumulates and timing.throughput <= 1.25 * timing.latency / _CHAINS_IN_A_LOOP
    )
    return through_flags or fixed or too_few_registers or semantics.operation in ("push", "pop")


def with_occupancy(core: Core, entry: Entry, timing: Timing) -> Timing:
    if entry.form.named(DIVIDES):
        apart = core.integer_divider and entry.form.named("i?div")
        unit = "integer-divider" if apart else "divider"
        return replace(timing, busy=(_steady(timing.throughput), unit))
    expected = explained(core, entry, timing)
    if timing.throughput <= _TOLERANCE * expected + 0.005:
        return timing
    if not _is_everyday(core, entry, timing, expected):
        return replace(timing, busy=(_steady(timing.throughput), "serial"))
    if _timed_the_loop(core, entry, timing):
        return replace(timing, throughput=round(expected, 2)).marked("throughput")
    return timing
