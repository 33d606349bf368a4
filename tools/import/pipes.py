"""The execution pipes of cores whose ports were not measured, or only in part.

Zen's integer pipes follow LLVM's scheduling models, corrected by the measured throughputs. The
others follow from the number of units that each class of instruction was measured to have.
"""

from dataclasses import dataclass, field, replace

_SHIFTS = r"(s[ah][lr]x?|ro[lr]x?|bt[crs]?|bextr|bzhi) .*|cwd|cdq|cqo"
_SELECTS = r"(cmov|set).*"
_MULTIPLIES = r"i?mulx? .*"
_FLOAT_DIVIDES = r"v?(div|sqrt)[ps][sd] .*"
_FREE = r"nop.*|xchg r(32|64), \w+|vzeroupper"


@dataclass(frozen=True)
class Pipes:
    # The ports of forms whose names match, and how many uops if not one for each operation.
    classes: dict[str, str] = field(default_factory=dict)
    # All ports of a kind, then the subsets from which the throughput picks for a form of no class.
    integer_sets: tuple[str, ...] = ()
    vector_sets: tuple[str, ...] = ()
    renamed: dict[str, str] = field(default_factory=dict)  # the source's names of ports
    vector_store: str = ""
    to_vector: str = ""  # takes a value from an integer register
    held_alus: dict[str, str] = field(default_factory=dict)  # that a late result keeps from use
    fusing: str = ""  # forms that macro-fuse with any conditional jump


_COMPARES = r"(cmp|test) (?!m\d+, i).*"

ZEN1 = Pipes(
    classes={
        _FREE: "",
        r"i?mul r(16|32|64)|mulx .*": "2*alu1",
        _MULTIPLIES + "|crc32 .*": "alu1",
        r"i?div .*": "1*alu2",
        r"lea .*(\*s.*|i\+d\]|rip\+d\])": "2*alu0123",
    },
    vector_sets=("fp0123", "fp12", "fp2", "fp013"),
    vector_store="fp2",
    to_vector="alu2",
    fusing=_COMPARES,
)
ZEN2 = Pipes(
    classes={**ZEN1.classes, r"i?mul r(16|32|64)|mulx .*": "1*alu1"},
    vector_sets=ZEN1.vector_sets,
    vector_store="fp2",
    to_vector="alu2",
    fusing=_COMPARES,
)
ZEN4 = Pipes(
    classes={
        _FREE: "",
        _SHIFTS: "alu12",
        r"set.* m8": "2*alu03",
        _SELECTS: "alu03",
        _MULTIPLIES + r"|(crc32|pdep|pext) .*": "1*alu1",
        r"i?div .*": "1*alu0",
    },
    vector_sets=("fp0123", "fp12", "fp1"),
    # Timed on Zen 3: stores and transfers to integer registers share one slot a cycle, and a
    # transfer the other way competes with cmov.
    renamed={"FP45": "fp5"},
    vector_store="fp5",
    to_vector="alu3",
    fusing=_COMPARES + r"|(add|sub|and|x?or|inc|dec) [rae].*",
)
# Timed on Zen 3, in ways that the other cores' tables cannot show. Nothing with a memory operand
# fuses. A result from the vector unit, or the upper half of a product, costs the ALUs a whole
# cycle, and flags alone three quarters of one.
ZEN3 = replace(
    ZEN4,
    fusing=r"(cmp|test|add|sub|and|x?or|inc|dec) (?!.*\bm\d).*",
    held_alus={
        r"v?(movd|movq|pextr.|extractps|p?movmsk\w+|cvtt?s[sd]2si) r(32|64), .*": "4*alu0123",
        r"v?(u?comis[sd]|ptest|testp[sd]) .*": "3*alu0123",
        r"i?mul [rm](16|32|64)|mulx .*": "4*alu0123",
    },
)
ZEN5 = Pipes(
    classes={
        _FREE: "",
        _SHIFTS + r"|(pdep|pext|tzcnt|bs[fr]|bls\w+) .*": "alu345",
        _MULTIPLIES + "|crc32 .*": "alu012",
        r"i?div .*": "1*alu3",
    },
    vector_sets=("fp0123", "fp12", "fp2"),
    vector_store="fp45",
    to_vector="alu3",
    fusing=ZEN4.fusing,
)
GRACEMONT = Pipes(
    classes={
        r"nop.*|vzeroupper": "",
        _MULTIPLIES + "|cmov.*": "alu12",
        r"i?div .*": "1*alu1",
        _FLOAT_DIVIDES: "vec0",
    },
    integer_sets=("alu0123", "alu12", "alu1"),
    vector_sets=("vec012", "vec01", "vec0"),
    fusing=_COMPARES,
)
SKYMONT = Pipes(
    classes={
        r"nop.*|vzeroupper": "",
        _MULTIPLIES: "alu12",
        r"(s[ah][lr]x?|ro[lr]x?|bt[crs]?|cmov\w+) .*": "alu0123",
        r"i?div .*": "1*alu1",
        _FLOAT_DIVIDES: "vec0",
    },
    integer_sets=("alu01234567", "alu0123", "alu12", "alu1"),
    vector_sets=("vec0123", "vec01", "vec0"),
    fusing=_COMPARES,
)
LION_COVE = Pipes(
    classes={r"v?(p?shuf|p?unpck|pack|palignr|perm|pmov[sz]x|insert|p?broadcast).*": "vec23"},
    integer_sets=("alu012345", "alu135", "alu3"),
    vector_sets=("vec0123", "vec01", "vec0", "vec012"),
    renamed={
        "ALU": "alu012345",
        "JMP": "alu024",
        "SHIFT": "alu135",
        "INT_OTHER": "alu135",
        "SLOW": "alu3",
        "V01": "vec01",
        "V23": "vec23",
        "LD": "ld012",
        "STA": "sa012",
        "STD": "sd01",
    },
)
