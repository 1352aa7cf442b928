import asyncio
from dataclasses import replace

import pytest

from shop.accounts.shoppers import add_guest
from shop.cart.carts import Edit
from shop.infra.errors import ShopError
from shop.infra.idempotency import Actor
from tests.support import set_variant, stock_of


async def quote_for(shop, actor, *product_ids):
    edits = [Edit(action="add", product_id=product_id) for product_id in product_ids]
    await shop.carts.edit(actor, edits)
    return await shop.checkout.quote(actor)


async def refusal_of(shop, actor, quote):
    with pytest.raises(ShopError) as refusal:
        await shop.checkout.approve(actor, quote.quote_id)
    assert await shop.orders.for_shopper(actor.shopper_id) == []
    return refusal.value.code


async def test_twenty_approvals_make_one_order_at_the_quoted_total(shop, actor):
    quote = await quote_for(shop, actor, "dawn", "dawn", "mug")
    orders = await asyncio.gather(
        *(shop.checkout.approve(actor, quote.quote_id) for _ in range(20))
    )
    assert len({order.order_id for order in orders}) == 1
    assert (orders[0].total, orders[0].lines) == (quote.total, quote.lines)
    assert (await stock_of(shop, "dawn"), await stock_of(shop, "mug")) == ([8], [None])
    assert (await shop.carts.view(actor.shopper_id)).lines == []


async def test_twenty_buyers_share_the_last_three_units(shop):
    buyers = [Actor(await add_guest(shop.database), may_approve=True) for _ in range(20)]
    # In both orders, which would deadlock if rows were locked line by line.
    goods = [("dusk", "case"), ("case", "dusk")] * 10
    quotes = [await quote_for(shop, buyer, *ids) for buyer, ids in zip(buyers, goods, strict=True)]
    results = await asyncio.gather(
        *(shop.checkout.approve(b, q.quote_id) for b, q in zip(buyers, quotes, strict=True)),
        return_exceptions=True,
    )
    assert [r.code for r in results if isinstance(r, Exception)] == ["not_enough_stock"] * 17
    assert (await stock_of(shop, "dusk"), await stock_of(shop, "case")) == ([0], [17])
    assert not (await shop.products.get("dusk")).in_stock


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"price": 44}, "price_changed"),
        ({"price": 42}, "price_changed"),
        ({"stock": 0}, "not_enough_stock"),
        ({"retired": True}, "unavailable"),
    ],
)
async def test_a_change_in_the_shop_makes_no_order(shop, actor, change, code):
    quote = await quote_for(shop, actor, "dawn")
    await set_variant(shop, "dawn", **change)
    assert await refusal_of(shop, actor, quote) == code


async def test_an_edit_withdraws_the_quote_even_when_it_is_undone(shop, actor):
    quote = await quote_for(shop, actor, "dawn")
    for action in ("add", "remove"):
        await shop.carts.edit(actor, [Edit(action=action, product_id="mug")])
    assert await refusal_of(shop, actor, quote) == "quote_withdrawn"


async def test_a_quote_expires(shop, actor):
    quote = await quote_for(shop, actor, "dawn")
    await shop.database.execute("UPDATE quotes SET expires_at = now()")
    assert await refusal_of(shop, actor, quote) == "quote_expired"


async def test_two_quotes_for_one_cart_make_one_order(shop, actor):
    first, second = await quote_for(shop, actor, "dawn"), await shop.checkout.quote(actor)
    await shop.checkout.approve(actor, first.quote_id)
    with pytest.raises(ShopError, match="cart has changed"):
        await shop.checkout.approve(actor, second.quote_id)


async def test_only_its_owner_with_the_right_may_approve(shop, actor):
    quote = await quote_for(shop, actor, "dawn")
    assert await refusal_of(shop, replace(actor, may_approve=False), quote) == "missing_scope"
    assert await refusal_of(shop, Actor("other", may_approve=True), quote) == "quote_not_found"


async def test_cancelling_returns_the_stock_once(shop, actor):
    quote = await quote_for(shop, actor, "dusk", "dusk", "dusk")
    order = await shop.checkout.approve(actor, quote.quote_id)
    cancelled = await asyncio.gather(*(shop.orders.cancel(actor, order.order_id) for _ in range(3)))
    assert {order.status for order in cancelled} == {"cancelled"}
    assert await stock_of(shop, "dusk") == [3]
    assert (await shop.products.get("dusk")).in_stock
