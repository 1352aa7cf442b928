"""Finds the periods in a question."""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from typing import cast

from agent_graph.analyst.language import Dates, languages
from agent_graph.analyst.periods import DAY, Grain, Period, shifted

MARK = "\x00"  # replaces each date in the text. No message contains it.
YEARS = range(1900, 2200)  # far enough from the calendar's ends to have a period before


@dataclass(frozen=True)
class Mention:
    period: Period
    lacks_year: bool = False  # then it is the latest that has begun
    names_year: bool = False


@dataclass(frozen=True)
class Dated:
    rest: str  # the text, with `MARK` in place of each date
    periods: list[Period]
    span: Period | None  # from the first to the second, if they may be the ends of one period


def find_dates(text: str, today: date) -> Dated:
    """Raises `ValueError` for a date that no calendar has, or that is centuries away."""
    found: dict[int, Mention] = {}
    while match := _first_longest(text):
        dates, where = match
        found[where.start()] = _mention(dates, where, today)
        text = text[: where.start()] + MARK.ljust(len(where[0])) + text[where.end() :]
    mentions = _in_one_year([found[place] for place in sorted(found)])
    periods, span = [mention.period for mention in mentions], None
    if any(period.start.year not in YEARS for period in periods):
        raise ValueError("no shop has figures for it")
    for dates in (language.dates for language in languages().values()):
        ranging, since = (
            re.compile(each.replace("@", MARK)) for each in (dates.range, dates.since)
        )
        if len(periods) == 2 and ranging.search(text):
            text, span = ranging.sub(MARK, text), _span(*mentions)
        elif len(periods) == 1 and since.search(text):
            until_today = _span(mentions[0], Mention(Period.of("day", today)))
            text, periods = since.sub(MARK, text), [until_today]
    return Dated(text, periods, span)


@cache
def _patterns() -> list[tuple[Dates, re.Pattern[str]]]:
    compiled = []
    for dates in (language.dates for language in languages().values()):
        for pattern in dates.patterns:
            for name, part in dates.parts.items():
                pattern = pattern.replace(name, part)
            compiled.append((dates, re.compile(rf"(?:\b|(?=\W)){pattern}(?:\b|(?<=\W))", re.ASCII)))
    return compiled


def _first_longest(text: str) -> tuple[Dates, re.Match[str]] | None:
    matches = [(dates, found) for dates, pattern in _patterns() if (found := pattern.search(text))]
    return min(matches, key=lambda each: (each[1].start(), -each[1].end()), default=None)


def _mention(dates: Dates, match: re.Match[str], today: date) -> Mention:
    said = {name.removeprefix("its_"): text for name, text in match.groupdict().items() if text}
    values = {name: dates.values.get(name, {}).get(text, text) for name, text in said.items()}
    grain = cast(Grain, values.pop("grain", None))
    numbers = {name: int(value) for name, value in values.items()}
    if "count" in numbers:
        if not numbers["count"]:
            raise ValueError("it has no days")
        return Mention(
            Period(start=shifted(today + DAY, grain, -numbers["count"]), end=today + DAY)
        )
    if "offset" in numbers:
        return Mention(Period.of(grain, today).moved(grain, numbers["offset"]))
    if (year := numbers.get("year")) is not None:
        return Mention(_within(year if year > 0 else today.year + year, numbers), names_year=True)
    period = _within(today.year, numbers)
    is_ahead = (period.end if "ended" in numbers else period.start) > today
    return Mention(period.moved("year", -1) if is_ahead else period, lacks_year=True)


def _within(year: int, numbers: dict[str, int]) -> Period:
    if "day" in numbers:
        return Period.of("day", date(year, numbers["month"], numbers["day"]))
    for part, months in (("month", 1), ("quarter", 3), ("half", 6)):
        if part in numbers:
            return Period.of("month", date(year, (numbers[part] - 1) * months + 1, 1), months)
    return Period.of("year", date(year, 1, 1))


def _in_one_year(mentions: list[Mention]) -> list[Mention]:
    """In "Q3 and Q4 2025" both are of 2025. In August, "Q3 and Q4" are both of last year."""
    if len(mentions) != 2:
        return mentions
    earlier, later = sorted(mentions, key=lambda mention: mention.period.start)
    years = later.period.start.year - earlier.period.start.year
    moved = replace(later, period=later.period.moved("year", -years))
    gap, new_gap = (abs(each.period.start - earlier.period.start) for each in (later, moved))
    belongs = earlier.names_year or (earlier.lacks_year and new_gap < gap)
    if later.lacks_year and belongs and moved.period != earlier.period:
        return [moved if mention is later else mention for mention in mentions]
    return mentions


def _span(first: Mention, last: Mention) -> Period:
    """From November to February crosses a new year."""
    start, end = first.period.start, last.period.end
    if end <= start and first.lacks_year:
        start = shifted(start, "year", -1)
    elif end <= start and last.lacks_year:
        end = shifted(end, "year", 1)
    if end <= start:
        raise ValueError("it ends before it starts")
    return Period(start=start, end=end)
