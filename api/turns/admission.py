"""How many turns a process takes on, and how fast."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.types import Scope

from shop.infra.errors import UnavailableError
from shop.infra.settings import Settings

LONGEST_WAIT_SECONDS = 60


def overloaded() -> UnavailableError:
    return UnavailableError("overloaded", "The shop is busy. Try again shortly.", retry_after=1)


async def refuse_if_overloaded(scope: Scope) -> None:
    """Raises `UnavailableError` while too many requests wait for the database, so those finish."""
    shop = scope["app"].state.service.shop
    waiting = shop.database.pool.get_stats()["requests_waiting"]
    if scope["type"] == "http" and waiting >= shop.settings.capacity:
        raise overloaded()


class Admission:
    """Lets only a few new turns at a time wait for a database connection.

    A running turn needs a connection several times. When the pool is busy, new turns therefore
    start more slowly, and those that are running do not time out.
    """

    def __init__(self, settings: Settings) -> None:
        self._capacity = settings.capacity
        self._slots = asyncio.Semaphore(settings.pool_size // 2)
        self._arriving = 0

    @asynccontextmanager
    async def admitted(self, running: int) -> AsyncIterator[None]:
        """Raises `UnavailableError` if the process is full, or no slot comes free in time."""
        if running + self._arriving >= self._capacity:
            raise overloaded()
        self._arriving += 1
        try:
            await self._wait_for_a_slot()
            try:
                yield
            finally:
                self._slots.release()
        finally:
            self._arriving -= 1

    async def _wait_for_a_slot(self) -> None:
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                await self._slots.acquire()
        except TimeoutError:
            raise overloaded() from None
