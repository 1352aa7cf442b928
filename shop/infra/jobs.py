"""Background work, queued in Postgres and done by whichever serving process is free.

    @job(cron="0 3 * * *")
    async def tidy_up(shop: Shop) -> None: ...

`api/jobs.py` lists the jobs that a server runs.
A job that fails, or whose process stops, is run again, so it must be safe to repeat.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, Protocol

from procrastinate import App, BaseRetryStrategy, JobContext, PsycopgConnector, RetryStrategy
from procrastinate.exceptions import ConnectorException

from shop.infra.database.pool import Connection, Database
from shop.infra.settings import Settings

POLL_SECONDS = 0.5
JOBS_AT_ONCE = 4
MISSED_HEARTBEATS = 3
RETRY = RetryStrategy(max_attempts=10, linear_wait=2)

Work = Callable[..., Awaitable[None]]
log = logging.getLogger(__name__)


class Resources(Protocol):
    """The part of `Shop` that jobs in lower packages may use, since they cannot import it."""

    database: Database
    settings: Settings


@dataclass(frozen=True)
class Job:
    work: Work
    cron: str | None
    lock: str | None
    retry: BaseRetryStrategy
    priority: int

    @property
    def name(self) -> str:
        return self.work.__name__

    async def defer(self, connection: Connection, **arguments: Any) -> None:
        """Queue it, as part of the connection's transaction. The arguments must be JSON."""
        queue = App(connector=PsycopgConnector())
        task = queue.configure_task(
            self.name, lock=self.lock, priority=self.priority, connection=connection
        )
        await task.defer_async(**arguments)


def job(
    *,
    cron: str | None = None,
    lock: str | None = None,
    retry: BaseRetryStrategy = RETRY,
    priority: int = 0,
) -> Callable[[Work], Job]:
    """Jobs that share a `lock` run one at a time, in the order in which they were queued."""
    return lambda work: Job(work, cron, lock, retry, priority)


@asynccontextmanager
async def run_job_worker(shop: Resources, jobs: Iterable[Job]) -> AsyncIterator[None]:
    """Run jobs in the background. On exit, those still running go back to the queue."""
    worker = _Worker(shop, jobs)
    queue = worker.queue.open_async(shop.database.pool)
    async with queue, run_in_background(worker.work(), worker.requeue_lost_jobs()):
        yield


@asynccontextmanager
async def run_in_background(*loops: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(loop) for loop in loops]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


class _Worker:
    def __init__(self, shop: Resources, jobs: Iterable[Job]) -> None:
        self.queue = App(connector=PsycopgConnector())
        self._shop = shop
        self._heartbeat = shop.settings.lease_seconds
        self._ended: set[tuple[int | None, int]] = set()  # a job's id, and the attempt
        for each in jobs:
            self._add(each)

    def _add(self, job: Job) -> None:
        @self.queue.task(name=job.name, lock=job.lock, retry=job.retry, pass_context=True)
        async def task(context: JobContext, /, timestamp: int = 0, **arguments: Any) -> None:
            try:
                await job.work(self._shop, **arguments)
            finally:
                self._ended.add((context.job.id, context.job.attempts))

        if job.cron:
            self.queue.periodic(cron=job.cron)(task)

    async def work(self) -> None:
        """procrastinate's worker gives up when the database restarts, so it is started again."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            worker = self.queue.run_worker_async(
                concurrency=JOBS_AT_ONCE,
                listen_notify=False,  # it would hold a connection of its own
                fetch_job_polling_interval=POLL_SECONDS,
                update_heartbeat_interval=self._heartbeat,
                stalled_worker_timeout=self._heartbeat * MISSED_HEARTBEATS,
                shutdown_graceful_timeout=0,
                install_signal_handlers=False,
                delete_jobs="always",
            )
            # Gathered, so that a failure while stopping cannot take the place of the cancellation.
            [failure] = await asyncio.gather(worker, return_exceptions=True)
            log.warning("Background jobs were interrupted: %s", failure or "see above")

    async def requeue_lost_jobs(self) -> None:
        """A job is lost if its process died, or if it ended here while the database was down."""
        manager = self.queue.job_manager
        while True:
            ended = set(self._ended)
            await asyncio.sleep(self._heartbeat)
            with suppress(ConnectorException):  # the next round tries again
                stalled = await manager.get_stalled_jobs(
                    seconds_since_heartbeat=self._heartbeat * MISSED_HEARTBEATS
                )
                running = await manager.list_jobs_async(status="doing") if ended else []
                for lost in (*stalled, *(j for j in running if (j.id, j.attempts) in ended)):
                    await manager.retry_job(lost)
                self._ended -= ended
