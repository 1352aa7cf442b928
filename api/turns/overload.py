"""Answers 503 at once while too many requests wait for the database, so that those finish."""

from starlette.types import ASGIApp, Receive, Scope, Send

from api.problems import shop_problem
from api.turns.admission import overloaded
from shop.shop import Shop


class OverloadGate:
    """Middleware, so that a refused request never waits for a connection."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_full = scope["type"] == "http" and _is_full(scope["app"].state.service.shop)
        await (shop_problem(overloaded()) if is_full else self._app)(scope, receive, send)


def _is_full(shop: Shop) -> bool:
    return shop.database.pool.get_stats()["requests_waiting"] >= shop.settings.capacity
