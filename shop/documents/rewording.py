"""Puts a shopper's message in words that the thesaurus knows."""

import re
from functools import cache, lru_cache, partial

from rapidfuzz import process
from rapidfuzz.distance import OSA

from shop.documents.thesaurus import thesaurus
from shop.text.atoms import has_han, normalise
from shop.text.dictionaries import english_glosses, is_english_word, is_everyday_word, sounds_of
from shop.text.glossary import glossary

LONG_WORD = 8  # may have two slips
MOST_MENDED = 60

_WORD = re.compile(r"\b[a-z]{5,20}\b")


@lru_cache(maxsize=256)
def reworded(message: str) -> str:
    text = _WORD.sub(lambda word: _respelt(word[0]), normalise(message), MOST_MENDED)
    if has_han(text):
        text = _without_homophones(text)
    for pattern, plainly in thesaurus().rewordings:
        text = pattern.sub(partial(_put_as, plainly), text)
    return text


def _put_as(plainly: str, found: re.Match[str]) -> str:
    return f" {' '.join([plainly, *filter(None, found.groups())])} "


def _respelt(typed: str) -> str:
    if typed in thesaurus().words or glossary().concept(typed) or is_english_word(typed):
        return typed
    alike = [word for word in thesaurus().words if word[0] == typed[0]]
    slips = 1 + (len(typed) >= LONG_WORD)
    nearest = process.extractOne(typed, alike, scorer=OSA.distance, score_cutoff=slips)
    return nearest[0] if nearest else typed


def _without_homophones(text: str) -> str:
    """A pinyin keyboard offers 保休期 for 保修期."""
    for pattern, word, place in _gapped_words():
        for typed in set(pattern.findall(text)):
            if typed != word and _is_a_slip(typed, word, place):
                text = text.replace(typed, word)
    return text


def _is_a_slip(typed: str, word: str, place: int) -> bool:
    wrong = typed[place]
    # Two characters meet by chance too often for a common one to be doubted: 这个包有货吗.
    is_doubtful = len(word) > 2 or not (is_everyday_word(wrong) or thesaurus().idle[wrong])
    sounds_alike = not sounds_of(wrong).isdisjoint(sounds_of(word[place]))
    return sounds_alike and is_doubtful and not english_glosses(typed)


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
