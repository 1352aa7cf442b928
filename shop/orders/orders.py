"""Orders. No payment is taken here: the merchant collects it from the shopper."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, StringConstraints

from shop.cart.charges import Charges
from shop.cart.lines import Line
from shop.catalog.stock import lock_products, refresh_stock_and_prices
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import ConflictError, ForbiddenError, NotFoundError
from shop.infra.idempotency import Actor, IdempotentWriter
from shop.infra.money import Money
from shop.orders.outbox import queue_webhook
from shop.text.safe import Storable

ORDERS = """
    SELECT id AS order_id, quote_id, status, created_at, accepted_at, expires_at, shopper_id,
        charges, coupon, address, tracking,
        CASE WHEN paid_at IS NULL THEN 'not_taken' ELSE 'paid' END AS payment,
        json_build_object('amount', total::text, 'currency', currency) AS total,
        (SELECT json_agg(json_build_object(
            'product_id', product_id, 'variant_id', variant_id, 'title', title, 'titles', titles,
            'options', options, 'quantity', quantity, 'sku', sku,
            'unit_price', json_build_object('amount', unit_price::text, 'currency', currency)
        ) ORDER BY position) FROM order_lines WHERE order_id = orders.id) AS lines
    FROM orders WHERE {condition} ORDER BY created_at DESC
"""

Status = Literal["placed", "shipped", "delivered", "cancelled", "expired"]
Payment = Literal["not_taken", "paid"]
Label = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100), Storable
]


class Tracking(BaseModel):
    model_config = ConfigDict(extra="forbid")

    carrier: Label | None = None
    number: Label | None = None
    url: HttpUrl | None = None


class Order(BaseModel):
    order_id: str
    quote_id: str
    status: Status
    lines: list[Line]
    total: Money
    charges: Charges | None = None
    coupon: str | None = None
    address: str | None = None
    tracking: Tracking | None = None
    payment: Payment = "not_taken"
    created_at: datetime
    accepted_at: datetime | None = Field(None, description="By the merchant, or by their webhook")
    expires_at: datetime | None = Field(None, description="Unless it is accepted or paid first")


class BookedOrder(Order):
    shopper_id: str


def no_such_order() -> NotFoundError:
    return NotFoundError("order_not_found", "There is no such order.")


def require_approval_right(actor: Actor) -> None:
    """Raises `ForbiddenError` unless the actor may approve."""
    if not actor.may_approve:
        raise ForbiddenError("missing_scope", "This token may not approve.", scope="approve")


async def read_own_order(
    connection: Connection, shopper_id: str, column: Literal["id", "quote_id"], value: str
) -> Order:
    """Raises `NotFoundError` if there is none, or it is another shopper's."""
    query = ORDERS.format(condition=f"shopper_id = %s AND {column} = %s")
    for row in await fetch(connection, query, [shopper_id, value]):
        return Order(**row)
    raise no_such_order()


async def read_order(connection: Connection, order_id: str) -> BookedOrder:
    """Raises `NotFoundError` if there is none."""
    for row in await fetch(connection, ORDERS.format(condition="id = %s"), [order_id]):
        return BookedOrder(**row)
    raise no_such_order()


async def queue_order_webhook(connection: Connection, order_id: str) -> None:
    order = await read_order(connection, order_id)
    await queue_webhook(connection, order_id, f"order.{order.status}", order)


async def lock_order(connection: Connection, order_id: str) -> None:
    """Lock before reading, since the shopper, the merchant and expiry can each end an order."""
    await connection.execute("SELECT FROM orders WHERE id = %s FOR NO KEY UPDATE", [order_id])


async def end_order(connection: Connection, order: Order, status: Status) -> None:
    """End a locked order and release its stock, once. Raises `ConflictError` if it is shipped."""
    if order.status in ("shipped", "delivered"):
        message = "That order has been shipped, so it can't be cancelled."
        raise ConflictError("order_shipped", message)
    if order.status == "placed":
        products = [line.product_id for line in order.lines]
        await lock_products(connection, products)
        await connection.execute(
            "UPDATE orders SET status = %s, expires_at = NULL WHERE id = %s",
            [status, order.order_id],
        )
        await refresh_stock_and_prices(connection, products)
        order.status, order.expires_at = status, None
        # A system that was sent the order must learn that it has ended, or it would ship it.
        if await fetch(connection, "SELECT FROM outbox WHERE order_id = %s", [order.order_id]):
            await queue_order_webhook(connection, order.order_id)


class Orders:
    def __init__(self, database: Database, idempotency: IdempotentWriter) -> None:
        self._database = database
        self._idempotency = idempotency

    async def for_shopper(self, shopper_id: str) -> list[Order]:
        """Newest first."""
        rows = await self._database.rows(ORDERS.format(condition="shopper_id = %s"), [shopper_id])
        return [Order(**row) for row in rows]

    async def get(self, shopper_id: str, order_id: str) -> Order:
        """Raises `NotFoundError` if the shopper has no such order."""
        async with self._database.pool.connection() as connection:
            return await read_own_order(connection, shopper_id, "id", order_id)

    async def cancel(self, actor: Actor, order_id: str) -> Order:
        """Raises `ForbiddenError`, `NotFoundError`, or `ConflictError` if paid or shipped."""
        require_approval_right(actor)

        async def work(connection: Connection) -> Order:
            await lock_order(connection, order_id)
            order = await read_own_order(connection, actor.shopper_id, "id", order_id)
            if (order.status, order.payment) == ("placed", "paid"):
                raise ConflictError("order_paid", "That order is paid. Ask the shop to cancel it.")
            await end_order(connection, order, "cancelled")
            return order

        return await self._idempotency.write(actor, Order, work)
