"""Says which of the shop's sizes a measurement or a foreign size is, and if it is in stock."""

import re
from collections.abc import Sequence
from itertools import groupby

from agent_graph.acts import Consult
from agent_graph.events import Cited, TableCard
from agent_graph.replies.quotations import row_in_words
from agent_graph.replies.voice import Voice
from agent_graph.step import Step
from agent_graph.understanding.picks import variants_with
from agent_graph.understanding.slots.choices import size_choice
from shop.catalog.products import Product
from shop.documents.sizes.fitting import Fit, sizes_of


async def tell_size(step: Step, act: Consult, products: Sequence[Product]) -> bool:
    """Returns False if the size guide does not have it."""
    fits = await step.shop.sizes.fits(act.question, products)
    for chart, group in groupby(fits, lambda fit: fit.chart):
        own, source = list(group), chart.source
        step.say_text(_worded(own, step.voice))
        if act.converts == "size":
            rows = [row for row in chart.table.rows if any(row in fit.rows for fit in own)]
            step.emit(TableCard.of(chart.table._replace(rows=rows), source))
        step.emit(Cited(**dict(source)))
    if act.converts == "size" and len(products) == 1 and fits and fits[0].products:
        [product] = products
        for size in dict.fromkeys(s for fit in fits for s in fit.sizes):
            step.say_text(_stock(step, product, size))
    if (
        len({size for fit in fits for size in fit.sizes}) > 1
        and act.converts == "size"
        and products
    ):
        step.say("size_which")
    return bool(fits)


def _worded(fits: Sequence[Fit], voice: Voice) -> str:
    """They are of one chart, as for men and for women."""
    table, source = fits[0].chart.table, fits[0].chart.source
    heading = source.heading or source.title
    if not fits[0].converts:
        rows = [row_in_words(table, row, voice) for row in fits[0].rows]
        return voice.say("size_row", heading=heading, rows=voice.prose(rows))
    sizes = voice.say("size_or").join(_sizes(fit, voice) for fit in fits)
    return voice.say("size_is", heading=heading, sizes=sizes)


def _sizes(fit: Fit, voice: Voice) -> str:
    """Each comes with the chart's figure for it: "size M (Chest 95 to 101 cm)"."""
    headers = fit.chart.table.columns
    is_a_system = any(column.place == fit.own_column for column in fit.chart.columns)
    name, *unit = re.split("[(（]", headers[fit.column.place].rstrip(")）"), maxsplit=1)
    sizes = [
        voice.say(
            "size_has",
            size=f"{headers[fit.own_column]} {size}"
            if is_a_system
            else voice.say("size", size=size),
            figure=" ".join([name.strip(), row.cells[fit.column.place], *unit]),
        )
        for size, row in zip(fit.sizes, fit.rows, strict=True)
    ]
    return voice.say("size_between", sizes=sizes) if len(sizes) > 1 else sizes[0]


def _stock(step: Step, product: Product, size: str) -> str:
    if variants := variants_with(product, product.variants, size_choice(size.lower())):
        return step.voice.stock(product, variants)
    return step.voice.say("not_in_size", title=product, size=size, sizes=sizes_of(product))
