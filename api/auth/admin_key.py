"""The key to `/api/admin/*`, and the check that requires it."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from fastapi.security.utils import get_authorization_scheme_param
from starlette.datastructures import Headers
from starlette.types import Scope

from api.limits.body_limit import route_path
from api.limits.client_address import client_address
from api.limits.throttle import throttle_of
from shop.infra.errors import SetupError, UnauthorizedError
from shop.infra.settings import Settings

ADMIN_PREFIX = "/api/admin"
KEY_HINT = "It is SHOPGRAPH_ADMIN_KEY, or else in the file that the server names as it starts."
MIN_LENGTH = 20
MIN_DISTINCT_CHARACTERS = 8
WEAK_KEY_WARNING = (
    f"The admin key is short or simple enough to be guessed. Use {MIN_LENGTH} random "
    "characters or more, or unset SHOPGRAPH_ADMIN_KEY to have one generated."
)


def key_file(settings: Settings) -> Path:
    return settings.home.expanduser().absolute() / "admin-key"


def admin_key(settings: Settings) -> str:
    """The configured key, or else a generated one. Raises `SetupError` if its file is unusable."""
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
    return len(key) < MIN_LENGTH or len(set(key)) < MIN_DISTINCT_CHARACTERS


def _generate(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile("w", dir=path.parent) as draft:  # only its owner may read it
        print(secrets.token_urlsafe(32), file=draft, flush=True)
        # Linking is atomic, so workers that start together all end up with the same key.
        with suppress(FileExistsError):
            os.link(draft.name, path)


async def require_admin_key(settings: Settings, scope: Scope) -> None:
    """Raises `UnauthorizedError` for a request to an admin route that lacks the key."""
    if not route_path(scope).startswith(ADMIN_PREFIX):
        return
    scheme, given = get_authorization_scheme_param(Headers(scope=scope).get("Authorization"))
    if scheme.lower() != "bearer" or not given:
        message = f"Send the admin key as `Authorization: Bearer KEY`. {KEY_HINT}"
        raise UnauthorizedError("admin_key_required", message)
    throttle, client = throttle_of(scope), client_address(scope)
    with suppress(SetupError):  # there is no key, which was logged at start-up
        if is_weak(key := admin_key(settings)):
            await throttle.slow_guessing(client)
        if secrets.compare_digest(given.encode("latin-1"), key.encode()):
            return
    await throttle.count_wrong_key(client)
    raise UnauthorizedError("admin_key_invalid", f"This is not the admin key. {KEY_HINT}")
