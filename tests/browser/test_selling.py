from playwright.async_api import expect

from shop.cart.coupons import Coupon, Coupons
from shopgraph.evaluation.server import free_port
from tests.browser.checks import ADMIN_KEY, assert_accessible
from tests.browser.shopper import Shopper
from tests.browser.test_admin import go_to, sign_in

ADDRESS = "Ann <b>Lee</b>, 12 Elm Road, Leeds LS1 4AB"


async def test_all_that_is_typed_in_the_drawer_is_used(server_for, shop, new_page, guard):
    async def drawer_with(coupon):
        shopper = await Shopper.visiting(await new_page(), server.url)
        await shopper.say("add the Dawn Watch")
        await shopper.press("Cart, 1 item")
        await shopper.dialog.get_by_label("Name and delivery address").fill(ADDRESS)
        await shopper.dialog.get_by_label("Coupon code").fill(coupon)
        return shopper

    guard.allow("status of 422")
    await Coupons(shop.database).put(Coupon(code="SAVE10", percent=10))
    server = server_for(shop.settings, SHOPGRAPH_REQUIRE_ADDRESS="true")
    async with server.running():
        for first in ("Apply", "Save", None):
            shopper = await drawer_with("save10")
            if first:
                await shopper.press(first)
                await expect(shopper.dialog.get_by_role("textbox")).to_have_count(0)
            await shopper.choose("Check out")
            for part in ("$38.70", ADDRESS):
                await expect(shopper.latest.locator(".quote")).to_contain_text(part)

        shopper = await drawer_with("NOPE")
        await shopper.press("Check out")
        for part in ("There is no coupon NOPE", ADDRESS):
            await expect(shopper.dialog).to_contain_text(part)
        await expect(shopper.dialog.get_by_label("Coupon code")).to_be_focused()
        await expect(shopper.turns).to_have_count(1)


async def test_a_coupon_an_address_and_a_parcel(server_for, shop, new_page, guard):
    guard.allow("status of 422")
    await Coupons(shop.database).put(Coupon(code="SAVE10", percent=10))
    server = server_for(
        shop.settings,
        SHOPGRAPH_DELIVERY_CHARGE="5",
        SHOPGRAPH_TAX_PERCENT="10",
        SHOPGRAPH_REQUIRE_ADDRESS="true",
        SHOPGRAPH_CHECKOUT="webhook",
        SHOPGRAPH_WEBHOOK_URL=f"http://127.0.0.1:{free_port()}",
        SHOPGRAPH_WEBHOOK_SECRET="a" * 32,
    )
    async with server.running():
        shopper = await Shopper.visiting(page := await new_page(), server.url)
        await shopper.say("add the Dawn Watch")
        await shopper.press("Cart, 1 item")
        drawer = page.get_by_role("dialog").last
        for code, outcome in (("NOPE", "There is no coupon NOPE"), ("save10", "$48.07")):
            await drawer.get_by_label("Coupon code").fill(code)
            await shopper.press("Apply")
            await expect(drawer).to_contain_text(outcome)
        await assert_accessible(page)
        await shopper.choose("Check out")
        await shopper.say(ADDRESS)
        quote = page.locator(".quote")
        for part in ("−$4.30", "$5.00", "$4.37", "$48.07", ADDRESS):
            await expect(quote).to_contain_text(part)
        await assert_accessible(page)
        await shopper.choose("Approve")

        admin = await new_page()
        await admin.goto(f"{server.url}/admin")
        await sign_in(admin, ADMIN_KEY)
        await go_to(admin, "Orders")
        for part in ("Webhooks not yet delivered: 1", ADDRESS):
            await expect(admin.get_by_role("main")).to_contain_text(part)
        await admin.get_by_role("button", name="Ship").click()
        await admin.get_by_label("Tracking number").fill("1Z999")
        await admin.get_by_label("Tracking link").fill("https://track.example/1Z999")
        await assert_accessible(admin)
        await admin.get_by_role("button", name="Mark shipped").click()
        await expect(admin.locator("order-status")).to_contain_text("1Z999")

        await shopper.press("Account")
        await shopper.press("Orders")
        await expect(drawer).to_contain_text("Shipped")
        link = drawer.get_by_role("link", name="1Z999")
        await expect(link).to_have_attribute("href", "https://track.example/1Z999")
