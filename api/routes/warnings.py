"""FastAPI dependencies that add the caller's allergy warnings to products, carts and quotes."""

import re
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request

from agent_graph.language import DEFAULT_LANGUAGE, languages
from agent_graph.replies.voice import Voice
from agent_graph.replies.warner import AllergyWarner
from api.routes.dependencies import ServiceDep, ShopperDep
from api.service import Service
from shop.infra.errors import UnauthorizedError
from tools.preferences import Preferences, allergies_in


async def warner_for(service: Service, shopper_id: str | None, request: Request) -> AllergyWarner:
    """Warns in the language of `Accept-Language`, or else in the shopper's saved one."""
    preferences = await Preferences(service.store, shopper_id).all() if shopper_id else []
    asked = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("Accept-Language", "").lower())
    remembered = (p.value for p in preferences if p.kind == "language")
    known = (code for code in (*asked, *remembered) if code in languages())
    voice = Voice(next(known, DEFAULT_LANGUAGE))
    return AllergyWarner(service.shop, allergies_in(preferences), voice)


async def _for_shopper(service: ServiceDep, shopper: ShopperDep, request: Request) -> AllergyWarner:
    return await warner_for(service, shopper.id, request)


async def _for_anyone(service: ServiceDep, request: Request) -> AllergyWarner:
    """Browsing needs no token, so one that has lapsed is no reason to refuse it."""
    shopper_id, (_, _, token) = None, request.headers.get("Authorization", "").partition(" ")
    with suppress(UnauthorizedError):
        if token and "shop" in (shopper := await service.tokens.verify(token)).scopes:
            shopper_id = shopper.id
    return await warner_for(service, shopper_id, request)


WarnerDep = Annotated[AllergyWarner, Depends(_for_shopper)]
PublicWarnerDep = Annotated[AllergyWarner, Depends(_for_anyone)]
