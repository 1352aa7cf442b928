"""Background work that keeps the vector indexes current, and prunes old data."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from shop.infra.jobs import job, run_in_background
from shop.photos.index import PHOTO_LOCK
from shop.search.hnsw import vacuum_between_writes
from shop.search.vectors import EMBEDDING_LOCK
from shop.shop import Shop

# More products than this are embedded while the shop already answers.
EMBEDDED_BEFORE_SERVING = 500
MODEL_CHECK_SECONDS = 2
# An import embeds its own products. This picks up what a crash or a failure left undone.
CATCH_UP_SECONDS = 300

log = logging.getLogger(__name__)


@asynccontextmanager
async def keep_indexes_current(shop: Shop) -> AsyncIterator[None]:
    if shop.vectors.serving and (missing := await shop.vectors.count_missing()):
        log.info("Embedding %s products", missing)
        if missing <= EMBEDDED_BEFORE_SERVING and shop.vectors.serves_wanted_model:
            await shop.vectors.catch_up()
    async with run_in_background(
        _every(MODEL_CHECK_SECONDS, shop.vectors.select_model),
        _every(CATCH_UP_SECONDS, shop.embed_products),
    ):
        yield


@job(cron="23 * * * *", lock="vacuum_vectors")
async def vacuum_vectors(shop: Shop) -> None:
    for registry, lock in (("vector_indexes", EMBEDDING_LOCK), ("photo_tables", PHOTO_LOCK)):
        for table in await shop.database.rows(f"SELECT name FROM {registry}"):
            await vacuum_between_writes(shop.database.url, lock, table["name"])


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception as error:  # such as a restart of the database
            log.warning("The search index will be looked at again in %s s: %s", seconds, error)
        await asyncio.sleep(seconds)
