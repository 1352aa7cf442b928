"""A CSV or xlsx file as rows of text."""

import csv
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime, time
from functools import lru_cache, partial
from itertools import count
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from shop.importing.formats.currencies import currencies_of
from shop.importing.formats.source import LONGEST_LINE, Source
from shop.infra.errors import InvalidError
from shop.text.encodings import OLD_OFFICE, ZIP

DELIMITERS = ",;\t|"
MB = 1_000_000
SMALL_WORKBOOK, LARGEST_WORKBOOK = 20 * MB, 200 * MB  # unpacked
MAX_ZIP_RATIO = 40  # real ones unpack to 5 to 20 times their size
_SIGN = re.compile(r'\[\$([^-\]]*)|"([^"]*)"|([€£¥￥])')
_PADDED = re.compile(r"(0+)(?:\.(0+))?")

csv.field_size_limit(LONGEST_LINE)


class Line(NamedTuple):
    number: int  # as a spreadsheet program shows it
    cells: list[str]
    is_open: bool = False  # it ends without a line break, so the file may be truncated
    numeric: frozenset[int] = frozenset()  # the cells that a workbook stores as numbers


class Sheet(NamedTuple):
    name: str
    lines: Callable[[], Iterator[Line]]


def sheets_of(source: Source) -> list[Sheet]:
    """Each sheet, or the text split at each delimiter. Raises `InvalidError` for a bad file."""
    if source.first_bytes.startswith(OLD_OFFICE):
        raise _not_a_workbook(source)
    if not source.first_bytes.startswith(ZIP):
        return [Sheet("", partial(_delimited, source, delimiter)) for delimiter in DELIMITERS]
    with _workbook(source) as book:
        names = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return [Sheet(name, partial(_worksheet, source, name)) for name in names]


def _delimited(source: Source, delimiter: str) -> Iterator[Line]:
    last = ""

    def texts() -> Iterator[str]:
        nonlocal last
        for text in source.lines():
            yield (last := text.replace("\0", ""))

    # Strict, since a quote that is never closed would swallow the rows after it.
    reader = csv.reader(texts(), delimiter=delimiter, skipinitialspace=True, strict=True)
    for number in count(1):
        lines_before = reader.line_num
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if delimiter != "\t" or reader.line_num > lines_before + 1:
                cause = f"a quotation mark is stray or not closed ({error})"
                raise source.refusal(f"row {number}", cause) from None
            cells = last.rstrip("\r\n").split("\t")  # TSV is often written without any quoting
        yield Line(number, cells, is_open=not last.endswith(("\n", "\r")))


def _worksheet(source: Source, name: str) -> Iterator[Line]:
    with _workbook(source) as book:
        book[name].reset_dimensions()  # some programs state them wrongly
        for number, cells in enumerate(book[name].iter_rows(), 1):
            numeric = frozenset(i for i, cell in enumerate(cells) if _is_number(cell))
            yield Line(number, [_text_of(cell) for cell in cells], numeric=numeric)


@contextmanager
def _workbook(source: Source) -> Iterator[Any]:
    from openpyxl import load_workbook  # slow to load, and most imports do without it

    warnings.filterwarnings("ignore", module="openpyxl")  # about styles that it drops
    try:
        with source.binary() as content:
            _check_size(source, ZipFile(content))
            with closing(load_workbook(content, read_only=True, data_only=True)) as book:
                yield book
    except (BadZipFile, KeyError, SyntaxError, ValueError):
        raise _not_a_workbook(source) from None


def _check_size(source: Source, archive: ZipFile) -> None:
    """A workbook's texts, and each of its rows, are held in memory whole."""
    size = sum(part.file_size for part in archive.infolist() if "/media/" not in part.filename)
    if size > (limit := min(LARGEST_WORKBOOK, max(SMALL_WORKBOOK, source.size * MAX_ZIP_RATIO))):
        raise InvalidError(
            "bad_catalog",
            f"{source.name} unpacks to {size // MB:,} MB, and the limit for a workbook of its size "
            f"is {limit // MB:,} MB. Save it as CSV.",
        )


def _not_a_workbook(source: Source) -> InvalidError:
    advice = "Unpack it if it is an archive, or save it as xlsx or CSV."
    return InvalidError("bad_catalog", f"{source.name} is no readable xlsx workbook. {advice}")


def _is_number(cell: Any) -> bool:
    return type(cell.value) in (int, float)


def _text_of(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if not _is_number(cell):
        return "" if value is None else str(value)
    if (cell.number_format or "").endswith("%"):
        return f"{value * 100:.15g}%"
    whole, _, fraction = f"{value:.15g}".partition(".")  # the digits that Excel keeps
    # The SKUs 0042 and 12.50 are stored as 42 and 12.5, with their zeros in the cell's format.
    if padded := _PADDED.fullmatch(cell.number_format or ""):
        whole, fraction = whole.zfill(len(padded[1])), fraction.ljust(len(padded[2] or ""), "0")
    number = f"{whole}.{fraction}" if fraction else whole
    return f"{number} {_currency_in(cell.number_format or '')}".rstrip()


@lru_cache(maxsize=256)
def _currency_in(number_format: str) -> str:
    """As in `#,##0.00 "€"` or `[$CHF-807] 0.00`."""
    signs = ("".join(groups).strip() for groups in _SIGN.findall(number_format))
    return next((sign for sign in signs if _is_currency(sign)), "")


def _is_currency(sign: str) -> bool:
    """A bare $ stands for the computer's own currency, and "ft" is more often feet than forints."""
    return sign != "$" and not (sign.isascii() and sign.islower()) and bool(currencies_of(sign))
