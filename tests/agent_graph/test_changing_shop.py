"""The catalogue and the settings change under a conversation."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest

from agent_graph.nodes import small_talk
from agent_graph.nodes.cart import node as cart
from agent_graph.replies.voice import Voice
from shop.documents.citations import sha256_of
from tests.support import collect, named, reply, set_variant

PLAN = "put together a watch, a mug and some granola under $70"
TERMS = """# Terms

## Delivery

Parcels leave from our Leeds warehouse. Delivery is free on every order.

## Express delivery

Express delivery costs $15.

## Returns

Postage costs $6.

## Tax

Our prices include sales tax.
"""


async def retire(shop, *ids):
    await shop.database.execute("UPDATE products SET retired = true WHERE id = ANY(%s)", [[*ids]])


async def test_a_plan_adds_what_can_be_had_and_says_why_not_the_rest(talk, shop):
    watch, mug, granola = (i["product"] for i in (await talk.say(PLAN)).event("plan_card")["items"])
    await retire(shop, watch["id"])
    await set_variant(shop, granola["id"], stock=0)
    turn = await talk.say("add the plan to my cart")
    assert await talk.cart() == {mug["id"]: 1}
    assert f"{watch['title']} is no longer sold" in turn.reply
    assert f"{granola['title']} is sold out" in turn.reply
    await retire(shop, mug["id"])
    assert "unchanged" in (await talk.say("add the plan to my cart")).reply


async def test_an_item_that_sells_out_while_its_size_is_asked_blocks_nothing(talk, shop):
    await talk.say("put together a mug and some shoes", "add the plan to my cart")
    await set_variant(shop, "trail-42-Blue", stock=0)
    turn = await talk.resume({"text": "42"})
    assert ("(42, Blue) is sold out" in turn.reply, turn.question["options"]) == (True, ["41"])
    await set_variant(shop, "trail-41-Blue", stock=0)
    assert "(41, Blue) is sold out" in (await talk.resume({"text": "41"})).reply
    assert await talk.cart() == {"mug": 1}


@pytest.mark.parametrize(("price", "is_over"), [("1.00", False), ("40.00", True)])
async def test_a_price_rise_past_the_budget_is_said(talk, shop, price, is_over):
    await talk.say(PLAN)
    await set_variant(shop, "mug", price=Decimal(price))
    turn = await talk.say("add the plan to my cart")
    assert len(await talk.cart()) == 3
    assert ("over your budget of $70.00" in turn.reply) == is_over


@pytest.mark.parametrize(
    ("messages", "held"),
    [
        (["add the second one in red, size M"], {"harbor-M-Red": 1}),
        (["add the last jacket in red, size M"], {"harbor-M-Red": 1}),
        (["把第二个加入购物车，红色M码"], {"harbor-M-Red": 1}),
        (
            ["add the Speckled Mug", "add the second in red, size M", "remove the second"],
            {"mug": 1},
        ),
    ],
)
async def test_places_stay_as_they_were_shown(talk, shop, messages, held):
    assert (await talk.say("the most expensive jackets")).shown == ["biker", "harbor"]
    await retire(shop, "biker")
    await talk.say(*messages)
    assert await talk.cart() == held


async def test_places_stay_in_a_question_too(talk, shop):
    options = (await talk.say("watches", "add a watch")).question["options"]
    await retire(shop, options[0].split()[0].lower())
    await talk.resume({"text": "the second"})
    assert await talk.cart() == {options[1].split()[0].lower(): 1}


@pytest.mark.parametrize(
    "message",
    ["add the first", "add it", "add the Biker Jacket", "compare the first and the second"],
)
async def test_a_retired_product_is_named_and_none_takes_its_place(talk, shop, message):
    await talk.say("the most expensive jackets", "tell me about the first")
    await retire(shop, "biker")
    assert (await talk.say(message)).reply == "The Biker Jacket is no longer sold."
    assert await talk.cart() == {}


async def test_the_cart_says_which_lines_cannot_be_ordered(talk, shop):
    await talk.say("add the Speckled Mug", "add 3 Dawn Watch", "add the Dusk Watch")
    await retire(shop, "mug")
    await set_variant(shop, "dawn", stock=2)
    await set_variant(shop, "dusk", stock=0)
    said = (await talk.say("show my cart")).reply
    assert "Speckled Mug is no longer sold" in said
    assert "Dawn Watch: only 2 in stock" in said
    assert "Dusk Watch is sold out" in said


async def test_a_node_that_says_nothing_leaves_no_silence(talk, monkeypatch):
    monkeypatch.setattr(small_talk.Step, "say", lambda *_, **__: "")
    assert (await talk.say("hello")).reply == Voice("en").say("nothing_done")


@pytest.mark.parametrize(("message", "language"), [("show my cart", "en"), ("看看购物车", "zh")])
async def test_a_node_that_fails_is_owned_up_to(client, monkeypatch, message, language):
    monkeypatch.delattr(cart, "_show")
    events, voice = await collect(client.say(message)), Voice(language)
    assert events[-1]["status"] == "failed"
    assert named(events, "error")[0]["message"] == voice.say("turn_failed")
    thread = await client.call("GET", f"/api/threads/{events[0]['thread_id']}")
    assert reply(events) == thread["messages"][-1]["content"] == voice.say("unfinished")


async def test_the_settings_overrule_a_document_on_delivery_and_tax(talk, shop):
    await shop.documents.add("terms.md", TERMS.encode())
    assert "free on every order" in (await talk.say("how much is delivery?")).reply
    shop.settings.delivery_charge, shop.settings.tax_percent = Decimal("4.5"), Decimal(8)
    for question in ("how much is delivery?", "is shipping free?", "运费多少", "Delivery?"):
        turn = await talk.say(question)
        assert "$4.50" in turn.reply
        assert "free" not in turn.reply + str(named(turn.events, "citation"))
    turn = await talk.say("which warehouse do parcels leave from?")
    citation = turn.event("citation")["citation"]
    assert citation["quote"] == "Parcels leave from our Leeds warehouse."
    assert citation["end"] - citation["start"] == len(citation["quote"])
    assert citation["sha256"] == sha256_of(citation["quote"])
    assert (await talk.say("do prices include tax?")).reply == "Tax of 8% is added at checkout."
    assert "$15" in (await talk.say("how much is express delivery?")).reply
    assert "$6" in (await talk.say("what does postage cost for returns?")).reply


async def test_the_charge_is_given_with_no_document_and_one_that_agrees_is_quoted(talk, shop):
    shop.settings.delivery_charge, shop.settings.free_delivery_from = Decimal(5), Decimal(80)
    expected = "Delivery is $5.00 an order, and free if the goods come to $80.00 or more."
    assert (await talk.say("how much is delivery?")).reply == expected
    await shop.documents.add("terms.md", b"# Delivery\n\nDelivery costs $5, or is free from $80.")
    assert "free from $80" in (await talk.say("how much is delivery?")).reply


async def test_a_table_of_other_charges_is_left_out_whole(talk, shop):
    table = "| Country | Cost |\n|---|---|\n| Spain | €5 |\n| Italy | €9 |\n"
    await shop.documents.add("terms.md", f"# Terms\n\n## Delivery\n\n{table}".encode())
    assert "€9" in (await talk.say("how much is delivery?")).reply
    shop.settings.delivery_charge = Decimal(5)
    assert (await talk.say("how much is delivery?")).reply == "Delivery is $5.00 an order."


async def test_an_unpaid_order_says_until_when_it_is_held_and_what_expiry_means(talk, shop):
    shop.settings.unpaid_order_hours = 24
    placed = await talk.say("add the Dawn Watch", "check out", "yes")
    [order] = await talk.orders()
    deadline = f"held until {order.expires_at.astimezone(UTC):%H:%M} UTC"
    assert deadline in placed.reply
    assert deadline in (await talk.say("my orders")).reply
    await shop.database.execute("UPDATE orders SET status = 'expired', expires_at = NULL")
    for message in ("my orders", "cancel my order"):
        assert "it will not be sent and you owe nothing" in (await talk.say(message)).reply
    assert "还有约3天" in Voice("zh").held_until(datetime.now(UTC) + timedelta(days=3))
