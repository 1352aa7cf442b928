"""What a merge and an erasure share: locking a shopper, and giving their orders to another."""

from collections.abc import Sequence

from psycopg import Rollback

from shop.infra.database.pool import Connection, fetch

_TRANSFER = (
    """UPDATE outbox SET body = jsonb_set(body::jsonb, '{data,shopper_id}', to_jsonb(%(to)s::text))
    WHERE order_id = ANY(%(orders)s) AND body IS NOT NULL""",
    """UPDATE quotes SET shopper_id = %(to)s
    WHERE id IN (SELECT quote_id FROM orders WHERE id = ANY(%(orders)s))""",
    "UPDATE audit SET shopper_id = %(to)s WHERE order_id = ANY(%(orders)s)",
    "UPDATE orders SET shopper_id = %(to)s WHERE id = ANY(%(orders)s)",
)
_THREADS = "SELECT id FROM threads WHERE shopper_id = %s ORDER BY id"
# Taken after the threads, in the order that other writers use, to avoid deadlock. A turn locks the
# shopper, then an order. A webhook locks its outbox row, the order, then the shopper's key.
_LOCKS = (
    "SELECT FROM shoppers WHERE id = %s FOR NO KEY UPDATE",
    """SELECT FROM outbox JOIN orders ON orders.id = order_id WHERE shopper_id = %s
    FOR NO KEY UPDATE OF outbox""",
    "SELECT FROM orders WHERE shopper_id = %s FOR NO KEY UPDATE",
)


async def lock_shopper(connection: Connection, shopper_id: str) -> bool:
    """Blocks all writes to a shopper and their orders. Returns False if there is no such one."""
    while True:
        async with connection.transaction():
            threads = await fetch(connection, f"{_THREADS} FOR UPDATE", [shopper_id])
            for lock in _LOCKS:
                await connection.execute(lock, [shopper_id])
            query = "SELECT FROM shoppers WHERE id = %s FOR UPDATE"
            found = await fetch(connection, query, [shopper_id])
            if threads == await fetch(connection, _THREADS, [shopper_id]):
                return bool(found)
            # A turn on a thread opened meanwhile may be waiting for us, so let go and start over.
            raise Rollback


async def order_ids(connection: Connection, shopper_id: str) -> list[str]:
    query = "SELECT id FROM orders WHERE shopper_id = %s ORDER BY created_at"
    return [row["id"] for row in await fetch(connection, query, [shopper_id])]


async def transfer_orders(connection: Connection, orders: Sequence[str], to: str) -> None:
    """Gives orders to another shopper, with their quotes, audit rows and waiting webhooks."""
    for step in _TRANSFER:
        await connection.execute(step, {"orders": list(orders), "to": to})
