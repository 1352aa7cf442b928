"""Hands a route the means to warn its caller of goods that they are allergic to."""

import re
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request

from agent_graph.language import DEFAULT_LANGUAGE, languages
from agent_graph.replies.voice import Voice
from agent_graph.replies.warner import Warner
from api.routes.dependencies import TheService, TheShopper
from api.service import Service
from shop.infra.errors import UnauthorizedError
from tools.preferences import Preferences, allergies_in


async def warner_for(service: Service, shopper_id: str | None, request: Request) -> Warner:
    """It speaks the language that the request asks for, or else the one that is remembered."""
    preferences = await Preferences(service.store, shopper_id).all() if shopper_id else []
    asked = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("Accept-Language", "").lower())
    remembered = (p.value for p in preferences if p.kind == "language")
    known = (code for code in (*asked, *remembered) if code in languages())
    return Warner(service.shop, allergies_in(preferences), Voice(next(known, DEFAULT_LANGUAGE)))


async def _for_shopper(service: TheService, shopper: TheShopper, request: Request) -> Warner:
    return await warner_for(service, shopper.id, request)


async def _for_anyone(service: TheService, request: Request) -> Warner:
    """Browsing needs no token, so one that has lapsed is no reason to refuse it."""
    shopper_id, (_, _, token) = None, request.headers.get("Authorization", "").partition(" ")
    with suppress(UnauthorizedError):
        if token and "shop" in (shopper := await service.tokens.verify(token)).scopes:
            shopper_id = shopper.id
    return await warner_for(service, shopper_id, request)


ShoppersWarner = Annotated[Warner, Depends(_for_shopper)]
AnyonesWarner = Annotated[Warner, Depends(_for_anyone)]
