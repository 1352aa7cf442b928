"""A question, in the terms of the semantic model."""

from typing import Literal

from pydantic import BaseModel

from analyst.periods import Grain, Period

Lack = Literal["metric", "period", "periods"]


class Request(BaseModel, extra="forbid"):
    metrics: list[str] = []
    by: list[str] = []
    grain: Grain | None = None
    periods: list[Period] = []  # none is all time. Two, the earlier first, are compared
    only: dict[str, list[str]] = {}  # by dimension
    without: dict[str, list[str]] = {}
    limit: int | None = None
    order: Literal["most", "least"] | None = None
    compares: bool = False

    @property
    def keys(self) -> list[str]:
        """The columns that tell its rows apart."""
        return [self.grain, *self.by] if self.grain else self.by

    @property
    def dimensions(self) -> list[str]:
        return list(dict.fromkeys([*self.by, *self.only, *self.without]))

    def whole(self) -> "Request":
        """The same figures, not split."""
        return self.model_copy(update={"by": [], "grain": None, "limit": None})
