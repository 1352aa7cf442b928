"""From a first question to an order, on the demo shop."""

from playwright.async_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.shopper import PHONE, Shopper


async def test_in_english(site, page):
    shopper = await Shopper.visiting(page, site.url)
    await shopper.say("wireless headphones under $100")
    cheap = await shopper.cards.all_inner_texts()
    await shopper.choose("Remove under $100.00")
    await expect(shopper.latest.locator(".chip")).to_have_text(["headphones", "wireless"])
    assert set(await shopper.cards.all_inner_texts()) - set(cheap)
    await expect(shopper.turns.first.get_by_role("button", name="Remove")).to_have_count(0)

    title = await shopper.cards.first.inner_text()
    await shopper.latest.get_by_role("button", name="See the evidence").first.click()
    await expect(shopper.latest.get_by_role("blockquote").first).to_contain_text("Wireless")
    await shopper.press(f"Like {title}")
    await expect(shopper.button(f"Like {title}")).to_have_attribute("aria-pressed", "true")

    await shopper.choose("Compare the first two")
    await expect(shopper.latest.get_by_role("columnheader", name=title)).to_be_visible()
    await shopper.choose("Which should I get?")
    await expect(shopper.latest.get_by_role("heading")).to_have_text(title)
    await shopper.choose("Add it to my cart")
    await shopper.choose("Silver")
    await shopper.choose("Check out")
    await assert_accessible(page)
    await shopper.choose("Decline")
    await expect(shopper.latest).to_contain_text("No order was placed")

    await shopper.press("Cart, 1 item")
    await shopper.choose("Check out")
    await page.keyboard.press("Tab")  # from the drawer, the keyboard has followed to the reply
    await expect(shopper.button("Approve")).to_be_focused()
    await shopper.choose("Approve")
    await expect(shopper.latest.get_by_role("article")).to_contain_text("Placed")
    await expect(shopper.button("Cart, 0 items")).to_be_visible()

    await page.reload()
    await expect(shopper.turns).to_have_count(10)
    await expect(shopper.button(f"Like {title}")).to_have_attribute("aria-pressed", "true")
    await shopper.press("Account")
    await shopper.press("Orders")
    await shopper.press("Cancel order")
    await shopper.press("Yes, cancel this order")
    await expect(shopper.dialog.get_by_role("article")).to_contain_text("Cancelled")


async def test_in_chinese_in_the_dark_on_a_phone(site, new_page):
    page = await new_page(**PHONE, locale="zh-CN", color_scheme="dark")
    shopper = await Shopper.visiting(page, site.url, message="消息")
    await expect(page.get_by_role("link", name="电子产品")).to_be_visible()
    await assert_accessible(page)
    await shopper.say("推荐适合油皮的洗面奶，200元以内")
    await shopper.choose("移除油皮")
    await expect(shopper.latest.locator(".chip")).to_have_text(["洗面奶", "US$200.00 以内"])
    for suggestion in ("对比前两个", "我该买哪个？", "把它加入购物车", "去结算"):
        await shopper.choose(suggestion)
    await assert_accessible(page)
    await shopper.choose("确认")
    await expect(shopper.latest.get_by_role("article")).to_contain_text("已下单")

    await shopper.press("收起助手")
    await shopper.press("English")
    await page.reload()
    await expect(page.get_by_role("heading", name="All products")).to_be_visible()


async def test_every_suggested_first_question_is_understood(site, new_page):
    for locale, afresh in [("en-US", "New conversation"), ("zh-CN", "新对话")]:
        shopper = await Shopper.visiting(await new_page(locale=locale), site.url)
        starters = shopper.log.get_by_role("button")
        await expect(starters).to_have_count(4)
        for starter in await starters.all_inner_texts():
            await shopper.choose(starter.strip())
            await expect(shopper.latest.locator(".product-card, .answers").first).to_be_visible()
            await shopper.press(afresh)
