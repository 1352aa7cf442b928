"""Startup work on the catalogue: fill an empty shop with the demo, rebuild an outdated index."""

from shop.importing.importer import IMPORT_LOCK, load_demo
from shop.importing.publishing import publish
from shop.importing.staging import Staging
from shop.importing.stored import STORED_RECORD
from shop.infra.database.pool import Database, fetch
from shop.infra.database.schema import exclusive
from shop.infra.progress import no_progress
from shop.search.index import index_version

_ON_SALE = f"SELECT {STORED_RECORD} AS record FROM products p WHERE NOT retired"


async def seed_demo(database: Database) -> None:
    never_loaded = "SELECT FROM catalog WHERE revision = 0"
    if await database.rows(never_loaded):
        async with exclusive(database.url, IMPORT_LOCK) as connection:
            if await fetch(connection, never_loaded):
                await load_demo(connection)


async def reindex_if_outdated(database: Database) -> None:
    """Index the stored products afresh, if another version of the analysis indexed them."""
    outdated = "SELECT currency, is_demo FROM catalog WHERE index_version <> %s"
    if not await database.rows(outdated, [index_version()]):
        return
    async with exclusive(database.url, IMPORT_LOCK) as connection, connection.transaction():
        for shop in await fetch(connection, outdated, [index_version()]):
            staging = await Staging.open(connection)
            await staging.add_stored(_ON_SALE)
            await publish(connection, shop["currency"], no_progress, is_demo=shop["is_demo"])
