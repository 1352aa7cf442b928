"""The terms that keyword ranking counts."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import rjieba
import Stemmer

from shop.text.atoms import has_han
from shop.text.words import Word

_STEMMER = Stemmer.Stemmer("english")
_PIECE = re.compile(r"[\d.]+|[^\W\d]+")
LONGEST_TERM = 40


@lru_cache(maxsize=32768)
def pieces(key: str) -> Sequence[str]:
    """Split letters from digits, so that "wh1000xm5" and "WH-1000XM5" agree."""
    return [piece[:LONGEST_TERM] for piece in _PIECE.findall(key.replace(",", ""))]


def stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))


def terms_of(words: Sequence[Word]) -> Iterator[str]:
    for word in words:
        if word.is_content:
            # "Alcohol-free" is its own term, not a hit for alcohol.
            yield from ("-" + term if word.is_negated else term for term in _terms(word.text))


@lru_cache(maxsize=32768)
def _terms(word: str) -> Sequence[str]:
    if has_han(word):
        return list(dict.fromkeys([word, *rjieba.cut_for_search(word, False)]))
    return list(_STEMMER.stemWords(pieces(word)))
