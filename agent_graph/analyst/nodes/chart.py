"""Chooses a chart by the shape of the rows: lines over time, and bars for all else."""

import asyncio
from datetime import date
from functools import partial
from math import nan

from agent_graph.analyst.events import Chart, send
from agent_graph.analyst.findings.change import compared_metrics
from agent_graph.analyst.findings.summary import time_series_in
from agent_graph.analyst.periods import Grain, shifted
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.sql.results import Cell, Result
from agent_graph.analyst.state import Case, State, case_of, to_update
from agent_graph.analyst.wording import label, name_of_bucket, name_of_period
from agent_graph.state import Json

MOST_BARS = 20
MOST_PANELS = 3


async def chart(state: State) -> Json:
    case = case_of(state)
    assert case.result
    if drawn := await asyncio.to_thread(_draw, case, case.result):
        send(drawn)
    case.is_drawn = True
    return to_update(case)


def _draw(case: Case, result: Result) -> Chart | None:
    from agent_graph.analyst import drawing

    if not result.rows or len(set(result.columns)) < len(result.columns):
        return None
    filled = [name for name in result.columns if set(result.column(name)) != {None}]
    keys = [name for name in filled if not result.is_numeric(name)]
    figures = [name for name in filled if name not in (*keys, "share_of_whole")][:MOST_PANELS]
    if not keys and len(result.rows) > 1:  # such as the number of a weekday
        keys, figures = figures[:1], figures[1:]
    if (compared := compared_metrics(result)) and len(result.rows) == 1 and case.is_by_rules:
        values = [_number(result.column(f"{compared[0]}_{s}")[0]) for s in ("before", "after")]
        figures, periods = compared[:1], list(map(name_of_period, case.request.periods))
        draw = partial(drawing.bars, {label(case, compared[0]): values}, periods)
    elif not (keys and figures):
        return None
    elif (series := time_series_in(result)) and not (case.is_by_rules and case.request.limit):
        grain, starts = series
        days = _without_gaps(case, grain, starts)
        panels = {label(case, n): _lines(case, result, starts, days, keys[1:], n) for n in figures}
        draw = partial(drawing.lines, panels, {day: name_of_bucket(grain, day) for day in days})
    else:
        figures = ["change"] if compared else figures
        result = result.model_copy(update={"rows": result.rows[:MOST_BARS]})
        bars = {label(case, name): list(map(_number, result.column(name))) for name in figures}
        draw = partial(drawing.bars, bars, _names(result, keys))
    title = case.voice.join(label(case, name) for name in (*figures, *keys))
    wide, narrow = draw(drawing.WIDE), draw(drawing.NARROW)
    return Chart(**dict(result), title=title, svg=wide, narrow_svg=narrow)


def _without_gaps(case: Case, grain: Grain, starts: list[date]) -> list[date]:
    """A day without sales has no row, but the line must not pass over it."""
    if not case.is_by_rules:
        return sorted(set(starts))
    days, last = [min(starts)], max(starts)
    while days[-1] < last:
        days.append(shifted(days[-1], grain, 1))
    return days


def _lines(
    case: Case, result: Result, starts: list[date], days: list[date], keys: list[str], figure: str
) -> dict[str, list[float]]:
    """One line for each combination of keys, the largest first."""
    parts: dict[str, dict[date, Cell]] = {}
    for part, day, value in zip(_names(result, keys), starts, result.column(figure), strict=True):
        parts.setdefault(part, {})[day] = value
    gap = 0 if case.is_by_rules and semantics().adds_up(figure, []) else None
    largest = sorted(parts, key=lambda part: -sum(float(v or 0) for v in parts[part].values()))
    return {p: [_number(parts[p].get(day, gap)) for day in days] for p in largest}


def _names(result: Result, keys: list[str]) -> list[str]:
    places = [result.columns.index(key) for key in keys]
    return [" / ".join(str(row[place]) for place in places) for row in result.rows]


def _number(value: Cell) -> float:
    return nan if value is None else float(value)
