"""A shopper's threads. The transcript is read from the turns and the event log."""

import json
from collections.abc import Iterator
from typing import Any, cast

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver

from api.schemas import Thread, ThreadMessage, ThreadSummary
from api.turns.leases import TurnRequest, no_such_thread
from shop.infra.database.pool import Database, fetch

_SUMMARY = """id AS thread_id, title, running_turn IS NOT NULL AS running,
    last_seq AS last_event_id, created_at, updated_at"""
_CONTAINS_WORDS = """EXISTS (
    SELECT FROM (
        SELECT request ->> 'text' FROM turns WHERE thread_id = threads.id
        UNION ALL
        SELECT concat(data::json #>> '{product,title}', ' ', data::json #>> '{product,titles}')
        FROM events WHERE thread_id = threads.id AND name = 'product_card') texts (said)
    WHERE strpos(lower(said), lower(%(words)s)) > 0)"""
# What holds a thread's words or photos, and has no foreign key to it.
_DELETE_RELATED = (
    "DELETE FROM searches WHERE turn_id IN (SELECT id FROM turns WHERE thread_id = %(thread)s)",
    # A receipt's key begins with the id of its turn, or of the question that the turn answered.
    """DELETE FROM receipts WHERE shopper_id = %(shopper)s AND substring(key FROM '^[^:/]*') IN (
        SELECT id FROM turns WHERE thread_id = %(thread)s
        UNION ALL
        SELECT data::json ->> 'interrupt_id' FROM events WHERE thread_id = %(thread)s)""",
    """DELETE FROM uploads WHERE shopper_id = %(shopper)s AND id IN (
        SELECT request ->> 'image_id' FROM turns WHERE shopper_id = %(shopper)s
        GROUP BY 1 HAVING every(thread_id = %(thread)s))""",
)


class Threads:
    """Each method that takes a thread raises `NotFoundError` unless it is that shopper's."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(
        self, shopper_id: str, limit: int, offset: int, words: str = ""
    ) -> list[ThreadSummary]:
        rows = await self._database.rows(
            f"""SELECT {_SUMMARY} FROM threads
            WHERE shopper_id = %(shopper)s AND (%(words)s = '' OR {_CONTAINS_WORDS})
            ORDER BY updated_at DESC LIMIT %(limit)s OFFSET %(offset)s""",
            {"shopper": shopper_id, "words": words, "limit": limit, "offset": offset},
        )
        return [ThreadSummary(**row) for row in rows]

    async def check_owner(self, shopper_id: str, thread_id: str) -> None:
        await self._row("id", shopper_id, thread_id)

    async def running_turn(self, shopper_id: str, thread_id: str) -> str | None:
        thread = await self._row("running_turn", shopper_id, thread_id)
        return cast(str | None, thread["running_turn"])

    async def get(self, shopper_id: str, thread_id: str) -> Thread:
        thread = await self._row(f"{_SUMMARY}, pending", shopper_id, thread_id)
        turns = await self._database.rows(
            """SELECT id, request, events FROM turns JOIN (
                SELECT turn_id, array_agg(data ORDER BY seq) AS events FROM events
                WHERE thread_id = %s AND seq <= %s
                  AND name IN ('thinking', 'text_delta', 'clarification', 'confirmation',
                               'recovery')
                GROUP BY turn_id) said ON turn_id = id
            ORDER BY first_seq""",
            [thread_id, thread["last_event_id"]],
        )
        if thread["running"] or await self._is_withdrawn(thread["pending"]):
            thread["pending"] = None
        return Thread(**thread, messages=[message for turn in turns for message in _messages(turn)])

    async def delete(self, shopper_id: str, thread_id: str) -> None:
        """A turn that is running on it loses its lease."""
        async with self._database.transaction() as connection:
            query = "SELECT FROM threads WHERE id = %s AND shopper_id = %s FOR UPDATE"
            if not await fetch(connection, query, [thread_id, shopper_id]):
                raise no_such_thread()
            for step in (*_DELETE_RELATED, "DELETE FROM threads WHERE id = %(thread)s"):
                await connection.execute(step, {"thread": thread_id, "shopper": shopper_id})
            await AsyncPostgresSaver(connection).adelete_thread(thread_id)

    async def _is_withdrawn(self, pending: dict[str, Any] | None) -> bool:
        """A quote can be withdrawn from outside its thread, by a button or in another thread."""
        if not pending or pending.get("action") != "place_order":
            return False
        query = "SELECT FROM quotes WHERE id = %s AND status <> 'open'"
        return bool(await self._database.rows(query, [pending["quote"]["quote_id"]]))

    async def _row(self, columns: str, shopper_id: str, thread_id: str) -> dict[str, Any]:
        query = f"SELECT {columns} FROM threads WHERE id = %s AND shopper_id = %s"
        if row := await self._database.row(query, [thread_id, shopper_id]):
            return row
        raise no_such_thread()


def _messages(turn: dict[str, Any]) -> Iterator[ThreadMessage]:
    request = TurnRequest(**turn["request"])
    yield ThreadMessage(
        role="user", content=_said(request), turn_id=turn["id"], image_id=request.image_id
    )
    reply = ""
    for event in map(json.loads, turn["events"]):
        if event.get("stage") == "restarted":
            reply = ""
        elif "question" in event:
            reply = f"{reply}\n{event['question']}".lstrip()
        else:
            reply += event.get("delta", "")
    if reply:
        yield ThreadMessage(role="assistant", content=reply, turn_id=turn["id"])


def _said(request: TurnRequest) -> str:
    if request.fields:
        return ", ".join(filter(None, request.fields.values()))
    if request.action:
        return request.value or {"retry": "↻", "skip": "↷"}[request.action]
    if request.approve is None:
        return request.text or ""
    return "✓" if request.approve else "✗"
