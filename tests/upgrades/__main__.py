"""Stores a small shop in mid-conversation, for every later version to upgrade and resume."""

import asyncio
import json
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import typer

from shop.infra.backups.archive import SCRIPT
from shop.infra.backups.backup import back_up
from shop.infra.database.startup import database_at
from shop.infra.settings import Settings
from shopgraph.client import ShopClient
from shopgraph.evaluation.server import Server
from tests.catalog import PRODUCTS, write_catalog
from tests.support import collect

STORED = Path(__file__).parent / "stored"
GOODS = [product for product in PRODUCTS if product["id"] in ("dawn", "dusk", "noon", "trail")]
CONVERSATIONS = {
    "asked": ["hello", "add the Trail Shoes"],
    "quoted": ["add the Dusk Watch and check out", "yes", "add 2 Dawn Watches", "check out"],
    "browsing": ["I am allergic to peanuts", "the cheapest watches"],
}
CANDLES = "id,title,price,stock,Wick\ncandle,Beeswax Candle,8.00,10,Cotton\n"
POLICY = "# Returns\n\n## Time limit\n\nYou can return anything within 45 days of delivery.\n"
SHIPPED = {"status": "shipped"}
ADMIN = {"Authorization": "Bearer only for the stored shops of the tests"}
ENVIRONMENT = {
    "SHOPGRAPH_ADMIN_KEY": ADMIN["Authorization"].removeprefix("Bearer "),
    "DATABASE_URL": "",
    "SHOPGRAPH_MODEL": "",
    "SHOPGRAPH_TEXT_MODEL": "off",
    "SHOPGRAPH_PHOTO_MODEL": "off",
    "SHOPGRAPH_TOKEN_DAYS": "36500",
    "SHOPGRAPH_QUOTE_SECONDS": str(36500 * 86400),
    "SHOPGRAPH_TOKEN_SECRET": "only for the stored shops of the tests",
}
COMMAND = sys.executable, "-P", "-m", "shopgraph"  # from PYTHONPATH, not from this folder


async def trade(http):
    """Of ten candles, one is shipped, two are on order, and three were cancelled."""
    for path, file in [("import", ("candles.csv", CANDLES)), ("documents", ("terms.md", POLICY))]:
        sent = await http.post(f"/api/admin/{path}", files={"file": file}, headers=ADMIN)
        sent.raise_for_status()
    buyer = await ShopClient.guest(http)
    for quantity, step, body in [(1, "status", SHIPPED), (2, "paid", None), (3, "cancel", None)]:
        await buyer.call("POST", "/api/cart/add", {"product_id": "candle", "quantity": quantity})
        quote = await buyer.call("POST", "/api/checkout/quote", {"address": "12 Elm Road, Leeds"})
        order_id = (await buyer.call("POST", "/api/checkout", quote))["order_id"]
        done = await http.post(f"/api/admin/orders/{order_id}/{step}", json=body, headers=ADMIN)
        done.raise_for_status()


async def answers(http, shoppers):
    """What the shop tells its shoppers and its merchant, by whom and where it was asked."""
    asked = [("admin", f"/api/admin/{path}") for path in ("orders", "documents", "imports")]
    asked += [("admin", "/api/products"), ("admin", "/api/products/candle")]
    for name, shopper in shoppers.items():
        paths = "cart", "orders", "preferences", f"threads/{shopper['thread_id']}"
        asked += [(name, f"/api/{path}") for path in paths]
    headers = {name: shopper["headers"] for name, shopper in shoppers.items()} | {"admin": ADMIN}
    return {
        f"{name} {path}": (await http.get(path, headers=headers[name])).raise_for_status().json()
        for name, path in asked
    }


async def converse(environment, catalog):
    loading = await asyncio.create_subprocess_exec(*COMMAND, "import", catalog, env=environment)
    assert await loading.wait() == 0
    shoppers = {}
    async with Server(environment, COMMAND).running() as http:
        for name, messages in CONVERSATIONS.items():
            client = await ShopClient.guest(http)
            for message in messages:
                await collect(client.say(message))
            shoppers[name] = {key: vars(client)[key] for key in ("headers", "thread_id", "pending")}
        await trade(http)
        return shoppers, await answers(http, shoppers)


def main(name: str, code: Path = Path()):
    """CODE is a checkout of the version whose data is to be stored."""
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(home=Path(folder, "home"), database_url=None)
        environment = ENVIRONMENT | {
            "SHOPGRAPH_HOME": str(settings.home),
            "SHOPGRAPH_CACHE": str(settings.cache),
            "PYTHONPATH": str(code.resolve()),
        }
        catalog = write_catalog(Path(folder, "products.jsonl"), GOODS)
        with database_at(settings):
            shoppers, told = asyncio.run(converse(environment, catalog))
            back_up(settings, Path(folder, "shop.zip"))
        with ZipFile(Path(folder, "shop.zip")) as backup:
            (STORED / f"{name}.sql").write_bytes(backup.read(SCRIPT))
        (STORED / f"{name}.json").write_text(json.dumps(shoppers, indent=1) + "\n")
        (STORED / f"{name}.answers.json").write_text(json.dumps(told, indent=1) + "\n")


if __name__ == "__main__":
    typer.run(main)
