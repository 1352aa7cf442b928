"""Reads a table of labelled queries, in any table format that the importer reads."""

from pathlib import Path

from shop.importing.formats.rows import Row
from shop.importing.formats.source import Source
from shop.importing.formats.tables import Table
from shop.importing.options import ImportOptions, ImportReport
from shop.infra.errors import InvalidError


def read_labels(file: Path, *columns: str) -> list[Row]:
    """Raises `InvalidError` if there is no row, or a row lacks one of the columns."""
    needs = f"{file} must have rows under the headers {', '.join(columns)}."
    if not (file.is_file() and file.stat().st_size):
        raise InvalidError("bad_queries", needs)
    source = Source(file, ImportOptions(), ImportReport())
    with source.reporting_read_errors():
        table = Table(source, {column: [column] for column in columns})
        rows = list(table.rows()) if table.has(*columns) else []
    if not rows:
        raise InvalidError("bad_queries", needs)
    for row in rows:
        if row.damage or len(row.fields) < len(columns):
            raise bad_label(file, row, row.damage or "a cell is empty")
    return rows


def bad_label(file: Path, row: Row, cause: str) -> InvalidError:
    return InvalidError("bad_queries", f"{file.name}, {row.place}: {cause}.")
