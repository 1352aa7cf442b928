"""A linear classifier of topics, over a text's words and its sentence vector."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from shop.answers.overlap import in_english
from shop.search.embeddings import Vector
from shop.text.atoms import atomise, has_han, normalise
from shop.text.terms import stem

EXAMPLES = Path(__file__).with_name("examples")
WEIGHTS = Path(__file__).with_name("weights.npz")
NO_TOPIC = "none"
WORDS_ONLY = "words"  # the classifier for when there is no encoder; the others are by language
LETTERS_IN_A_PIECE = 4
WEIGHT_STEP = 0.2  # what one unit of a word's stored weight is worth

Array = NDArray[Any]


@lru_cache(maxsize=4096)
def hashed_features(text: str) -> Array:
    """Stems, their pairs, runs of letters that survive a typo, and Chinese words in English."""
    atoms = (atom for atom in atomise(normalise(text)) if atom.shape != "mark")
    stems = ["0" if atom.shape == "number" else stem(atom.text) for atom in atoms]
    padded, size = [f"^{word}$" for word in stems if len(word) > 3], LETTERS_IN_A_PIECE
    pieces = (f"~{word[at : at + size]}" for word in padded for at in range(len(word) - size + 1))
    glosses = map(stem, in_english(text).split()) if has_han(text) else ()
    features = {*stems, *map(" ".join, pairwise(stems)), *pieces, *glosses}
    return np.unique(np.array([crc32(feature.encode()) for feature in features], dtype=np.uint32))


def tf_idf(text: str, hashes: Array, rarities: Array) -> tuple[Array, Array]:
    """The rows of its features in `hashes`, and their values, of unit length together."""
    features = hashed_features(text)
    rows = np.searchsorted(hashes, features).clip(max=len(hashes) - 1)
    rows = rows[hashes[rows] == features]
    values = rarities[rows].astype(np.float32)
    return rows, values / (np.linalg.norm(values) or 1)


@dataclass(frozen=True)
class TopicModel:
    arrays: dict[str, Array]

    @property
    def names(self) -> list[str]:
        return list(self.arrays["names"].tolist())

    @property
    def is_policy(self) -> Array:
        """For each topic: whether it is a term of the shop's, such as the period for returns."""
        return self.arrays["is_policy"]

    @property
    def policies(self) -> list[str]:
        return list(self.arrays["names"][self.is_policy].tolist())

    def rarities(self, features: Array) -> Array:
        """A feature that no example has counts as the rarest."""
        hashes, rarities = self.arrays["hashes"], self.arrays["rarities"]
        rows = np.searchsorted(hashes, features).clip(max=len(hashes) - 1)
        return np.asarray(np.where(hashes[rows] == features, rarities[rows], rarities.max()), float)

    def chances(self, text: str, vector: Vector | None = None, language: str = "") -> Array:
        """The probability of each topic. `language` says which encoder made the vector."""
        name = WORDS_ONLY if vector is None else language
        rows, values = tf_idf(text, self.arrays["hashes"], self.arrays["rarities"])
        logits = values @ self.arrays[f"{name}_words"][rows] * WEIGHT_STEP
        if vector is not None:
            logits += vector @ self.arrays[f"{name}_vector"]
        odds = np.exp(logits - logits.max())
        return np.asarray(odds / odds.sum())


@cache
def topic_model() -> TopicModel:
    with np.load(WEIGHTS) as stored:
        return TopicModel(dict(stored))
