"""Counts requests across processes, in Postgres, without making most of them wait for it.

A caller well within their limit is counted in memory, and the process reports all such uses in one
statement a second. From half the limit on, each use is counted in Postgres first. So nobody is
refused early, and each further process lets through about a tenth more at most.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from time import monotonic
from typing import Self

import psycopg

from shop.infra.database.pool import Database
from shop.infra.errors import RateLimitError
from shop.infra.jobs import Resources, job, run_in_background
from shop.infra.settings.access import Rate

REPORT_SECONDS = 1
UNCONFIRMED_SHARE = 0.1  # of the limit, which a process may allow before Postgres has counted it

# A window opens with its first use. The fixed order rules out deadlocks.
_REPORT = """
    INSERT INTO rate_counts AS c
    SELECT key, uses, now() + make_interval(secs => seconds)
    FROM unnest(%s::text[], %s::integer[], %s::float[]) AS reported (key, uses, seconds)
    ORDER BY key
    ON CONFLICT (key) DO UPDATE SET
        uses = excluded.uses + CASE WHEN c.ends_at > now() THEN c.uses ELSE 0 END,
        ends_at = CASE WHEN c.ends_at > now() THEN c.ends_at ELSE excluded.ends_at END
    RETURNING key, uses, extract(epoch FROM ends_at - now())::float AS seconds_left
"""


@dataclass(slots=True)
class _Window:
    key: str
    ends_at: float
    uses: int = 0  # by all processes, as far as this one knows
    unreported: int = 0
    unconfirmed: int = 0  # unreported, or in a report that is on its way

    @property
    def seconds_left(self) -> float:
        return self.ends_at - monotonic()


class RateLimiter:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._windows: dict[str, _Window] = {}

    def check(self, what: str, who: str, rate: Rate) -> None:
        """Raises `RateLimitError` if the limit is known to be used up. It counts nothing."""
        window = self._window(what, who, rate)
        if window.uses >= rate.uses:
            raise _rate_limit_error(what, rate, window)

    async def count(self, what: str, who: str, rate: Rate) -> None:
        """Count one use. Raises `RateLimitError`, which names `what`, if it is one too many."""
        self.check(what, who, rate)
        window = self._window(what, who, rate)
        window.uses += 1
        window.unreported += 1
        window.unconfirmed += 1
        if window.uses > rate.uses / 2 or window.unconfirmed > rate.uses * UNCONFIRMED_SHARE:
            totals = await self._report([window])
            if totals.get(window.key, 0) > rate.uses:
                raise _rate_limit_error(what, rate, window)

    @asynccontextmanager
    async def reporting(self) -> AsyncIterator[Self]:
        async with run_in_background(self._keep_reporting()):
            yield self

    def _window(self, what: str, who: str, rate: Rate) -> _Window:
        key = f"{what}/{rate.period}/{who}"
        window = self._windows.get(key)
        if window is None or window.seconds_left <= 0:
            window = self._windows[key] = _Window(key, monotonic() + rate.seconds)
        return window

    async def _keep_reporting(self) -> None:
        while True:
            await asyncio.sleep(REPORT_SECONDS)
            self._windows = {k: w for k, w in self._windows.items() if w.seconds_left > 0}
            if pending := [window for window in self._windows.values() if window.unreported]:
                await self._report(pending)

    async def _report(self, windows: Iterable[_Window]) -> dict[str, int]:
        """Returns each window's total. While the database is down, the local counts apply."""
        by_key = {window.key: window for window in windows}
        uses = [window.unreported for window in by_key.values()]
        seconds = [window.seconds_left for window in by_key.values()]
        for window in by_key.values():
            window.unreported = 0
        totals = {}
        with suppress(psycopg.Error):
            for row in await self._database.rows(_REPORT, [list(by_key), uses, seconds]):
                window = by_key[row["key"]]
                window.uses = max(window.uses, row["uses"] + window.unreported)
                window.ends_at = monotonic() + row["seconds_left"]
                totals[window.key] = row["uses"]
        for window, reported in zip(by_key.values(), uses, strict=True):
            window.unconfirmed -= reported
        return totals


def _rate_limit_error(what: str, rate: Rate, window: _Window) -> RateLimitError:
    seconds = max(math.ceil(window.seconds_left), 1)
    message = f"Too many {what}: the limit is {rate}. Try again in {seconds} s."
    return RateLimitError("rate_limited", message, retry_after=seconds)


@job(cron="*/10 * * * *")
async def prune_rate_counts(shop: Resources) -> None:
    await shop.database.execute(
        """DELETE FROM rate_counts WHERE key IN (
            SELECT key FROM rate_counts WHERE ends_at <= now() FOR UPDATE SKIP LOCKED)"""
    )
