"""Decides what each tag means beside its neighbours. One that makes no sense becomes unknown."""

from collections.abc import Iterator
from itertools import groupby

from agent_graph.analyst.language import Role
from agent_graph.analyst.reading.tagging import (
    Tag,
    as_filter,
    dimension_of,
    ranks,
    values_of,
    with_role,
)
from agent_graph.analyst.semantics import semantics
from shop.text.atoms import has_han
from shop.text.spans import NOTHING, Name

# Two figures in one clause that name a single one, as in "orders that were cancelled".
COMPOUNDS = {
    frozenset(parts): parts[-1]
    for parts in (
        ("orders", "cancelled_orders"),
        ("orders", "expired_orders"),
        ("orders", "all_orders"),
        ("orders", "cancellation_rate"),
        ("searches", "failed_searches"),
        ("searches", "failed_search_rate"),
        ("units", "stock"),
    )
}
_PREDICATES: tuple[Role, ...] = ("metric", "hint", "skill")  # as in "and customers spent"


def settled(tags: list[Tag]) -> list[Tag]:
    tags = [tag for tag in tags if not tag.has("filler")]
    for step in (_best_and_worst, _new_customers, _exclusions, _counts, _limits, _compounds):
        tags = list(step(tags))
    return tags


def _around(tags: list[Tag]) -> Iterator[tuple[Tag, Tag, Tag]]:
    return zip([NOTHING, *tags], tags, [*tags[1:], NOTHING], strict=False)


def _clauses(tags: list[Tag]) -> Iterator[list[Tag]]:
    return (list(run) for _, run in groupby(tags, lambda tag: tag.has("joiner", "versus")))


def _best_and_worst(tags: list[Tag]) -> Iterator[Tag]:
    """The worst month has the least revenue, but the most cancellations."""
    is_unwanted = any(semantics().metrics[name].unwanted for name in values_of(tags, "metric")[:1])
    for tag in tags:
        order = "most" if (tag.value == "best") != is_unwanted else "least"
        yield with_role(tag, "order", order) if tag.has("merit") else tag


def _new_customers(tags: list[Tag]) -> Iterator[Tag]:
    """They are a metric when alone, but a filter in "revenue from new customers"."""
    has_returning = any(dimension_of(tag) == "customer_type" for tag in tags)
    for clause in _clauses(tags):
        figures = {tag.value for tag in clause if tag.has("metric", "hint") or ranks(tag)}
        for tag in clause:
            is_filter = tag.value == "new_customers" and (has_returning or len(figures) > 1)
            yield as_filter(tag, Name("value", "new", "customer_type")) if is_filter else tag


def _exclusions(tags: list[Tag]) -> Iterator[Tag]:
    tags = list(tags)
    for at, tag in enumerate(tags):
        if tag.has("without", "without_after"):
            step = 1 if tag.has("without") else -1
            places = list(_values_from(tags, at + step, step))
            for place in places:
                tags[place].is_negated = True
            if not places:
                tags[at] = with_role(tag, "unknown")
                if 0 <= at + step < len(tags) and tags[at + step].has("metric", "hint"):
                    tags[at + step] = with_role(tags[at + step], "unknown")
    return iter(tags)


def _values_from(tags: list[Tag], start: int, step: int) -> Iterator[int]:
    for at in range(start, len(tags) if step > 0 else -1, step):
        if tags[at].has("filter"):
            yield at
        elif not tags[at].has("joiner", "dimension"):
            return


def _counts(tags: list[Tag]) -> Iterator[Tag]:
    """No metric counts brands or people, and no dimension tells people apart."""
    for before, tag, after in _around(tags):
        is_singled_out = before.has("count", "pointer", "order", "number")
        is_listed = (before.has("joiner") or after.has("joiner")) and not after.has(*_PREDICATES)
        is_uncounted = tag.has("dimension", "grain") or dimension_of(tag) == "customer_type"
        if tag.has("someone"):
            if is_singled_out or is_listed:
                yield with_role(tag, "unknown")
        elif before.has("count") and is_uncounted:
            gap = "" if has_han(tag.text) else " "
            yield Tag(f"{before.text}{gap}{tag.text}", roles={"unknown": ""})
        else:
            yield tag


def _limits(tags: list[Tag]) -> Iterator[Tag]:
    """The 5 of "top 5" or "5 best", and no other number."""
    for before, tag, after in _around(tags):
        if not tag.has("number"):
            yield tag
        elif not (before.has("pointer") and tag.value == "1"):  # "which one"
            is_placed = ranks(before) or ranks(after) or after.has("dimension", "grain")
            is_limit = is_placed and len(tag.value) < 5 and int(tag.value) > 0
            yield with_role(tag, "limit", tag.value) if is_limit else with_role(tag, "unknown")


def _compounds(tags: list[Tag]) -> Iterator[Tag]:
    """In "revenue from cancelled orders", the second figure qualifies the first."""
    for clause in _clauses(tags):
        figure = ""
        for tag in clause:
            if tag.has("metric"):
                figure = COMPOUNDS.get(frozenset((figure, tag.value)), figure or tag.value)
        for tag in clause:
            if not tag.has("metric") or tag.value == figure:
                yield tag
            elif frozenset((figure, tag.value)) not in COMPOUNDS:
                yield with_role(tag, "unknown")
