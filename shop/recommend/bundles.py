"""The best set of goods within a budget: at most one offer for each need."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple


class Offer(NamedTuple):
    price: Decimal
    merit: float


class _Bundle(NamedTuple):
    price: Decimal
    merit: float
    choices: tuple[int | None, ...]


def best_bundle(offers: Sequence[Sequence[Offer]], budget: Decimal | None) -> Sequence[int | None]:
    """For each need, the index of the offer to take, or None, so that total merit is greatest.

    The result is exact: a bundle is pruned only when another is at least as cheap and as good.
    """
    bundles = [_Bundle(Decimal(0), 0, ())]
    for need in offers:
        options = [(None, Offer(Decimal(0), 0)), *enumerate(need)]
        grown = [
            _Bundle(
                bundle.price + offer.price, bundle.merit + offer.merit, (*bundle.choices, place)
            )
            for bundle in bundles
            for place, offer in options
            if budget is None or bundle.price + offer.price <= budget
        ]
        bundles = []
        for bundle in sorted(grown, key=lambda bundle: (bundle.price, -bundle.merit)):
            if not bundles or bundle.merit > bundles[-1].merit:
                bundles.append(bundle)
    return bundles[-1].choices
