"""Reads how a search relates to what was shown: "cheaper than the second", "not that one"."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, takewhile
from typing import NamedTuple

from agent_graph.acts import Reference, Relation
from agent_graph.roles import Roles
from agent_graph.understanding.slots.counting import LONGEST_LIST
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.references import items_in
from agent_graph.understanding.slots.spans import (
    LONGEST_PHRASE,
    PLACE_ROLES,
    Span,
    points,
    value_of,
)
from shop.text.spans import NOTHING, any_has, at

_IN_A_POINTER: Roles = (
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
    rules_out = cache(lambda: bool(ruled_out(spans)))
    for index, span in enumerate(spans):
        if (relation := _relation_at(rest, index)) is None:
            continue
        pointer = _pointer(rest, index, 1) or _pointer(rest, index, -1)
        if relation == "rejected" and any_has(pointer, "them", "all"):  # "none of these"
            relation = "more"
        needs_object = relation in ("similar", "rejected") and not span.has("similar")
        if needs_object and (not pointer or (_is_a_pronoun(pointer) and rules_out())):
            continue  # in "nothing with retinol in it", "not" is about the retinol
        if found in (None, "more", "similar"):  # "like it but cheaper" is above all cheaper
            found = relation
        if relation != "more":
            products += [item.reference for item in items_in(pointer)]
            near = slice(max(index - LONGEST_PHRASE, 0), index + LONGEST_PHRASE)
            rest[near] = [NOTHING if word in pointer else word for word in rest[near]]
    return Related(found, products, rest)


def split_off_pointer(spans: Sequence[Span]) -> tuple[list[Span], list[Span]]:
    """The last phrase that names a particular product, as "that coffee" does, and the rest."""
    runs = [list(run) for fits, run in groupby(spans, _may_name) if fits]
    naming = (run for run in runs if points(run) or (any_has(run, "the") and len(run) > 1))
    pointer = max(naming, key=lambda run: (points(run), runs.index(run)), default=[])
    return pointer, [span for span in spans if span not in pointer]


def _may_name(span: Span) -> bool:
    is_small = span.has(*PLACE_ROLES, "the", "one", "counter") or span.number is not None
    return is_small or span.is_content or points([span])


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
    is_degree = after.is_relevant and not after.is_kind  # "more casual"
    if is_degree or not span.has("more", "another", "other"):
        return None
    near = spans[max(index - LONGEST_PHRASE, 0) : index + LONGEST_PHRASE]
    is_bound = any((word.number or 0) > LONGEST_LIST for word in near)  # "50 or more"
    return None if is_bound else "more"


def _pointer(spans: Sequence[Span], index: int, step: int) -> list[Span]:
    """The words on one side of `index`, if they point at a product."""
    side = (at(spans, index + step * distance) for distance in range(1, LONGEST_PHRASE))
    stretch = list(takewhile(_may_point, side))
    return stretch[::step] if points(stretch[::step]) else []


def _may_point(span: Span) -> bool:
    return span.has(*_IN_A_POINTER) or span.number is not None or points([span])


def _is_a_pronoun(pointer: Sequence[Span]) -> bool:
    return any_has(pointer, "it") and not any(span.parts for span in pointer)
