"""Finds numbers with units in a listing's text: "620 g", "2 lbs, 8 oz", 35小时."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from shop.text.atoms import key_with_marks
from shop.text.glossary import Unit, glossary

NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:\.[0-9]{1,6})?"
# Listings write these too, but in a shopper's message they could be something else.
_OTHER_SPELLINGS = {"''": '"', "in.": '"', "'": "ft"}
_COMPOUNDS = {("lb", "oz"), ("ft", "inch"), ("hour", "minute")}


class Quantity(NamedTuple):
    dimension: str
    amount: float  # in the dimension's base unit
    start: int
    end: int


def quantities_in(text: str) -> Iterator[Quantity]:
    last: Quantity | None = None
    last_unit = None
    for found in _pattern().finditer(text):
        if not (unit := _unit(found[2])):
            continue
        amount = round(float(found[1].replace(",", "")) * unit.factor, 4)
        is_adjacent = last and not text[last.end : found.start()].strip(" ,.")
        if last and is_adjacent and (last_unit, unit) in _compounds():
            last = last._replace(amount=last.amount + amount, end=found.end())
        else:
            yield from [last] if last else []
            last = Quantity(unit.dimension, amount, *found.span())
        last_unit = unit
    yield from [last] if last else []


@cache
def _pattern() -> re.Pattern[str]:
    keys = sorted([*glossary().units, *_OTHER_SPELLINGS], key=len, reverse=True)
    units = "|".join(r"\.? ?".join(map(re.escape, key.split())) for key in keys)
    unit = rf"(?:{units})(?:(?<=[a-z]{{2}})s|(?<=ch)es)?|[”″]"
    # A number that is part of a word, as in "x500g" or "1000mx5", measures nothing.
    start, end = r"(?=[0-9])(?<![a-z0-9])(?<![0-9]\.)", r"(?:(?<![a-z'])|(?![a-z0-9]))"
    return re.compile(rf"{start}({NUMBER})[ -]?({unit}){end}", re.IGNORECASE)


@lru_cache(maxsize=512)
def _unit(written: str) -> Unit | None:
    usual = _OTHER_SPELLINGS.get(written.lower()) or written.replace(".", " ")
    return next(iter(glossary().units[key_with_marks(usual)]), None)


@cache
def _compounds() -> set[tuple[Unit | None, Unit | None]]:
    return {(_unit(larger), _unit(smaller)) for larger, smaller in _COMPOUNDS}
