"""Ingredients and their families, as `families.yaml` has them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from shop.text.atoms import has_han, key_of
from shop.text.ingredients.patterns import FOLDER, pattern_of, wording
from shop.text.phrases import read_word_file, word_list


@dataclass(frozen=True, eq=False)
class Ingredient:
    """One ingredient, or a family of them. The file explains the fields."""

    id: str
    names: Sequence[str] = ()
    includes: Sequence[str] = ()
    on_labels: Sequence[str] = ()
    in_food: Sequence[str] = ()
    doubtful: Sequence[str] = ()
    lookalikes: Sequence[str] = ()
    implied_by: Sequence[str] = ()
    found_in: Sequence[str] = ("food", "cosmetics")
    is_declared: bool = False

    def name_in(self, language: str) -> str:
        return next(name for name in self.names if has_han(name) == (language == "zh"))

    def is_called(self, text: str) -> bool:
        """Whether the text starts with one of its own names, and not with a label's word."""
        return pattern_of(self.names).match(key_of(text)) is not None

    @cached_property
    def members(self) -> list["Ingredient"]:
        """All that it includes, and then itself."""
        return [*(m for name in self.includes for m in ingredients()[name].members), self]

    @cached_property
    def families(self) -> list["Ingredient"]:
        return [other for other in ingredients().values() if self in other.members[:-1]]


class Named(NamedTuple):
    """Where some keys name an ingredient."""

    ingredient: Ingredient
    start: int
    end: int
    is_implied: bool  # by a diet or a condition


@cache
def ingredients() -> dict[str, Ingredient]:
    return {
        name: Ingredient(
            name,
            is_declared=bool(entry.pop("is_declared", "")),
            **{field: word_list(words) for field, words in entry.items()},
        )
        for name, entry in read_word_file(FOLDER / "families.yaml").items()
    }


@lru_cache(maxsize=1024)
def ingredient_called(name: str) -> Ingredient | None:
    """The ingredient that the whole of a name means: almond, for "almond oil"."""
    keys = key_of(name).split()
    whole = (found for found in ingredients_named(keys) if found.end - found.start == len(keys))
    return next((found.ingredient for found in whole if not found.is_implied), None)


def ingredients_named(keys: Sequence[str]) -> Iterator[Named]:
    """In order. Of names that overlap, the longest counts."""
    text, done = " ".join(keys), 0
    if not _any_name().search(text):
        return
    found = [
        (match.start(), -match.end(), rank, ingredient, is_implied)
        for rank, (pattern, ingredient, is_implied) in enumerate(_name_patterns())
        for match in pattern.finditer(without_lookalikes(text, ingredient))
    ]
    for start, negated_end, _, ingredient, is_implied in sorted(found):
        if start >= done:
            form = None if is_implied else wording("forms").match(text, 1 - negated_end)
            done = form.end() if form else -negated_end
            first, last = text.count(" ", 0, start), text.count(" ", 0, done)
            yield Named(ingredient, first, last + 1, is_implied)


def without_lookalikes(keys: str, ingredient: Ingredient) -> str:
    """Blots them out, and keeps every offset."""
    return _lookalikes(ingredient).sub(lambda found: re.sub(r"\S", "#", found[0]), keys)


@lru_cache(maxsize=1024)
def _lookalikes(ingredient: Ingredient) -> re.Pattern[str]:
    return pattern_of(ingredient.lookalikes)


@cache
def _name_patterns() -> list[tuple[re.Pattern[str], Ingredient, bool]]:
    """An ingredient's own name comes first, since "honey" is also on labels for sugar."""
    named = [ingredient for ingredient in ingredients().values() if ingredient.names]
    return [
        *((pattern_of(each.names), each, False) for each in named),
        *((pattern_of(each.on_labels), each, False) for each in named if each.on_labels),
        *((pattern_of(each.implied_by), each, True) for each in named if each.implied_by),
    ]


@cache
def _any_name() -> re.Pattern[str]:
    every = ingredients().values()
    return pattern_of(name for i in every for name in (*i.names, *i.on_labels, *i.implied_by))
