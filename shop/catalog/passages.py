"""A product's stored texts, cut into passages that a claim can point at."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel

from shop.catalog.products import Product
from shop.text.atoms import key_of
from shop.text.glossary import glossary
from shop.text.terms import pieces

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|(?<=[。！？])|\s*[•\n]\s*")


class Passage(BaseModel):
    source: Literal["title", "attribute", "description", "faq", "review"]
    name: str = ""  # of the attribute; the FAQ's question; the review's title
    text: str


def sentences(product: Product, language: str) -> list[Passage]:
    parts = (part.strip() for part in _SENTENCE_BREAK.split(product.description_in(language)))
    return [Passage(source="description", text=part) for part in parts if part]


def facts(product: Product) -> Iterator[Passage]:
    for name, values in {**product.attributes, **product.options}.items():
        yield Passage(source="attribute", name=name, text=", ".join(values))


def answers(product: Product) -> list[Passage]:
    return [Passage(source="faq", name=faq.question, text=faq.answer) for faq in product.faq]


def reviews(product: Product) -> list[Passage]:
    return [Passage(source="review", name=r.title, text=r.text) for r in product.reviews]


@lru_cache(maxsize=8192)
def _spaced(text: str) -> str:
    return f" {' '.join(pieces(key_of(text)))} "


@lru_cache(maxsize=1024)
def _pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    wanted = (re.escape(spaced) for spaced in map(_spaced, phrases) if spaced.strip())
    return re.compile("|".join(wanted) or "(?!)")


def says(text: str, phrases: Iterable[str]) -> bool:
    """Whether one of the phrases is in the text, as whole words."""
    return _pattern(tuple(phrases)).search(_spaced(text)) is not None


def most_relevant(passages: Iterable[Passage], topics: Sequence[Sequence[str]]) -> list[Passage]:
    """The passages that touch the most topics, each topic being a list of wordings."""
    scored = [(sum(says(f"{p.name} . {p.text}", t) for t in topics), p) for p in passages]
    best = max((score for score, _ in scored), default=0)
    return [passage for score, passage in scored if best and score == best]


def _asserted(fact: Passage) -> str:
    return fact.name if "affirmative" in glossary().markers[key_of(fact.text)] else fact.text


def evidence_for(product: Product, topics: Sequence[Sequence[str]], language: str) -> list[Passage]:
    """Why a product is shown: up to two attributes that were asked for, and one sentence."""
    asked_for = [fact for fact in facts(product) if any(says(_asserted(fact), t) for t in topics)]
    described = sentences(product, language)
    sentence = (most_relevant(described, topics) or described)[:1]
    fallback = list(facts(product))[:2] or [Passage(source="title", text=product.title)]
    return [*asked_for[:2], *sentence] or fallback
