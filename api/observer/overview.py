"""The shop's figures over the last hours."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, Field

from agent_graph.llm.calls import Totals
from api.auth.admin_key import WEAK_KEY_WARNING, admin_key, is_weak
from api.limits.proxies import proxy_warning
from api.service import Service
from shop.infra.money import Money

Hours = Annotated[int, Query(ge=1, le=24 * 366, description="How far to look back")]

PERIODS = 30
SAMPLED_TURNS = 1000

_FIGURES = """count(turn_id) AS turns, count(*) FILTER (WHERE status = 'failed') AS failed,
    count(*) FILTER (WHERE status = 'recovering') AS recovering,
    percentile_disc(0.5) WITHIN GROUP (ORDER BY duration_ms) AS median_ms,
    percentile_disc(0.95) WITHIN GROUP (ORDER BY duration_ms) AS p95_ms"""
_TOTALS = f"SELECT {_FIGURES} FROM turn_records WHERE created_at >= %(since)s"
_PERIODS = f"""
    SELECT start, {_FIGURES}
    FROM generate_series(%(since)s, %(since)s + {PERIODS - 1} * %(period)s, %(period)s) start
    LEFT JOIN turn_records ON created_at >= start AND created_at < start + %(period)s
    GROUP BY start ORDER BY start
"""
_NODES = f"""
    SELECT step ->> 0 AS node, count(*) AS runs,
        percentile_disc(0.5) WITHIN GROUP (ORDER BY ms) AS median_ms,
        percentile_disc(0.95) WITHIN GROUP (ORDER BY ms) AS p95_ms
    FROM (SELECT course FROM turn_records WHERE created_at >= %(since)s
          ORDER BY created_at DESC LIMIT {SAMPLED_TURNS}) latest,
        json_array_elements(course::json -> 'steps') step,
        LATERAL (SELECT (step ->> 2)::numeric - (step ->> 1)::numeric AS ms) took
    GROUP BY node ORDER BY median_ms DESC
"""
_SEARCHES = """
    SELECT count(*) AS searches, count(*) FILTER (WHERE found_nothing) AS found_nothing
    FROM searches WHERE created_at >= %(since)s
"""
_SALES = """
    SELECT count(*) AS orders, sum(total) AS amount, currency FROM orders
    WHERE created_at >= %(since)s AND status NOT IN ('cancelled', 'expired')
    GROUP BY currency ORDER BY orders DESC
"""


class TurnFigures(BaseModel):
    turns: int
    failed: int
    recovering: int = Field(description="Turns that paused to ask how to recover")
    median_ms: float | None
    p95_ms: float | None


class Period(TurnFigures):
    start: datetime


class NodeFigures(BaseModel):
    node: str
    runs: int
    median_ms: float
    p95_ms: float


class Overview(TurnFigures):
    faults: list[str] = Field(description="Faults in the shop's setup, each with its remedy")
    periods: list[Period]
    nodes: list[NodeFigures] = Field(description=f"In the latest {SAMPLED_TURNS} turns")
    searches: int = Field(description="Counts only searches whose traces are still kept")
    found_nothing: int
    orders: int = Field(description="Leaves out cancelled and expired orders")
    sales: list[Money]
    model: Totals
    monthly_budget: Decimal | None
    spent_this_month: Decimal


def _faults(service: Service) -> list[str]:
    faults = [proxy_warning(host) for host in service.throttle.unknown_proxies.hosts()]
    return [*faults, WEAK_KEY_WARNING] if is_weak(admin_key(service.shop.settings)) else faults


async def load_overview(service: Service, hours: int) -> Overview:
    database, calls, window = service.shop.database, service.model_calls, timedelta(hours=hours)
    since = datetime.now(UTC) - window
    span = {"since": since, "period": window / PERIODS}
    [totals], [searches], periods, nodes, sales = [
        await database.rows_planned_afresh(query, span)
        for query in (_TOTALS, _SEARCHES, _PERIODS, _NODES, _SALES)
    ]
    return Overview(
        **totals,
        **searches,
        faults=_faults(service),
        periods=[Period(**row) for row in periods],
        nodes=[NodeFigures(**row) for row in nodes],
        orders=sum(row["orders"] for row in sales),
        sales=[Money(amount=row["amount"], currency=row["currency"]) for row in sales],
        model=await calls.totals(since),
        monthly_budget=calls.budget,
        spent_this_month=await calls.spent_this_month(),
    )
