"""Refuses an oversized request before it is read."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shop.settings import Settings

MEGABYTE = 1_000_000
LARGEST_BODY = 256_000
LARGEST_PHOTO_MB = 10
# Room for a form's other fields, and for a file that was measured in units of 1,024.
FORM_ALLOWANCE = 1.1


def route_path(scope: Scope) -> str:
    """The path as the router sees it, also behind a proxy that adds a prefix."""
    path, root = str(scope["path"]), scope.get("root_path", "")
    return path.removeprefix(root) if path.startswith(f"{root}/") else path


class BodyLimit:
    """Starlette's own limit answers in plain text; this one goes through the problem handlers."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._upload_megabytes = {
            "/api/upload/image": LARGEST_PHOTO_MB,
            "/api/search/image": LARGEST_PHOTO_MB,
            "/api/search/hybrid": LARGEST_PHOTO_MB,
            "/api/admin/import": settings.largest_import_mb,
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        largest, refusal = self._limit(route_path(scope))
        declared = Headers(scope=scope).get("Content-Length", "")
        received = 0

        async def counting() -> Message:
            nonlocal received
            if declared.isdecimal() and int(declared) > largest:
                raise HTTPException(413, refusal)
            message = await receive()
            received += len(message.get("body", b""))
            if received > largest:
                raise HTTPException(413, refusal)
            return message

        return await self._app(scope, counting, send)

    def _limit(self, path: str) -> tuple[float, str]:
        if megabytes := self._upload_megabytes.get(path):
            refusal = f"An upload here may have up to {megabytes:,} MB."
            return megabytes * MEGABYTE * FORM_ALLOWANCE, refusal
        return LARGEST_BODY, f"A request may have up to {LARGEST_BODY:,} bytes."
