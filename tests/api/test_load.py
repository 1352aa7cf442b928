"""Overload, slow readers, many streams and long threads."""

import asyncio
import json

import pytest
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from psycopg_pool import PoolTimeout

from agent_graph.graph import build_graph
from api.routes import streams
from api.turns import admission
from api.turns.leases import TurnRequest
from shop.infra.database.pool import Database
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.support import collect, eventually, shown, stalled


def say(client, message):
    return client.http.post("/api/chat", json={"message": message}, headers=client.headers)


def is_overloaded(response):
    told = response.status_code, response.json().get("code"), response.headers.get("Retry-After")
    return told == (503, "overloaded", "1")


async def test_turns_past_the_capacity_are_refused_while_the_others_still_wait(settings, shop):
    async with in_process(settings.model_copy(update={"capacity": 3})) as (http, _):
        client = await ShopClient.guest(http)
        async with stalled(shop, "cart_lines"):
            sent = [say(client, "add the Speckled Mug") for _ in range(10)]
            responses = asyncio.as_completed(sent)
            assert all([is_overloaded(await next(responses)) for _ in range(7)])
        assert [(await response).status_code for response in responses] == [200] * 3
        assert (await client.call("GET", "/api/cart"))["lines"][0]["quantity"] == 3


async def test_a_full_queue_for_the_pool_refuses_requests_and_loses_no_lease(settings, shop):
    small = settings.model_copy(update={"capacity": 5, "pool_size": 2})
    async with in_process(small) as (http, service):
        client = await ShopClient.guest(http)

        async def is_full():
            return service.shop.database.pool.get_stats()["requests_waiting"] >= 5

        async with stalled(shop, "variants") as reached:
            turn = asyncio.create_task(collect(client.say("add the Speckled Mug")))
            await reached()
            waiting = [asyncio.create_task(http.get("/api/products/mug")) for _ in range(6)]
            await eventually(is_full)
            assert is_overloaded(await http.get("/api/products"))
            [before] = await shop.database.rows("SELECT lease_until FROM threads")
            renewed = "SELECT FROM threads WHERE lease_until > %(lease_until)s"
            await eventually(lambda: shop.database.rows(renewed, before))
        await asyncio.gather(*waiting)
        assert (await turn)[-1]["status"] == "completed"


async def test_a_burst_waits_outside_the_pool_and_not_for_ever(settings, shop, monkeypatch):
    monkeypatch.setattr(admission, "LONGEST_WAIT_SECONDS", 0.2)
    async with in_process(settings) as (http, _):
        client = await ShopClient.guest(http)
        async with stalled(shop, "turns"):
            responses = asyncio.as_completed([say(client, "hello") for _ in range(30)])
            assert all([is_overloaded(await next(responses)) for _ in range(25)])
        assert [(await response).status_code for response in responses] == [200] * 5


async def test_a_reader_who_takes_nothing_holds_up_no_turn_and_is_dropped(
    settings, actor, monkeypatch
):
    monkeypatch.setattr(streams, "SEND_TIMEOUT_SECONDS", 0.2)

    async def never(message=None):
        if not message or message["type"] == "http.response.body":
            await asyncio.Event().wait()

    async with in_process(settings) as (_, service):
        turns = service.turns
        start = await turns.start(actor.shopper_id, TurnRequest(text="granola", may_approve=True))
        slow = streams.EventStream(turns.follow(start.thread_id, 0, start.turn_id))
        _, batches = await asyncio.gather(
            slow({"type": "http", "method": "GET"}, never, never),
            collect(turns.follow(start.thread_id, 0, start.turn_id)),
        )
    assert len(shown([json.loads(frame.data) for batch in batches for frame in batch])) == 2


async def test_a_thousand_waiting_streams_share_one_query(settings, client, shop, monkeypatch):
    queries, rows = [], Database.rows

    async def recorded(database, query, parameters=None):
        found = await rows(database, query, parameters)
        queries.append(query)
        return found

    async def have_run(times, words):
        return sum(words in query for query in queries) >= times

    async with in_process(settings) as (_, elsewhere):
        async with stalled(shop, "postings") as reached:
            turn = asyncio.create_task(collect(client.say("granola")))
            await reached()
            await eventually(lambda: shop.database.rows("SELECT FROM threads WHERE last_seq > 1"))
            [thread] = await shop.database.rows("SELECT id, running_turn FROM threads")
            monkeypatch.setattr(Database, "rows", recorded)
            followers = asyncio.gather(
                *(
                    collect(elsewhere.turns.follow(thread["id"], 0, thread["running_turn"]))
                    for _ in range(1000)
                )
            )
            await eventually(lambda: have_run(1000, "FROM events"))
            queries.clear()
            await eventually(lambda: have_run(5, "running_turn, last_seq"))
            assert not await have_run(1, "FROM events")
        seqs = [event["seq"] for event in await turn]
        for batches in await followers:
            assert [frame.seq for batch in batches for frame in batch] == seqs


@pytest.mark.parametrize("turns", [30, pytest.param(200, marks=pytest.mark.slow)])
async def test_a_long_thread_keeps_one_checkpoint_that_the_stock_saver_reads(client, shop, turns):
    async def stored():
        return await shop.database.row(
            """SELECT count(*) AS rows, sum(bytes) AS bytes FROM (
                SELECT length(checkpoint::text) AS bytes FROM checkpoints
                UNION ALL SELECT length(blob) FROM checkpoint_blobs
                UNION ALL SELECT length(blob) FROM checkpoint_writes) state"""
        )

    sizes = {}
    for turn in range(1, turns + 1):
        await collect(client.say("granola" if turn % 2 else "add the Trail Shoes"))
        sizes[turn] = await stored()
    assert sizes[turns]["rows"] == sizes[20]["rows"]
    assert sizes[turns]["bytes"] <= 1.01 * sizes[20]["bytes"]
    graph = build_graph().compile(AsyncPostgresSaver(shop.database.pool))
    state = await graph.aget_state({"configurable": {"thread_id": client.thread_id}})
    assert [pause.id for pause in state.interrupts] == [client.pending["interrupt_id"]]
    assert "add the Trail Shoes" in [message.text for message in state.values["messages"]]


async def test_only_a_queue_that_stands_still_times_out(shop):
    database = shop.database.reserve()
    async with database.pool:
        await database.pool.wait()
        database.pool.timeout = 0.5
        await asyncio.gather(*(database.execute("SELECT pg_sleep(0.05)") for _ in range(20)))
        async with database.pool.connection():
            with pytest.raises(PoolTimeout):
                await database.execute("SELECT")
