"""Trends and percentage shares. They are always computed here, never by a language model."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from statistics import linear_regression

from agent_graph.analyst.periods import Grain, Period

TENTH = Decimal("0.1")
FEWEST_POINTS = 3


@dataclass(frozen=True)
class Trend:
    points: dict[date, float]
    slope: float  # the change per period


def trend(
    values: Mapping[date, float], grain: Grain, within: Period, *, gaps_are_zero: bool
) -> Trend | None:
    """A least-squares line through the whole periods `within`. Returns None if under three."""
    starts = enumerate(_whole_periods(grain, within))
    known = [(n, day) for n, day in starts if gaps_are_zero or day in values]
    if len(known) < FEWEST_POINTS:
        return None
    points = {day: values.get(day, 0) for _, day in known}
    return Trend(points, linear_regression([n for n, _ in known], list(points.values())).slope)


def _whole_periods(grain: Grain, within: Period) -> Iterator[date]:
    period = Period.of(grain, within.start)
    while period.end <= within.end:
        if period.start >= within.start:
            yield period.start
        period = period.moved(grain, 1)


def shares(changes: Sequence[Decimal]) -> list[Decimal] | None:
    """Percentages of the sum, rounded to add up to exactly 100. Returns None if the sum is 0."""
    if not (whole := sum(changes)):
        return None
    exact = [100 * change / whole for change in changes]
    rounded = [share.quantize(TENTH) for share in exact]
    excess = sum(rounded) - Decimal(100)
    step = TENTH.copy_sign(excess)
    most_rounded = sorted(range(len(exact)), key=lambda n: (exact[n] - rounded[n]) * step)
    for n in most_rounded[: int(excess / step)]:
        rounded[n] -= step
    return rounded
