"""Groups atoms into words and known phrases."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Generic, TypeVar

import rjieba

from shop.text.atoms import Atom

V = TypeVar("V")

# A known phrase beats an unknown word, unless it leaves a stump of that word behind:
# 第一个 is 第 + 一 + 个, but 加湿器 (humidifier) does not begin with 加 (add).
KNOWN_COST = 1.0
UNKNOWN_COST_AN_ATOM = 1.25
STUMP_COST = 4.0


class Phrasebook(Generic[V]):
    """Phrases of one or more atoms, each with its meanings."""

    def __init__(self, entries: Iterable[tuple[str, V]] = ()) -> None:
        self._meanings: dict[str, list[V]] = {}
        self._longest: dict[str, int] = {}
        for key, meaning in entries:
            self._meanings.setdefault(key, []).append(meaning)
            first, *rest = key.split(" ")
            self._longest[first] = max(self._longest.get(first, 0), 1 + len(rest))

    def __getitem__(self, key: str) -> Sequence[V]:
        return self._meanings.get(key, ())

    def __iter__(self) -> Iterator[str]:
        return iter(self._meanings)

    def ends(self, keys: Sequence[str], start: int) -> Iterator[int]:
        """Where each phrase that begins at `start` ends."""
        furthest = min(start + self._longest.get(keys[start], 0), len(keys))
        for end in range(start + 1, furthest + 1):
            if " ".join(keys[start:end]) in self._meanings:
                yield end


def segment(atoms: Sequence[Atom], known_ends: Callable[[int], Iterable[int]]) -> list[slice]:
    """The cheapest cover of `atoms` by known phrases and plain words."""
    word_ends = _word_ends(atoms)
    cost = [0.0] * (len(atoms) + 1)
    step = [0] * len(atoms)
    for start in reversed(range(len(atoms))):
        choices = [(KNOWN_COST + cost[end], -end) for end in known_ends(start)]
        if end := word_ends.get(start):
            choices.append((UNKNOWN_COST_AN_ATOM * (end - start) + cost[end], -end))
        else:
            choices.append((STUMP_COST + cost[start + 1], -start - 1))
        cost[start], furthest = min(choices)
        step[start] = -furthest
    spans, start = [], 0
    while start < len(atoms):
        spans.append(slice(start, step[start]))
        start = step[start]
    return spans


def _word_ends(atoms: Sequence[Atom]) -> dict[int, int]:
    # One character an atom, so that the segmenter's offsets are atom indexes.
    han = "".join(atom.text if atom.shape == "han" else " " for atom in atoms)
    if not han.strip():
        return {index: index + 1 for index in range(len(atoms))}
    ends = list(accumulate(map(len, rjieba.cut(han, False))))
    return dict(zip([0, *ends], ends, strict=False))
