"""Each shopper's cart, always shown at current prices."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, Literal

from psycopg.types.json import Json
from pydantic import BaseModel, Field

from shop.cart.lines import Line, total_of
from shop.catalog.prices import PRICE_NOW
from shop.catalog.products import Product, Variant, options_of, read_product, translated_titles
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import ConflictError, InvalidError, NotFoundError
from shop.infra.idempotency import Actor, IdempotentWriter, new_id
from shop.infra.money import Money

MOST_UNITS = 999
MOST_LINES = 100

# For a variant `v`: the units that the cart's other lines take of its stock pool. A withdrawn
# variant cannot be ordered, so it takes none.
_TAKEN_BY_OTHERS = """(
    SELECT coalesce(sum(other.quantity), 0) FROM cart_lines other
    JOIN variants w ON (w.product, w.id) = (other.product, other.variant_id)
    WHERE (other.shopper_id, w.product) = (%(shopper)s, v.product) AND w.id <> v.id
      AND coalesce(w.pool, w.id) = coalesce(v.pool, v.id) AND NOT w.retired)"""
_POOL = f"""
    SELECT stock, {_TAKEN_BY_OTHERS} AS taken FROM variants v JOIN products p ON p.key = v.product
    WHERE (p.id, v.id) = (%(product)s, %(variant)s)
"""
_CART = f"""
    SELECT currency, (SELECT cart_change_id FROM shoppers WHERE id = %(shopper)s), held.*
    FROM catalog LEFT JOIN (
        SELECT p.listing, c.variant_id, quantity, c.position, v.options, v.sku, now.price,
            NOT (p.retired OR v.retired OR now.price IS NULL) AS available,
            stock - least(stock, {_TAKEN_BY_OTHERS}) AS stock
        FROM cart_lines c JOIN products p ON p.key = c.product
        JOIN variants v ON (v.product, v.id) = (c.product, c.variant_id),
        LATERAL (SELECT {PRICE_NOW} AS price) now
        WHERE c.shopper_id = %(shopper)s
    ) held ON true ORDER BY position
"""
_SET_UNDO = "UPDATE shoppers SET cart_change_id = %s, cart_undo = %s WHERE id = %s"


class CartLine(Line):
    available: bool  # false once it is withdrawn from sale; the total then leaves it out
    stock: int | None = Field(description="Less what the cart's other lines take of the same pool")
    warnings: list[str] = Field([], description="Of what the shopper must avoid")


class Cart(BaseModel):
    lines: list[CartLine]
    total: Money
    warnings: list[str] = []  # gathered from the lines
    change_id: str | None = Field(None, description="Of the last change, if it can be undone")


class Edit(BaseModel):
    """`add` adds to a line, `set` makes it exactly `quantity`, `remove` takes away some or all."""

    action: Literal["add", "set", "remove"]
    product_id: str
    variant_id: str | None = None
    quantity: int | None = Field(None, ge=0)


class LineChange(BaseModel):
    line: CartLine
    before: int
    after: int

    @property
    def inverse(self) -> Edit:
        return Edit(
            action="add" if self.after < self.before else "remove",
            product_id=self.line.product_id,
            variant_id=self.line.variant_id,
            quantity=abs(self.after - self.before),
        )


class CartChange(BaseModel):
    """What an edit did to the stored cart. `changes` is empty if it did nothing."""

    changes: list[LineChange]
    cart: Cart

    @property
    def inverse(self) -> list[Edit]:
        """Removals come first, since they may free stock that the additions need."""
        return sorted((c.inverse for c in self.changes), key=lambda edit: edit.action == "add")


class Carts:
    def __init__(self, database: Database, idempotency: IdempotentWriter) -> None:
        self._database = database
        self._idempotency = idempotency

    async def view(self, shopper_id: str) -> Cart:
        async with self._database.pool.connection() as connection:
            return await read_cart(connection, shopper_id)

    async def edit(self, actor: Actor, edits: Sequence[Edit]) -> CartChange:
        """Make all of these edits, or none.

        Raises `NotFoundError` for an unknown product, variant or line, `InvalidError` for an
        ambiguous variant or too many units, and `ConflictError` if stock, price or room is lacking.
        """

        async def work(connection: Connection) -> CartChange:
            change = await _apply_edits(connection, actor.shopper_id, edits)
            if change.changes:
                change.cart.change_id = new_id("change")
                undo = Json([edit.model_dump() for edit in change.inverse])
                await connection.execute(_SET_UNDO, [change.cart.change_id, undo, actor.shopper_id])
            return change

        return await self._idempotency.write(actor, CartChange, work)

    async def undo(self, actor: Actor, change_id: str) -> CartChange:
        """Raises `NotFoundError` unless that is the cart's last change, and as `edit` does."""

        async def work(connection: Connection) -> CartChange:
            query = "SELECT cart_undo FROM shoppers WHERE id = %s AND cart_change_id = %s"
            for row in await fetch(connection, query, [actor.shopper_id, change_id]):
                await withdraw_undo(connection, actor.shopper_id)
                edits = [Edit(**edit) for edit in row["cart_undo"]]
                return await _apply_edits(connection, actor.shopper_id, edits)
            raise NotFoundError("change_not_found", "That is not the cart's last change.")

        return await self._idempotency.write(actor, CartChange, work)


async def _apply_edits(
    connection: Connection, shopper_id: str, edits: Sequence[Edit]
) -> CartChange:
    before = await read_cart(connection, shopper_id)
    quantities = {line.key: line.quantity for line in before.lines}
    for edit in edits:
        await _apply_edit(connection, shopper_id, edit, quantities)
    if sum(map(bool, quantities.values())) > MOST_LINES:
        message = f"A cart holds up to {MOST_LINES} lines."
        raise ConflictError("cart_full", message, limit=MOST_LINES)
    after = await read_cart(connection, shopper_id)
    if changes := _changes(before, after):
        await withdraw_quotes(connection, shopper_id)
    return CartChange(changes=changes, cart=after)


