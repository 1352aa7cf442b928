"""Owns the tasks that run turns. A stream only reads their log, so hanging up cancels nothing."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Any, Self

import psycopg
from langgraph.pregel import Pregel

from agent_graph.llm.gateway import Gateway
from agent_graph.skills import Skills
from api.turns.admission import Admission
from api.turns.attempt import Attempt
from api.turns.leases import Lease, Leases, TurnRequest, TurnStart
from api.turns.log import PAGE, Frame, read_log
from api.turns.outage import Outage, failure_frames
from api.turns.poller import LogPoller
from shop.infra.database.faults import describe_fault
from shop.shop import Shop

RENEW_SECONDS = 0.25  # also how soon a cancel from another process is noticed
RECOVER_SECONDS = 0.5
POLL_SECONDS = 0.1
DRAIN_SECONDS = 10

log = logging.getLogger(__name__)


class TurnRunner:
    def __init__(
        self,
        graph: Pregel[Any, Any],
        analyst: Pregel[Any, Any],
        shop: Shop,
        skills: Skills,
        gateway: Gateway | None,
    ) -> None:
        self.outage = Outage()
        self._graph = graph
        self._analyst = analyst
        self._shop = shop
        self._skills = skills
        self._gateway = gateway
        duration = timedelta(seconds=shop.settings.lease_seconds)
        self._leases = Leases(shop.database, duration)
        # Renewals have their own connection. Waiting for the pool could let a lease run out.
        self._reserve = shop.database.reserve()
        self._renewals = Leases(self._reserve, duration)
        self._poller = LogPoller(shop.database)
        self._attempts: dict[str, Attempt] = {}  # by thread
        self._tasks: set[asyncio.Task[None]] = set()
        self._admission = Admission(shop.settings)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        await self._reserve.pool.open()
        polling = asyncio.create_task(_every(POLL_SECONDS, self._poller.poll))
        renewing = asyncio.create_task(_every(RENEW_SECONDS, self._renew))
        recovering = asyncio.create_task(_every(RECOVER_SECONDS, self._recover))
        try:
            yield self
        finally:
            recovering.cancel()
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=DRAIN_SECONDS)
            remaining = [polling, renewing, recovering, *self._tasks]
            for task in remaining:
                task.cancel()
            await asyncio.wait(remaining)
            await self._reserve.pool.close()

    async def start(self, shopper_id: str, request: TurnRequest) -> TurnStart:
        """Raises `UnavailableError` if the process is full, and all that `Leases.claim` raises."""
        async with self._admission.admitted(running=len(self._attempts)):
            claim = await self._leases.claim(shopper_id, request)
        if isinstance(claim, TurnStart):
            return claim
        self._launch(claim)
        return TurnStart(claim.thread_id, claim.turn_id, claim.first_seq)

    async def cancel(self, shopper_id: str, thread_id: str) -> bool:
        """Returns whether a turn was running. Raises `NotFoundError` for an unknown thread."""
        attempt = self._attempts.get(thread_id)
        was_running = await self._leases.request_cancel(shopper_id, thread_id)
        if attempt:
            attempt.cancel()
        return was_running

    async def follow(
        self, thread_id: str, after: int, turn_id: str | None
    ) -> AsyncIterator[list[Frame]]:
        """The thread's frames after `after`: up to the end of that turn, or else of the log."""
        async for batch in self._batches(thread_id, after, turn_id):
            for count, frame in enumerate(batch, 1):
                if frame.name == "done" and frame.turn_id == turn_id:
                    yield batch[:count]
                    return
            yield batch

    async def _batches(
        self, thread_id: str, after: int, turn_id: str | None
    ) -> AsyncIterator[list[Frame]]:
        while True:
            attempt = self._attempts.get(thread_id)
            if (
                attempt
                and attempt.lease.turn_id == turn_id
                and attempt.lease.first_seq <= after + 1
            ):
                async for batch in attempt.log.follow(after):
                    after = batch[-1].seq
                    yield batch
            try:
                batch, running_turn = await read_log(self._shop.database, thread_id, after)
            except psycopg.OperationalError:
                batch, running_turn = [], turn_id
                if turn_id is None:
                    # This returns once the database is back.
                    await self._poller.wait_for_change(thread_id, after, turn_id)
                    continue
            if batch:
                after = batch[-1].seq
                yield batch
            if len(batch) < PAGE:
                if turn_id is None or running_turn != turn_id:
                    return
                if not await self._wait_for_turn(thread_id, after, turn_id):
                    yield failure_frames(thread_id, turn_id, after)
                    return

    async def _wait_for_turn(self, thread_id: str, after: int, turn_id: str) -> bool:
        """Waits until the turn has new events or ends. Returns False if it was given up."""
        if not self.outage.has_given_up(turn_id):
            await self._poller.wait_for_change(thread_id, after, turn_id)
        if is_given_up := self.outage.has_given_up(turn_id):
            self.outage.give_up(turn_id)  # also if the outage ends before its lease does
        return not is_given_up

    def _launch(self, lease: Lease) -> None:
        graph = self._analyst if lease.is_merchant else self._graph
        attempt = Attempt(graph, self._shop, self._skills, self._gateway, lease, self.outage)
        self._attempts[lease.thread_id] = attempt

        def forget(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if self._attempts.get(lease.thread_id) is attempt:
                del self._attempts[lease.thread_id]

        task = asyncio.create_task(attempt.run())
        self._tasks.add(task)
        task.add_done_callback(forget)

    async def _renew(self) -> None:
        if attempts := dict(self._attempts):
            for thread_id in await self._renewals.renew([a.lease for a in attempts.values()]):
                attempts[thread_id].cancel()

    async def _recover(self) -> None:
        try:
            leases = await self._leases.take_over_expired()
        except psycopg.Error as error:
            self.outage.note(error)
            if self.outage.is_lasting:
                self._poller.wake_all()
            if isinstance(error, psycopg.errors.ReadOnlySqlTransaction):
                # A session can stay read-only after its database has ceased to be.
                await self._shop.database.pool.drain()
                await self._reserve.pool.drain()
            raise
        for lease in leases:
            log.info("Finishing turn %s, whose lease ran out", lease.turn_id)
            self._launch(lease)
        if not leases:
            self.outage.end()


async def _every(seconds: float, task: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await task()
        except psycopg.Error as error:
            log.warning("%s", describe_fault(error))
        except Exception:  # if this loop ended, turns would hang for good
            log.exception("A periodic task failed")
