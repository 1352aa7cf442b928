"""What a query gives."""

from collections.abc import Sequence
from decimal import Decimal
from math import isfinite
from typing import Self

from pydantic import BaseModel

Cell = bool | int | float | str | None


class QueryError(Exception):
    """It was refused, or it failed. The text says why, to the merchant or to the model."""


class Result(BaseModel):
    columns: list[str]
    rows: list[list[Cell]]
    sql: str
    is_cut: bool = False  # at the row limit

    def column(self, name: str) -> list[Cell]:
        return [row[self.columns.index(name)] for row in self.rows]

    def amounts(self, name: str) -> list[Decimal]:
        """Exact, for sums."""
        return [Decimal(str(value or 0)) for value in self.column(name)]

    def adding(self, **columns: Sequence[object]) -> Self:
        cells = zip(self.rows, *columns.values(), strict=True)
        rows = [[*row, *map(plain, more)] for row, *more in cells]
        return self.model_copy(update={"columns": [*self.columns, *columns], "rows": rows})

    def is_numeric(self, name: str) -> bool:
        kinds = {type(value) for value in self.column(name) if value is not None}
        return bool(kinds) and kinds <= {int, float}


def plain(value: object) -> Cell:
    if isinstance(value, Decimal | float):
        if not isfinite(value):
            return None
        return int(value) if value == int(value) else float(value)
    return value if isinstance(value, int | None) else str(value)
