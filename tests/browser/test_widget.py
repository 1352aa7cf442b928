import pytest
from playwright.async_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.merchant import launcher, opened, set_token, widget
from tests.browser.shopper import PHONE

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); } });"""


async def test_it_sells_on_another_site_that_blocks_the_frames_storage(merchant, page):
    await page.add_init_script(f"if (window !== top) {NO_STORAGE}")
    await page.goto(merchant.url)
    shopper = await opened(page)
    await expect(shopper.log).to_contain_text("Welcome to Ann's")
    await expect(shopper.page.locator("img.logo")).to_have_js_property("naturalWidth", 96)
    contact = shopper.page.get_by_role("link", name="Talk to a person")
    await expect(contact).to_have_attribute("href", "mailto:ann@example.com")
    await shopper.say("add a Speckled Mug and check out")
    await assert_accessible(page.frames[1])

    await page.reload()
    shopper = await opened(page)
    await shopper.choose("Approve")
    await expect(shopper.latest).to_contain_text("Placed")
    await shopper.input.press("Escape")
    await expect(page.locator("iframe")).to_be_hidden()
    await assert_accessible(page)


async def test_it_works_with_no_storage_at_all(merchant, page):
    await page.add_init_script(NO_STORAGE)
    await page.goto(merchant.url)
    shopper = await opened(page)
    await shopper.say("mugs")
    await shopper.say("add it")
    await expect(shopper.button("Cart, 1 item")).to_be_visible()
    await set_token(page, merchant.customer(page).token)
    await expect(shopper.button("Cart, 1 item")).to_be_visible()


@pytest.mark.parametrize("lost", ["**/embed", "**/composer.js"])
async def test_a_frame_that_fails_leaves_a_phone_usable_and_is_tried_again(
    merchant, new_page, guard, lost
):
    guard.allow("net::ERR_")
    page = await new_page(**PHONE)
    await page.route(lost, lambda route: route.abort())
    await page.goto(merchant.url)
    for way_out in ("Close", "Try again"):
        await launcher(page).tap()
        await expect(page.get_by_role("status")).to_contain_text("could not be loaded")
        await page.get_by_role("link", name="Home").tap(trial=True)
        await assert_accessible(page)
        if way_out == "Try again":
            await page.unroute_all()
        await page.get_by_role("button", name=way_out).tap()
        await expect(page.get_by_role("status")).to_be_hidden()
    await widget(page).say("mugs")


async def test_a_frame_that_hangs_covers_nothing(merchant, new_page):
    page = await new_page(**PHONE)
    await page.route("**/embed", lambda route: None)
    await page.goto(merchant.url)
    await launcher(page).tap()
    await expect(page.get_by_role("status")).to_contain_text("Opening")
    await page.get_by_role("link", name="Home").tap(trial=True)
    await launcher(page).tap()
    await expect(page.get_by_role("status")).to_be_hidden()


async def test_a_site_that_is_not_allowed_gets_neither_button_nor_frame(
    merchant, host, page, guard
):
    merchant.publish("/framed", body=f'<iframe src="{merchant.shop_url}/embed"></iframe>')
    guard.allow("CORS|ERR_FAILED|WIDGET_ORIGINS|frame-ancestors")
    async with page.expect_console_message(lambda message: "WIDGET_ORIGINS" in message.text):
        await page.goto(host.url)  # the same server, by a name that is not listed
    await expect(page.locator("shopgraph-widget")).to_have_count(0)
    async with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        await page.goto(f"{host.url}/framed")
