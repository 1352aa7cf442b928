"""Undoing the cart's last change."""

import asyncio

import pytest

from shopgraph.client import ProblemError, ShopClient
from tests.support import collect, named, set_variant


async def change(client, message):
    [action] = named(await collect(client.say(message)), "cart_action")
    return action["cart"]["change_id"]


async def undo(client, change_id):
    """Returns the code of the refusal, if there is one."""
    try:
        await client.call("POST", "/api/cart/undo", {"change_id": change_id})
    except ProblemError as refusal:
        return refusal.problem["code"]
    return None


async def held(client):
    lines = (await client.call("GET", "/api/cart"))["lines"]
    return {line["product_id"]: line["quantity"] for line in lines}


@pytest.mark.parametrize(
    "message", ["add the Dawn Watch", "swap it for the Dusk Watch", "empty my cart"]
)
async def test_a_change_is_undone_once_and_only_by_its_shopper(client, message):
    await change(client, "add two of the Dawn Watch")
    change_id = await change(client, message)
    assert await undo(await ShopClient.guest(client.http), change_id) == "change_not_found"

    outcomes = await asyncio.gather(undo(client, change_id), undo(client, change_id))
    assert set(outcomes) == {None, "change_not_found"}
    assert await held(client) == {"dawn": 2}


@pytest.mark.parametrize("typed", ["undo", "put it back"])
async def test_words_do_not_repeat_what_the_button_did(client, typed):
    await change(client, "add the Dawn Watch")
    await undo(client, await change(client, "remove it"))
    await collect(client.say(typed))
    assert await held(client) == {"dawn": 1}


async def test_a_later_change_withdraws_it_even_if_the_cart_is_the_same_again(client):
    change_id = await change(client, "add the Dawn Watch")
    for route in ("add", "remove"):
        await client.call("POST", f"/api/cart/{route}", {"product_id": "mug"})
    assert await undo(client, change_id) == "change_not_found"


async def test_an_order_withdraws_it(client):
    await change(client, "add the Dawn Watch and the Speckled Mug")
    change_id = await change(client, "remove the mug")
    quote = await client.call("POST", "/api/checkout/quote")
    await client.call("POST", "/api/checkout", {"quote_id": quote["quote_id"]})
    assert await undo(client, change_id) == "change_not_found"


async def test_what_has_sold_out_does_not_come_back_until_it_is_restocked(client, shop):
    await change(client, "add the Dawn Watch")
    change_id = await change(client, "remove it")
    await set_variant(shop, "dawn", stock=0)
    assert await undo(client, change_id) == "not_enough_stock"

    await set_variant(shop, "dawn", stock=1)
    await undo(client, change_id)
    assert await held(client) == {"dawn": 1}
