"""The words that a question and a passage share, across English and Chinese."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from shop.text.atoms import has_han
from shop.text.dictionaries import english_glosses
from shop.text.phrases import read_word_file, word_list
from shop.text.terms import pieces, stem
from shop.text.words import Word, words_of

MOST_GLOSSES = 3


@cache
def _function_words() -> frozenset[str]:
    lists = read_word_file(Path(__file__).with_name("function_words.yaml")).values()
    return frozenset(word for words in lists for word in word_list(words))


def keywords(text: str) -> list[Word]:
    """The words that say what it is about."""
    words = (word for word in words_of(text) if word.shape != "mark")
    return [word for word in words if word.text not in _function_words()]


def wordings(word: Word) -> list[str]:
    """Itself, its synonyms and its translations."""
    known = [other for concept in word.concepts for other in concept.words]
    glosses = english_glosses(word.text)[:MOST_GLOSSES] if has_han(word.text) else []
    return [word.text, *known, *glosses]


def in_english(question: str) -> str:
    """A Chinese question's keywords, each by its usual English sense."""
    if not has_han(question):
        return question
    senses = (
        next((w for w in wordings(word) if not has_han(w)), "") for word in keywords(question)
    )
    return " ".join(filter(None, senses))


@lru_cache(maxsize=4096)
def _stemmed(text: str) -> str:
    return f" {' '.join(map(stem, pieces(text.casefold())))} "


def mentions(passage: str, word: Word) -> bool:
    """Whether the passage has the word in any of its wordings, be it only to deny it."""
    stems = _stemmed(passage)
    return any(w in passage if has_han(w) else _stemmed(w) in stems for w in wordings(word))


def shared_words(question: str, passages: Sequence[str]) -> list[float]:
    """The share of the question's keywords in each passage. One that many have counts for less."""
    asked = keywords(question)
    shares = [0.0] * len(passages)
    for word in asked:
        having = [index for index, passage in enumerate(passages) if mentions(passage, word)]
        for index in having:
            shares[index] += len(having) ** -0.25 / len(asked)
    return shares
