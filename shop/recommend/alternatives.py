"""The criteria that another product must meet to stand in for one, or to be worn with it."""

from collections.abc import Sequence

from shop.catalog.products import Product
from shop.catalog.promotions import promotion_named
from shop.search.criteria import AUDIENCES, Criterion
from shop.search.passages import says
from shop.search.tags import category_parts, goods_named
from shop.text.glossary import glossary
from shop.text.words import words_of

_SAYS_WHO_FOR = ("gender", "audience", "department", "age group")


def own_category(paths: Sequence[str]) -> str:
    """The last step of the first path that is no promotion."""
    steps = (path.split("/") for path in paths)
    return next((path[-1] for path in steps if not any(map(promotion_named, path))), "")


def same_kind(product: Product) -> list[Criterion]:
    """Its category, unless that is a mixed one such as Kitchen and the title says what it is."""
    category = own_category(product.categories)
    parts = category_parts(category)
    filed_as = {good.name for part in parts if (good := part[-1].concept("good"))} - {"accessory"}
    nouns = [noun.text for noun in goods_named(product)]
    if category:  # the coffee of a "Coffee Set" is not what it is
        nouns = [word.text for word in words_of(product.title)[-1:] if word.is_good]
    if nouns and not filed_as:
        values, label = nouns[-1:], nouns[-1]
    else:
        values, label = [" ".join(word.text for word in part) for part in parts], category
    return (
        [Criterion(facet="kind", values=values, label=label, source="inferred")] if values else []
    )


def same_audience(product: Product) -> list[Criterion]:
    stated = (values for name, values in product.attributes.items() if says(name, _SAYS_WHO_FOR))
    text = " . ".join([product.title, *product.categories, *map(" . ".join, stated)])
    match [who for who in AUDIENCES if says(text, glossary().wordings(who))]:
        case [who]:
            return [Criterion(facet="audience", values=[who], label=who, source="inferred")]
    return []
