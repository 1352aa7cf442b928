"""A call to a model as an OpenTelemetry span, which costs nothing unless spans are exported."""

import time

from opentelemetry import trace

from agent_graph.llm.profiles import Route

tracer = trace.get_tracer("shopgraph")


def add_span(
    route: Route, outcome: str, seconds: float, input_tokens: int, output_tokens: int
) -> None:
    """For a call that has just ended."""
    attributes: dict[str, str | int | float] = {
        "gen_ai.operation.name": "chat",
        "gen_ai.request.model": route.model,
        "gen_ai.usage.input_tokens": input_tokens,
        "gen_ai.usage.output_tokens": output_tokens,
        "server.address": route.url.host or "",
        "shopgraph.cost": float(route.profile.cost(input_tokens, output_tokens)),
    }
    span = tracer.start_span(
        f"chat {route.model}",
        kind=trace.SpanKind.CLIENT,
        attributes=attributes,
        start_time=time.time_ns() - round(seconds * 1e9),
    )
    if outcome != "answered":
        span.set_attribute("error.type", outcome)
        span.set_status(trace.StatusCode.ERROR)
    span.end()
