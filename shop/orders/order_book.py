"""The merchant's side of orders. Each change raises `NotFoundError` for an unknown order."""

from typing import Literal

from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import ConflictError
from shop.infra.jobs import Resources, job
from shop.orders.orders import (
    ORDERS,
    BookedOrder,
    Payment,
    Status,
    Tracking,
    end_order,
    lock_order,
    read_order,
)

_FILTERS = """(%(status)s::text IS NULL OR status = %(status)s)
    AND (%(payment)s::text IS NULL OR (paid_at IS NOT NULL) = (%(payment)s = 'paid'))"""
_NEXT_OVERDUE = """SELECT id FROM orders WHERE status = 'placed' AND expires_at <= now()
    LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED"""


Stage = Literal["shipped", "delivered"]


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

    async def accept(self, order_id: str) -> BookedOrder:
        """Stop the order from expiring. Raises `ConflictError` if it has ended."""
        return await self._confirm(order_id, "accepted_at")

    async def mark_paid(self, order_id: str) -> BookedOrder:
        """As `accept`, and the order no longer counts against a guest's cap."""
        return await self._confirm(order_id, "paid_at")

    async def _confirm(self, order_id: str, when: Literal["accepted_at", "paid_at"]) -> BookedOrder:
        async with self._database.transaction() as connection:
            await _lock_active_order(connection, order_id)
            await connection.execute(
                f"""UPDATE orders SET {when} = coalesce({when}, now()), expires_at = NULL
                WHERE id = %s""",
                [order_id],
            )
            return await read_order(connection, order_id)

    async def advance(self, order_id: str, stage: Stage, tracking: Tracking | None) -> BookedOrder:
        """Repeating a stage corrects the tracking. Raises `ConflictError` if it is too late."""
        async with self._database.transaction() as connection:
            order = await _lock_active_order(connection, order_id)
            if (order.status, stage) == ("delivered", "shipped"):
                raise ConflictError("order_delivered", "That order has been delivered already.")
            await connection.execute(
                """UPDATE orders SET status = %s, tracking = coalesce(%s, tracking),
                expires_at = NULL, deducted_at = coalesce(deducted_at, now()) WHERE id = %s""",
                [stage, tracking and tracking.model_dump_json(), order_id],
            )
            return await read_order(connection, order_id)

    async def cancel(self, order_id: str) -> BookedOrder:
        """Raises `ConflictError` if it has been shipped."""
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
    return await read_order(connection, order_id)


async def _lock_active_order(connection: Connection, order_id: str) -> BookedOrder:
    order = await _locked(connection, order_id)
    if order.status in ("cancelled", "expired"):
        message = f"That order is {order.status}, and its stock has been returned."
        raise ConflictError("order_ended", message)
    return order


@job(cron="* * * * *")
async def expire_unpaid_orders(shop: Resources) -> None:
    await OrderBook(shop.database).expire_overdue()
