"""All that a model's prose may rest on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from babel.numbers import get_currency_name, get_currency_symbol

from agent_graph.grounding.tokens import figures_in, spaced, tokens_of
from agent_graph.language import languages
from shop.catalog.products import Product
from shop.search.statements import listing_passages
from shop.search.vocabulary import Vocabulary
from shop.text.glossary import Unit, glossary, key_with_marks
from shop.text.segments import Phrasebook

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
    def names(self) -> Phrasebook[str]:
        """A product goes by its title, or any plain word of title or brand that is its alone."""
        titles = [(key_with_marks(t), p.id) for p in self.products for t in _titles(p)]
        words = [(key, p.id) for p in self.products for key in set(_naming_words(p))]
        uses = Counter(key for key, _ in words)
        return Phrasebook({*titles, *(entry for entry in words if uses[entry[0]] == 1)})

    @cached_property
    def listings(self) -> dict[str, str]:
        return {product.id: _listing(product) for product in self.products}

    @cached_property
    def listed_text(self) -> str:
        return "\n".join(self.listings.values())

    @cached_property
    def listed_words(self) -> str:
        return spaced([self.listed_text])

    @cached_property
    def listed_figures(self) -> dict[str, Figures]:
        return {key: set(figures_in(tokens_of(text))) for key, text in self.listings.items()}

    @cached_property
    def reviews(self) -> dict[str, str]:
        texts = {p.id: (f"{r.title}. {r.text}" for r in p.reviews) for p in self.products}
        return {key: "\n".join(text)[:LONGEST_SOURCE] for key, text in texts.items()}

    @cached_property
    def reviewed_words(self) -> str:
        return spaced(self.reviews.values())

    @cached_property
    def reviewed_figures(self) -> dict[str, Figures]:
        """Measures that reviewers give, their ratings, and any count of them."""
        found: dict[str, Figures] = {}
        for product in self.products:
            text, ratings = self.reviews[product.id], (r.rating or 0 for r in product.reviews)
            plain = [*range(product.review_count + 1), *ratings, product.rating or 0]
            found[product.id] = {(n, unit) for n, unit in figures_in(tokens_of(text)) if unit}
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


def _titles(product: Product) -> list[str]:
    return [product.title, *product.titles.values()]


def _naming_words(product: Product) -> Iterator[str]:
    for text in (*_titles(product), product.brand or ""):
        for token in tokens_of(text):
            is_brand = token.concept is not None and token.concept.role == "brand"
            has_a_job = token.roles or token.numbers or token.unit or glossary().markers[token.key]
            if (is_brand or not token.concept) and not has_a_job and len(token.text) > 1:
                yield token.key


def _listing(product: Product) -> str:
    passages = (p for code in ("", *product.translations) for p in listing_passages(product, code))
    stated = dict.fromkeys(f"{passage.name} {passage.text}" for passage in passages)
    names = [*_titles(product), product.brand or "", *product.categories]
    return "\n".join([*names, *stated])[:LONGEST_SOURCE]
