"""What the documents' keyword index counts. English and Chinese meet in English stems."""

from collections import Counter
from collections.abc import Iterator

from shop.answers.overlap import MOST_GLOSSES, keywords
from shop.documents.topics.model import topic_model
from shop.text.atoms import has_han
from shop.text.dictionaries import english_glosses
from shop.text.terms import pieces, stem
from shop.text.words import Word, words_of

TOPIC = "#"  # turns the name of a topic into an index term
LEAST_CHANCE = 0.05


def terms_in(text: str) -> Counter[str]:
    return Counter(term for word in keywords(text) for term in set(terms_of_word(word)))


def terms_of_word(word: Word) -> Iterator[str]:
    glosses = english_glosses(word.text)[:MOST_GLOSSES] if has_han(word.text) else []
    for wording in (word.text, *(concept.name for concept in word.concepts), *glosses):
        yield from map(stem, pieces(wording))


def topic_terms(chances: list[float]) -> dict[str, float]:
    named = zip(topic_model().names, chances, strict=True)
    return {TOPIC + name: chance for name, chance in named if chance >= LEAST_CHANCE}


def goods_in(text: str) -> list[list[str]]:
    """Each kind of goods that it names, followed by its wider kinds: boots, shoes."""
    return [good.lineage() for word in words_of(text) if (good := word.concept("good"))]


def goods_meant(question: str) -> list[list[str]]:
    """As `goods_in`, with a Chinese name's other senses too: 水壶 is a bottle or a kettle."""
    names = (word.text for word in words_of(question) if word.is_good)
    senses = [sense for name in names for sense in english_glosses(name)[:MOST_GLOSSES]]
    return goods_in(", ".join([question, *senses]))
