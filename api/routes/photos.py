"""Searching by a photo, and sending one for use in chat."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile
from pydantic import BaseModel, Field

from agent_graph.reading.captions import read_caption
from agent_graph.reading.reader import spans_of
from api.routes.dependencies import TheService, TheShopper
from api.routes.products import Ranking
from api.schemas import Id, Message
from shop.photos import upkeep  # noqa: F401 (registers the job that prunes uploads)
from shop.photos.reading import read_photo
from shop.search.matching import SearchRequest, find, rank_within
from shop.shop import Shop

router = APIRouter(prefix="/api", tags=["photos"])

Limit = Annotated[int, Form(ge=1, le=100)]
# Further photos wait on disk, and leave the threads to other work.
_IN_MEMORY = asyncio.Semaphore(2)


class Uploaded(BaseModel):
    image_id: str
    note: str | None = Field(description="Why the shop cannot search by it, if so")


@router.post("/upload/image")
async def upload_image(file: UploadFile, service: TheService, shopper: TheShopper) -> Uploaded:
    shop = service.shop
    async with _IN_MEMORY:
        image_id = await shop.uploads.add(shopper.id, await file.read())
    return Uploaded(image_id=image_id, note=shop.photos if isinstance(shop.photos, str) else None)


@router.get("/upload/image/{image_id}", response_class=Response)
async def get_upload(image_id: Id, service: TheService, shopper: TheShopper) -> Response:
    """The shopper's own photo, as the shop keeps it."""
    jpeg = await service.shop.uploads.jpeg(shopper.id, image_id)
    return Response(jpeg, media_type="image/jpeg", headers={"Cache-Control": "no-store"})


@router.post("/search/image")
async def search_image(file: UploadFile, service: TheService, limit: Limit = 10) -> Ranking:
    photo = await _embedded(service.shop, file)
    return Ranking.of(await rank_within(service.shop, "", [], limit, photo))


@router.post("/search/hybrid")
async def search_hybrid(
    file: UploadFile, query: Annotated[Message, Form()], service: TheService, limit: Limit = 10
) -> Ranking:
    """The words are read as in chat: in "like this, but blue, under $50", both are filters."""
    shop = service.shop
    photo, vocabulary = await _embedded(shop, file), await shop.vocabulary.current()
    said = read_caption(spans_of(query, vocabulary), vocabulary)
    for criterion in said.criteria:
        if criterion.facet in ("kind", "feature") and not criterion.excluded:
            criterion.strength = "preferred"  # only chat decides that nothing fits
    request = SearchRequest(
        criteria=said.criteria, sort=said.sort or "relevance", sort_by=said.sort_by, limit=limit
    )
    return Ranking.of(await find(shop, request, photo))


async def _embedded(shop: Shop, file: UploadFile) -> list[float]:
    async with _IN_MEMORY:
        image = await asyncio.to_thread(read_photo, await file.read())
    return await shop.photo_index().embed(image)
