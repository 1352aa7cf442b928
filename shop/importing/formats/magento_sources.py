"""Magento's CSV of stock sources, which has a row for each SKU and warehouse."""

from collections.abc import Mapping
from typing import ClassVar

from shop.catalog.records import ProductRecord
from shop.importing.formats.grouping import TableFormat
from shop.importing.formats.headers import Columns
from shop.importing.formats.rows import Row
from shop.importing.formats.status import NO, means


class MagentoSources(TableFormat):
    name = "magento-sources"
    usual_decimal_mark = "."
    key_field = "sku"
    required = ("source", "sku", "stock")
    made_from: ClassVar[Mapping[str, tuple[str, ...]]] = {"title": (), "options": ()}
    columns: ClassVar[Columns] = {
        "source": ["source_code"],
        "sku": ["sku"],
        "availability": ["status"],
        "stock": ["quantity"],
    }

    def recognises(self) -> bool:
        return self.table.has(*self.required)

    def build(self, product_id: str, rows: list[Row]) -> ProductRecord:
        in_stock = (row for row in rows if not means(row["availability"], NO))
        stock = sum(self.numbers.count(row) or 0 for row in in_stock)
        return ProductRecord(id=product_id, title=product_id, stock=stock)
