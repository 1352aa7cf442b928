"""Puts together all that is known of a turn."""

import json
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel, Field

from agent_graph.llm.calls import Call
from api.service import Service
from api.telemetry.recorder import Outcome, Step
from api.turns.leases import TurnRequest
from shop.infra.database.pool import Database
from shop.infra.errors import NotFoundError
from shop.orders.audit import Change, audit_trail
from shop.search.traces import Trace

MOST_CALLS = 200
MOST_EVENTS = 5000

_TURNS = """
    SELECT t.id AS turn_id, thread_id, shopper_id, request, attempts, first_seq, duration_ms,
        course, coalesce(r.created_at, t.created_at) AS created_at,
        coalesce(status, 'unrecorded') AS status,
        (SELECT coalesce(sum(cost), 0) FROM model_calls WHERE turn_id = t.id) AS cost
    FROM turns t {join} turn_records r ON r.turn_id = t.id
"""
_LATEST = f"""{_TURNS.format(join="JOIN")}
    WHERE (%(before)s::timestamptz IS NULL OR r.created_at < %(before)s)
      AND (%(status)s::text IS NULL OR status = %(status)s)
      AND (%(about)s::text IS NULL OR %(about)s IN (t.id, thread_id, shopper_id)
           OR strpos(lower(request ->> 'text'), lower(%(about)s)) > 0)
    ORDER BY r.created_at DESC LIMIT %(limit)s
"""


class Course(BaseModel):
    """The `course` column of `turn_records`, which `Recorder` writes."""

    steps: list[Step] = []
    reading: list[dict[str, Any]] | None = None
    event_ms: dict[int, float] = {}
    error: str | None = None


class TimedStep(BaseModel):
    node: str
    start_ms: float
    end_ms: float


class TimedEvent(BaseModel):
    at_ms: float | None = Field(description="Null unless the graph sent it in the last attempt")
    data: dict[str, Any]


class TurnSummary(BaseModel):
    turn_id: str
    thread_id: str
    shopper_id: str
    created_at: datetime = Field(description="When it ended, if it has")
    request: TurnRequest
    status: Outcome | Literal["unrecorded"] = Field(
        description="`unrecorded` while it runs, and once its record has expired"
    )
    attempts: int
    duration_ms: float | None
    steps: list[TimedStep]
    cost: Decimal
    error: str | None = Field(description="The exception's type, or the step to recover from")


class Turn(TurnSummary):
    reading: list[dict[str, Any]] | None
    events: list[TimedEvent] = Field(description="Among them are skills, tool calls and evidence")
    model_calls: list[Call]
    searches: list[Trace]
    changes: list[Change]


async def latest_turns(
    database: Database,
    limit: int,
    before: datetime | None,
    status: Outcome | None,
    about: str | None,
) -> list[TurnSummary]:
    filters = {"limit": limit, "before": before, "status": status, "about": about}
    rows = await database.rows_planned_afresh(_LATEST, filters)
    return [_summary(row, _course(row)) for row in rows]


async def load_turn(service: Service, turn_id: str) -> Turn:
    """Raises `NotFoundError` if there is no such turn."""
    database = service.shop.database
    row = await database.row(f"{_TURNS.format(join='LEFT JOIN')} WHERE t.id = %s", [turn_id])
    if row is None:
        raise NotFoundError("turn_not_found", "There is no such turn. Its thread may be deleted.")
    events = await database.rows(
        """SELECT seq, data FROM events WHERE thread_id = %s AND seq >= %s AND turn_id = %s
        ORDER BY seq LIMIT %s""",
        [row["thread_id"], row["first_seq"], turn_id, MOST_EVENTS],
    )
    course = _course(row)
    return Turn(
        **dict(_summary(row, course)),
        reading=course.reading,
        events=[
            TimedEvent(at_ms=course.event_ms.get(event["seq"]), data=json.loads(event["data"]))
            for event in events
        ],
        model_calls=(await service.model_calls.latest(MOST_CALLS, turn_id=turn_id))[::-1],
        searches=await service.shop.traces.of_turn(turn_id),
        changes=(await audit_trail(database, None, about=turn_id))[::-1],
    )


def _course(row: dict[str, Any]) -> Course:
    return Course.model_validate_json(row["course"] or "{}")


def _summary(row: dict[str, Any], course: Course) -> TurnSummary:
    steps = [TimedStep(**step._asdict()) for step in course.steps]
    return TurnSummary(**row, steps=steps, error=course.error)
