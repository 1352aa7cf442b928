"""FastAPI dependencies: the service, and the shopper behind the token. They answer 401 or 403."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from psycopg.errors import ForeignKeyViolation

from api.auth.admin_key import ADMIN_PREFIX
from api.auth.tokens import Shopper
from api.service import Service
from shop.accounts.shoppers import admit
from shop.infra.errors import ForbiddenError, NotFoundError, UnauthorizedError

AGENT_TOKEN_HINT = 'The shopper gets one for an agent from "Connect an agent", or POST /api/agents.'


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


ServiceDep = Annotated[Service, Depends(_service)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def _shopper(*, looks_up_guests: bool) -> Any:
    async def shopper(service: ServiceDep, bearer: Bearer) -> AsyncIterator[Shopper]:
        if bearer is None:
            message = "Send `Authorization: Bearer TOKEN`. POST /api/shoppers gives a token."
            raise UnauthorizedError("token_required", message)
        shopper = await service.tokens.verify(bearer.credentials)
        shopper.require("shop")
        await service.throttle.count_shopper(shopper.id)
        if looks_up_guests or not shopper.is_guest:
            await _require_existing(service, shopper)
        try:
            yield shopper
        except (NotFoundError, ForbiddenError, RequestValidationError, ForeignKeyViolation):
            await _require_existing(service, shopper)  # their erasure may be the cause
            raise

    return Depends(shopper, scope="function")


async def _require_existing(service: Service, shopper: Shopper) -> None:
    if not await admit(service.shop.database, shopper.id):
        message = "This guest has signed in, expired or been erased. POST /api/shoppers makes one."
        raise UnauthorizedError("token_invalid", message)


ShopperDep = Annotated[Shopper, _shopper(looks_up_guests=True)]
# Skips looking a guest up, since the statement that starts a turn fails anyway if they are gone.
ChatShopperDep = Annotated[Shopper, _shopper(looks_up_guests=False)]


async def _approver(shopper: ShopperDep) -> Shopper:
    shopper.require("approve")
    return shopper


async def _agent(service: ServiceDep, bearer: Bearer) -> Shopper:
    if bearer is None:
        message = f"Send `Authorization: Bearer TOKEN`. {AGENT_TOKEN_HINT}"
        raise UnauthorizedError("token_required", message)
    shopper = await service.tokens.verify(bearer.credentials)
    if shopper.actor.may_approve:
        message = f"This token can approve orders, so no agent should hold it. {AGENT_TOKEN_HINT}"
        raise ForbiddenError("token_can_approve", message)
    if shopper.agent_id is None:
        shopper.require("shop")
        await _require_existing(service, shopper)
    elif not await service.shop.agents.record_use(shopper.agent_id):
        raise UnauthorizedError("token_invalid", f"This agent was disconnected. {AGENT_TOKEN_HINT}")
    # A separate limit, so that a runaway agent cannot keep the shopper from disconnecting it.
    await service.throttle.count_shopper(f"agents of {shopper.id}")
    return shopper


# A shopper whose token has the scope `approve`, which no agent's token has.
ApproverDep = Annotated[Shopper, Depends(_approver)]
AgentDep = Annotated[Shopper, Depends(_agent)]


def admin_router(tag: str) -> APIRouter:
    """For routes under `/api/admin`. Middleware checks the key; this only adds it to OpenAPI."""
    key = HTTPBearer(scheme_name="AdminKey", auto_error=False)
    return APIRouter(prefix=ADMIN_PREFIX, tags=[tag], dependencies=[Depends(key)])
