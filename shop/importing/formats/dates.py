"""The dates of sales and of new products. An ambiguous one is read like the file's others."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time
from decimal import Decimal
from email.utils import parsedate_to_datetime

from shop.catalog.records import Sale
from shop.importing.formats.rows import Row, RowError

_DAY_FORMATS = {
    "year first": ["%Y-%m-%d", "%Y/%m/%d"],
    "day first": [f"%d{mark}%m{mark}{year}" for mark in ".-/" for year in ("%Y", "%y")],
    "month first": ["%m/%d/%Y", "%m/%d/%y"],
}
_WITH_MONTH_NAME = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")


class Dates:
    def __init__(self) -> None:
        self._orders: set[str] = set()  # of day and month, in the dates that can be read one way

    def observe(self, row: Row) -> None:
        for text in filter(None, (row["sale_from"], row["sale_until"], row["added"])):
            if len(readings := _readings(text, time.min)) == 1:
                self._orders.update(readings)

    def sale(self, row: Row, price: Decimal | None, has_dates: bool) -> Sale | None:
        """Returns None if there is no sale or it is over. Raises `RowError` for an unclear date."""
        if not price:  # exports write 0 for "no sale"
            return None
        if not has_dates:
            return Sale(price=price)
        now = datetime.now(UTC)
        ends_at = self._moment(row, "sale_until", time.max, now)
        if ends_at and ends_at <= now:
            return None
        starts_at = self._moment(row, "sale_from", time.min, now)
        return Sale(price=price, starts_at=starts_at, ends_at=ends_at)

    def added_on(self, row: Row) -> date | None:
        """An unclear date is left out, since it is no reason to keep a product off sale."""
        text = row["new_from"] or row["added"]
        with suppress(ValueError, OverflowError):
            return parsedate_to_datetime(text).date()  # as RSS writes it
        for pattern in _WITH_MONTH_NAME:
            with suppress(ValueError):
                return datetime.strptime(re.sub("[-, ]+", " ", text), pattern).date()
        days = {moment.date() for moment in self._possible_moments(text, time.min)}
        return days.pop() if len(days) == 1 else None

    def _possible_moments(self, text: str, time_of_day: time) -> set[datetime]:
        readings = _readings(text, time_of_day)
        return {readings[order] for order in self._orders & readings.keys() or readings}

    def _moment(self, row: Row, field: str, time_of_day: time, now: datetime) -> datetime | None:
        """Whether 01/02 is in January or February does not matter once both have passed."""
        if not row[field]:
            return None
        moments = self._possible_moments(row[field], time_of_day)
        if not moments or (len(moments) > 1 and max(moments) > now):
            cause = f"the sale date {row[field][:40]!r} is unclear: write it as 2030-12-31"
            raise RowError(row, cause)
        return max(moments)


def _readings(text: str, time_of_day: time) -> dict[str, datetime]:
    """A day that has no time of its own gets `time_of_day`."""
    if ":" in text:
        with suppress(ValueError):
            moment = datetime.fromisoformat(text)
            # Exports write midnight for a whole day.
            if "T" in text or moment.time() != time.min:
                return {"year first": _aware(moment)}
    readings = {}
    for order, patterns in _DAY_FORMATS.items():
        for pattern in patterns:
            with suppress(ValueError):
                day = datetime.strptime(re.split("[ ,]", text)[0], pattern)
                readings[order] = _aware(datetime.combine(day, time_of_day))
    return readings


def _aware(moment: datetime) -> datetime:
    """The years 1 and 9999 stand for "always", and overflow in another time zone."""
    if not 1971 < moment.year < 2999:
        moment = datetime(min(max(moment.year, 1971), 2999), 1, 1)
    return moment.astimezone()
