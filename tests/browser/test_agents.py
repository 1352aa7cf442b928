import json

from playwright.async_api import expect

from tests.agent import connected
from tests.browser.checks import assert_accessible
from tests.browser.shopper import PHONE, Shopper


async def test_a_person_connects_an_agent_and_answers_its_quotes(small_site, host, new_page):
    page, elsewhere = await new_page(**PHONE), await new_page(locale="zh-CN", color_scheme="dark")
    shopper = await Shopper.visiting(page, small_site.url)
    for name in ("Account", "Connect an agent", "Create its token"):
        await shopper.press(name)
    config = await page.get_by_role("textbox", name="Or as a configuration").input_value()
    [server] = json.loads(config)["mcpServers"].values()
    await assert_accessible(page)

    token = server["headers"]["Authorization"].removeprefix("Bearer ")
    async with connected(server["url"], token) as agent:
        await agent.call("add_to_cart", product_id="mug")
        outdated = await agent.call("quote_cart")
        await elsewhere.goto(outdated["approval_url"])
        await expect(elsewhere.get_by_role("main")).to_contain_text("此浏览器找不到这个订单")
        await expect(elsewhere.get_by_role("link").last).to_have_attribute("href", host.origin)
        await expect(elsewhere.get_by_role("button")).to_have_count(0)

        await page.goto(outdated["approval_url"])
        await expect(shopper.button("Approve")).to_be_visible()
        await assert_accessible(page)
        await shopper.press("Decline")
        await expect(page.get_by_role("heading", name="You declined")).to_be_visible()
        assert await agent.status_of(outdated) == "declined"

        outdated = await agent.call("quote_cart")
        await agent.call("add_to_cart", product_id="mug")
        await page.goto(outdated["approval_url"])
        await shopper.button("Get an up-to-date quote").dblclick(delay=200)
        await shopper.button("Approve").dblclick()
        await page.get_by_text("You approved this order").wait_for()
        await page.reload()
        await expect(page.get_by_role("article")).to_contain_text("2 × $0.10")
        assert await agent.status_of({"quote_id": page.url.partition("=")[2]}) == "ordered"

        # Without the link, as for someone whose token is in the widget.
        await agent.call("add_to_cart", product_id="mug")
        quote = await agent.call("quote_cart")
        await page.goto(small_site.url)
        for name in ("Account", "$0.10 is waiting for your approval", "Approve"):
            await shopper.press(name)
        await expect(shopper.dialog).to_contain_text("Placed")
        assert await agent.status_of(quote) == "ordered"

    for name in ("Close", "Disconnect My agent", "Yes, disconnect"):
        await shopper.press(name)
    await expect(shopper.dialog).not_to_contain_text("My agent")
    assert (await page.request.post(server["url"], headers=server["headers"])).status == 401
