"""A product's stored texts, cut into passages that a claim can cite."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal
from urllib.parse import quote

from pydantic import BaseModel, computed_field

from shop.catalog.products import Product
from shop.infra.errors import NotFoundError
from shop.search.facts import public_attributes
from shop.search.index import digest
from shop.text.atoms import key_of
from shop.text.facts.cues import usual_name
from shop.text.facts.reading import facts_in
from shop.text.glossary import glossary
from shop.text.sentences import split_sentences
from shop.text.terms import pieces

Source = Literal["title", "attribute", "description", "faq", "review"]
GOOD_RATING = 4


class Passage(BaseModel):
    product_id: str = ""
    source: Source
    name: str = (
        ""  # of the attribute, or of a sentence's facts; an FAQ's question; a review's title
    )
    text: str
    rating: float | None = None  # of a review

    @computed_field  # type: ignore[prop-decorator]
    @property
    def id(self) -> str:
        """A hash of its content, so that an id never points at text that has since changed."""
        name = "" if self.source == "description" else self.name  # that one is not the listing's
        return digest(f"{self.source}\0{name}\0{self.text}")[:16]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def url(self) -> str:
        return f"/api/products/{quote(self.product_id, safe='')}/passages/{self.id}"


def sentences(product: Product, language: str) -> list[Passage]:
    """A sentence that states facts without naming them is given their names, such as "material"."""
    description = product.description_in(language)
    names: dict[str, list[str]] = defaultdict(list)
    for fact in facts_in(description).values():
        if usual_name(fact.name) not in key_of(fact.sentence):
            names[fact.sentence].append(fact.name)
    return [
        Passage(product_id=product.id, source="description", name=", ".join(names[part]), text=part)
        for part in split_sentences(description)
    ]


def facts(product: Product, saying: Sequence[str] | None = None) -> Iterator[Passage]:
    """Its attributes and options: all, or those that assert one of these phrases."""
    for name, values in {**public_attributes(product), **product.options}.items():
        text = ", ".join(values)
        if saying is None or says(name if _is_a_yes(text) else text, saying):
            yield Passage(product_id=product.id, source="attribute", name=name, text=text)


def _is_a_yes(value: str) -> bool:
    return glossary().markers.has(key_of(value), "affirmative")


def faqs(product: Product, language: str = "") -> list[Passage]:
    found = [
        Passage(product_id=product.id, source="faq", name=faq.question, text=faq.answer)
        for faq in product.faq
    ]
    return [translated(passage, product, language) for passage in found]


def reviews_of(product: Product, language: str = "") -> list[Passage]:
    found = [
        Passage(product_id=product.id, source="review", name=r.title, text=r.text, rating=r.rating)
        for r in product.reviews
    ]
    return [translated(passage, product, language) for passage in found]


def translated(passage: Passage, product: Product, language: str) -> Passage:
    """A review or an FAQ in this language, where the merchant has translated it."""
    texts = {part: product.text_in(language, getattr(passage, part)) for part in ("name", "text")}
    return passage.model_copy(update=texts) if language in product.translations else passage


def title_of(product: Product) -> Passage:
    return Passage(product_id=product.id, source="title", text=product.title)


def all_passages(product: Product) -> list[Passage]:
    codes = ("", *product.translations)
    prose = (p for of in (sentences, faqs, reviews_of) for c in codes for p in of(product, c))
    found = [title_of(product), *facts(product), *prose]
    return list({passage.id: passage for passage in found}.values())


def passage_with_id(product: Product, passage_id: str) -> Passage:
    """Raises `NotFoundError` if the listing no longer has it."""
    for passage in all_passages(product):
        if passage.id == passage_id:
            return passage
    raise NotFoundError("passage_not_found", "The product's listing has no such passage now.")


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
