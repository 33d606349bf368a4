"""The statistics of the accuracy benchmark."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple


class Block(NamedTuple):
    code: str
    measured: float
    predicted: float | None
    reason: str = ""

    def error(self) -> float:
        """The relative error; a refused block is wholly wrong."""
        if self.predicted is None:
            return 1
        return abs(self.predicted - self.measured) / self.measured


class Score(NamedTuple):
    blocks: int
    coverage: float
    mape: float
    tau: float


def tied_pairs(values: Iterable[Hashable]) -> int:
    return sum(math.comb(count, 2) for count in Counter(values).values())


def inversions(values: Sequence[float]) -> int:
    """Counts the pairs that are in falling order, with a Fenwick tree over the ranks."""
    rank = {value: i for i, value in enumerate(sorted(set(values), reverse=True), 1)}
    tree = [0] * (len(rank) + 1)
    total = 0
    for value in values:
        i = rank[value] - 1
        while i:
            total += tree[i]
            i -= i & -i
        i = rank[value]
        while i < len(tree):
            tree[i] += 1
            i += i & -i
    return total


def kendall_tau(pairs: Sequence[tuple[float, float]]) -> float:
    """Tau-b, which allows for ties, in O(n log n). NaN if either side is constant."""
    every = math.comb(len(pairs), 2)
    untied_first = every - tied_pairs(first for first, _ in pairs)
    untied_second = every - tied_pairs(second for _, second in pairs)
    if not untied_first or not untied_second:
        return math.nan
    untied = untied_first + untied_second - (every - tied_pairs(pairs))
    discordant = inversions([second for _, second in sorted(pairs)])
    return (untied - 2 * discordant) / math.sqrt(untied_first * untied_second)


def score(blocks: Sequence[Block]) -> Score:
    """Coverage and MAPE are in percent. Tau is over the blocks that got a prediction."""
    pairs = [(block.measured, block.predicted) for block in blocks if block.predicted is not None]
    mape = 100 * math.fsum(block.error() for block in blocks) / len(blocks)
    return Score(len(blocks), 100 * len(pairs) / len(blocks), mape, kendall_tau(pairs))
