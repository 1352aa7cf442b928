"""Which products can be had in the shopper's size."""

import re
from collections.abc import Sequence

from agent_graph.acts import Choice
from agent_graph.understanding.picks import variants_with
from shop.catalog.products import Product, options_of
from shop.search.conditions import option_name
from shop.search.criteria import Criterion

# How far beyond a product's sizes a number is still on their scale. A shoe's 42 is not a waist.
SAME_SCALE = 0.2
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")


def size_wanted(*sources: Sequence[Criterion]) -> Criterion | None:
    """From the first of these that gives one."""
    sizes = (c for criteria in sources for c in criteria if c.name == "size" and not c.excluded)
    # The "small" of "she has small hands" is only preferred.
    return next((c for c in sizes if c.strength == "required" or c.source == "remembered"), None)


def has_size(product: Product, size: Criterion) -> bool | None:
    """Returns None if the product has no sizes, or those of another scale."""
    own = [
        v for name, values in product.options.items() if option_name(name) == "size" for v in values
    ]
    if not own:
        return None
    if fitting := variants_with(product, product.variants, Choice(name="size", values=size.values)):
        return any(variant.in_stock for variant in fitting)
    return False if any(_is_on_scale(value, own) for value in size.values) else None


def sizes_in_stock(products: Sequence[Product]) -> list[str]:
    on_offer = options_of([v for product in products for v in product.variants if v.in_stock])
    sizes = [v for name, values in on_offer.items() if option_name(name) == "size" for v in values]
    return sorted(sizes, key=lambda size: float(size) if _NUMBER.fullmatch(size) else 0)


def _is_on_scale(size: str, own: Sequence[str]) -> bool:
    numbers = [float(found[0]) for value in own if (found := _NUMBER.fullmatch(value.split()[-1]))]
    if not _NUMBER.fullmatch(size):
        return not numbers and len(own) > 1  # a single one is "One size"
    low, high = min(numbers, default=0), max(numbers, default=0)
    return low * (1 - SAME_SCALE) - 2 <= float(size) <= high * (1 + SAME_SCALE) + 2 and bool(
        numbers
    )
