"""Magento's product CSV. A configurable product's simple products become its variants."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from shop.catalog.records import ProductRecord, VariantRecord
from shop.importing.formats.grouping import TableFormat
from shop.importing.formats.headers import Columns
from shop.importing.formats.rows import Row, RowError
from shop.importing.formats.status import NO, YES, means, publication, stock_fields, strip_decimal
from shop.importing.formats.values import distinct, links_of, parts_of
from shop.importing.patches import Scope
from shop.text.markup import line_of, text_of

BARCODES = ("barcode", "gtin", "ean", "ean13", "upc", "isbn")
BRANDS = ("brand", "manufacturer")
_DISABLED = ("2",)
_UNLISTED = frozenset({"1", "notvisibleindividually"})
# Storefront settings, which say nothing about the product.
_SETTING = re.compile(
    r"(has|required)_options|(gift|links|samples|shipment|ts|use|msrp|custom|is|news)_.*"
    r"|.*_(layout|container|label|image)|weight_type|new|sale"
)
_PAIR = re.compile(r'([A-Za-z_]\w*)=("(?:[^"]|"")*"(?:\|"(?:[^"]|"")*")*|.*?)(?:,(?=\w+=)|$)', re.S)


class Magento(TableFormat):
    name = "magento"
    usual_decimal_mark = "."
    key_field = "sku"
    required = ("sku",)
    made_from: ClassVar[Mapping[str, tuple[str, ...]]] = {
        **{name: (name,) for name in ("title", "categories", "attributes", "price", "image")},
        "description": ("summary", "description"),
        "brand": ("attributes",),
        "barcode": ("attributes",),
        "images": ("image", "more_images"),
        "options": ("variations",),
        "sale": ("sale_price",),
        "published": ("published", "visibility"),
    }
    columns: ClassVar[Columns] = {
        "sku": ["sku"],
        "store_view": ["store_view_code"],
        "type": ["product_type"],
        "title": ["name"],
        "description": ["description"],
        "summary": ["short_description"],
        "categories": ["categories"],
        "published": ["product_online"],
        "visibility": ["visibility"],
        "price": ["price"],
        "sale_price": ["special_price"],
        "sale_from": ["special_price_from_date"],
        "sale_until": ["special_price_to_date"],
        "added": ["created_at"],
        "new_from": ["new_from_date", "news_from_date"],
        "cross_sells": ["crosssell_skus"],
        "related": ["related_skus"],
        "image": ["base_image"],
        "more_images": ["additional_images"],
        "attributes": ["additional_attributes"],
        "variations": ["configurable_variations"],
        "stock": ["qty"],
        "availability": ["is_in_stock"],
        "tracked": ["manage_stock"],
        "tracked_by_default": ["use_config_manage_stock"],
        "backorders": ["allow_backorders"],
        "backorders_by_default": ["use_config_backorders"],
    }

    def recognises(self) -> bool:
        own_headers = "attribute_set_code", "product_online", "configurable_variations"
        return self.table.has("sku") and self.table.has_any_header(*own_headers)

    def child_keys(self, row: Row) -> list[str]:
        return list(_variations(row))

    def is_published(self, product_id: str, rows: list[Row]) -> bool:
        return all(_switches(_by_sku(rows).get(product_id, rows[0])).values())

    def scope(self, record: ProductRecord, rows: list[Row]) -> Scope:
        main = _by_sku(rows)[record.id]
        lists_all = bool(main["variations"])
        return Scope(self.absent_fields, switches=_switches(main), lists_all_variants=lists_all)

    def build(self, product_id: str, rows: list[Row]) -> ProductRecord:
        by_sku = _by_sku(rows)
        if (main := by_sku.get(product_id)) is None:
            raise RowError(rows[0], f"its parent {product_id!r} is itself a variation")
        attributes = {
            code: values
            for code, values in _pairs(main["attributes"])
            if code in BRANDS or (not _SETTING.fullmatch(code) and self.source.may_show(code))
        }
        brands = [brand for code in BRANDS for brand in attributes.pop(code, [])]
        return ProductRecord(
            id=product_id,
            title=line_of(main["title"]),
            description="\n".join(distinct(text_of(main[f]) for f in ("summary", "description"))),
            brand=next(iter(brands), None),
            categories=distinct(map(_below_root, re.split(r",(?! )", main["categories"]))),
            attributes={code.replace("_", " "): values for code, values in attributes.items()},
            images=distinct(map(_picture, [main["image"], *links_of(main["more_images"])])),
            codes=distinct([*by_sku, *(mpn for row in rows for mpn in _values(row, ("mpn",)))]),
            published=self.is_published(product_id, rows),
            variants=list(self._variants(main, by_sku)),
        )

    def _variants(self, main: Row, by_sku: dict[str, Row]) -> Iterator[VariantRecord]:
        if main["type"] in ("grouped", "bundle"):
            self.source.note("grouped products and bundles are not sold here, so have no price.")
            yield VariantRecord(id=main["sku"], price=None, sale=None)
        elif not main["variations"] and main["type"] != "configurable":
            yield self._variant(main, {})
        for sku, options in _variations(main).items():
            if sku not in by_sku:
                raise RowError(main, f"its variation {sku!r} is not in the file")
            yield self._variant(by_sku[sku], options)

    def _variant(self, row: Row, options: dict[str, str]) -> VariantRecord:
        return VariantRecord(
            id=row["sku"],
            sku=row["sku"],
            barcode=next(_values(row, BARCODES), None),
            options=options,
            image=_picture(row["image"]) if options else None,
            **self.prices(row),
            **self._stock(row),
            **publication(row, _DISABLED),
        )

    def _stock(self, row: Row) -> dict[str, Any]:
        """By default, Magento tracks stock and takes no backorders."""
        if means(row["tracked"], NO) and not means(row["tracked_by_default"], YES):
            return {"stock": None}
        if means(row["availability"], NO):
            return {"stock": 0}
        takes_backorders = strip_decimal(row["backorders"]) in ("1", "2")
        if takes_backorders and not means(row["backorders_by_default"], YES):
            return {"stock": None}
        return stock_fields(self.numbers.count(row), means(row["availability"], YES))


def _values(row: Row, codes: tuple[str, ...]) -> Iterator[str]:
    for code, values in _pairs(row["attributes"]):
        yield from values if code in codes else ()


def _by_sku(rows: list[Row]) -> dict[str, Row]:
    """A store view's row holds only what differs from the default row."""
    return {row["sku"]: row for row in sorted(rows, key=lambda row: not row["store_view"])}


