"""Shopify's product CSV, under its older and its newer headers."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar

from shop.catalog.records import ProductRecord, VariantRecord
from shop.importing.formats.grouping import TableFormat
from shop.importing.formats.headers import Columns
from shop.importing.formats.rows import Row, RowError
from shop.importing.formats.status import UNPUBLISHED, YES, means, publication
from shop.importing.formats.values import category_path, distinct, parts_of, variant_id
from shop.importing.patches import Scope
from shop.text.markup import line_of, text_of

OPTIONS = (1, 2, 3)
_OF_A_VARIANT = ("option1_value", "price", "sku", "stock")
_ATTRIBUTES = {"Tags": "tags", "Gender": "gender", "Age group": "age_group"}
_METAFIELD = re.compile(r"(.+) \(product\.metafields\.(shopify|custom)\..+\)")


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
    key_field = "handle"
    required = ("handle",)
    made_from: ClassVar[Mapping[str, tuple[str, ...]]] = {
        **{name: (name,) for name in ("title", "description", "brand", "price", "sku")},
        "barcode": ("barcode",),
        "sale": ("price",),  # Shopify's price is the one that is charged
        "categories": ("type", "category"),
        "images": ("image",),
        "image": ("variant_image",),
        "options": ("option1_name",),
        "published": ("published", "status"),
    }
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
        "barcode": ["Variant Barcode", "Barcode"],
        "mpn": ["Google Shopping / MPN"],
        "price": ["Variant Price", "Price"],
        "former_price": ["Variant Compare At Price", "Compare-at price"],
        "added": ["Published At", "Created At"],
        "tracker": ["Variant Inventory Tracker", "Inventory tracker"],
        "stock": ["Variant Inventory Qty", "Inventory quantity"],
        "backorders": ["Variant Inventory Policy", "Continue selling when out of stock"],
        "image": ["Image Src", "Product image URL"],
        "variant_image": ["Variant Image", "Variant image URL"],
        "gender": ["Google Shopping / Gender"],
        "age_group": ["Google Shopping / Age Group"],
    }

    def recognises(self) -> bool:
        of_variants = "Variant Price", "Variant SKU", "Variant Inventory Qty", "Option1 Value"
        own_headers = "URL handle", "Body (HTML)", *of_variants
        return self.table.has("handle") and self.table.has_any_header(*own_headers)

    def is_published(self, product_id: str, rows: list[Row]) -> bool:
        return all(_switches(_main(rows)).values())

    def build(self, product_id: str, rows: list[Row]) -> ProductRecord:
        main = _main(rows)
        # The other rows only add pictures.
        offers = [row for row in rows if any(row[field] for field in _OF_A_VARIANT)]
        variants: dict[str, VariantRecord] = {}
        for row in offers:
            variant = self._variant(product_id, main, row)
            if len(offers) > 1 and not self.table.has("option1_value"):
                variant.id = row["sku"] or variant.id
            first = variants.setdefault(variant.id, variant)
            if first != variant.model_copy(update={"sku": first.sku, "barcode": first.barcode}):
                raise RowError(row, f"an earlier row of {product_id!r} has the same options")
        categories = map(category_path, (main["type"], main["category"]))
        return ProductRecord(
            id=product_id,
            title=line_of(main["title"]),
            description=text_of(main["description"]),
            brand=main["brand"],
            categories=[path for path in distinct(categories) if path != "Uncategorized"],
            attributes={name: values for name, values in self._attributes(main) if values},
            images=distinct(row["image"] for row in rows),
            codes=distinct(row[field] for row in rows for field in ("sku", "mpn")),
            published=self.is_published(product_id, rows),
            variants=list(variants.values()),
        )

    def scope(self, record: ProductRecord, rows: list[Row]) -> Scope:
        named = [name for name, field in _ATTRIBUTES.items() if self.table.has(field)]
        attributes = [*named, *self._metafields.values()]
        return Scope(self.absent_fields, attributes, _switches(_main(rows)))

    def _variant(self, product_id: str, main: Row, row: Row) -> VariantRecord:
        options = options_of(main, row)
        return VariantRecord(
            id=variant_id(product_id, options),
            options=options,
            image=row["variant_image"],
            sku=row["sku"],
            barcode=row["barcode"].lstrip("'"),  # which keeps spreadsheets from dropping zeros
            **self.prices(row),
            **self._stock(row),
        )

    def _stock(self, row: Row) -> dict[str, Any]:
        is_tracked = row["tracker"] or not self.table.has("tracker")
        if not is_tracked or means(row["backorders"], YES | {"continue"}):
            return {"stock": None}
        if (stock := self.numbers.count(row)) is not None:
            return {"stock": stock}
        if row["tracker"]:
            self.source.note(
                "tracked variants have no quantity here, so their stock stays as it was, or is "
                "unknown. Shopify exports it under Products > Inventory: import that file too."
            )
        return {}

    @cached_property
    def _metafields(self) -> dict[str, str]:
        """Their names, by header. Those of Shopify's own taxonomy all describe the product."""
        found = filter(None, map(_METAFIELD.fullmatch, self.table.others.values()))
        return {f[0]: f[1] for f in found if f[2] == "shopify" or self.source.may_show(f[1])}

    def _attributes(self, main: Row) -> Iterator[tuple[str, list[str]]]:
        for name, field in _ATTRIBUTES.items():
            yield name, shown_tags(parts_of(main[field]))
        for header, name in self._metafields.items():
            if not (text := main.others.get(header, "")).startswith(("gid://", "{", "[")):
                yield name, parts_of(text_of(text), ";\n")


def options_of(main: Row, row: Row) -> dict[str, str]:
    return real_options(
        (main[f"option{n}_name"] or f"Option {n}", row[f"option{n}_value"]) for n in OPTIONS
    )


def _switches(main: Row) -> dict[str, bool]:
    status = {"status": not means(main["status"], UNPUBLISHED)} if main["status"] else {}
    return publication(main) | status


def _main(rows: list[Row]) -> Row:
    return next(row for row in rows if row["title"])
