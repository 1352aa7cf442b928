"""One approved quote makes at most one order, at the approved total, and never oversells."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal, Protocol

from psycopg.rows import DictRow
from pydantic import BaseModel, Field, RootModel

from shop.cart.carts import Cart, check_stock, read_cart
from shop.cart.lines import Line
from shop.catalog.stock import lock_products
from shop.checkout.terms import Pricing, Terms
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import ConflictError, NotFoundError
from shop.infra.idempotency import Actor, IdempotentWriter, new_id
from shop.infra.money import Money
from shop.infra.settings import Settings
from shop.orders.orders import Order, read_own_order, require_approval_right


class Quote(Terms):
    quote_id: str
    lines: list[Line]
    payment: Literal["not_taken"] = "not_taken"
    expires_at: datetime
    warnings: list[str] = Field([], description="Of what the shopper must avoid")


class Handoff(BaseModel):
    """A link to the store's checkout, where the shopper orders at the store's own total."""

    status: Literal["handed_off"] = "handed_off"
    quote_id: str
    hand_off_to: str
    url: str
    lines: list[Line]
    total: Money = Field(description="Of the goods")


class Declined(BaseModel):
    quote_id: str


_Outcome = RootModel[Order | Handoff]


class Backend(Protocol):
    """What becomes of an approved quote."""

    hand_off_to: str | None  # the store that takes the order, if this shop does not

    async def check(self, connection: Connection, shopper_id: str, cart: Cart) -> None:
        """Raise `ConflictError` if the cart cannot be ordered. Runs at quote and at approval."""

    async def complete(
        self, connection: Connection, shopper_id: str, quote: Quote
    ) -> Order | Handoff:
        """Runs in the approval's transaction, with products locked, so must not call a server."""


