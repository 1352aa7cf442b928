"""Derives a product's title when each of its variants has its own."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from shop.text.markup import line_of

_WORD = re.compile(r"[a-z]+|[^\W\d]")  # in Chinese, a character


def shared_title(variants: Sequence[tuple[str, Iterable[str]]]) -> str:
    """Of "Red Tee - S" and "Blue Tee - M", "Tee". Empty if they have too little in common.

    Takes each variant's title and option values.
    """
    if len(titles := {line_of(title) for title, _ in variants}) == 1:
        return titles.pop()
    wordings = [_without(values, line_of(title)).split() for title, values in variants]
    columns = takewhile(lambda words: len(set(words)) == 1, zip(*wordings, strict=False))
    shared = [words[0] for words in columns]
    if 2 * len(shared) <= min(sum(map(_is_word, words)) for words in wordings):
        return ""
    return re.sub(r" ?\([-–|,/ ]*(?:\)|$)", "", " ".join(shared)).strip("-–|,/: ")


def are_unrelated(first: str, second: str) -> bool:
    first_words, second_words = (set(_WORD.findall(title.lower())) for title in (first, second))
    return first != second and first_words.isdisjoint(second_words)


def _without(values: Iterable[str], title: str) -> str:
    longest_first = sorted(filter(None, values), key=len, reverse=True)
    own = "|".join(map(re.escape, longest_first)) or "(?!)"
    pattern = rf"(?:\b(?:size|colou?r):? )?(?<![a-z0-9'’])(?:{own})(?![a-z0-9]|-[a-z]{{4}})"
    return re.sub(pattern, "", title, flags=re.IGNORECASE)


def _is_word(text: str) -> bool:
    return any(map(str.isalnum, text))
