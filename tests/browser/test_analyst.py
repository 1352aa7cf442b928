from playwright.async_api import expect

from tests.browser.checks import ADMIN_KEY, assert_accessible

MARKUP = "<img src=x onerror=alert(1)>"


async def test_a_merchant_asks_is_asked_back_and_downloads(small_site, page):
    async def ask(question):
        await page.get_by_role("textbox").fill(question)
        await page.keyboard.press("Enter")

    await page.goto(f"{small_site.url}/admin#/analyst")
    await page.get_by_label("Admin key").fill(ADMIN_KEY)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("region", name="Try asking")).to_be_visible()
    answer = page.get_by_role("article").last

    await ask(f"SELECT '={MARKUP}' AS name FROM report_products LIMIT 1")
    await expect(answer.get_by_role("cell")).to_have_text(f"={MARKUP}")
    async with page.expect_download() as download:
        await answer.get_by_role("link", name="Download CSV").click()
    assert f'"\'={MARKUP}"' in (await (await download.value).path()).read_text("utf-8")

    await ask("按商品看")
    await expect(answer.get_by_role("button", name="销售额")).to_be_visible()
    await ask("库存")
    chart = answer.get_by_role("img", name="Chart: 库存，商品")
    await expect(chart).to_be_visible()
    await answer.get_by_text("SQL").click()
    await expect(answer.locator("pre")).to_contain_text("report_products")
    await assert_accessible(page)

    await page.set_viewport_size({"width": 390, "height": 844})
    await expect(chart).to_have_js_property("naturalWidth", 365)
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await page.get_by_role("button", name="New conversation").click()
    await expect(page.get_by_role("article")).to_have_count(0)
