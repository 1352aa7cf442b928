"""Shopify's inventory CSV, which has the quantities of a store with several locations."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import ClassVar

from shop.catalog.records import ProductRecord, VariantRecord
from shop.importing.formats.grouping import TableFormat
from shop.importing.formats.headers import Columns
from shop.importing.formats.rows import Row
from shop.importing.formats.shopify import Shopify, options_of
from shop.importing.formats.values import variant_id


class ShopifyInventory(TableFormat):
    """It has either a row or a column for each location."""

    name = "shopify-inventory"
    usual_decimal_mark = "."
    key_field = "handle"
    required = ("handle",)
    made_from: ClassVar[Mapping[str, tuple[str, ...]]] = {"title": ()}
    columns: ClassVar[Columns] = {
        **{
            field: headers
            for field, headers in Shopify.columns.items()
            if field.startswith(("handle", "title", "option", "sku", "price"))
        },
        "hs_code": ["HS Code"],
        "origin": ["COO"],
        "stock": ["Available", "On hand (current)", "On hand"],
    }

    def recognises(self) -> bool:
        has = self.table.has
        has_variants = has("handle", "option1_value")
        return has_variants and not has("price") and (has("stock") or has("origin"))

    def build(self, product_id: str, rows: list[Row]) -> ProductRecord:
        stock: dict[tuple[tuple[str, str], ...], list[int]] = defaultdict(list)
        for row in rows:
            stock[tuple(options_of(rows[0], row).items())] += self._quantities(row)
        variants = [
            VariantRecord(id=variant_id(product_id, dict(pairs)), options=dict(pairs))
            for pairs in stock
        ]
        for variant, quantities in zip(variants, stock.values(), strict=True):
            if quantities:
                variant.stock = sum(quantities)
        return ProductRecord(id=product_id, title=product_id, variants=variants)

    def _quantities(self, row: Row) -> Iterator[int]:
        for text in [row["stock"]] if self.table.has("stock") else row.others.values():
            cell = Row(row.place, {"stock": "0" if text.lower() == "not stocked" else text})
            if (quantity := self.numbers.count(cell)) is not None:
                yield quantity
