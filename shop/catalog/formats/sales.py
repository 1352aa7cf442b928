"""The price that holds today: a sale price counts only between its dates."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time
from decimal import Decimal

from shop.catalog.formats.numbers import Numbers
from shop.catalog.formats.rows import Row, RowError

_DAY_FORMATS = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    *(f"{day}{year}" for day in ("%d.%m.", "%d-%m-", "%d/%m/", "%m/%d/") for year in ("%Y", "%y")),
]


def current_price(row: Row, numbers: Numbers) -> Decimal | None:
    regular, sale = numbers.price(row), numbers.price(row, "sale_price")
    # Exports write 0 for "no sale".
    if not sale or (regular is not None and sale >= regular):
        return regular
    has_begun = not row["sale_from"] or _has_passed(row, "sale_from", time.min)
    is_over = row["sale_until"] and _has_passed(row, "sale_until", time.max)
    return sale if has_begun and not is_over else regular


def _has_passed(row: Row, field: str, time_of_day: time) -> bool:
    """Whether 01/02 is in January or February matters only while one of the two has passed."""
    now = datetime.now(UTC)
    verdicts = {moment.astimezone() <= now for moment in _moments(row[field], time_of_day)}
    if len(verdicts) != 1:
        raise RowError(row, f"the sale date {row[field][:40]!r} is unclear: write it as 2030-12-31")
    return verdicts.pop()


def _moments(text: str, time_of_day: time) -> list[datetime]:
    if "T" in text:
        with suppress(ValueError):
            return [_within_range(datetime.fromisoformat(text))]
    moments = []
    for pattern in _DAY_FORMATS:
        with suppress(ValueError):
            day = datetime.strptime(re.split("[ ,]", text)[0], pattern)
            moments.append(_within_range(datetime.combine(day, time_of_day)))
    return moments


def _within_range(moment: datetime) -> datetime:
    """The years 1 and 9999 stand for "always", and overflow in another time zone."""
    return (
        moment if 1971 < moment.year < 2999 else datetime(min(max(moment.year, 1971), 2999), 1, 1)
    )
