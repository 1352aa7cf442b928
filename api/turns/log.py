"""The event log. An event is stored before anyone is sent it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from pydantic_core import to_json

from agent_graph.events import Done, Status
from agent_graph.step import as_json
from api.turns.leases import Lease, LeaseLostError
from shop.infra.database.pool import Connection, Database, fetch

PAGE = 500
# A process that freezes inside a psycopg pipeline does not count as idle, so only this limit
# frees its thread. Postgres has the setting from version 17.
TRANSACTION_TIMEOUT = "15s"

_APPEND = """
    WITH held AS (
        UPDATE threads SET last_seq = %(last_seq)s, updated_at = now(),
            running_turn = CASE WHEN %(ends)s THEN NULL ELSE running_turn END,
            pending = CASE WHEN %(sets_pending)s THEN %(pending)s::json ELSE pending END
        WHERE id = %(thread)s AND lease_epoch = %(epoch)s AND running_turn IS NOT NULL
        RETURNING id),
    stored AS (
        INSERT INTO events
        SELECT id, %(stored_seq)s + place, %(turn)s, name, data FROM held,
            unnest(string_to_array(%(names)s, E'\\n'), string_to_array(%(events)s, E'\\n'))
            WITH ORDINALITY AS batch (name, data, place))
    SELECT CASE WHEN current_setting('transaction_timeout', true) IS NOT NULL
        THEN set_config('transaction_timeout', %(timeout)s, true) END FROM held
"""


class Frame(NamedTuple):
    """An event as it is stored and sent. `data` is its JSON."""

    seq: int
    turn_id: str
    name: str
    data: str


def frames_of(
    events: list[dict[str, Any]], thread_id: str, turn_id: str, after: int
) -> list[Frame]:
    """Numbers the events, from the one that follows `after`."""
    ids = {"thread_id": thread_id, "turn_id": turn_id}
    return [
        Frame(seq, turn_id, event["event"], to_json({**event, **ids, "seq": seq}).decode())
        for seq, event in enumerate(events, after + 1)
    ]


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
        self._frames += self._next_frames([event])
        return self._frames[-1]

    async def flush(self) -> None:
        """Stores the events that were added. Raises `LeaseLostError` if the lease is lost."""
        if frames := self._frames[self._stored :]:
            async with self._database.pool.connection() as connection:
                await self._append(connection, frames, ends=False, sets_pending=False, pending=None)
            self._publish(frames)

    @asynccontextmanager
    async def finishing(
        self, status: Status, question: dict[str, Any] | None = None, *, abandoned: bool = False
    ) -> AsyncIterator[Connection]:
        """The transaction that stores the last events and releases the lease.

        What the caller writes in it commits with them. `question` becomes the thread's open one,
        unless the turn is `abandoned`. Raises `LeaseLostError` on entry if the lease is lost.
        """
        done = as_json(Done(status=status))
        last = self._next_frames([question, done] if question else [done])
        frames, pending = self._frames[self._stored :] + last, last[0].data if question else None
        async with self._database.transaction() as connection:
            await self._append(
                connection, frames, ends=True, sets_pending=not abandoned, pending=pending
            )
            yield connection
        self._publish(frames)

    def _next_frames(self, events: list[dict[str, Any]]) -> list[Frame]:
        return frames_of(events, self.lease.thread_id, self.lease.turn_id, self._frames[-1].seq)

    async def _append(self, connection: Connection, frames: list[Frame], **parameters: Any) -> None:
        parameters |= {
            "thread": self.lease.thread_id,
            "epoch": self.lease.epoch,
            "turn": self.lease.turn_id,
            "stored_seq": frames[0].seq - 1,
            "last_seq": frames[-1].seq,
            # Lines are cheaper to send and parse than an array. Compact JSON has no line feed.
            "names": "\n".join(frame.name for frame in frames),
            "events": "\n".join(frame.data for frame in frames),
            "timeout": TRANSACTION_TIMEOUT,
        }
        if not await fetch(connection, _APPEND, parameters):
            raise LeaseLostError

    def _publish(self, frames: list[Frame]) -> None:
        self._frames[self._stored : self._stored + len(frames)] = frames
        self._stored += len(frames)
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
