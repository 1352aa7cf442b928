"""The key to `/api/admin/*`, and the gate that asks for it."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from fastapi.security.utils import get_authorization_scheme_param
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from api.limits.body_limit import route_path
from api.limits.client_address import client_address
from api.limits.throttle import throttle_of
from api.problems import refusal
from shop.infra.errors import SetupError, ShopError, UnauthorizedError
from shop.infra.settings import Settings

ADMIN_PREFIX = "/api/admin"
WHERE = "It is SHOPGRAPH_ADMIN_KEY, or else in the file that the server names as it starts."
STRONG_LENGTH = 20
STRONG_VARIETY = 8  # different characters
WEAK_KEY = (
    f"The admin key is short or simple enough to be guessed. Use {STRONG_LENGTH} random "
    "characters or more, or unset SHOPGRAPH_ADMIN_KEY to have one generated."
)


def key_file(settings: Settings) -> Path:
    return settings.home.expanduser().absolute() / "admin-key"


def admin_key(settings: Settings) -> str:
    """The key that is set, or else the home's, which is made if need be."""
    if settings.admin_key:
        return settings.admin_key.get_secret_value().strip()
    path = key_file(settings)
    try:
        if not path.exists():
            _generate(path)
        return path.read_text(errors="replace").strip()
    except OSError as error:
        raise SetupError(
            f"Cannot keep an admin key in {path}: {error.strerror}. Set SHOPGRAPH_ADMIN_KEY."
        ) from None


def is_weak(key: str) -> bool:
    return len(key) < STRONG_LENGTH or len(set(key)) < STRONG_VARIETY


def _generate(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile("w", dir=path.parent) as draft:  # which only its owner may read
        print(secrets.token_urlsafe(32), file=draft, flush=True)
        # A link appears whole or not at all, and of several processes only one can make it.
        with suppress(FileExistsError):
            os.link(draft.name, path)


class AdminGate:
    """Middleware, since FastAPI reads a whole upload before it runs a route's dependencies."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and route_path(scope).startswith(ADMIN_PREFIX):
            try:
                await self._check(scope)
            except ShopError as error:
                return await refusal(error)(scope, receive, send)
        return await self._app(scope, receive, send)

    async def _check(self, scope: Scope) -> None:
        scheme, given = get_authorization_scheme_param(Headers(scope=scope).get("Authorization"))
        if scheme.lower() != "bearer" or not given:
            message = f"Send the admin key as `Authorization: Bearer KEY`. {WHERE}"
            raise UnauthorizedError("admin_key_required", message)
        throttle, client = throttle_of(scope), client_address(scope)
        with suppress(SetupError):  # start-up has said that there is no key
            if is_weak(key := admin_key(self._settings)):
                await throttle.slow_guessing(client)
            if secrets.compare_digest(given.encode("latin-1"), key.encode()):
                return
        await throttle.count_wrong_key(client)
        raise UnauthorizedError("admin_key_invalid", f"This is not the admin key. {WHERE}")
