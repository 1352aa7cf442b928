"""What the formats share in which one or more rows make a product."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import ClassVar

from pydantic import ValidationError

from shop.catalog.formats.base import Entry, Finding, Format, Headway, Skipped, Unpublished
from shop.catalog.formats.headers import name_and_unit
from shop.catalog.formats.numbers import Numbers
from shop.catalog.formats.rows import Row, RowError
from shop.catalog.formats.source import Source
from shop.catalog.formats.spill import Spill
from shop.catalog.formats.tables import TabularFormat
from shop.catalog.records import ProductRecord
from shop.errors import explain


class RowFormat(Format):
    """Two passes: the first learns how prices are written, and the second builds the products."""

    usual_decimal_mark: ClassVar[str | None] = None  # where the platform prescribes one

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.numbers = Numbers(source, self.usual_decimal_mark)

    @abstractmethod
    def rows(self) -> Iterator[Row]: ...

    @abstractmethod
    def key(self, row: Row) -> str:
        """What the rows of one product have in common: as a rule, its id."""

    def claims(self, row: Row) -> Iterable[str]:
        """Other keys whose rows belong to this row's product."""
        return ()

    def split(self, key: str, rows: list[Row]) -> Iterator[tuple[str, list[Row]] | Skipped]:
        """The id and the rows of each product that goes under this key."""
        yield key, rows

    @abstractmethod
    def build(self, product_id: str, rows: list[Row]) -> ProductRecord | None:
        """None if the product is not published. Raises `RowError` to have it skipped."""

    def read(self) -> Iterator[Finding]:
        with closing(Spill()) as spill:
            for row in self.rows():
                if key := self.key(row):
                    spill.add(key, row, self.claims(row))
                    if not row.damage:
                        self.numbers.observe(row["price"], row["sale_price"])
                else:
                    yield Skipped(row.place, row.damage or "it names no product", None)
                yield self.headway()
            yield self.headway()
            done = 0
            for key, rows in spill.groups():
                for part in self.split(key, rows):
                    yield part if isinstance(part, Skipped) else self._product(*part)
                done += len(rows)
                yield Headway(f"Analysing {self.source.name}", done, spill.size)

    def _product(self, product_id: str, rows: list[Row]) -> Finding:
        for row in rows:
            if row.damage:
                return Skipped(row.place, row.damage, None)
        place = rows[0].place
        if not any(row["title"] for row in rows):
            return Skipped(place, "it has no title", [product_id])
        try:
            record = self.build(product_id, rows)
        except RowError as error:
            return Skipped(error.place, str(error), [product_id])
        except ValidationError as error:
            return Skipped(place, explain(error), [product_id])
        return Entry(record, place) if record else Unpublished(product_id, place)


class TableFormat(TabularFormat, RowFormat):
    """Products in CSV or xlsx."""

    def rows(self) -> Iterator[Row]:
        header = self.table.header_of("price") or self.table.header_of("sale_price")
        self.numbers.unit = name_and_unit(header)[1]
        return super().rows()
