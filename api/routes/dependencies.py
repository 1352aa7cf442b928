"""What routes are handed: the service, and the shopper behind the token."""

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

AGENTS_TOKEN = 'The shopper gets one for an agent from "Connect an agent", or POST /api/agents.'


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def _shopper(*, looks_up_guests: bool) -> Any:
    async def shopper(service: TheService, bearer: Bearer) -> AsyncIterator[Shopper]:
        if bearer is None:
            message = "Send `Authorization: Bearer TOKEN`. POST /api/shoppers gives a token."
            raise UnauthorizedError("token_required", message)
        shopper = await service.tokens.verify(bearer.credentials)
        shopper.require("shop")
        await service.throttle.count_shopper(shopper.id)
        if looks_up_guests or not shopper.is_guest:
            await require_present(service, shopper)
        try:
            yield shopper
        except (NotFoundError, ForbiddenError, RequestValidationError, ForeignKeyViolation):
            await require_present(service, shopper)  # their erasure may be the cause
            raise

    return Depends(shopper, scope="function")


async def require_present(service: Service, shopper: Shopper) -> None:
    if not await admit(service.shop.database, shopper.id):
        message = "This guest has signed in, expired or been erased. POST /api/shoppers makes one."
        raise UnauthorizedError("token_invalid", message)


TheShopper = Annotated[Shopper, _shopper(looks_up_guests=True)]
# Saves a turn a round trip: the statement that starts it finds nothing if the guest is gone.
TheTurnTaker = Annotated[Shopper, _shopper(looks_up_guests=False)]


async def _owner(shopper: TheShopper) -> Shopper:
    shopper.require("approve")
    return shopper


async def _agent(service: TheService, bearer: Bearer) -> Shopper:
    if bearer is None:
        message = f"Send `Authorization: Bearer TOKEN`. {AGENTS_TOKEN}"
        raise UnauthorizedError("token_required", message)
    shopper = await service.tokens.verify(bearer.credentials)
    if shopper.actor.may_approve:
        message = f"This token can approve orders, so no agent should hold it. {AGENTS_TOKEN}"
        raise ForbiddenError("token_can_approve", message)
    if shopper.agent_id is None:
        shopper.require("shop")
        await require_present(service, shopper)
    elif not await service.shop.agents.record_use(shopper.agent_id):
        raise UnauthorizedError("token_invalid", f"This agent was disconnected. {AGENTS_TOKEN}")
    # Counted apart, so that an agent that runs wild cannot keep its person from stopping it.
    await service.throttle.count_shopper(f"agents of {shopper.id}")
    return shopper


# The person themselves, and nobody who only shops for them.
TheOwner = Annotated[Shopper, Depends(_owner)]
TheAgent = Annotated[Shopper, Depends(_agent)]


def admin_router(tag: str) -> APIRouter:
    """For routes under `/api/admin`. `AdminGate` checks the key; this puts it in the schema."""
    key = HTTPBearer(scheme_name="AdminKey", auto_error=False)
    return APIRouter(prefix=ADMIN_PREFIX, tags=[tag], dependencies=[Depends(key)])
