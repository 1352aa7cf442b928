"""H&M's public articles.csv, and the transactions_train.csv that has its prices and sales."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar

from shop.catalog.records import ProductRecord, VariantRecord
from shop.importing.formats.base import Finding
from shop.importing.formats.grouping import TableFormat
from shop.importing.formats.headers import Columns
from shop.importing.formats.rows import Row
from shop.importing.formats.source import Source
from shop.importing.formats.tables import TabularFormat
from shop.importing.formats.values import category_path, distinct
from shop.importing.patches import Scope
from shop.infra.errors import InvalidError
from shop.infra.money import smallest_unit

ID_LENGTH = 10
# H&M scaled its prices to below 1. Times this, 0.0508305… is 29.99, and 0.0169322… is 9.99.
PUBLISHED_SCALE = Decimal(590)
ROWS_A_STEP = 1000
_FACTS = ("type", "pattern", "section")
_UNKNOWN = ("Unknown", "Undefined", "undefined")


@dataclass(slots=True)
class _Sales:
    count: int = 0
    # The highest price on the last day of sale: the lower ones carry a customer's discount.
    latest: tuple[str, float] = ("", 0)


def _article_id(row: Row) -> str:
    """Spreadsheets and data frames drop the leading zero."""
    return row["id"] and row["id"].removesuffix(".0").zfill(ID_LENGTH)


class HmTransactions(TabularFormat):
    name = "hm-transactions"
    holds = "sales"
    required = ("day", "id", "price")
    columns: ClassVar[Columns] = {"day": ["t_dat"], "id": ["article_id"], "price": ["price"]}

    def recognises(self) -> bool:
        return self.table.has(*self.required)

    def read(self) -> Iterator[Finding]:
        """Yields nothing, since `HmArticles` reads this file through `tally`."""
        if not any(HmArticles(other).recognises() for other in self.source.siblings):
            message = f"{self.source.name} has no products: import it with H&M's articles.csv."
            raise InvalidError("bad_catalog", message)
        return iter(())

    def tally(self, sales: dict[str, _Sales]) -> Iterator[Finding]:
        for number, row in enumerate(self.rows()):
            try:
                price = float(row["price"].replace(",", "."))
            except ValueError:
                price = 0
            if row.damage or not 0 < price < 10**9:
                self.source.report.skip(self.source.name, row.place, "it has no readable price")
                continue
            sold = sales.setdefault(_article_id(row), _Sales())
            sold.count += 1
            sold.latest = max(sold.latest, (row["day"], price))
            if number % ROWS_A_STEP == 0:
                yield self.progress()
        yield self.progress()


class HmArticles(TableFormat):
    name = "hm"
    required = ("id", "title")
    made_from: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "description": ("description",),
        "categories": ("department", "group", "type"),
        "options": ("color",),
    }
    columns: ClassVar[Columns] = {
        "id": ["article_id"],
        "title": ["prod_name"],
        "description": ["detail_desc"],
        "department": ["index_group_name"],
        "group": ["product_group_name"],
        "type": ["product_type_name"],
        "pattern": ["graphical_appearance_name"],
        "color": ["colour_group_name"],
        "section": ["section_name"],
    }

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._sales: dict[str, _Sales] = {}
        self._factor = Decimal(1)

    def recognises(self) -> bool:
        return self.table.has("id") and self.table.has_any_header("prod_name")

    def key(self, row: Row) -> str:
        return _article_id(row)

    def read(self) -> Iterator[Finding]:
        for transactions in map(HmTransactions, self.source.siblings):
            if transactions.recognises():
                with transactions.source.reporting_read_errors():
                    yield from transactions.tally(self._sales)
        if self.source.options.price_factor:
            self._factor = self.source.options.price_factor
        elif self._sales and all(sold.latest[1] < 1 for sold in self._sales.values()):
            self._factor = PUBLISHED_SCALE
            self.source.note(
                f"H&M's prices are scaled, in no stated currency. They were multiplied by "
                f"{PUBLISHED_SCALE}, giving figures such as 29.99. See --price-factor."
            )
        yield from super().read()

    def scope(self, record: ProductRecord, rows: list[Row]) -> Scope:
        absent = set(self.absent_fields)
        if record.id not in self._sales:
            absent |= {"price", "popularity"}
        if self.source.options.image_base is None:
            absent.add("images")
        return Scope(absent=absent, attributes=list(filter(self.has_column, _FACTS)))

    def build(self, product_id: str, rows: list[Row]) -> ProductRecord:
        known = {field: text for field, text in rows[0].fields.items() if text not in _UNKNOWN}
        row, sold = Row(rows[0].place, known), self._sales.get(product_id)
        unit = smallest_unit(self.source.report.currency or "USD")
        path = ">".join(distinct([row["department"], row["group"], row["type"]]))
        has_pictures = self.source.options.image_base is not None
        return ProductRecord(
            id=product_id,
            title=row["title"],
            description=row["description"],
            categories=[category_path(path)],
            attributes={name: [row[name]] for name in _FACTS if row[name]},
            images=[f"{product_id[:3]}/{product_id}.jpg"] if has_pictures else [],
            popularity=sold.count if sold else 0,
            price=(Decimal(sold.latest[1]) * self._factor).quantize(unit) if sold else None,
            variants=[
                VariantRecord(id=product_id, options={"color": c} if (c := row["color"]) else {})
            ],
        )
