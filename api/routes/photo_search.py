"""The search behind the photo routes: by the index of pictures, or else by a vision model."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi import UploadFile

from agent_graph.llm.calls import Caller
from agent_graph.understanding.llm.photos import describe_photo, with_sight
from agent_graph.understanding.slots.captions import read_caption
from agent_graph.understanding.slots.tagger import offload_if_long, spans_of
from api.service import Service
from shop.infra.errors import ConflictError
from shop.photos.reading import read_photo
from shop.photos.uploads import as_clean_jpeg
from shop.recommend.findings import Findings
from shop.recommend.matching import SearchRequest, find, rank_within

# Only two photos are decoded at once. The rest wait on disk, which bounds memory and threads.
PHOTOS_IN_MEMORY = asyncio.Semaphore(2)

Decoded = TypeVar("Decoded")


def why_photos_are_off(service: Service) -> str | None:
    """Returns None if photo search works."""
    photos, sees = service.shop.photos, service.gateway and service.gateway.has_vision
    return photos if isinstance(photos, str) and not sees else None


async def search_by_photo(service: Service, file: UploadFile, words: str, limit: int) -> Findings:
    """Raises `InvalidError` for a bad file, and `ConflictError` if it cannot be searched by."""
    shop, gateway, photo = service.shop, service.gateway, None
    vocabulary = await shop.vocabulary.current()
    said = await offload_if_long(
        words, lambda: read_caption(spans_of(words, vocabulary), vocabulary)
    )
    if isinstance(shop.photos, str) and gateway and gateway.has_vision:
        jpeg = await _decode(file, as_clean_jpeg)
        if not (seen := await describe_photo(gateway, Caller("search"), jpeg, vocabulary)):
            raise ConflictError("photo_unclear", "The vision model made out no goods in the photo.")
        said.criteria = with_sight(said.criteria, seen, only_ranks=False)
    else:
        image = await _decode(file, read_photo)
        photo = await shop.photo_index().embed(image)
        if not words:
            return await rank_within(shop, "", [], limit, photo)
    for criterion in (c for c in said.criteria if c.strength == "required" and not c.excluded):
        if criterion.facet in ("kind", "feature"):
            criterion.strength = "preferred"  # only chat decides that nothing fits
    request = SearchRequest(
        criteria=said.criteria, sort=said.sort or "relevance", sort_by=said.sort_by, limit=limit
    )
    return await find(shop, request, photo)


async def _decode(file: UploadFile, decode: Callable[[bytes], Decoded]) -> Decoded:
    async with PHOTOS_IN_MEMORY:
        return await asyncio.to_thread(decode, await file.read())
