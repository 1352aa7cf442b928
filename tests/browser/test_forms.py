from playwright.async_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.merchant import opened
from tests.browser.shopper import PHONE, Shopper


async def test_sizes_colours_and_the_address_are_filled_in(server_for, shop, new_page):
    server = server_for(shop.settings, SHOPGRAPH_REQUIRE_ADDRESS="true")
    async with server.running():
        shopper = await Shopper.visiting(page := await new_page(), server.url)
        await shopper.say("add the Harbor Jacket and the Trail Shoes, then check out")
        jacket = page.get_by_role("group", name="Harbor Jacket", exact=True)
        await jacket.get_by_role("radio", name="Red").check()
        await jacket.get_by_role("radio", name="L, not available").check()
        await expect(jacket.get_by_role("radio", name="Red, not available")).not_to_be_checked()
        await jacket.get_by_role("radio", name="Black").check()
        await page.get_by_role("radio", name="42").check()
        await assert_accessible(page)
        await shopper.choose("Continue")

        box = shopper.latest.get_by_label
        await box("Name", exact=True).fill("Ann <b>Lee</b>")
        await box("Phone or email").fill("next door")
        await box("Address", exact=True).fill("12 Elm Road\nYork")
        await shopper.choose("Continue")
        await page.reload()
        await expect(box("Phone or email")).to_have_accessible_description(
            "That is not a phone number or an email address."
        )
        await assert_accessible(page)
        await box("Phone or email").fill("07700 900412")
        await shopper.choose("Continue")
        for part in ("$165.00", "Black", "Ann <b>Lee</b>, 07700 900412, 12 Elm Road, York"):
            await expect(shopper.latest.locator(".quote")).to_contain_text(part)


async def test_a_chinese_form_in_the_widget_on_a_phone(merchant, new_page):
    url = merchant.publish_product("/zh", attributes='data-language="zh"')
    await opened(page := await new_page(**PHONE), url)
    shopper = Shopper(frame := page.frame_locator("iframe"), message="消息")
    await shopper.say("把Harbor Jacket加入购物车")
    await shopper.choose("算了")
    await expect(frame.get_by_role("radio")).to_have_count(0)
    await shopper.say("把Harbor Jacket加入购物车")
    for value in ("M", "黑色"):
        await frame.get_by_role("radio", name=value).check()
    await shopper.choose("继续")
    await expect(shopper.latest).to_contain_text("已加入 Harbor Jacket（M、黑色）")
