"""Puts a shopper's message in words that the thesaurus knows."""

import re
from functools import cache, lru_cache, partial

from shop.documents.thesaurus import thesaurus
from shop.text.atoms import has_han, normalise
from shop.text.dictionaries import english_glosses, is_english_word, is_everyday_word
from shop.text.glossary import glossary
from shop.text.spelling import is_homophone, near_words

LONG_WORD = 8  # may have two typos
MOST_CORRECTED = 60

_WORD = re.compile(r"\b[a-z]{5,20}\b")


@lru_cache(maxsize=256)
def reworded(message: str) -> str:
    text = _WORD.sub(lambda word: _respelt(word[0]), normalise(message), MOST_CORRECTED)
    if has_han(text):
        text = _without_homophones(text)
    for pattern, plainly in thesaurus().rewordings:
        text = pattern.sub(partial(_replacement, plainly), text)
    return text


def _replacement(plainly: str, found: re.Match[str]) -> str:
    return f" {' '.join([plainly, *filter(None, found.groups())])} "


def _respelt(typed: str) -> str:
    if typed in thesaurus().words or glossary().concept(typed) or is_english_word(typed):
        return typed
    near = near_words(typed, thesaurus().words, typos=1 + (len(typed) >= LONG_WORD))
    return next((word for word in near if word[0] == typed[0]), typed)


def _without_homophones(text: str) -> str:
    for pattern, word, place in _gapped_words():
        for typed in set(pattern.findall(text)):
            if _is_mistyped(typed, word, place):
                text = text.replace(typed, word)
    return text


def _is_mistyped(typed: str, word: str, place: int) -> bool:
    wrong = typed[place]
    # A common character is not doubted in a word of two, since such pairs occur by chance: 包有货.
    is_doubtful = len(word) > 2 or not (is_everyday_word(wrong) or thesaurus().idle[wrong])
    return is_doubtful and is_homophone(typed, word)


@cache
def _gapped_words() -> list[tuple[re.Pattern[str], str, int]]:
    """Each dictionary word for a service, with any one of its characters left open."""
    words = (key.replace(" ", "") for key in thesaurus().services if has_han(key))
    return [
        (re.compile(f"{word[:place]}.{word[place + 1 :]}"), word, place)
        for word in words
        if len(word) > 1 and english_glosses(word)
        for place in range(len(word))
    ]
