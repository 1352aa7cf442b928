"""A table of what differs between products."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel

from shop.catalog.products import Product, ProductSummary
from shop.infra.errors import InvalidError
from shop.search.facts import described_facts, public_attributes
from shop.text.facts.cues import usual_name

MIN_ITEMS, MAX_ITEMS = 2, 4
MOST_ROWS = 12


class Row(BaseModel):
    name: str
    label: str  # the name, in the shopper's language where it is known
    values: list[str | None]  # null: the listing does not say


class Comparison(BaseModel):
    products: list[ProductSummary]
    rows: list[Row]


class Spec(NamedTuple):
    name: str
    value: str | None


def compare(
    products: Sequence[Product], first_rows: Sequence[str] = (), language: str = ""
) -> Comparison:
    """Price, then the rows that differ. Raises `InvalidError` for too few or too many products."""
    if not MIN_ITEMS <= len({product.id for product in products}) == len(products) <= MAX_ITEMS:
        message = f"Compare {MIN_ITEMS} to {MAX_ITEMS} different products."
        raise InvalidError("bad_comparison", message)
    # The rows after these are ordered by how many listings state them.
    leading = ["price", *map(usual_name, first_rows), "rating"]

    def place(row: Row) -> tuple[int, int]:
        key = usual_name(row.name)
        return leading.index(key) if key in leading else len(leading), row.values.count(None)

    rows = rows_of(products, language).values()
    differing = [row for row in rows if row.name == "price" or len(set(row.values)) > 1]
    return Comparison(
        products=[product.summary() for product in products],
        rows=sorted(differing, key=place)[:MOST_ROWS],
    )


def rows_of(products: Sequence[Product], language: str) -> dict[str, Row]:
    """All that any of the listings states, by `usual_name`."""
    rows: dict[str, Row] = {}
    for index, product in enumerate(products):
        for name, value in _specs(product, language):
            blank = Row(name=name, label=name, values=[None] * len(products))
            rows.setdefault(usual_name(name), blank).values[index] = value
    return rows


def _specs(product: Product, language: str) -> list[Spec]:
    """Of two with the same `usual_name`, the later one counts."""
    rating, described = product.rating, described_facts(product, language).values()
    return [
        *(Spec(name, ", ".join(vs) or None) for name, vs in public_attributes(product).items()),
        *(Spec(fact.name, fact.value) for fact in described),
        *(Spec(name, ", ".join(values)) for name, values in product.options.items()),
        Spec(
            "price", product.price.format() + "+" * product.price_varies if product.price else None
        ),
        Spec("rating", None if rating is None else f"{rating:g}/5 ({product.review_count})"),
        Spec("brand", product.brand),
        Spec("in stock", "Yes" if product.in_stock else "No"),
    ]
