"""A thread runs one turn at a time. Its lease is an epoch and a deadline on the thread's row."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import psycopg
from psycopg.types.json import Jsonb
from pydantic import BaseModel

from agent_graph.events import RecoveryAction
from shop.accounts.shoppers import MERCHANT
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import ConflictError, InvalidError, NotFoundError
from shop.infra.idempotency import new_id
from tools.preferences import STORE_PREFIX

TITLE_LENGTH = 80
PHOTO_SIGN = "📷"  # stands for a photo that came without words
ANSWER_FORMATS = {
    "clarification": '{"text": "..."}, or {"fields": {...}} if it has fields',
    "confirmation": '{"approve": true} or false',
    "recovery": '{"action": "retry"}, "skip", or "override" with a "value"',
}

# The end of each statement that claims a thread, so the claim and the first event commit together.
_STORE_FIRST_EVENT = f"""
    event AS (
        INSERT INTO events
        SELECT id, last_seq, running_turn, 'thinking', json_build_object(
            'event', 'thinking', 'stage', %(stage)s::text, 'skills', json_build_array(),
            'thread_id', id, 'turn_id', running_turn, 'seq', last_seq)
        FROM claimed RETURNING thread_id, data)
    SELECT id AS thread_id, shopper_id, running_turn AS turn_id, lease_epoch AS epoch,
           last_seq AS first_seq, event.data AS first_event, request, attempts, pending,
           (SELECT revision FROM catalog) AS catalog_revision,
           EXISTS (SELECT FROM store WHERE prefix = {STORE_PREFIX.format(shopper="shopper_id")})
               AS has_preferences
    FROM claimed JOIN event ON event.thread_id = id JOIN turn ON turn.thread_id = id
"""
_RECORD_TURN = """
    turn AS (
        INSERT INTO turns (id, thread_id, shopper_id, request_key, request, first_seq)
        SELECT running_turn, id, shopper_id, %(key)s, %(request)s, last_seq FROM claimed
        RETURNING thread_id, request, attempts),
"""
_OPEN_THREAD = f"""
    WITH claimed AS (
        INSERT INTO threads (id, shopper_id, title, last_seq, running_turn, lease_until)
        SELECT %(thread)s, id, %(title)s, 1, %(turn)s, now() + %(lease)s
        FROM shoppers WHERE id = %(shopper)s RETURNING *),
    {_RECORD_TURN} {_STORE_FIRST_EVENT}
"""
_CLAIM_THREAD = f"""
    WITH claimed AS (
        UPDATE threads SET running_turn = %(turn)s, lease_epoch = lease_epoch + 1,
            lease_until = now() + %(lease)s, last_seq = last_seq + 1, cancel_requested = false
        WHERE id = %(thread)s AND shopper_id = %(shopper)s AND running_turn IS NULL
          -- If a whole turn ran since this statement began, has_preferences could be stale.
          AND lease_epoch = (SELECT lease_epoch FROM threads WHERE id = %(thread)s)
          AND (%(interrupt)s::text IS NULL OR (pending ->> 'interrupt_id' = %(interrupt)s
               AND (%(answers)s::text IS NULL OR pending ->> 'event' = %(answers)s)
               AND pending::jsonb @> %(asked)s))
        RETURNING *),
    {_RECORD_TURN} {_STORE_FIRST_EVENT}
"""
_TAKE_OVER = f"""
    WITH claimed AS (
        UPDATE threads SET lease_epoch = lease_epoch + 1, lease_until = now() + %(lease)s,
            last_seq = last_seq + 1
        WHERE id IN (SELECT id FROM threads WHERE running_turn IS NOT NULL AND lease_until < now()
                     LIMIT 20 FOR UPDATE SKIP LOCKED)
        RETURNING *),
    turn AS (
        UPDATE turns SET attempts = attempts + 1 FROM claimed WHERE turns.id = running_turn
        RETURNING thread_id, request, attempts),
    {_STORE_FIRST_EVENT}
"""


class LeaseLostError(Exception):
    """Another process has the turn now, or the thread was deleted."""


class TurnRequest(BaseModel):
    """What a turn needs to run again. Older releases stored these too, so it has no limits."""

    may_approve: bool
    thread_id: str | None = None
    message_id: str | None = None
    interrupt_id: str | None = None  # set for an answer
    text: str | None = None
    fields: dict[str, str] | None = None
    approve: bool | None = None
    action: RecoveryAction | None = None
    value: str | None = None
    language: str | None = None
    image_id: str | None = None
    lift: dict[str, Any] | None = None
    in_view: dict[str, str] | None = None

    @property
    def answer(self) -> dict[str, Any]:
        parts = {"text", "fields", "approve", "action", "value"}
        return self.model_dump(include=parts, exclude_none=True)

    @property
    def answer_kind(self) -> str | None:
        """The one kind of question that it can answer. Text can answer any."""
        if self.fields:
            return "clarification"
        if self.action:
            return "recovery"
        return None if self.approve is None else "confirmation"

    @property
    def content_digest(self) -> str:
        fields = self.fields and sorted(self.fields.items())
        content = f"{self.action or self.approve}:{fields or self.value or self.text}"
        return hashlib.sha256(content.encode()).hexdigest()

    @property
    def key(self) -> str | None:
        if self.interrupt_id:
            return f"answer:{self.interrupt_id}:{self.content_digest}"
        return self.message_id and f"message:{self.message_id}"


class Lease(BaseModel):
    thread_id: str
    shopper_id: str
    turn_id: str
    epoch: int
    first_seq: int
    first_event: str
    request: TurnRequest
    attempts: int
    pending: dict[str, Any] | None  # the question that was open when the turn began
    catalog_revision: int
    has_preferences: bool

    @property
    def is_merchant(self) -> bool:
        return self.shopper_id == MERCHANT

    @property
    def idempotency_key(self) -> str:
        """An answer is keyed by its question, since it may be sent again after a cancel."""
        if self.pending:
            return f"{self.pending['interrupt_id']}:{self.request.content_digest}"
        return self.turn_id

    async def fence(self, connection: Connection) -> None:
        """Raises `LeaseLostError` if the lease is lost. Else holds it for this transaction."""
        held = await fetch(
            connection,
            """SELECT FROM threads WHERE id = %s AND lease_epoch = %s AND running_turn IS NOT NULL
            FOR KEY SHARE""",
            [self.thread_id, self.epoch],
        )
        if not held:
            raise LeaseLostError


@dataclass(frozen=True)
class TurnStart:
    """Where a turn's events begin."""

    thread_id: str
    turn_id: str
    first_seq: int


