"""Browsing, text search and comparison. None of them needs a token."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from api.routes.dependencies import TheService
from api.schemas import Id, Message
from shop import comparison
from shop.catalog.images import load_image
from shop.catalog.products import Product, ProductSummary
from shop.search.engine import ListSort
from shop.search.filters import Filters

router = APIRouter(prefix="/api", tags=["products"])

IMAGE_HEADERS = {
    "Cache-Control": "public, max-age=31536000, immutable",
    # An SVG opened by itself could otherwise run a script on this origin.
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    "X-Content-Type-Options": "nosniff",
}


class Browse(Filters):
    sort: ListSort = "popularity"
    limit: int = Field(24, ge=1, le=100)
    offset: int = Field(0, ge=0, lt=2**31)


class TextSearch(BaseModel):
    query: Message
    limit: int = Field(10, ge=1, le=100)
    filters: Filters | None = None


class CompareRequest(BaseModel):
    product_ids: list[Id] = Field(min_length=comparison.FEWEST, max_length=comparison.MOST)


class Ranking(BaseModel):
    items: list[ProductSummary]


class Page(Ranking):
    total: int


@router.get("/products")
async def list_products(browse: Annotated[Browse, Query()], service: TheService) -> Page:
    search, conditions = service.shop.search, browse.conditions()
    products = await search.browse(conditions, browse.sort, browse.limit, browse.offset)
    total = (await search.spread(conditions)).count
    return Page(items=[product.summary() for product in products], total=total)


@router.get("/products/{product_id:path}")
async def get_product(product_id: Id, service: TheService) -> Product:
    return await service.shop.products.get(product_id)


@router.get("/images/{name}", response_class=Response)
async def get_image(name: Id, service: TheService) -> Response:
    content, media_type = await load_image(service.shop.database, name)
    return Response(content, media_type=media_type, headers=IMAGE_HEADERS)


@router.post("/search/text")
async def search_text(body: TextSearch, service: TheService) -> Ranking:
    search = service.shop.search
    query = await search.query(body.query, await service.shop.vocabulary.current())
    candidates = await search.candidates(body.filters.conditions() if body.filters else [])
    products = await search.rank(query, candidates, body.limit)
    return Ranking(items=[product.summary() for product in products])


@router.post("/compare")
async def compare(body: CompareRequest, service: TheService) -> comparison.Comparison:
    return comparison.compare(await service.shop.products.get_all(body.product_ids))
