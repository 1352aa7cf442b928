"""Changes prices and stock by SKU, between imports."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from shop.catalog.prices import PRICE_NOW
from shop.catalog.records import Id, Price
from shop.catalog.stock import lock_products, record_count, refresh_stock_and_prices
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import ConflictError, InvalidError, NotFoundError
from shop.infra.money import Money, smallest_unit
from shop.text.safe import Storable

Name = Annotated[Id, Storable]

_BY_SKU = """
    SELECT coalesce(sku, v.id) AS sku, p.id AS product_id, v.id AS variant_id, currency
    FROM catalog, variants v JOIN products p ON p.key = v.product
    WHERE coalesce(sku, v.id) = ANY(%s) AND NOT (v.retired OR p.retired) ORDER BY p.key, position
"""
_THIS_VARIANT = "v.product = p.key AND (p.id, v.id) = (%(product_id)s, %(variant_id)s)"
_SET_PRICE = f"""
    UPDATE variants v SET price = %(price)s, priced_at = clock_timestamp(),
        former_price = NULL, sale_price = NULL, sale_starts_at = NULL, sale_ends_at = NULL
    FROM products p WHERE {_THIS_VARIANT}
"""
_OFFER = f"SELECT {PRICE_NOW} AS price, stock FROM variants v, products p WHERE {_THIS_VARIANT}"


class OfferUpdate(BaseModel):
    """What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    sku: Name = Field(description="For a variant without one, its id")
    product_id: Name | None = Field(None, description="Where several variants share the SKU")
    variant_id: Name | None = Field(None, description="Likewise")
    price: Price | None = Field(None, decimal_places=4)
    stock: int | None = Field(
        None,
        strict=True,
        ge=0,
        lt=2**31,
        description="The units on hand, before open orders. Null: not tracked",
    )

    @property
    def sets_stock(self) -> bool:
        return "stock" in self.model_fields_set

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.price is None and not self.sets_stock:
            raise ValueError("give a price, a stock or both")
        return self


class VariantOffer(BaseModel):
    sku: str
    product_id: str
    variant_id: str
    price: Money | None
    stock: int | None = Field(description="What can be sold: the count, less open orders")


async def update_offers(database: Database, updates: Sequence[OfferUpdate]) -> list[VariantOffer]:
    """Make all of these updates, or none.

    Raises `NotFoundError` or `ConflictError` for an unknown or ambiguous SKU, and `InvalidError`
    for a price with too many decimals.
    """
    async with database.transaction() as connection:
        by_sku = defaultdict(list)
        for row in await fetch(connection, _BY_SKU, [[update.sku for update in updates]]):
            by_sku[row["sku"]].append(row)
        variants = [_find_variant(update, by_sku[update.sku]) for update in updates]
        products = [variant["product_id"] for variant in variants]
        await lock_products(connection, products)
        for update, variant in zip(updates, variants, strict=True):
            await _apply(connection, update, variant)
        await refresh_stock_and_prices(connection, products)
        return [await _read_offer(connection, variant) for variant in variants]


def _find_variant(update: OfferUpdate, variants: list[dict[str, Any]]) -> dict[str, Any]:
    named = update.model_dump(include={"product_id", "variant_id"}, exclude_none=True)
    match [variant for variant in variants if named.items() <= variant.items()]:
        case [variant]:
            return variant
        case []:
            raise _sku_not_found(update.sku)
        case several:
            message = f"{len(several)} variants have the SKU {update.sku!r}: name one of them too."
            ids = [{key: v[key] for key in ("product_id", "variant_id")} for v in several[:20]]
            raise ConflictError("sku_ambiguous", message, sku=update.sku, variants=ids)


def _sku_not_found(sku: str) -> NotFoundError:
    return NotFoundError("sku_not_found", f"Nothing on sale has the SKU {sku!r}.", sku=sku)


async def _apply(connection: Connection, update: OfferUpdate, variant: dict[str, Any]) -> None:
    if update.price is not None:
        if update.price % smallest_unit(currency := variant["currency"]):
            message = f"The price {update.price} has more decimals than {currency} has."
            raise InvalidError("bad_price", message, sku=update.sku)
        await connection.execute(_SET_PRICE, variant | {"price": update.price})
    if update.sets_stock:
        await record_count(connection, variant["product_id"], variant["variant_id"], update.stock)


async def _read_offer(connection: Connection, variant: dict[str, Any]) -> VariantOffer:
    for row in await fetch(connection, _OFFER, variant):
        amount, currency = row["price"], variant["currency"]
        price = None if amount is None else Money(amount=amount, currency=currency)
        return VariantOffer(**variant, price=price, stock=row["stock"])
    raise _sku_not_found(variant["sku"])  # an import has just replaced the catalogue
