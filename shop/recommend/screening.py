"""Sorts a search's candidates by what the shopper must avoid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

from shop.catalog.products import Product
from shop.recommend.avoidance import Avoided, conflicts, is_suitable, rests_on_a_claim
from shop.recommend.labels import label_of
from shop.search.criteria import Criterion


class LeftOut(BaseModel):
    """How many matches were not shown, and why."""

    conflicting: int = 0
    unlisted: int = 0  # they have no ingredient list
    causes: list[str] = []  # the things to avoid that they have, or may have
    goes_by_claims: bool = False  # those shown have none either, but claim to be free of it


@dataclass
class Screening:
    avoided: Sequence[Avoided]
    is_for_consumables: bool = False  # whether a food or a cosmetic is asked for
    trusts_claims: bool = False
    conflicting: list[Product] = field(default_factory=list)
    unlisted: list[Product] = field(default_factory=list)
    claimed: list[Product] = field(default_factory=list)
    _other_goods: list[Product] = field(default_factory=list)
    _causes: set[Avoided] = field(default_factory=set)
    _seen: set[str] = field(default_factory=set)

    @property
    def dropped(self) -> list[Product]:
        unfit = [*self.conflicting, *self._unchecked]
        # With every cake left out, cake toppers would take their place.
        return [*unfit, *self._other_goods] if unfit else []

    @property
    def _unchecked(self) -> list[Product]:
        return [*self.unlisted, *([] if self.trusts_claims else self.claimed)]

    @property
    def criteria(self) -> list[Criterion]:
        """They keep what was dropped out of the next search."""
        ids = [product.id for product in self.dropped]
        return [Criterion(facet="product", values=ids, excluded=True)] if ids else []

    @property
    def left_out(self) -> LeftOut:
        return LeftOut(
            conflicting=len(self.conflicting),
            unlisted=len(self._unchecked),
            causes=[thing.name for thing in self.avoided if thing in self._causes],
            goes_by_claims=self.trusts_claims,
        )

    def drops_any(self, products: Iterable[Product]) -> bool:
        before = len(self.dropped)
        for product in (p for p in products if self.avoided and p.id not in self._seen):
            self._seen.add(product.id)
            found = conflicts(product, self.avoided)
            if found and not is_suitable(product, self.avoided):
                has_it = any(conflict.finding.mention for conflict in found)
                (self.conflicting if has_it else self.unlisted).append(product)
                self._causes.update(conflict.avoided for conflict in found)
            elif rests_on_a_claim(product, self.avoided):
                self.claimed.append(product)
            elif self.is_for_consumables and not (label := label_of(product)).is_consumable:
                # What a search for a food finds is one, unless it is known to be something else.
                (self.unlisted if label.goods == "unknown" else self._other_goods).append(product)
        return len(self.dropped) > before
