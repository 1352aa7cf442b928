import re

from playwright.async_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.shopper import PHONE, Shopper
from tests.browser.small_shop import MARKUP


def titles(page):
    return page.get_by_role("main").get_by_role("heading", level=2)


async def test_paging_categories_and_the_address(site, page):
    await page.goto(site.url)
    await expect(titles(page)).to_have_count(24)
    await assert_accessible(page)
    first_page = await titles(page).all_inner_texts()
    await page.get_by_role("link", name="Next page").click()
    await expect(titles(page).first).not_to_have_text(first_page[0])
    assert not set(await titles(page).all_inner_texts()) & set(first_page)

    await page.get_by_role("link", name="Electronics").click()
    await page.get_by_role("link", name="Laptops", exact=True).click()
    await expect(titles(page)).to_have_count(4)
    await titles(page).first.get_by_role("link").click()
    await expect(page).to_have_url(re.compile("product="))
    await page.reload()
    await expect(page.get_by_role("dialog")).to_contain_text("Reviews")
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.get_by_role("heading", level=1)).to_have_text("Laptops")

    await titles(page).last.get_by_role("link").click()
    await page.get_by_role("button", name="Close").click()
    await expect(page).not_to_have_url(re.compile("product="))
    await page.go_back()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Electronics")


async def test_filters_sorting_and_search(small_site, page):
    await page.goto(f"{small_site.url}/?category=Gear/Watches")
    await page.get_by_label("Sort by").select_option("Highest price first")
    await expect(titles(page)).to_have_text(
        ["Noon Watch", "Dusk Watch", "Dawn Watch", "Midnight Watch"]
    )
    await page.get_by_label("In stock").check()
    await expect(titles(page)).to_have_count(3)
    await page.get_by_label("Lowest price").fill("20")
    await page.get_by_label("Highest price").fill("60")
    await page.keyboard.press("Enter")
    await expect(titles(page)).to_have_text(["Dusk Watch", "Dawn Watch"])
    await page.get_by_label("Brand").select_option("Norra")
    await expect(titles(page)).to_have_text(["Dawn Watch"])
    await page.get_by_label("Rating").select_option("4")
    await expect(page.get_by_text("No products match")).to_be_visible()

    await page.get_by_role("searchbox").fill("jacket")
    await page.keyboard.press("Enter")
    await page.get_by_label("Sort by").select_option("Highest price first")
    await expect(titles(page)).to_have_text(["Biker Jacket", "Harbor Jacket"])
    await page.get_by_label("Color", exact=True).select_option("Red")
    await expect(titles(page)).to_have_text(["Harbor Jacket"])

    await page.get_by_role("searchbox").fill("something that keeps the rain out")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", level=1)).to_contain_text("Closest to")
    await expect(titles(page).first).to_have_text("Harbor Jacket")


async def test_a_price_range_does_not_follow_a_new_search(small_site, page):
    await page.goto(f"{small_site.url}/?category=Gear/Watches&max_price=60")
    await page.get_by_label("Highest price").focus()
    # In one task, as on a busy machine: the search starts before the range sees its focus go.
    await page.get_by_role("searchbox").evaluate(
        "box => { box.focus(); box.value = 'jacket'; box.form.requestSubmit(); }"
    )
    await expect(page.get_by_role("heading", level=1)).to_contain_text("jacket")
    await expect(page).to_have_url(f"{small_site.url}/?q=jacket")


async def test_options_stock_and_steppers(small_site, page, guard):
    shopper = await Shopper.visiting(page, f"{small_site.url}/?product=harbor")
    await expect(shopper.button("Choose size")).to_be_visible()
    await page.get_by_role("radio", name="L", exact=True).check()
    await page.get_by_role("radio", name="Red").check()
    await expect(shopper.button("Sold out")).to_be_disabled()
    await page.get_by_role("radio", name="Black").check()
    await assert_accessible(page)
    await shopper.press("Add to cart")
    await expect(shopper.dialog).to_contain_text("L · Black")

    guard.allow("409")
    await shopper.button("One more Harbor Jacket").focus()
    for _ in range(5):
        await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_have_text("We have only 5 in stock.")
    await expect(shopper.dialog).to_contain_text("$375.00")
    await assert_accessible(page)
    await shopper.press("Remove Harbor Jacket")
    await expect(shopper.dialog).to_contain_text("Your cart is empty")


