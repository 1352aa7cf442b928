"""Reads a search, or a change to the current one. Whatever no other rule takes ends up here."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, cast, get_args

from agent_graph.reading.acts import Search
from agent_graph.reading.amounts import take_amounts
from agent_graph.reading.choices import size_at
from agent_graph.reading.clause import Clause
from agent_graph.reading.constraints import criteria_in
from agent_graph.reading.counting import LONGEST_LIST
from agent_graph.reading.negation import ruled_out
from agent_graph.reading.references import items_in
from agent_graph.reading.situation import Situation
from agent_graph.reading.sorting import read_order
from agent_graph.reading.spans import (
    NOTHING,
    PLACE_ROLES,
    Span,
    any_has,
    at,
    points,
    value_of,
    without_titles,
)
from agent_graph.reading.verbs import find_verb
from shop.search.criteria import Criterion, Facet

Relation = Literal["cheaper", "pricier", "similar", "rejected", "more"]
FULL_STOP = Span(".", roles={"stop": ""})


def read_search(clauses: Sequence[Clause], situation: Situation) -> Search:
    """Clauses in a row describe one search: "I need a jacket. It should be red"."""
    search = Search()
    wanted: list[Span] = []
    for clause in clauses:
        wanted += [FULL_STOP] if wanted and clause.opener is NOTHING else []
        for part in _parts(clause):
            lifted = list(_lifted(part, situation))
            search.lifted += lifted
            is_spent = lifted and not any(span.is_kind or span.has("except") for span in part)
            wanted += (
                [] if is_spent else [s for s in part if s.text not in (c.label for c in lifted)]
            )
    wanted = _take_relation(wanted, search, situation)
    without_amounts = take_amounts(without_titles(wanted), situation.vocabulary.currency)[1]
    order = read_order(without_amounts)
    search.sort, search.sort_by = order.sort, list(order.by)
    search.criteria = criteria_in([s for s in wanted if s not in order.spent], situation.vocabulary)
    if not situation.has_topic and not any_has(wanted, "anything", "except"):
        search.criteria = _with_missing_kind(search.criteria, wanted)
    if all(criterion.facet != "price" for criterion in search.criteria):
        search.criteria += _bare_budget(without_amounts)
    if search.sort and search.relation == "more":
        search.relation = None  # a new order starts from the top
    search.limit = _limit(without_amounts)
    search.occasions = [span.roles["occasion"] for span in wanted if span.has("occasion")]
    search.scope = _scope(wanted, search)
    return search


def _with_missing_kind(criteria: list[Criterion], spans: Sequence[Span]) -> list[Criterion]:
    """ "A wedding in June and no dress" asks for one."""
    lacking = {
        b.text
        for a, b in pairwise(spans)
        if a.has("no") and b.concept("good") and not b.concept("material")
    }
    if all(criterion.facet != "kind" for criterion in criteria):
        for criterion in [c for c in criteria if c.label in lacking][:1]:
            criterion.facet, criterion.excluded = "kind", False
    return criteria


def _scope(
    spans: Sequence[Span], search: Search
) -> Literal["refine", "widen", "fresh", "whole_shop"]:
    has_kind = any(criterion.facet == "kind" for criterion in search.criteria)
    if any_has(spans, "start_over"):
        return "fresh"
    is_shop_wide = any_has(spans, "occasion") or (any_has(spans, "whole_shop") and search.sort)
    if is_shop_wide and not has_kind and not search.relation:
        return "whole_shop"
    if any_has(spans, "also") and any_has(spans, "dont_mind"):
        return "widen"
    return "fresh" if any_has(spans, "anything") and search == Search() else "refine"


def _parts(clause: Clause) -> Iterator[list[Span]]:
    part = [] if clause.opener is NOTHING else [clause.opener]
    for span in clause.spans:
        if span.text == "," or span.has("but", "pause"):
            yield part
            part = []
        part.append(span)
    yield part


def _lifted(part: Sequence[Span], situation: Situation) -> Iterator[Criterion]:
    """ "Any colour", "forget the budget", "leather is fine", 颜色无所谓."""
    if any(span.number is not None and not span.has("one") for span in part):
        return
    is_dropped = find_verb(part)[0] in ("remove", "forget", "clear", "cancel")
    is_dropped |= any_has(part, "dont_mind", "need_not")
    for index, span in enumerate(part):
        is_waived = is_dropped or any_has(part[max(index - 2, 0) : index], "any", "no", "not")
        is_waived |= at(part, index + 1).has("not_after")
        is_named = any(at(part, index + side).is_relevant for side in (-1, 1)) and not is_dropped
        if span.has("facet") and is_waived and not is_named:
            yield _whole_facet(span.roles["facet"])
        elif is_dropped and (
            span.has("measured") or (span.is_content and span.concept("property"))
        ):
            yield Criterion(facet="measure")
    if is_dropped and situation.has_topic and not any_has(part, "also", "or", "except"):
        plain = [span for span in part if not span.has("need_not", "dont_mind")]
        for criterion in (
            criteria_in(plain, situation.vocabulary)
            if not ruled_out(plain) or any_has(part, "criteria", "forget")
            else []
        ):
            if criterion.facet != "kind":
                # "Drop the leather" rules it out, if it was not asked for before.
                criterion.excluded = any_has(part, "remove") and not any_has(part, "criteria")
                yield criterion


def _whole_facet(name: str) -> Criterion:
    if name in get_args(Facet):
        return Criterion(facet=cast(Facet, name))
    return Criterion(facet="option", name=name)


def _take_relation(spans: list[Span], search: Search, situation: Situation) -> list[Span]:
    """Sets how the search relates to products shown, and returns the words not spent on that."""
    for index, span in enumerate(spans):
        if (relation := _relation(spans, index, situation)) is None:
            continue
        start, end = _pointer_around(spans, index)
        pointer = spans[index + 1 : end] or spans[start:index]
        if relation == "rejected" and any_has(pointer, "them", "all"):
            relation, pointer = "more", []
        if (
            relation in ("similar", "rejected")
            and not span.has("similar")
            and not _is_its_object(pointer, spans)
        ):
            continue
        if search.relation in (None, "more", "similar"):
            search.relation = relation
        if pointer and relation != "more":
            search.products += [item.reference for item in items_in(pointer)]
            spans = [NOTHING if word in pointer else word for word in spans]
    return spans


def _is_its_object(pointer: Sequence[Span], spans: Sequence[Span]) -> bool:
    """In "nothing with retinol in it", "not" is about the retinol."""
    is_pronoun = any_has(pointer, "it") and not any(span.parts for span in pointer)
    return bool(pointer) and not (is_pronoun and ruled_out(spans))


def _relation(spans: Sequence[Span], index: int, situation: Situation) -> Relation | None:
    span, after = spans[index], at(spans, index + 1)
    if situation.subject == "nothing":
        return None
    if span.roles.get("comparative", "").startswith("price") and after.number is None:
        return "cheaper" if span.roles["comparative"] == "price_asc" else "pricier"
    if span.has("than") and (order := value_of(spans[index:], "sort_hint")):  # 比这个便宜
        return "cheaper" if order == "price_asc" else "pricier"
    if span.has("similar", "like"):
        return "similar"
    if span.has("not", "not_after", "dislike"):
        return "rejected"
    is_more = span.has("more", "another", "other") and not (after.is_relevant and not after.is_kind)
    return (
        "more" if is_more and not any(s.number and s.number > LONGEST_LIST for s in spans) else None
    )


def _pointer_around(spans: Sequence[Span], index: int) -> tuple[int, int]:
    """The stretch of words on either side that points at a product, as in "than the second"."""
    glue = ("the", "one", "than", "to", "counter", "filler", "and", "or", "want", "like", "of")

    def reach(step: int) -> int:
        end = index + step
        while (
            (span := at(spans, end)).has(*glue)
            or span.has(*PLACE_ROLES)
            or points([span])
            or span.number is not None
        ):
            end += step
        stretch = spans[min(index, end) + 1 : max(index, end)]
        return end if points(stretch) else index + step

    return reach(-1) + 1, reach(1)


def _limit(spans: Sequence[Span]) -> int | None:
    """ "Show me 3 jackets", "the top ten", 推荐三款."""
    for index, span in enumerate(spans):
        before, after = at(spans, index - 1), at(spans, index + 1)
        is_counted = before.has("find", "leading") or after.has("sort", "more")
        is_figure = after.has("size_after", "people")
        if is_counted and not is_figure and span.number and 1 < span.number <= LONGEST_LIST:
            return int(span.number)
    return None


def _bare_budget(spans: Sequence[Span]) -> list[Criterion]:
    """A large number that counts and names nothing is a budget: "I have 200", "how about 80?"."""
    for index, span in enumerate(spans):
        before, after = at(spans, index - 1), at(spans, index + 1)
        is_in_a_name = before.is_name or (
            span.shape == "number" and (before.is_content or after.is_content)
        )
        is_a_figure = any_has([before, after], "figure", "or", "through", "between") and not (
            before.has("to") and at(spans, index - 2).number is None
        )
        is_taken = (
            is_in_a_name or is_a_figure or after.has("counter", "people") or size_at(spans, index)
        )
        if (span.number or 0) > LONGEST_LIST and not is_taken and not points([before, after]):
            return [Criterion(facet="price", maximum=span.up_to or span.number, label=span.text)]
    return []
