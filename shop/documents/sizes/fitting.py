"""Looks a shopper's stated sizes up in the charts that suit the goods."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from shop.catalog.products import Product
from shop.documents.sizes.charts import Chart, Column
from shop.documents.sizes.scales import BODY, audience_in, plain
from shop.documents.sizes.stated import StatedSize, sizes_in
from shop.documents.tables import Row
from shop.documents.terms import goods_in
from shop.search.conditions import option_name
from shop.search.encoders import encoder_language
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import key_of
from shop.text.glossary import glossary

ROUNDING = 0.005  # as a share of a length
BEYOND_THE_ENDS = 0.02  # how far a length may be outside the chart
MOST_FITS = 3


class Fit(NamedTuple):
    chart: Chart
    column: Column  # that the shopper's size was found in
    rows: list[Row]  # two, if it falls between them
    own_column: int
    products: Sequence[Product]  # those at hand that the chart is for

    @property
    def sizes(self) -> list[str]:
        return [row.cells[self.own_column] for row in self.rows]

    @property
    def converts(self) -> bool:
        """False if the shopper gave the size as the shop does."""
        return self.column.place != self.own_column


def sizes_of(product: Product) -> list[str]:
    return next((v for name, v in product.options.items() if option_name(name) == "size"), [])


def fits_for(
    message: str, charts: Sequence[Chart], products: Sequence[Product], vocabulary: Vocabulary
) -> list[Fit]:
    """There may be several, as when "US 8" could be a man's shoe, a woman's or a dress."""
    stated, language = sizes_in(message), encoder_language(message)
    charts = [c for c in charts if encoder_language(c.source.citation.quote) == language] or charts
    named = goods_in(message)
    products = [p for p in products if sizes_of(p) and _may_be(p, named)]
    listed = " / ".join(map(_names, products))
    audience = audience_in(plain(message)) or audience_in(plain(listed))
    sizes = {key_of(size) for product in products for size in sizes_of(product)}

    def is_sold(size: str) -> bool:
        return key_of(size) in sizes if sizes else bool(vocabulary.named(size, "option"))

    found = [
        (count, Fit(chart, column, rows, own, products))
        for chart in _suiting(charts, named or goods_in(listed))
        for own in [_own_column(chart, is_sold)]
        if not sizes or any(is_sold(row.cells[own]) for row in chart.table.rows)
        for count, column, rows in _looked_up(stated, chart, audience)
    ]
    # "A US 8, so EU 39" needs no converting.
    found = [(count, fit) for count, fit in found if not fit.converts] or found
    most = max((count for count, _ in found), default=0)
    return [fit for count, fit in found if count == most][:MOST_FITS]


def _names(product: Product) -> str:
    return " / ".join([product.title, *product.titles.values(), *product.categories])


def _may_be(product: Product, named: list[list[str]]) -> bool:
    """The jackets on show say nothing of the size of "boots"."""
    own = {kind for kinds in goods_in(_names(product)) for kind in kinds}
    return not named or any(kinds[0] in own for kinds in named)


def _suiting(charts: Sequence[Chart], goods: list[list[str]]) -> Sequence[Chart]:
    """Those for the very goods, or else for their nearest kin: a shirt's chart for a hoodie."""
    if not goods:
        return charts
    for depth in range(max(map(len, goods))):
        kinds = {kind for lineage in goods for kind in lineage[: depth + 1]}
        if own := [chart for chart in charts if chart.goods & kinds]:
            return own
        if depth and (kin := [chart for chart in charts if _families(chart) & kinds]):
            return kin
    return [chart for chart in charts if not chart.goods]


def _families(chart: Chart) -> set[str]:
    concepts = (glossary().concept(key_of(kind), "good") for kind in chart.goods)
    return {wider for concept in concepts if concept for wider in concept.lineage()}


def _own_column(chart: Chart, is_sold: Callable[[str], bool]) -> int:
    """The one that has most of the sizes in which the products are sold."""
    lengths = {column.place for column in chart.columns if column.scale in BODY}
    places = [chart.own_column, *(p for p in range(len(chart.table.columns)) if p not in lengths)]
    rows = chart.table.rows
    return max(places, key=lambda p: sum(is_sold(row.cells[p]) for row in rows))


def _looked_up(
    stated: Sequence[StatedSize], chart: Chart, audience: str | None
) -> Iterator[tuple[int, Column, list[Row]]]:
    """For each audience: how many of the sizes the chart has, and the largest of their rows."""
    by_audience: dict[tuple[str | None, StatedSize | None], list[tuple[list[int], Column]]] = {}
    for size in stated:
        columns = {c.audience: c for c in reversed(chart.columns) if c.scale == size.scale}
        for column in sorted(columns.values()):
            if _is_for(column, audience) and (rows := _rows_with(size, column)):
                # Measurements are of one body, but each size of a country stands by itself.
                key = column.audience, None if size.scale in BODY else size
                by_audience.setdefault(key, []).append((rows, column))
    for found in by_audience.values():
        rows, column = max(found, key=lambda entry: entry[0])
        yield len(found), column, [chart.table.rows[index] for index in rows]


def _is_for(column: Column, audience: str | None) -> bool:
    if "kids" in (column.audience, audience):
        return column.audience == audience
    return not (column.audience and audience) or column.audience == audience


def _rows_with(size: StatedSize, column: Column) -> list[int]:
    ranges, value = column.ranges, size.value
    near, far = (value * s * (size.scale in BODY) for s in (ROUNDING, BEYOND_THE_ENDS))
    for slack in (0, near):
        if within := [
            i for i, (low, high) in ranges.items() if low - slack <= value <= high + slack
        ]:
            return within[-2:]
    below = max(((high, i) for i, (_, high) in ranges.items() if high < value), default=None)
    above = min(((low, i) for i, (low, _) in ranges.items() if low > value), default=None)
    if below and above:
        return [below[1], above[1]]
    return [index for end, index in filter(None, (below, above)) if abs(end - value) <= far]
