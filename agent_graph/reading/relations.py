"""Reads how a search relates to what was shown: "cheaper than the second", "not that one"."""

from collections.abc import Sequence
from typing import NamedTuple

from agent_graph.reading.acts import Reference, Relation
from agent_graph.reading.counting import LONGEST_LIST
from agent_graph.reading.negation import ruled_out
from agent_graph.reading.references import items_in
from agent_graph.reading.spans import NOTHING, PLACE_ROLES, Span, any_has, at, points, value_of

_IN_A_POINTER = (
    *PLACE_ROLES,
    "the",
    "one",
    "than",
    "to",
    "counter",
    "filler",
    "and",
    "or",
    "want",
    "like",
    "of",
)
_BY_PRICE: dict[str | None, Relation] = {"price_asc": "cheaper", "price_desc": "pricier"}


class Related(NamedTuple):
    relation: Relation | None
    products: list[Reference]
    rest: list[Span]  # with a blank in place of the words that point at those products


def take_relation(spans: Sequence[Span]) -> Related:
    found: Relation | None = None
    products, rest = [], list(spans)
    for index, span in enumerate(spans):
        if (relation := _relation_at(rest, index)) is None:
            continue
        pointer = _pointer(rest, index, 1) or _pointer(rest, index, -1)
        if relation == "rejected" and any_has(pointer, "them", "all"):  # "none of these"
            relation = "more"
        needs_object = relation in ("similar", "rejected") and not span.has("similar")
        if needs_object and not _is_its_object(pointer, rest):
            continue
        if found in (None, "more", "similar"):  # "like it but cheaper" is above all cheaper
            found = relation
        if relation != "more":
            products += [item.reference for item in items_in(pointer)]
            rest = [NOTHING if word in pointer else word for word in rest]
    return Related(found, products, rest)


def _relation_at(spans: Sequence[Span], index: int) -> Relation | None:
    span, after = spans[index], at(spans, index + 1)
    if (by_price := _BY_PRICE.get(span.roles.get("comparative"))) and after.number is None:
        return by_price
    if span.has("than") and (order := value_of(spans[index:], "sort_hint")):  # 比这个便宜
        return _BY_PRICE[order]
    if span.has("similar", "like"):
        return "similar"
    if span.has("not", "not_after", "dislike"):
        return "rejected"
    if any((word.number or 0) > LONGEST_LIST for word in spans):  # "50 or more"
        return None
    is_degree = after.is_relevant and not after.is_kind  # "more casual"
    return "more" if span.has("more", "another", "other") and not is_degree else None


def _pointer(spans: Sequence[Span], index: int, step: int) -> list[Span]:
    """The words on one side of `index`, if they point at a product."""
    stretch = []
    while _may_point(span := at(spans, index := index + step)):
        stretch.append(span)
    return stretch[::step] if points(stretch[::step]) else []


def _may_point(span: Span) -> bool:
    return span.has(*_IN_A_POINTER) or span.number is not None or points([span])


def _is_its_object(pointer: Sequence[Span], spans: Sequence[Span]) -> bool:
    """In "nothing with retinol in it", "not" is about the retinol."""
    is_pronoun = any_has(pointer, "it") and not any(span.parts for span in pointer)
    return bool(pointer) and not (is_pronoun and ruled_out(spans))
