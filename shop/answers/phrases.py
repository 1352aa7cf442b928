"""Finds listed phrases in a text, whatever their endings."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from shop.text.atoms import has_han
from shop.text.phrases import read_word_file, word_list
from shop.text.terms import pieces, stem

_ABLE = re.compile(r"(?<=[a-z]{4})able\b")  # the stemmer keeps "washable" apart from "wash"


@cache
def listed(name: str) -> Sequence[str]:
    """One of the lists in words.yaml."""
    return word_list(read_word_file(Path(__file__).with_name("words.yaml"))[name])


@lru_cache(maxsize=8192)
def _stemmed(text: str) -> str:
    return f" {' '.join(map(stem, pieces(_ABLE.sub('', text.casefold()))))} "


def has_phrase(text: str, phrases: Iterable[str]) -> bool:
    stems = _stemmed(text)
    return any(p in text if has_han(p) else _stemmed(p) in stems for p in phrases)
