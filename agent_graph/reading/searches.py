"""Reads a search, or a change to the current one. Whatever no other rule takes ends up here."""

from collections.abc import Iterator, Sequence
from typing import Literal, cast, get_args

from agent_graph.reading.acts import Search
from agent_graph.reading.clauses import Clause, points
from agent_graph.reading.constraints import criteria_in
from agent_graph.reading.negation import ruled_out
from agent_graph.reading.references import LONGEST_LIST, items_in
from agent_graph.reading.situation import Situation
from agent_graph.reading.spans import NOTHING, Span, any_has, at, value_of
from shop.search.criteria import Criterion, Facet
from shop.search.engine import Sort

Relation = Literal["cheaper", "pricier", "similar", "rejected", "more"]


def read_search(clauses: Sequence[Clause], situation: Situation) -> Search:
    """Clauses in a row describe one search: "I need a jacket. It should be red"."""
    search = Search()
    wanted: list[Span] = []
    for clause in clauses:
        wanted.append(Span(".", roles={"stop": ""}))
        for part in _parts(clause):
            if lifted := list(_lifted(part, clause, situation)):
                search.lifted += lifted
            else:
                wanted += part
    wanted = _take_relation(wanted, search, situation)
    search.criteria = criteria_in(wanted, situation.vocabulary, has_topic=situation.has_topic)
    search.sort = _sort(wanted)
    search.limit = _limit(wanted)
    search.occasions = [span.roles["occasion"] for span in wanted if span.has("occasion")]
    search.no_questions = any_has(wanted, "dont_mind")
    has_kind = any(c.facet == "kind" for c in search.criteria)
    if any_has(wanted, "start_over"):
        search.scope = "fresh"
    elif not has_kind and any_has(wanted, "whole_shop", "occasion") and not search.relation:
        search.scope = "whole_shop"
    elif any_has(wanted, "also"):
        search.scope = "widen"
    elif any_has(wanted, "anything") and search == Search():
        search.scope = "fresh"
    if not search.criteria and situation.has_topic:
        search.criteria = list(_bare_budget(wanted)) if search.limit is None else []
    return search


def _parts(clause: Clause) -> Iterator[list[Span]]:
    part = [] if clause.opener is NOTHING else [clause.opener]
    for span in clause.spans:
        if span.text == "," or span.has("but"):
            yield part
            part = []
        part.append(span)
    yield part


def _lifted(part: Sequence[Span], clause: Clause, situation: Situation) -> Iterator[Criterion]:
    """ "Any colour", "forget the budget", "leather is fine", 颜色无所谓."""
    has_number = any(span.number is not None and not span.has("one") for span in part)
    is_dropped = any_has(part, "remove", "forget", "clear", "cancel", "dont_mind")
    for index, span in enumerate(part):
        is_waived = at(part, index - 1).has("any", "no", "not") or is_dropped
        if (
            span.has("facet")
            and is_waived
            and not has_number
            and not at(part, index + 1).is_content
        ):
            yield _whole_facet(span.roles["facet"])
    is_allowed = any_has(part, "need_not", "forget") or (
        any_has(part, "dont_mind") or (is_dropped and clause.has("criteria"))
    )
    if is_allowed and situation.has_topic and not ruled_out(part) and not any_has(part, "also"):
        named = criteria_in(part, situation.vocabulary, has_topic=True)
        if not has_number and not any_has(part, "or"):
            yield from (criterion for criterion in named if criterion.facet != "kind")


def _whole_facet(name: str) -> Criterion:
    if name in get_args(Facet):
        return Criterion(facet=cast(Facet, name))
    return Criterion(facet="option", name=name)


def _take_relation(spans: list[Span], search: Search, situation: Situation) -> list[Span]:
    """Sets how the search relates to products shown, and returns the words not spent on that."""
    for index, span in enumerate(spans):
        if (relation := _relation(span, situation)) is None:
            continue
        before, after = _pointer_around(spans, index)
        pointer = spans[index + 1 : after] or spans[before:index]
        if relation in ("similar", "rejected") and not pointer and not span.has("similar"):
            continue
        if search.relation in (None, "more", "similar"):
            search.relation = relation
        if pointer and relation != "more":
            search.products += [item.reference for item in items_in(pointer)]
            spans = [NOTHING if word in pointer else word for word in spans]
    return spans


def _relation(span: Span, situation: Situation) -> Relation | None:
    if situation.subject == "nothing":
        return None
    if span.has("comparative") and span.roles["comparative"].startswith("price"):
        return "cheaper" if span.roles["comparative"] == "price_asc" else "pricier"
    if span.has("similar", "like"):
        return "similar"
    if span.has("not", "not_after", "dislike"):
        return "rejected"
    return "more" if span.has("more", "another", "other") else None


def _pointer_around(spans: Sequence[Span], index: int) -> tuple[int, int]:
    """The stretch of words on either side that points at a product, as in "than the second"."""
    glue = ("the", "one", "than", "to", "counter", "filler", "and", "or", "want", "like", "of")

    def reach(step: int) -> int:
        end = index + step
        while (span := at(spans, end)).has(*glue) or points([span]) or span.number is not None:
            end += step
        stretch = spans[min(index, end) + 1 : max(index, end)]
        return end if points(stretch) else index + step

    return reach(-1) + 1, reach(1)


def _sort(spans: Sequence[Span]) -> Sort | None:
    for index, span in enumerate(spans):
        if order := span.roles.get("sort") or span.roles.get("comparative"):
            if not at(spans, index - 1).has("not"):
                return cast(Sort, order)
    return cast(Sort | None, value_of(spans, "sort_hint"))


def _limit(spans: Sequence[Span]) -> int | None:
    """ "Show me 3 jackets", "the top ten", 推荐三款."""
    for index, span in enumerate(spans):
        before, after = at(spans, index - 1), at(spans, index + 1)
        is_counted = before.has("find", "leading") or after.has("sort", "more")
        is_figure = after.unit or after.has("currency", "stars", "bound_after", "size_after")
        if is_counted and not is_figure and span.number and 1 < span.number <= LONGEST_LIST:
            return int(span.number)
    return None


def _bare_budget(spans: Sequence[Span]) -> Iterator[Criterion]:
    """In the middle of a search, "how about 80?" names a budget."""
    if not points(spans):
        for span in spans:
            if span.number and span.number > LONGEST_LIST:
                yield Criterion(facet="price", maximum=span.number, label=span.text)
