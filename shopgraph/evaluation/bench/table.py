"""The report's table."""

from typing import NamedTuple

HEADING = f"{'':<42}{'Measured':>9}{'Beside':>9}{'Ratio':>7}   Target"


class Row(NamedTuple):
    what: str
    measured: float | None  # None if this system cannot measure it
    baseline: float | None = None
    target: str = ""

    def __str__(self) -> str:
        ratio = f"{self.measured / self.baseline:.2f}" if self.measured and self.baseline else ""
        figures = f"{_figure(self.measured) or '?':>9}{_figure(self.baseline):>9}{ratio:>7}"
        return f"{self.what:<42}{figures}   {self.target}".rstrip()


def _figure(value: float | None) -> str:
    return "" if value is None else f"{value:,}" if isinstance(value, int) else f"{value:,.1f}"
