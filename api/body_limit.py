"""Refuses an oversized request before it is read into memory."""

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_BODY = 256_000


class BodyLimit:
    """Starlette's own limit answers in plain text; this one goes through the problem handlers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def counting() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > LARGEST_BODY:
                raise HTTPException(413, f"A request may have up to {LARGEST_BODY:,} bytes.")
            return message

        await self._app(scope, counting, send)
