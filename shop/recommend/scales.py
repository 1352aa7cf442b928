"""Ranks products on a quantity, such as price, weight or battery life."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from math import prod
from pathlib import Path
from typing import Any, Literal, NamedTuple

from shop.catalog.products import Product
from shop.recommend.comparison import Row
from shop.search.measures import amounts_in
from shop.search.passages import says
from shop.text.facts.cues import usual_name
from shop.text.phrases import read_word_file, word_list
from shop.text.quantities import NUMBER, quantities_in

End = Literal["more", "less"]
OTHER = "other"  # the scale of a row that `scales.yaml` does not list
_TIMES = re.compile(r"\d[^\d,;(]{0,12}?[x×*] ?\D? ?\d", re.IGNORECASE)


class Scale(NamedTuple):
    name: str
    rows: Sequence[str]
    end: End | None  # that is wanted; None if neither is better
    quality: str = ""


class Standing(NamedTuple):
    """How some products stand on a scale."""

    scale: Scale
    row: Row
    amounts: Sequence[float | None]  # comparable with each other

    @property
    def leader(self) -> int | None:
        """The index of the one product at the wanted end, among two or more that state it."""
        known = [amount for amount in self.amounts if amount is not None]
        best = (min if self.scale.end == "less" else max)(known)
        return self.amounts.index(best) if len(known) > 1 and known.count(best) == 1 else None

    def merit(self, index: int) -> float:
        """From 0 at the wrong end, or if it is not stated, to 1 at the wanted end."""
        known, own = [amount for amount in self.amounts if amount is not None], self.amounts[index]
        if own is None or min(known) == max(known):
            return 0 if own is None else 0.5
        share = (own - min(known)) / (max(known) - min(known))
        return 1 - share if self.scale.end == "less" else share


@cache
def _file() -> Any:
    return read_word_file(Path(__file__).with_name("scales.yaml"))


@cache
def scales() -> dict[str, Scale]:
    """Each with its better end."""
    return {
        name: Scale(name, word_list(entry["rows"]), entry.get("better"), entry.get("quality", ""))
        for name, entry in _file()["scales"].items()
    }


def purpose_rows() -> list[str]:
    return list(map(usual_name, word_list(_file()["purposes"])))


def scales_asked(text: str) -> list[Scale]:
    asked = []
    for name, entry in _file()["scales"].items():
        ends: tuple[End, ...] = ("less", "more")
        end = next((end for end in ends if says(text, word_list(entry.get(end, "")))), None)
        if end or says(text, word_list(entry.get("about", ""))):
            asked.append(scales()[name]._replace(end=end or scales()[name].end))
    # In "a bigger battery", it is not the product that is bigger.
    return [scale for scale in asked if scale.end and scale.name != "size"] or asked


def scale_of_row(key: str, text: str) -> Scale:
    return Scale(OTHER, [key], "less" if says(text, word_list(_file()["less"])) else "more")


def standing_on(
    scale: Scale, products: Sequence[Product], rows: Mapping[str, Row]
) -> Standing | None:
    """By the row that most of them state. Returns None if none of them states any."""
    stated = (rows[key] for key in map(usual_name, scale.rows) if key in rows)
    found = [Standing(scale, row, _amounts(row, products)) for row in stated]
    best = min(found, key=lambda standing: standing.amounts.count(None), default=None)
    return best if best and best.amounts.count(None) < len(products) else None


def _amounts(row: Row, products: Sequence[Product]) -> list[float | None]:
    if row.name == "price":
        return [float(product.price.amount) if product.price else None for product in products]
    if row.name == "rating":
        return [product.rating for product in products]
    measured = [_amount(value) if value else None for value in row.values]
    dimension = next((pair[0] for pair in measured if pair), None)
    return [pair[1] if pair and pair[0] == dimension else None for pair in measured]


def _amount(value: str) -> tuple[str, float] | None:
    """Sides are multiplied, so that areas compare with areas, and volumes with volumes."""
    quantities = list(quantities_in(value))
    if quantities and _TIMES.search(value) and quantities[-1].dimension == "length":
        sides = [float(number.replace(",", "")) for number in re.findall(NUMBER, value)]
        unit = quantities[-1].amount / (sides[-1] or 1)
        return f"length^{len(sides)}", prod(side * unit for side in sides)
    sign = -1 if value.startswith(("-", "−")) else 1
    return next(((name, sign * amount) for name, amount in amounts_in(value.lstrip("-−"))), None)
