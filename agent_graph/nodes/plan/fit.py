"""Whether a product may go into a plan: a second check, after the search's own filters."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from shop.catalog.products import Product
from shop.recommend.avoidance import avoided_in, is_suitable
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.search.statements import has
from shop.text.atoms import key_of
from shop.text.dictionaries import may_be_a_noun
from shop.text.glossary import glossary
from shop.text.words import Word, words_of


def violates(product: Product, price: Decimal, criterion: Criterion) -> bool:
    if criterion.facet == "price":
        high = price if criterion.maximum is None else criterion.maximum
        return not (criterion.minimum or 0) <= price <= high
    if criterion.facet == "product":
        return (product.id in criterion.values) == criterion.excluded
    if criterion.facet == "option" and criterion.excluded and product.options:
        stocked = (" | ".join(v.options.values()) for v in product.variants if v.in_stock)
        return all(says(options, criterion.wordings()) for options in stocked)
    if avoided := avoided_in([criterion]):
        return not is_suitable(product, avoided)
    if criterion.excluded:
        return has(product, criterion.wordings())
    if criterion.facet == "kind" and criterion.strength == "required":
        return _is_accessory(product, criterion.wordings())
    # A plan chooses for the shopper, so it is stricter than a search: a snack bar is not any bar.
    is_part_of_the_need = criterion.facet == "feature" and criterion.source == "inferred"
    named = " | ".join([product.title, *product.categories])
    return is_part_of_the_need and not (
        says(named, criterion.wordings()) or _is_a_feature_of(product, criterion)
    )


def _is_a_feature_of(product: Product, criterion: Criterion) -> bool:
    is_known = any(glossary().concept(key_of(v), "feature", "quality") for v in criterion.values)
    return is_known and has(product, criterion.wordings())


def _is_accessory(product: Product, kinds: Sequence[str]) -> bool:
    """A "Laptop Skin" names a laptop, but is not one."""
    pairs = pairwise([*words_of(product.title), None])
    named = [(word, after) for word, after in pairs if word and says(word.text, kinds)]
    if any(says(path.rpartition("/")[2], kinds) for path in product.categories):
        return bool(named) and all(_is_another_good(word, after) for word, after in named)
    return bool(named) and all(_names_a_thing(after) for _, after in named)


def _is_another_good(kind: Word, following: Word | None) -> bool:
    """A coffee pot is no coffee, even under "Coffee". Chocolate and bars are both snacks."""
    own, other = (word and glossary().concept(word.key, "good") for word in (kind, following))
    return bool(own and other and set(own.lineage()).isdisjoint(other.lineage()))


def _names_a_thing(word: Word | None) -> bool:
    if not (word and word.is_content):
        return False
    return word.is_good or (may_be_a_noun(word.text) and not glossary().concept(word.key))
