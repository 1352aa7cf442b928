"""A question, in the terms of the semantic model."""

from typing import Literal

from pydantic import BaseModel

from agent_graph.analyst.periods import Grain, Period

Lack = Literal["metric", "period", "periods"]
Order = Literal["most", "least"]


class Request(BaseModel, extra="forbid"):
    metrics: list[str] = []
    by: list[str] = []
    grain: Grain | None = None
    periods: list[Period] = []  # none is all time. Two, the earlier first, are compared
    only: dict[str, list[str]] = {}  # by dimension
    without: dict[str, list[str]] = {}
    limit: int | None = None
    order: Order | None = None
    compares: bool = False
    direction: Literal["up", "down", "either"] | None = None  # of the changes that come first
    shares: bool = False  # each row's part of the whole is wanted
    focus: list[str] = []  # and most of all that of these rows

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
