"""Builds a request from a question's tags and dates, its skills, and the request before it."""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import cast

from agent_graph.analyst.language import Role
from agent_graph.analyst.periods import Period
from agent_graph.analyst.reading.dates import Dated, find_dates
from agent_graph.analyst.reading.follow_ups import Said, follows_up, on_top_of
from agent_graph.analyst.reading.leftovers import leftovers
from agent_graph.analyst.reading.neighbours import COMPOUNDS, settled
from agent_graph.analyst.reading.tagging import (
    Names,
    Tag,
    dimension_of,
    in_digits,
    ranks,
    tags_of,
    values_of,
)
from agent_graph.analyst.request import Lack, Order, Request
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.skills import skills
from shop.text.spans import NOTHING, any_has


@dataclass(frozen=True)
class Reading:
    request: Request
    skills: list[str]
    leftovers: list[str]  # words that the request does not use
    lacks: Lack | None
    follows_up: bool
    asks_to_write: bool


def read(
    text: str, today: date, names: Names, earlier: Request | None, asked: Lack | None = None
) -> Reading:
    """`earlier` is the last request, or an unfinished one, for which the analyst `asked`."""
    text = in_digits(text)
    try:
        dated, is_bad_date = find_dates(text, today), False
    except (ValueError, OverflowError):
        dated, is_bad_date = Dated(text, [], None), True
    tags = settled(list(tags_of(dated.rest, names)))
    chosen, has_versus = values_of(tags, "skill"), any_has(tags, "versus")
    said = _said(tags, dated)
    continues = follows_up(tags, said, earlier or Request(), is_answer=asked is not None)
    request = Request(**on_top_of(earlier, said, tags) if earlier and continues else said)
    _apply_skills(request, chosen)
    if dated.span and not (request.compares or has_versus):
        request.periods = [dated.span]
    _settle_periods(request, tags, today)
    _settle_figures(request, tags)

    owes_a_period = continues and asked == "period" and not any_has(tags, "all_time")
    is_vague = owes_a_period or any_has(tags, "vague")
    # As in "the last quarter of 2025", where one date qualifies the other.
    has_adjacent_dates = any(a.has("date") and b.has("date") for a, b in pairwise(tags))
    is_nested = has_adjacent_dates and not has_versus
    if is_nested:
        request.periods, request.compares = [], False
    lacks = _lack(request, is_bad_date or is_nested or (is_vague and not dated.periods))
    unused = [] if is_bad_date else leftovers(dated.rest, tags, request)
    return Reading(request, chosen, unused, lacks, continues, any_has(tags, "write"))


def _said(tags: list[Tag], dated: Dated) -> Said:
    only, without = _filters(tags, excluded=False), _filters(tags, excluded=True)
    # "The Home category" picks one, and asks for no split. Two that are picked are told apart.
    by = [name for name in _splits(tags) if len(only.get(name, ())) != 1]
    by += [name for name, picked in only.items() if picked[1:] and name not in by]
    said = {
        "metrics": values_of(tags, "metric") or values_of(tags, "hint"),
        "by": by,
        "grain": _first(tags, "grain"),
        "periods": dated.periods,
        "order": _first(tags, "order"),
        "limit": int(_first(tags, "limit") or 0),
        "only": only,
        "without": without,
    }
    return {field: value for field, value in said.items() if value}


def _first(tags: list[Tag], role: Role) -> str | None:
    return next(iter(values_of(tags, role)), None)


def _splits(tags: list[Tag]) -> list[str]:
    """In "Home products" and "without the Home category", the last word asks for no split."""
    is_ranked = any(map(ranks, tags))
    loose = [
        tag for before, tag in pairwise([NOTHING, *tags]) if is_ranked or not before.has("filter")
    ]
    return values_of(loose, "dimension")


def _filters(tags: list[Tag], *, excluded: bool) -> dict[str, list[str]]:
    side = [tag for tag in tags if tag.is_negated == excluded]
    found = {name: [t for t in side if dimension_of(t) == name] for name in semantics().dimensions}
    return {name: values_of(picked, "filter") for name, picked in found.items() if picked}


def _apply_skills(request: Request, chosen: list[str]) -> None:
    """Skills that name a metric go first, so "why do people not find things" is about searches."""
    for method in sorted((skills()[name].defaults for name in chosen), key=lambda m: m.compares):
        request.metrics = [
            COMPOUNDS.get(frozenset((name, *method.metrics)), name) for name in request.metrics
        ] or list(method.metrics)
        fits = all(semantics().can_split(m, name) for m in request.metrics for name in method.by)
        if fits and request.keys in ([], method.by):
            request.by, request.limit = list(method.by), request.limit or method.limit
        request.grain = request.grain or method.grain
        request.order = request.order or method.order
        request.direction = method.direction or request.direction
        request.compares |= method.compares
    request.metrics = list(dict.fromkeys(request.metrics))


def _settle_periods(request: Request, tags: list[Tag], today: date) -> None:
    periods = sorted(set(request.periods), key=lambda period: (period.start, period.end))
    is_yearly = any_has(tags, "year_before")
    last_year = Period.of("year", today).previous()
    if len(periods) == 2 and periods[0] == last_year and periods[1].days < last_year.days - 1:
        periods, is_yearly = periods[1:], True  # "Q3 vs last year" means last year's Q3
    if request.grain and not is_yearly and all(a.end == b.start for a, b in pairwise(periods)):
        # Growth by month, or Q3 and Q4 by month, is a series.
        periods = [Period(start=periods[0].start, end=periods[-1].end)] if periods else []
        request.compares = False
    elif request.compares or is_yearly or len(periods) == 2:
        request.compares, request.grain = True, None
        if len(periods) == 1:
            periods.insert(0, periods[0].moved("year", -1) if is_yearly else periods[0].previous())
    elif any(any_has(pair, "versus") and any_has(pair, "date") for pair in pairwise(tags)):
        request.compares, periods = True, []  # "sales vs last year" names only one side
    request.periods = periods


def _settle_figures(request: Request, tags: list[Tag]) -> None:
    model = semantics()
    if "status" in request.dimensions:  # of which cancelled is one
        request.metrics = ["all_orders" if name == "orders" else name for name in request.metrics]
    if not (request.compares or request.order):
        request.order = cast(Order | None, _first(tags, "degree"))
    if any_has(tags, "share"):
        request.metrics = list(dict.fromkeys(model.metrics[m].rate or m for m in request.metrics))
        by = request.by or list(request.only)  # Home's share is one row among all the shares
        adds_up = all(model.adds_up(name, by) for name in request.metrics)
        if len(by) == 1 and adds_up and not (request.grain or request.compares):
            request.by, request.shares = by, True
            request.focus = request.only.pop(by[0], [])


def _lack(request: Request, is_vague: bool) -> Lack | None:
    if not request.metrics:
        return "metric"
    if request.compares and not request.periods:
        return "periods"
    return "period" if is_vague else None
