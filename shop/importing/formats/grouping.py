"""Base classes for the formats in which one or more rows make a product."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, suppress
from functools import cached_property
from typing import Any, ClassVar

from pydantic import ValidationError

from shop.catalog.records import ProductRecord
from shop.importing.formats.base import Entry, Finding, Format, ReadProgress, Skipped, Unpublished
from shop.importing.formats.dates import Dates
from shop.importing.formats.headers import name_and_unit
from shop.importing.formats.numbers import Numbers
from shop.importing.formats.row_grouper import RowGrouper
from shop.importing.formats.rows import Row, RowError
from shop.importing.formats.source import Source
from shop.importing.formats.tables import TabularFormat
from shop.importing.formats.values import distinct, parts_of
from shop.importing.patches import Scope
from shop.infra.errors import explain


class RowFormat(Format):
    """Two passes: the first learns how prices are written, and the second builds the products."""

    key_field: ClassVar[str] = "id"
    usual_decimal_mark: ClassVar[str | None] = None  # where the platform prescribes one
    # Each field of a record that a file may lack, and the columns that it is made from, if any.
    made_from: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.numbers = Numbers(source, self.usual_decimal_mark)
        self._dates = Dates()

    @abstractmethod
    def has_column(self, field: str) -> bool: ...

    @abstractmethod
    def rows(self) -> Iterator[Row]: ...

    def key(self, row: Row) -> str:
        """What the rows of one product have in common, which is usually its id."""
        return row[self.key_field]

    def child_keys(self, row: Row) -> Iterable[str]:
        """The keys of other rows that belong to this row's product."""
        return ()

    def split(self, key: str, rows: list[Row]) -> Iterator[tuple[str, list[Row]] | Skipped]:
        """The id and the rows of each product that goes under this key."""
        yield key, rows

    @abstractmethod
    def build(self, product_id: str, rows: list[Row]) -> ProductRecord:
        """Raises `RowError` to have the product skipped."""

    def is_published(self, product_id: str, rows: list[Row]) -> bool:
        return True

    def states_title(self, rows: list[Row]) -> bool:
        return "title" not in self.absent_fields

    def scope(self, record: ProductRecord, rows: list[Row]) -> Scope:
        return Scope(absent=self.absent_fields)

    @cached_property
    def absent_fields(self) -> frozenset[str]:
        sources = self.made_from.items()
        return frozenset(name for name, of in sources if not any(map(self.has_column, of)))

    def prices(self, row: Row) -> dict[str, Any]:
        """A variant's `price` and `sale`, and its `former_price` if the file has that column."""
        has_dates = any(map(self.has_column, ("sale_from", "sale_until", "sale_dates")))
        sale = self._dates.sale(row, self.numbers.price(row, "sale_price"), has_dates)
        prices = {"price": self.numbers.price(row), "sale": sale}
        if self.has_column("former_price"):
            prices["former_price"] = None
            with suppress(RowError):  # it is never charged, so the product can do without
                prices["former_price"] = self.numbers.price(row, "former_price") or None
        return prices

    def read(self) -> Iterator[Finding]:
        with closing(RowGrouper()) as grouper:
            for row in self.rows():
                if key := self.key(row):
                    grouper.add(key, row, self.child_keys(row))
                    if not row.damage:
                        self.numbers.observe(row)
                        self._dates.observe(row)
                else:
                    yield Skipped(row.place, row.damage or "it names no product", None)
                yield self.progress()
            yield self.progress()
            done = 0
            for key, rows in grouper.groups():
                for part in self.split(key, rows):
                    yield part if isinstance(part, Skipped) else self._product(*part)
                done += len(rows)
                yield ReadProgress(f"Checking {self.source.name}", done, grouper.size)

    def _product(self, product_id: str, rows: list[Row]) -> Finding:
        for row in rows:
            if row.damage:
                return Skipped(row.place, row.damage, None)
        place = rows[0].place
        if not self.states_title(rows):
            for row in rows:  # a placeholder, which no stored product is given
                row.fields["title"] = product_id
        if not any(row["title"] for row in rows):
            return Skipped(place, "it has no title", [product_id])
        is_published = True
        try:
            is_published = self.is_published(product_id, rows)
            record = self.build(product_id, rows)
        except RowError as error:
            skipped = Skipped(error.place, str(error), [product_id])
        except ValidationError as error:
            skipped = Skipped(place, explain(error), [product_id])
        else:
            self._add_date_and_cross_sells(record, rows)
            return Entry(record, place, self.scope(record, rows))
        return skipped if is_published else Unpublished(product_id, place)

    def _add_date_and_cross_sells(self, record: ProductRecord, rows: list[Row]) -> None:
        if self.has_column("added") or self.has_column("new_from"):
            record.added_on = min(filter(None, map(self._dates.added_on, rows)), default=None)
        if fields := list(filter(self.has_column, ("cross_sells", "related"))):
            names = (name for f in fields for row in rows for name in parts_of(row[f], ",;|，"))
            record.goes_with = distinct(name.removeprefix("id:") for name in names)


class TableFormat(TabularFormat, RowFormat):
    """Products in CSV or xlsx."""

    def has_column(self, field: str) -> bool:
        return self.table.has(field)

    def rows(self) -> Iterator[Row]:
        header = self.table.header_of("price") or self.table.header_of("sale_price")
        if self.table.has("sale_from") or self.table.has("sale_until"):
            self.table.require(["sale_price"])
        self.numbers.unit = name_and_unit(header)[1]
        return super().rows()
