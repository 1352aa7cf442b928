"""The record of calls to models, and the limits that are checked against it. It holds no text."""

from dataclasses import asdict, dataclass
from datetime import datetime
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from agent_graph.llm.faults import Cause
from agent_graph.llm.profiles import Route, Task
from agent_graph.llm.tracing import add_span
from shop.infra.database.pool import Database
from shop.infra.settings import Settings

Outcome = Literal["answered", "unfinished"] | Cause

MOST_TOKENS = 100_000_000
_THIS_MONTH = "date_trunc('month', now(), 'UTC')"
_SPENT = f"coalesce((SELECT cost FROM model_spending WHERE month = {_THIS_MONTH}), 0)"
_LAST_DAY = "FROM model_calls WHERE created_at > now() - interval '1 day'"
_SHOP_MAY_CALL = f"""(%(budget)s::numeric IS NULL OR {_SPENT} < %(budget)s)
    AND %(shop_calls)s > (SELECT count(*) {_LAST_DAY})"""
_BEGIN = f"""
    INSERT INTO model_calls (task, node, shopper_id, turn_id, server, model, is_fallback)
    SELECT %(task)s, %(node)s, %(shopper_id)s, %(turn_id)s, %(server)s, %(model)s, %(is_fallback)s
    WHERE {_SHOP_MAY_CALL}
      AND %(shopper_calls)s > (SELECT count(*) {_LAST_DAY} AND shopper_id = %(shopper_id)s)
    RETURNING id
"""
_FINISH = f"""
    WITH finished AS (
        UPDATE model_calls SET outcome = %(outcome)s, latency_ms = %(latency_ms)s, cost = %(cost)s,
            input_tokens = %(input_tokens)s, output_tokens = %(output_tokens)s
        WHERE id = %(id)s)
    INSERT INTO model_spending VALUES ({_THIS_MONTH}, %(cost)s)
    ON CONFLICT (month) DO UPDATE SET cost = model_spending.cost + excluded.cost
"""
_TOTALS = f"""
    SELECT count(*) AS calls, count(DISTINCT turn_id) AS turns,
        count(DISTINCT turn_id) FILTER (WHERE task = 'read') AS turns_read,
        count(*) FILTER (WHERE fell_back) AS fell_back,
        coalesce(sum(input_tokens), 0) AS input_tokens,
        coalesce(sum(output_tokens), 0) AS output_tokens, coalesce(sum(cost), 0) AS cost,
        percentile_disc(0.5) WITHIN GROUP (ORDER BY latency_ms) AS median_latency_ms
    FROM model_calls WHERE created_at >= coalesce(%s, {_THIS_MONTH})
"""


@dataclass(frozen=True)
class Caller:
    node: str
    shopper_id: str | None = None
    turn_id: str | None = None


@dataclass
class Usage:
    """Filled in during a call, so that the tokens of a failed call are counted too."""

    input_tokens: int = 0
    output_tokens: int = 0

    def count(self, *reported: object) -> None:
        """Takes the input and output tokens that a server reports. An absurd figure counts as 0."""
        self.input_tokens, self.output_tokens = (
            n if isinstance(n, int) and 0 <= n <= MOST_TOKENS else 0 for n in reported
        )


class Call(BaseModel):
    id: int
    created_at: datetime
    task: str
    node: str
    shopper_id: str | None
    turn_id: str | None
    server: str
    model: str
    is_fallback: bool = Field(description="It went to a fallback provider")
    outcome: Outcome
    fell_back: bool = Field(description="It failed, so a retry, a fallback or the rules took over")
    latency_ms: int | None
    input_tokens: int
    output_tokens: int
    cost: Decimal


class Totals(BaseModel):
    calls: int
    turns: int = Field(description="Those that made a call")
    turns_read: int = Field(description="Those that made a call to read the message")
    fell_back: int
    input_tokens: int
    output_tokens: int
    cost: Decimal
    median_latency_ms: int | None


class Calls:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.budget = settings.monthly_budget
        self._limits = {
            "budget": self.budget,
            "shopper_calls": settings.shopper_daily_calls,
            "shop_calls": settings.daily_calls,
        }
        self._database = database

    async def begin(self, task: Task, caller: Caller, route: Route) -> int | None:
        """Records a call before it is made. Returns its id, or None if a limit is reached."""
        where = {"server": route.server, "model": route.model, "is_fallback": route.is_fallback}
        call = {"task": task, **asdict(caller), **where}
        row = await self._database.row(_BEGIN, call | self._limits)
        return row["id"] if row else None

    async def finish(
        self, call_id: int, route: Route, outcome: Outcome, usage: Usage, seconds: float
    ) -> None:
        add_span(route, outcome, seconds, usage.input_tokens, usage.output_tokens)
        cost = route.profile.cost(usage.input_tokens, usage.output_tokens)
        figures = {"latency_ms": round(seconds * 1000), "cost": cost, **asdict(usage)}
        await self._database.execute(_FINISH, {"id": call_id, "outcome": outcome, **figures})

    async def spent_this_month(self) -> Decimal:
        [row] = await self._database.rows(f"SELECT {_SPENT} AS spent")
        return Decimal(row["spent"])

    async def are_used_up(self) -> bool:
        """Whether the whole shop has spent its budget, or made its calls for the day."""
        return not await self._database.rows(f"SELECT WHERE {_SHOP_MAY_CALL}", self._limits)

    async def totals(self, since: datetime | None = None) -> Totals:
        """By default, those of this month."""
        [row] = await self._database.rows(_TOTALS, [since])
        return Totals(**row)

    async def latest(
        self, limit: int, before: int | None = None, turn_id: str | None = None
    ) -> list[Call]:
        rows = await self._database.rows(
            """SELECT * FROM model_calls
            WHERE (%(before)s::bigint IS NULL OR id < %(before)s)
              AND (%(turn)s::text IS NULL OR turn_id = %(turn)s)
            ORDER BY id DESC LIMIT %(limit)s""",
            {"before": before, "turn": turn_id, "limit": limit},
        )
        return [Call(**row) for row in rows]
