"""The FastAPI application."""

import multiprocessing
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version
from multiprocessing.process import BaseProcess

from fastapi import FastAPI

from api.auth.admin_key import require_admin_key
from api.auth.widget_cors import WidgetCorsMiddleware
from api.limits.body_limit import BodyLimitMiddleware
from api.limits.throttle import count_request
from api.problems import CheckMiddleware, Problem, add_problem_handlers
from api.routes import (
    agents,
    analyst,
    cart,
    chat,
    citations,
    documents,
    feeds,
    health,
    imports,
    model_calls,
    observer,
    offers,
    order_book,
    pages,
    photos,
    privacy,
    products,
    searches,
    shoppers,
    storefront,
    threads,
)
from api.service import open_service
from api.telemetry.metrics import MetricsMiddleware
from api.telemetry.spans import keep_secrets_out_of_spans, telemetry_config
from api.turns.admission import refuse_if_overloaded
from shop.infra.settings import Settings, load_settings

ROUTES = (
    health,
    shoppers,
    privacy,
    storefront,
    chat,
    threads,
    products,
    photos,
    cart,
    agents,
    documents,
    citations,
    order_book,
    offers,
    imports,
    feeds,
    searches,
    model_calls,
    observer,
    analyst,
    pages,
)


def _exit_with_parent() -> None:
    """A worker whose parent was killed would otherwise keep the port and the database for ever."""

    def watch(parent: BaseProcess) -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=watch, args=[parent], daemon=True).start()


def create_app(settings: Settings | None = None) -> FastAPI:
    settings = settings or load_settings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        _exit_with_parent()
        keep_secrets_out_of_spans(settings)
        async with open_service(settings) as app.state.service:
            yield

    app = FastAPI(
        title="Shopgraph",
        version=version("shopgraph"),
        lifespan=lifespan,
        telemetry=telemetry_config(),
        responses={"4XX": {"model": Problem, "description": "A problem document"}},
    )
    app.add_middleware(BodyLimitMiddleware, settings)
    app.add_middleware(CheckMiddleware, partial(require_admin_key, settings))
    app.add_middleware(CheckMiddleware, count_request)
    app.add_middleware(CheckMiddleware, refuse_if_overloaded)
    app.add_middleware(WidgetCorsMiddleware, settings)
    app.add_middleware(MetricsMiddleware)
    add_problem_handlers(app)
    for routes in ROUTES:
        app.include_router(routes.router)
    return app
