"""What the merchant states of a product. Reviews are no part of it."""

from collections.abc import Sequence

from shop.catalog.products import Product
from shop.search.passages import Passage, answers, facts, says, sentences
from shop.search.tags import stated_facts
from shop.text.words import words_of


def listed(product: Product, language: str) -> list[Passage]:
    described = [*sentences(product, language), *sentences(product, "")]
    found = [*facts(product), *answers(product), *described]
    return list({passage.id: passage for passage in found}.values())


def has(product: Product, wordings: Sequence[str]) -> bool:
    """An alcohol-free lotion has no alcohol, though it mentions it."""
    texts = [product.title, *product.titles.values(), product.brand or "", product.description]
    texts += [fact for fact, holds in stated_facts(product.attributes) if holds]
    texts += [value for values in product.options.values() for value in values]
    present = (" ".join(w.text for w in words_of(text) if not w.absent) for text in texts)
    return any(says(text, wordings) for text in present)


def lacks(product: Product, wordings: Sequence[str]) -> bool:
    """Only where the listing says so. Silence is not absence."""
    texts = [product.title, *(f"{p.name} . {p.text}" for p in listed(product, ""))]
    return any(says(text, wordings) for text in texts) and not has(product, wordings)
