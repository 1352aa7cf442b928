"""A logistic regression on a sentence's words and its vector, learned from `examples/`."""

from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from shop.search.embeddings import Vector
from shop.text.atoms import atomise, normalise
from shop.text.terms import stem

EXAMPLES = Path(__file__).with_name("examples")
WEIGHTS = Path(__file__).with_name("weights.npz")
BUCKETS = 2**17
WORDS_ONLY = "words"  # the regression that needs no encoder; the others go by `ENCODERS`' keys


class Weights(NamedTuple):
    words: NDArray[np.float32]
    vector: NDArray[np.float32]
    bias: NDArray[np.float32]


@lru_cache(maxsize=2048)
def word_features(sentence: str) -> tuple[list[int], float]:
    """The buckets of its words and pairs of words, and the value that each has."""
    atoms = (atom for atom in atomise(normalise(sentence)) if atom.shape != "mark")
    words = ["0" if atom.shape == "number" else stem(atom.text) for atom in atoms]
    # These mark only a writer's style, which says nothing of the product.
    words = [word for word in words if word not in ("a", "an", "the", "it", "is", "are", "and")]
    names = {*words, *map(" ".join, pairwise(["^", *words]))} or {""}
    return sorted({crc32(name.encode()) % BUCKETS for name in names}), len(names) ** -0.25


@cache
def weights(name: str) -> Weights:
    with np.load(WEIGHTS) as stored:
        return Weights(*(stored[f"{name}_{part}"].astype(np.float32) for part in Weights._fields))


def drawback_odds(sentence: str, name: str, vector: Vector | None = None) -> float:
    """By the regression of that name, whose encoder gave the vector."""
    own, (buckets, value) = weights(name), word_features(sentence)
    logit = own.bias + own.words[buckets].sum() * value
    return float(np.exp(logit if vector is None else logit + own.vector @ vector))
