import asyncio
import base64

import pytest

from api.observer.misses import list_misses
from api.privacy.export import SECTIONS
from api.privacy.retention import expire_guests, expire_traces
from api.turns import attempt
from shop.orders.order_book import OrderBook
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.personal_data import (
    EXPORT,
    IMPERSONAL,
    ME,
    ONLY_AFTER_ERASURE,
    PERSONAL,
    busy_guest,
    holding,
    refusal,
    tables,
)
from tests.pictures import disc, saved
from tests.support import collect, stalled, stock_of

pytestmark = pytest.mark.usefixtures("no_periodic_jobs")


@pytest.fixture
def unaware_turns(monkeypatch):
    """A turn learns that it has lost its lease when it stores events, now only at its end."""
    monkeypatch.setattr(attempt, "BATCH_SECONDS", 3600)


async def test_no_table_is_forgotten(shop):
    assert await tables(shop) == PERSONAL | IMPERSONAL
    referring = await shop.database.rows(
        """SELECT conrelid::regclass::text AS name FROM pg_constraint
        WHERE confrelid::regclass::text = ANY(%s)
        UNION SELECT table_name FROM information_schema.columns
        WHERE column_name IN ('shopper_id', 'thread_id', 'turn_id')
          AND NOT starts_with(table_name, 'simulated_')""",
        [list(PERSONAL)],
    )
    assert {row["name"] for row in referring} & IMPERSONAL == set()


async def test_the_export_has_all_of_theirs_and_nothing_of_anothers(http, shop):
    client, _ = await busy_guest(http, shop, "sesame")
    _, others = await busy_guest(http, shop, "celery")
    response = await http.get(EXPORT, headers=client.headers)
    export = response.json()
    sections = (*SECTIONS, "store", "checkpoints")
    assert {name for name in sections if not export[name]} == ONLY_AFTER_ERASURE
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
    await OrderBook(shop.database).advance(client.order_id, "delivered", None)
    assert await holding(shop, marks) == PERSONAL - {"order_lines"} - ONLY_AFTER_ERASURE
    assert (await http.delete(ME, headers=client.headers)).status_code == 204
    assert await holding(shop, marks) == set()
    assert await other.call("GET", EXPORT) == untouched
    assert len(await shop.database.rows("SELECT FROM orders")) == 2
    assert await stock_of(shop, "dawn") == [8]
    for request in [
        ("GET", EXPORT),
        ("DELETE", ME),
        ("POST", "/api/cart/add", {"product_id": "mug"}),
        ("POST", "/api/chat", {"message": "hello"}),
        ("POST", "/api/chat", {"message": "hello", "thread_id": client.thread_id}),
    ]:
        assert await refusal(client, *request) == 401


async def test_what_a_running_turn_writes_after_the_erasure_is_swept_up(
    client, shop, unaware_turns
):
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


async def test_a_deleted_thread_takes_its_words_and_photos_along(client, shop):
    only_here, shared = [await client.upload(saved(disc(color))) for color in ("red", "blue")]
    await collect(client.say("show me a unicycle", image_id=shared))
    client.thread_id = None
    for image_id in (only_here, shared):
        await collect(client.say("hello", image_id=image_id))
    client.thread_id, with_photos = None, client.thread_id
    for message in ("show me a zeppelin", "add the Dawn Watch", "check out"):
        await collect(client.say(message))
    await collect(client.answer({"approve": False}))
    assert "zeppelin" in [miss.text for miss in await list_misses(shop.database, 1, 10)]
    assert (await client.call("GET", EXPORT))["receipts"]
    for thread_id in (client.thread_id, with_photos):
        await client.call("DELETE", f"/api/threads/{thread_id}")
    assert await holding(shop, ["zeppelin", only_here, client.thread_id]) == set()
    assert await holding(shop, ["unicycle"])
    export = await client.call("GET", EXPORT)
    assert ([photo["id"] for photo in export["uploads"]], export["receipts"]) == ([shared], [])


async def test_a_search_that_outlasts_its_thread_is_no_miss(client, shop, unaware_turns):
    async with stalled(shop, "postings") as reached:
        turn = asyncio.create_task(client.call("POST", "/api/chat", {"message": "show me granola"}))
        await reached()
        [thread] = await shop.database.rows("SELECT id FROM threads")
        await client.call("DELETE", f"/api/threads/{thread['id']}")
    await turn
    assert await shop.database.rows("UPDATE searches SET found_nothing = true RETURNING id")
    assert await list_misses(shop.database, 1, 10) == []


async def test_only_idle_guests_with_no_unpaid_order_expire(http, shop):
    (served, marks), (unpaid, _) = [await busy_guest(http, shop, w) for w in ("sesame", "celery")]
    talker, lurker = await ShopClient.guest(http), await ShopClient.guest(http)
    await OrderBook(shop.database).advance(served.order_id, "delivered", None)
    await shop.database.execute(
        """INSERT INTO shoppers (id) VALUES ('usr_ann');
        UPDATE shoppers SET active_at = now() - interval '91 days';
        UPDATE threads SET updated_at = now() - interval '91 days'"""
    )
    await collect(talker.say("hello"))
    await expire_guests.work(shop)
    assert await holding(shop, marks) == set()
    assert [await refusal(gone, "GET", "/api/cart") for gone in (served, lurker)] == [401, 401]
    assert [len((await kept.call("GET", EXPORT))["threads"]) for kept in (unpaid, talker)] == [1, 1]
    assert await holding(shop, ["usr_ann"]) == {"shoppers"}
    assert len(await shop.database.rows("SELECT FROM orders")) == 2


async def test_an_erased_guests_origin_is_kept_only_while_their_orders_count(http, shop):
    client, _ = await busy_guest(http, shop, "sesame")
    await shop.database.execute("UPDATE shoppers SET origin = 'their address'")
    await client.call("DELETE", ME)
    await shop.database.execute("UPDATE orders SET expires_at = NULL")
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
