"""Errors that a person can act on."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import to_jsonable_python


class SetupError(Exception):
    """The operator must fix something. The message says what, and needs no traceback."""


class ShopError(Exception):
    """A refused request. `code` is stable; `facts` let a client word it in any language."""

    def __init__(self, code: str, message: str, **facts: Any) -> None:
        super().__init__(message)
        self.code = code
        self.facts: dict[str, Any] = to_jsonable_python(facts)


class InvalidError(ShopError):
    """The request itself is wrong or incomplete."""


class NotFoundError(ShopError):
    """There is no such thing, or it is someone else's."""


class ConflictError(ShopError):
    """The request is sound, but the state of the shop rules it out."""


class UnauthorizedError(ShopError):
    """The caller has not shown who they are."""


class ForbiddenError(ShopError):
    """The caller lacks the right."""


class RateLimitError(ShopError):
    """The caller asks too often. The fact `retry_after` is the seconds to wait."""


class UnavailableError(ShopError):
    """The shop cannot do it just now. The fact `retry_after` is the seconds to wait."""


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".")


def explain(error: ValidationError) -> str:
    """One line that names each faulty field."""
    faults = ((".".join(map(str, e["loc"])), e["msg"]) for e in error.errors())
    return "; ".join(f"{field}: {why}" if field else why for field, why in faults)
