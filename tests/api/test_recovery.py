"""A search back end that fails."""

from contextlib import asynccontextmanager

import pytest

from shopgraph.client import ProblemError
from tests.support import collect, reply, shown


@asynccontextmanager
async def broken(shop):
    await shop.database.execute("ALTER TABLE postings RENAME TO mislaid")
    yield
    await shop.database.execute("ALTER TABLE mislaid RENAME TO postings")


@pytest.fixture
async def failed(client, shop):
    await collect(client.say("granola"))
    async with broken(shop):
        events = await collect(client.say("show me watches under $50 and add the first"))
    assert [event["event"] for event in events[-2:]] == ["recovery", "done"]
    assert (client.pending["step"], client.pending["reason"]) == (
        "search",
        "The search didn't work.",
    )
    return client


async def cart_of(client):
    return [line["product_id"] for line in (await client.call("GET", "/api/cart"))["lines"]]


async def test_a_retry_carries_on_with_the_message(failed):
    for wrong in ({"approve": True}, {"action": "override"}, {"action": "skip", "value": "x"}):
        with pytest.raises(ProblemError) as refusal:
            await collect(failed.answer(wrong))
        assert refusal.value.problem["status"] == 422
    assert shown(await collect(failed.answer({"action": "retry"}))) == ["dawn"]
    assert await cart_of(failed) == ["dawn"]


async def test_skipping_drops_what_depended_on_the_step(failed):
    assert reply(await collect(failed.answer({"action": "skip"}))) == "I've skipped that."
    assert await cart_of(failed) == []


async def test_an_override_is_searched_for_instead(failed):
    assert shown(await collect(failed.answer({"action": "override", "value": "mugs"}))) == ["mug"]
    assert await cart_of(failed) == []


@pytest.mark.parametrize(
    ("words", "cart"),
    [("try again please", ["dawn"]), ("再试一次", ["dawn"]), ("ok, check out", [])],
)
async def test_a_plain_message_can_answer(failed, words, cart):
    await collect(failed.say(words))
    assert await cart_of(failed) == cart


async def test_a_search_that_finds_nothing_leaves_no_first_to_add(client):
    await collect(client.say("granola"))
    assert shown(await collect(client.say("show me watches under $5 and add the first"))) == []
    assert await cart_of(client) == []


async def test_a_button_keeps_the_threads_language(client, shop):
    await collect(client.say("granola"))
    async with broken(shop):
        await collect(client.say("看看手表"))
    assert "跳过" in reply(await collect(client.answer({"action": "skip"})))
