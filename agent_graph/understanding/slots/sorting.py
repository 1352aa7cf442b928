"""Reads sort orders and superlatives: "cheapest", "highest first", "the longest battery life"."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from agent_graph.roles import Role
from agent_graph.understanding.slots.spans import Span, value_of
from shop.search.engine import Sort
from shop.text.phrases import word_list
from shop.text.spans import at

REACH = 4  # spans between "most" and what there is most of


class Ordering(NamedTuple):
    sort: Sort | None = None
    by: Sequence[str] = ()  # what is measured, for "most" and "least"
    spent: Sequence[Span] = ()


def read_order(spans: Sequence[Span]) -> Ordering:
    """`spans` must be free of amounts, since "at most" and 最高 can also bound a budget."""
    for index, span in enumerate(spans):
        for extreme in ("most", "least"):
            if span.has(extreme) and (ordering := _extreme(spans, index, extreme)):
                return ordering
    for index, span in reversed(list(enumerate(spans))):
        order = span.roles.get("sort") or span.roles.get("comparative")
        if order and not at(spans, index - 1).has("not"):
            return Ordering(cast(Sort, order))
    return Ordering(cast(Sort | None, value_of(spans, "sort_hint")))


def _extreme(spans: Sequence[Span], index: int, extreme: Role) -> Ordering | None:
    nearest_first = (at(spans, index + side * step) for step in range(1, REACH) for side in (1, -1))
    subject = next(filter(_measured, nearest_first), None)
    measured = _measured(subject) if subject else spans[index].roles[extreme]
    if measured == "price":
        return Ordering("price_desc" if extreme == "most" else "price_asc")
    if measured == "rating":
        return Ordering("rating")
    if not measured:
        return None
    return Ordering(
        cast(Sort, extreme), word_list(measured.replace("/", ",")), [subject] if subject else []
    )


def _measured(span: Span) -> str:
    if span.roles.get("facet") in ("price", "rating"):
        return span.roles["facet"]
    is_property = span.is_content and (span.concept("property") or span.named("attribute"))
    return span.roles.get("measured") or (span.text if is_property else "")
