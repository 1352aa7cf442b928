"""Today's code takes over the shops that earlier versions left in mid-conversation."""

import asyncio
import json

import pytest

from api.client import ShopClient
from api.evaluation.scratch import in_process
from shop.backups.programs import running
from shop.settings import Settings
from tests.support import collect, named, stock_of
from tests.upgrades.__main__ import ENVIRONMENT, STORED


def load(settings, script):
    url = settings.database_url.get_secret_value()
    options = "--set=ON_ERROR_STOP=1", "--command=CREATE EXTENSION vector", f"--file={script}"
    with running(settings.cache, "psql", url, "--no-psqlrc", *options):
        pass


def cart_in(events):
    [action] = named(events, "cart_action")
    return [line["variant_id"] for line in action["cart"]["lines"]]


@pytest.mark.parametrize("script", sorted(STORED.glob("*.sql")), ids=lambda path: path.stem)
async def test_a_stored_shop_is_upgraded_and_every_conversation_goes_on(empty, script):
    await asyncio.to_thread(load, empty, script)
    settings = Settings(
        database_url=empty.database_url,
        token_secret=ENVIRONMENT["SHOPGRAPH_TOKEN_SECRET"],
        token_days=ENVIRONMENT["SHOPGRAPH_TOKEN_DAYS"],
        text_model="off",
    )
    async with in_process(settings) as (http, service):
        counts = "SELECT DISTINCT count(*) FROM checkpoints GROUP BY thread_id"
        assert await service.shop.database.rows(counts) == [{"count": 1}]
        clients = {}
        for name, stored in json.loads(script.with_suffix(".json").read_text()).items():
            vars(clients.setdefault(name, ShopClient(http, ""))).update(stored)
            thread = await clients[name].call("GET", f"/api/threads/{stored['thread_id']}")
            assert thread["pending"] == stored["pending"]

        assert cart_in(await collect(clients["asked"].answer({"text": "42"}))) == ["trail-42-Blue"]

        buyer = clients["quoted"]
        await collect(buyer.answer({"approve": True}))
        orders = (await buyer.call("GET", "/api/orders"))["items"]
        assert [order["total"]["amount"] for order in orders] == ["86.00", "55.00"]
        assert await stock_of(service.shop, "dawn") == [8]

        browser = clients["browsing"]
        assert cart_in(await collect(browser.say("add the second one"))) == ["dusk"]
        assert len((await browser.call("GET", "/api/preferences"))["items"]) == 1
