"""Periods of whole days, in UTC."""

from calendar import monthrange
from datetime import UTC, date, datetime, timedelta
from typing import Literal, Self

from pydantic import BaseModel

Grain = Literal["day", "week", "month", "quarter", "year"]

DAY = timedelta(days=1)
_MONTHS = {"month": 1, "quarter": 3, "year": 12}


def today() -> date:
    return datetime.now(UTC).date()


def start_of(grain: Grain, day: date) -> date:
    if months := _MONTHS.get(grain):
        return day.replace(month=day.month - (day.month - 1) % months, day=1)
    return day - DAY * day.weekday() if grain == "week" else day


def shifted(day: date, grain: Grain, count: int) -> date:
    """Moves by `count` grains. A day that the new month lacks becomes the 1st of the next."""
    if grain not in _MONTHS:
        return day + DAY * count * (7 if grain == "week" else 1)
    year, month = divmod(day.year * 12 + day.month - 1 + count * _MONTHS[grain], 12)
    _, length = monthrange(year, month + 1)
    return date(year, month + 1, 1) + DAY * min(day.day - 1, length)


class Period(BaseModel, frozen=True):
    start: date
    end: date  # the day after its last

    @classmethod
    def of(cls, grain: Grain, day: date, count: int = 1) -> Self:
        start = start_of(grain, day)
        return cls(start=start, end=shifted(start, grain, count))

    @property
    def days(self) -> int:
        return (self.end - self.start).days

    def moved(self, grain: Grain, count: int) -> "Period":
        return Period(start=shifted(self.start, grain, count), end=shifted(self.end, grain, count))

    def previous(self) -> "Period":
        """The period just before: as many months if it is whole months, or else as many days."""
        if self.start.day == self.end.day == 1:
            months = 12 * (self.end.year - self.start.year) + self.end.month - self.start.month
            return self.moved("month", -months)
        return self.moved("day", -self.days)

    def days_within(self, other: "Period") -> int:
        return max((min(self.end, other.end) - max(self.start, other.start)).days, 0)