class Checkout:
    def __init__(
        self,
        database: Database,
        idempotency: IdempotentWriter,
        settings: Settings,
        backend: Backend,
    ) -> None:
        self._database = database
        self._idempotency = idempotency
        self._settings = settings
        self._backend = backend
        self.hand_off_to = backend.hand_off_to
        self._pricing = Pricing(settings, backend.hand_off_to)

    async def current_terms(self, shopper_id: str) -> Terms:
        """The total and charges that a quote would have now."""
        async with self._database.pool.connection() as connection:
            cart = await read_cart(connection, shopper_id)
            return await self._pricing.terms(connection, shopper_id, cart)

    async def update_terms(
        self, actor: Actor, *, coupon: str | None = None, address: str | None = None
    ) -> Terms:
        """Takes and refuses the same as `Pricing.update`."""

        async def work(connection: Connection) -> Terms:
            cart = await read_cart(connection, actor.shopper_id)
            await self._pricing.update(connection, actor.shopper_id, cart, coupon, address)
            return await self._pricing.terms(connection, actor.shopper_id, cart)

        return await self._idempotency.write(actor, Terms, work)

    async def quote(
        self, actor: Actor, *, coupon: str | None = None, address: str | None = None
    ) -> Quote:
        """Price the cart, after setting any coupon or address. No stock is reserved.

        Raises `ConflictError` if it cannot be ordered, `InvalidError` for a bad coupon or address.
        """

        async def work(connection: Connection) -> Quote:
            cart = await read_cart(connection, actor.shopper_id)
            if not cart.lines:
                raise ConflictError("cart_empty", "The cart is empty.")
            _check_availability(cart)
            await self._pricing.update(connection, actor.shopper_id, cart, coupon, address)
            terms = await self._checked_terms(connection, actor.shopper_id, cart)
            [clock] = await fetch(connection, "SELECT now()")
            quote = Quote(
                **dict(terms),
                **cart.model_dump(include={"lines"}),
                quote_id=new_id("quo"),
                expires_at=clock["now"] + timedelta(seconds=self._settings.quote_seconds),
            )
            await connection.execute(
                "INSERT INTO quotes (id, shopper_id, document, expires_at) VALUES (%s, %s, %s, %s)",
                [quote.quote_id, actor.shopper_id, quote.model_dump_json(), quote.expires_at],
            )
            return quote

        return await self._idempotency.write(actor, Quote, work)

    async def quote_of_order(self, order: Order) -> Quote:
        [row] = await self._database.rows(
            "SELECT document FROM quotes WHERE id = %s", [order.quote_id]
        )
        return Quote(**row["document"])

    async def decline(self, actor: Actor, quote_id: str) -> Declined:
        async def work(connection: Connection) -> Declined:
            await connection.execute(
                """UPDATE quotes SET status = 'withdrawn', answer = 'declined'
                WHERE id = %s AND shopper_id = %s AND status = 'open'""",
                [quote_id, actor.shopper_id],
            )
            return Declined(quote_id=quote_id)

        return await self._idempotency.write(actor, Declined, work)

    async def approve(self, actor: Actor, quote_id: str) -> Order | Handoff:
        """The only way to make an order. Approving again returns the same one.

        Raises `ForbiddenError` without the right to approve, `NotFoundError` for an unknown quote,
        and `ConflictError` if it has expired, was withdrawn or fails `verify`.
        """
        require_approval_right(actor)
        shopper_id = actor.shopper_id

        async def work(connection: Connection) -> _Outcome:
            stored = await read_quote(connection, shopper_id, quote_id)
            if stored["status"] == "ordered":
                return _Outcome(await read_own_order(connection, shopper_id, "quote_id", quote_id))
            if stored["status"] == "withdrawn":
                raise _quote_withdrawn()
            if stored["expired"]:
                raise ConflictError("quote_expired", "That quote has expired. Ask for a new one.")
            quote = Quote(**stored["document"])
            await lock_products(connection, (line.product_id for line in quote.lines))
            await self.verify(connection, shopper_id, quote)
            return _Outcome(await self._backend.complete(connection, shopper_id, quote))

        return (await self._idempotency.write(actor, _Outcome, work)).root

    async def verify(self, connection: Connection, shopper_id: str, quote: Quote) -> None:
        """Raises `ConflictError` if the cart, prices, stock or terms no longer fit the quote."""
        cart = await read_cart(connection, shopper_id)
        _check_lines_unchanged(quote, cart)
        if not quote.has_same_terms_as(await self._checked_terms(connection, shopper_id, cart)):
            message = "The charges or the coupon have changed. Ask for a new quote."
            raise ConflictError("terms_changed", message)

    async def _checked_terms(self, connection: Connection, shopper_id: str, cart: Cart) -> Terms:
        await self._backend.check(connection, shopper_id, cart)
        terms = await self._pricing.terms(connection, shopper_id, cart)
        if self._settings.require_address and not terms.address:
            raise ConflictError("address_required", "Give a delivery address.")
        return terms


async def read_quote(connection: Connection, shopper_id: str, quote_id: str) -> DictRow:
    """Raises `NotFoundError` if the shopper has no such quote."""
    query = """SELECT status, answer, document, expires_at <= now() AS expired
        FROM quotes WHERE id = %s AND shopper_id = %s"""
    for row in await fetch(connection, query, [quote_id, shopper_id]):
        return row
    raise NotFoundError("quote_not_found", "There is no such quote.")


def _quote_withdrawn() -> ConflictError:
    return ConflictError("quote_withdrawn", "That quote was declined, or the cart has changed.")


def _check_availability(cart: Cart) -> None:
    for line in cart.lines:
        if not line.available:
            raise ConflictError("unavailable", f"{line.title} is no longer sold.", item=line.item)
        check_stock(line.item, line.stock, line.quantity)


def _check_lines_unchanged(quote: Quote, cart: Cart) -> None:
    def goods(lines: Sequence[Line]) -> list[object]:
        return [(line.key, line.options, line.quantity) for line in lines]

    if goods(quote.lines) != goods(cart.lines):
        raise _quote_withdrawn()
    _check_availability(cart)
    for quoted, now in zip(quote.lines, cart.lines, strict=True):
        if quoted.unit_price != now.unit_price:
            was, price = quoted.unit_price, now.unit_price
            message = f"{now.title} now costs {price.format()}, not {was.format()}."
            raise ConflictError("price_changed", message, item=now.item, was=was, price=price)
