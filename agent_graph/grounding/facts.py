"""All that a model's prose may rest on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from babel.numbers import get_currency_name, get_currency_symbol

from agent_graph.grounding.claims import figures_in, searchable, spans_of
from agent_graph.language import languages
from shop.catalog.products import Product
from shop.search.statements import listing_passages
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import key_with_marks
from shop.text.glossary import Unit, glossary
from shop.text.phrases import Phrasebook
from shop.text.spans import Name

LONGEST_SOURCE = 6000  # characters, of a listing or of its reviews

Figures = set[tuple[Decimal, Unit | None]]


@dataclass(frozen=True)
class Facts:
    products: Sequence[Product]  # in the order that they were shown
    winner: Product
    vocabulary: Vocabulary
    question: str = ""
    budget: Sequence[Decimal] = ()

    @cached_property
    def names(self) -> Phrasebook[Name]:
        """A product goes by its title, or any plain word of title or brand that is its alone."""
        titles = [(key_with_marks(t), p.id) for p in self.products for t in titles_of(p)]
        words = [(key, p.id) for p in self.products for key in set(_naming_words(p))]
        uses = Counter(key for key, _ in words)
        unique = (entry for entry in words if uses[entry[0]] == 1)
        return Phrasebook((key, Name("title", key, owner)) for key, owner in {*titles, *unique})

    @cached_property
    def listings(self) -> dict[str, str]:
        return {product.id: _listing(product) for product in self.products}

    @cached_property
    def listed_text(self) -> str:
        return "\n".join(self.listings.values())

    @cached_property
    def listed_words(self) -> str:
        return searchable(self.listed_text)

    @cached_property
    def listed_figures(self) -> dict[str, Figures]:
        return {key: _figures(text) for key, text in self.listings.items()}

    @cached_property
    def reviews(self) -> dict[str, str]:
        texts = {p.id: (f"{r.title}. {r.text}" for r in p.reviews) for p in self.products}
        return {key: "\n".join(text)[:LONGEST_SOURCE] for key, text in texts.items()}

    @cached_property
    def reviewed_words(self) -> str:
        return searchable(*self.reviews.values())

    @cached_property
    def reviewed_figures(self) -> dict[str, Figures]:
        """Measures that reviewers give, their ratings, and any count of them."""
        found: dict[str, Figures] = {}
        for product in self.products:
            text, ratings = self.reviews[product.id], (r.rating or 0 for r in product.reviews)
            plain = [*range(product.review_count + 1), *ratings, product.rating or 0]
            found[product.id] = {(number, unit) for number, unit in _figures(text) if unit}
            found[product.id] |= {(Decimal(str(n)), None) for n in plain}
        return found

    @cached_property
    def currency_words(self) -> set[str]:
        code = self.vocabulary.currency
        forms = (
            f(code, locale=x) for x in languages() for f in (get_currency_name, get_currency_symbol)
        )
        keys = [key_with_marks(form) for form in (code, *forms)]
        return {*keys, *(key.split()[-1] for key in keys if key.isascii())}


def _figures(text: str) -> Figures:
    return {(figure.number, figure.unit) for figure in figures_in(spans_of(text))}


def titles_of(product: Product) -> list[str]:
    return [product.title, *product.titles.values()]


def _naming_words(product: Product) -> Iterator[str]:
    for text in (*titles_of(product), product.brand or ""):
        for span in spans_of(text):
            is_brand_or_unknown = span.concept("brand") or not span.concepts
            is_plain = span.is_content and not (span.unit or glossary().markers[span.key])
            if is_brand_or_unknown and is_plain and len(span.text) > 1:
                yield span.key


def _listing(product: Product) -> str:
    passages = (p for code in ("", *product.translations) for p in listing_passages(product, code))
    stated = dict.fromkeys(f"{passage.name} {passage.text}" for passage in passages)
    names = [*titles_of(product), product.brand or "", *product.categories]
    return "\n".join([*names, *stated])[:LONGEST_SOURCE]
