"""Keeps a serving process's models in step with the catalogue, while the shop answers."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from shop.shop import Shop

# More products than this are embedded while the shop already answers.
EMBEDDED_BEFORE_SERVING = 500
FOLLOW_SECONDS = 2
# An import embeds its own products. This picks up what a crash or a failure left undone.
CATCH_UP_SECONDS = 300

log = logging.getLogger(__name__)


@asynccontextmanager
async def keeping_up(shop: Shop) -> AsyncIterator[None]:
    if missing := await shop.vectors.missing():
        log.info("Embedding %s products", missing)
        if missing <= EMBEDDED_BEFORE_SERVING and shop.vectors.is_settled:
            await shop.vectors.catch_up()
    chores = [
        asyncio.create_task(_every(FOLLOW_SECONDS, shop.vectors.follow)),
        asyncio.create_task(_every(CATCH_UP_SECONDS, shop.embed_products)),
    ]
    try:
        yield
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception as error:  # such as a restart of the database
            log.warning("The search index will be looked at again in %s s: %s", seconds, error)
        await asyncio.sleep(seconds)
