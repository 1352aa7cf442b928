"""Columns, figures and periods as the merchant reads them."""

from datetime import date
from decimal import Decimal

from babel.dates import format_date
from babel.numbers import format_decimal

from agent_graph.analyst.periods import DAY, Grain, Period
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.sql.compiler import SUFFIXES
from agent_graph.analyst.sql.results import Result
from agent_graph.analyst.state import Case
from shop.infra.money import Money

UNKNOWN = "–"


def label(case: Case, column: str) -> str:
    if column in ("change", "share_of_change", "share_of_whole"):
        return case.voice.say(column)
    for at, side in enumerate(SUFFIXES):
        if column.endswith(side):
            name = case.voice.name_of(column.removesuffix(side))
            when = name_of_period(case.request.periods[at]) if case.is_by_rules else None
            return case.voice.join([name, when or case.voice.say(side[1:])])
    return case.voice.name_of(column)


def format_figure(case: Case, column: str, value: object, *, signed: bool = False) -> str:
    if value is None:
        return UNKNOWN
    amount, metric = Decimal(str(value)), semantics().metrics.get(column)
    unit = metric.unit if metric else "count"
    sign = "+" if signed and amount > 0 else ""
    if unit == "money":
        return sign + Money(amount=amount, currency=case.records.currency).format(case.language)
    number = format_decimal(amount, "#,##0.##", locale=case.language)
    return sign + number + ("%" if unit == "percent" else "")


def cells(case: Case, result: Result) -> list[list[str]]:
    columns = [_column(case, result, at) for at in range(len(result.columns))]
    return [list(row) for row in zip(*columns, strict=True)]


def _column(case: Case, result: Result, at: int) -> list[str]:
    name, values = result.columns[at], [row[at] for row in result.rows]
    if case.is_by_rules and name == case.request.grain:
        return [name_of_bucket(case.request.grain, date.fromisoformat(str(v))) for v in values]
    if case.is_by_rules and name not in case.request.by:
        metric = case.request.metrics[0] if name == "change" else _without_side(name)
        return [format_figure(case, metric, value, signed=name == "change") for value in values]
    return [UNKNOWN if value is None else str(value) for value in values]


def _without_side(column: str) -> str:
    return column.removesuffix(SUFFIXES[0]).removesuffix(SUFFIXES[1])


def name_of_bucket(grain: Grain, start: date) -> str:
    patterns = {"year": "y", "quarter": "y 'Q'Q", "month": "y-MM"}
    return format_date(start, patterns.get(grain, "y-MM-dd"), locale="en")


def name_of_period(period: Period) -> str:
    grains: tuple[Grain, ...] = ("day", "month", "quarter", "year")
    for grain in grains:
        if period == Period.of(grain, period.start):
            return name_of_bucket(grain, period.start)
    return f"{period.start} – {period.end - DAY}"


def describe_filters(case: Case) -> list[str]:
    voice = case.voice
    return [
        voice.say(side, name=voice.name_of(dimension), values=voice.join(values))
        for side, picked in (("only", case.request.only), ("without", case.request.without))
        for dimension, values in picked.items()
    ]


def describe_scope(case: Case) -> str:
    """The period and the filters, so that the merchant sees how the question was read."""
    periods = [name_of_period(period) for period in case.request.periods]
    when = "all_time" if semantics().has_time(case.request.metrics[0]) else "now"
    return case.voice.join([*(periods or [case.voice.say(when)]), *describe_filters(case)])
