"""A merchant's own table. Rows with the same id are variants, and other columns are attributes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar

from shop.catalog.records import WHOLE_PRODUCT, ProductRecord, VariantRecord
from shop.importing.formats.base import Skipped
from shop.importing.formats.grouping import TableFormat
from shop.importing.formats.headers import header_key, headers_of, name_and_unit
from shop.importing.formats.numbers import UNKNOWN
from shop.importing.formats.rows import Row, RowError
from shop.importing.formats.status import (
    IN_STOCK,
    NO,
    ON_ORDER,
    SOLD_OUT,
    UNTRACKED,
    YES,
    means,
    publication,
    stock_fields,
)
from shop.importing.formats.titles import are_unrelated, shared_title
from shop.importing.formats.values import (
    category_path,
    combinations,
    distinct,
    fingerprint,
    links_of,
    parts_of,
    variant_id,
    with_unit,
)
from shop.importing.patches import Scope
from shop.text.atoms import has_han
from shop.text.markup import line_of, text_of

OPTIONS = ("color", "size", "option")
_IDS = ("parent", "id", "sku")
_TOTAL = re.compile(r"(?:(?:grand |sub)?totals?|sum|合计|总计|小计)[:：]?", re.IGNORECASE)
_IMAGE_HEADER = re.compile(r"(?:image|photo|picture|图片)[ _]?(?:url)?[ _]?\d+", re.IGNORECASE)
_LIST = re.compile(r"[;|、；]")
_LIST_WITH_COMMAS = re.compile(r"[;|、；，]|,(?!0|\d(?!\d))")  # but 42,5 and 2,000 are one size
_SHORTENED = re.compile(r"\d[.,]\d+E\+\d\d")  # a barcode that Excel took for a number
# A list of people or tasks has a name and a type too, but none of these.
_OF_GOODS = ("price", "sale_price", "stock", "sku", "barcode", "brand", "description", "images")
_BLANK = UNKNOWN - {"none", "无"}


class Spreadsheet(TableFormat):
    name = "spreadsheet"
    columns = headers_of("spreadsheet")
    made_from: ClassVar[Mapping[str, tuple[str, ...]]] = {
        **{name: (name,) for name in ("title", "description", "brand", "url", "popularity")},
        **{name: (name,) for name in ("price", "sku", "barcode", "images")},
        "categories": ("categories", "subcategory"),
        "options": OPTIONS,
        "image": ("images",),
        "sale": ("sale_price",),
        "published": ("published", "hidden"),
    }

    def recognises(self) -> bool:
        return True

    def has_column(self, field: str) -> bool:
        if field == "images" and any(map(_IMAGE_HEADER.fullmatch, self.table.headers)):
            return True
        return self.table.has(field)

    def rows(self) -> Iterator[Row]:
        # An update may name its products by id alone.
        self.table.require([] if any(map(self.table.has, _IDS)) else ["title"])
        rows = super().rows()
        if has_han(self.table.header_of("price")):
            self.numbers.usual_currencies["¥"] = "CNY"
        if shown := self._attribute_headers:
            self.source.note(f"shoppers see these columns as attributes: {', '.join(shown)}.")
        self._check_is_catalog()
        return self._join_merged_rows(row for row in rows if not _is_total(row))

    def _check_is_catalog(self) -> None:
        for kind, headers in headers_of("not_a_catalog").items():
            keys = set(map(header_key, headers))
            for header in (h for h in self.table.others.values() if header_key(h) in keys):
                advice = f'If it is none, you can also give --map "ignore={header}".'
                cause = f"looks like a list of {kind}: it has the column {header!r}. {advice}"
                self.source.hold("not_a_catalog", cause)
                return
        is_of_goods = any(map(self.has_column, (*_OF_GOODS, *OPTIONS))) or self._attribute_headers
        if self.table.has("title") and not is_of_goods:
            cause = f"may be no catalogue: its columns are {self.table.listed_headers}."
            self.source.hold("not_a_catalog", cause, if_new=True)

    def _join_merged_rows(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Where cells are merged down a product's variants, only its first row names it."""
        has_own_id = self.table.has("parent") or self.table.has("id")
        names = ("parent", "id", "title", *(() if has_own_id else ("sku",)))
        above = ""
        for row in rows:
            if above and any(row[f] for f in OPTIONS) and not any(row[f] for f in names):
                self.source.note("a row that names no product is a variant of the one above.")
                row.fields["continues"] = above
            above = self.key(row)
            yield row

    @cached_property
    def _attribute_headers(self) -> list[str]:
        headers = distinct(self.table.others.values())
        return [h for h in headers if not _IMAGE_HEADER.fullmatch(h) and self.source.may_show(h)]

    def key(self, row: Row) -> str:
        if own := row["continues"] or row["parent"] or row["id"] or row["sku"]:
            return own
        is_remark = len(row.fields) == 1 and (self.table.has("id") or self.table.has("sku"))
        if not row["title"] or is_remark:
            return ""
        name = " ".join(f"{row['brand']} {row['title']}".lower().split())
        return "-".join([*re.findall(r"\w+", name[:60]), fingerprint(name)])

    def split(self, key: str, rows: list[Row]) -> Iterator[tuple[str, list[Row]] | Skipped]:
        kept: dict[frozenset[tuple[str, str]], Row] = {}
        for row, options in self._with_options(rows):
            if (first := kept.setdefault(frozenset(options.items()), row)) is not row:
                cause = f"it repeats the product of {first.place}, and no option tells them apart"
                yield Skipped(row.place, cause, [key])
                if row["stock"] != first["stock"]:  # neither figure can be trusted
                    return
        yield key, list(kept.values())

    def is_published(self, product_id: str, rows: list[Row]) -> bool:
        parent = _parent_row(self._with_options(rows))
        statuses = (_status(row, rows[0]) for row in ([parent] if parent else rows))
        return any(status.get("published", True) for status in statuses)

    def scope(self, record: ProductRecord, rows: list[Row]) -> Scope:
        has_options = any(variant.options for variant in record.variants)
        return Scope(
            absent=self.absent_fields - ({"options"} if has_options else set()),
            attributes=[_attribute_name(header) for header in self._attribute_headers],
            is_named_by_title=not any(rows[0][field] for field in _IDS),
        )

    def build(self, product_id: str, rows: list[Row]) -> ProductRecord:
        if _SHORTENED.fullmatch(product_id):
            advice = "format its column as text and enter it again"
            raise RowError(rows[0], f"a spreadsheet shortened the id to {product_id}: {advice}")
        # The product's own cells are often filled in on its first row only.
        main = Row(rows[0].place, {f: text for row in rows[::-1] for f, text in row.fields.items()})
        offers = self._with_options(rows)
        parent = _parent_row(offers)
        variants = [
            variant
            for row, options in offers
            if row is not parent
            for variant in self._variants(product_id, row, options, _status(row, rows[0]))
        ]
        if parent:
            self._inherit_offer(parent, variants)
        options = {name for variant in variants for name in variant.options}
        facts = {name: values for row in rows[::-1] for name, values in self._facts(row).items()}
        shown = (v.published for v in variants if "published" in v.model_fields_set)
        is_any_shown = {"published": True} if any(shown) else {}
        pictures = [text for row in rows for text in _picture_cells(row)]
        return ProductRecord(
            id=product_id,
            title=_title(offers, parent),
            description=text_of(main["description"]),
            brand=line_of(main["brand"]),
            url=main["url"],
            categories=_categories(main),
            attributes={name: values for name, values in facts.items() if name not in options},
            images=distinct(link for text in pictures for link in links_of(text)),
            codes=distinct(row[field] for row in rows for field in ("sku", "barcode", "mpn")),
            popularity=self._popularity(main),
            variants=variants,
            **(_status(parent, parent) if parent else is_any_shown),
        )

    def _inherit_offer(self, parent: Row, variants: list[VariantRecord]) -> None:
        """Variants take the product's price and share its stock, unless they have their own."""
        prices, stock = self.prices(parent), self._stock(parent).get("stock")
        for variant in variants:
            if not variant.prices:
                variant.price, variant.sale = prices["price"], prices["sale"]
                if "former_price" in prices:
                    variant.former_price = prices["former_price"]
            if stock is not None and "stock" not in variant.model_fields_set:
                variant.stock, variant.pool = stock, WHOLE_PRODUCT

    def _variants(
        self, product_id: str, row: Row, cells: dict[str, str], status: dict[str, bool]
    ) -> Iterator[VariantRecord]:
        lists = {name: self._split_values(name, text) for name, text in cells.items()}
        choices = combinations(row, {name: values for name, values in lists.items() if values})
        offer = self.prices(row) | self._stock(row) | status
        if len(choices) > 1:
            # Named without its lists, so that it stays the same pool when one gains a value.
            fixed = {name: values[0] for name, values in lists.items() if len(values) == 1}
            offer["pool"] = variant_id(row["sku"] or product_id, fixed | {"": WHOLE_PRODUCT})
        own_id = (row["id"] or row["sku"]) if row["parent"] and len(choices) == 1 else ""
        for options in choices:
            yield VariantRecord(
                id=own_id or variant_id(product_id, options),
                options=options,
                image=next(iter(links_of(row["images"])), None) if options else None,
                sku=row["sku"],
                barcode=row["barcode"],
                **offer,
            )

    def _split_values(self, option: str, text: str) -> list[str]:
        """The sizes "S, M, L" are three, but "500 g, loose" is one variant."""
        is_plain = option in (self._label(field, "")[0] for field in ("color", "size"))
        return distinct(map(str.strip, (_LIST_WITH_COMMAS if is_plain else _LIST).split(text)))

    def _with_options(self, rows: list[Row]) -> list[tuple[Row, dict[str, str]]]:
        """Without a colour or size, the options are the attributes in which the rows differ."""
        options = [
            dict(self._label(f, row[f]) for f in OPTIONS if row[f].lower() not in _BLANK)
            for row in rows
        ]
        if not any(options) and len(distinct(row["title"] for row in rows)) == 1:
            facts = [{name: texts[0] for name, texts in self._facts(row).items()} for row in rows]
            values = Counter(name for name, _ in {pair for own in facts for pair in own.items()})
            options = [{name: own[name] for name in own if values[name] > 1} for own in facts]
        return list(zip(rows, options, strict=True))

    def _label(self, field: str, text: str) -> tuple[str, str]:
        name, unit = name_and_unit(self.table.header_of(field))
        singular = name[:-1] if name.lower() in ("colors", "colours", "sizes") else name
        return singular, with_unit(text, unit) if unit else text

    def _facts(self, row: Row) -> dict[str, list[str]]:
        facts = {}
        for header in self._attribute_headers:
            if (text := row.others.get(header, "")).lower() not in _BLANK:
                values = parts_of(with_unit(line_of(text), name_and_unit(header)[1]), "|")
                facts[_attribute_name(header)] = values or [text]
        return facts

    def _stock(self, row: Row) -> dict[str, Any]:
        stock, availability = row["stock"], row["availability"]
        words = stock, availability, row["published"]
        if any(means(word, SOLD_OUT) for word in words) or means(availability, NO):
            return {"stock": 0}
        if any(means(word, ON_ORDER | UNTRACKED) for word in words):
            return {"stock": None}
        if not stock[:1].isdigit() and means(stock, IN_STOCK | YES | NO):
            return {"stock": 0} if means(stock, NO) else {"in_stock": True}
        if not stock and availability.isdigit() and availability != "1":
            return {"stock": self.numbers.count(row, "availability")}
        in_stock = means(availability, IN_STOCK | YES)
        if not (stock or in_stock or availability.lower() in UNKNOWN):
            advice = 'write "in stock" or "sold out", or leave it out with --map "ignore=HEADER"'
            raise RowError(row, f"the availability {availability[:40]!r} is unknown: {advice}")
        return stock_fields(self.numbers.count(row), in_stock)

    def _popularity(self, row: Row) -> int:
        try:
            return self.numbers.count(row, "popularity") or 0
        except RowError:  # no reason to keep a product off sale
            return 0


