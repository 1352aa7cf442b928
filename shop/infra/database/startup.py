"""From settings to a database that is ready for use."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext

from shop.infra.database.pooler import prepare_for_pooler
from shop.infra.database.schema import migrate
from shop.infra.settings import Settings


def database_at(settings: Settings) -> AbstractContextManager[str]:
    """The configured database, or else the embedded one, which runs at least until the exit."""
    if settings.database_url:
        return nullcontext(settings.database_url.get_secret_value())
    # Imported late: it needs a POSIX system, which a shop with DATABASE_URL does not.
    from shop.infra.database.embedded import embedded_database

    return embedded_database(settings.home, settings.cache)


@asynccontextmanager
async def migrated_database(settings: Settings) -> AsyncIterator[str]:
    server = await asyncio.to_thread(database_at, settings)
    url = await asyncio.to_thread(server.__enter__)
    try:
        await migrate(url)
        if settings.pooler_url:
            await prepare_for_pooler(url, settings.pooler_url.get_secret_value())
        yield url
    finally:
        await asyncio.to_thread(server.__exit__, None, None, None)
