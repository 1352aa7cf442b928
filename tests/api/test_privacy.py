import asyncio
import base64

import pytest

from api.client import ProblemError, ShopClient
from api.evaluation.scratch import in_process
from api.privacy.export import SECTIONS
from api.privacy.retention import expire_guests, expire_traces
from shop.orders import announce_order
from tests.pictures import disc, saved
from tests.support import collect, stalled, stock_of

EXPORT, ME = "/api/shoppers/me/export", "/api/shoppers/me"
PERSONAL = {*SECTIONS, "checkpoints", "checkpoint_blobs", "checkpoint_writes"}
# A new table goes either here, or into the export and the erasure.
IMPERSONAL = {
    *("catalog", "products", "variants", "images", "postings", "terms"),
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
        await announce_order(connection, order["order_id"])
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
    client.id = turns[0]["shopper_id"]
    ids = [client.id, client.id.encode().hex(), client.thread_id, *(turn["id"] for turn in turns)]
    return client, [word, *ids]


async def refusal(client, method, path, body=None):
    with pytest.raises(ProblemError) as error:
        await client.call(method, path, body)
    return error.value.problem["status"]


async def test_no_table_is_forgotten(shop):
    assert await tables(shop) == PERSONAL | IMPERSONAL


async def test_the_export_has_all_of_theirs_and_nothing_of_anothers(http, shop):
    client, _ = await busy_guest(http, shop, "sesame")
    _, others = await busy_guest(http, shop, "celery")
    response = await http.get(EXPORT, headers=client.headers)
    export = response.json()
    assert [name for name in (*SECTIONS, "checkpoints") if not export[name]] == []
    assert [mark for mark in others if mark in response.text] == []
    assert export["store"][0]["value"] == {"kind": "allergy", "value": "sesame"}
    assert export["orders"][0]["total"] == "43.00"
    assert export["orders"][0]["address"] == "12 sesame Street"
    assert "granola" in [message["content"] for message in export["checkpoints"][0]["messages"]]
    assert base64.b64decode(export["uploads"][0]["jpeg_base64"], validate=True)[:2] == b"\xff\xd8"


async def test_erasure_leaves_nothing_but_nameless_orders(http, shop):
    client, marks = await busy_guest(http, shop, "sesame")
    other, _ = await busy_guest(http, shop, "celery")
    untouched = await other.call("GET", EXPORT)
    assert await holding(shop, marks) == PERSONAL - {"order_lines"}
    await client.call("DELETE", ME)
    assert await holding(shop, marks) == set()
    assert await other.call("GET", EXPORT) == untouched
    assert await shop.database.rows("SELECT status FROM orders") == [{"status": "placed"}] * 2
    assert await stock_of(shop, "dawn") == [8]
    for request in [
        ("GET", EXPORT),
        ("DELETE", ME),
        ("POST", "/api/cart/add", {"product_id": "mug"}),
        ("POST", "/api/chat", {"message": "hello"}),
        ("POST", "/api/chat", {"message": "hello", "thread_id": client.thread_id}),
    ]:
        assert await refusal(client, *request) == 401


async def test_what_a_running_turn_writes_after_the_erasure_is_swept_up(client, shop):
    body = {"message": "show me granola. I am allergic to sesame"}
    async with stalled(shop, "postings") as reached:
        turn = asyncio.create_task(client.call("POST", "/api/chat", body))
        await reached()
        [running] = await shop.database.rows("SELECT id, shopper_id, thread_id FROM turns")
        await client.call("DELETE", ME)
    await turn
    marks = ["sesame", *running.values()]
    assert await holding(shop, marks)
    await expire_guests.work(shop)
    assert await holding(shop, marks) == set()


async def test_only_idle_guests_with_no_unpaid_order_expire(http, shop):
    (paid, marks), (unpaid, _) = [await busy_guest(http, shop, w) for w in ("sesame", "celery")]
    talker, lurker = await ShopClient.guest(http), await ShopClient.guest(http)
    await shop.database.execute(
        "UPDATE orders SET paid_at = now() WHERE shopper_id = %s", [paid.id]
    )
    await shop.database.execute(
        """INSERT INTO shoppers (id) VALUES ('usr_ann');
        UPDATE shoppers SET active_at = now() - interval '91 days';
        UPDATE threads SET updated_at = now() - interval '91 days'"""
    )
    await collect(talker.say("hello"))
    await expire_guests.work(shop)
    assert await holding(shop, marks) == set()
    assert [await refusal(gone, "GET", "/api/cart") for gone in (paid, lurker)] == [401, 401]
    assert [len((await kept.call("GET", EXPORT))["threads"]) for kept in (unpaid, talker)] == [1, 1]
    assert await holding(shop, ["usr_ann"]) == {"shoppers"}
    assert len(await shop.database.rows("SELECT FROM orders")) == 2


async def test_an_erased_guests_origin_is_kept_only_while_their_orders_count(http, shop):
    client, _ = await busy_guest(http, shop, "sesame")
    await shop.database.execute("UPDATE shoppers SET origin = 'their address'")
    await client.call("DELETE", ME)
    for days, left in [(0, {"shoppers"}), (100, set())]:
        await shop.database.execute(
            """UPDATE shoppers SET created_at = now() - %s * interval '1 day',
            active_at = '2001-01-01'""",
            [days],
        )
        await expire_guests.work(shop)
        assert await holding(shop, ["their address"]) == left


async def test_traces_and_photos_expire_by_their_settings(settings):
    brief = settings.model_copy(update={"trace_days": 2, "upload_days": 1e-9})
    traces = {"searches", "turn_records", "model_calls"}
    async with in_process(brief) as (http, service):
        shop = service.shop
        client, _ = await busy_guest(http, shop, "sesame")
        assert await shop.database.rows("SELECT FROM uploads WHERE expires_at > now()") == []
        for days, left in [(1, traces), (3, set())]:
            for table in traces:
                query = f"UPDATE {table} SET created_at = now() - %s * interval '1 day'"
                await shop.database.execute(query, [days])
            await expire_traces.work(shop)
            export = await client.call("GET", EXPORT)
            assert {table for table in traces if export[table]} == left
