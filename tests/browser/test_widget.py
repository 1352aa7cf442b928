import pytest
from playwright.async_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.shopper import Shopper
from tests.security.callers import bearer, merchant_token
from tests.web import answer

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); } });"""
HOST_PAGE = """<!doctype html><html lang="en"><title>Ann's own site</title>
<style>button, iframe, shopgraph-widget {{ display: none !important }}</style>
<main><h1>Ann's own site</h1></main>{}"""


@pytest.fixture(autouse=True)
def _host_pages(host, small_site):
    for path, tag in {
        "/": f'<script src="{small_site.url}/widget.js"></script>',
        "/framed": f'<iframe src="{small_site.url}/embed"></iframe>',
    }.items():
        host.pages[path] = answer(HOST_PAGE.format(tag).encode(), Content_Type="text/html")


async def opened(page):
    await page.get_by_role("button", name="Ann <b>& Co").click()
    return Shopper(page.frame_locator("iframe"))


async def test_it_sells_on_another_site_that_blocks_the_frames_storage(host, page):
    await page.add_init_script(f"if (window !== top) {NO_STORAGE}")
    await page.goto(host.origin)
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


async def test_it_works_with_no_storage_at_all(host, page):
    await page.add_init_script(NO_STORAGE)
    await page.goto(host.origin)
    shopper = await opened(page)
    await shopper.say("mugs")
    await shopper.say("add it")
    await expect(shopper.button("Cart, 1 item")).to_be_visible()


async def test_the_hosts_token_signs_in_and_takes_the_cart_along(small_site, host, page, guard):
    await page.goto(host.origin)
    shopper = await opened(page)
    await shopper.say("add a Speckled Mug")
    guard.allow("404|401")  # the guest's thread is not the customer's
    await page.evaluate("token => Shopgraph.setToken(token)", token := merchant_token())
    await expect(shopper.turns).to_have_count(0)
    await expect(shopper.button("Cart, 1 item")).to_be_visible()
    cart = await page.request.get(f"{small_site.url}/api/cart", headers=bearer(token))
    assert [line["product_id"] for line in (await cart.json())["lines"]] == ["mug"]
    assert token not in await page.evaluate("JSON.stringify(localStorage)")

    await page.evaluate("Shopgraph.setToken(null)")
    await expect(shopper.button("Cart, 0 items")).to_be_visible()
    await page.evaluate("addEventListener('shopgraph:token-refused', () => console.log('lapsed'))")
    async with page.expect_console_message(lambda message: message.text == "lapsed"):
        await page.evaluate("token => Shopgraph.setToken(token)", merchant_token(exp=1))


async def test_a_site_that_is_not_allowed_gets_neither_button_nor_frame(host, page, guard):
    guard.allow("CORS|ERR_FAILED|WIDGET_ORIGINS|frame-ancestors")
    async with page.expect_console_message(lambda message: "WIDGET_ORIGINS" in message.text):
        await page.goto(host.url)  # the same server, by a name that is not listed
    await expect(page.locator("shopgraph-widget")).to_have_count(0)
    async with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        await page.goto(f"{host.url}/framed")
