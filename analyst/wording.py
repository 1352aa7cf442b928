"""Columns, figures and periods as the merchant reads them."""

from datetime import date
from decimal import Decimal

from babel.dates import format_date
from babel.numbers import format_decimal

from analyst.periods import DAY, Grain, Period
from analyst.semantics import semantics
from analyst.sql.compiler import SIDES
from analyst.state import Case
from shop.money import Money


def label(case: Case, column: str) -> str:
    if column in ("change", "share_of_change"):
        return case.voice.say(column)
    for side in SIDES:
        if column.endswith(side):
            return case.voice.say(side[1:], name=case.voice.name_of(column.removesuffix(side)))
    return case.voice.name_of(column)


def figure(case: Case, column: str, value: object, *, signed: bool = False) -> str:
    if value is None:
        return "–"
    amount, metric = Decimal(str(value)), semantics().metrics.get(column)
    unit = metric.unit if metric else "count"
    sign = "+" if signed and amount > 0 else ""
    if unit == "money":
        return sign + Money(amount=amount, currency=case.records.currency).format(case.language)
    number = format_decimal(amount, "#,##0.##", locale=case.language)
    return sign + number + ("%" if unit == "percent" else "")


def name_of_bucket(grain: Grain, start: date) -> str:
    patterns = {"year": "y", "quarter": "y 'Q'Q", "month": "y-MM"}
    return format_date(start, patterns.get(grain, "y-MM-dd"), locale="en")


def name_of_period(period: Period) -> str:
    grains: tuple[Grain, ...] = ("day", "month", "quarter", "year")
    for grain in grains:
        if period == Period.of(grain, period.start):
            return name_of_bucket(grain, period.start)
    return f"{period.start} – {period.end - DAY}"


def filters(case: Case) -> list[str]:
    listed = case.voice.say("comma").join
    left_out = (listed(values) for values in case.request.without.values())
    return [
        *(listed(values) for values in case.request.only.values()),
        *(case.voice.say("without", values=values) for values in left_out),
    ]


def scope(case: Case) -> str:
    """The period and the filters, so that the merchant sees how the question was read."""
    periods = [name_of_period(period) for period in case.request.periods]
    when = "all_time" if semantics().has_time(case.request.metrics[0]) else "now"
    return case.voice.say("comma").join([*(periods or [case.voice.say(when)]), *filters(case)])
