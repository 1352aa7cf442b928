"""What the observer shows: the overview, turns, the audit trail, reports and metrics."""

from typing import Annotated

from fastapi import Query, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from pydantic import AwareDatetime, BaseModel

from api.observer.overview import Hours, Overview, load_overview
from api.observer.reports import Report, saved_reports
from api.observer.turns import Turn, TurnSummary, latest_turns, load_turn
from api.routes.dependencies import ServiceDep, admin_router
from api.schemas import Id
from api.telemetry.metrics import render_metrics
from api.telemetry.recorder import Outcome
from shop.orders.audit import Change, audit_trail

router = admin_router("observer")

Limit = Annotated[int, Query(ge=1, le=200)]


class TurnList(BaseModel):
    items: list[TurnSummary]


class ChangeList(BaseModel):
    items: list[Change]


class ReportList(BaseModel):
    items: list[Report]


@router.get("/overview")
async def get_overview(service: ServiceDep, hours: Hours = 24) -> Overview:
    return await load_overview(service, hours)


@router.get("/turns")
async def list_turns(
    service: ServiceDep,
    limit: Limit = 50,
    before: Annotated[AwareDatetime | None, Query(description="A turn's created_at")] = None,
    status: Outcome | None = None,
    about: Annotated[
        Id | None, Query(description="Part of a message, or a turn's, thread's or shopper's id")
    ] = None,
) -> TurnList:
    return TurnList(items=await latest_turns(service.shop.database, limit, before, status, about))


@router.get("/turns/{turn_id}")
async def get_turn(turn_id: Id, service: ServiceDep) -> Turn:
    return await load_turn(service, turn_id)


@router.get("/audit")
async def list_changes(
    service: ServiceDep,
    limit: Limit = 50,
    before: Annotated[int | None, Query(ge=1, lt=2**63, description="A change's id")] = None,
    about: Annotated[Id | None, Query(description="A shopper's, turn's or order's id")] = None,
) -> ChangeList:
    return ChangeList(items=await audit_trail(service.shop.database, limit, before, about))


@router.get("/reports")
def list_reports(service: ServiceDep) -> ReportList:
    return ReportList(items=list(saved_reports(service.shop.settings)))


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def get_metrics(service: ServiceDep) -> Response:
    """For Prometheus."""
    text = await render_metrics(service.shop.database)
    return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)
