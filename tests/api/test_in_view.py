"""The product that the shopper is looking at."""

import pytest

from shop.catalog.lookup import find_product_id, find_variant_id
from shopgraph.evaluation.scratch import stock
from tests.catalog import product, write_catalog
from tests.reading import doubting
from tests.support import named, reply, shown

RED_M = {"product_id": "harbor", "variant_id": "harbor-M-Red"}


async def say(client, message, **view):
    body = {"message": message, "thread_id": client.thread_id, **view}
    events = (await client.call("POST", "/api/chat", body))["events"]
    client.thread_id = events[0]["thread_id"]
    return events


async def answer(client, events, text, **view):
    [question] = named(events, "clarification")
    ids = {name: question[name] for name in ("thread_id", "interrupt_id")}
    body = {**ids, "answer": {"text": text}, **view}
    response = await client.http.post("/api/chat/resume", json=body, headers=client.headers)
    response.raise_for_status()


async def held(client):
    lines = (await client.call("GET", "/api/cart"))["lines"]
    return {line["variant_id"]: line["quantity"] for line in lines}


async def test_an_opened_product_takes_the_focus_and_the_list_survives(client):
    watches = shown(await say(client, "watches over $20"))
    await say(client, "tell me about the first")

    await say(client, "add this", product_id="calm")
    await say(client, "add the second", product_id="calm")

    assert await held(client) == {"calm": 1, watches[1]: 1}


async def test_the_chat_moves_on_from_a_product_until_it_is_opened_anew(client):
    view = {"product_id": "calm", "view_id": "1"}
    assert "$26.00" in reply(await say(client, "how much is this?", **view))
    watches = shown(await say(client, "show me watches over $20", **view))
    await say(client, "tell me about the second", **view)

    await say(client, "add it", **view)
    assert await held(client) == {watches[1]: 1}

    await say(client, "add it", **view | {"view_id": "2"})
    assert await held(client) == {watches[1]: 1, "calm": 1}


@pytest.mark.parametrize(
    ("message", "added"),
    [
        ("add this", "harbor-M-Red"),
        ("把这个加入购物车", "harbor-M-Red"),
        ("add this in black", "harbor-M-Black"),
        ("add this jacket", "harbor-M-Red"),
    ],
)
async def test_the_variant_in_view_gives_the_options_that_are_not_named(client, message, added):
    await say(client, "add this", product_id="biker", variant_id="biker-L-Black")
    await say(client, message, **RED_M)
    assert await held(client) == {"biker-L-Black": 1, added: 1}


async def test_another_variant_in_view_replaces_the_one_last_added(client):
    await say(client, "add this", **RED_M)
    await say(client, "add this", product_id="harbor", variant_id="harbor-S-Black")
    assert await held(client) == {"harbor-M-Red": 1, "harbor-S-Black": 1}

    await say(client, "remove this", **RED_M)
    assert await held(client) == {"harbor-S-Black": 1}


@pytest.mark.parametrize("message", ["add this", "add this watch"])
@pytest.mark.parametrize(("code", "says"), [("nope", "can't find"), ("noon", "no longer sold")])
async def test_this_never_falls_on_another_product(client, shop, message, code, says):
    await shop.database.execute("UPDATE products SET retired = true WHERE id = 'noon'")
    await say(client, "tell me about the Dawn Watch")

    assert says in reply(await say(client, message, product_id=code))
    assert await held(client) == {}

    await say(client, "add the Dusk Watch", product_id=code)
    assert await held(client) == {"dusk": 1}


async def test_a_page_that_is_no_products_leaves_the_focus(client):
    await say(client, "tell me about the Dawn Watch")
    await say(client, "add it", product_url="https://shop.example/about")
    assert await held(client) == {"dawn": 1}


@pytest.mark.parametrize(("text", "added"), [("42", "trail-42-Blue"), ("add this", "calm")])
async def test_a_question_stays_with_its_product_when_another_is_opened(client, text, added):
    asked = await say(client, "add this", product_id="trail")
    await answer(client, asked, text, product_id="calm")
    assert await held(client) == {added: 1}


async def test_a_yes_adds_what_was_asked_about_whatever_is_opened_since(client, monkeypatch):
    doubting(monkeypatch, "add")
    asked = await say(client, "add this", **RED_M)
    await answer(client, asked, "Yes", product_id="harbor", variant_id="harbor-S-Black")
    assert await held(client) == {"harbor-M-Red": 1}


async def test_the_size_on_a_page_that_was_closed_is_not_assumed(client):
    await say(client, "how much is this?", **RED_M)
    assert named(await say(client, "add the Harbor Jacket"), "clarification")


async def test_a_merchants_own_codes_and_addresses_are_resolved(settings, shop, tmp_path):
    def listed(product_id, url, **more):
        return product(product_id, f"Lamp {product_id}", "Home/Lamps", "5", url=url, **more)

    sizes = [
        {"id": "a-s", "options": {"size": "S"}, "sku": "A-1", "store_id": "shopify:71"},
        {"id": "a-l", "options": {"size": "L"}, "sku": "SHARED"},
    ]
    lamps = [
        listed("a", "https://shop.example/Lamps/a/?utm_source=feed", variants=sizes),
        listed("b", "https://shop.example/?p=2", sku="SHARED", codes=["4006381333931"]),
        listed("c", "https://shop.example/?p=3"),
        listed("d", "https://shop.example/灯"),
    ]
    await stock(settings, [write_catalog(tmp_path / "lamps.jsonl", lamps)])

    for code, url, expected in [
        ("A-1", None, "a"),
        ("71", None, "a"),
        ("a-l", None, "a"),
        ("4006381333931", None, "b"),
        ("SHARED", None, None),
        ("SHARED", "https://shop.example/?p=2", "b"),
        ("theirs", "http://www.shop.example/lamps/a?variant=71#top", "a"),
        (None, "https://shop.example/?ref=x&p=3", "c"),
        (None, "https://shop.example/?p=4", None),
        (None, "https://shop.example/", None),
        (None, "https://shop.example/%E7%81%AF", "d"),
        (None, "https://shop.example/collections/all/products/c", "c"),
        (None, "%00[", None),
    ]:
        assert await find_product_id(shop.database, code, url) == expected, (code, url)
    found = [await find_variant_id(shop.database, "a", code) for code in ("71", "SHARED", "b")]
    assert found == ["a-s", "a-l", None]