def no_such_thread() -> NotFoundError:
    return NotFoundError("thread_not_found", "There is no such thread.")


class Leases:
    def __init__(self, database: Database, duration: timedelta) -> None:
        self._database = database
        self._duration = duration

    async def claim(self, shopper_id: str, request: TurnRequest) -> Lease | TurnStart:
        """Returns a lease for a new turn, or the earlier turn that this request repeats.

        Raises `NotFoundError` for an unknown thread, `InvalidError` for the wrong kind of answer,
        and `ConflictError` if the thread is busy, the question is closed or the id was reused.
        """
        named = [{"name": name} for name in request.fields or ()]
        parameters: dict[str, Any] = {
            "thread": request.thread_id or new_id("thr"),
            "shopper": shopper_id,
            "turn": new_id("trn"),
            "key": request.key,
            "request": request.model_dump_json(exclude_none=True),
            "lease": self._duration,
            "stage": "reading",
            "title": (request.text or PHOTO_SIGN)[:TITLE_LENGTH],
            "interrupt": request.interrupt_id,
            "answers": request.answer_kind,
            "asked": Jsonb({"fields": named} if named else {}),
        }
        try:
            row = await self._database.row(
                _CLAIM_THREAD if request.thread_id else _OPEN_THREAD, parameters
            )
        except psycopg.errors.UniqueViolation:
            row = None
        if row:
            return Lease(**row)
        if earlier := await self._earlier_turn(shopper_id, request):
            return earlier
        raise await self._refusal(shopper_id, request)

    async def _earlier_turn(self, shopper_id: str, request: TurnRequest) -> TurnStart | None:
        row = await self._database.row(
            """SELECT thread_id, id AS turn_id, first_seq FROM turns
            WHERE shopper_id = %s AND request_key = %s""",
            [shopper_id, request.key],
        )
        if row and request.thread_id not in (None, row["thread_id"]):
            raise ConflictError("message_id_reused", "That message_id was used in another thread.")
        return TurnStart(**row) if row else None

    async def _refusal(self, shopper_id: str, request: TurnRequest) -> Exception:
        thread = await self._database.row(
            "SELECT pending, running_turn FROM threads WHERE id = %s AND shopper_id = %s",
            [request.thread_id, shopper_id],
        )
        if thread is None:
            return no_such_thread()
        if request.interrupt_id and not thread["running_turn"]:
            pending = thread["pending"] or {}
            if pending.get("interrupt_id") != request.interrupt_id:
                return ConflictError("interrupt_not_pending", "That question is not open.")
            if request.answer_kind not in (None, asked := pending["event"]):
                return InvalidError("wrong_answer", f"A {asked} takes {ANSWER_FORMATS[asked]}.")
            names = [field["name"] for field in pending.get("fields", [])]
            if not set(request.fields or ()).issubset(names):
                known = f"the fields {', '.join(names)}" if names else "no fields"
                return InvalidError("wrong_answer", f"That question has {known}.")
        return ConflictError("thread_busy", "This thread is running a turn. Wait for its `done`.")

    async def take_over_expired(self) -> list[Lease]:
        rows = await self._database.rows(
            _TAKE_OVER, {"lease": self._duration, "stage": "restarted"}
        )
        return [Lease(**row) for row in rows]

    async def renew(self, leases: Sequence[Lease]) -> list[str]:
        """Returns the threads among them that were asked to cancel."""
        rows = await self._database.rows(
            """WITH held AS (
                SELECT * FROM unnest(%(ids)b::text[], %(epochs)b::bigint[]) held (id, lease_epoch)),
            renewed AS (
                UPDATE threads SET lease_until = now() + %(lease)s WHERE id IN (
                    SELECT id FROM threads JOIN held USING (id, lease_epoch)
                    WHERE running_turn IS NOT NULL AND lease_until < now() + %(lease)s * 0.8
                    FOR NO KEY UPDATE OF threads SKIP LOCKED))
            SELECT id FROM threads JOIN held USING (id, lease_epoch) WHERE cancel_requested""",
            {
                "lease": self._duration,
                "ids": [lease.thread_id for lease in leases],
                "epochs": [lease.epoch for lease in leases],
            },
        )
        return [row["id"] for row in rows]

    async def request_cancel(self, shopper_id: str, thread_id: str) -> bool:
        """Returns whether a turn was running. Raises `NotFoundError` for an unknown thread."""
        row = await self._database.row(
            """UPDATE threads SET cancel_requested = running_turn IS NOT NULL
            WHERE id = %s AND shopper_id = %s RETURNING cancel_requested""",
            [thread_id, shopper_id],
        )
        if row is None:
            raise no_such_thread()
        return bool(row["cancel_requested"])
