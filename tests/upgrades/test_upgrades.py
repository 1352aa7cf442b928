"""Today's code takes over the shops that earlier versions left in mid-conversation."""

import asyncio
import json

import pytest

from shop.importing.importer import import_files
from shop.infra.backups.programs import run_client_program
from shop.infra.settings import Settings
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.support import collect, named, reply, stock_of
from tests.upgrades.__main__ import ADMIN, CANDLES, ENVIRONMENT, STORED, answers


def load(settings, script):
    url = settings.database_url.get_secret_value()
    options = "--set=ON_ERROR_STOP=1", "--command=CREATE EXTENSION vector", f"--file={script}"
    with run_client_program(settings.cache, "psql", url, "--no-psqlrc", *options):
        pass


def cart_in(events):
    [action] = named(events, "cart_action")
    return [line["variant_id"] for line in action["cart"]["lines"]]


async def restored(empty, name):
    await asyncio.to_thread(load, empty, STORED / f"{name}.sql")
    return Settings(
        database_url=empty.database_url,
        admin_key=ENVIRONMENT["SHOPGRAPH_ADMIN_KEY"],
        token_secret=ENVIRONMENT["SHOPGRAPH_TOKEN_SECRET"],
        token_days=ENVIRONMENT["SHOPGRAPH_TOKEN_DAYS"],
        text_model="off",
    )


def stored_json(name):
    return json.loads((STORED / f"{name}.json").read_text())


def as_before(now, before):
    """Without the fields that have been added since."""
    if isinstance(before, dict) and isinstance(now, dict):
        return {key: as_before(value, before[key]) for key, value in now.items() if key in before}
    if isinstance(before, list) and isinstance(now, list) and len(before) == len(now):
        return list(map(as_before, now, before))
    return now


@pytest.mark.parametrize("name", sorted(path.stem for path in STORED.glob("*.sql")))
async def test_a_stored_shop_is_upgraded_and_every_conversation_goes_on(empty, name):
    shoppers = stored_json(name)
    async with in_process(await restored(empty, name)) as (http, service):
        counts = "SELECT DISTINCT count(*) FROM checkpoints GROUP BY thread_id"
        assert await service.shop.database.rows(counts) == [{"count": 1}]
        clients = {}
        for name, stored in shoppers.items():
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


@pytest.mark.parametrize(
    "name", sorted(p.name.split(".")[0] for p in STORED.glob("*.answers.json"))
)
async def test_a_released_shop_opens_whole_and_trades_on(empty, name, tmp_path):
    before = stored_json(f"{name}.answers")
    async with in_process(await restored(empty, name)) as (http, service):
        assert as_before(await answers(http, stored_json(name)), before) == before
        shop, shopper = service.shop, await ShopClient.guest(http)
        assert "45 days" in reply(await collect(shopper.say("how long do I have to return it?")))

        (file := tmp_path / "candles.csv").write_text(CANDLES)
        report = await import_files(shop.database.url, [file])
        assert (report.changed, report.private_columns) == (0, [])
        assert await stock_of(shop, "candle") == [7]
        orders = before["admin /api/admin/orders"]["items"]
        [paid] = (order["order_id"] for order in orders if order["payment"] == "paid")
        await http.post(f"/api/admin/orders/{paid}/cancel", headers=ADMIN)
        assert await stock_of(shop, "candle") == [9]
