"""Google Merchant Center feeds: RSS, Atom, CSV and TSV."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from lxml import etree

from shop.catalog.records import ProductRecord, VariantRecord
from shop.importing.formats.base import Skipped
from shop.importing.formats.grouping import RowFormat, TableFormat
from shop.importing.formats.headers import header_key, headers_of
from shop.importing.formats.rows import Row
from shop.importing.formats.source import Source
from shop.importing.formats.status import IN_STOCK, NO, ON_ORDER, SOLD_OUT, YES, means, stock_fields
from shop.importing.formats.titles import shared_title
from shop.importing.formats.values import category_path, distinct, links_of
from shop.importing.patches import Scope
from shop.infra.errors import InvalidError
from shop.text.markup import line_of, text_of

TRAITS = ("color", "size", "material", "pattern", "gender", "age_group", "size_type")
MEASURES = ("product_weight", "product_length", "product_width", "product_height")
COLUMNS = {
    **{name: [name] for name in ("id", "title", "brand", "gtin", "mpn", *TRAITS, *MEASURES)},
    **{name: [name] for name in ("price", "sale_price", "currency", "availability", "condition")},
    "color": ["color", "colour"],
    "group": ["item_group_id"],
    "description": ["description", "summary", "content"],
    "highlights": ["product_highlight"],
    "url": ["link"],
    "image": ["image_link"],
    "more_images": ["additional_image_link"],
    "sale_dates": ["sale_price_effective_date"],
    "added": ["pubDate", "date_added", "created_at"],
    "stock": ["quantity", "quantity_to_sell_on_facebook", "inventory", "stock"],
    "categories": ["product_type", "category"],
    "google_category": ["google_product_category"],
}
_FIELDS = {name: field for field, names in COLUMNS.items() for name in names}
_FIELDS["published"] = "added"  # in Atom. In a table it would be a status
_REPEATABLE = ("more_images", "highlights", "categories")


class _Feed(RowFormat):
    usual_decimal_mark = "."
    made_from: ClassVar[Mapping[str, tuple[str, ...]]] = {
        **{name: (name,) for name in ("title", "brand", "url", "price", "image")},
        "description": ("description", "highlights"),
        "categories": ("categories", "google_category"),
        "images": ("image", "more_images"),
        "barcode": ("gtin",),
        "options": TRAITS,
        "sale": ("price", "sale_price"),  # a feed in which nothing is on sale has no sale_price
    }

    def key(self, row: Row) -> str:
        """Some feeds misuse `item_group_id` for a category."""
        may_be_variant = any(row[name] for name in TRAITS) and row["group"] != row["categories"]
        return row["group"] if row["id"] and row["group"] and may_be_variant else row["id"]

    def split(self, key: str, rows: list[Row]) -> Iterator[tuple[str, list[Row]] | Skipped]:
        items: dict[str, Row] = {}
        for row in rows:
            if (first := items.setdefault(row["id"], row)) is not row:
                yield Skipped(row.place, f"its id was already used, on {first.place}", [key])
        if _are_variants(rows := list(items.values())):
            yield key, rows
        else:
            yield from ((row["id"], [row]) for row in rows)

    def scope(self, record: ProductRecord, rows: list[Row]) -> Scope:
        facts = filter(self.has_column, (*TRAITS, *MEASURES, "condition", "availability"))
        return Scope(absent=self.absent_fields, attributes=list(map(_label, facts)))

    def build(self, product_id: str, rows: list[Row]) -> ProductRecord:
        main, names = rows[0], _option_names(rows)
        facts = {name: main[name] for name in (*TRAITS, *MEASURES) if name not in names}
        if header_key(main["condition"]) != "new":
            facts["condition"] = main["condition"]
        if all(means(row["availability"], ON_ORDER) for row in rows):
            facts["availability"] = main["availability"]
        paths = [*main["categories"].splitlines(), main["google_category"]]
        return ProductRecord(
            id=product_id,
            title=_shared_title(rows),
            description=text_of(f"{main['description']}\n{main['highlights']}"),
            brand=line_of(main["brand"]),
            url=main["url"],
            categories=distinct(category_path(path) for path in paths if not path.isdigit()),
            attributes={_label(name): [line_of(fact)] for name, fact in facts.items() if fact},
            images=distinct([*(row["image"] for row in rows), *links_of(main["more_images"])]),
            codes=distinct(row[field] for row in rows for field in ("mpn", "gtin")),
            variants=[self._variant(row, names) for row in rows],
        )

    def _variant(self, row: Row, option_names: list[str]) -> VariantRecord:
        row.fields["sale_from"], _, row.fields["sale_until"] = map(
            str.strip, row["sale_dates"].partition("/")
        )
        return VariantRecord(
            id=row["id"],
            options={_label(name): row[name] for name in option_names if row[name]},
            image=row["image"],
            barcode=row["gtin"],
            **self.prices(row),
            **self._stock(row),
        )

    def _stock(self, row: Row) -> dict[str, Any]:
        if means(row["availability"], SOLD_OUT | NO):
            return {"stock": 0}
        if means(row["availability"], ON_ORDER):
            return {"stock": None}
        return stock_fields(self.numbers.count(row), means(row["availability"], IN_STOCK | YES))


def _label(field: str) -> str:
    return field.removeprefix("product_").replace("_", " ")


def _option_names(rows: list[Row]) -> list[str]:
    chosen = ("color", "size")
    return [name for name in TRAITS if name in chosen or len({row[name] for row in rows}) > 1]


def _are_variants(rows: list[Row]) -> bool:
    choices = {tuple(row[name] for name in TRAITS) for row in rows}
    return len(choices) == len(rows) and bool(_shared_title(rows))


def _shared_title(rows: list[Row]) -> str:
    names = _option_names(rows)
    return shared_title([(row["title"], [row[name] for name in names]) for row in rows])


class GoogleTable(TableFormat, _Feed):
    name = "google"
    required = ("id", "title")
    columns = COLUMNS

    def recognises(self) -> bool:
        has = self.table.has
        is_feed = has("availability", "url") or has("availability", "image") or has("group")
        has_status = self.table.has_any_header(*headers_of("spreadsheet")["published"])
        return has("id", "title") and is_feed and not has_status

    def rows(self) -> Iterator[Row]:
        if left_out := ", ".join(self.table.others.values()):
            self.source.note(f"as a feed, it is read without these columns: {left_out}.")
        return super().rows()


class GoogleXml(_Feed):
    name = "google-xml"

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._seen: set[str] = set()

    def has_column(self, field: str) -> bool:
        """Whether any item has it, which is known once all rows are read."""
        return field in self._seen

    def recognises(self) -> bool:
        return self.source.head.startswith("<")

    def rows(self) -> Iterator[Row]:
        if not re.search(r"<(\w+:)?(rss|feed|RDF|channel|item|entry)\b", self.source.head):
            message = f"{self.source.name} is XML or a web page, but no RSS or Atom feed."
            raise InvalidError("bad_catalog", message)
        if "<!ENTITY" in self.source.head:
            message = f"{self.source.name} declares XML entities, which are not expanded here."
            raise InvalidError("bad_catalog", message)
        with self.source.binary() as content:
            content.read(len(start := self.source.first_bytes) - len(start.lstrip()))
            items = etree.iterparse(
                content, tag=("{*}item", "{*}entry"), resolve_entities=False, no_network=True
            )
            try:
                for _, item in items:
                    self._seen.update(fields := _fields(item))
                    yield Row(f"line {item.sourceline}", fields)
                    item.clear()
                    while item.getprevious() is not None:
                        del item.getparent()[0]
            except etree.XMLSyntaxError as error:
                raise self.source.refusal(f"line {error.lineno}", f"bad XML: {error.msg}") from None


def _fields(item: etree._Element) -> dict[str, str]:
    fields: dict[str, str] = {}
    # Google's own elements come first, so that g:id wins over Atom's id.
    for child in sorted(item.iterchildren("{*}*"), key=lambda child: "google" not in child.tag):
        field = _FIELDS.get(etree.QName(child).localname)
        if field == "description" and len(child):  # HTML that was not escaped
            text = etree.tostring(child, encoding="unicode", with_tail=False)
        else:
            text = etree.tostring(child, encoding="unicode", method="text", with_tail=False)
        if field and (text := text.strip() or child.get("href", "")):
            if field not in fields:
                fields[field] = text
            elif field in _REPEATABLE:
                fields[field] += f"\n{text}"
    return fields
