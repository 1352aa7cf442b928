"""The event log. An event is stored before anyone is sent it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, NamedTuple

from pydantic_core import to_json

from api.turns.leases import Lease, LeaseLostError
from shop.database.pool import Connection, Database, fetch

PAGE = 500

_APPEND = """
    WITH held AS (
        UPDATE threads SET last_seq = %(last_seq)s, updated_at = now(),
            running_turn = CASE WHEN %(ends)s THEN NULL ELSE running_turn END,
            pending = CASE WHEN %(settles)s THEN %(pending)s::json ELSE pending END
        WHERE id = %(thread)s AND lease_epoch = %(epoch)s AND running_turn IS NOT NULL
        RETURNING id),
    stored AS (
        INSERT INTO events
        SELECT id, (data ->> 'seq')::int, %(turn)s, data ->> 'event', data::text
        FROM held, json_array_elements(%(events)s::json) data)
    SELECT FROM held
"""


class Frame(NamedTuple):
    seq: int
    turn_id: str
    name: str
    data: str


class TurnLog:
    """Writes one attempt's events, and hands them to the readers in this process."""

    def __init__(self, database: Database, lease: Lease) -> None:
        self.lease = lease
        self._database = database
        self._frames = [Frame(lease.first_seq, lease.turn_id, "thinking", lease.first_event)]
        self._stored = 1
        self._closed = False
        self._changed = asyncio.Event()

    def add(self, event: dict[str, Any]) -> Frame:
        lease, seq = self.lease, self._frames[-1].seq + 1
        data = to_json(
            {**event, "thread_id": lease.thread_id, "turn_id": lease.turn_id, "seq": seq}
        )
        self._frames.append(Frame(seq, lease.turn_id, event["event"], data.decode()))
        return self._frames[-1]

    async def flush(self) -> None:
        if (count := len(self._frames)) > self._stored:
            async with self._database.pool.connection() as connection:
                await self._append(connection, count)
            self._publish(count)

    async def finish(
        self,
        together: Callable[[Connection], Awaitable[None]],
        *,
        settles: bool,
        pending: Frame | None = None,
    ) -> None:
        """Store the last events, do `together` and release the lease, all in one transaction.

        Unless the turn `settles`, the thread's open question stays as it was.
        """
        async with self._database.transaction() as connection:
            ending = {"ends": True, "settles": settles, "pending": pending and pending.data}
            await self._append(connection, len(self._frames), ending)
            await together(connection)
        self._publish(len(self._frames))

    async def _append(
        self, connection: Connection, count: int, ending: dict[str, Any] | None = None
    ) -> None:
        frames = self._frames[self._stored : count]
        parameters = {
            "thread": self.lease.thread_id,
            "epoch": self.lease.epoch,
            "turn": self.lease.turn_id,
            "last_seq": frames[-1].seq,
            "events": f"[{','.join(frame.data for frame in frames)}]",
            **(ending or {"ends": False, "settles": False, "pending": None}),
        }
        if not await fetch(connection, _APPEND, parameters):
            raise LeaseLostError

    def _publish(self, count: int) -> None:
        self._stored = count
        self._changed.set()
        self._changed = asyncio.Event()

    def close(self) -> None:
        self._closed = True
        self._changed.set()

    async def follow(self, after: int) -> AsyncIterator[list[Frame]]:
        """Batches of stored frames, until this attempt ends."""
        sent = max(after + 1 - self.lease.first_seq, 0)
        while sent < self._stored or not self._closed:
            if batch := self._frames[sent : self._stored]:
                sent += len(batch)
                yield batch
            else:
                await self._changed.wait()


async def read_log(
    database: Database, thread_id: str, after: int
) -> tuple[list[Frame], str | None]:
    """A page of frames, and the turn that was running at that moment."""
    rows = await database.rows(
        f"""SELECT running_turn, page.* FROM threads LEFT JOIN LATERAL (
            SELECT seq, turn_id, name, data FROM events
            WHERE thread_id = threads.id AND seq > %s ORDER BY seq LIMIT {PAGE}) page ON true
        WHERE id = %s ORDER BY seq""",
        [after, thread_id],
    )
    frames = [Frame(*(row[field] for field in Frame._fields)) for row in rows if row["seq"]]
    return frames, rows[0]["running_turn"] if rows else None
