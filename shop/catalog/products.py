"""Products as clients see them, and how they are read."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, Field

from shop.catalog.prices import FORMER_PRICE, PRICE_NOW
from shop.catalog.records import Faq, Review, Translation
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import NotFoundError
from shop.infra.money import Money

# Selects a whole product from `products p`.
PRODUCT_COLUMNS = f"""
    p.listing, p.rating, p.in_stock, (SELECT currency FROM catalog) AS currency,
    (SELECT json_agg(json_build_object(
        'id', v.id, 'options', v.options, 'stock', v.stock, 'pool', v.pool, 'image', v.image,
        'price', {PRICE_NOW}::text, 'former_price', {FORMER_PRICE}::text) ORDER BY v.position)
     FROM variants v WHERE v.product = p.key AND NOT v.retired) AS variants
"""


class Variant(BaseModel):
    id: str
    options: dict[str, str]
    price: Money | None
    former_price: Money | None = Field(None, description="Null unless it is reduced")
    stock: int | None
    pool: str | None = Field(None, description="Variants with the same one share their stock")
    image: str | None = None

    @property
    def in_stock(self) -> bool:
        return self.stock != 0


class ProductSummary(BaseModel):
    """What a card shows. `price` is that of the cheapest variant."""

    id: str
    title: str
    titles: dict[str, str]
    brand: str | None
    price: Money | None
    price_varies: bool
    former_price: Money | None = Field(None, description="Null unless `price` is a reduced one")
    is_reduced: bool = Field(False, description="Whether any variant is")
    added_on: date | None = None
    image: str | None
    url: str | None
    categories: list[str]
    options: dict[str, list[str]]
    in_stock: bool
    rating: float | None
    review_count: int
    warnings: list[str] = []  # about what this shopper must avoid

    def title_in(self, language: str) -> str:
        return self.titles.get(language, self.title)


class Product(ProductSummary):
    description: str
    attributes: dict[str, list[str]]
    images: list[str]
    variants: list[Variant]
    reviews: list[Review]
    faq: list[Faq]
    translations: dict[str, Translation]
    goes_with: list[str] = Field([], description="The merchant's cross-sells, by id or SKU")

    def summary(self) -> ProductSummary:
        return ProductSummary(**{name: getattr(self, name) for name in ProductSummary.model_fields})

    def description_in(self, language: str) -> str:
        translation = self.translations.get(language)
        return (translation and translation.description) or self.description

    def values_in(self, language: str, values: str) -> str:
        """Values of its attributes, joined by commas, each translated if the merchant has."""
        terms = self.translations[language].terms if language in self.translations else {}
        return ", ".join(terms.get(value, value) for value in values.split(", "))

    def text_in(self, language: str, text: str) -> str:
        """A text of one of its reviews or FAQs, translated if the merchant has done so."""
        translation = self.translations.get(language)
        return translation.texts.get(text, text) if translation else text


def translated_titles(listing: dict[str, Any]) -> dict[str, str]:
    return {code: text["title"] for code, text in listing["translations"].items() if text["title"]}


def options_of(variants: Sequence[Variant]) -> dict[str, list[str]]:
    """The values that each option takes among these variants, in the merchant's order."""
    options: dict[str, dict[str, None]] = {}
    for variant in variants:
        for name, value in variant.options.items():
            options.setdefault(name, {})[value] = None
    return {name: list(values) for name, values in options.items()}


def product_from_row(row: dict[str, Any]) -> Product:
    def money(amount: Decimal | None) -> Money | None:
        return None if amount is None else Money(amount=amount, currency=row["currency"])

    listing = row["listing"]
    variants = [
        Variant(**fields | {name: money(fields[name]) for name in ("price", "former_price")})
        for fields in row["variants"]
    ]
    price = min((v.price for v in variants if v.price), key=lambda p: p.amount, default=None)
    reduced = [variant for variant in variants if variant.former_price]
    return Product(
        **listing,
        titles=translated_titles(listing),
        price=price,
        former_price=next((v.former_price for v in reduced if v.price == price), None),
        is_reduced=bool(reduced),
        price_varies=len({variant.price for variant in variants}) > 1,
        image=next(filter(None, [*listing["images"], *(v.image for v in variants)]), None),
        options=options_of(variants),
        in_stock=row["in_stock"],
        rating=row["rating"],
        review_count=len(listing["reviews"]),
        variants=variants,
    )


def no_such_product(product_id: str) -> NotFoundError:
    return NotFoundError("product_not_found", f"There is no product {product_id!r}.")


async def read_product(connection: Connection, product_id: str) -> Product:
    """`Products.get` within the caller's transaction. Raises `NotFoundError` as that does."""
    query = f"SELECT {PRODUCT_COLUMNS} FROM products p WHERE p.id = %s AND NOT p.retired"
    for row in await fetch(connection, query, [product_id]):
        return product_from_row(row)
    raise no_such_product(product_id)


class Products:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def by_ids(self, ids: Sequence[str], *, retired_too: bool = False) -> list[Product]:
        """Those of these products that the shop has, in the order given."""
        if not ids:
            return []
        # The subqueries hide the values from the planner, so that one plan serves every call.
        rows = await self._database.rows(
            f"""SELECT {PRODUCT_COLUMNS}
            FROM unnest((SELECT %s::text[])) WITH ORDINALITY wanted (id, position)
            JOIN products p USING (id) WHERE NOT p.retired OR (SELECT %s)
            ORDER BY wanted.position""",
            [list(ids), retired_too],
        )
        return [product_from_row(row) for row in rows]

    async def get_all(self, ids: Sequence[str]) -> list[Product]:
        """Raises `NotFoundError` if any of them is unknown or retired, as `get` does."""
        products = await self.by_ids(ids)
        if missing := set(ids) - {product.id for product in products}:
            raise no_such_product(min(missing))
        return products

    async def get(self, product_id: str) -> Product:
        [product] = await self.get_all([product_id])
        return product
