"""Event frames as server-sent events."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from sse_starlette import EventSourceResponse, ServerSentEvent
from sse_starlette.sse import SendTimeoutError
from starlette.types import Receive, Scope, Send

from agent_graph.events import Event
from api.turns.log import Frame
from api.turns.runner import DRAIN_SECONDS

SEND_TIMEOUT_SECONDS = 30  # A client that stops reading is dropped, and can replay the rest.


class EventStream(EventSourceResponse):
    media_type = "text/event-stream"

    def __init__(self, batches: AsyncIterator[list[Frame]]) -> None:
        super().__init__(
            (b"".join(map(_encode, batch)) async for batch in batches),
            send_timeout=SEND_TIMEOUT_SECONDS,
            shutdown_grace_period=DRAIN_SECONDS,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(SendTimeoutError):
            await super().__call__(scope, receive, send)


def _encode(frame: Frame) -> bytes:
    return ServerSentEvent(frame.data, event=frame.name, id=str(frame.seq), sep="\n").encode()


# For the OpenAPI document: what each frame's `data` is.
STREAM_ROUTE: dict[str, Any] = {
    "response_class": EventStream,
    "status_code": 200,
    "responses": {200: {"model": Event, "description": "A stream of events"}},
}
