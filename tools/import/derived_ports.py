"""Ports for forms whose rows have none."""

from dataclasses import replace

from rows import Measurement, Rows
from timing import Timing, uops


def ports(rows: Rows, measured: Measurement) -> Timing:
    core, entry = rows.core, measured.entry
    number = measured.row["uops"] - entry.loads - 2 * entry.stores
    timing = Timing(uops([(number, core.vector if entry.form.vector_bits else core.alu)]))
    if entry.loads:
        timing = replace(timing, load=((1, core.load),))
    if entry.stores:
        timing = replace(
            timing, store_address=((1, core.store_address),), store_data=((1, core.store_data),)
        )
    return timing.marked("ports")
