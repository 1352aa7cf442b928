"""Reads the sizes that a shopper states: "I'm a US 8", "my chest is 96 cm", 脚长25厘米."""

import re
from typing import NamedTuple

from shop.documents.sizes.scales import (
    AUDIENCES,
    BODY,
    NUMBER,
    SYSTEMS,
    UNIT,
    in_centimetres,
    plain,
    scale_in,
    whole,
    with_decimals,
)
from shop.text.atoms import has_han

_SYSTEM = whole("|".join(SYSTEMS.values()))
_PART = whole("|".join(words for words, _ in BODY.values()))
_AUDIENCE = whole("|".join(AUDIENCES.values()))
_FIGURE = rf"(?<![\d.$€£])(?P<figure>{NUMBER})(?!\.?\d)"
_NO_OTHER_UNIT = (
    rf"(?! ?(?:%|{whole('dollars?|bucks|pounds?|days?|weeks?|pin|volts?|v|kg|元|天|个')}))"
)
_LENGTH = rf"{_FIGURE}[ -]?(?P<unit>{whole(UNIT)})?"
_LINK = whole(
    "is|are|of|measures?|measurement|size|length|about|around|roughly|approx|circumference"
    "|是|有|为|大概|大约|约|差不多"
)
_SIZE = whole("size|sizes|sizing|shoe|dress")
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:size )?{_SYSTEM}(?: ?(?:{_AUDIENCE}|{_SIZE}|[鞋款码是的]))*"
        rf" ?{_FIGURE}{_NO_OTHER_UNIT}[码号]?",
        rf"(?:size |(?<=\ba )|(?<=\ban )|(?<=wear )|(?<=mens )|(?<=men['’]s ))"
        rf"{_FIGURE} (?:in (?:the )?)?{_SYSTEM}",
        rf"{_PART}(?:[ :]*{_LINK})*[ :]*{_LENGTH}{_NO_OTHER_UNIT}",
        rf"{_FIGURE}[ -]?(?P<unit>{whole(UNIT)})的? ?(?:(?:round|around) the )?{_PART}",
    )
]
# "In a 10" must end its phrase, or it may be the start of "in a 10 km race".
_ENDING = r"$|[,;!?]|\.(?!\d)"
_BARE = re.compile(
    rf"\b(?:size (?={NUMBER}(?: |{_ENDING}))|in an? (?={NUMBER}(?: (?:please|then)\b|{_ENDING})))",
    re.IGNORECASE,
)
_SYSTEM_BY_CURRENCY = {"USD": "US", "CAD": "US", "GBP": "UK", "AUD": "AU", "EUR": "EU"}
# "Send us 2" has no size, so in small letters "us" needs a word before it that leads to one.
_PRONOUN = re.compile(r"\b(?!(?:an?|in|the|size|am|i?m|is|wear|mens|s) )\w+ us\b")


class StatedSize(NamedTuple):
    scale: str
    value: float  # in centimetres, for a part of the body
    start: int  # in the text as it is read
    end: int


def sizes_in(message: str) -> list[StatedSize]:
    text = _PRONOUN.sub(lambda found: " " * len(found[0]), _as_read(message))
    sizes: list[StatedSize] = []
    for found in (found for pattern in _PATTERNS for found in pattern.finditer(text)):
        is_new = all(found.end() <= size.start or size.end <= found.start() for size in sizes)
        if is_new and (scale := scale_in(plain(found[0]))):
            value, unit = float(found["figure"]), plain(found.groupdict().get("unit") or "")
            value = in_centimetres(value, scale, unit) if scale in BODY else value
            sizes.append(StatedSize(scale, value, *found.span()))
    return sorted(sizes, key=lambda size: size.start)


def with_local_system(message: str, currency: str) -> str:
    """A bare "size 8" is taken to be in the system of the country whose money the shop takes."""
    system = _SYSTEM_BY_CURRENCY.get(currency)
    return _BARE.sub(f"size {system} ", message) if system else message


def with_size(message: str, size: str | None) -> str:
    """The message with the shop's own size in place of those that it states, or with none."""
    text = _as_read(message)
    wording = "" if size is None else f"{size}码" if has_han(text) else f"size {size}"
    for stated in reversed(sizes_in(message)):
        text, wording = text[: stated.start] + wording + text[stated.end :], ""
    return text


def _as_read(message: str) -> str:
    """English keeps its capitals, by which a product's name is told."""
    return plain(message) if has_han(message) else with_decimals(message)
