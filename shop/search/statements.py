"""What the merchant's own text says that a product has or lacks. Reviews do not count."""

from collections.abc import Sequence

from shop.catalog.products import Product
from shop.search.passages import Passage, facts, faqs, says, sentences
from shop.search.tags import stated_facts
from shop.text.words import words_of


def listing_passages(product: Product, language: str) -> list[Passage]:
    described = [*sentences(product, language), *sentences(product, "")]
    found = [*facts(product), *faqs(product), *described]
    return list({passage.id: passage for passage in found}.values())


def has(product: Product, wordings: Sequence[str]) -> bool:
    """An alcohol-free lotion has no alcohol, though it mentions it."""
    texts = [product.title, *product.titles.values(), product.brand or "", product.description]
    texts += [fact for fact, holds in stated_facts(product.attributes) if holds]
    texts += [value for values in product.options.values() for value in values]
    present = (" ".join(w.text for w in words_of(text) if not w.is_negated) for text in texts)
    return any(says(text, wordings) for text in present)


def lacks(product: Product, wordings: Sequence[str]) -> bool:
    """True only if the listing says so. Not mentioning it is not enough."""
    texts = [product.title, *(f"{p.name} . {p.text}" for p in listing_passages(product, ""))]
    return any(says(text, wordings) for text in texts) and not has(product, wordings)
