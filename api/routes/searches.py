"""The traces of the latest searches."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel

from api.observer.misses import Miss, list_misses
from api.observer.overview import Hours
from api.routes.dependencies import ServiceDep, admin_router
from api.schemas import Id
from shop.search.traces import Trace, TraceSummary

router = admin_router("searches")


class TraceList(BaseModel):
    items: list[TraceSummary]


class MissList(BaseModel):
    items: list[Miss]


@router.get("/searches")
async def list_searches(
    service: ServiceDep, limit: Annotated[int, Query(ge=1, le=200)] = 50
) -> TraceList:
    return TraceList(items=await service.shop.traces.latest(limit))


@router.get("/searches/misses")
async def list_searches_that_found_nothing(
    service: ServiceDep, hours: Hours = 24, limit: Annotated[int, Query(ge=1, le=200)] = 50
) -> MissList:
    return MissList(items=await list_misses(service.shop.database, hours, limit))


@router.get("/searches/{search_id}")
async def get_search(search_id: Id, service: ServiceDep) -> Trace:
    return await service.shop.traces.get(search_id)
