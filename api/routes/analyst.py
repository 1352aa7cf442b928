"""The merchant's questions to the analyst. They run as turns, like a shopper's messages."""

import json
from collections.abc import AsyncIterator
from typing import Any

from pydantic import BaseModel, Field

from agent_graph.analyst.events import AnalystEvent
from api.routes.dependencies import ServiceDep, admin_router
from api.routes.streams import STREAM_ROUTE, EventStream
from api.schemas import Id, Language, Message, TextAnswer, TurnEvents
from api.service import Service
from api.turns.leases import TurnRequest
from api.turns.log import Frame
from shop.accounts.shoppers import MERCHANT, ensure_row

router = admin_router("analyst")

ANALYST_STREAM_ROUTE: dict[str, Any] = {
    **STREAM_ROUTE,
    "responses": {200: {**STREAM_ROUTE["responses"][200], "model": AnalystEvent}},
}


class Question(BaseModel):
    message: Message
    thread_id: Id | None = None
    message_id: Id | None = Field(None, description="An idempotency key: a repeat replays the turn")
    language: Language | None = None


class Clarified(BaseModel):
    thread_id: Id
    interrupt_id: Id
    answer: TextAnswer


async def _start_turn(service: Service, text: str, body: BaseModel) -> AsyncIterator[list[Frame]]:
    await ensure_row(service.shop.database, MERCHANT)
    request = TurnRequest(**body.model_dump(), text=text, may_approve=False)
    start = await service.turns.start(MERCHANT, request)
    return service.turns.follow(start.thread_id, start.first_seq - 1, start.turn_id)


@router.post("/analyst")
async def ask_the_analyst(body: Question, service: ServiceDep) -> TurnEvents:
    batches = await _start_turn(service, body.message, body)
    return TurnEvents(events=[json.loads(frame.data) async for batch in batches for frame in batch])


@router.post("/analyst/stream", **ANALYST_STREAM_ROUTE)
async def stream_the_analyst(body: Question, service: ServiceDep) -> EventStream:
    return EventStream(await _start_turn(service, body.message, body))


@router.post("/analyst/resume", **ANALYST_STREAM_ROUTE)
async def resume_the_analyst(body: Clarified, service: ServiceDep) -> EventStream:
    return EventStream(await _start_turn(service, body.answer.text, body))
