import json

import pytest
from playwright.async_api import expect

from tests.agent import connected
from tests.browser.checks import assert_accessible
from tests.browser.merchant import opened, set_token, widget
from tests.browser.shopper import PHONE, Shopper
from tests.security.callers import bearer


async def connect_an_agent(shopper):
    """Gives the MCP server's address, and the agent's token."""
    for name in ("Account", "Connect an agent", "Create its token"):
        await shopper.press(name)
    config = await shopper.page.get_by_role("textbox", name="Or as a configuration").input_value()
    [server] = json.loads(config)["mcpServers"].values()
    return server["url"], server["headers"]["Authorization"].removeprefix("Bearer ")


async def test_a_person_connects_an_agent_and_answers_its_quotes(small_site, host, new_page):
    page, elsewhere = await new_page(**PHONE), await new_page(locale="zh-CN", color_scheme="dark")
    shopper = await Shopper.visiting(page, small_site.url)
    url, token = await connect_an_agent(shopper)
    await assert_accessible(page)

    async with connected(url, token) as agent:
        await agent.call("add_to_cart", product_id="mug")
        outdated = await agent.call("quote_cart")
        await elsewhere.goto(outdated["approval_url"])
        await expect(elsewhere.get_by_role("main")).to_contain_text("请到我们的网站核对订单")
        on_site = f"{host.origin}/?shopgraph_quote={outdated['quote_id']}"
        await expect(elsewhere.get_by_role("link").last).to_have_attribute("href", on_site)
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

        # Without the link.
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
    assert (await page.request.post(url, headers=bearer(token))).status == 401


@pytest.mark.parametrize("is_signed_in", [False, True])
async def test_a_widgets_shopper_approves_from_the_link(merchant, new_page, is_signed_in):
    page, agents_browser = await new_page(**PHONE), await new_page()
    ada, goods = merchant.customer(page), merchant.publish("/goods/mugs")
    await page.goto(f"{goods}?session=private")
    if is_signed_in:
        await set_token(page, ada.token)
    async with connected(*await connect_an_agent(await opened(page))) as agent:
        await agent.call("add_to_cart", product_id="mug")
        quote = await agent.call("quote_cart")

        await agents_browser.goto(quote["approval_url"], wait_until="commit")
        await expect(widget(agents_browser).dialog).to_contain_text("know that order")
        await expect(widget(agents_browser).button("Approve")).to_have_count(0)
        assert agents_browser.url == f"{goods}?shopgraph_quote={quote['quote_id']}"

        shopper = widget(page)
        await page.goto(quote["approval_url"], wait_until="commit")
        if is_signed_in:  # on a site that learns only later who is there
            await expect(shopper.dialog).to_contain_text("sign in first")
            await set_token(page, ada.token)
        await expect(shopper.dialog).to_contain_text("Speckled Mug")
        assert await agent.status_of(quote) == "waiting"
        await shopper.press("Approve")
        await expect(shopper.dialog).to_contain_text("You approved this order")
        assert await agent.status_of(quote) == "ordered"
        await shopper.press("Close")
        await expect(page).to_have_url(goods)
