"""Upkeep of the catalogue: the demo for an empty shop, an outdated index, the end of a sale."""

from typing import TYPE_CHECKING

from shop.catalog.importer import IMPORT_LOCK, load_demo
from shop.catalog.prices import PRICE_NOW
from shop.catalog.publishing import publish
from shop.catalog.records import ProductRecord
from shop.catalog.staging import Staging
from shop.catalog.stock import lock_products, refresh_offers
from shop.catalog.stored import STORED_RECORD, fields_of
from shop.database.pool import Connection, Database, fetch
from shop.database.schema import exclusive
from shop.jobs import job
from shop.progress import no_progress
from shop.search.index import index_version

if TYPE_CHECKING:
    from shop.shop import Shop

_OUTDATED_PRICES = f"""
    SELECT p.id FROM products p JOIN variants v ON v.product = key
    WHERE NOT v.retired AND key IN (
        SELECT product FROM variants WHERE coalesce(sale_starts_at, sale_ends_at) IS NOT NULL)
    GROUP BY key HAVING min({PRICE_NOW}) IS DISTINCT FROM p.price
"""


async def seed_demo(database: Database) -> None:
    never_loaded = "SELECT FROM catalog WHERE revision = 0"
    if await database.rows(never_loaded):
        async with exclusive(database.url, IMPORT_LOCK) as connection:
            if await fetch(connection, never_loaded):
                await load_demo(connection)


async def renew_index(database: Database) -> None:
    """Index the stored products afresh, if another version of the analysis indexed them."""
    outdated = "SELECT currency, is_demo FROM catalog WHERE index_version <> %s"
    if not await database.rows(outdated, [index_version()]):
        return
    async with exclusive(database.url, IMPORT_LOCK) as connection, connection.transaction():
        for shop in await fetch(connection, outdated, [index_version()]):
            await _stage_stored_products(connection)
            await publish(connection, shop["currency"], no_progress, is_demo=shop["is_demo"])


async def _stage_stored_products(connection: Connection) -> None:
    staging = await Staging.open(connection)
    async with connection.cursor("stored") as cursor:
        await cursor.execute(f"SELECT {STORED_RECORD} AS record FROM products p WHERE NOT retired")
        async for row in cursor:
            await staging.add(ProductRecord(**fields_of(row["record"])))
    await staging.flush()


@job(cron="* * * * *")
async def follow_sale_dates(shop: "Shop") -> None:
    """Brings the price that products are sorted and filtered by up to the one that they show."""
    async with shop.database.transaction() as connection:
        if products := [row["id"] for row in await fetch(connection, _OUTDATED_PRICES)]:
            await lock_products(connection, products)
            await refresh_offers(connection, products)
