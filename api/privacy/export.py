"""All that is stored about one shopper, as one JSON document."""

from typing import IO

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.store.postgres.aio import AsyncPostgresStore
from psycopg.rows import scalar_row
from pydantic_core import to_json

from shop.infra.database.pool import Connection, Database, fetch
from tools.preferences import Preferences

_THEIRS = "shopper_id = %(id)s"
_OF_THEIR_TURNS = f"turn_id IN (SELECT id FROM turns WHERE {_THEIRS})"
_WITH_PRODUCT = "p.id AS product_id FROM {} t JOIN products p ON p.key = t.product"

# By table. What is the shop's own is left out: its ranking, its costs and its leases.
SECTIONS = {
    "shoppers": "SELECT * FROM shoppers WHERE id = %(id)s",
    "cart_lines": f"""SELECT variant_id, quantity, {_WITH_PRODUCT.format("cart_lines")}
        WHERE {_THEIRS} ORDER BY position""",
    "feedback": f"SELECT signal, created_at, {_WITH_PRODUCT.format('feedback')} WHERE {_THEIRS}",
    "quotes": f"SELECT status, answer, document FROM quotes WHERE {_THEIRS} ORDER BY expires_at",
    "orders": f"""SELECT id, quote_id, status, total::text, currency, created_at, paid_at,
        charges, coupon, address, tracking FROM orders WHERE {_THEIRS} ORDER BY created_at""",
    "order_lines": f"""SELECT order_id, product_id, variant_id, title, options, quantity,
        unit_price::text FROM order_lines JOIN orders ON id = order_id WHERE {_THEIRS}
        ORDER BY created_at, position""",
    "outbox": f"""SELECT order_id, type, body, delivered_at FROM outbox
        WHERE order_id IN (SELECT id FROM orders WHERE {_THEIRS}) ORDER BY created_at""",
    "pending_erasures": f"""SELECT order_id FROM pending_erasures JOIN orders ON id = order_id
        WHERE {_THEIRS}""",
    "audit": f"SELECT * FROM audit WHERE {_THEIRS} ORDER BY id",
    "agents": f"SELECT name, page, created_at, expires_at, used_at FROM agents WHERE {_THEIRS}",
    "receipts": f"SELECT result, created_at FROM receipts WHERE {_THEIRS} ORDER BY created_at",
    "uploads": f"""SELECT id, expires_at,
        translate(encode(content, 'base64'), E'\\n', '') AS jpeg_base64
        FROM uploads WHERE {_THEIRS}""",
    "threads": f"SELECT id, title, created_at FROM threads WHERE {_THEIRS} ORDER BY created_at",
    "turns": f"""SELECT id, thread_id, request, created_at FROM turns WHERE {_THEIRS}
        ORDER BY created_at""",
    "events": f"""SELECT data::json FROM events JOIN threads ON id = thread_id WHERE {_THEIRS}
        ORDER BY created_at, seq""",
    "turn_records": f"""SELECT turn_id, status, duration_ms, course::json -> 'reading' AS reading
        FROM turn_records WHERE {_OF_THEIR_TURNS}""",
    "searches": f"""SELECT id, turn_id, created_at, trace::json -> 'query' AS query,
        trace::json -> 'shown' AS shown FROM searches WHERE {_OF_THEIR_TURNS}""",
    "model_calls": f"SELECT turn_id, created_at, task, model FROM model_calls WHERE {_THEIRS}",
}


async def export(database: Database, shopper_id: str, file: IO[bytes]) -> None:
    """Written as it is read, so a long history takes no memory."""
    async with database.transaction() as connection:
        await connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        file.write(b'{"shopper_id": ' + to_json(shopper_id))
        for name, query in SECTIONS.items():
            file.write(f',\n"{name}": ['.encode())
            async with connection.cursor("export", row_factory=scalar_row) as rows:
                await rows.execute(f"SELECT to_json(r)::text FROM ({query}) r", {"id": shopper_id})
                separator = "\n"
                async for row in rows:
                    file.write(f"{separator}{row}".encode())
                    separator = ",\n"
            file.write(b"]")
        items = await Preferences(AsyncPostgresStore(connection), shopper_id).items()
        file.write(b',\n"store": ' + to_json([{"key": i.key, "value": i.value} for i in items]))
        await _write_checkpoints(connection, shopper_id, file)
        file.write(b"}\n")


async def _write_checkpoints(connection: Connection, shopper_id: str, file: IO[bytes]) -> None:
    saver = AsyncPostgresSaver(connection)
    file.write(b',\n"checkpoints": [')
    threads = await fetch(connection, SECTIONS["threads"], {"id": shopper_id})
    for place, thread in enumerate(threads):
        checkpoint = await saver.aget({"configurable": {"thread_id": thread["id"]}})
        state = checkpoint["channel_values"] if checkpoint else {}
        file.write((b",\n" if place else b"\n") + to_json({"thread_id": thread["id"], **state}))
    file.write(b"]")
