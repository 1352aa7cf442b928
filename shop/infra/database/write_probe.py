"""Finds out whether the database can write, by writing."""

import asyncio
import logging
from time import monotonic
from uuid import uuid4

import psycopg

from shop.infra.database.faults import describe_fault
from shop.infra.database.pool import Database

VALID_SECONDS = 1
TIMEOUT_SECONDS = 4
ROWS = 7000  # a quarter of a megabyte, which is more than a turn stores

log = logging.getLogger(__name__)


class WriteProbe:
    """Callers within about a second of each other share one write."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._latest: asyncio.Task[bool] | None = None
        self._valid_until = 0.0

    async def succeeds(self) -> bool:
        if self._latest is None or (self._latest.done() and monotonic() > self._valid_until):
            self._latest = asyncio.create_task(self._write())
        done, _ = await asyncio.wait([self._latest], timeout=TIMEOUT_SECONDS)
        return any(write.result() for write in done)

    async def _write(self) -> bool:
        # A new table, since on a full disk an old one may still have room in its pages.
        table = f"write_probe_{uuid4().hex}"
        try:
            await self._database.execute(
                f"""CREATE UNLOGGED TABLE {table} AS SELECT generate_series(1, {ROWS});
                DROP TABLE {table}"""
            )
        except psycopg.Error as error:
            log.error("%s", describe_fault(error))
            return False
        self._valid_until = monotonic() + VALID_SECONDS
        return True
