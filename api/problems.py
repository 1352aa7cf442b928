"""Every error as an RFC 9457 problem document with a stable `code`."""

from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from shop.infra import errors
from shop.infra.database.faults import DATABASE_FAULTS
from shop.text.safe import storable

MEDIA_TYPE = "application/problem+json"
STATUS_OF = {
    errors.UnauthorizedError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.InvalidError: 422,
    errors.RateLimitError: 429,
    errors.UnavailableError: 503,
}
CODE_OF = {413: "too_large", 422: "invalid_request", 431: "headers_too_large"}
MAX_FIELD_ERRORS = 10


class Problem(BaseModel, extra="allow"):
    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str


def problem(
    status: int, code: str, detail: str, headers: Mapping[str, str] | None = None, **facts: Any
) -> JSONResponse:
    title = HTTPStatus(status).phrase
    document = Problem(title=title, status=status, code=code, detail=storable(detail), **facts)
    return JSONResponse(document.model_dump(), status, headers, MEDIA_TYPE)


def shop_problem(error: errors.ShopError) -> JSONResponse:
    status = next(status for kind, status in STATUS_OF.items() if isinstance(error, kind))
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if "retry_after" in error.facts:
        headers["Retry-After"] = str(error.facts["retry_after"])
    return problem(status, error.code, str(error), headers, **error.facts)


def http_problem(error: HTTPException) -> JSONResponse:
    status = error.status_code
    code = CODE_OF.get(status) or HTTPStatus(status).name.lower()
    return problem(status, code, error.detail, error.headers)


class CheckMiddleware:
    """Answers with the problem if `check` raises. A dependency would wait for the whole body."""

    def __init__(self, app: ASGIApp, check: Callable[[Scope], Awaitable[None]]) -> None:
        self._app = app
        self._check = check

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            try:
                await self._check(scope)
            except errors.ShopError as error:
                return await shop_problem(error)(scope, receive, send)
        return await self._app(scope, receive, send)


def add_problem_handlers(app: FastAPI) -> None:
    @app.exception_handler(errors.ShopError)
    async def on_shop_error(_: Request, error: errors.ShopError) -> JSONResponse:
        return shop_problem(error)

    @app.exception_handler(RequestValidationError)
    async def on_invalid_request(_: Request, error: RequestValidationError) -> JSONResponse:
        detail = "; ".join(map(_describe_field_error, error.errors()[:MAX_FIELD_ERRORS]))
        return problem(422, "invalid_request", detail)

    @app.exception_handler(HTTPException)
    async def on_http_error(_: Request, error: HTTPException) -> JSONResponse:
        return http_problem(error)

    async def on_database_fault(_: Request, error: Exception) -> JSONResponse:
        detail = "The database is not available. Try again shortly."
        return problem(503, "database_unavailable", detail, {"Retry-After": "1"})

    for fault in DATABASE_FAULTS:
        app.add_exception_handler(fault, on_database_fault)

    @app.exception_handler(Exception)
    async def on_crash(_: Request, error: Exception) -> JSONResponse:
        return problem(500, "internal_error", "Something went wrong on our side.")


def _describe_field_error(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid" and isinstance(error["loc"][-1], int):
        return f"the body is not JSON: {error['ctx']['error']}"
    if isinstance(error.get("input"), bytes):
        return "the body must be JSON, sent with Content-Type: application/json"
    place, *path = error["loc"]
    if "Expected UploadFile" in error["msg"]:
        return f"{path[0]}: a file is needed, not text. With curl, write -F {path[0]}=@NAME"
    return f"{'.'.join(map(str, path)) or place}: {error['msg']}"
