"""Timings for x87, which was not measured.

They are typical figures for each class of instruction, placed on the core's own ports. Division
and square root follow the core's scalar double forms.
"""

from collections.abc import Callable
from dataclasses import replace

from catalogue import Entry
from cores import Core
from front_end import with_slots, without_port_7
from occupancy import explained
from timing import PARTS, Timing, uops

# Microcoded classes: uops, latency, and cycles between copies.
_SLOW = {
    "round": (17, 18, 11),
    "slow": (30, 25, 20),
    "transcendental": (80, 90, 70),
}


def _computation(core: Core, kind: str, timing_of: Callable[[str], Timing]) -> Timing:
    unit = core.x87
    if kind in _SLOW:
        number, latency, cycles = _SLOW[kind]
        return Timing(((number, core.vector),), latency=latency, busy=(cycles, "serial"))
    if kind in ("div", "sqrt"):
        double = timing_of(f"{kind}sd xmm, xmm")
        return Timing(((1, unit.multiply),), latency=double.latency + 2, busy=double.busy)
    classes: dict[str, tuple[list[tuple[int, str]], int]] = {
        "add": ([(1, unit.add)], unit.add_latency),
        "mul": ([(1, unit.multiply)], unit.multiply_latency),
        "move": ([(1, unit.move)], 1),
        "constant": ([(2, unit.move)], 2),
        "sign": ([(1, unit.multiply)], 1),
        "exchange": ([], 0),
        "load": ([], 0),
        "store": ([], 0),
        "load80": ([(2, unit.move)], 1),
        "store80": ([(3, core.alu)], 1),
        "convert": ([(1, unit.add)], unit.add_latency),
        "compare": ([(1, unit.add)], 1),
        "compare_flags": ([(1, unit.add), (1, unit.move)], 3),
        "select": ([(2, unit.move), (1, core.alu)], 3),
        "status": ([(1, unit.multiply), (1, core.alu)], 3),
        "control": ([(2, unit.move)], 7),
    }
    groups, latency = classes[kind]
    return Timing(uops(groups), latency=latency)


def x87_timing(core: Core, entry: Entry, timing_of: Callable[[str], Timing]) -> Timing:
    kind, _, integer = entry.like.partition(" ")
    timing = _computation(core, kind, timing_of)
    if integer:
        converted = timing.latency + core.x87.add_latency
        compute = uops([*timing.compute, (1, core.x87.add)])
        timing = replace(timing, compute=compute, latencies=(("1", "any", converted),))
    accesses = 2 if entry.form.memory_bits == 80 else 1
    if entry.loads:
        timing = replace(timing, load=((accesses, core.load),))
    if entry.stores:
        data = timing_of("movsd m64, xmm").store_data[0][1]
        timing = replace(
            timing, store_address=((accesses, core.store_address),), store_data=((accesses, data),)
        )
    computes, loads, stores = timing.shape()
    fused = loads == 1 and computes > 0
    timing = with_slots(core, timing, computes + loads + stores - fused)
    cycles = max(explained(core, entry, timing), timing.busy[0] if timing.busy else 0)
    timing = replace(timing, throughput=round(cycles, 2)).marked(*PARTS)
    indexed = without_port_7(timing)
    return timing if indexed == timing else replace(timing, indexed=indexed)
