"""Messages, and answers to the graph's questions."""

import json
from collections.abc import AsyncIterator

from fastapi import APIRouter

from api.auth.tokens import Shopper
from api.routes.dependencies import TheService, TheTurnTaker
from api.routes.streams import STREAM, EventStream
from api.schemas import Approval, ChatRequest, ResumeRequest, TurnEvents
from api.service import Service
from api.turns.leases import TurnRequest
from api.turns.log import Frame

router = APIRouter(prefix="/api/chat", tags=["chat"])


async def _turn(
    service: Service, shopper: Shopper, body: ChatRequest | ResumeRequest
) -> AsyncIterator[list[Frame]]:
    if isinstance(body, ResumeRequest):
        fields = body.model_dump(exclude={"answer"}) | body.answer.model_dump()
    else:
        if body.image_id:
            await service.shop.uploads.jpeg(shopper.id, body.image_id)  # or it is a 404
        fields = body.model_dump() | {"text": body.message}
    request = TurnRequest(**fields, may_approve=shopper.actor.may_approve)
    start = await service.turns.start(shopper.id, request)
    return service.turns.follow(start.thread_id, start.first_seq - 1, start.turn_id)


@router.post("/stream", **STREAM)
async def stream_message(
    body: ChatRequest, service: TheService, shopper: TheTurnTaker
) -> EventStream:
    return EventStream(await _turn(service, shopper, body))


@router.post("/resume", **STREAM)
async def resume(body: ResumeRequest, service: TheService, shopper: TheTurnTaker) -> EventStream:
    if body.answer == Approval(approve=True):
        shopper.require("approve")
    return EventStream(await _turn(service, shopper, body))


@router.post("")
async def send_message(body: ChatRequest, service: TheService, shopper: TheTurnTaker) -> TurnEvents:
    batches = await _turn(service, shopper, body)
    return TurnEvents(events=[json.loads(frame.data) async for batch in batches for frame in batch])
