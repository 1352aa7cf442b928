"""How many turns a process takes on, and how fast."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from shop.infra.errors import UnavailableError
from shop.infra.settings import Settings

PATIENCE_SECONDS = 60


def overloaded() -> UnavailableError:
    return UnavailableError("overloaded", "The shop is busy. Try again shortly.", retry_after=1)


class Admission:
    """A burst waits here, where it costs nothing, instead of in the queue for the pool.

    Only a few new turns stand in that queue at once, and a running turn passes through it several
    times. So the longer it gets, the more slowly turns start, and those that run never time out.
    """

    def __init__(self, settings: Settings) -> None:
        self._capacity = settings.capacity
        self._door = asyncio.Semaphore(settings.pool_size // 2)
        self._arriving = 0

    @asynccontextmanager
    async def admitted(self, running: int) -> AsyncIterator[None]:
        if running + self._arriving >= self._capacity:
            raise overloaded()
        self._arriving += 1
        try:
            await self._wait_at_the_door()
            try:
                yield
            finally:
                self._door.release()
        finally:
            self._arriving -= 1

    async def _wait_at_the_door(self) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._door.acquire()
        except TimeoutError:
            raise overloaded() from None
