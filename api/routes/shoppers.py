"""Guests and their tokens, and what the shop remembers of them."""

from typing import get_args

from fastapi import APIRouter
from pydantic import BaseModel, Field

from api.routes.dependencies import TheService, TheShopper
from api.schemas import Id
from api.tokens import Scope
from shop.feedback import Signal
from tools.preferences import Preference, Preferences

router = APIRouter(prefix="/api", tags=["shoppers"])


class TokenRequest(BaseModel):
    scopes: list[Scope] = Field(list(get_args(Scope)), max_length=10)


class Credentials(BaseModel):
    shopper_id: str
    token: str
    scopes: list[Scope]


class FeedbackRequest(BaseModel):
    thread_id: Id
    product_id: Id
    signal: Signal


class KeyedPreference(Preference):
    id: str


class PreferenceList(BaseModel):
    items: list[KeyedPreference]


def _credentials(service: TheService, shopper_id: str, scopes: list[Scope]) -> Credentials:
    token = service.tokens.issue(shopper_id, scopes)
    return Credentials(shopper_id=shopper_id, token=token, scopes=scopes)


@router.post("/shoppers")
async def create_guest(service: TheService, body: TokenRequest | None = None) -> Credentials:
    shopper_id = await service.shop.ledger.new_shopper()
    return _credentials(service, shopper_id, (body or TokenRequest()).scopes)


@router.post("/tokens")
async def issue_token(body: TokenRequest, service: TheService, shopper: TheShopper) -> Credentials:
    """A fresh token for the same shopper, with the same scopes or fewer."""
    for scope in body.scopes:
        shopper.require(scope)
    return _credentials(service, shopper.id, body.scopes)


@router.post("/feedback")
async def give_feedback(
    body: FeedbackRequest, service: TheService, shopper: TheShopper
) -> FeedbackRequest:
    await service.threads.check_owner(shopper.id, body.thread_id)
    await service.shop.feedback.record(shopper.id, body.product_id, body.signal)
    return body


@router.get("/feedback")
async def list_feedback(service: TheService, shopper: TheShopper) -> dict[str, Signal]:
    """The shopper's latest signal on each product, by its id."""
    return await service.shop.feedback.of(shopper.id)


@router.get("/preferences")
async def list_preferences(service: TheService, shopper: TheShopper) -> PreferenceList:
    preferences = await Preferences(service.store, shopper.id).all()
    return PreferenceList(items=[KeyedPreference(id=p.key, **dict(p)) for p in preferences])


@router.delete("/preferences", status_code=204)
async def forget_preferences(service: TheService, shopper: TheShopper) -> None:
    preferences = Preferences(service.store, shopper.id)
    await preferences.forget([preference.key for preference in await preferences.all()])


@router.delete("/preferences/{preference_id:path}", status_code=204)
async def forget_preference(preference_id: Id, service: TheService, shopper: TheShopper) -> None:
    await Preferences(service.store, shopper.id).forget([preference_id])
