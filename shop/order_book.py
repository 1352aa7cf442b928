"""The merchant's side of orders: seeing them, marking them as paid, and ending them."""

from shop.database.pool import Connection, Database, fetch
from shop.errors import ConflictError
from shop.jobs import job
from shop.orders import ORDERS, Order, Payment, Status, end_order, lock_order, no_such_order
from shop.shop import Shop

_FILTERS = """(%(status)s::text IS NULL OR status = %(status)s)
    AND (%(payment)s::text IS NULL OR (paid_at IS NOT NULL) = (%(payment)s = 'paid'))"""
_NEXT_OVERDUE = """SELECT id FROM orders WHERE status = 'placed' AND expires_at <= now()
    LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED"""


class BookedOrder(Order):
    shopper_id: str


class OrderBook:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def newest(
        self, status: Status | None, payment: Payment | None, limit: int, offset: int
    ) -> list[BookedOrder]:
        rows = await self._database.rows(
            ORDERS.format(condition=_FILTERS) + "LIMIT %(limit)s OFFSET %(offset)s",
            {"status": status, "payment": payment, "limit": limit, "offset": offset},
        )
        return [BookedOrder(**row) for row in rows]

    async def mark_paid(self, order_id: str) -> BookedOrder:
        """It then never expires, and counts against no cap."""
        async with self._database.transaction() as connection:
            await connection.execute(
                """UPDATE orders SET paid_at = coalesce(paid_at, now()), expires_at = NULL
                WHERE id = %s AND status = 'placed'""",
                [order_id],
            )
            order = await _locked(connection, order_id)
        if order.status != "placed":
            message = f"That order is {order.status}, and its stock has been returned."
            raise ConflictError("order_ended", message)
        return order

    async def cancel(self, order_id: str) -> BookedOrder:
        async with self._database.transaction() as connection:
            order = await _locked(connection, order_id)
            await end_order(connection, order, "cancelled")
            return order

    async def expire_overdue(self) -> None:
        """Each in a transaction of its own, so that no product stays locked for long."""
        while True:
            async with self._database.transaction() as connection:
                if not (overdue := await fetch(connection, _NEXT_OVERDUE)):
                    return
                await end_order(connection, await _locked(connection, overdue[0]["id"]), "expired")


async def _locked(connection: Connection, order_id: str) -> BookedOrder:
    await lock_order(connection, order_id)
    for row in await fetch(connection, ORDERS.format(condition="id = %s"), [order_id]):
        return BookedOrder(**row)
    raise no_such_order()


@job(cron="* * * * *")
async def expire_unpaid_orders(shop: Shop) -> None:
    await OrderBook(shop.database).expire_overdue()
