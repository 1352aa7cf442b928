import asyncio
from dataclasses import replace

import pytest

from shop.accounts.shoppers import add_guest
from shop.cart.carts import Edit
from shop.cart.merge import move_cart
from shop.infra.errors import ShopError
from tests.support import set_variant


def add(product_id, quantity=1, variant_id=None):
    return Edit(action="add", product_id=product_id, variant_id=variant_id, quantity=quantity)


async def held(shop, actor):
    return {
        line.variant_id: line.quantity for line in (await shop.carts.view(actor.shopper_id)).lines
    }


async def test_totals_are_exact(shop, actor):
    change = await shop.carts.edit(actor, [add("mug", 3), add("plain")])
    assert change.cart.total.model_dump() == {"amount": "6.40", "currency": "USD"}


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        (add("nope"), "product_not_found"),
        (add("harbor"), "variant_required"),
        (add("harbor", variant_id="biker-M-Black"), "variant_not_found"),
        (add("harbor", variant_id="harbor-L-Red"), "not_enough_stock"),
        (add("dusk", 4), "not_enough_stock"),
        (add("vase"), "no_price"),
        (add("mug", 1000), "too_many_units"),
        (Edit(action="remove", product_id="noon"), "not_in_cart"),
    ],
)
async def test_one_refused_edit_undoes_the_others(shop, actor, edit, code):
    with pytest.raises(ShopError) as refusal:
        await shop.carts.edit(actor, [add("dawn"), edit])
    assert refusal.value.code == code
    assert await held(shop, actor) == {}


async def test_what_the_cart_holds_counts_against_the_stock(shop, actor):
    await shop.carts.edit(actor, [add("dusk", 2)])
    with pytest.raises(ShopError) as refusal:
        await shop.carts.edit(actor, [add("dusk", 2)])
    assert (refusal.value.facts["stock"], refusal.value.facts["held"]) == (3, 2)


async def test_an_edit_that_does_nothing_reports_nothing(shop, actor):
    await shop.carts.edit(actor, [add("dawn", 2)])
    change = await shop.carts.edit(actor, [Edit(action="set", product_id="dawn", quantity=2)])
    assert change.changes == []


async def test_a_keyed_write_happens_once(shop, actor):
    keyed = replace(actor, key="turn/1")
    results = await asyncio.gather(*(shop.carts.edit(keyed, [add("dawn")]) for _ in range(5)))
    assert await held(shop, actor) == {"dawn": 1}
    assert all(result == results[0] for result in results)


async def test_simultaneous_edits_are_all_kept(shop, actor):
    await asyncio.gather(*(shop.carts.edit(actor, [add("dawn")]) for _ in range(8)))
    assert await held(shop, actor) == {"dawn": 8}


async def test_a_withdrawn_variant_blocks_nothing_and_can_be_removed(shop, actor):
    await shop.carts.edit(actor, [add("harbor", variant_id="harbor-S-Red")])
    await set_variant(shop, "harbor-S-Red", retired=True)
    cart = (await shop.carts.edit(actor, [add("dawn")])).cart
    assert [line.available for line in cart.lines] == [False, True]
    assert str(cart.total.amount) == "43.00"
    await shop.carts.edit(actor, [Edit(action="remove", product_id="harbor")])
    assert await held(shop, actor) == {"dawn": 1}


@pytest.mark.parametrize(("is_withdrawn", "room"), [(False, 1), (True, 3)])
async def test_a_line_takes_from_its_pool_unless_it_is_withdrawn(shop, actor, is_withdrawn, room):
    other, own = (variant.id for variant in (await shop.products.get("harbor")).variants[:2])
    for variant_id in (other, own):
        await set_variant(shop, variant_id, pool="shared", stock=3)
    guest = replace(actor, shopper_id=await add_guest(shop.database))
    await shop.carts.edit(guest, [add("harbor", 3, own)])
    await shop.carts.edit(actor, [add("harbor", 2, other)])
    await set_variant(shop, other, retired=is_withdrawn)

    async with shop.database.transaction() as connection:
        await move_cart(connection, guest.shopper_id, actor.shopper_id)
    _, merged = (await shop.carts.view(actor.shopper_id)).lines
    assert (merged.quantity, merged.stock) == (room, room)

    await shop.carts.edit(actor, [Edit(action="remove", product_id="harbor", variant_id=own)])
    await shop.carts.edit(actor, [add("harbor", room, own)])
    with pytest.raises(ShopError, match="4 wanted, but 3 in stock"):
        await shop.carts.edit(actor, [add("harbor", 1, own)])
