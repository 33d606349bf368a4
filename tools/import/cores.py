"""What the rules of derivation need to know about each core.

The hand-written head of each file in data/uarch has the rest. Nothing here reaches the engines.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class X87:
    """Ports and latencies of the x87 unit."""

    add: str
    add_latency: int
    multiply: str
    multiply_latency: int
    move: str


@dataclass(frozen=True)
class Core:
    name: str
    family: str  # core: ports were measured; lion, atom and zen: they are derived
    width: int  # of issue
    alu: str
    vector: str
    branch: str
    load: str
    store_address: str
    store_data: str
    x87: X87
    decoders: int = 4
    relatives: tuple[str, ...] = ()  # that lend what the core's own rows lack, nearest first
    rows_of: str = ""  # the measured core, if it is another one
    integer_divider: bool = False  # apart from the floating-point one
    second_fma: bool = False  # a 512-bit unit on port 5 that the measured core lacks
    datapath: int = 512  # wider operations hold a pipe for two cycles

    @property
    def table(self) -> str:
        return self.rows_of or self.name


def _like(core: Core, name: str, *relatives: str) -> Core:
    return replace(core, name=name, relatives=relatives)


# fmt: off
_NEHALEM = Core("nehalem", "core", 4, "p015", "p015", "p5", "p2", "p3", "p4",
                X87("p1", 3, "p0", 5, "p0"), relatives=("westmere",))
_SANDY = replace(_like(_NEHALEM, "sandybridge", "ivybridge"), load="p23", store_address="p23")
_HASWELL = Core("haswell", "core", 4, "p0156", "p015", "p06", "p23", "p237", "p4",
                X87("p1", 3, "p0", 5, "p01"), relatives=("broadwell",))
_SKYLAKE = replace(_like(_HASWELL, "skylake", "skylake-x", "broadwell"),
                   x87=X87("p5", 3, "p0", 5, "p05"))
_ICELAKE = Core("icelake", "core", 5, "p0156", "p015", "p06", "p23", "p78", "p49",
                X87("p5", 3, "p0", 4, "p05"), relatives=("tigerlake", "skylake", "skylake-x"),
                integer_divider=True)
_GOLDEN = replace(_like(_ICELAKE, "alderlake-p", "meteorlake-p", "emeraldrapids"),
                  width=6, decoders=6, alu="p0156B", load="p23A")
# fmt: on

CORES = {
    core.name: core
    for core in (
        _NEHALEM,
        _like(_NEHALEM, "westmere", "nehalem"),
        _SANDY,
        _like(_SANDY, "ivybridge", "sandybridge"),
        _HASWELL,
        _like(_HASWELL, "broadwell", "haswell", "skylake"),
        _SKYLAKE,
        _like(_SKYLAKE, "skylake-x", "skylake", "cascadelake"),
        _like(_SKYLAKE, "cascadelake", "skylake", "skylake-x"),
        _ICELAKE,
        replace(_ICELAKE, name="icelake-server", rows_of="icelake", second_fma=True),
        _like(_ICELAKE, "tigerlake", "icelake", "skylake", "skylake-x"),
        _like(_ICELAKE, "rocketlake", "tigerlake", "skylake", "skylake-x"),
        _GOLDEN,
        _like(_GOLDEN, "emeraldrapids", "meteorlake-p", "alderlake-p"),
        replace(
            _like(_GOLDEN, "sapphirerapids", "meteorlake-p", "alderlake-p"), rows_of="emeraldrapids"
        ),
        _like(_GOLDEN, "meteorlake-p", "alderlake-p"),
    )
}
