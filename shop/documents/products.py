"""Keeps one product's manual from answering for another product of the same kind."""

from collections.abc import Sequence
from itertools import pairwise

from shop.documents.mentions import mentions_in
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import key_of


def other_products_titles(
    titles: set[str], question: str, about: Sequence[str], vocabulary: Vocabulary
) -> set[str]:
    """The document titles that name some product, but none that the question is about."""
    meant = _products_named(question, vocabulary) or {
        name.owner for title in about for name in vocabulary.named(title, "title")
    }
    if not meant:
        return set()
    named = {title: _products_named(title, vocabulary) for title in titles}
    return {title for title, products in named.items() if products and not products & meant}


def _products_named(text: str, vocabulary: Vocabulary) -> set[str]:
    """Finds a product by the word before its kind, as "Kestrel" in "Kestrel tent"."""
    products = set()
    for model, kind in pairwise(mentions_in(text)):
        if kind.goods and not model.ideas:
            words = [f" {key_of(mention.text)} " for mention in (model, kind)]
            titles = ((key, name) for key, name in vocabulary.names if name.role == "title")
            products |= {name.owner for key, name in titles if all(w in f" {key} " for w in words)}
    return products
