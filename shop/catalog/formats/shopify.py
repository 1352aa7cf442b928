"""Shopify's product CSV, under its older and its newer headers."""

import re
from collections.abc import Iterable, Iterator
from typing import ClassVar

from shop.catalog.formats.grouping import TableFormat
from shop.catalog.formats.headers import Columns, is_internal
from shop.catalog.formats.markup import line_of, text_of
from shop.catalog.formats.rows import Row, RowError
from shop.catalog.formats.values import (
    UNPUBLISHED,
    YES,
    category_path,
    distinct,
    is_published,
    means,
    parts_of,
    variant_id,
)
from shop.catalog.records import ProductRecord, VariantRecord

OPTIONS = (1, 2, 3)
_METAFIELD = re.compile(r"(.+) \(product\.metafields\.(?:shopify|custom)\..+\)")


def real_options(pairs: Iterable[tuple[str, str | None]]) -> dict[str, str]:
    """A product without options has the option "Title", whose value is "Default Title"."""
    return {
        name: value
        for name, value in pairs
        if value and value != "Default Title" and (name, value) != ("Title", "Default")
    }


def shown_tags(tags: Iterable[str]) -> list[str]:
    """Themes and apps keep their settings in tags that begin with an underscore."""
    return [tag for tag in tags if not tag.startswith("_")]


class Shopify(TableFormat):
    name = "shopify"
    usual_decimal_mark = "."
    required = ("handle", "title", "price")
    columns: ClassVar[Columns] = {
        "handle": ["Handle", "URL handle"],
        "title": ["Title"],
        "description": ["Body (HTML)", "Description"],
        "brand": ["Vendor"],
        "type": ["Type", "Custom Product Type"],
        "category": ["Product Category", "Standardized Product Type"],
        "tags": ["Tags"],
        "published": ["Published", "Published on online store"],
        "status": ["Status"],
        **{f"option{n}_name": [f"Option{n} Name"] for n in OPTIONS},
        **{f"option{n}_value": [f"Option{n} Value"] for n in OPTIONS},
        "sku": ["Variant SKU", "SKU"],
        "price": ["Variant Price", "Price"],
        "tracker": ["Variant Inventory Tracker", "Inventory tracker"],
        "stock": ["Variant Inventory Qty", "Inventory quantity"],
        "backorders": ["Variant Inventory Policy", "Continue selling when out of stock"],
        "image": ["Image Src", "Product image URL"],
        "variant_image": ["Variant Image", "Variant image URL"],
        "gender": ["Google Shopping / Gender"],
        "age_group": ["Google Shopping / Age Group"],
    }

    def recognises(self) -> bool:
        own_headers = "URL handle", "Variant Price", "Variant SKU", "Body (HTML)", "Option1 Value"
        return self.table.has("handle") and self.table.has_any_header(*own_headers)

    def key(self, row: Row) -> str:
        return row["handle"]

    def build(self, product_id: str, rows: list[Row]) -> ProductRecord | None:
        main = next(row for row in rows if row["title"])
        if not is_published(main) or means(main["status"], UNPUBLISHED):
            return None
        # The other rows only add pictures.
        offers = [row for row in rows if row["option1_value"] or row["price"] or row["sku"]]
        variants: dict[str, VariantRecord] = {}
        for row in offers:
            variant = self._variant(product_id, main, row)
            first = variants.setdefault(variant.id, variant)
            if first != variant.model_copy(update={"sku": first.sku}):
                raise RowError(row, f"an earlier row of {product_id!r} has the same options")
        categories = map(category_path, (main["type"], main["category"]))
        return ProductRecord(
            id=product_id,
            title=line_of(main["title"]),
            description=text_of(main["description"]),
            brand=main["brand"],
            categories=[path for path in distinct(categories) if path != "Uncategorized"],
            attributes={name: values for name, values in _attributes(main) if values},
            images=distinct(row["image"] for row in rows),
            codes=distinct(row["sku"] for row in rows),
            variants=list(variants.values()),
        )

    def _variant(self, product_id: str, main: Row, row: Row) -> VariantRecord:
        options = real_options(
            (main[f"option{n}_name"] or f"Option {n}", row[f"option{n}_value"]) for n in OPTIONS
        )
        is_tracked = row["tracker"] or not self.table.has("tracker")
        sells_on = means(row["backorders"], YES | {"continue"})
        return VariantRecord(
            id=variant_id(product_id, options),
            options=options,
            price=self.numbers.price(row),
            stock=self.numbers.count(row) if is_tracked and not sells_on else None,
            image=row["variant_image"],
            sku=row["sku"],
        )


def _attributes(main: Row) -> Iterator[tuple[str, list[str]]]:
    yield "Tags", shown_tags(parts_of(main["tags"]))
    yield "Gender", parts_of(main["gender"])
    yield "Age group", parts_of(main["age_group"])
    for header, text in main.others.items():
        metafield = _METAFIELD.fullmatch(header)
        is_plain = not text.startswith(("gid://", "{", "["))
        if metafield and is_plain and not is_internal(metafield[1]):
            yield metafield[1], parts_of(text_of(text), ";\n")
