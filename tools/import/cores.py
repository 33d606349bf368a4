"""What the rules of derivation need to know about each core.

The hand-written head of each file in data/uarch has the rest. Nothing here reaches the engines.
"""

import pipes
from dataclasses import dataclass, field, replace
from pipes import Pipes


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
    load_bits: int = 1024  # that the cache delivers in a cycle
    store_bits: int = 512
    vector_loads: int = 3  # in a cycle
    slow_fetch: bool = False  # its short instructions were timed at the pace of their bytes
    update_forwarding: int = 0  # cycles that it saves by renaming the memory of `add m, r`
    pipes: Pipes = field(default_factory=Pipes)

    @property
    def table(self) -> str:
        return self.rows_of or self.name


def _like(core: Core, name: str, *relatives: str) -> Core:
    return replace(core, name=name, relatives=relatives)


# fmt: off
_NEHALEM = Core("nehalem", "core", 4, "p015", "p015", "p5", "p2", "p3", "p4",
                X87("p1", 3, "p0", 5, "p0"), relatives=("westmere",))
_SANDY = replace(_like(_NEHALEM, "sandybridge", "ivybridge"), load="p23", store_address="p23",
                 load_bits=256, store_bits=128)
_HASWELL = Core("haswell", "core", 4, "p0156", "p015", "p06", "p23", "p237", "p4",
                X87("p1", 3, "p0", 5, "p01"), relatives=("broadwell",))
_SKYLAKE = replace(_like(_HASWELL, "skylake", "skylake-x", "broadwell"),
                   x87=X87("p5", 3, "p0", 5, "p05"))
_ICELAKE = Core("icelake", "core", 5, "p0156", "p015", "p06", "p23", "p78", "p49",
                X87("p5", 3, "p0", 4, "p05"), relatives=("tigerlake", "skylake", "skylake-x"),
                integer_divider=True)
_GOLDEN = replace(_like(_ICELAKE, "alderlake-p", "meteorlake-p", "emeraldrapids"),
                  width=6, decoders=6, alu="p0156B", load="p23A")
_LION = Core("arrowlake-p", "lion", 8, "alu012345", "vec0123", "alu024", "ld012", "sa012", "sd01",
             X87("vec2", 3, "vec0", 4, "vec02"), decoders=8, relatives=("meteorlake-p",),
             integer_divider=True, pipes=pipes.LION_COVE)
_GRACEMONT = Core("alderlake-e", "atom", 5, "alu0123", "vec012", "br01", "ld01", "sa01", "sd01",
                  X87("vec1", 3, "vec0", 5, "vec01"), relatives=("arrowlake-e",),
                  integer_divider=True, datapath=128, pipes=pipes.GRACEMONT)
_SKYMONT = replace(_like(_GRACEMONT, "arrowlake-e", "alderlake-e"), width=8, alu="alu01234567",
                   vector="vec0123", branch="br012", load="ld012", store_address="sa0123",
                   pipes=pipes.SKYMONT)
_ZEN1 = Core("zen1", "zen", 5, "alu0123", "fp0123", "alu03", "agu01", "agu01", "sd0",
             X87("fp0", 5, "fp0", 5, "fp0123"), relatives=("zen2",), integer_divider=True,
             datapath=128, load_bits=256, store_bits=128, vector_loads=2, slow_fetch=True,
             pipes=pipes.ZEN1)
_ZEN2 = replace(_like(_ZEN1, "zen2", "zen1"), store_address="agu012", datapath=256,
                load_bits=512, store_bits=256, pipes=pipes.ZEN2)
_ZEN3 = replace(_like(_ZEN2, "zen3", "zen2"), width=6, branch="alu0|br0", load="agu012",
                store_data="sd01", x87=X87("fp01", 7, "fp01", 7, "fp01"), slow_fetch=False,
                update_forwarding=7, pipes=pipes.ZEN3)
_ZEN5 = replace(_like(_ZEN3, "zen5", "zen4", "zen3"), width=8, alu="alu012345", branch="alu345",
                load="agu0123", store_address="agu0123", datapath=512, load_bits=1024,
                store_bits=512, update_forwarding=0, pipes=pipes.ZEN5)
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
        _LION,
        _GRACEMONT,
        _SKYMONT,
        _ZEN1,
        _ZEN2,
        _ZEN3,
        replace(_like(_ZEN3, "zen4", "zen3"), pipes=pipes.ZEN4),
        _ZEN5,
    )
}
