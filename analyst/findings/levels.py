"""Totals, the leader of a ranking, and the trend of a series."""

from collections.abc import Iterator
from datetime import date
from typing import cast, get_args

from analyst.arithmetic import trend
from analyst.periods import Grain, Period, today
from analyst.semantics import semantics
from analyst.sql.results import Result
from analyst.state import Case
from analyst.wording import figure, name_of_bucket, scope

WITHHELD = "(withheld)"


def series_in(result: Result) -> tuple[Grain, list[date]] | None:
    """If its first column is named after a grain, and holds dates."""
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
        yield case.voice.say("nothing", scope=scope(case))
    else:
        yield _totals(case, case.whole or result)
        if case.whole and (case.request.order or not case.request.grain):
            yield from _leader(case, result, case.whole)
    if result.rows and not (result.is_cut or case.request.limit):
        yield from _trends(case, result)


def _totals(case: Case, whole: Result) -> str:
    voice = case.voice
    figures = (
        voice.say("figure", name=voice.name_of(name), value=figure(case, name, value))
        for name, value in zip(whole.columns, whole.rows[0], strict=True)
    )
    return voice.say("totals", scope=scope(case), figures=voice.say("comma").join(figures))


def _leader(case: Case, result: Result, whole: Result) -> Iterator[str]:
    request, voice = case.request, case.voice
    name, count = request.metrics[0], len(request.keys)
    for row in [row for row in result.rows if WITHHELD not in row][:1]:
        keys = list(map(str, row[:count]))
        if request.grain:
            keys[0] = name_of_bucket(request.grain, date.fromisoformat(keys[0]))
        words = {"part": " / ".join(keys), "value": figure(case, name, row[count])}
        yield voice.say(request.order or "most", name=voice.name_of(name), **words)
        if semantics().adds_up(name, request.by) and (total := whole.amounts(name)[0]):
            yield voice.say("share", share=f"{float(row[count] or 0) / float(total):.1%}")


def _trends(case: Case, result: Result) -> Iterator[str]:
    grain, days = series_in(result) or (None, [])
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
                slope=figure(case, name, round(found.slope, 2), signed=True),
                high=figure(case, name, points[high]),
                high_at=name_of_bucket(grain, high),
                low=figure(case, name, points[low]),
                low_at=name_of_bucket(grain, low),
            )


def _complete_days(case: Case, name: str, grain: Grain, days: list[date]) -> Period | None:
    """A month that is only partly on record would look like a slump."""
    if case.is_by_rules:
        bounds = [case.records.days[semantics().metrics[name].view], *case.request.periods]
    elif known := case.records.days.values():
        shown = Period(start=min(days), end=Period.of(grain, min(max(days), today())).end)
        bounds = [shown, max(known, key=lambda period: period.days)]
    else:
        return None
    end = min(today(), *(period.end for period in bounds))
    return Period(start=max(period.start for period in bounds), end=end)
