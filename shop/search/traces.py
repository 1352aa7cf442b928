"""A record of how each recent search came to its result."""

from collections.abc import Sequence
from datetime import UTC, datetime

from pydantic import BaseModel, Field

from shop.infra.database.pool import Database
from shop.infra.errors import NotFoundError
from shop.infra.idempotency import new_id
from shop.infra.origin import origin
from shop.search.conditions import Condition
from shop.search.query import Query
from shop.search.scores import WEIGHTS, Candidate, Signal

SLOTS = 10_000


class TracedCandidate(BaseModel):
    id: str
    title: str
    channels: dict[str, int] = Field(description="Its rank in each channel that found it")
    signals: dict[Signal, float]
    score: float = Field(description="The sum of the signals, each times its weight")


class TraceSummary(BaseModel):
    search_id: str
    created_at: datetime
    turn_id: str | None = None
    query: Query
    shown: list[str]


class Trace(TraceSummary):
    filters: Sequence[Condition]
    sort: str
    weights: dict[Signal, float]
    candidates: list[TracedCandidate]


class Traces:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def record(
        self,
        query: Query,
        filters: Sequence[Condition],
        candidates: Sequence[Candidate],
        shown: Sequence[str],
        sort: str = "relevance",
    ) -> str:
        trace = Trace(
            search_id=new_id("search"),
            created_at=datetime.now(UTC),
            turn_id=origin.get().turn_id,
            query=query,
            shown=list(shown),
            filters=filters,
            sort=sort,
            weights=dict(WEIGHTS),
            candidates=[TracedCandidate(**vars(c), score=c.score()) for c in candidates],
        )
        # The table is a ring buffer, so it needs no pruning.
        await self._database.execute(
            f"""INSERT INTO searches
            VALUES (mod(nextval('search_numbers'), {SLOTS}), %s, %s, %s, %s, %s)
            ON CONFLICT (slot) DO UPDATE
            SET id = excluded.id, created_at = excluded.created_at, trace = excluded.trace,
                turn_id = excluded.turn_id, found_nothing = excluded.found_nothing""",
            [trace.search_id, trace.created_at, trace.model_dump_json(), trace.turn_id, not shown],
        )
        return trace.search_id

    async def get(self, search_id: str) -> Trace:
        """Raises `NotFoundError` if the trace has been overwritten."""
        row = await self._database.row("SELECT trace FROM searches WHERE id = %s", [search_id])
        if row is None:
            raise NotFoundError("search_not_found", f"Only the last {SLOTS:,} searches are kept.")
        return Trace.model_validate_json(row["trace"])

    async def latest(self, limit: int) -> list[TraceSummary]:
        rows = await self._database.rows(
            "SELECT trace FROM searches ORDER BY created_at DESC LIMIT %s", [limit]
        )
        return [TraceSummary.model_validate_json(row["trace"]) for row in rows]

    async def of_turn(self, turn_id: str) -> list[Trace]:
        rows = await self._database.rows(
            "SELECT trace FROM searches WHERE turn_id = %s ORDER BY created_at", [turn_id]
        )
        return [Trace.model_validate_json(row["trace"]) for row in rows]
