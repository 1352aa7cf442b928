from playwright.async_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.shopper import Shopper
from tests.security.callers import bearer


async def test_past_threads_are_searched_opened_and_deleted(small_site, page):
    shopper = await Shopper.visiting(page, small_site.url)
    for message in ("watches under $60", "mugs"):
        await shopper.say(message)
        await shopper.press("New conversation")
    await shopper.press("Past conversations")
    threads = shopper.dialog.get_by_role("listitem")
    await expect(threads).to_have_count(2)
    await assert_accessible(page)
    await shopper.dialog.get_by_role("searchbox").fill("dusk")
    await expect(threads).to_have_count(1)
    await threads.get_by_text("watches under $60").click()
    await expect(shopper.cards).to_have_count(2)

    await shopper.press("Past conversations")
    await shopper.button("Delete “watches under $60”").dblclick()
    await shopper.press("Yes, delete")
    await expect(threads).to_have_count(1)
    await expect(shopper.turns).to_have_count(0)


async def test_a_preference_is_shown_and_forgotten(small_site, page):
    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.say("I'm allergic to almonds")
    await shopper.say("granola")
    await expect(shopper.cards).to_have_text(["Plain Granola"])
    await shopper.press("Account")
    await page.get_by_role("radio", name="Dark").check()
    await expect(page.locator("html")).to_have_css("color-scheme", "dark")
    await assert_accessible(page)
    await shopper.dialog.get_by_role("button", name="Forget: Allergic to almond").click()
    await expect(shopper.dialog).to_contain_text("Nothing yet")
    await page.keyboard.press("Escape")
    await shopper.say("granola")
    await expect(shopper.cards).to_have_count(2)


async def test_data_is_downloaded_and_erased(small_site, page):
    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.say("add a Speckled Mug")
    await shopper.press("Account")
    async with page.expect_download() as download:
        await shopper.press("Download my data")
    assert "add a Speckled Mug" in (await (await download.value).path()).read_text()

    token = await page.evaluate("JSON.parse(localStorage['shopgraph.token'])")
    await shopper.press("Erase my data")
    await shopper.press("Yes, erase everything")
    await expect(shopper.turns).to_have_count(0)
    await expect(shopper.button("Cart, 0 items")).to_be_visible()
    cart = await page.request.get(f"{small_site.url}/api/cart", headers=bearer(token))
    assert cart.status == 401
