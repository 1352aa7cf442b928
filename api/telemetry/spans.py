"""OpenTelemetry spans for turns. FastAPI adds those of requests, and exports all as OTEL_* says."""

import os

from fastapi.telemetry import TelemetryConfig
from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.sdk.resources import OTELResourceDetector
from opentelemetry.sdk.trace import Span, SpanProcessor, TracerProvider

from api.auth.secrets import build_redactor
from api.telemetry.recorder import Recorder
from shop.infra.redaction import MASK, Redactor
from shop.infra.settings import Settings

ENDPOINTS = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")

tracer = trace.get_tracer("shopgraph")


def telemetry_config() -> TelemetryConfig:
    """Spans only: FastAPI's log records would carry the text of exceptions, unredacted."""
    is_on = any(map(os.environ.get, ENDPOINTS))
    if is_on and "service.name" not in OTELResourceDetector().detect().attributes:
        os.environ["OTEL_SERVICE_NAME"] = "shopgraph"
    return {"auto_configure": is_on, "operation_spans": False, "metrics": False, "logs": False}


class _RedactingProcessor(SpanProcessor):
    def __init__(self, redact: Redactor) -> None:
        self._redact = redact

    def on_start(self, span: Span, parent_context: Context | None = None) -> None:
        attributes = span.attributes or {}
        if path := attributes.get("url.path"):
            span.set_attribute("url.path", self._redact(str(path)))
        if "url.query" in attributes:
            span.set_attribute("url.query", MASK)


def keep_secrets_out_of_spans(settings: Settings) -> None:
    if isinstance(provider := trace.get_tracer_provider(), TracerProvider):
        provider.add_span_processor(_RedactingProcessor(build_redactor(settings)))


def start_turn_span(turn_id: str, thread_id: str, attempt: int) -> trace.Span | None:
    """Returns None unless spans are exported."""
    if not isinstance(trace.get_tracer_provider(), TracerProvider):
        return None
    names: dict[str, str | int] = {
        "shopgraph.turn_id": turn_id,
        "shopgraph.thread_id": thread_id,
        "shopgraph.attempt": attempt,
    }
    return tracer.start_span("turn", attributes=names)


def end_turn_span(turn: trace.Span, record: Recorder) -> None:
    """The nodes' spans are made only now, so that no node waits for them."""

    def moment(ms: float) -> int:
        return record.started_ns + round(ms * 1e6)

    turn.set_attribute("shopgraph.status", record.status or "cut_off")
    if record.error:
        turn.set_attribute("error.type", record.error)
        turn.set_status(trace.StatusCode.ERROR)
    inside = trace.set_span_in_context(turn)
    for node, start_ms, end_ms in record.steps:
        tracer.start_span(f"node {node}", inside, start_time=moment(start_ms)).end(moment(end_ms))
    for tool, ms in record.tools:
        turn.add_event("tool", {"gen_ai.tool.name": tool}, moment(ms))
    turn.end()
