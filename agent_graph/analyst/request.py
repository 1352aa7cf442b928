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
    periods: list[Period] = []  # none means all time. Two are compared, the earlier first
    only: dict[str, list[str]] = {}  # the values to keep, by dimension
    without: dict[str, list[str]] = {}
    limit: int | None = None
    order: Order | None = None
    compares: bool = False
    direction: Literal["up", "down", "either"] | None = None  # which changes to list first
    shares: bool = False  # whether to give each row's share of the total
    focus: list[str] = []  # the rows whose share was asked about

    @property
    def keys(self) -> list[str]:
        """The columns that tell its rows apart."""
        return [self.grain, *self.by] if self.grain else self.by

    @property
    def dimensions(self) -> list[str]:
        return list(dict.fromkeys([*self.by, *self.only, *self.without]))

    def ungrouped(self) -> "Request":
        """The same request without grouping, which gives the totals."""
        return self.model_copy(update={"by": [], "grain": None, "limit": None})
