"""WooCommerce's product CSV, in the language and number format of the store."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar, NamedTuple

from shop.catalog.records import WHOLE_PRODUCT, ProductRecord, VariantRecord
from shop.importing.formats.base import Skipped
from shop.importing.formats.grouping import TableFormat
from shop.importing.formats.headers import header_key, headers_of, name_and_unit
from shop.importing.formats.rows import Row, RowError
from shop.importing.formats.status import NO, YES, is_published, means, publication, strip_decimal
from shop.importing.formats.values import (
    category_path,
    combinations,
    distinct,
    links_of,
    parts_of,
    store_id,
    variant_id,
    with_unit,
)
from shop.importing.patches import Scope
from shop.text.markup import line_of, text_of

TYPES = {"simple", "variable", "variation", "grouped", "external"}
_NOT_PUBLISHED = ("-1", "2")  # a draft, and awaiting review. 0 is private
_OF_THE_PARENT = {"title", "description", "brand", "url", "categories", "attributes", "images"}
_OF_THE_PARENT |= {"added_on", "goes_with"}
MEASURES = ("weight", "length", "width", "height")
# "Attribute 1 name", "Nom de l'attribut 1", "属性 1 名称"
_ATTRIBUTE = re.compile(r"(?=.*(?:att?ribu|eigenschap|属性))\D*(\d+)\D*")
_ATTRIBUTE_PARTS = {
    "default": "default|defaut|defecto|standa|padrao|predef|默认",
    "name": "name|nom|naam|名",
    "values": "val|wert|waarde|值",
    "visible": "visi|sichtbar|zichtbaar|可见",
}


class _Attribute(NamedTuple):
    values: list[str]
    is_shown: bool


class WooCommerce(TableFormat):
    name = "woocommerce"
    required = ("type",)
    made_from: ClassVar[Mapping[str, tuple[str, ...]]] = {
        **{n: (n,) for n in ("title", "brand", "url", "categories", "images", "price", "sku")},
        "description": ("summary", "description"),
        "barcode": ("barcode",),
        "sale": ("sale_price",),
        "image": ("images",),
        "published": ("published", "visibility"),
        "store_id": ("id",),
    }
    columns = headers_of("woocommerce")

    def recognises(self) -> bool:
        if self.table.has("type", "visibility", "price"):
            return True
        has_columns = self.table.has("type", "price") or self.table.has("type", "parent")
        return has_columns and any(_types(row) & TYPES for row in islice(self.table.rows(), 20))

    def rows(self) -> Iterator[Row]:
        for row in super().rows():
            row.fields["id"] = strip_decimal(row["id"])
            yield row

    def key(self, row: Row) -> str:
        return row["parent"] if _is_variation(row) else row["id"] or row["sku"]

    def child_keys(self, row: Row) -> list[str]:
        """A variation names its parent by SKU, or as id:123."""
        return distinct([f"id:{row['id']}", row["sku"]]) if _is_variable(row) else []

    def split(self, key: str, rows: list[Row]) -> Iterator[tuple[str, list[Row]] | Skipped]:
        mains = [row for row in rows if not _is_variation(row)]
        if not mains:  # the shop may know these variations
            for row in rows:
                orphan = Skipped(row.place, f"its parent {key!r} is not in the file", None)
                yield (own, [row]) if (own := row["id"] or row["sku"]) else orphan
            return
        yield key, [mains[0], *filter(_is_variation, rows)]
        for row in mains[1:]:
            yield Skipped(row.place, f"{key!r} was already used, on {mains[0].place}", [key])

    def is_published(self, product_id: str, rows: list[Row]) -> bool:
        return all(_switches(rows[0]).values())

    def states_title(self, rows: list[Row]) -> bool:
        return super().states_title(rows) and not _is_variation(rows[0])

    def scope(self, record: ProductRecord, rows: list[Row]) -> Scope:
        """Attributes are not named by their columns, so only a whole export lists them all."""
        if _is_variation(rows[0]):
            return Scope(self.absent_fields | _OF_THE_PARENT, attributes=[])
        is_whole = self._attribute_headers and self.table.has("tags", *MEASURES)
        named = [*self._attributes(rows[0]), *self._facts(rows[0])]
        absent = self.absent_fields | (set() if self._attribute_headers else {"options"})
        return Scope(absent, None if is_whole else named, _switches(rows[0]))

    def build(self, product_id: str, rows: list[Row]) -> ProductRecord:
        main, *variations = rows
        variants = self._variants(product_id, main, variations)
        options = {name for variant in variants for name in variant.options}
        attributes = self._attributes(main).items()
        facts = {name: a.values for name, a in attributes if a.is_shown and name not in options}
        facts |= self._facts(main)
        texts = (main[field].replace("\\n", "\n") for field in ("summary", "description"))
        return ProductRecord(
            id=product_id,
            title=line_of(main["title"]),
            description="\n".join(distinct(map(text_of, texts))),
            brand=next((line_of(name) for name in parts_of(main["brand"])), None),
            url=main["url"],
            categories=[category_path(path) for path in parts_of(main["categories"])],
            attributes={name: values for name, values in facts.items() if values},
            images=links_of(main["images"]),
            codes=distinct(row["sku"] for row in rows),
            published=self.is_published(product_id, rows),
            variants=variants,
        )

    def _variants(self, product_id: str, main: Row, variations: list[Row]) -> list[VariantRecord]:
        if _types(main) & {"grouped", "external"}:
            self.source.note("grouped and external products are not sold here, so have no price.")
            return [VariantRecord(id=product_id, price=None, sale=None)]
        if _is_variable(main) and not variations:
            return []
        if not variations:
            return [
                VariantRecord(
                    id=product_id,
                    sku=main["sku"],
                    barcode=main["barcode"],
                    store_id=store_id(self.name, main["id"]),
                    **self.prices(main),
                    **self._stock(main),
                    **(publication(main, _NOT_PUBLISHED) if _is_variation(main) else {}),
                )
            ]
        variants: dict[object, VariantRecord] = {}
        for row in sorted(variations, key=lambda row: not is_published(row, _NOT_PUBLISHED)):
            for variant in self._variation(product_id, main, row):
                variants.setdefault(frozenset(variant.options.items()) or variant.id, variant)
        return list(variants.values())

    def _variation(self, product_id: str, main: Row, row: Row) -> Iterator[VariantRecord]:
        """One that leaves an attribute blank is sold in any of the parent's values."""
        own, offered = self._attributes(row), self._attributes(main)
        chosen = {name: ", ".join(a.values) for name, a in own.items() if a.values}
        free = {n: offered[n].values for n in own if n not in chosen and n in offered}
        choices = combinations(row, {name: values for name, values in free.items() if values})
        own_id = row["id"] or row["sku"] or variant_id(product_id, chosen)
        if row["stock"] in ("", "parent") and main["stock"] and not means(row["availability"], NO):
            stock = self._stock(main) | {"pool": WHOLE_PRODUCT}
        else:
            stock = self._stock(row) | ({"pool": own_id} if len(choices) > 1 else {})
        for choice in choices:
            yield VariantRecord(
                id=variant_id(own_id, choice),
                options=chosen | choice,
                image=next(iter(links_of(row["images"])), None),
                sku=row["sku"] or main["sku"],
                barcode=row["barcode"] or main["barcode"],
                # A link names a variation, but not the value that it leaves open.
                store_id=None if choice else store_id(self.name, row["id"]),
                **self.prices(row),
                **stock,
                **publication(row, _NOT_PUBLISHED),
            )

    def _stock(self, row: Row) -> dict[str, Any]:
        """A blank cell is how WooCommerce says that it does not count them."""
        if means(row["availability"], NO):
            return {"stock": 0}
        if row["availability"] == "backorder" or means(row["backorders"], YES | {"notify"}):
            return {"stock": None}
        if row["stock"] == "parent" or not self.table.has("stock"):
            return {"in_stock": means(row["availability"], YES)}
        return {"stock": self.numbers.count(row)}

    def _facts(self, main: Row) -> dict[str, list[str]]:
        tags = list(map(line_of, parts_of(main["tags"])))
        facts = {"Tags": tags} if self.table.has("tags") else {}
        for field in filter(self.table.has, MEASURES):
            name, unit = name_and_unit(self.table.header_of(field))
            facts[name] = distinct([with_unit(main[field], unit)])
        return facts

    def _attributes(self, row: Row) -> dict[str, _Attribute]:
        attributes = {}
        for headers in self._attribute_headers:
            name, values, visible = (
                row.others.get(headers.get(part, ""), "") for part in ("name", "values", "visible")
            )
            if name:
                attributes[name] = _Attribute(
                    list(map(line_of, parts_of(values))), not means(visible, NO)
                )
            elif values:
                raise RowError(row, f"the attribute with the value {values[:40]!r} has no name")
        return attributes

    @cached_property
    def _attribute_headers(self) -> list[dict[str, str]]:
        numbered: dict[str, dict[str, str]] = {}
        for header in self.table.others.values():
            if found := _ATTRIBUTE.fullmatch(key := header_key(header)):
                parts = (p for p, words in _ATTRIBUTE_PARTS.items() if re.search(words, key))
                numbered.setdefault(found[1], {}).setdefault(next(parts, ""), header)
        return list(numbered.values())


def _types(row: Row) -> set[str]:
    return set(parts_of(row["type"].lower()))


def _is_variable(row: Row) -> bool:
    return any(kind.startswith("variable") for kind in _types(row))


def _is_variation(row: Row) -> bool:
    return "variation" in row["type"].lower()


def _switches(main: Row) -> dict[str, bool]:
    listed = {"visibility": main["visibility"] != "hidden"} if main["visibility"] else {}
    return publication(main, _NOT_PUBLISHED) | listed