def _switches(main: Row) -> dict[str, bool]:
    listed = {"visibility": not means(main["visibility"], _UNLISTED)} if main["visibility"] else {}
    return publication(main, _DISABLED) | listed


def _pairs(text: str) -> Iterator[tuple[str, list[str]]]:
    """Parses `material=Wool|Nylon,care="Wash cold, dry flat"`."""
    for code, values in _PAIR.findall(text):
        unquoted = (re.sub(r'(?s)^"(.*)"$', r"\1", value) for value in parts_of(values, "|"))
        if texts := distinct(line_of(value.replace('""', '"')) for value in unquoted):
            yield code, texts


def _variations(row: Row) -> dict[str, dict[str, str]]:
    """Parses `sku=A-S,size=S|sku=A-M,size=M`."""
    variations: dict[str, dict[str, str]] = {}
    for text in parts_of(row["variations"], "|"):
        options = {code.replace("_", " "): values[0] for code, values in _pairs(text)}
        options.pop("default", None)
        if sku := options.pop("sku", None):
            variations.setdefault(sku, {}).update(options)
    return variations


def _below_root(path: str) -> str:
    """Shoppers never see the root, which is "Default Category" unless it was renamed."""
    return path.replace("\\/", " & ").partition("/")[2]


def _picture(path: str) -> str:
    return "" if path == "no_selection" else path.lstrip("/")
