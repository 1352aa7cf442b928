"""Leases, cancelling and recovery, with two services on one database."""

import asyncio
from datetime import timedelta

import psycopg
import pytest
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver

from agent_graph.graph import build_graph
from api.turns.leases import LeaseLostError, Leases, TurnRequest
from api.turns.log import TurnLog
from shop.cart.carts import Edit
from shop.infra.idempotency import Actor
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.support import collect, eventually, named, reply, shown, stalled


@pytest.fixture
async def elsewhere(settings, client):
    """The same shopper, on another service."""
    async with in_process(settings) as (http, _):
        other = ShopClient(http, "")
        other.headers = client.headers
        yield other


async def test_a_turn_is_followed_and_cancelled_from_another_service(client, elsewhere, shop):
    await collect(client.say("add the Trail Shoes"))
    path, question = f"/api/threads/{client.thread_id}", client.pending
    async with stalled(shop, "postings") as reached:
        turn = asyncio.create_task(collect(client.say("granola")))
        await reached()
        follower = asyncio.create_task(elsewhere.http.get(f"{path}/events", headers=client.headers))
        assert await elsewhere.call("POST", f"{path}/cancel") == {"was_running": True}
        assert (await turn)[-1]["status"] == "cancelled"
        assert '"status":"cancelled"' in (await follower).text
    # The thread is as it was before the cancelled turn.
    assert (await elsewhere.call("GET", path))["pending"] == question
    assert "Added" in reply(await collect(client.answer({"text": "41"})))


async def test_an_approval_is_not_cut_off_by_a_cancel(client, shop):
    await collect(client.say("add the Dawn Watch and check out"))
    async with stalled(shop, "orders") as reached:
        turn = asyncio.create_task(collect(client.answer({"approve": True})))
        await reached()
        await client.call("POST", f"/api/threads/{client.thread_id}/cancel")
    assert len(named(await turn, "order")) == 1


async def test_a_failed_turn_ends_in_an_error_and_frees_the_thread(client, shop):
    await shop.database.execute("ALTER TABLE orders RENAME TO hidden")
    events = await collect(client.say("show my orders"))
    assert [(e["event"], e.get("status")) for e in events[-2:]] == [
        ("error", None),
        ("done", "failed"),
    ]
    await shop.database.execute("ALTER TABLE hidden RENAME TO orders")
    assert len(shown(await collect(client.say("granola")))) == 2


async def test_a_former_holder_can_write_nothing(shop, actor):
    leases = Leases(shop.database, timedelta(0))
    request = TurnRequest(text="hello", may_approve=True)
    lease = await leases.claim(actor.shopper_id, request)
    [successor] = await leases.take_over_expired()
    assert (successor.turn_id, successor.attempts) == (lease.turn_id, 2)
    with pytest.raises(LeaseLostError):
        await shop.carts.edit(
            Actor(actor.shopper_id, fence=lease.fence), [Edit(action="add", product_id="mug")]
        )
    with pytest.raises(LeaseLostError):
        async with TurnLog(shop.database, lease).finishing("completed") as connection:
            await connection.execute("DELETE FROM turns")
    assert await shop.database.rows("SELECT FROM turns")


async def test_a_holder_that_freezes_while_saving_loses_the_thread(shop, actor, monkeypatch):
    monkeypatch.setattr("api.turns.log.TRANSACTION_TIMEOUT", "1s")
    leases = Leases(shop.database, timedelta(0))
    lease = await leases.claim(actor.shopper_id, TurnRequest(text="hello", may_approve=True))

    async def freeze_inside_a_pipeline():
        log = TurnLog(shop.database, lease)
        async with log.finishing("completed") as connection, connection.pipeline():
            await (await connection.execute("SELECT 1")).fetchall()
            await eventually(leases.take_over_expired)

    with pytest.raises((psycopg.OperationalError, psycopg.errors.TransactionTimeout)):
        await freeze_inside_a_pipeline()
    assert await shop.database.rows("SELECT attempts FROM turns") == [{"attempts": 2}]


async def test_a_stock_saver_opens_a_paused_thread_and_reads_its_interrupt(client, shop):
    await collect(client.say("add the Trail Shoes"))
    async with AsyncPostgresSaver.from_conn_string(shop.database.url) as saver:
        thread = {"configurable": {"thread_id": client.thread_id}}
        state = await build_graph().compile(saver).aget_state(thread)
    [pause] = state.interrupts
    assert state.next == ("clarification",)
    assert pause.id == client.pending["interrupt_id"]
    assert pause.value["question"] == client.pending["question"]


async def test_a_checkpoint_that_cannot_be_stored_fails_the_turn_and_keeps_the_last(client, shop):
    await collect(client.say("add the Trail Shoes"))
    await shop.database.execute("ALTER TABLE checkpoints ADD CONSTRAINT no CHECK (false) NOT VALID")
    events = await collect(client.say("granola"))
    assert [event["status"] for event in named(events, "done")] == ["failed"]
    await shop.database.execute("ALTER TABLE checkpoints DROP CONSTRAINT no")
    client.pending = (await client.call("GET", f"/api/threads/{client.thread_id}"))["pending"]
    assert "Added" in reply(await collect(client.answer({"text": "41"})))


@pytest.mark.parametrize(
    ("before", "message", "said", "cart", "orders"),
    [
        ("add 2 Dawn Watches", "add one more", "You now have 3", [3], 0),
        (
            "add the Dawn Watch and the Noon Watch",
            "remove the first item in my cart",
            "Removed 1 × Dawn",
            [1],
            0,
        ),
        ("add the Dawn Watch and check out", "yes", "is placed", [], 1),
    ],
)
async def test_a_crash_between_a_write_and_the_checkpoint_doubles_nothing(
    client, shop, before, message, said, cart, orders
):
    await collect(client.say(before))
    async with shop.database.transaction() as connection:
        await connection.execute("LOCK TABLE checkpoints IN EXCLUSIVE MODE")
        turn = asyncio.create_task(collect(client.say(message)))
        await eventually(
            lambda: shop.database.rows(
                """SELECT pg_terminate_backend(pid) FROM pg_locks
                WHERE relation = 'checkpoints'::regclass AND NOT granted"""
            )
        )
    events = await turn
    stages = [event.get("stage") for event in events]
    assert said in reply(events[stages.index("restarted") :])
    assert [event["seq"] for event in events] == list(
        range(events[0]["seq"], events[-1]["seq"] + 1)
    )
    assert [line["quantity"] for line in (await client.call("GET", "/api/cart"))["lines"]] == cart
    assert len((await client.call("GET", "/api/orders"))["items"]) == orders


async def test_an_answer_sent_again_after_a_cancel_writes_once(client, shop):
    await collect(client.say("add the Trail Shoes, then show me granola"))
    async with stalled(shop, "postings") as reached:
        turn = asyncio.create_task(collect(client.answer({"text": "41"})))
        await reached()
        await client.call("POST", f"/api/threads/{client.thread_id}/cancel")
        assert (await turn)[-1]["status"] == "cancelled"
    assert len(shown(await collect(client.answer({"text": "41"})))) == 2
    assert (await client.call("GET", "/api/cart"))["lines"][0]["quantity"] == 1
