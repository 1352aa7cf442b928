import asyncio
import os
from contextlib import asynccontextmanager

# The nodes that one search, or one question about a product, passes through.
RETRIEVAL = ["prepare_retrieval", "retrieval", "present_results"]


def sampled(cases):
    """A fixed quarter of a large outside set, to keep CI short. `WHOLE_SETS=1` takes all of it."""
    return cases if os.environ.get("WHOLE_SETS") else cases[::4]


async def collect(events):
    return [event async for event in events]


def named(events, name):
    return [event for event in events if event["event"] == name]


def shown(events):
    return [card["product"]["id"] for card in named(events, "product_card")]


def reply(events):
    return "".join(event["delta"] for event in named(events, "text_delta"))


async def eventually(check, seconds=30):
    """Wait until the coroutine function `check` returns something true."""
    async with asyncio.timeout(seconds):
        while not (result := await check()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return result


@asynccontextmanager
async def stalled(shop, table):
    """Holds up whatever touches `table`. Yields a function that waits until something does."""

    async def is_waiting():
        query = "SELECT FROM pg_locks WHERE relation = %s::regclass AND NOT granted"
        return await shop.database.rows(query, [table])

    async with shop.database.transaction() as connection:
        await connection.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        await connection.execute(f"LOCK TABLE {table}")
        yield lambda: eventually(is_waiting)


async def set_variant(shop, variant_id, **columns):
    """A `stock` is what can be sold from now on, whatever has been ordered."""
    if "stock" in columns:
        await shop.database.execute(
            """UPDATE stock_pools s SET counted = counted + %s - stock FROM variants v
            WHERE (s.product, s.name) = (v.product, v.id) AND v.id = %s""",
            [columns["stock"], variant_id],
        )
    for column, value in columns.items():
        query = f"UPDATE variants SET {column} = %s WHERE id = %s"
        await shop.database.execute(query, [value, variant_id])


async def stock_of(shop, product_id):
    return [variant.stock for variant in (await shop.products.get(product_id)).variants]
