"""Browsing, text search and comparison. None needs a token; with one, products have warnings."""

from typing import Annotated, Self

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from agent_graph.replies.warner import AllergyWarner
from api.routes.dependencies import ServiceDep
from api.routes.warnings import PublicWarnerDep
from api.schemas import Id, Message
from shop.catalog.images import load_image
from shop.catalog.products import Product, ProductSummary
from shop.recommend import comparison
from shop.recommend.findings import Findings
from shop.recommend.matching import rank_within
from shop.recommend.search_box import find_related
from shop.search.engine import ListSort
from shop.search.filters import Filters
from shop.search.passages import Passage, all_passages, passage_with_id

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
    only_related: bool = Field(False, description="If false, weaker matches fill the limit")


class CompareRequest(BaseModel):
    product_ids: list[Id] = Field(min_length=comparison.MIN_ITEMS, max_length=comparison.MAX_ITEMS)


class Ranking(BaseModel):
    items: list[ProductSummary]
    search_id: str

    @classmethod
    def of(cls, findings: Findings, warner: AllergyWarner) -> Self:
        return cls(items=list(map(warner.summary, findings.products)), search_id=findings.search_id)


class TextRanking(Ranking):
    is_guess: bool = Field(False, description="With `only_related`: no item has every word")


class Page(BaseModel):
    items: list[ProductSummary]
    total: int


class Passages(BaseModel):
    items: list[Passage]


@router.get("/products")
async def list_products(
    browse: Annotated[Browse, Query()], service: ServiceDep, warner: PublicWarnerDep
) -> Page:
    search, conditions = service.shop.search, browse.conditions()
    products = await search.browse(conditions, browse.sort, browse.limit, browse.offset)
    total = (await search.price_range(conditions)).count
    return Page(items=list(map(warner.summary, products)), total=total)


@router.get("/products/{product_id:path}/passages")
async def list_passages(product_id: Id, service: ServiceDep) -> Passages:
    """All that a card or an answer can quote of this product."""
    return Passages(items=all_passages(await service.shop.products.get(product_id)))


@router.get("/products/{product_id:path}/passages/{passage_id}")
async def get_passage(product_id: Id, passage_id: Id, service: ServiceDep) -> Passage:
    return passage_with_id(await service.shop.products.get(product_id), passage_id)


@router.get("/products/{product_id:path}")
async def get_product(product_id: Id, service: ServiceDep, warner: PublicWarnerDep) -> Product:
    return warner.product(await service.shop.products.get(product_id))


@router.get("/images/{name}", response_class=Response)
async def get_image(name: Id, service: ServiceDep) -> Response:
    content, media_type = await load_image(service.shop.database, name)
    return Response(content, media_type=media_type, headers=IMAGE_HEADERS)


@router.post("/search/text")
async def search_text(
    body: TextSearch, service: ServiceDep, warner: PublicWarnerDep
) -> TextRanking:
    conditions = body.filters.conditions() if body.filters else []
    if not body.only_related:
        findings = await rank_within(service.shop, body.query, conditions, body.limit)
        return TextRanking.of(findings, warner)
    products, is_guess, search_id = await find_related(
        service.shop, body.query, conditions, body.limit
    )
    items = list(map(warner.summary, products))
    return TextRanking(items=items, is_guess=is_guess, search_id=search_id)


@router.post("/compare")
async def compare(
    body: CompareRequest, service: ServiceDep, warner: PublicWarnerDep
) -> comparison.Comparison:
    products = await service.shop.products.get_all(body.product_ids)
    return comparison.compare(list(map(warner.product, products)))
