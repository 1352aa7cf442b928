"""Event frames as server-sent events."""

from collections.abc import AsyncIterator
from typing import Any

from sse_starlette import EventSourceResponse, ServerSentEvent

from agent_graph.events import Event
from api.turns.log import Frame


class EventStream(EventSourceResponse):
    media_type = "text/event-stream"

    def __init__(self, batches: AsyncIterator[list[Frame]]) -> None:
        super().__init__(b"".join(map(_encode, batch)) async for batch in batches)


def _encode(frame: Frame) -> bytes:
    return ServerSentEvent(frame.data, event=frame.name, id=str(frame.seq), sep="\n").encode()


# For the OpenAPI document: what each frame's `data` is.
STREAM: dict[str, Any] = {
    "response_class": EventStream,
    "status_code": 200,
    "responses": {200: {"model": Event, "description": "A stream of events"}},
}
