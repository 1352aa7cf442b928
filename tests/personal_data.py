"""Which tables hold a shopper's data, and a guest who has a row in each."""

import pytest

from api.privacy.export import SECTIONS
from shop.orders.orders import queue_order_webhook
from shopgraph.client import ProblemError, ShopClient
from tests.pictures import disc, saved
from tests.support import collect

EXPORT, ME = "/api/shoppers/me/export", "/api/shoppers/me"
PERSONAL = {*SECTIONS, "store", "checkpoints", "checkpoint_blobs", "checkpoint_writes"}
ONLY_AFTER_ERASURE = {"pending_erasures"}
# A new table goes either here, or into the export, the merge, the erasure and `busy_guest`.
IMPERSONAL = {
    *("catalog", "products", "variants", "images", "postings", "terms", "product_codes"),
    *("stock_pools", "drafts", "former_products", "last_import"),
    *("photo_tables", "vector_indexes", "feeds", "imports", "import_chunks"),
    *("secrets", "model_spending", "alembic_version", "checkpoint_migrations", "store_migrations"),
    *("coupons", "simulated_orders", "simulated_order_lines", "simulated_searches"),
    *("documents", "document_versions", "passages", "passage_terms", "passage_vectors"),
    "rate_counts",  # which lapse with their window
}


async def tables(shop):
    rows = await shop.database.rows(
        """SELECT tablename FROM pg_tables WHERE schemaname = 'public'
        AND tablename NOT LIKE 'procrastinate%'
        EXCEPT SELECT name FROM vector_indexes EXCEPT SELECT name FROM photo_tables"""
    )
    return {row["tablename"] for row in rows}


async def holding(shop, marks):
    """The tables in which any of these texts stands."""
    query = "SELECT FROM {} r WHERE r::text LIKE ANY(%s)"
    patterns = [f"%{mark}%" for mark in marks]
    return {
        table
        for table in await tables(shop)
        if await shop.database.rows(query.format(table), [patterns])
    }


async def busy_guest(http, shop, word):
    """A guest with a row in every personal table, and the texts that would give them away."""
    client = await ShopClient.guest(http)
    await client.upload(saved(disc("red")))
    await client.call("POST", "/api/checkout/terms", {"address": f"12 {word} Street"})
    for message in (
        f"I am allergic to {word}",
        "granola",
        "add the Dawn Watch and check out",
        "yes",
    ):
        await collect(client.say(message))
    await collect(client.say("add the Speckled Mug and check out"))
    await client.call("POST", "/api/agents")
    [order] = (await client.call("GET", "/api/orders"))["items"]
    async with shop.database.transaction() as connection:
        await queue_order_webhook(connection, order["order_id"])
    like = {"thread_id": client.thread_id, "product_id": "mug", "signal": "like"}
    await client.call("POST", "/api/feedback", like)
    turns = await shop.database.rows(
        "SELECT id, shopper_id FROM turns WHERE thread_id = %s", [client.thread_id]
    )
    await shop.database.execute(
        """INSERT INTO model_calls (task, node, shopper_id, turn_id, server, model, is_fallback)
        VALUES ('read', 'intent', %(shopper_id)s, %(id)s, 'here', 'small', false)""",
        turns[0],
    )
    client.order_id = order["order_id"]
    client.id = turns[0]["shopper_id"]
    ids = [client.id, client.id.encode().hex(), client.thread_id, *(turn["id"] for turn in turns)]
    return client, [word, *ids]


async def refusal(client, method, path, body=None):
    with pytest.raises(ProblemError) as error:
        await client.call(method, path, body)
    return error.value.problem["status"]
