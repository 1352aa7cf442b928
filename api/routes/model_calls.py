"""What the language model was asked to do, and what that cost."""

from decimal import Decimal
from typing import Annotated

from fastapi import Query
from pydantic import AwareDatetime, BaseModel

from agent_graph.llm.calls import Call, Totals
from api.routes.dependencies import ServiceDep, admin_router
from api.schemas import Id

router = admin_router("model calls")


class CallList(BaseModel):
    items: list[Call]


class Spending(Totals):
    monthly_budget: Decimal | None
    spent_this_month: Decimal


@router.get("/model-calls")
async def list_model_calls(
    service: ServiceDep,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    before: Annotated[int | None, Query(ge=1, lt=2**63, description="A call's id")] = None,
    turn_id: Id | None = None,
) -> CallList:
    return CallList(items=await service.model_calls.latest(limit, before, turn_id))


@router.get("/model-calls/totals")
async def total_model_calls(
    service: ServiceDep,
    since: Annotated[AwareDatetime | None, Query(description="Default: this month")] = None,
) -> Spending:
    calls = service.model_calls
    return Spending(
        **dict(await calls.totals(since)),
        monthly_budget=calls.budget,
        spent_this_month=await calls.spent_this_month(),
    )
