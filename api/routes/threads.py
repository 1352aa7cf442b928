"""A shopper's threads: list, read, replay, cancel and delete."""

from typing import Annotated

from fastapi import APIRouter, Header, Query
from pydantic import BaseModel

from api.routes.dependencies import ServiceDep, ShopperDep
from api.routes.streams import STREAM_ROUTE, EventStream
from api.schemas import Caption, Id, Thread, ThreadSummary

router = APIRouter(prefix="/api/threads", tags=["threads"])


class ThreadList(BaseModel):
    items: list[ThreadSummary]


class Cancellation(BaseModel):
    was_running: bool


@router.get("")
async def list_threads(
    service: ServiceDep,
    shopper: ShopperDep,
    limit: Annotated[int, Query(ge=1, le=100)] = 100,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    q: Annotated[Caption, Query(description="In a message, or the title of a product shown")] = "",
) -> ThreadList:
    return ThreadList(items=await service.threads.of(shopper.id, limit, offset, q))


@router.get("/{thread_id}")
async def get_thread(thread_id: Id, service: ServiceDep, shopper: ShopperDep) -> Thread:
    return await service.threads.get(shopper.id, thread_id)


@router.delete("/{thread_id}", status_code=204)
async def delete_thread(thread_id: Id, service: ServiceDep, shopper: ShopperDep) -> None:
    await service.threads.delete(shopper.id, thread_id)


@router.get("/{thread_id}/events", **STREAM_ROUTE)
async def replay_events(
    thread_id: Id,
    service: ServiceDep,
    shopper: ShopperDep,
    last_event_id: Annotated[int, Header(ge=0, lt=2**31)] = 0,
) -> EventStream:
    running_turn = await service.threads.running_turn(shopper.id, thread_id)
    return EventStream(service.turns.follow(thread_id, last_event_id, running_turn))


@router.post("/{thread_id}/cancel")
async def cancel_turn(thread_id: Id, service: ServiceDep, shopper: ShopperDep) -> Cancellation:
    return Cancellation(was_running=await service.turns.cancel(shopper.id, thread_id))
