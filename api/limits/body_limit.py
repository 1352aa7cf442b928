"""Refuses a request that is too large, too deep or too slow, before it is parsed."""

import asyncio
import re
from itertools import accumulate
from time import monotonic

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.problems import http_problem
from shop.documents.content import LARGEST_FILE_MB as LARGEST_DOCUMENT_MB
from shop.infra.settings import Settings

MEGABYTE = 1_000_000
MAX_HEAD_BYTES = 64_000
MAX_BODY_BYTES = 256_000
LARGEST_PHOTO_MB = 10
# Room for a form's other fields, and for a file that was measured in units of 1,024.
FORM_ALLOWANCE = 1.1
MAX_JSON_DEPTH = 32
READ_TIMEOUT_SECONDS = 20
MIN_BYTES_PER_SECOND = 2_000

_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


def route_path(scope: Scope) -> str:
    """The path as the router sees it, also behind a proxy that adds a prefix."""
    path, root = str(scope["path"]), scope.get("root_path", "")
    return path.removeprefix(root) if path.startswith(f"{root}/") else path


def head_too_large() -> Response:
    detail = f"The address and headers may have up to {MAX_HEAD_BYTES:,} bytes."
    return http_problem(HTTPException(431, detail))


class BodyLimitMiddleware:
    """Starlette's own limit answers in plain text, and checks neither speed nor nesting."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._upload_megabytes = {
            "/api/upload/image": LARGEST_PHOTO_MB,
            "/api/search/image": LARGEST_PHOTO_MB,
            "/api/search/hybrid": LARGEST_PHOTO_MB,
            "/api/admin/import": settings.largest_import_mb,
            "/api/admin/documents": LARGEST_DOCUMENT_MB,
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if _head_size(scope) > MAX_HEAD_BYTES:
            return await head_too_large()(scope, receive, send)
        try:
            limited = await self._limit_body(scope, receive)
        except HTTPException as error:
            return await http_problem(error)(scope, receive, send)
        except ClientDisconnect:
            return None
        return await self._app(scope, limited, send)

    async def _limit_body(self, scope: Scope, receive: Receive) -> Receive:
        """An upload is checked as the route reads it. Any other body is read here."""
        is_post = scope["method"] == "POST"
        megabytes = self._upload_megabytes.get(route_path(scope)) if is_post else None
        reader = _BodyReader(receive, Headers(scope=scope), megabytes)
        if megabytes:
            return reader.receive
        body = await Request(scope, reader.receive).body()
        if _is_too_deep(body):
            raise HTTPException(422, f"JSON may be nested up to {MAX_JSON_DEPTH} levels deep.")
        unread = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay


class _BodyReader:
    def __init__(self, receive: Receive, headers: Headers, upload_megabytes: int | None) -> None:
        self._receive = receive
        self._seconds_left: float = READ_TIMEOUT_SECONDS
        self._is_complete = False
        if upload_megabytes:
            self._bytes_left = upload_megabytes * MEGABYTE * FORM_ALLOWANCE
            self._too_large = f"An upload here may have up to {upload_megabytes:,} MB."
        else:
            self._bytes_left = MAX_BODY_BYTES
            self._too_large = f"A request may have up to {MAX_BODY_BYTES:,} bytes."
        declared = headers.get("Content-Length", "")
        if declared.isdecimal() and float(declared) > self._bytes_left:
            raise HTTPException(413, self._too_large)
        if headers.get("Content-Encoding", "").lower() not in ("", "identity"):
            detail = "Send the body as it is, with no Content-Encoding."
            raise HTTPException(415, detail, {"Accept-Encoding": "identity"})

    async def receive(self) -> Message:
        if self._is_complete:
            return await self._receive()
        start = monotonic()
        try:
            async with asyncio.timeout(self._seconds_left):
                message = await self._receive()
        except TimeoutError:
            detail = f"The body stalled, or came at under {MIN_BYTES_PER_SECOND:,} bytes a second."
            raise HTTPException(408, detail, {"Connection": "close"}) from None
        size = len(message.get("body", b""))
        # Waiting shortens the timeout, and each byte received extends it again.
        earned = size / MIN_BYTES_PER_SECOND - (monotonic() - start)
        self._seconds_left = min(self._seconds_left + earned, READ_TIMEOUT_SECONDS)
        self._is_complete = not message.get("more_body")
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise HTTPException(413, self._too_large)
        return message


def _head_size(scope: Scope) -> int:
    headers = sum(len(name) + len(value) + len(": \r\n") for name, value in scope["headers"])
    return len(scope["path"]) + len(scope["query_string"]) + headers


def _is_too_deep(body: bytes) -> bool:
    if body.count(b"[") + body.count(b"{") <= MAX_JSON_DEPTH:
        return False
    steps = (1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", body))
    return any(depth > MAX_JSON_DEPTH for depth in accumulate(steps))
