"""Erases a shopper. Their orders are the merchant's books too, so they stay, anonymous."""

from shop.database.pool import Connection, Database
from shop.ledger import new_id
from tools.preferences import STORE_PREFIX

STAND_IN = "erased"  # begins the id of a row that only holds an erased shopper's orders

_ORDERED = "IN (SELECT quote_id FROM orders WHERE shopper_id = %(stand_in)s)"
_STEPS = (
    # With the origin, or erasure would lift the cap on unpaid orders. It is dropped later.
    """INSERT INTO shoppers (id, origin) SELECT %(stand_in)s, origin FROM shoppers
    WHERE id = %(id)s AND EXISTS (SELECT FROM orders WHERE shopper_id = %(id)s)""",
    """UPDATE outbox SET body = jsonb_set(body::jsonb, '{data}', (body::jsonb -> 'data')
        || jsonb_build_object('shopper_id', %(stand_in)s::text, 'address', NULL))
    WHERE order_id IN (SELECT id FROM orders WHERE shopper_id = %(id)s)""",
    # Tracking leads to the address.
    """UPDATE orders SET shopper_id = %(stand_in)s, address = NULL, tracking = NULL
    WHERE shopper_id = %(id)s""",
    f"UPDATE quotes SET shopper_id = %(stand_in)s WHERE id {_ORDERED}",
    """UPDATE quotes SET document = document::jsonb - 'address'
    WHERE shopper_id = %(stand_in)s AND document ->> 'address' IS NOT NULL""",
    """UPDATE audit SET shopper_id = %(stand_in)s, turn_id = NULL
    WHERE shopper_id = %(id)s AND order_id IS NOT NULL""",
    # What was spent stays on record.
    "UPDATE model_calls SET shopper_id = NULL, turn_id = NULL WHERE shopper_id = %(id)s",
    f"DELETE FROM store WHERE prefix = {STORE_PREFIX.format(shopper='%(id)s')}",
    *(
        f"DELETE FROM {table} WHERE thread_id IN (SELECT id FROM threads WHERE shopper_id = %(id)s)"
        for table in ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
    ),
    "DELETE FROM shoppers WHERE id = %(id)s",  # and by its foreign keys, all else
)
# A trace names only its turn, so this takes those of deleted threads too.
FORGET_SEARCHES = """
    DELETE FROM searches
    WHERE turn_id IS NOT NULL AND NOT EXISTS (SELECT FROM turns WHERE turns.id = turn_id)
"""


async def erase(database: Database, shopper_id: str) -> None:
    """A turn of theirs that is running loses its lease."""
    async with database.transaction() as connection:
        await lock_shopper(connection, shopper_id)
        await erase_locked(connection, shopper_id)
        await connection.execute(FORGET_SEARCHES)


async def lock_shopper(connection: Connection, shopper_id: str) -> None:
    """Their threads first, as a turn's writes do."""
    await connection.execute("SELECT FROM threads WHERE shopper_id = %s FOR UPDATE", [shopper_id])
    await connection.execute("SELECT FROM shoppers WHERE id = %s FOR UPDATE", [shopper_id])
    # One that was opened in between must not store a checkpoint behind the erasure's back.
    await connection.execute("SELECT FROM threads WHERE shopper_id = %s FOR UPDATE", [shopper_id])


async def erase_locked(connection: Connection, shopper_id: str) -> None:
    ids = {"id": shopper_id, "stand_in": new_id(STAND_IN)}
    for step in _STEPS:
        await connection.execute(step, ids)
