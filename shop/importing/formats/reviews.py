"""A table of reviews, for products of the same import or of the shop."""

import re
import unicodedata
from collections.abc import Iterator

from pydantic import ValidationError

from shop.catalog.records import Review
from shop.importing.formats.base import Finding, ReviewEntry, Skipped
from shop.importing.formats.headers import header_key, headers_of
from shop.importing.formats.numbers import UNKNOWN
from shop.importing.formats.rows import Row, RowError
from shop.importing.formats.status import UNPUBLISHED, means
from shop.importing.formats.tables import Table, TabularFormat
from shop.importing.formats.values import distinct
from shop.infra.errors import explain
from shop.text.markup import line_of, text_of

PRODUCT_FIELDS = ("handle", "product", "sku", "product_title")
_STARS = re.compile(r"([0-5](?:[.,]\d+)?)\s*(?:/\s*5|(?:out )?of 5)?\s*(?:stars?|[星分★])?", re.I)


class Reviews(TabularFormat):
    name = "reviews"
    holds = "reviews"
    columns = headers_of("reviews")

    def recognises(self) -> bool:
        """A table of products may have a rating or a comment too."""
        has, products = self.table.has, Table(self.source, headers_of("spreadsheet"))
        describes = any(map(products.has, ("description", "brand", "categories", "images")))
        text_header = header_key(self.table.header_of("text"))
        if products.has("stock"):
            return False
        if products.has("price"):  # as in a list of orders with their reviews
            return has("rating") and not describes and bool(re.match("review.|评..", text_header))
        if re.search("review|评", text_header) or "text" in self.source.options.mapping:
            return has("text")
        return has("rating") and (has("text") or not (describes or products.has_any_header("name")))

    def read(self) -> Iterator[Finding]:
        # Beside a column for the product, "id" is the review's own.
        fields = [field for field in PRODUCT_FIELDS if self.table.has(field)]
        self.table.require([] if fields or self.table.has("id") else ["product"])
        self.table.require([] if self.table.has("rating") else ["text"])
        for row in self.rows():
            try:
                if not means(row["published"], UNPUBLISHED):
                    names = distinct(row[field] for field in fields or ["id"])
                    yield ReviewEntry(names or [""], _review(row), row.place)
            except RowError as error:
                yield Skipped(row.place, str(error), [])
            except ValidationError as error:
                yield Skipped(row.place, explain(error), [])
            yield self.progress()


def _review(row: Row) -> Review:
    if row.damage:
        raise RowError(row, row.damage)
    review = Review(rating=_rating(row), title=line_of(row["title"]), text=text_of(row["text"]))
    if review == Review():
        raise RowError(row, "it has neither a rating nor a text")
    return review


def _rating(row: Row) -> float | None:
    if (text := unicodedata.normalize("NFKC", row["rating"])).lower() in UNKNOWN:
        return None
    if stars := _STARS.fullmatch(text):
        return float(stars[1].replace(",", "."))
    if not text.strip("★☆"):
        return text.count("★")
    raise RowError(row, f"the rating {text[:40]!r} is not from 0 to 5")
