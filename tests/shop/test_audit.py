from dataclasses import replace

import pytest

from shop.accounts.shoppers import add_guest
from shop.cart.carts import Edit
from shop.infra.errors import NotFoundError
from shop.orders.audit import audit_trail
from shop.orders.order_book import OrderBook


def edit(action, quantity=None, product_id="mug"):
    return Edit(action=action, product_id=product_id, quantity=quantity)


async def trail(shop, about=None):
    return (await audit_trail(shop.database, None, about=about))[::-1]


async def quantities(shop, about=None):
    return [(c.action, c.details.before, c.details.after) for c in await trail(shop, about)]


async def order_a_mug(shop, actor):
    await shop.carts.edit(actor, [edit("add")])
    quote = await shop.checkout.quote(actor)
    return (await shop.checkout.approve(actor, quote.quote_id)).order_id


async def test_each_change_to_a_cart_is_written_once(shop, actor):
    for _ in range(2):  # the second is a replay
        await shop.carts.edit(replace(actor, key="once"), [edit("add", 2)])
    for each in (edit("set", 2), edit("set", 3), edit("remove")):
        await shop.carts.edit(actor, [each])
    with pytest.raises(NotFoundError):
        await shop.carts.edit(actor, [edit("add"), edit("add", product_id="no such thing")])

    expected = [("line_added", 0, 2), ("line_changed", 2, 3), ("line_removed", 3, 0)]
    assert await quantities(shop) == expected
    assert {change.details.product_id for change in await trail(shop)} == {"mug"}


async def test_every_way_that_an_order_ends_is_written(shop, actor):
    book = OrderBook(shop.database)
    cancelled, paid, expired = [await order_a_mug(shop, actor) for _ in range(3)]
    for _ in range(2):
        await shop.orders.cancel(actor, cancelled)
        await book.mark_paid(paid)
    assert await shop.database.rows("UPDATE orders SET status = status RETURNING id")
    await shop.database.execute("UPDATE orders SET expires_at = now() WHERE id = %s", [expired])
    await book.expire_overdue()

    async def history(order_id):
        return [change.action.removeprefix("order_") for change in await trail(shop, order_id)]

    assert await history(cancelled) == ["placed", "cancelled"]
    assert await history(paid) == ["placed", "paid"]
    assert await history(expired) == ["placed", "changed", "expired"]
    assert (await trail(shop))[-1].channel == "system"


async def test_a_line_that_moves_shows_in_both_carts(shop, actor):
    other = await add_guest(shop.database)
    await shop.carts.edit(actor, [edit("add", 2)])
    await shop.database.execute("UPDATE cart_lines SET shopper_id = %s", [other])
    assert (await quantities(shop, actor.shopper_id))[-1] == ("line_removed", 2, 0)
    assert await quantities(shop, other) == [("line_added", 0, 2)]


async def test_a_line_that_goes_with_its_product_is_written(shop, actor):
    await shop.carts.edit(actor, [edit("add")])
    await shop.database.execute("DELETE FROM products")
    assert await quantities(shop) == [("line_added", 0, 1), ("line_removed", 1, 0)]


async def test_the_trail_goes_with_its_shopper(shop, actor):
    await shop.carts.edit(actor, [edit("add")])
    assert await trail(shop)
    await shop.database.execute("DELETE FROM shoppers")
    assert await trail(shop) == []
