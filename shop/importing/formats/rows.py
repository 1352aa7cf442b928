"""One row of a table, or one item of a feed."""

from dataclasses import dataclass, field


class RowError(Exception):
    """A row cannot be read, so its product is skipped."""

    def __init__(self, row: "Row", cause: str) -> None:
        super().__init__(cause)
        self.place = row.place


@dataclass(slots=True)
class Row:
    place: str
    fields: dict[str, str]
    others: dict[str, str] = field(default_factory=dict)  # of the unmapped columns, by header
    damage: str = ""  # set if the row is malformed, and says how
    numeric: frozenset[str] = frozenset()  # the fields whose cells a workbook stores as numbers

    def __getitem__(self, name: str) -> str:
        return self.fields.get(name, "")
