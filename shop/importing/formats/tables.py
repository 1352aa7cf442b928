"""Finds a format's header row in a file, and reads the rows below it by field."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import islice
from typing import ClassVar

from shop.importing.formats.base import Format
from shop.importing.formats.headers import Columns, header_key, name_and_unit
from shop.importing.formats.rows import Row
from shop.importing.formats.sheets import Line, Sheet, sheets_of
from shop.importing.formats.source import Source
from shop.infra.errors import InvalidError

ROWS_SEARCHED = 30
LONGEST_HEADER = 200
HEADERS_LISTED = 60
# Exports put an apostrophe before what a spreadsheet would take for a formula or a number.
_ESCAPE_QUOTE = re.compile(r"^'(?=[-=+@]|\d+$)")
_AS_FORMULA = re.compile(r'="([^"]*)"')  # or they write ="0042"
_WHOLE_UNITS = re.compile(r"^\D*\d+(?:[.,' ]\d{3}(?!\d))*")
ENDINGS_KEPT = 20


class Table:
    def __init__(self, source: Source, columns: Columns) -> None:
        self.source = source
        self._columns = columns
        # The delimiter, the sheet and the header row are those that give the most known headers.
        candidates = [(sheet, line) for sheet, lines in _preview(source) for line in lines]
        if not candidates:
            for sheet, _ in _preview(source):
                next(sheet.lines(), None)  # raises what kept the preview empty, if anything did
            raise InvalidError("bad_catalog", f"{source.name} has no products: it has no rows.")
        self._sheet, self._header = max(candidates, key=lambda found: self._score(found[1].cells))
        self.headers = [" ".join(cell.split()) for cell in self._header.cells]
        self._indexes = self._match(self.headers)

    def has(self, *fields: str) -> bool:
        return all(field in self._indexes for field in fields)

    def has_any_header(self, *headers: str) -> bool:
        return not set(map(header_key, headers)).isdisjoint(map(header_key, self.headers))

    def header_of(self, field: str) -> str:
        return self.headers[self._indexes[field]] if field in self._indexes else ""

    @property
    def listed_headers(self) -> str:
        return ", ".join([repr(header[:40]) for header in self.headers if header][:HEADERS_LISTED])

    @property
    def others(self) -> dict[int, str]:
        """The headers of the columns that are mapped to no field, by index."""
        taken = {*self._indexes.values(), *self._ignored(self.headers)}
        return {i: header for i, header in enumerate(self.headers) if header and i not in taken}

    @property
    def sheets_left_out(self) -> list[str]:
        sheets = _preview(self.source)
        return [sheet.name for sheet, lines in sheets if lines and sheet.name != self._sheet.name]

    def require(self, fields: Sequence[str]) -> None:
        """Raises `InvalidError` unless each of these fields has a column."""
        if missing := [field for field in fields if field not in self._indexes]:
            flags = " ".join(f'--map "{field}=HEADER"' for field in missing)
            raise self.source.refusal(
                f"row {self._header.number}",
                f"no column for {' or '.join(missing)} is among the headers: "
                f"{self.listed_headers}. Name it with {flags}. "
                f"The fields are: {', '.join(self._columns)}.",
            )

    def rows(self) -> Iterator[Row]:
        others, width = self.others, len(self.headers)
        endings: set[str] = set()
        for number, cells, is_open, numeric in self._sheet.lines():
            if number <= self._header.number or cells == self._header.cells:
                continue
            if not any(cells := [_cleaned(cell) for cell in cells]):
                continue
            damage = ""
            if not self._sheet.name and any(cells[width:]):
                damage = f"it has {len(cells)} cells under {width} headers: is a comma unquoted?"
            elif is_open and len(cells) < width:
                damage = "the file ends in the middle of this row"
                self.source.hold("file_cut_short", f"ends in the middle of row {number}.")
            cells += [""] * (width - len(cells))
            if self._ends_in_price:
                self._check_truncation(Line(number, cells[:width], is_open), endings)
            fields = {field: cells[i] for field, i in self._indexes.items() if cells[i]}
            rest: dict[str, str] = {}
            for i, header in others.items():
                if cells[i]:  # columns with one header make a list
                    rest[header] = f"{rest[header]}|{cells[i]}" if header in rest else cells[i]
            exact = frozenset(field for field, i in self._indexes.items() if i in numeric)
            yield Row(f"row {number}", fields, rest, damage, exact)

    @cached_property
    def _ends_in_price(self) -> bool:
        return len(self.headers) - 1 in map(self._indexes.get, ("price", "sale_price"))

    def _check_truncation(self, line: Line, endings: set[str]) -> None:
        """After 5.00 and 24.50, a file that stops at 12 was probably cut inside 1299.00."""
        price = line.cells[-1]
        ending = re.sub(r"\d", "0", _WHOLE_UNITS.sub("", price, count=1))
        if not line.is_open:
            endings.update([ending] if price and len(endings) < ENDINGS_KEPT else [])
        elif price and endings and all(e.startswith(ending) and e != ending for e in endings):
            cause = f"may be cut short: it stops at {price[:40]!r}, in row {line.number}."
            self.source.hold("file_cut_short", cause)

    def _score(self, cells: list[str]) -> tuple[int, int]:
        """Known headers count first. With none, the row with the most words wins."""
        words = sum(cell.strip()[:1].isalpha() for cell in cells)
        return (known := len(self._match(cells))), min(words, 2) if known else words

    def _match(self, headers: list[str]) -> dict[str, int]:
        ignored = self._ignored(headers)
        usable = [(i, h) for i, h in enumerate(headers) if len(h) < LONGEST_HEADER and h.strip()]
        usable = [(i, header.strip()) for i, header in reversed(usable) if i not in ignored]
        indexes = {header_key(name_and_unit(header)[0]): i for i, header in usable}
        indexes |= {header_key(header): i for i, header in usable}
        mapping = self.source.options.mapping
        wanted = [(field, mapping[field]) for field in self._columns if field in mapping]
        wanted += [(field, name) for field, names in self._columns.items() for name in names]
        found: dict[str, int] = {}
        for field, header in wanted:
            index = indexes.get(header_key(header))
            # One column holds one field, but the title may also tell which rows belong together.
            taken = (i for name, i in found.items() if name != "parent")
            if index is not None and field not in found and index not in taken:
                found[field] = index
        return found

    def _ignored(self, headers: list[str]) -> set[int]:
        keys = set(map(header_key, self.source.options.ignored_headers))
        return {i for i, header in enumerate(headers) if keys and header_key(header) in keys}


class TabularFormat(Format):
    columns: ClassVar[Columns]
    required: ClassVar[tuple[str, ...]] = ()

    @cached_property
    def table(self) -> Table:
        return Table(self.source, self.columns)

    def rows(self) -> Iterator[Row]:
        self.table.require(self.required)
        if sheets := self.table.sheets_left_out:
            self.source.note(f"only one sheet is read, and not {', '.join(map(repr, sheets))}.")
        return self.table.rows()


def _cleaned(cell: str) -> str:
    cell = cell.strip()
    if quoted := _AS_FORMULA.fullmatch(cell):
        return quoted[1]
    return _ESCAPE_QUOTE.sub("", cell) if cell.startswith("'") else cell


@lru_cache(maxsize=2)  # cached, since each format looks at it
def _preview(source: Source) -> list[tuple[Sheet, list[Line]]]:
    return [(sheet, _first_lines(sheet)) for sheet in sheets_of(source)]


def _first_lines(sheet: Sheet) -> list[Line]:
    lines: list[Line] = []
    # Quotes look stray under the wrong delimiter. Under the right one, reading will report them.
    with suppress(InvalidError):
        lines.extend(islice((line for line in sheet.lines() if any(line.cells)), ROWS_SEARCHED))
    return lines
