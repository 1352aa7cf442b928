"""Whether turns can be served, and with what."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from api.routes.dependencies import TheService

router = APIRouter(tags=["health"])


class CatalogHealth(BaseModel):
    products: int
    embedded: int
    currency: str
    is_demo: bool


class ModelHealth(BaseModel):
    on: bool
    name: str | None = None
    note: str | None = None


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    catalog: CatalogHealth
    models: dict[str, ModelHealth]


@router.get("/health")
async def health(service: TheService) -> Health:
    shop = service.shop
    [catalog] = await shop.database.rows(
        "SELECT product_count AS products, currency, is_demo FROM catalog"
    )
    if shop.vectors:
        embedded = catalog["products"] - await shop.vectors.missing()
        text = ModelHealth(on=True, name=shop.vectors.model)
    else:
        embedded, text = 0, ModelHealth(on=False, note=shop.why_no_vectors)
    return Health(catalog=CatalogHealth(**catalog, embedded=embedded), models={"text": text})