async def withdraw_undo(connection: Connection, shopper_id: str) -> None:
    await connection.execute(_SET_UNDO, [None, None, shopper_id])


async def withdraw_quotes(connection: Connection, shopper_id: str) -> None:
    await connection.execute(
        "UPDATE quotes SET status = 'withdrawn' WHERE shopper_id = %s AND status = 'open'",
        [shopper_id],
    )


async def read_cart(connection: Connection, shopper_id: str) -> Cart:
    rows = await fetch(connection, _CART, {"shopper": shopper_id})
    lines = [_line_from(row) for row in rows if row["listing"]]
    total = total_of((line for line in lines if line.available), rows[0]["currency"])
    return Cart(lines=lines, total=total, change_id=rows[0]["cart_change_id"])


async def read_pool(
    connection: Connection, shopper_id: str, product_id: str, variant_id: str
) -> tuple[int | None, int]:
    """The variant's stock, and how much of it the other lines of this shopper's cart take."""
    ids = {"shopper": shopper_id, "product": product_id, "variant": variant_id}
    [pool] = await fetch(connection, _POOL, ids)
    return pool["stock"], pool["taken"]


def _line_from(row: dict[str, Any]) -> CartLine:
    listing = row["listing"]
    return CartLine(
        **row,
        product_id=listing["id"],
        title=listing["title"],
        titles=translated_titles(listing),
        unit_price=Money(amount=row["price"] or Decimal(0), currency=row["currency"]),
    )


def _changes(before: Cart, after: Cart) -> list[LineChange]:
    old = {line.key: line.quantity for line in before.lines}
    new = {line.key: line.quantity for line in after.lines}
    lines = {line.key: line for line in (*before.lines, *after.lines)}
    return [
        LineChange(line=line, before=old.get(key, 0), after=new.get(key, 0))
        for key, line in lines.items()
        if old.get(key) != new.get(key)
    ]


async def _apply_edit(
    connection: Connection, shopper_id: str, edit: Edit, quantities: dict[tuple[str, str], int]
) -> None:
    if edit.action == "add":
        product = await read_product(connection, edit.product_id)
        key = product.id, _find_variant(product, edit.variant_id).id
        quantity = quantities.get(key, 0) + (1 if edit.quantity is None else edit.quantity)
    else:
        key = _find_line(edit, quantities)
        named = quantities[key] if edit.quantity is None else edit.quantity
        quantity = named if edit.action == "set" else max(quantities[key] - named, 0)
    # Only a line that grows is checked, so that one which has sold out blocks no other edit.
    if quantity > (before := quantities.get(key, 0)):
        product = await read_product(connection, edit.product_id)
        variant = _find_variant(product, key[1])
        item = {"title": product.title, "titles": product.titles, "options": variant.options}
        if variant.price is None:
            raise ConflictError("no_price", f"{product.title} has no price yet.", item=item)
        stock, taken = await read_pool(connection, shopper_id, *key)
        check_stock(item, stock, wanted=taken + quantity, held=taken + before)
        if quantity > MOST_UNITS:
            message = f"A line holds up to {MOST_UNITS} units."
            raise InvalidError("too_many_units", message, limit=MOST_UNITS)
    quantities[key] = quantity
    await _store_line(connection, shopper_id, *key, quantity)


def _find_variant(product: Product, variant_id: str | None) -> Variant:
    fitting = [variant for variant in product.variants if variant_id in (None, variant.id)]
    if not fitting:
        raise NotFoundError("variant_not_found", f"{product.title} has no variant {variant_id!r}.")
    if len(fitting) > 1:
        message = f"{product.title} comes in several variants: give a variant_id."
        raise InvalidError("variant_required", message, options=options_of(fitting))
    return fitting[0]


def _find_line(edit: Edit, quantities: dict[tuple[str, str], int]) -> tuple[str, str]:
    held = [
        (product_id, variant_id)
        for (product_id, variant_id), quantity in quantities.items()
        if quantity and product_id == edit.product_id and edit.variant_id in (None, variant_id)
    ]
    if not held:
        raise NotFoundError("not_in_cart", "That is not in the cart.")
    if len(held) > 1:
        raise InvalidError("variant_required", "The cart has several of these: give a variant_id.")
    return held[0]


def check_stock(item: dict[str, Any], stock: int | None, wanted: int, held: int = 0) -> None:
    """Raises `ConflictError` if more units are wanted than are in stock."""
    if stock is not None and wanted > stock:
        message = f"{item['title']}: {wanted} wanted, but {stock} in stock."
        raise ConflictError("not_enough_stock", message, item=item, stock=stock, held=held)


async def _store_line(
    connection: Connection, shopper_id: str, product_id: str, variant_id: str, quantity: int
) -> None:
    if quantity:
        await connection.execute(
            """INSERT INTO cart_lines (shopper_id, product, variant_id, quantity)
            SELECT %s, key, %s, %s FROM products WHERE id = %s
            ON CONFLICT (shopper_id, product, variant_id)
            DO UPDATE SET quantity = excluded.quantity""",
            [shopper_id, variant_id, quantity, product_id],
        )
    else:
        await connection.execute(
            """DELETE FROM cart_lines c USING products p
            WHERE c.product = p.key AND (c.shopper_id, p.id, c.variant_id) = (%s, %s, %s)""",
            [shopper_id, product_id, variant_id],
        )
