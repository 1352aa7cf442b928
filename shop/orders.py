"""Orders. They take no payment: the merchant settles up with the shopper."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from shop.catalog.stock import lock_products, move_stock
from shop.database.pool import Connection, Database, fetch
from shop.errors import ForbiddenError, NotFoundError
from shop.ledger import Actor, Ledger
from shop.lines import Line
from shop.money import Money

_ORDERS = """
    SELECT id AS order_id, quote_id, status, created_at,
        json_build_object('amount', total::text, 'currency', currency) AS total,
        (SELECT json_agg(json_build_object(
            'product_id', product_id, 'variant_id', variant_id, 'title', title, 'titles', titles,
            'options', options, 'quantity', quantity,
            'unit_price', json_build_object('amount', unit_price::text, 'currency', currency)
        ) ORDER BY position) FROM order_lines WHERE order_id = orders.id) AS lines
    FROM orders WHERE shopper_id = %s {condition} ORDER BY created_at DESC
"""


class Order(BaseModel):
    order_id: str
    quote_id: str
    status: Literal["placed", "cancelled"]
    lines: list[Line]
    total: Money
    payment: Literal["not_taken"] = "not_taken"
    created_at: datetime


def require_approval_right(actor: Actor) -> None:
    if not actor.may_approve:
        raise ForbiddenError("missing_scope", "This token may not approve.", scope="approve")


async def order_by(
    connection: Connection, shopper_id: str, column: Literal["id", "quote_id"], value: str
) -> Order:
    query = _ORDERS.format(condition=f"AND {column} = %s")
    for row in await fetch(connection, query, [shopper_id, value]):
        return Order(**row)
    raise NotFoundError("order_not_found", "There is no such order.")


class Orders:
    def __init__(self, database: Database, ledger: Ledger) -> None:
        self._database = database
        self._ledger = ledger

    async def of(self, shopper_id: str) -> list[Order]:
        """Newest first."""
        rows = await self._database.rows(_ORDERS.format(condition=""), [shopper_id])
        return [Order(**row) for row in rows]

    async def get(self, shopper_id: str, order_id: str) -> Order:
        async with self._database.pool.connection() as connection:
            return await order_by(connection, shopper_id, "id", order_id)

    async def cancel(self, actor: Actor, order_id: str) -> Order:
        """Cancel an order and return its stock, once however often it is asked."""
        require_approval_right(actor)

        async def work(connection: Connection) -> Order:
            order = await order_by(connection, actor.shopper_id, "id", order_id)
            if order.status == "placed":
                await lock_products(connection, (line.product_id for line in order.lines))
                for line in order.lines:
                    await move_stock(connection, *line.key, line.quantity)
                await connection.execute(
                    "UPDATE orders SET status = 'cancelled' WHERE id = %s", [order_id]
                )
            return order.model_copy(update={"status": "cancelled"})

        return await self._ledger.write(actor, Order, work)
