import asyncio

import pytest

from api.client import ProblemError, ShopClient
from shop import cart_merge
from tests.security.callers import add, merchant_token
from tests.support import set_variant


@pytest.fixture
def member(http):
    return ShopClient(http, merchant_token())


def token_of(client):
    return client.headers["Authorization"].split()[1]


async def merge(member, token):
    return await member.call("POST", "/api/shoppers/merge", {"guest_token": token})


def quantities(lines):
    return {line["product_id"]: line["quantity"] for line in lines}


async def test_a_cart_is_moved_once_however_often_it_is_asked(member, client):
    await add(member, "dawn", 2)
    await add(client, "dawn", 3)
    await add(client, "mug")
    quote = await member.call("POST", "/api/checkout/quote")
    first, *others = await asyncio.gather(*(merge(member, token_of(client)) for _ in range(8)))
    assert (quantities(first["lines"]), first["left_out"]) == ({"dawn": 5, "mug": 1}, [])
    assert others == [first] * 7
    assert (await client.call("GET", "/api/cart"))["lines"] == []
    with pytest.raises(ProblemError, match="cart has changed"):
        await member.call("POST", "/api/checkout", quote)
    quote = await member.call("POST", "/api/checkout/quote")
    await merge(member, token_of(client))
    assert (await member.call("POST", "/api/checkout", quote))["total"] == first["total"]


async def test_what_does_not_fit_is_named_and_stays_with_the_guest(
    member, client, shop, monkeypatch
):
    monkeypatch.setattr(cart_merge, "MOST_LINES", 3)
    for shopper in (member, client):
        await add(shopper, "dusk", 2)
        await add(shopper, "mug", 600)
    for product_id in ("noon", "dawn", "case"):
        await add(client, product_id)
    await set_variant(shop, "noon", retired=True)
    merged = await merge(member, token_of(client))
    assert quantities(merged["lines"]) == {"dusk": 3, "mug": 999, "dawn": 1}
    assert [(x["product_id"], x["quantity"], x["reason"]) for x in merged["left_out"]] == [
        ("dusk", 1, "not_enough_stock"),
        ("mug", 201, "too_many_units"),
        ("noon", 1, "unavailable"),
        ("case", 1, "cart_full"),
    ]
    kept = await client.call("GET", "/api/cart")
    assert quantities(kept["lines"]) == quantities(merged["left_out"])
    assert await merge(member, token_of(client)) == merged


async def test_only_a_guests_cart_is_merged_and_only_at_sign_in(http, member, client, service):
    await add(client, "dawn")
    other = await ShopClient.guest(http)
    powerless = (await client.call("POST", "/api/tokens", {"scopes": []}))["token"]
    for caller, token, code in [
        (other, token_of(client), "sign_in_required"),
        (member, merchant_token(sub="grace"), "guest_token_invalid"),
        (member, service.tokens.issue("shp_erased", ["shop"]), "guest_token_invalid"),
        (member, "nonsense", "guest_token_invalid"),
        (member, powerless, "missing_scope"),
    ]:
        with pytest.raises(ProblemError) as refusal:
            await merge(caller, token)
        assert refusal.value.problem["code"] == code
    assert quantities((await client.call("GET", "/api/cart"))["lines"]) == {"dawn": 1}
