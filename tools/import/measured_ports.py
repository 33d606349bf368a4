"""Sorts the measured uops of Intel's large cores by role."""

from dataclasses import replace

from catalogue import Entry
from cores import Core
from rows import Measurement, Rows
from timing import Timing, count, parse_uops, uops


def by_role(core: Core, entry: Entry, ports: str) -> Timing:
    groups = {name: number for number, name in parse_uops(ports)}
    stores = groups.pop(core.store_data, 0)
    loads = groups.pop(core.load, 0)
    addresses = groups.pop(core.store_address, 0)
    # A store's address may have used the load ports.
    shared = 0
    if core.store_address in ("p23", "p237"):
        shared = max(0, min(stores - addresses, loads - entry.loads))
    timing = Timing(
        compute=uops((number, name) for name, number in groups.items()),
        load=uops([(loads - shared, core.load)]),
        store_address=uops([(addresses, core.store_address), (shared, core.load)]),
        store_data=uops([(stores, core.store_data)]),
    )
    return _with_every_access(core, entry, timing)


def _with_every_access(core: Core, entry: Entry, timing: Timing) -> Timing:
    """The counters miss some uops of microcode, but an access cannot do without its own."""
    whole = timing
    if entry.loads and not timing.load and entry.semantics.operation != "prefetch":
        whole = replace(whole, load=((1, core.load),))
    if entry.stores:
        whole = replace(
            whole,
            store_address=timing.store_address or ((1, core.store_address),),
            store_data=timing.store_data or ((1, core.store_data),),
        )
    return timing if whole == timing else whole.marked("ports")


def _on_second_fma(rows: Rows, name: str, timing: Timing) -> Timing:
    """Moves the uops that Golden Cove's server part, unlike its client part, runs on port 5."""

    def shared(table: str) -> int:
        found = rows.of(name, table)
        groups = parse_uops(found.row.get("ports", "")) if found else ()
        return count(tuple(group for group in groups if group[1] == "p05"))

    on_port_0 = sum(number for number, ports in timing.compute if ports == "p0")
    moved = min(on_port_0, shared("emeraldrapids") - shared("alderlake-p"))
    if moved <= 0:
        return timing
    compute = uops([*timing.compute, (-moved, "p0"), (moved, "p05")])
    return replace(timing, compute=compute).marked("ports", "throughput")


def ports(rows: Rows, measured: Measurement) -> Timing:
    form = measured.entry.form
    timing = by_role(rows.core, measured.entry, measured.row.get("ports", ""))
    if rows.core.second_fma and form.vector_bits == 512:
        return _on_second_fma(rows, form.name, timing)
    return timing
