"""What a form costs on one core: an entry of data/uarch."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache

Uops = tuple[tuple[int, str], ...]  # how many, and on which ports
Latencies = dict[tuple[str, str], int | None]  # None: the output does not wait for the input

PARTS = ("ports", "latency", "front_end", "throughput")
ROLES = ("compute", "load", "store_address", "store_data")


def uops(groups: Iterable[tuple[int, str]]) -> Uops:
    """Groups in their one spelling: merged, sorted and never empty."""
    counts: Counter[str] = Counter()
    for number, ports in groups:
        counts[ports] += number
    return tuple((number, ports) for ports, number in sorted(counts.items()) if number > 0)


@cache
def parse_uops(text: str) -> Uops:
    groups = (group.split("*") for group in text.split("+") if group)
    return uops((int(number), ports) for number, ports in groups)


def count(groups: Uops) -> int:
    return sum(number for number, _ in groups)


@cache
def port_set(ports: str) -> frozenset[str]:
    """The ports that a name such as p015 or alu0|br0 stands for."""
    names: set[str] = set()
    for part in ports.split("|"):
        prefix = part.rstrip("0123456789AB")
        names.update(prefix + last for last in part[len(prefix) :])
    return frozenset(names)


@dataclass(frozen=True)
class Timing:
    compute: Uops = ()
    load: Uops = ()
    store_address: Uops = ()
    store_data: Uops = ()
    latency: int = 0
    latencies: tuple[tuple[str, str, int | None], ...] = ()
    busy: tuple[float, str] | None = None
    slots: int = 1
    decoded: int = 1
    microcode: int = 0
    complex_decoder: int | None = None
    fuses_with: tuple[str, ...] = ()
    false_dependency: bool = False
    eliminable: bool = False
    idiom: bool = False
    indexed: "Timing | None" = None
    same_reg: "Timing | None" = None
    throughput: float = 0
    derived: frozenset[str] = field(default_factory=frozenset)

    def all_uops(self) -> Uops:
        return self.compute + self.load + self.store_address + self.store_data

    def shape(self) -> tuple[int, int, int]:
        return count(self.compute), count(self.load), count(self.store_data)

    def marked(self, *parts: str) -> "Timing":
        """The same figures, with these parts noted as derived."""
        return replace(self, derived=self.derived.union(parts))


@cache
def port_cycles(groups: Uops) -> float:
    """Cycles that the busiest set of ports needs, when the uops are spread at best."""
    sets = [(number, port_set(ports)) for number, ports in groups]
    unions: set[frozenset[str]] = set()
    for _, ports in sets:
        unions |= {ports} | {ports | other for other in unions}
    return max((sum(n for n, s in sets if s <= union) / len(union) for union in unions), default=0)
