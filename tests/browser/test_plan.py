from playwright.async_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.shopper import Shopper


async def test_a_plan_is_edited_and_put_in_the_cart(site, page):
    shopper = await Shopper.visiting(page, site.url)
    await shopper.say("a skin-care routine for oily skin, under $60")
    items = shopper.latest.get_by_role("group", name="Your plan").get_by_role("link")
    first, second, *rest = await items.all_inner_texts()
    await assert_accessible(page)
    await shopper.choose(f"Move {second} up")
    await shopper.choose(f"Drop {first}")
    await page.reload()
    await expect(items).to_have_text([second, *rest])
    await expect(page.get_by_role("button", name="Add all to cart")).to_have_count(1)
    await shopper.choose("Add all to cart")
    await expect(shopper.button(f"Cart, {1 + len(rest)} items")).to_be_visible()
