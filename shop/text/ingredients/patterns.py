"""Finds the phrases of the files in this folder in a text's keys."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from shop.text.atoms import key_of, key_with_marks
from shop.text.phrases import read_word_file, word_list

FOLDER = Path(__file__).parent

Wording = Literal[
    "list", "partial", "allergens", "free_from", "placeholder", "contains", "may_contain", "forms",
    "vague", "edible", "allergy", "pregnancy", "illness", "suitability",
    "food", "cosmetics", "fresh", "ambiguous", "equipment",
]  # fmt: skip

# A phrase runs on through these: "Lavandula (Lavender) Oil".
_SOFT_MARKS = re.compile(r"[()\[\]/*-] ?")


@lru_cache(maxsize=8192)
def keys_of(text: str) -> str:
    """The form of a text that patterns are matched against."""
    return _SOFT_MARKS.sub("", key_with_marks(text)).strip()


def pattern_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Matches whole words, and the longest phrase first."""
    choices = sorted(filter(None, map(_expression, phrases)), key=lambda e: (-len(e), e))
    return re.compile(rf"(?<!\S)(?:{'|'.join(choices) or '(?!)'})(?!\S)")


def _expression(phrase: str) -> str:
    parts = re.split(r"(\*| \.\.\. )", phrase)
    wildcards = {"*": r"\w*", " ... ": r"(?: \w+){0,4} "}
    return "".join(wildcards.get(part) or re.escape(key_of(part)) for part in parts)


def wording(name: Wording) -> re.Pattern[str]:
    return _wordings()[name]


@cache
def _wordings() -> dict[str, re.Pattern[str]]:
    listed = read_word_file(FOLDER / "labels.yaml")
    return {name: pattern_of(word_list(words)) for name, words in listed.items()}


def has_wording(text: str, name: Wording) -> bool:
    return wording(name).search(keys_of(text)) is not None
