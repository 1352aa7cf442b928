"""What routes are handed: the service, and the shopper behind the token."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from api.admin_key import ADMIN_PREFIX
from api.service import Service
from api.tokens import Shopper, UnauthorizedError


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _shopper(service: TheService, bearer: Bearer) -> Shopper:
    if bearer is None:
        message = "Send `Authorization: Bearer TOKEN`. POST /api/shoppers gives a token."
        raise UnauthorizedError("token_required", message)
    shopper = service.tokens.verify(bearer.credentials)
    shopper.require("shop")
    return shopper


TheShopper = Annotated[Shopper, Depends(_shopper)]


def admin_router(tag: str) -> APIRouter:
    """For routes under `/api/admin`. `AdminGate` checks the key; this puts it in the schema."""
    key = HTTPBearer(scheme_name="AdminKey", auto_error=False)
    return APIRouter(prefix=ADMIN_PREFIX, tags=[tag], dependencies=[Depends(key)])
