"""Erases a shopper. Their orders are the merchant's books too, so they stay, anonymous.

An open order must still be fulfilled. It keeps its address, and its customer, until it is done.
"""

from collections.abc import Sequence

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.store.postgres.aio import AsyncPostgresStore

from api.privacy.ownership import lock_shopper, order_ids, transfer_orders
from shop.accounts.shoppers import is_guest
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.idempotency import new_id
from shop.infra.jobs import Resources, job
from tools.preferences import Preferences

STAND_IN = "erased"  # begins the id of a row that only holds an erased shopper's orders

# A condition on `orders`. Many shops never mark an order as delivered, and one that takes webhooks
# may mark nothing at all, so time closes those too. It never closes an order that was not shipped
# and of which this shop has the only copy.
IS_OPEN = """(
    status IN ('placed', 'shipped')
    AND (EXISTS (SELECT FROM outbox WHERE order_id = orders.id AND delivered_at IS NULL)
         OR CASE status
            WHEN 'shipped' THEN EXISTS (
                SELECT FROM audit WHERE order_id = orders.id AND action = 'order_shipped'
                AND created_at > now() - interval '30 days')
            ELSE NOT EXISTS (
                SELECT FROM outbox WHERE order_id = orders.id
                AND delivered_at < now() - interval '1 year') END))"""

_ANONYMISE = (
    """UPDATE outbox SET body = jsonb_set(body::jsonb, '{data,address}', 'null')
    WHERE order_id = ANY(%(orders)s) AND body IS NOT NULL""",
    # Tracking leads to the address.
    "UPDATE orders SET address = NULL, tracking = NULL WHERE id = ANY(%(orders)s)",
    """UPDATE quotes SET document = document::jsonb - 'address'
    WHERE id IN (SELECT quote_id FROM orders WHERE id = ANY(%(orders)s))""",
    "UPDATE audit SET turn_id = NULL WHERE order_id = ANY(%(orders)s)",
    "DELETE FROM pending_erasures WHERE order_id = ANY(%(orders)s)",
)
# With the origin, or erasure would lift the cap on unpaid orders. It is dropped later.
_ADD_STAND_IN = """
    INSERT INTO shoppers (id, origin) SELECT %(stand_in)s, origin FROM shoppers
    WHERE id = %(id)s AND EXISTS (SELECT FROM orders WHERE shopper_id = %(id)s)
"""
_POSTPONE = f"""
    INSERT INTO pending_erasures SELECT id, %(stand_in)s FROM orders
    WHERE shopper_id = %(id)s AND {IS_OPEN}
    ON CONFLICT (order_id) DO UPDATE SET stand_in = excluded.stand_in RETURNING order_id
"""
# All that a shopper has in the shop's own tables, but for their orders. Each follows a FROM.
_BELONGINGS = (
    *(
        f"{table} WHERE shopper_id = %(id)s"
        for table in ("threads", "cart_lines", "receipts", "feedback", "uploads", "agents")
    ),
    "quotes q WHERE shopper_id = %(id)s AND NOT EXISTS (SELECT FROM orders WHERE quote_id = q.id)",
    "audit WHERE shopper_id = %(id)s AND order_id IS NULL",
)
_ERASE = (
    *(f"DELETE FROM {rows}" for rows in _BELONGINGS),
    "UPDATE audit SET turn_id = NULL WHERE order_id = ANY(%(kept)s)",
    # What was spent stays on record.
    "UPDATE model_calls SET shopper_id = NULL, turn_id = NULL WHERE shopper_id = %(id)s",
    """UPDATE shoppers SET address = NULL, coupon = NULL, cart_change_id = NULL, cart_undo = NULL
    WHERE id = %(id)s""",
)
_DELETE_IF_EMPTY = f"""
    DELETE FROM shoppers WHERE id = %(id)s AND address IS NULL AND coupon IS NULL
    AND NOT EXISTS (SELECT FROM orders WHERE shopper_id = %(id)s)
    {" ".join(f"AND NOT EXISTS (SELECT FROM {rows})" for rows in _BELONGINGS)}
"""
_DONE = f"""
    SELECT order_id, shopper_id, stand_in FROM pending_erasures JOIN orders ON id = order_id
    WHERE NOT {IS_OPEN}
"""
# A trace names only its turn.
FORGET_SEARCHES = """
    DELETE FROM searches
    WHERE turn_id IS NOT NULL AND NOT EXISTS (SELECT FROM turns WHERE turns.id = turn_id)
"""


async def erase(database: Database, shopper_id: str) -> list[str]:
    """Returns the ids of their open orders. A turn of theirs that is running loses its lease."""
    async with database.transaction() as connection:
        await lock_shopper(connection, shopper_id)
        kept = await erase_locked(connection, shopper_id)
        await connection.execute(FORGET_SEARCHES)
        return kept


async def erase_locked(connection: Connection, shopper_id: str) -> list[str]:
    stand_in = new_id(STAND_IN)
    ids = {"id": shopper_id, "stand_in": stand_in}
    await connection.execute(_ADD_STAND_IN, ids)
    waiting = {row["order_id"] for row in await fetch(connection, _POSTPONE, ids)}
    orders = await order_ids(connection, shopper_id)
    kept = [order for order in orders if order in waiting]
    await _anonymise(connection, [order for order in orders if order not in waiting], stand_in)
    # The merchant settles up with a customer by their id. A guest's id tells them nothing.
    if is_guest(shopper_id):
        await transfer_orders(connection, kept, stand_in)
    threads = await fetch(connection, "SELECT id FROM threads WHERE shopper_id = %(id)s", ids)
    await AsyncPostgresSaver(connection).aprune([row["id"] for row in threads], strategy="delete")
    preferences = Preferences(AsyncPostgresStore(connection), shopper_id)
    await preferences.forget([item.key for item in await preferences.items()])
    for step in (*_ERASE, _DELETE_IF_EMPTY):
        await connection.execute(step, {"id": shopper_id, "kept": kept})
    return kept


@job(cron="* * * * *")
async def erase_done_orders(shop: Resources) -> None:
    """Anonymises the orders that an erasure had to keep, and that are done by now."""
    for order in await shop.database.rows(_DONE):
        async with shop.database.transaction() as connection:
            await lock_shopper(connection, order["shopper_id"])
            await _anonymise(connection, [order["order_id"]], order["stand_in"])
            if not await Preferences(AsyncPostgresStore(connection), order["shopper_id"]).items():
                await connection.execute(_DELETE_IF_EMPTY, {"id": order["shopper_id"]})


async def _anonymise(connection: Connection, orders: Sequence[str], stand_in: str) -> None:
    await transfer_orders(connection, orders, stand_in)
    for step in _ANONYMISE:
        await connection.execute(step, {"orders": list(orders)})
