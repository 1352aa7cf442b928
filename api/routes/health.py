"""Whether turns can be served, and with what."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from agent_graph.llm.gateway import HOW_TO_TURN_ON, Gateway
from api.limits.proxies import proxy_warning
from api.routes.dependencies import ServiceDep
from shop.inference.lazy import LazyModel
from shop.infra.errors import UnavailableError
from shop.photos.index import PhotoIndex
from shop.search.reranker import Reranker
from shop.search.text_models import TextModels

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
    waiting: int = Field(0, description="Products or pictures that are yet to be embedded")


class Health(BaseModel):
    status: Literal["ok", "degraded"]
    faults: list[str] = Field(description="What the operator must fix, though turns are served")
    catalog: CatalogHealth
    models: dict[str, ModelHealth]


@router.get("/health")
async def health(service: ServiceDep) -> Health:
    """Answers 503 if the database cannot be written to."""
    shop = service.shop
    if service.turns.outage.refuses_writes or not await service.write_probe.succeeds():
        message = "The database is away, full or read-only. The server's log says which."
        raise UnavailableError("database_unavailable", message, retry_after=1)
    # Anyone may ask, so the address is left out.
    hosts = service.throttle.unknown_proxies.hosts()
    faults = [proxy_warning("an address that the log and /admin name")] if hosts else []
    [catalog] = await shop.database.rows(
        "SELECT product_count AS products, currency, is_demo FROM catalog"
    )
    vectors, photos, reranker = shop.vectors, shop.photos, shop.reranker
    text, embedded = await _text_health(vectors), 0
    if serving := vectors.serving:
        missing = text.waiting if vectors.serves_wanted_model else await serving.count_missing()
        embedded = catalog["products"] - missing
    return Health(
        status="degraded" if faults else "ok",
        faults=faults,
        catalog=CatalogHealth(**catalog, embedded=embedded),
        models={
            "text": text,
            "photo": (
                _vision_model_health(photos, service.gateway)
                if isinstance(photos, str)
                else await _photo_health(photos)
            ),
            "reranker": _off(reranker) if isinstance(reranker, str) else _reranker_health(reranker),
            "language": await _language_health(service.gateway),
        },
    )


def _off(why: str | None) -> ModelHealth:
    return ModelHealth(on=False, note=why)


async def _text_health(models: TextModels) -> ModelHealth:
    note, waiting = models.fault, await models.count_missing()
    if not models.serving:
        return ModelHealth(on=False, note=note, waiting=waiting)
    if not note and models.wanted and models.wanted != models.serving.model:
        note = f"{models.wanted.name} takes over once it has embedded every product."
    return ModelHealth(on=True, name=models.serving.model.name, note=note, waiting=waiting)


def _reranker_health(reranker: LazyModel[Reranker]) -> ModelHealth:
    reason = reranker.why_unavailable
    return ModelHealth(on=not reason, name=reranker.name, note=reason)


async def _language_health(gateway: Gateway | None) -> ModelHealth:
    if not gateway:
        return _off(HOW_TO_TURN_ON)
    reason = await gateway.why_unavailable()
    return ModelHealth(on=not reason, name=gateway.providers["read"][0].route.model, note=reason)


def _vision_model_health(why: str, gateway: Gateway | None) -> ModelHealth:
    if not (gateway and gateway.has_vision):
        return _off(why)
    name = gateway.providers["see"][0].route.model
    return ModelHealth(on=True, name=name, note="Photos are searched for by their description.")


async def _photo_health(photos: PhotoIndex) -> ModelHealth:
    causes = (await photos.failures()).most_common()
    note = "; ".join(f"Left out, {cause}: {count:,}" for cause, count in causes)
    return ModelHealth(
        on=True, name=photos.model, note=note or None, waiting=await photos.count_missing()
    )
