"""Feeds: links that are imported again on a schedule."""

from typing import Annotated

from fastapi import Path, Request, Response
from pydantic import BaseModel, Field

from api.routes.dependencies import ServiceDep, admin_router
from api.routes.imports import IMPORT_ROUTE, RunRequest, import_response
from shop.import_jobs.feeds import Feed, Feeds
from shop.import_jobs.records import RemoteOptions

router = admin_router("feeds")

FeedId = Annotated[int, Path(ge=0, lt=2**31)]


class NewFeed(BaseModel, extra="forbid"):
    url: str
    every: str = Field(examples=["6h"])
    options: RemoteOptions = RemoteOptions()


class FeedList(BaseModel):
    items: list[Feed]


@router.post("/feeds", status_code=201)
async def add_feed(body: NewFeed, service: ServiceDep) -> Feed:
    """Queues its first run. A link that is a feed already gets the new schedule and options."""
    return await Feeds(service.shop.database).add(body.url, body.every, body.options)


@router.get("/feeds")
async def list_feeds(service: ServiceDep) -> FeedList:
    return FeedList(items=await Feeds(service.shop.database).all())


@router.delete("/feeds/{feed_id}", status_code=204)
async def remove_feed(feed_id: FeedId, service: ServiceDep) -> None:
    await Feeds(service.shop.database).remove(feed_id)


@router.post("/feeds/{feed_id}/run", **IMPORT_ROUTE)
async def run_feed(
    feed_id: FeedId, service: ServiceDep, request: Request, body: RunRequest | None = None
) -> Response:
    body = body or RunRequest()
    import_id = await Feeds(service.shop.database).queue_run(feed_id, body)
    return await import_response(service.shop, import_id, request, body.wait)
