from playwright.async_api import expect

from tests.browser.merchant import opened
from tests.browser.shopper import Shopper


async def test_only_the_last_change_in_the_chat_offers_undo(merchant, page):
    shopper = await opened(page, merchant.url)
    offers = shopper.log.get_by_role("button", name="Undo")
    await shopper.say("add two of the Dawn Watch")
    await shopper.say("empty my cart")
    await page.reload()
    await expect(shopper.latest.get_by_role("button", name="Undo")).to_be_visible()
    await expect(offers).to_have_count(1)

    await offers.dblclick()
    await expect(shopper.latest).to_contain_text("undone")
    await expect(shopper.button("Cart, 2 items")).to_be_visible()
    await expect(offers).to_have_count(0)


async def test_buttons_offer_undo_and_withdraw_the_chats(small_site, page):
    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.say("add the Dawn Watch")
    await expect(shopper.log.get_by_role("button", name="Undo")).to_be_visible()

    await shopper.press("Add Speckled Mug to cart")
    await expect(shopper.log.get_by_role("button", name="Undo")).to_have_count(0)
    await page.get_by_role("status").get_by_role("button", name="Undo").click()
    await shopper.press("Cart, 1 item")

    await shopper.dialog.get_by_role("button", name="Remove").click()
    await expect(shopper.dialog).to_contain_text("Your cart is empty")
    await shopper.press("Undo last change")
    await expect(shopper.dialog).to_contain_text("Dawn Watch")
    await expect(shopper.button("Undo last change")).to_have_count(0)