async def test_a_double_click_is_one_click_but_on_a_stepper(small_site, page):
    shopper = await Shopper.visiting(page, f"{small_site.url}/?category=Home")
    await shopper.button("Add Speckled Mug to cart").dblclick()
    await shopper.button("Cart, 1 item").dblclick()  # the drawer's Close is then under the pointer
    await shopper.button("One more Speckled Mug").dblclick()
    await expect(shopper.dialog.get_by_label("Quantity")).to_have_text("3")


async def test_the_cart_tells_of_stock_that_has_gone(small_site, small_shop, page):
    async def leave(stock):
        await small_shop.database.execute(
            """UPDATE variants SET stock = %s
            WHERE product = (SELECT key FROM products WHERE id = 'navy')""",
            [stock],
        )

    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.say("add 4 of the Navy Ball")
    try:
        await leave(2)
        await shopper.press("Cart, 4 items")
        await expect(shopper.dialog).to_contain_text("Only 2 left")
        await page.keyboard.press("Escape")
        await leave(0)
        await shopper.press("Cart, 4 items")
        await expect(shopper.dialog).to_contain_text("Sold out")
    finally:
        await leave(None)


async def test_markup_stays_text(small_site, page):
    shopper = await Shopper.visiting(page, f"{small_site.url}/?category=Lanterns")
    await expect(page).to_have_title("Lanterns · Ann <b>& Co")
    await shopper.say("lanterns")
    await expect(shopper.cards).to_have_text([f"Lantern {MARKUP}"])
    await shopper.say(MARKUP)
    await expect(shopper.latest).to_contain_text(MARKUP)
    await titles(page).get_by_role("link").click()
    await expect(shopper.dialog).to_contain_text(f"Review {MARKUP}")
    await expect(page.locator("b, img[src=x], a[href^=javascript]")).to_have_count(0)


async def test_on_a_phone_it_installs_goes_back_and_uses_the_camera(site, new_page):
    page = await new_page(**PHONE)
    await page.goto(site.url)
    await expect(titles(page)).to_have_count(24)
    assert await page.evaluate("document.documentElement.scrollWidth") == 390
    devtools = await page.context.new_cdp_session(page)
    manifest = await devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    [icon] = manifest["manifest"]["icons"]
    assert (await page.request.get(icon["url"])).headers["content-type"] == "image/png"

    shopper = Shopper(page)
    await shopper.input.tap()
    await page.reload()
    await expect(shopper.button("Hide the assistant")).to_be_visible()
    await page.go_back()
    await expect(titles(page).first).to_be_visible()

    async with page.expect_file_chooser() as chooser:
        await page.get_by_role("button", name="Take a photo").click()
    assert await (await chooser.value).element.get_attribute("capture") == "environment"


async def test_a_filter_or_a_search_chooses_the_variant(site, small_site, page):
    shopper = await Shopper.visiting(page, f"{site.url}/?q=jacket&color=Black&size=M")
    chosen = shopper.dialog.locator("label:has(:checked)")
    for place in range(2):
        await page.get_by_role("main").locator(".add").nth(place).click()
        await expect(chosen).to_have_count(2)
        assert sorted(await chosen.all_inner_texts()) == ["Black", "M"]
        await shopper.press("Close")
        await expect(page).not_to_have_url(re.compile("product="))

    await page.goto(f"{small_site.url}/?q=red+jacket&product=harbor")
    await expect(chosen).to_have_text(["Red"])
    await page.goto(small_site.url)
    await shopper.say("jackets, not black")
    await shopper.press("Add Harbor Jacket to cart")
    await expect(chosen).to_have_text(["Red"])
