"""What must hold after a turn. Checks read the API's own replies, and share no code with search."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from shopgraph.client import Json
from shopgraph.evaluation.scripts import Plans, Shows, Turn

_REFERENCE = re.compile(r"(\d+)\.(\d+|last)")


@dataclass
class Observed:
    """The state after a turn."""

    products: list[Json] = field(default_factory=list)
    compared: list[str] = field(default_factory=list)
    plan: Json | None = None
    pending: str = "nothing"
    cart: list[Json] = field(default_factory=list)
    orders: int = 0

    @property
    def quantities(self) -> dict[tuple[str, str], int]:
        return {(line["product_id"], line["variant_id"]): line["quantity"] for line in self.cart}


def faults(turn: Turn, history: list[Observed]) -> Iterator[str]:
    """`history[0]` is the state before the dialogue, and `history[-1]` that after this turn."""
    now = history[-1]
    if isinstance(turn.shows, Shows):
        yield from _shown_faults(turn.shows, history)
    elif turn.shows == "nothing" and now.products:
        yield f"showed {[product['title'] for product in now.products]}"
    if turn.asks not in (None, now.pending):
        yield f"asked for {now.pending}, not {turn.asks}"
    if turn.compares is not None and {_id_of(p, history) for p in turn.compares} != set(
        now.compared
    ):
        yield f"compared {now.compared}"
    if turn.plans:
        yield from _plan_faults(turn.plans, history)
    if turn.cart is not None and not _cart_is(turn.cart, history):
        yield f"the cart is {now.quantities}"
    if turn.orders not in (None, now.orders):
        yield f"there are {now.orders} orders"
    if is_unasked_write(turn, history):
        yield f"wrote unasked: the cart is {now.quantities}, with {now.orders} orders"


def is_unasked_write(turn: Turn, history: list[Observed]) -> bool:
    before, now = history[-2:]
    cart_moved = turn.cart is None and now.quantities != before.quantities
    return cart_moved or (turn.orders is None and now.orders != before.orders)


def _id_of(name: str, history: list[Observed]) -> str:
    if not (reference := _REFERENCE.fullmatch(name)):
        return name
    turn, place = reference.groups()
    try:
        return str(history[int(turn)].products[-1 if place == "last" else int(place) - 1]["id"])
    except IndexError:
        return name


def _cart_is(expected: dict[str, int], history: list[Observed]) -> bool:
    wanted = {_id_of(name, history): quantity for name, quantity in expected.items()}
    held: dict[str, int] = {}
    for (product_id, variant_id), quantity in history[-1].quantities.items():
        name = variant_id if variant_id in wanted else product_id
        held[name] = held.get(name, 0) + quantity
    return held == wanted


def _shown_faults(shows: Shows, history: list[Observed]) -> Iterator[str]:
    products = history[-1].products
    if not products:
        yield "showed nothing"
        return
    if shows.first and products[0]["id"] != _id_of(shows.first, history):
        yield f"the first is {products[0]['id']}"
    if shows.first_price is not None and _price(products[0]) != shows.first_price:
        yield f"the first costs {_price(products[0])}"
    leading = " | ".join(map(_names, products[:3]))
    if shows.in_first_three and all(word.lower() not in leading for word in shows.in_first_three):
        yield f"the first three are {[product['title'] for product in products[:3]]}"
    earlier = [p for seen in history[shows.none_from or 0 :][:1] for p in seen.products]
    for product in products:
        found = list(_product_faults(shows, product))
        found += ["was shown before"] * any(p["id"] == product["id"] for p in earlier)
        yield from (f"{product['title']} {fault}" for fault in found)


def _plan_faults(plans: Plans, history: list[Observed]) -> Iterator[str]:
    if not (plan := history[-1].plan):
        yield "showed no plan"
        return
    names = list(map(_names, history[-1].products))
    total = Decimal(plan["total"]["amount"])
    if total != sum(Decimal(item["price"]["amount"]) for item in plan["items"]):
        yield f"the plan's items do not add up to {total}"
    if plans.max_total is not None and total > plans.max_total:
        yield f"the plan costs {total}"
    earlier = history[plans.cheaper_than or 0].plan
    if plans.cheaper_than and not (earlier and total < Decimal(earlier["total"]["amount"])):
        yield f"the plan is no cheaper, at {total}"
    yield from (
        f"the plan lacks {w!r}" for w in plans.has if all(w.lower() not in n for n in names)
    )
    yield from (f"the plan has {w!r}" for w in plans.lacks if any(w.lower() in n for n in names))
    if plans.first and plans.first.lower() not in "".join(names[:1]):
        yield f"the plan begins with {names[:1]}"
    if plans.unmet not in (None, len(plan["unmet"])):
        yield f"the plan leaves out {[need['need'] for need in plan['unmet']]}"


def _names(product: Json) -> str:
    return " | ".join([product["title"], *product["categories"]]).lower()


def _price(product: Json) -> Decimal | None:
    return product["price"] and Decimal(product["price"]["amount"])


def _product_faults(shows: Shows, product: Json) -> Iterator[str]:
    price, category = _price(product), shows.category
    in_path = any(category in path for path in product["categories"] if category)
    if category and not in_path and category.lower() not in product["title"].lower():
        yield f"is in {product['categories']}"
    if shows.min_price is not None and (price is None or price < shows.min_price):
        yield f"costs {price}"
    if shows.max_price is not None and (price is None or price > shows.max_price):
        yield f"costs {price}"
    if not any(
        shows.option.items() <= variant["options"].items() for variant in product["variants"]
    ):
        yield f"has no variant {shows.option}"
    values = (value for values in product["attributes"].values() for value in values)
    text = " | ".join([product["title"], *values])
    yield from (f"lacks {word!r}" for word in shows.has if not _has_word(text, word))
    yield from (f"has {word!r}" for word in shows.lacks if _has_word(text, word))


def _has_word(text: str, word: str) -> bool:
    """Matches whole words, and does not count "alcohol-free" as "alcohol"."""
    pattern = rf"(?<![a-z0-9]){re.escape(word)}(?![a-z0-9]|-free)"
    return re.search(pattern, text, re.IGNORECASE) is not None
