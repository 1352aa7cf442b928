"""A plan is a set of goods to buy within one budget. This is its form in the thread's state."""

from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from shop.catalog.products import Product
from shop.search.criteria import Criterion

MOST_NEEDS = 12

Lack = Literal["not_sold", "ruled_out", "sold_out", "over_budget"]


class Need(BaseModel):
    criteria: list[Criterion]  # the kind of goods first
    names: dict[str, str] = {}  # by language, where its criteria would make a poor name
    essential: bool = True
    # Whether each person needs one, or it must have room for them all.
    use: Literal["per_person", "shared"] | None = None
    stated_quantity: int | None = None
    quantity: int = 1  # of its product
    product_id: str | None = None
    lack: Lack | None = None  # why it has no product
    cheapest: Decimal | None = None  # its lowest cost, if the budget left it out

    @property
    def kind(self) -> Criterion:
        return self.criteria[0]


class Plan(BaseModel):
    needs: list[Need] = []
    budget: Decimal | None = None
    criteria: list[Criterion] = []  # these apply to every need
    purpose: str = ""  # such as "hiking"
    people: int = 1
    told: list[str] = []  # why needs are unmet, as the shopper last heard it
    owes_card: bool = False  # its last edit was followed by another, and so showed none

    @property
    def met(self) -> list[Need]:
        return [need for need in self.needs if need.product_id]

    @property
    def product_ids(self) -> list[str]:
        return [need.product_id for need in self.needs if need.product_id]


def planned_price(product: Product) -> Decimal | None:
    """The price of its cheapest variant in stock. Returns None if there is none."""
    prices = (v.price.amount for v in product.variants if v.in_stock and v.price)
    return min(prices, default=None)
