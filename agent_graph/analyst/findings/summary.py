"""Totals, the leader of a ranking, and the trend of a series."""

from collections.abc import Iterator
from datetime import date
from typing import cast, get_args

from agent_graph.analyst.arithmetic import shares, trend
from agent_graph.analyst.periods import Grain, Period, today
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.sql.results import Cell, Result
from agent_graph.analyst.state import Case
from agent_graph.analyst.wording import describe_scope, format_figure, name_of_bucket

WITHHELD = "(withheld)"


def time_series_in(result: Result) -> tuple[Grain, list[date]] | None:
    """The grain and dates of the first column. Returns None if it is not such a column."""
    if (grain := result.columns[0]) not in get_args(Grain):
        return None
    try:
        return cast(Grain, grain), [date.fromisoformat(str(row[0])[:10]) for row in result.rows]
    except ValueError:
        return None


def describe(case: Case, result: Result) -> Iterator[str]:
    if not case.is_by_rules:
        yield case.voice.say("rows", count=len(result.rows))
    elif not result.rows:
        yield case.voice.say("nothing", scope=describe_scope(case))
    else:
        yield _describe_totals(case, case.whole or result)
        if case.request.focus:
            yield from _describe_focus(case, result)
        elif case.request.keys and (case.request.order or not case.request.grain):
            yield from _describe_leader(case, result)
    if result.rows and not (result.is_cut or case.request.limit):
        yield from _describe_trends(case, result)


def with_shares(case: Case, result: Result) -> Result:
    """Adds each row's percentage of the total, if the question asked for it."""
    if not (case.request.shares and case.whole):
        return result
    name = case.request.metrics[0]
    parts = result.amounts(name)
    left_out = case.whole.amounts(name)[0] - sum(parts)  # by a limit
    percentages = shares([*parts, left_out])
    return result.with_columns(share_of_whole=percentages[:-1]) if percentages else result


def _describe_totals(case: Case, whole: Result) -> str:
    voice = case.voice
    figures = (
        voice.say("figure", name=voice.name_of(name), value=format_figure(case, name, value))
        for name, value in zip(whole.columns, whole.rows[0], strict=True)
    )
    return voice.say("totals", scope=describe_scope(case), figures=voice.join(figures))


def _describe_leader(case: Case, result: Result) -> Iterator[str]:
    request, voice = case.request, case.voice
    name, count = request.metrics[0], len(request.keys)
    rows = [row for row in result.rows if WITHHELD not in row]
    if not rows:
        return
    keys, value = list(map(str, rows[0][:count])), rows[0][count]
    if request.grain:
        keys[0] = name_of_bucket(request.grain, date.fromisoformat(keys[0]))
    part = " / ".join(keys)
    if any(row[count] == value for row in rows[1:]):
        part = voice.say("tied", part=part)
    is_least = request.order == "least"
    shown = format_figure(case, name, value) if is_least else _with_share(case, value)
    yield voice.say(request.order or "most", name=voice.name_of(name), part=part, value=shown)


def _describe_focus(case: Case, result: Result) -> Iterator[str]:
    values = {row[0]: row[1] for row in result.rows}
    for part in case.request.focus:
        yield case.voice.say("totals", scope=part, figures=_with_share(case, values.get(part, 0)))


def _with_share(case: Case, value: Cell) -> str:
    name = case.request.metrics[0]
    shown, total = format_figure(case, name, value), case.whole and case.whole.amounts(name)[0]
    if not (total and semantics().adds_up(name, case.request.by)):
        return shown
    return case.voice.say("share", value=shown, share=f"{float(value or 0) / float(total):.1%}")


def _describe_trends(case: Case, result: Result) -> Iterator[str]:
    grain, days = time_series_in(result) or (None, [])
    if grain is None or len(set(days)) < len(days):
        return
    for name in filter(result.is_numeric, result.columns[1:]):
        cells = zip(days, result.column(name), strict=True)
        values = {day: float(value) for day, value in cells if value is not None}
        adds_up = case.is_by_rules and semantics().adds_up(name, [])
        within = _complete_days(case, name, grain, days)
        if within and (found := trend(values, grain, within, gaps_are_zero=adds_up)):
            points = found.points
            high, low = max(points, key=points.__getitem__), min(points, key=points.__getitem__)
            yield case.voice.say(
                "trend",
                name=case.voice.name_of(name),
                count=len(points),
                grain=case.voice.name_of(grain),
                slope=format_figure(case, name, round(found.slope, 2), signed=True),
                high=format_figure(case, name, points[high]),
                high_at=name_of_bucket(grain, high),
                low=format_figure(case, name, points[low]),
                low_at=name_of_bucket(grain, low),
            )


def _complete_days(case: Case, name: str, grain: Grain, days: list[date]) -> Period | None:
    """The days to fit a trend to. A month that is only partly on record would look like a slump."""
    if case.is_by_rules:
        if not (on_record := case.records.days.get(semantics().metrics[name].view)):
            return None
        bounds = [on_record, *case.request.periods]
    elif known := case.records.days.values():
        shown = Period(start=min(days), end=Period.of(grain, min(max(days), today())).end)
        bounds = [shown, max(known, key=lambda period: period.days)]
    else:
        return None
    end = min(today(), *(period.end for period in bounds))
    return Period(start=max(period.start for period in bounds), end=end)
