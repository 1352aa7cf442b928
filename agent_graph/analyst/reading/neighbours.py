"""Settles what tags mean beside each other. One that makes no sense there becomes unknown."""

from collections.abc import Iterator
from itertools import groupby

from agent_graph.analyst.reading.tagging import Tag, values_of
from agent_graph.analyst.semantics import semantics
from shop.text.atoms import has_han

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
_EDGE = Tag("edge")
_PREDICATES = ("metric", "hint", "skill")  # as in "and customers spent"


def settled(tags: list[Tag]) -> list[Tag]:
    tags = [tag for tag in tags if tag.role != "filler"]
    for step in (_merits, _new_customers, _exclusions, _counts, _limits, _compounds):
        tags = list(step(tags))
    return tags


def _around(tags: list[Tag]) -> Iterator[tuple[Tag, Tag, Tag]]:
    return zip([_EDGE, *tags], tags, [*tags[1:], _EDGE], strict=False)


def _clauses(tags: list[Tag]) -> Iterator[list[Tag]]:
    return (list(run) for _, run in groupby(tags, lambda tag: tag.role in ("joiner", "versus")))


def _merits(tags: list[Tag]) -> Iterator[Tag]:
    """The worst month has the least revenue, but the most cancellations."""
    is_unwanted = any(semantics().metrics[name].unwanted for name in values_of(tags, "metric")[:1])
    for tag in tags:
        if tag.role == "merit":
            yield Tag(
                "order", "most" if (tag.value == "best") != is_unwanted else "least", tag.text
            )
        else:
            yield tag


def _new_customers(tags: list[Tag]) -> Iterator[Tag]:
    """A figure by themselves, but a filter in "revenue from new customers"."""
    has_returning = any(tag.role == "customer_type" for tag in tags)
    for clause in _clauses(tags):
        figures = {tag.value for tag in clause if tag.role in ("metric", "hint") or tag.ranks}
        for tag in clause:
            is_filter = tag.value == "new_customers" and (has_returning or len(figures) > 1)
            yield Tag("customer_type", "new", tag.text) if is_filter else tag


def _exclusions(tags: list[Tag]) -> Iterator[Tag]:
    tags = list(tags)
    for at, tag in enumerate(tags):
        if step := {"without": 1, "without_after": -1}.get(tag.role):
            places = list(_values_from(tags, at + step, step))
            for place in places:
                tags[place] = tags[place]._replace(is_excluded=True)
            if not places:
                tags[at] = tag.unknown()
                if 0 <= at + step < len(tags) and tags[at + step].role in ("metric", "hint"):
                    tags[at + step] = tags[at + step].unknown()
    return iter(tags)


def _values_from(tags: list[Tag], start: int, step: int) -> Iterator[int]:
    for at in range(start, len(tags) if step > 0 else -1, step):
        if tags[at].role in semantics().dimensions:
            yield at
        elif tags[at].role not in ("joiner", "dimension"):
            return


def _counts(tags: list[Tag]) -> Iterator[Tag]:
    """No metric counts brands or people, and no dimension tells people apart."""
    for before, tag, after in _around(tags):
        is_singled_out = before.role in ("count", "pointer", "order", "number")
        is_listed = "joiner" in (before.role, after.role) and after.role not in _PREDICATES
        if tag.role == "someone":
            if is_singled_out or is_listed:
                yield tag.unknown()
        elif before.role == "count" and tag.role in ("dimension", "grain", "customer_type"):
            gap = "" if has_han(tag.text) else " "
            yield Tag("unknown", text=f"{before.text}{gap}{tag.text}")
        else:
            yield tag


def _limits(tags: list[Tag]) -> Iterator[Tag]:
    """The 5 of "top 5" or "5 best", and no other number."""
    for before, tag, after in _around(tags):
        if tag.role != "number":
            yield tag
        elif not (before.role == "pointer" and tag.value == "1"):  # "which one"
            is_placed = before.ranks or after.ranks or after.role in ("dimension", "grain")
            is_limit = is_placed and len(tag.value) < 5 and int(tag.value) > 0
            yield tag._replace(role="limit") if is_limit else tag.unknown()


def _compounds(tags: list[Tag]) -> Iterator[Tag]:
    """In "revenue from cancelled orders", the second figure qualifies the first."""
    for clause in _clauses(tags):
        figure = ""
        for tag in clause:
            if tag.role == "metric":
                figure = COMPOUNDS.get(frozenset((figure, tag.value)), figure or tag.value)
        for tag in clause:
            if tag.role != "metric" or tag.value == figure:
                yield tag
            elif frozenset((figure, tag.value)) not in COMPOUNDS:
                yield tag.unknown()
