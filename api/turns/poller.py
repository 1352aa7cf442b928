"""Wakes the streams that follow turns of other processes. One query serves them all."""

import asyncio

from shop.infra.database.pool import Database


class LogPoller:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[asyncio.Event, tuple[str, int, str | None]] = {}

    async def wait_for_change(self, thread_id: str, after: int, turn_id: str | None) -> None:
        """Wait until the thread has an event after `after`, or that turn is not running."""
        woken = asyncio.Event()
        self._waiting[woken] = thread_id, after, turn_id
        try:
            await woken.wait()
        finally:
            del self._waiting[woken]

    def wake_all(self) -> None:
        for woken in self._waiting:
            woken.set()

    async def poll(self) -> None:
        if not (waiting := dict(self._waiting)):
            return
        rows = await self._database.rows(
            """SELECT id, running_turn, last_seq FROM threads
            WHERE id = ANY(%b::text[]) AND running_turn IS NOT NULL""",
            [list({thread_id for thread_id, _, _ in waiting.values()})],
        )
        running = {(row["id"], row["running_turn"]): row["last_seq"] for row in rows}
        for woken, (thread_id, after, turn_id) in waiting.items():
            last_seq = running.get((thread_id, turn_id))
            if last_seq is None or last_seq > after:
                woken.set()
