"""Groups atoms into words and known phrases."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

import rjieba

from shop.text.atoms import Atom, han_only
from shop.text.phrases import Cut

# A known phrase beats an unknown word, unless it leaves a fragment of that word behind:
# 第一个 is 第 + 一 + 个, but 加湿器 (humidifier) does not begin with 加 (add).
KNOWN_COST = 1.0
UNKNOWN_COST_PER_ATOM = 1.25
FRAGMENT_COST = 4.0


def segment(atoms: Sequence[Atom], known: Iterable[Cut]) -> list[Cut]:
    """The cheapest cover of `atoms` by known phrases and plain words."""
    known_ends: dict[int, list[int]] = {}
    for first, last in known:
        known_ends.setdefault(first, []).append(last)
    word_ends = _word_ends(atoms)
    cost = [0.0] * (len(atoms) + 1)
    step = [0] * len(atoms)
    for start in reversed(range(len(atoms))):
        choices = [(KNOWN_COST + cost[end], -end) for end in known_ends.get(start, ())]
        if end := word_ends.get(start):
            choices.append((UNKNOWN_COST_PER_ATOM * (end - start) + cost[end], -end))
        else:
            choices.append((FRAGMENT_COST + cost[start + 1], -start - 1))
        cost[start], furthest = min(choices)
        step[start] = -furthest
    cuts, start = [], 0
    while start < len(atoms):
        cuts.append((start, step[start]))
        start = step[start]
    return cuts


def _word_ends(atoms: Sequence[Atom]) -> dict[int, int]:
    han = han_only(atoms)
    if not han.strip():
        return {index: index + 1 for index in range(len(atoms))}
    ends = list(accumulate(map(len, rjieba.cut(han, False))))
    return dict(zip([0, *ends], ends, strict=False))
