"""What a search found, or the criterion that blocked it."""

from decimal import Decimal

from pydantic import BaseModel

from shop.catalog.products import Product
from shop.recommend.needs.helpful import Help
from shop.recommend.screening import LeftOut
from shop.search.conditions import Condition
from shop.search.criteria import Criterion
from shop.search.passages import Passage


class Blocker(BaseModel):
    """A required criterion that no product meets, and what is on offer without it."""

    criterion: Criterion
    met: list[Criterion]
    others: list[Criterion] = []  # that must be lifted too, for anything to be found
    count: int
    lowest_price: Decimal | None
    highest_price: Decimal | None


class Findings(BaseModel):
    products: list[Product] = []
    matches: int = 0  # counted only up to a cap
    conditions: list[Condition] = []
    unmet: list[Criterion] = []
    partly_met: list[Criterion] = []  # together, by only some of the products
    blocker: Blocker | None = None
    left_out: LeftOut = LeftOut()  # for what the shopper must avoid
    help: Help | None = None  # for a need
    is_unpaired: bool = False  # none of the products is known to go with the one asked about
    likeness: float = 0  # the best similarity to the shopper's photo
    search_id: str = ""  # the id of the trace
    evidence: dict[str, list[Passage]] = {}  # for each product's card, once chat has chosen it
