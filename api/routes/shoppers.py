"""Guests and their tokens, and what the shop remembers of them."""

from typing import get_args

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from api.auth.tokens import Scope
from api.limits.client_address import client_address
from api.privacy.merge import merge_shoppers
from api.routes.dependencies import ServiceDep, ShopperDep
from api.schemas import Id
from shop.accounts.feedback import Signal
from shop.accounts.shoppers import add_guest, record_guest_origin
from shop.cart.merge import MergedCart
from shop.infra.errors import ForbiddenError, InvalidError, UnauthorizedError
from tools.preferences import Preference, Preferences

router = APIRouter(prefix="/api", tags=["shoppers"])


class TokenRequest(BaseModel):
    scopes: list[Scope] = Field(list(get_args(Scope)), max_length=10)


class Credentials(BaseModel):
    shopper_id: str
    token: str
    scopes: list[Scope]


class MergeRequest(BaseModel):
    guest_token: str


class FeedbackRequest(BaseModel):
    thread_id: Id
    product_id: Id
    signal: Signal


class KeyedPreference(Preference):
    id: str


class PreferenceList(BaseModel):
    items: list[KeyedPreference]


@router.post("/shoppers")
async def create_guest(
    request: Request, service: ServiceDep, body: TokenRequest | None = None
) -> Credentials:
    address, shop = client_address(request.scope), service.shop
    await service.throttle.count_guest(address)
    guest_id, scopes = await add_guest(shop.database), (body or TokenRequest()).scopes
    origin = service.throttle.unknown_proxies.origin_of(address)
    if origin and shop.settings.rate_limit != "off":  # a load test comes from one address
        await record_guest_origin(shop.database, guest_id, service.tokens.hash_address(origin))
    token = service.tokens.issue(guest_id, scopes)
    return Credentials(shopper_id=guest_id, token=token, scopes=scopes)


@router.post("/shoppers/merge")
async def merge_guest(body: MergeRequest, service: ServiceDep, shopper: ShopperDep) -> MergedCart:
    """Moves a guest's data to the signed-in shopper. The guest's token can then only repeat it."""
    if shopper.is_guest:
        raise ForbiddenError("sign_in_required", "Send this with a signed-in shopper's token.")
    try:
        guest = await service.tokens.verify(body.guest_token)
    except UnauthorizedError as error:  # a 401 would say that the sign-in had lapsed
        raise InvalidError("guest_token_invalid", f"guest_token: {error}") from None
    if not guest.is_guest:
        raise InvalidError("guest_token_invalid", "guest_token: The token is not a guest's.")
    guest.require("shop")
    left_out = await merge_shoppers(service.shop.idempotency, shopper.actor, guest.actor)
    return MergedCart(**dict(await service.shop.carts.view(shopper.id)), left_out=left_out)


@router.post("/tokens")
async def issue_token(body: TokenRequest, service: ServiceDep, shopper: ShopperDep) -> Credentials:
    """A fresh token for the same shopper, with the same scopes or fewer."""
    for scope in body.scopes:
        shopper.require(scope)
    token = service.tokens.renew(shopper, body.scopes)
    return Credentials(shopper_id=shopper.id, token=token, scopes=body.scopes)


@router.post("/feedback")
async def give_feedback(
    body: FeedbackRequest, service: ServiceDep, shopper: ShopperDep
) -> FeedbackRequest:
    await service.threads.check_owner(shopper.id, body.thread_id)
    await service.shop.feedback.record(shopper.id, body.product_id, body.signal)
    return body


@router.get("/feedback")
async def list_feedback(service: ServiceDep, shopper: ShopperDep) -> dict[str, Signal]:
    """The shopper's latest signal on each product, by its id."""
    return await service.shop.feedback.for_shopper(shopper.id)


@router.get("/preferences")
async def list_preferences(service: ServiceDep, shopper: ShopperDep) -> PreferenceList:
    preferences = await Preferences(service.store, shopper.id).all()
    return PreferenceList(items=[KeyedPreference(id=p.key, **dict(p)) for p in preferences])


@router.delete("/preferences", status_code=204)
async def forget_preferences(service: ServiceDep, shopper: ShopperDep) -> None:
    preferences = Preferences(service.store, shopper.id)
    await preferences.forget([preference.key for preference in await preferences.all()])


@router.delete("/preferences/{preference_id:path}", status_code=204)
async def forget_preference(preference_id: Id, service: ServiceDep, shopper: ShopperDep) -> None:
    await Preferences(service.store, shopper.id).forget([preference_id])
