"""What general kinds of goods are for. It is learned from `examples/`, and knows no catalogue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from shop.search.embeddings import Vector
from shop.search.encoders import ENCODERS, encoder_language
from shop.text.atoms import has_han, key_of
from shop.text.glossary import glossary
from shop.text.phrases import Phrasebook, word_list
from shop.text.terms import terms_of
from shop.text.words import words_of

EXAMPLES = Path(__file__).with_name("examples")
WEIGHTS = Path(__file__).with_name("weights.npz")
ODDS_IF_NAMED = 0.2  # goods that a need mentions are mostly those that the shopper has

Array = NDArray[Any]


def hashed_terms(text: str) -> list[int]:
    terms = {*terms_of(words_of(text)), *filter(has_han, text)}
    return sorted(crc32(term.encode()) for term in terms)


def head_noun(keys: Sequence[str]) -> str:
    """The last word of a name, or its last two Chinese characters."""
    return " ".join(keys[-2:]) if has_han(keys[-1]) else keys[-1]


def names_in(heading: str) -> dict[str, list[str]]:
    """A kind's names in each language, the usual one first: "gloves, mittens | 手套"."""
    return dict(zip(ENCODERS, map(word_list, heading.split("|")), strict=True))


@dataclass(frozen=True)
class KindClassifier:
    """A linear model over one language's sentence vectors and terms."""

    weights: Array  # a row for each kind
    biases: Array
    # These three are the columns of a sparse table.
    terms: Array
    term_kinds: Array
    term_weights: Array

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array], prefix: str) -> Self:
        return cls(*(arrays[prefix + field.name] for field in fields(cls)))

    def by_meaning(self, vector: Vector) -> Array:
        return np.asarray(self.weights @ vector + self.biases)

    def by_terms(self, text: str) -> Array:
        terms = hashed_terms(text)
        rows = np.isin(self.terms, terms)
        sums = np.bincount(self.term_kinds[rows], self.term_weights[rows], len(self.biases))
        return np.asarray(sums / np.sqrt(max(len(terms), 1)))

    def logits(self, text: str, vector: Vector) -> Array:
        return np.asarray(self.by_meaning(vector) + self.by_terms(text))


class NeedsModel:
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self.trained_on = str(arrays["trained_on"])  # a digest of the examples
        self.kinds = [names_in(heading) for heading in arrays["headings"].tolist()]
        self.classifiers = {c: KindClassifier.from_arrays(arrays, f"{c}_") for c in ENCODERS}
        # Each kind's names as one vector, for each text model that a catalogue may be in.
        self.kind_vectors = {model: arrays[f"{code}_kinds"] for code, model in ENCODERS.items()}
        self._to_english = arrays["to_english"]
        named = [
            (name, kind)
            for kind, names in enumerate(self.kinds)
            for name in chain.from_iterable(names.values())
        ]
        own = dict.fromkeys((key_of(name), kind) for name, kind in named)
        taken = {key for key, _ in own}
        synonyms = dict.fromkeys(
            (key, kind)
            for name, kind in named
            for key in map(key_of, glossary().wordings(name, "good"))
            if key not in taken
        )
        self.names = Phrasebook(own | synonyms)
        self.head_nouns = Phrasebook((head_noun(key.split()), kind) for key, kind in own)

    def chances(self, text: str, vector: Vector) -> Array:
        """The probability that each kind is the one that helps."""
        odds = np.exp(self.classifiers[encoder_language(text)].logits(text, vector))
        keys = key_of(text).split()
        named = (self.names[" ".join(keys[start:end])] for start, end in self.names.find(keys))
        odds[list(set(chain.from_iterable(named)))] *= ODDS_IF_NAMED
        return np.asarray(odds / odds.sum())

    def in_english_space(self, multilingual: Vector) -> Vector:
        """Lets a Chinese message be compared with listings that the English model embedded."""
        vector = multilingual @ self._to_english
        return np.asarray(vector / np.linalg.norm(vector))


@cache
def needs_model() -> NeedsModel:
    with np.load(WEIGHTS) as stored:
        return NeedsModel({name: _full_precision(array) for name, array in stored.items()})


def _full_precision(array: Array) -> Array:
    return array.astype(np.float32) if array.dtype == np.float16 else array
