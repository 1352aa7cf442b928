"""A table of what differs between products."""

from collections.abc import Sequence

from pydantic import BaseModel

from shop.catalog.products import Product, ProductSummary
from shop.infra.errors import InvalidError
from shop.text.atoms import key_of

MIN_ITEMS, MAX_ITEMS = 2, 4
MOST_ROWS = 12


class Row(BaseModel):
    name: str
    label: str  # the name, in the shopper's language where it is known
    values: list[str | None]  # null: the listing does not say


class Comparison(BaseModel):
    products: list[ProductSummary]
    rows: list[Row]


def compare(products: Sequence[Product], first_rows: Sequence[str] = ()) -> Comparison:
    """Price, then the rows that differ. Raises `InvalidError` for too few or too many products."""
    if not MIN_ITEMS <= len({product.id for product in products}) == len(products) <= MAX_ITEMS:
        message = f"Compare {MIN_ITEMS} to {MAX_ITEMS} different products."
        raise InvalidError("bad_comparison", message)
    facts = [_facts(product) for product in products]
    names = dict.fromkeys(name for product in facts for name in product)
    rows = [Row(name=name, label=name, values=[of.get(name) for of in facts]) for name in names]
    # The rows after these are ordered by how many listings state them.
    leading = ["price", *map(key_of, first_rows), "rating"]

    def place(row: Row) -> tuple[int, int]:
        key = key_of(row.name)
        return leading.index(key) if key in leading else len(leading), row.values.count(None)

    differing = [row for row in rows if row.name == "price" or len(set(row.values)) > 1]
    return Comparison(
        products=[product.summary() for product in products],
        rows=sorted(differing, key=place)[:MOST_ROWS],
    )


def _facts(product: Product) -> dict[str, str | None]:
    listed, rating = {**product.attributes, **product.options}, product.rating
    return {
        **{name: ", ".join(values) or None for name, values in listed.items()},
        "price": product.price.format() + "+" * product.price_varies if product.price else None,
        "rating": None if rating is None else f"{rating:g}/5 ({product.review_count})",
        "brand": product.brand,
        "in stock": "Yes" if product.in_stock else "No",
    }
