"""The chat's cards follow what happens outside the chat, and carry the shopper's warnings."""

import re

from playwright.async_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.shopper import Shopper


async def now_and_after_a_reload(page, check):
    await check()
    await page.reload()
    await check()


async def test_an_order_that_is_cancelled_in_the_panel(small_site, page):
    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.say("add a Speckled Mug and check out")
    await shopper.choose("Approve")
    await shopper.say("cancel my order")
    await expect(shopper.button("Yes, cancel the order")).to_be_enabled()
    for name in ("Account", "Orders", "Cancel order", "Yes, cancel this order"):
        await shopper.press(name)

    async def check():
        await expect(shopper.turns.nth(1).locator(".badge")).to_have_text("Cancelled")
        await expect(shopper.latest.locator(".badge")).to_have_text("Cancelled")
        await expect(shopper.log.locator("button:visible", has_text="keep the")).to_have_count(0)

    await now_and_after_a_reload(page, check)


async def test_a_quote_whose_cart_is_changed(small_site, page):
    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.say("add a Speckled Mug and check out")
    for name in ("Cart, 1 item", "One more Speckled Mug", "Close"):
        await shopper.press(name)

    async def check():
        await expect(shopper.latest.get_by_text("Out of date")).to_be_visible()
        await expect(shopper.latest.get_by_text("Changed since")).to_be_visible()
        await expect(shopper.button("Approve")).to_have_count(0)

    await now_and_after_a_reload(page, check)
    await assert_accessible(page)
    await shopper.choose("Check out")
    await expect(shopper.latest.locator(".total")).to_contain_text("$0.20")
    await shopper.choose("Approve")
    await expect(shopper.latest).to_contain_text("Placed")


async def test_an_unpaid_order_says_when_it_expires_and_that_it_has(small_site, small_shop, page):
    async def order_says(words):
        await page.reload()
        await expect(shopper.latest.get_by_role("article")).to_contain_text(words)
        for name in ("Account", "Orders"):
            await shopper.press(name)
        await expect(shopper.dialog).to_contain_text(words)

    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.say("add a Speckled Mug and check out")
    await shopper.choose("Approve")
    order_id = re.search(r"ord_\w+", await shopper.latest.inner_text())[0]
    change = "UPDATE orders SET {} WHERE id = %s".format
    await small_shop.database.execute(change("expires_at = '2099-03-04 12:00Z'"), [order_id])
    await order_says("Unless the shop receives payment by Mar 4, 2099")
    await assert_accessible(page)
    await small_shop.database.execute(change("status = 'expired', expires_at = NULL"), [order_id])
    await order_says("It was not paid in time")


async def test_an_allergen_is_warned_of_wherever_the_product_is(small_site, page):
    shopper = await Shopper.visiting(page, f"{small_site.url}/?category=Food")
    tiles = page.get_by_role("main").locator(".warning-note")
    await shopper.say("granola")
    await shopper.say("I'm allergic to almonds")
    await expect(tiles).to_contain_text(["almond"])

    # From the card that came before the allergy.
    await shopper.log.get_by_role("button", name="Add Crunch Granola to cart").first.click()
    await expect(shopper.dialog.locator(".line .warning-note")).to_contain_text("almond")
    await shopper.choose("Check out")
    await expect(shopper.latest.locator(".quote .warning-note")).to_contain_text("almond")
    await shopper.say("compare the Crunch Granola and the Plain Granola")
    await expect(shopper.latest.locator(".comparison .warning-note")).to_contain_text("almond")

    await page.get_by_role("main").get_by_role("button", name="Add Crunch Granola").click()
    await expect(shopper.dialog.locator(".warning-note")).to_contain_text("almond")
    await assert_accessible(page)
    for name in ("Close", "Account", "Erase my data", "Yes, erase everything"):
        await shopper.press(name)
    await expect(tiles).to_have_count(0)
