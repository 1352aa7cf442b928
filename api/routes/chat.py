"""Messages, and answers to the graph's questions."""

import json
from collections.abc import AsyncIterator

from fastapi import APIRouter

from api.auth.tokens import Shopper
from api.routes.dependencies import ChatShopperDep, ServiceDep
from api.routes.streams import STREAM_ROUTE, EventStream
from api.schemas import Approval, ChatRequest, ResumeRequest, TurnEvents, Viewing
from api.service import Service
from api.turns.leases import TurnRequest
from api.turns.log import Frame

router = APIRouter(prefix="/api/chat", tags=["chat"])


async def _start_turn(
    service: Service, shopper: Shopper, body: ChatRequest | ResumeRequest
) -> AsyncIterator[list[Frame]]:
    if isinstance(body, ResumeRequest):
        fields = body.model_dump(exclude={"answer"}) | body.answer.model_dump()
    else:
        if body.image_id:
            await service.shop.uploads.jpeg(shopper.id, body.image_id)  # raises unless it is theirs
        fields = body.model_dump() | {"text": body.message}
    in_view = body.model_dump(include=set(Viewing.model_fields), exclude_none=True)
    request = TurnRequest(**fields, in_view=in_view or None, may_approve=shopper.actor.may_approve)
    start = await service.turns.start(shopper.id, request)
    return service.turns.follow(start.thread_id, start.first_seq - 1, start.turn_id)


@router.post("/stream", **STREAM_ROUTE)
async def stream_message(
    body: ChatRequest, service: ServiceDep, shopper: ChatShopperDep
) -> EventStream:
    return EventStream(await _start_turn(service, shopper, body))


@router.post("/resume", **STREAM_ROUTE)
async def resume(body: ResumeRequest, service: ServiceDep, shopper: ChatShopperDep) -> EventStream:
    if body.answer == Approval(approve=True):
        shopper.require("approve")
    return EventStream(await _start_turn(service, shopper, body))


@router.post("")
async def send_message(
    body: ChatRequest, service: ServiceDep, shopper: ChatShopperDep
) -> TurnEvents:
    batches = await _start_turn(service, shopper, body)
    return TurnEvents(events=[json.loads(frame.data) async for batch in batches for frame in batch])
