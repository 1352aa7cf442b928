"""The words that a question and a passage share, across English and Chinese."""

from collections.abc import Sequence

from shop.answers.phrases import has_phrase, listed
from shop.text.atoms import has_han
from shop.text.dictionaries import english_glosses
from shop.text.words import Word, words_of

MOST_GLOSSES = 3


def keywords(text: str) -> list[Word]:
    """The words that say what it is about."""
    words = (word for word in words_of(text) if word.shape != "mark")
    return [word for word in words if word.text not in listed("function")]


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


def mentions(passage: str, word: Word) -> bool:
    """Whether the passage has the word in any of its wordings, be it only to deny it."""
    return has_phrase(passage, wordings(word))


def shared_words(question: str, passages: Sequence[str]) -> list[float]:
    """The share of the question's keywords in each passage. One that many have counts for less."""
    asked = keywords(question)
    shares = [0.0] * len(passages)
    for word in asked:
        having = [index for index, passage in enumerate(passages) if mentions(passage, word)]
        for index in having:
            shares[index] += len(having) ** -0.25 / len(asked)
    return shares
