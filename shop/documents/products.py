"""Keeps a manual from answering for other goods, or for another product of the same kind."""

from collections.abc import Sequence
from itertools import pairwise

from shop.answers.overlap import keywords
from shop.documents.services import services_in
from shop.documents.terms import goods_in, goods_meant
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import key_of


def is_on_other_goods(title: str, quote: str, question: str, about: Sequence[str]) -> bool:
    """A kettle's manual does not say how to clean a tent, but a shop's terms hold for all goods."""
    if services_in(f"{title}. {quote}") - {"warranty"}:
        return False
    meant = goods_meant(question) or [kinds for product in about for kinds in goods_in(product)]
    titled = {kinds[0] for kinds in goods_in(title)}
    named = titled | {kinds[0] for kinds in goods_in(quote)}
    return bool(meant and titled) and all(map(named.isdisjoint, meant))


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
    for model, kind in pairwise(keywords(text)):
        if kind.is_good and not model.concepts:
            words = [f" {key_of(word.text)} " for word in (model, kind)]
            titles = ((key, name) for key, name in vocabulary.names if name.role == "title")
            products |= {name.owner for key, name in titles if all(w in f" {key} " for w in words)}
    return products
