"""The views, metrics and dimensions that the analyst knows. `model.yaml` explains the fields."""

from functools import cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel


class View(BaseModel, extra="forbid"):
    grain: str
    columns: str
    time: str | None = None
    joins: dict[str, str] = {}  # each view, with the column that is its key


class Metric(BaseModel, extra="forbid"):
    view: str
    formula: str
    where: str | None = None
    counts: str | None = None
    rate: str | None = None
    unwanted: bool = False
    unit: Literal["count", "money", "percent"] = "count"


class Dimension(BaseModel, extra="forbid"):
    view: str
    formula: str | None = None
    named: bool = False


class Semantics(BaseModel, extra="forbid"):
    views: dict[str, View]
    metrics: dict[str, Metric]
    dimensions: dict[str, Dimension]

    def has_time(self, metric: str) -> bool:
        return self.views[self.metrics[metric].view].time is not None

    def can_split(self, metric: str, dimension: str) -> bool:
        return self._reaches(self.metrics[metric].view, dimension)

    def adds_up(self, metric: str, dimensions: list[str]) -> bool:
        """Orders do not add up over categories, since one order may be in several."""
        counted = self.metrics[metric].counts
        return counted is not None and all(self._reaches(counted, each) for each in dimensions)

    def _reaches(self, view: str, dimension: str) -> bool:
        return self.dimensions[dimension].view in (view, *self.views[view].joins)


@cache
def semantics() -> Semantics:
    return Semantics(**yaml.safe_load(Path(__file__).with_name("model.yaml").read_text("utf-8")))
