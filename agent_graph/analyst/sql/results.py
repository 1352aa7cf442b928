"""A query's result, and its error."""

from collections.abc import Sequence
from decimal import Decimal
from math import isfinite
from typing import Self

from pydantic import BaseModel

Cell = bool | int | float | str | None


class QueryError(Exception):
    """A query was refused or failed. The message is shown to the merchant or the model."""


class Result(BaseModel):
    columns: list[str]
    rows: list[list[Cell]]
    sql: str
    is_cut: bool = False  # whether the row limit cut it short

    def column(self, name: str) -> list[Cell]:
        return [row[self.columns.index(name)] for row in self.rows]

    def amounts(self, name: str) -> list[Decimal]:
        """A column as decimals, with 0 for null, so that sums are exact."""
        return [Decimal(str(value or 0)) for value in self.column(name)]

    def with_columns(self, **columns: Sequence[object]) -> Self:
        cells = zip(self.rows, *columns.values(), strict=True)
        rows = [[*row, *map(to_cell, more)] for row, *more in cells]
        return self.model_copy(update={"columns": [*self.columns, *columns], "rows": rows})

    def is_numeric(self, name: str) -> bool:
        kinds = {type(value) for value in self.column(name) if value is not None}
        return bool(kinds) and kinds <= {int, float}


def to_cell(value: object) -> Cell:
    if isinstance(value, Decimal | float):
        if not isfinite(value):
            return None
        return int(value) if value == int(value) else float(value)
    return value if isinstance(value, int | None) else str(value)
