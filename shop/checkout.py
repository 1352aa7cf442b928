"""One approved quote makes at most one order, at the approved total, and never oversells."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal

from psycopg.types.json import Json
from pydantic import BaseModel

from shop.cart import Cart, check_stock, read_cart, withdraw_quotes
from shop.catalog.stock import lock_products, move_stock
from shop.database.pool import Connection, Database, fetch
from shop.errors import ConflictError, NotFoundError
from shop.guest_terms import GuestTerms
from shop.ledger import Actor, Ledger, new_id
from shop.lines import Line
from shop.money import Money
from shop.orders import Order, order_by, require_approval_right


class Quote(BaseModel):
    quote_id: str
    lines: list[Line]
    total: Money
    payment: Literal["not_taken"] = "not_taken"
    expires_at: datetime


class Declined(BaseModel):
    quote_id: str


class Checkout:
    def __init__(
        self,
        database: Database,
        ledger: Ledger,
        quote_lifetime: timedelta,
        guest_terms: GuestTerms,
    ) -> None:
        self._database = database
        self._ledger = ledger
        self._quote_lifetime = quote_lifetime
        self._guest_terms = guest_terms

    async def quote(self, actor: Actor) -> Quote:
        """Price the cart. Nothing is reserved: stock is checked again at approval."""

        async def work(connection: Connection) -> Quote:
            cart = await read_cart(connection, actor.shopper_id)
            if not cart.lines:
                raise ConflictError("cart_empty", "The cart is empty.")
            _check_supply(cart)
            await self._guest_terms.check(connection, actor.shopper_id, cart)
            [clock] = await fetch(connection, "SELECT now()")
            quote = Quote(
                **cart.model_dump(),
                quote_id=new_id("quo"),
                expires_at=clock["now"] + self._quote_lifetime,
            )
            await connection.execute(
                "INSERT INTO quotes (id, shopper_id, document, expires_at) VALUES (%s, %s, %s, %s)",
                [quote.quote_id, actor.shopper_id, quote.model_dump_json(), quote.expires_at],
            )
            return quote

        return await self._ledger.write(actor, Quote, work)

    async def quote_behind(self, order: Order) -> Quote:
        [row] = await self._database.rows(
            "SELECT document FROM quotes WHERE id = %s", [order.quote_id]
        )
        return Quote(**row["document"])

    async def decline(self, actor: Actor, quote_id: str) -> Declined:
        async def work(connection: Connection) -> Declined:
            await connection.execute(
                """UPDATE quotes SET status = 'withdrawn'
                WHERE id = %s AND shopper_id = %s AND status = 'open'""",
                [quote_id, actor.shopper_id],
            )
            return Declined(quote_id=quote_id)

        return await self._ledger.write(actor, Declined, work)

    async def approve(self, actor: Actor, quote_id: str) -> Order:
        """The only way to an order. Approving again returns the same one."""
        require_approval_right(actor)

        async def work(connection: Connection) -> Order:
            if quote := await _open_quote(connection, actor.shopper_id, quote_id):
                await lock_products(connection, (line.product_id for line in quote.lines))
                cart = await read_cart(connection, actor.shopper_id)
                _check_still_holds(quote, cart)
                await self._guest_terms.check(connection, actor.shopper_id, cart)
                lifetime = self._guest_terms.lifetime(actor.shopper_id)
                await _place(connection, actor.shopper_id, quote, lifetime)
            return await order_by(connection, actor.shopper_id, "quote_id", quote_id)

        return await self._ledger.write(actor, Order, work)


async def _open_quote(connection: Connection, shopper_id: str, quote_id: str) -> Quote | None:
    """None if it has been ordered already."""
    rows = await fetch(
        connection,
        """SELECT status, document, expires_at <= now() AS expired
        FROM quotes WHERE id = %s AND shopper_id = %s""",
        [quote_id, shopper_id],
    )
    match rows:
        case []:
            raise NotFoundError("quote_not_found", "There is no such quote.")
        case [{"status": "ordered"}]:
            return None
        case [{"status": "withdrawn"}]:
            raise _withdrawn()
        case [{"expired": True}]:
            raise ConflictError("quote_expired", "That quote has expired. Ask for a new one.")
    return Quote(**rows[0]["document"])


def _withdrawn() -> ConflictError:
    return ConflictError("quote_withdrawn", "That quote was declined, or the cart has changed.")


def _item(line: Line) -> dict[str, object]:
    return line.model_dump(include={"title", "titles", "options"})


def _check_supply(cart: Cart) -> None:
    for line in cart.lines:
        if not line.available:
            raise ConflictError("unavailable", f"{line.title} is no longer sold.", item=_item(line))
        check_stock(_item(line), line.stock, line.quantity)


def _check_still_holds(quote: Quote, cart: Cart) -> None:
    def goods(lines: Sequence[Line]) -> list[object]:
        return [(line.key, line.options, line.quantity) for line in lines]

    if goods(quote.lines) != goods(cart.lines):
        raise _withdrawn()
    _check_supply(cart)
    for quoted, now in zip(quote.lines, cart.lines, strict=True):
        if quoted.unit_price != now.unit_price:
            was, price = quoted.unit_price, now.unit_price
            message = f"{now.title} now costs {price.format()}, not {was.format()}."
            raise ConflictError("price_changed", message, item=_item(now), was=was, price=price)


async def _place(
    connection: Connection, shopper_id: str, quote: Quote, lifetime: timedelta | None
) -> None:
    order_id, total = new_id("ord"), quote.total
    await connection.execute(
        """INSERT INTO orders (id, shopper_id, quote_id, total, currency, expires_at)
        VALUES (%s, %s, %s, %s, %s, now() + %s::interval)""",
        [order_id, shopper_id, quote.quote_id, total.amount, total.currency, lifetime],
    )
    for position, line in enumerate(quote.lines):
        await move_stock(connection, *line.key, -line.quantity)
        described = line.title, Json(line.titles), Json(line.options)
        await connection.execute(
            "INSERT INTO order_lines VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)",
            [order_id, position, *line.key, *described, line.quantity, line.unit_price.amount],
        )
    await connection.execute("DELETE FROM cart_lines WHERE shopper_id = %s", [shopper_id])
    await connection.execute("UPDATE quotes SET status = 'ordered' WHERE id = %s", [quote.quote_id])
    await withdraw_quotes(connection, shopper_id)
