"""A comparison with a language model, as the shopper and the merchant see it."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.agent_graph.llm.test_advice import ADVICE, BY_RULES, COMPARE, panel, stalls
from tests.browser.checks import ADMIN_KEY, assert_accessible
from tests.browser.shopper import Shopper
from tests.provider import Reply

SHORTER_THAN_THE_TABLE = {"width": 390, "height": 560}


@pytest.fixture
async def advised_site(server_for, small_shop, provider, tmp_path):
    profiles = tmp_path / "models.toml"
    profiles.write_text("[read]\ntimeout = 300\ninput_price = 2\noutput_price = 20")
    server = server_for(
        small_shop.settings,
        SHOPGRAPH_MODEL="small",
        SHOPGRAPH_MODEL_PROFILES=str(profiles),
        OPENAI_BASE_URL=provider.url,
    )
    async with server.running():
        yield server


async def test_advice_streams_in_below_the_table_until_it_is_stopped(advised_site, provider, page):
    may_answer = asyncio.Event()

    async def expert(request):
        await may_answer.wait()
        return await Reply("They differ.")(request)

    provider.script(panel(expert=expert, summarise=stalls(ADVICE, provider.released)))
    await page.set_viewport_size(SHORTER_THAN_THE_TABLE)
    shopper = await Shopper.visiting(page, advised_site.url)
    await shopper.send(COMPARE)
    await expect(page.get_by_text("Weighing the options")).to_be_in_viewport(ratio=1)
    may_answer.set()
    advice = shopper.latest.locator(".comparison + .advice")
    await expect(advice).to_contain_text("The Dusk Watch is waterproof.")
    await expect(advice).to_be_in_viewport(ratio=1)
    await assert_accessible(page)

    await shopper.press("Stop")
    await expect(shopper.latest).to_contain_text("Stopped.")
    await page.reload()
    said = [BY_RULES, "The Dusk Watch is waterproof."]
    await expect(shopper.latest.locator(".prose")).to_have_text(said)

    await page.goto(f"{advised_site.url}/admin#/turns")
    await page.get_by_label("Admin key").fill(ADMIN_KEY)
    await page.keyboard.press("Enter")
    await page.get_by_role("link", name=COMPARE).first.click()
    experts = page.get_by_role("region", name="Model calls").locator("tr", has_text="expert:")
    await expect(experts).to_have_text([re.compile(r"answered.*0\.003$")] * 3)
