"""Translates uops.info's names of forms into ours."""

import re
from dataclasses import dataclass

from forms import Form

_CONDITIONS = {"z": "e", "nz": "ne", "nb": "ae", "nbe": "a", "nl": "ge", "nle": "g"}
_MNEMONICS = {"xlat": "xlatb"}
_OPERANDS = {
    "R8l": "r8", "R": "r64", "SEG": "sreg", "FS": "sreg", "GS": "sreg",
    "M0": "m", "M192": "m", "M4096": "m", "M4608": "m",
}  # fmt: skip
_ADDRESS_PARTS = {"B": "b", "I": "i", "IS": "i*s", "D8": "d", "D32": "d", "R": "rip"}
# Tags of encodings that compilers seldom choose. Such a row serves only when no other does.
_RARE_TAGS = {"ER", "SAE", "R4", "W", "REX64", "D32"}
# A zero immediate changes the timing of these alone.
_ZERO_MATTERS = r"adc|sbb|r[co][lr]|sh[lr]d?|sar"


@dataclass(frozen=True)
class Translation:
    form: Form
    ends: tuple[str, ...]  # of each operand in the source's name, as `latencies` spells them
    rank: int  # among rows for one form, the lowest is used
    tags: frozenset[str]


def condition(spelling: str) -> str:
    return _CONDITIONS.get(spelling, spelling)


def _mnemonic(word: str) -> str:
    match = re.fullmatch(r"(j|set|cmov)(\w+)()|(cmp)(\w+)(xadd)", word)
    if match:
        stem, code, tail = (part for part in match.groups() if part is not None)
        return stem + condition(code) + tail
    return _MNEMONICS.get(word, re.sub(r"(pcmpestr[im])64", r"\1", word))


def _prefix(mnemonic: str, tags: list[str]) -> str:
    if "REPE" in tags:
        return "repe" if mnemonic.startswith(("cmps", "scas")) else "rep"
    return "repne" if "REPNE" in tags else "lock" if "LOCK" in tags else ""


def _operand(word: str, mnemonic: str) -> str:
    if word.startswith("VSIB"):
        index_bits = 32 if re.search("(gather|scatter)d", mnemonic) else 64
        return f"vm{index_bits}{word[5].lower()}"
    if word == "M512" and mnemonic.startswith(("prefetch", "clflush", "clwb")):
        return "m8"
    if word == "0" and not re.fullmatch(_ZERO_MATTERS, mnemonic):
        return "i8"
    return _OPERANDS.get(word, re.sub(r"_(1to\d+)", r"{\1}", word.lower()))


def _has_mask(mnemonic: str, words: list[str]) -> bool:
    """A `K` in second place is a write mask, unless it is the only source."""
    return mnemonic[0] == "v" and words[1:2] == ["K"] and len(words) > 2


def translate(name: str) -> Translation:
    """The form, without the {evex} that depends on which other forms exist."""
    head, _, rest = name.partition(" (")
    word, *tags = head.split("_")
    words = rest[:-1].split(", ") if rest else []
    mnemonic = _mnemonic(word.lower())
    rank = len(_RARE_TAGS.intersection(tags)) + (mnemonic + "64" == word.lower())
    ends = [str(i + 1) for i in range(len(words))]
    mask = ""
    if _has_mask(mnemonic, words):
        mask = "{k}{z}" if "Z" in tags else "{k}"
        ends = ["1", "mask", *ends[1:-1]]
        del words[1]
    operands = [_operand(w, mnemonic) for w in words]
    if mnemonic.startswith("vp2intersect"):  # the source has a general register for the masks
        operands[0] = "k"
    rank += "0" in words and "0" not in operands
    parts = [_ADDRESS_PARTS[tag] for tag in tags if tag in _ADDRESS_PARTS]
    if parts:
        operands.append(f"[{'+'.join(parts)}]" if mnemonic == "lea" else "m")
        ends.append("2")
    if "Moffs" in name:
        bits = re.findall(r"Moffs(\d+)", name)[0]
        operands = [("m" if w.startswith("Moffs") else "r") + bits for w in words]
        rank += 1
    form = Form(mnemonic, tuple(operands), _prefix(mnemonic, tags), mask)
    return Translation(form, tuple(ends), rank, frozenset(tags))
