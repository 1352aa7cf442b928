"""What a start does to the catalogue: fill an empty shop with the demo, renew an outdated index."""

from pathlib import Path

from shop.catalog.importer import IMPORT_LOCK, load
from shop.catalog.options import ImportOptions
from shop.catalog.publishing import LOCK_OUT_ORDERS, publish
from shop.catalog.records import ProductRecord
from shop.catalog.staging import Staging
from shop.database.pool import Connection, Database, fetch
from shop.database.schema import exclusive
from shop.progress import no_progress
from shop.search.index import index_version

DEMO_FILES = sorted((Path(__file__).parents[1] / "demo").glob("*.jsonl"))


async def seed_demo(database: Database) -> None:
    never_loaded = "SELECT FROM catalog WHERE revision = 0"
    if await database.rows(never_loaded):
        async with exclusive(database.url, IMPORT_LOCK) as connection:
            if await fetch(connection, never_loaded):
                await load(connection, DEMO_FILES, ImportOptions(), no_progress, is_demo=True)


async def renew_index(database: Database) -> None:
    """Index the stored products afresh, if another version of the analysis indexed them."""
    outdated = "SELECT currency, is_demo FROM catalog WHERE index_version <> %s"
    if not await database.rows(outdated, [index_version()]):
        return
    async with exclusive(database.url, IMPORT_LOCK) as connection, connection.transaction():
        for shop in await fetch(connection, outdated, [index_version()]):
            # Locked before stock is read, so that no order in between is undone.
            await connection.execute(LOCK_OUT_ORDERS)
            await _stage_stored_products(connection)
            await publish(
                connection, shop["currency"], no_progress, replace=False, is_demo=shop["is_demo"]
            )


async def _stage_stored_products(connection: Connection) -> None:
    staging = await Staging.open(connection)
    async with connection.cursor("stored") as cursor:
        await cursor.execute(
            """SELECT listing, popularity, (
                SELECT json_agg(json_build_object('id', id, 'options', options, 'stock', stock,
                                'price', price::text, 'image', image, 'sku', sku,
                                'store_id', store_id) ORDER BY position)
                FROM variants v WHERE v.product = p.key AND NOT v.retired) AS variants
            FROM products p WHERE NOT retired"""
        )
        async for row in cursor:
            await staging.add(ProductRecord(**row.pop("listing"), **row))
    await staging.flush()
