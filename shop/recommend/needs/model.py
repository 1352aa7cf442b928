"""What general kinds of goods are for. It is learned from `examples/`, and knows no catalogue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import Any, Self
from zlib import crc32

import numpy as np
import yaml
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
TEMPERATURE = 0.12  # the lower, the more that the one nearest example decides
SHARPNESS = 1.3  # training takes a need to have one right kind, and so learns too much doubt
SHARE_OF_ALTERNATIVE = 0.25  # of a kind's needs that an alternative meets
ODDS_IF_NAMED = 0.2  # goods that a need mentions are mostly those that the shopper has

Array = NDArray[Any]


def hashed_terms(text: str, *, characters: bool = True) -> list[int]:
    terms = {*terms_of(words_of(text)), *filter(has_han, text if characters else "")}
    return sorted(crc32(term.encode()) for term in terms)


def head_noun(keys: Sequence[str]) -> str:
    """The last word of a name, or its last two Chinese characters."""
    return " ".join(keys[-2:]) if has_han(keys[-1]) else keys[-1]


def names_in(heading: str) -> dict[str, list[str]]:
    """A kind's names in each language, the usual one first: "gloves, mittens | 手套"."""
    return dict(zip(ENCODERS, map(word_list, heading.split("|")), strict=True))


def kinds_in(names: Phrasebook[int], keys: Sequence[str]) -> list[int]:
    return [kind for start, end in names.find(keys) for kind in names[" ".join(keys[start:end])]]


def unit(rows: Array) -> Array:
    return np.asarray(rows / np.linalg.norm(rows, axis=-1, keepdims=True))


@dataclass(frozen=True)
class KindClassifier:
    """Scores each kind by its examples that are nearest in meaning, and by its terms."""

    mean: Array
    projection: Array  # onto the directions that tell kinds apart
    examples: Array  # projected, and rounded to small integers
    example_kinds: Array
    scales: Array  # of meaning and of terms
    # These three are the columns of a sparse table.
    terms: Array
    term_kinds: Array
    term_weights: Array

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array], prefix: str) -> Self:
        return cls(*(arrays[prefix + field.name] for field in fields(cls)))

    @cached_property
    def _directions(self) -> Array:
        return unit(self.examples.astype(np.float32))

    def by_meaning(self, vector: Vector) -> Array:
        cosines = self._directions @ unit((vector - self.mean) @ self.projection)
        return np.log(np.bincount(self.example_kinds, np.exp(cosines / TEMPERATURE)))

    def by_terms(self, text: str) -> Array:
        terms = hashed_terms(text)
        rows = np.isin(self.terms, terms)
        sums = np.bincount(
            self.term_kinds[rows], self.term_weights[rows], self.term_kinds.max() + 1
        )
        return np.asarray(sums / np.sqrt(max(len(terms), 1)))

    def logits(self, text: str, vector: Vector) -> Array:
        return np.asarray(self.scales @ [self.by_meaning(vector), self.by_terms(text)])


class NeedsModel:
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self.trained_on = str(arrays["trained_on"])  # a digest of the examples
        self.kinds = [names_in(heading) for heading in arrays["headings"].tolist()]
        self.classifiers = {c: KindClassifier.from_arrays(arrays, f"{c}_") for c in ENCODERS}
        # Each kind's names as one vector, for each text model that a catalogue may be in.
        self.kind_vectors = {model: arrays[f"{code}_kinds"] for code, model in ENCODERS.items()}
        self._to_english = arrays["to_english"]
        number = {names["en"][0]: kind for kind, names in enumerate(self.kinds)}
        self._helps = np.eye(len(number), dtype=np.float32)  # [needed, offered]
        for needed, offered in _pairs("alternatives.yaml"):
            self._helps[number[needed], number[offered]] = SHARE_OF_ALTERNATIVE
        self.qualifiers = Phrasebook(
            (key_of(word), number[kind]) for kind, word in _pairs("qualifiers.yaml")
        )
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
        varieties = dict.fromkeys(
            (key_of(name), number[kind]) for kind, name in _pairs("varieties.yaml")
        )
        self.names = Phrasebook(own | synonyms | varieties)
        self.head_nouns = Phrasebook((head_noun(key.split()), kind) for key, kind in own)

    def chances(self, text: str, vector: Vector) -> Array:
        """The probability that each kind helps."""
        odds = np.exp(SHARPNESS * self.classifiers[encoder_language(text)].logits(text, vector))
        odds[kinds_in(self.names, key_of(text).split())] *= ODDS_IF_NAMED
        return np.asarray(odds / odds.sum() @ self._helps)

    def in_english_space(self, multilingual: Vector) -> Vector:
        """Lets a Chinese message be compared with listings that the English model embedded."""
        return unit(multilingual @ self._to_english)


def _pairs(file: str) -> list[tuple[str, str]]:
    listed = yaml.safe_load(Path(__file__).with_name(file).read_text("utf-8"))
    return [(kind, value) for kind, values in listed.items() for value in values]


@cache
def needs_model() -> NeedsModel:
    with np.load(WEIGHTS) as stored:
        return NeedsModel({name: _full_precision(array) for name, array in stored.items()})


def _full_precision(array: Array) -> Array:
    return array.astype(np.float32) if array.dtype == np.float16 else array
