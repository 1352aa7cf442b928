"""A merchant's own table. Rows with the same id are variants, and other columns are attributes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from shop.catalog.formats.base import Skipped
from shop.catalog.formats.grouping import TableFormat
from shop.catalog.formats.headers import headers_of, is_internal, name_and_unit
from shop.catalog.formats.markup import line_of, text_of
from shop.catalog.formats.numbers import UNKNOWN
from shop.catalog.formats.rows import Row, RowError
from shop.catalog.formats.sales import current_price
from shop.catalog.formats.titles import are_unrelated, shared_title
from shop.catalog.formats.values import (
    IN_STOCK,
    NO,
    ON_ORDER,
    SHARED_STOCK,
    SOLD_OUT,
    YES,
    category_path,
    combinations,
    distinct,
    fingerprint,
    is_published,
    links_of,
    means,
    parts_of,
    variant_id,
    with_unit,
)
from shop.catalog.records import ProductRecord, VariantRecord
from shop.text.atoms import has_han

OPTIONS = ("color", "size", "option")
_TOTAL = re.compile(r"(?:(?:grand |sub)?totals?|sum|合计|总计|小计)[:：]?", re.IGNORECASE)
_IMAGE_HEADER = re.compile(r"(?:image|photo|picture|图片)[ _]?(?:url)?[ _]?\d+", re.IGNORECASE)
_LIST = re.compile(r"[;|、；]")
_LIST_WITH_COMMAS = re.compile(r"[;|、；，]|,(?!0|\d(?!\d))")  # but 42,5 and 2,000 are one size
_SHORTENED = re.compile(r"\d[.,]\d+E\+\d\d")  # a barcode that Excel took for a number
_BLANK = UNKNOWN - {"none", "无"}


class Spreadsheet(TableFormat):
    name = "spreadsheet"
    required = ("title",)
    columns = headers_of("spreadsheet")

    def recognises(self) -> bool:
        return True

    def rows(self) -> Iterator[Row]:
        rows = super().rows()
        if has_han(self.table.header_of("price")):
            self.numbers.usual_currencies["¥"] = "CNY"
        if not (self.table.has("price") or self.table.has("sale_price")):
            self.source.note('no column holds prices. If one does, give --map "price=HEADER".')
        if shown := self._attribute_headers:
            self.source.note(
                f"shoppers see these columns as attributes: {', '.join(shown)}. "
                'To leave some out, give --map "ignore=HEADER,HEADER".'
            )
        others = self.table.others.values()
        if kept_back := [h for h in others if h not in shown and not _IMAGE_HEADER.fullmatch(h)]:
            self.source.note(f"these columns were left out: {', '.join(kept_back)}.")
        return self._continued(row for row in rows if not _is_total(row))

    def _continued(self, rows: Iterable[Row]) -> Iterator[Row]:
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
        return [h for h in headers if not (is_internal(h) or _IMAGE_HEADER.fullmatch(h))]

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
        yield key, list(kept.values())

    def build(self, product_id: str, rows: list[Row]) -> ProductRecord | None:
        if _SHORTENED.fullmatch(product_id):
            advice = "format its column as text and enter it again"
            raise RowError(rows[0], f"a spreadsheet shortened the id to {product_id}: {advice}")
        # The product's own cells are often filled in on its first row only.
        main = Row(rows[0].place, {f: text for row in rows[::-1] for f, text in row.fields.items()})
        offers = self._with_options(rows)
        # Among variants, a row without options speaks for the whole product.
        heading = next((row for row, options in offers if not options and len(rows) > 1), None)
        variants = [
            variant
            for row, options in offers
            if row is not heading
            and _is_shown(row if row["published"] or row["hidden"] else rows[0])
            for variant in self._variants(product_id, row, options)
        ]
        if not variants or (heading and not _is_shown(heading)):
            return None
        options = {name for variant in variants for name in variant.options}
        facts = {name: values for row in rows[::-1] for name, values in self._facts(row).items()}
        pictures = [text for row in rows for text in _picture_cells(row)]
        return ProductRecord(
            id=product_id,
            title=_title(offers, heading),
            description=text_of(main["description"]),
            brand=line_of(main["brand"]),
            url=main["url"],
            categories=_categories(main),
            attributes={name: values for name, values in facts.items() if name not in options},
            images=distinct(link for text in pictures for link in links_of(text)),
            codes=distinct(row[field] for row in rows for field in ("sku", "barcode")),
            popularity=self._popularity(main),
            price=current_price(heading, self.numbers) if heading else None,
            variants=variants,
        )

    def _variants(
        self, product_id: str, row: Row, cells: dict[str, str]
    ) -> Iterator[VariantRecord]:
        lists = {name: self._listed(name, text) for name, text in cells.items()}
        choices = combinations(row, {name: values for name, values in lists.items() if values})
        price, stock = current_price(row, self.numbers), self._stock(row)
        if stock and len(choices) > 1:
            self.source.note(SHARED_STOCK)
        own_id = (row["id"] or row["sku"]) if row["parent"] and len(choices) == 1 else ""
        for options in choices:
            yield VariantRecord(
                id=own_id or variant_id(product_id, options),
                options=options,
                price=price,
                stock=stock,
                image=next(iter(links_of(row["images"])), None) if options else None,
                sku=row["sku"],
            )

    def _listed(self, option: str, text: str) -> list[str]:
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
                name, unit = name_and_unit(header)
                facts[name.replace("_", " ")] = parts_of(with_unit(line_of(text), unit), "|") or [
                    text
                ]
        return facts

    def _stock(self, row: Row) -> int | None:
        words = row["stock"], row["availability"], row["published"]
        if any(means(word, SOLD_OUT) for word in words) or means(row["availability"], NO):
            return 0
        if any(means(word, ON_ORDER) for word in words):
            return None
        if not row["stock"][:1].isdigit() and means(row["stock"], IN_STOCK | YES | NO):
            return 0 if means(row["stock"], NO) else None
        if not row["stock"] and row["availability"].isdigit() and row["availability"] != "1":
            return self.numbers.count(row, "availability")
        if not (row["stock"] or means(row["availability"] or "yes", IN_STOCK | YES)):
            self.source.note('an unknown availability counts as in stock. Else write "sold out".')
        return self.numbers.count(row)

    def _popularity(self, row: Row) -> int:
        try:
            return self.numbers.count(row, "popularity") or 0
        except RowError:  # no reason to keep a product off sale
            return 0


def _title(offers: list[tuple[Row, dict[str, str]]], heading: Row | None) -> str:
    if heading and heading["title"]:
        return line_of(heading["title"])
    first, *others = [row for row, _ in offers if row["title"]]
    for row in others:
        if not row["parent"] and are_unrelated(first["title"], row["title"]):
            raise RowError(row, f"it has the id of {first.place}, but is another product")
    variants = [(row["title"], options.values()) for row, options in offers if row["title"]]
    return shared_title(variants) or line_of(first["title"])


def _is_shown(row: Row) -> bool:
    return is_published(row) and not means(row["hidden"], YES)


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
