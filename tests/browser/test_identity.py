"""One person at a time, in the widget on a merchant's site."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from tests.browser.checks import ADMIN_KEY
from tests.browser.merchant import opened, set_token, stored, widget
from tests.browser.shopper import Shopper
from tests.security.callers import bearer, merchant_token
from tests.support import eventually, stalled

ADDRESS = "Ann Lee, 12 Elm Road, Leeds LS1 4AB"
MERGE = "**/api/shoppers/merge"


async def guest_token(page):
    [text] = [v for key, v in json.loads(await stored(page)).items() if key.endswith(":token")]
    return json.loads(text)


async def guest_with_a_cart(page, merchant):
    shopper = await opened(page, merchant.url)
    await shopper.say("add a Speckled Mug")
    terms, headers = f"{merchant.shop_url}/api/checkout/terms", bearer(await guest_token(page))
    await expect(
        await page.request.post(terms, headers=headers, data={"address": ADDRESS})
    ).to_be_ok()
    return shopper


async def order_a_mug(shopper):
    await shopper.say("check out")
    await shopper.choose("Approve")
    return re.search(r"ord_\w+", await shopper.latest.inner_text())[0]


async def erase(shopper):
    for name in ("Account", "Erase my data", "Yes, erase everything"):
        await shopper.press(name)


async def address_on(shop, order_id):
    row = await shop.database.row("SELECT address FROM orders WHERE id = %s", [order_id])
    return row["address"]


async def merged(page):
    await page.wait_for_function("!JSON.stringify(localStorage).includes('unmerged')")


async def test_a_guest_goes_to_the_first_customer_though_the_widget_is_not_opened(merchant, page):
    ada, bob = merchant.customer(page), merchant.customer(page)
    await bob.call("POST", "cart/add", {"product_id": "sony"})
    await bob.call("POST", "checkout/terms", {"address": "Bob Ray, 1 Oak Lane, York"})
    await guest_with_a_cart(page, merchant)
    await page.evaluate("Shopgraph.close()")
    await page.reload()

    await set_token(page, ada.token, None, bob.token)
    await merged(page)
    await expect(page.locator("iframe")).to_have_count(0)
    assert (await ada.cart(), await ada.address()) == (["mug"], ADDRESS)

    shopper = await opened(page)
    await expect(shopper.button("Cart, 1 item")).to_be_visible()
    await expect(shopper.turns).to_have_count(0)
    assert (await bob.cart(), await bob.address()) == (["sony"], "Bob Ray, 1 Oak Lane, York")


async def test_a_sign_in_that_leaves_the_page_merges_and_says_what_did_not_fit(merchant, page):
    ada = merchant.customer(page)
    await ada.call("POST", "cart/add", {"product_id": "dusk", "quantity": 3})  # all there are
    shopper = await guest_with_a_cart(page, merchant)
    await shopper.say("add the Dusk Watch")
    async with page.expect_navigation():
        leave = "token => { Shopgraph.setToken(token); location.assign('/?welcome') }"
        await page.evaluate(leave, ada.token)

    async def has_the_mug():
        return "mug" in await ada.cart()

    await eventually(has_the_mug)
    await set_token(page, ada.token)
    shopper = await opened(page)
    await expect(shopper.page.get_by_role("alert")).to_contain_text("could not be moved")
    await expect(shopper.turns).to_have_count(2)


async def test_a_guest_whose_merge_failed_waits_for_the_same_customer(merchant, page, guard):
    guard.allow("401")
    ada, bob = merchant.customer(page), merchant.customer(page)
    await guest_with_a_cart(page, merchant)
    async with page.expect_response(MERGE):
        await page.goto(merchant.publish("/account", ada.lapsed_token))

    shopper = await opened(page, merchant.publish("/account", bob.token))
    await expect(shopper.button("Cart, 0 items")).to_be_visible()
    shopper = await opened(page, merchant.publish("/account", ada.token))
    await expect(shopper.button("Cart, 1 item")).to_be_visible()
    assert (await ada.cart(), await bob.cart()) == (["mug"], [])


@pytest.mark.parametrize("signs_out", [True, False])
async def test_the_next_customer_gets_a_clean_view(merchant, page, signs_out):
    ada, bob = merchant.customer(page), merchant.customer(page)
    shopper = await opened(page, merchant.publish("/account", ada.token))
    await shopper.say("add a Speckled Mug and check out")
    await shopper.choose("Approve")
    await shopper.input.fill("something private")
    await shopper.press("Account")
    await shopper.press("Orders")
    await expect(shopper.dialog).to_contain_text("Speckled Mug")

    await set_token(page, *([None] if signs_out else []), bob.token)
    await expect(shopper.log).to_contain_text("Welcome to Ann's")
    await expect(shopper.input).to_have_value("")
    await expect(shopper.page.get_by_role("dialog")).to_have_count(0)
    await expect(shopper.turns).to_have_count(0)
    assert ada.id.partition("@")[0] not in await stored(page)


async def test_a_renewed_token_changes_nothing_and_no_token_is_stored(merchant, page):
    ada = merchant.customer(page)
    shopper = await opened(page, url := merchant.publish("/account", ada.token))
    await shopper.say("mugs")
    await shopper.input.fill("add it")
    await set_token(page, renewed := merchant_token(sub=ada.id, jti="2"))
    async with page.expect_request("**/chat/stream") as sent:
        await shopper.choose("Send")
    assert (await sent.value).headers["authorization"] == f"Bearer {renewed}"

    shopper = await opened(page, url)
    await expect(shopper.turns).to_have_count(2)
    kept = await stored(page)
    assert not any(token in kept for token in (ada.token, renewed))


@pytest.mark.parametrize("by", ["setToken", "another page", "a page with no token"])
async def test_a_message_that_failed_is_dropped_with_its_customer(merchant, page, guard, by):
    guard.allow("net::ERR_")
    ada, bob = merchant.customer(page), merchant.customer(page)
    shopper = await opened(page, merchant.publish("/account", ada.token))
    await page.route("**/chat/stream", lambda route: route.abort())
    await shopper.send("I'm allergic to almonds")
    await expect(shopper.page.get_by_text("Reconnecting")).to_be_visible()

    if by == "setToken":
        await set_token(page, bob.token)
    else:
        await page.goto(merchant.publish("/account", bob.token if by == "another page" else None))
    await page.unroute_all()
    shopper = widget(page) if by == "setToken" else await opened(page)
    await shopper.say("granola")
    await expect(shopper.cards).to_have_count(2)
    await expect(shopper.turns).to_have_count(1)
    assert await bob.items("preferences") == await ada.items("preferences") == []
    assert "almonds" not in await stored(page)


async def test_a_running_turn_is_not_shown_to_the_next_customer(merchant, small_shop, page):
    ada, bob = merchant.customer(page), merchant.customer(page)
    shopper = await opened(page, merchant.publish("/account", ada.token))
    await shopper.say("hello")
    async with stalled(small_shop, "cart_lines") as is_held_up:
        await shopper.send("add the Speckled Mug")
        await is_held_up()
        await set_token(page, bob.token)
        await expect(shopper.log).to_contain_text("Welcome to Ann's")
    await shopper.say("what's in my cart?")
    await expect(shopper.turns).to_have_count(1)
    await expect(shopper.latest).to_contain_text("Your cart is empty")


async def test_signing_out_in_one_tab_clears_the_others(merchant, page):
    ada = merchant.customer(page)
    shopper = await opened(page, url := merchant.publish("/account", ada.token))
    await shopper.say("add a Speckled Mug")
    await (other := await page.context.new_page()).goto(url)
    await set_token(other, None)
    await expect(shopper.log).to_contain_text("Welcome to Ann's")
    await expect(shopper.button("Cart, 0 items")).to_be_visible()


async def test_a_lapsed_sign_in_is_asked_for_again_and_makes_no_guest(merchant, page, guard):
    guard.allow("401")
    ada, requests = merchant.customer(page), []
    page.on("request", lambda request: requests.append(request.url))
    page.on("download", lambda download: requests.append("download"))
    shopper = await opened(page, merchant.publish("/account", ada.token))
    await shopper.say("I'm allergic to almonds")
    await shopper.press("Account")
    await expect(shopper.dialog).to_contain_text("Allergic to almond")
    await page.evaluate("addEventListener('shopgraph:token-refused', () => window.refused = true)")

    await set_token(page, ada.lapsed_token)
    for names in (["Download my data"], ["Erase my data", "Yes, erase everything"]):
        async with page.expect_response("**/shoppers/me**"):
            for name in names:
                await shopper.press(name)
        await expect(shopper.dialog.get_by_role("alert")).to_contain_text("sign in again")
    await shopper.press("Close")
    await shopper.say("granola")
    await expect(shopper.latest).to_contain_text("sign in again")
    assert await page.evaluate("refused")
    assert not {"download", f"{merchant.shop_url}/api/shoppers"} & set(requests)

    await set_token(page, ada.token)
    await shopper.press("Try again")
    await expect(shopper.cards).to_have_text(["Plain Granola"])
    await expect(shopper.page.get_by_text("sign in again")).to_be_hidden()


async def test_a_lapsed_guest_is_not_told_that_their_data_was_erased(merchant, page, guard):
    guard.allow("401")
    shopper = await guest_with_a_cart(page, merchant)
    await shopper.press("Account")
    await expect(shopper.button("Connect an agent")).to_be_visible()
    await page.request.delete(
        f"{merchant.shop_url}/api/shoppers/me", headers=bearer(await guest_token(page))
    )
    for presses, words in [([], "has expired"), (["Account"], "sign in first")]:
        for name in (*presses, "Erase my data", "Yes, erase everything"):
            await shopper.press(name)
        await expect(shopper.page.get_by_role("alert")).to_contain_text(words)
    await expect(shopper.turns).to_have_count(0)
    assert "token" not in await stored(page)


@pytest.mark.parametrize("place", ["widget", "shop"])
@pytest.mark.parametrize("at_once", [False, True])
async def test_two_tabs_make_one_guest(merchant, page, place, at_once):
    made = []
    page.context.on("request", lambda sent: sent.url.endswith("/shoppers") and made.append(sent))
    tabs = [
        await (
            opened(tab, merchant.url)
            if place == "widget"
            else Shopper.visiting(tab, merchant.shop_url)
        )
        for tab in (page, await page.context.new_page())
    ]
    turns = [tabs[0].say("add a Speckled Mug"), tabs[1].say("add the Headphone Case")]
    for batch in [turns] if at_once else zip(turns):
        await asyncio.gather(*batch)
    for shopper in tabs:
        await shopper.say("what's in my cart?")
        await expect(shopper.button("Cart, 2 items")).to_be_visible()
    assert len(made) == 1


async def test_erasing_in_one_tab_clears_the_others(merchant, page):
    shopper = await guest_with_a_cart(page, merchant)
    await shopper.input.fill("something private")
    other = await opened(await page.context.new_page(), merchant.url)
    await erase(other)
    await expect(shopper.turns).to_have_count(0)
    await expect(shopper.input).to_have_value("")
    await expect(shopper.button("Cart, 0 items")).to_be_visible()


async def test_signing_in_brings_all_along_and_erasure_covers_it(merchant, small_shop, page):
    ada = merchant.customer(page)
    shopper = await guest_with_a_cart(page, merchant)
    await shopper.say("I'm allergic to almonds")
    order_id, old_token = await order_a_mug(shopper), await guest_token(page)

    await set_token(page, ada.token)
    await expect(shopper.turns).to_have_count(4)
    await shopper.say("granola")
    await expect(shopper.cards).to_have_text(["Plain Granola"])
    assert len(await ada.items("threads")) == 1
    assert [order["order_id"] for order in await ada.items("orders")] == [order_id]
    assert old_token not in await stored(page)

    await ada.call("POST", f"orders/{order_id}/cancel")
    await erase(shopper)
    await expect(shopper.page.get_by_text("Your data has been erased.")).to_be_visible()
    await expect(shopper.turns).to_have_count(0)
    assert await ada.items("threads") == await ada.items("preferences") == []
    assert await address_on(small_shop, order_id) is None


async def test_erasure_says_that_an_open_order_keeps_its_address(merchant, small_shop, page):
    shopper = await guest_with_a_cart(page, merchant)
    order_id = await order_a_mug(shopper)
    admin = {"headers": bearer(ADMIN_KEY)}
    paid = await page.request.post(f"{merchant.shop_url}/api/admin/orders/{order_id}/paid", **admin)
    await expect(paid).to_be_ok()

    await erase(shopper)
    for part in ("except for the delivery details of 1 open order", order_id):
        await expect(shopper.dialog).to_contain_text(part)
    await expect(shopper.turns).to_have_count(0)
    assert await address_on(small_shop, order_id) == ADDRESS


async def test_a_deleted_thread_takes_its_searches_from_the_admins_misses(merchant, page):
    async def is_listed():
        url = f"{merchant.shop_url}/api/admin/searches/misses"
        return (
            "harpsichord" in await (await page.request.get(url, headers=bearer(ADMIN_KEY))).text()
        )

    shopper = await opened(page, merchant.url)
    await shopper.say("do you sell a harpsichord?")
    await eventually(is_listed)
    for name in ("Past conversations", "Delete “do you sell a harpsichord?”", "Yes, delete"):
        await shopper.press(name)
    await expect(shopper.dialog).to_contain_text("No conversations yet")
    assert not await is_listed()