def _title(offers: list[tuple[Row, dict[str, str]]], parent: Row | None) -> str:
    if parent and parent["title"]:
        return line_of(parent["title"])
    first, *others = [row for row, _ in offers if row["title"]]
    for row in others:
        if not row["parent"] and are_unrelated(first["title"], row["title"]):
            raise RowError(row, f"it has the id of {first.place}, but is another product")
    variants = [(row["title"], options.values()) for row, options in offers if row["title"]]
    return shared_title(variants) or line_of(first["title"])


def _attribute_name(header: str) -> str:
    return name_and_unit(header)[0].replace("_", " ")


def _parent_row(offers: list[tuple[Row, dict[str, str]]]) -> Row | None:
    """Among variants, a row without options describes the whole product."""
    return next((row for row, options in offers if not options and len(offers) > 1), None)


def _status(row: Row, first: Row) -> dict[str, Any]:
    """A row without a status has that of the product's first row."""
    if not (row["published"] or row["hidden"]):
        row = first
    if means(row["hidden"], YES):
        return {"published": False}
    return publication(row) or ({"published": True} if means(row["hidden"], NO) else {})


def _is_total(row: Row) -> bool:
    if row["title"]:
        return bool(_TOTAL.fullmatch(row["title"])) and not (row["id"] or row["sku"])
    return any(map(_TOTAL.fullmatch, (row["id"], row["sku"], *row.others.values())))


def _picture_cells(row: Row) -> list[str]:
    return [row["images"], *(text for h, text in row.others.items() if _IMAGE_HEADER.fullmatch(h))]


def _categories(row: Row) -> list[str]:
    paths = parts_of(row["categories"], ";|；")
    levels = [path if ">" in path else path.replace("/", ">") for path in paths] or [""]
    return distinct(category_path(f"{path}>{row['subcategory']}") for path in levels)
