"""Every question that the graph can ask, and every way to answer it."""

from dataclasses import replace

import pytest

from tests.support import RETRIEVAL, named, set_variant, stock_of


async def test_a_vague_request_is_asked_about_at_most_twice(talk):
    first = await talk.say("I need something")
    assert {"Gear", "Food", "I don't mind"} <= set(first.question["options"])
    assert (await talk.resume({"text": "under 500"})).question
    third = await talk.resume({"text": "not leather"})
    assert (third.question, len(third.shown)) == (None, 5)


async def test_an_answer_keeps_what_was_said_before_the_question(talk):
    await talk.say("something under $60")
    turn = await talk.resume({"text": "a watch"})
    assert turn.path == ["clarification", "intent", *RETRIEVAL, "respond"]
    assert set(turn.shown) == {"dawn", "dusk"}


async def test_every_offered_option_finds_products(talk):
    for option in (await talk.say("我想买点东西")).question["options"]:
        talk.new_thread()
        await talk.say("我想买点东西")
        turn = await talk.resume({"text": option})
        if turn.question:  # whom it is for does not say what it is
            assert option not in turn.question["options"]
            turn = await talk.resume({"text": turn.question["options"][0]})
        assert turn.shown, option


async def test_size_and_colour_are_asked_for_one_by_one(talk):
    assert (await talk.say("add two Harbor Jackets")).question["options"] == ["S", "M", "L"]
    assert (await talk.resume({"text": "L"})).question["options"] == ["Black"]
    assert await talk.cart() == {}
    await talk.resume("Black")
    assert await talk.cart() == {"harbor-L-Black": 2}


async def test_an_ambiguous_reference_is_asked_about_and_the_rest_waits(talk):
    await talk.say("sunscreen")
    turn = await talk.say("add it and check out")
    assert set(turn.question["options"]) == {"Fresh Sunscreen", "Calm Sunscreen"}
    turn = await talk.resume({"text": "the calm one"})
    assert turn.question["quote"]["total"]["amount"] == "26.00"


async def test_pitfall_4_a_resume_repeats_no_earlier_write(talk):
    await talk.say("add the Dawn Watch, then show me granola, then add the Trail Shoes")
    await talk.resume({"text": "42"})
    assert await talk.cart() == {"dawn": 1, "trail-42-Blue": 1}


async def test_pitfall_5_a_new_request_withdraws_the_question_cleanly(talk):
    await talk.say("add the Harbor Jacket")
    turn = await talk.say("show me granola")
    assert (turn.question, len(turn.shown), await talk.cart()) == (None, 2, {})
    state = await talk.state()
    assert (state["question"], state["agenda"]) == (None, [])
    assert not any(getattr(message, "tool_calls", None) for message in state["messages"])


async def test_approval_places_the_order_and_says_that_nothing_was_paid(talk):
    quote = (await talk.say("add the Dawn Watch", "check out")).question["quote"]
    assert await talk.orders() == []
    turn = await talk.resume({"approve": True})
    assert turn.path == ["confirm", "place", "respond"]
    assert turn.event("order")["order"]["total"] == quote["total"]
    assert "No payment was taken" in turn.reply


async def test_declining_keeps_the_cart(talk):
    await talk.say("add the Dawn Watch", "check out")
    await talk.resume({"approve": False})
    assert (await talk.orders(), await talk.cart()) == ([], {"dawn": 1})


async def test_pitfall_1_a_new_price_is_quoted_not_charged(talk):
    await talk.say("add the Dawn Watch", "check out")
    await set_variant(talk.shop, "dawn", price=50)
    turn = await talk.resume({"approve": True})
    assert "now costs $50.00, not $43.00" in turn.reply
    assert (await talk.orders(), turn.question["quote"]["total"]["amount"]) == ([], "50.00")
    await talk.resume({"approve": True})
    assert [str(order.total.amount) for order in await talk.orders()] == ["50.00"]


async def test_too_little_stock_at_approval_is_explained(talk):
    await talk.say("add 3 Dusk Watches", "check out")
    await set_variant(talk.shop, "dusk", stock=2)
    turn = await talk.resume({"approve": True})
    assert "only 2 in stock" in turn.reply
    assert (await talk.orders(), turn.question) == ([], None)


@pytest.mark.parametrize("answer", [{"approve": "yes"}, {"approve": 1}, {"other": True}, "", 7])
async def test_a_malformed_answer_approves_nothing(talk, answer):
    await talk.say("add the Dawn Watch", "check out")
    await talk.resume(answer)
    assert await talk.orders() == []


async def test_a_typed_yes_needs_the_right_to_approve(talk):
    talk.context = replace(talk.context, actor=replace(talk.actor, may_approve=False))
    turn = await talk.say("add the Dawn Watch", "check out", "yes")
    assert (await talk.orders(), named(turn.events, "order")) == ([], [])
    assert "may not approve" in turn.reply


async def test_cancelling_an_order_is_confirmed_first(talk):
    turn = await talk.say("add the Dusk Watch", "check out", "yes", "cancel my order")
    assert turn.question["action"] == "cancel_order"
    await talk.resume({"approve": False})
    assert await stock_of(talk.shop, "dusk") == [2]
    await talk.say("cancel my order", "yes, cancel it")
    assert [order.status for order in await talk.orders()] == ["cancelled"]
    assert await stock_of(talk.shop, "dusk") == [3]


@pytest.mark.parametrize("answer", ["any", "I don't want any", "any other sizes?", "随便看看"])
async def test_a_size_is_not_guessed_from_an_evasive_answer(talk, answer):
    await talk.say("add the Trail Shoes", answer)
    assert await talk.cart() == {}


async def test_declining_drops_what_was_to_follow(talk):
    await talk.say("add the Dawn Watch", "check out, then empty my cart", "no")
    assert await talk.cart() == {"dawn": 1}
