"""The event log. An event is stored before anyone is sent it."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from pydantic_core import to_json

from api.joined_write import JoinedWrite
from api.turns.leases import Lease, LeaseLostError
from shop.infra.database.pool import Database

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
        SELECT id, %(stored_seq)s + place, %(turn)s, name, data FROM held,
            unnest(string_to_array(%(names)s, E'\\n'), string_to_array(%(events)s, E'\\n'))
            WITH ORDINALITY AS batch (name, data, place))
    {joined}
    SELECT FROM held
"""


class Frame(NamedTuple):
    seq: int
    turn_id: str
    name: str
    data: str


def frame_of(event: dict[str, Any], thread_id: str, turn_id: str, seq: int) -> Frame:
    data = to_json({**event, "thread_id": thread_id, "turn_id": turn_id, "seq": seq})
    return Frame(seq, turn_id, event["event"], data.decode())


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
        seq = self._frames[-1].seq + 1
        self._frames.append(frame_of(event, self.lease.thread_id, self.lease.turn_id, seq))
        return self._frames[-1]

    async def flush(self) -> None:
        if len(self._frames) > self._stored:
            await self._append(ends=False, settles=False, pending=None)

    async def finish(
        self, *joined: JoinedWrite, settles: bool, pending: Frame | None = None
    ) -> None:
        """Store the last events, do the joined writes and release the lease, in one statement.

        Unless the turn `settles`, the thread's open question stays as it was.
        """
        await self._append(*joined, ends=True, settles=settles, pending=pending and pending.data)

    async def _append(self, *joined: JoinedWrite, **parameters: Any) -> None:
        frames = self._frames[self._stored :]
        for write in joined:
            parameters |= write.parameters
        parameters |= {
            "thread": self.lease.thread_id,
            "epoch": self.lease.epoch,
            "turn": self.lease.turn_id,
            "stored_seq": frames[0].seq - 1,
            "last_seq": frames[-1].seq,
            # A line each, which costs both sides less than an array. Compact JSON has no line feed.
            "names": "\n".join(frame.name for frame in frames),
            "events": "\n".join(frame.data for frame in frames),
        }
        writes = "".join(f", write{place} AS ({write.sql})" for place, write in enumerate(joined))
        if not await self._database.rows(_APPEND.format(joined=writes), parameters):
            raise LeaseLostError
        self._publish(self._stored + len(frames))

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
