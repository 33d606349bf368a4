"""The cycles for which a form holds a divider, or holds up others like it."""

from dataclasses import replace

from catalogue import Entry
from cores import Core
from semantics import DIVIDES
from timing import Timing, count, port_cycles

_TOLERANCE = 1.08
_LONGEST = 10000


def explained(core: Core, entry: Entry, timing: Timing) -> float:
    """Cycles for each copy that ports, issue and the cache's bandwidth account for."""
    form = entry.form
    limits = [port_cycles(timing.all_uops()), timing.slots / core.width]
    if entry.loads and form.vector_bits:
        limits += [form.memory_bits / core.load_bits, 1 / core.vector_loads]
    if entry.stores and form.vector_bits:
        limits.append(form.memory_bits / core.store_bits)
    return max(limits)


def _steady(cycles: float) -> float:
    """Drops the loop's overhead from a figure that is close to a half cycle."""
    halves = round(cycles * 2) / 2
    return min(halves if abs(halves - cycles) <= 0.03 * cycles else cycles, _LONGEST)


def _is_artefact(entry: Entry, timing: Timing, expected: float) -> bool:
    """Whether a slow measurement shows the test loop rather than the instruction.

    Short instructions are slowed by their length, by the instructions that break a chain through
    flags or fixed registers, by the stack engine and by cache banks. The engines model those.
    """
    if timing.microcode or "locked" in entry.semantics.traits:
        return False
    if timing.eliminable or entry.semantics.operation not in ("", "prefetch", "zero_vectors"):
        return True
    if not timing.all_uops() or count(timing.compute) > 2:
        return False
    if entry.form.vector_bits or entry.semantics.encoding != "legacy":
        return timing.throughput < 1.4 * expected or (entry.stores and not timing.compute)
    return timing.throughput <= max(2, 2 * expected)


def with_occupancy(core: Core, entry: Entry, timing: Timing) -> Timing:
    if entry.form.named(DIVIDES):
        apart = core.integer_divider and entry.form.named("i?div")
        unit = "integer-divider" if apart else "divider"
        return replace(timing, busy=(_steady(timing.throughput), unit))
    expected = explained(core, entry, timing)
    if timing.throughput > _TOLERANCE * expected and not _is_artefact(entry, timing, expected):
        return replace(timing, busy=(_steady(timing.throughput), "serial"))
    return timing
