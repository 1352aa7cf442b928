"""Finds the size charts in a passage, whichever way round they are laid out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from shop.documents.citations import Source
from shop.documents.passages import sentences_of
from shop.documents.sizes.scales import (
    BODY,
    NUMBER,
    UNIT,
    audience_in,
    in_centimetres,
    plain,
    scale_in,
    whole,
)
from shop.documents.tables import Row, Table, parts_of
from shop.documents.terms import goods_in

LEAST_SIZES = 3  # that a sentence must list, to be read as a chart
WOMENSWEAR = {"dress", "skirt", "blouse", "bra"}

_RANGE = re.compile(rf"({NUMBER})(?:\s*(?:{UNIT})?\s*(?:-|~|/|to|至|到)\s*({NUMBER}))?")
_LISTED_SIZE = re.compile(
    rf"(?<![A-Za-z'’])(X*[SL]|M)(?![A-Za-z])[^\d,，A-Z]{{0,20}}"
    rf"({NUMBER}(?: ?(?:[-–至]|to) ?{NUMBER})?)"
)
_PRICE_OR_TIME = re.compile(r"[$€£¥元天日]|day|week")  # as in a table of delivery rates
_OWN_SIZE = re.compile(whole("size|尺码|码数|鞋码"))


class Column(NamedTuple):
    place: int
    scale: str
    audience: str | None
    ranges: dict[int, tuple[float, float]]  # by row; in centimetres, for a part of the body


@dataclass(frozen=True)
class Chart:
    source: Source
    table: Table

    @cached_property
    def columns(self) -> list[Column]:
        """Those that a stated size can be looked up in."""
        columns = []
        for place, header in enumerate(map(plain, self.table.columns)):
            is_length = re.fullmatch(UNIT, header) and "shoes" in self._headed_goods
            if scale := "foot" if is_length else scale_in(header):
                audience = audience_in(header) or self._audience
                columns.append(Column(place, scale, audience, dict(self._ranges(place, scale))))
        return [column for column in columns if column.ranges]

    @cached_property
    def goods(self) -> set[str]:
        """The kinds of goods that it is for. Empty if it does not say."""
        has_foot = any(column.scale == "foot" for column in self.columns)
        return self._headed_goods or ({"shoes"} if has_foot else set())

    @property
    def own_column(self) -> int:
        """The one with the shop's own sizes, as far as the chart tells."""
        headers = enumerate(map(plain, self.table.columns))
        return next((at for at, h in headers if _OWN_SIZE.search(h) and not scale_in(h)), 0)

    @cached_property
    def _headed_goods(self) -> set[str]:
        named = goods_in(self.source.section) or goods_in(self.source.title)
        return {kinds[0] for kinds in named}

    @property
    def _audience(self) -> str | None:
        named = audience_in(plain(self.source.section)) or audience_in(plain(self.source.title))
        is_womenswear = self._headed_goods and self._headed_goods <= WOMENSWEAR
        return named or ("women" if is_womenswear else None)

    def _ranges(self, place: int, scale: str) -> Iterator[tuple[int, tuple[float, float]]]:
        header = plain(self.table.columns[place])
        for index, row in enumerate(self.table.rows):
            cell = plain(row.cells[place])
            if (found := _RANGE.search(cell)) and not _PRICE_OR_TIME.search(cell):
                low, high = float(found[1]), float(found[2] or found[1])
                if scale in BODY:
                    low, high = (in_centimetres(n, scale, cell, header) for n in (low, high))
                yield index, (low, high)


def charts_in(source: Source) -> Iterator[Chart]:
    for part in parts_of(source.citation.quote, source.lead):
        tables = [_upright(part)] if isinstance(part, Table) else _listed_in(part, source)
        yield from (chart for table in tables if (chart := Chart(source, table)).columns)


def _upright(table: Table) -> Table:
    """Turns a chart that has a column for each size."""
    first_cells = [row.cells[0] for row in table.rows]
    across, down = (
        sum(bool(scale_in(plain(c))) for c in cs) for cs in (table.columns, first_cells)
    )
    if down <= across:
        return table
    columns, *rows = map(list, zip(table.columns, *(r.cells for r in table.rows), strict=True))
    return Table(columns, [Row(cells, 0, table.rows[-1].end) for cells in rows])


def _listed_in(line: str, source: Source) -> Iterator[Table]:
    """Reads "S fits a 30 inch waist, M 32 and L 34"."""
    for sentence in sentences_of(line):
        listed, scale = _LISTED_SIZE.findall(sentence), scale_in(plain(sentence))
        if len(listed) >= LEAST_SIZES and scale in BODY:
            part = re.search(whole(BODY[scale][0]), plain(sentence))
            unit = re.search(whole(UNIT), plain(sentence))
            rows = [Row([size, f"{n} {unit[0]}" if unit else n], 0, 0) for size, n in listed]
            yield Table(["", part[0].capitalize() if part else scale], rows)
