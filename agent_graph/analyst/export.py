"""A result as CSV that is safe to open in a spreadsheet."""

import csv
import io
import unicodedata

from agent_graph.analyst.sql.results import Cell, Result

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads Chinese


def as_csv(result: Result) -> str:
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_escape_cell, result.columns))
    writer.writerows(map(_escape_cell, row) for row in result.rows)
    return BYTE_ORDER_MARK + file.getvalue()


def _escape_cell(cell: Cell) -> Cell:
    """Shoppers write some of these cells. None of their text may become a formula."""
    if not isinstance(cell, str):
        return cell
    # Where the semicolon separates cells, a spreadsheet ignores our quotes and splits there.
    return ";".join(map(_escape_formula, " ".join(cell.split()).split(";")))


def _escape_formula(text: str) -> str:
    start = unicodedata.normalize("NFKC", text).lstrip(' "')
    return f"'{text}" if start.startswith(("=", "+", "-", "@")) else text
