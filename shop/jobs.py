"""Background work, queued in Postgres and done by whichever serving process is free.

    @job(cron="0 3 * * *")
    async def tidy_up(shop: Shop) -> None: ...

A job that fails, or whose process stops, is run again, so it must be safe to repeat.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from procrastinate import App, PsycopgConnector, RetryStrategy
from procrastinate.exceptions import ConnectorException

from shop.database.pool import Connection
from shop.shop import Shop

POLL_SECONDS = 0.5
JOBS_AT_ONCE = 4
MISSED_HEARTBEATS = 3
RETRY = RetryStrategy(max_attempts=10, linear_wait=2)

Work = Callable[..., Awaitable[None]]
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    work: Work
    cron: str | None
    lock: str | None
    retry: RetryStrategy

    @property
    def name(self) -> str:
        return self.work.__name__

    async def defer(self, connection: Connection, **arguments: Any) -> None:
        """Queue it, as part of the connection's transaction. The arguments must be JSON."""
        queue = App(connector=PsycopgConnector())
        task = queue.configure_task(self.name, lock=self.lock, connection=connection)
        await task.defer_async(**arguments)


_jobs: list[Job] = []


def job(
    *, cron: str | None = None, lock: str | None = None, retry: RetryStrategy = RETRY
) -> Callable[[Work], Job]:
    """Jobs that share a `lock` run one at a time, in the order in which they were queued."""

    def register(work: Work) -> Job:
        _jobs.append(Job(work, cron, lock, retry))
        return _jobs[-1]

    return register


@asynccontextmanager
async def working(shop: Shop) -> AsyncIterator[None]:
    """Do jobs in the background. Leaving hands those that are running back to the queue."""
    queue = App(connector=PsycopgConnector())
    for each in _jobs:
        _add(queue, each, shop)
    async with queue.open_async(shop.database.pool):
        heartbeat = shop.settings.lease_seconds
        loops = [asyncio.create_task(loop(queue, heartbeat)) for loop in (_work, _rescue)]
        try:
            yield
        finally:
            for loop in loops:
                loop.cancel()
            await asyncio.wait(loops)


def _add(queue: App, job: Job, shop: Shop) -> None:
    @queue.task(name=job.name, lock=job.lock, retry=job.retry)
    async def task(timestamp: int | None = None, **arguments: Any) -> None:
        await job.work(shop, **arguments)

    if job.cron:
        queue.periodic(cron=job.cron)(task)


async def _work(queue: App, heartbeat: float) -> None:
    """procrastinate's worker gives up when the database restarts, so it is started again."""
    while True:
        await asyncio.sleep(POLL_SECONDS)
        worker = queue.run_worker_async(
            concurrency=JOBS_AT_ONCE,
            listen_notify=False,  # it would hold a connection of its own
            fetch_job_polling_interval=POLL_SECONDS,
            update_heartbeat_interval=heartbeat,
            stalled_worker_timeout=heartbeat * MISSED_HEARTBEATS,
            shutdown_graceful_timeout=0,
            install_signal_handlers=False,
            delete_jobs="always",
        )
        # Gathered, so that a failure while stopping cannot take the place of the cancellation.
        [failure] = await asyncio.gather(worker, return_exceptions=True)
        log.warning("Background jobs were interrupted: %s", failure or "see above")


async def _rescue(queue: App, heartbeat: float) -> None:
    while True:
        await asyncio.sleep(heartbeat)
        try:
            for stalled in await queue.job_manager.get_stalled_jobs(
                seconds_since_heartbeat=heartbeat * MISSED_HEARTBEATS
            ):
                await queue.job_manager.retry_job(stalled)
        except ConnectorException as error:
            log.warning("Cannot look for the jobs of dead processes: %s", error)
