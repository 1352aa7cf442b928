"""The ranking signals, and their weights."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import zip_longest
from typing import Literal

from shop.text.atoms import key_of
from shop.text.glossary import glossary

Signal = Literal[
    "meaning",  # the cosine of the text vectors, stretched so that unrelated texts have 0
    "words",  # BM25, as a share of the best candidate's
    "attributes",  # the share of the brands, options and attribute values asked for
    "code",  # the `Grade` of its match with a SKU, a barcode or a model number
    "model",  # its title has the model number asked for
    "kind",  # it is the kind of thing asked for
    "accessory",  # it is only made for that thing
    "need",  # the logarithm of the probability that its kind helps with the need
    "popularity",  # logarithmic, as a share of the most popular product's
    "photo",  # how much it looks like the shopper's photo
    "pictured",  # how well its pictures fit the words, from 0 for the worst candidate to 1
    "reranker",  # the cross-encoder's logit, above that of the worst one that it read
    "repeats",  # how many near-duplicates rank above it
    "deference",  # the penalty that ranks an accessory below the products that were asked for
]
Weights = Mapping[Signal, float]

WEIGHTS: Weights = {
    "meaning": 1,
    "words": 0.3,
    "attributes": 0.1,
    "code": 3,  # more than the other signals add up to, so that they only order equals
    "model": 0.5,
    "kind": 0.1,
    "accessory": -0.15,
    "need": 0.3,
    "popularity": 0.1,
    "photo": 4,
    "pictured": 0.1,
    "reranker": 0.03,
    "repeats": -0.1,
    "deference": -1,
}
AHEAD_OF_ACCESSORIES = 10  # a page of products


@dataclass
class Candidate:
    key: int
    id: str
    title: str
    channels: dict[str, int]  # its rank in each channel that found it
    signals: dict[Signal, float]

    def score(self, weights: Weights = WEIGHTS) -> float:
        return sum([weights[signal] * value for signal, value in self.signals.items()])


def best_first(candidates: Sequence[Candidate], weights: Weights = WEIGHTS) -> list[Candidate]:
    """Sort by score, after setting the signals that depend on the other candidates."""

    def ranked() -> list[Candidate]:
        return sorted(candidates, key=lambda candidate: (-candidate.score(weights), candidate.key))

    for candidate in candidates:
        candidate.signals.pop("repeats", None)
        candidate.signals.pop("deference", None)
    _count_repeats(ranked())
    _demote_accessories(ranked(), weights)
    return ranked()


def _count_repeats(ranked: Sequence[Candidate]) -> None:
    seen: Counter[str] = Counter()
    for candidate in ranked:
        if repeats := seen[family := _duplicate_key(candidate.title)]:
            candidate.signals["repeats"] = repeats
        seen[family] += 1


def _demote_accessories(ranked: Sequence[Candidate], weights: Weights) -> None:
    """No fixed weight is enough: "Laptop Bag" is nearer to "laptop" than any laptop's title."""
    distinct = [c for c in ranked if not c.signals.keys() & {"accessory", "repeats"}]
    wanted = [c for c in distinct if c.signals.keys() & {"kind", "model"}]
    if not wanted:
        return
    ceiling = wanted[:AHEAD_OF_ACCESSORIES][-1].score(weights) - 0.001
    for accessory in (candidate for candidate in ranked if _may_defer(candidate)):
        if (excess := accessory.score(weights) - ceiling) > 0:
            # A little of the excess stays, to keep the accessories in their order.
            accessory.signals["deference"] = excess + 0.001 / (1 + excess)


def _may_defer(candidate: Candidate) -> bool:
    return "accessory" in candidate.signals and "code" not in candidate.signals


@lru_cache(maxsize=16384)
def _duplicate_key(title: str) -> str:
    """The same for titles that differ only in a colour or a measure."""
    colors, units, keys = _colors(), glossary().units, key_of(title).split()
    return " ".join(
        key
        for key, after in zip_longest(keys, keys[1:], fillvalue="")
        if not (key in colors or (key[0].isdigit() and units[after]))
    )


@cache
def _colors() -> frozenset[str]:
    return frozenset(key for key in glossary().concepts if glossary().concept(key, "color"))
