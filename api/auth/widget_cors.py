"""CORS for the two routes that `widget.js` calls from a merchant's own pages."""

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from api.limits.body_limit import route_path
from shop.infra.settings import Settings

PATHS = ("/api/storefront", "/api/shoppers/merge")


class WidgetCorsMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._with_cors = CORSMiddleware(
            app,
            allow_origins=settings.widget_origins,
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization"],
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_widget_route = scope["type"] == "http" and route_path(scope) in PATHS
        await (self._with_cors if is_widget_route else self._app)(scope, receive, send)
