"""Searching by a photo, and sending one for use in chat."""

from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile
from pydantic import BaseModel, Field

from api.routes.dependencies import ServiceDep, ShopperDep
from api.routes.photo_search import PHOTOS_IN_MEMORY, search_by_photo, why_photos_are_off
from api.routes.products import Ranking
from api.routes.warnings import PublicWarnerDep
from api.schemas import Id, Message

router = APIRouter(prefix="/api", tags=["photos"])

Limit = Annotated[int, Form(ge=1, le=100)]


class Uploaded(BaseModel):
    image_id: str
    note: str | None = Field(description="Set if photo search is off, and says why")


@router.post("/upload/image")
async def upload_image(file: UploadFile, service: ServiceDep, shopper: ShopperDep) -> Uploaded:
    shop = service.shop
    async with PHOTOS_IN_MEMORY:
        image_id = await shop.uploads.add(shopper.id, await file.read())
    return Uploaded(image_id=image_id, note=why_photos_are_off(service))


@router.get("/upload/image/{image_id}", response_class=Response)
async def get_upload(image_id: Id, service: ServiceDep, shopper: ShopperDep) -> Response:
    """The shopper's own photo, as the shop keeps it."""
    jpeg = await service.shop.uploads.jpeg(shopper.id, image_id)
    return Response(jpeg, media_type="image/jpeg", headers={"Cache-Control": "no-store"})


@router.post("/search/image")
async def search_image(
    file: UploadFile, service: ServiceDep, warner: PublicWarnerDep, limit: Limit = 10
) -> Ranking:
    return Ranking.of(await search_by_photo(service, file, "", limit), warner)


@router.post("/search/hybrid")
async def search_hybrid(
    file: UploadFile,
    query: Annotated[Message, Form()],
    service: ServiceDep,
    warner: PublicWarnerDep,
    limit: Limit = 10,
) -> Ranking:
    """The words are read as in chat: in "like this, but blue, under $50", both are filters."""
    return Ranking.of(await search_by_photo(service, file, query, limit), warner)
