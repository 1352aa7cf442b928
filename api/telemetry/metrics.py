"""Prometheus metrics. Every label's values come from the code, never from a request."""

import os
import time
from collections.abc import Iterable
from functools import cache
from http import HTTPMethod

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.telemetry.recorder import Recorder
from shop.infra.database.pool import Database
from shop.infra.origin import API, origin

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
METHODS = frozenset(HTTPMethod.__members__)

TURNS = Histogram("shopgraph_turn_seconds", "Turns", ["status"], buckets=BUCKETS)
NODES = Histogram("shopgraph_node_seconds", "Steps of the graph", ["node"], buckets=BUCKETS)
TOOLS = Counter("shopgraph_tool_calls", "Tool calls", ["tool"])
REQUESTS = Histogram(
    "shopgraph_request_seconds", "HTTP requests", ["method", "route", "status"], buckets=BUCKETS
)
# Finding a series by its labels takes longer than adding to it.
_turns, _nodes, _requests = (cache(metric.labels) for metric in (TURNS, NODES, REQUESTS))
_tools = cache(TOOLS.labels)

_THIS_MONTH = "date_trunc('month', now(), 'UTC')"
# Read at each scrape, and so the same on every server. Each column but `value` is a label.
GAUGES = {
    "products": ("Products on sale", "SELECT product_count AS value FROM catalog"),
    "running_turns": (
        "Turns that are running",
        "SELECT count(*) AS value FROM threads WHERE running_turn IS NOT NULL",
    ),
    "orders": ("Orders", "SELECT status, count(*) AS value FROM orders GROUP BY status"),
    "month_model_calls": (
        "Calls to language models this month",
        f"""SELECT outcome, count(*) AS value FROM model_calls
        WHERE created_at >= {_THIS_MONTH} GROUP BY outcome""",
    ),
    "month_model_cost": (
        "What they cost",
        f"SELECT coalesce(sum(cost), 0) AS value FROM model_spending WHERE month = {_THIS_MONTH}",
    ),
    "hour_search_misses": (
        "Searches of the last hour that found nothing",
        """SELECT count(*) AS value FROM searches
        WHERE found_nothing AND created_at > now() - interval '1 hour'""",
    ),
}


def count_turn(record: Recorder) -> None:
    _turns(record.status).observe(record.duration_ms / 1000)
    for node, start_ms, end_ms in record.steps:
        _nodes(node).observe((end_ms - start_ms) / 1000)
    for tool, _ in record.tools:
        _tools(tool).inc()


class MetricsMiddleware:
    """Times each request, and sets the origin that its log lines and audit rows carry."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start, status, before = time.perf_counter(), 500, origin.set(API)

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_noting_status)
        finally:
            origin.reset(before)
            method = scope["method"] if scope["method"] in METHODS else "other"
            route = getattr(scope.get("route"), "path_format", "other")
            _requests(method, route, status).observe(time.perf_counter() - start)


class _GaugeCollector(list[Metric]):
    def collect(self) -> Iterable[Metric]:
        return self


async def render_metrics(database: Database) -> bytes:
    gauges, registry = _GaugeCollector(), REGISTRY
    for name, (meaning, query) in GAUGES.items():
        gauges.append(gauge := GaugeMetricFamily(f"shopgraph_{name}", meaning))
        for row in await database.rows(query):
            value = float(row.pop("value"))
            gauge.add_sample(gauge.name, row, value)
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return generate_latest(registry) + generate_latest(gauges)
