"""Common subjects of questions, such as material and fit, and the passages that tell of them."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from shop.answers.phrases import has_phrase
from shop.text.phrases import read_word_file, word_list
from shop.text.words import words_of


class Aspect(NamedTuple):
    asked: Sequence[str]
    told: Sequence[str]
    role: Sequence[str] = ()
    units: Sequence[str] = ()

    def is_asked_in(self, question: str) -> bool:
        """A word in -ing must be there as written, since "size" does not ask about the sizing."""
        usable = (p for p in self.asked if not p.endswith("ing") or p in question.casefold())
        return has_phrase(question, usable)

    def is_told_in(self, passage: str) -> bool:
        words = words_of(passage)
        units = (word.unit for before, word in pairwise(words) if before.shape == "number")
        return (
            has_phrase(passage, self.told)
            or any(concept.role in self.role for word in words for concept in word.concepts)
            or any(unit and unit.dimension in self.units for unit in units)
        )


@cache
def _aspects() -> list[Aspect]:
    entries = read_word_file(Path(__file__).with_name("aspects.yaml")).values()
    return [Aspect(**{key: word_list(words) for key, words in e.items()}) for e in entries]


def aspects_asked(question: str) -> list[Aspect]:
    return [aspect for aspect in _aspects() if aspect.is_asked_in(question)]
