"""The tables in a document's text, where each row is a line with bars between its cells."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

BAR = "|"


class Row(NamedTuple):
    cells: list[str]
    start: int  # in the text that it was read from
    end: int


class Table(NamedTuple):
    columns: list[str]
    rows: list[Row]

    def labelled(self, row: Row) -> list[tuple[str, str]]:
        """Each cell that has a value, with its column's name."""
        return [(name, cell) for name, cell in zip(self.columns, row.cells, strict=True) if cell]


def is_row(line: str) -> bool:
    return BAR in line


def parts_of(text: str, lead: str = "") -> Iterator[str | Table]:
    """Its lines of prose and its tables. If it goes on with a table, `lead` is the header."""
    for is_table, group in groupby(_lines(text), lambda line: len(line.cells) > 1):
        rows = list(group)
        if is_table and is_row(lead) and rows[0].start == 0:
            yield _table(_cells(lead), rows)
        elif is_table and len(rows) > 1:
            yield _table(rows[0].cells, rows[1:])
        else:
            yield from (text[row.start : row.end] for row in rows if row.end > row.start)


def _lines(text: str) -> Iterator[Row]:
    start = 0
    for line in text.split("\n"):
        yield Row(_cells(line), start, start + len(line))
        start += len(line) + 1


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.split(BAR)]


def _table(columns: list[str], rows: list[Row]) -> Table:
    width = max(len(columns), *(len(row.cells) for row in rows))

    def padded(cells: list[str]) -> list[str]:
        return cells + [""] * (width - len(cells))

    return Table(padded(columns), [row._replace(cells=padded(row.cells)) for row in rows])
