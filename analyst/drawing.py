"""Draws with matplotlib, as SVG whose text stays text: the browser has the fonts for Chinese."""

import io
import logging
import threading
import warnings
from collections.abc import Mapping, Sequence
from datetime import date

import matplotlib
from matplotlib.axes import Axes
from matplotlib.dates import DateFormatter, date2num
from matplotlib.figure import Figure

Series = Mapping[str, Sequence[float]]  # by name. NaN is unknown

WIDTH = 8  # inches
LABEL_LENGTH = 34
COLOURS = ("#14594a", "#c77d00", "#2f6db5", "#b0271d", "#7a4fa3", "#5f6360")
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "chart",  # the same rows give the same drawing
    "text.parse_math": False,  # a dollar sign is money
    "font.sans-serif": ["Helvetica Neue", "Arial", "DejaVu Sans"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#c9c5bc",
    "axes.axisbelow": True,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "grid.color": "#e6e3dd",
    "legend.frameon": False,
}

matplotlib.rcParams.update(STYLE)
logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
warnings.filterwarnings("ignore", "Glyph .* missing from font")
_one_at_a_time = threading.Lock()  # matplotlib is not thread-safe


def lines(panels: Mapping[str, Series], days: Sequence[date], date_format: str) -> str:
    """A panel for each figure, since they seldom share a unit."""
    with _one_at_a_time:
        figure = Figure((WIDTH, 0.8 + 2 * len(panels)), layout="constrained")
        stack = figure.subplots(len(panels), sharex=True, squeeze=False)[:, 0]
        for axes, (title, series) in zip(stack, panels.items(), strict=True):
            _plot(axes, series, days)
            axes.set_title(_label(title))
            axes.xaxis.set_major_formatter(DateFormatter(date_format))
        return _svg(figure)


def _plot(axes: Axes, series: Series, days: Sequence[date]) -> None:
    places, marker = date2num(days), "o" if len(days) < 40 else None
    drawn = [
        axes.plot(places, values, color=colour, marker=marker, markersize=4)[0]
        for colour, values in zip(COLOURS, series.values(), strict=False)
    ]
    if len(series) > 1:
        names = [_label(name) for name in series][: len(drawn)]
        axes.legend(drawn, names, loc="upper left", bbox_to_anchor=(1, 1))
    axes.set_xticks(places[:: len(places) // 8 + 1])
    axes.set_ylim(bottom=min(0, axes.dataLim.ymin))
    axes.yaxis.set_major_formatter("{x:,.10g}")
    axes.grid(axis="y")


def bars(series: Series, labels: Sequence[str]) -> str:
    with _one_at_a_time:
        figure = Figure((WIDTH, 1 + 0.32 * len(labels)), layout="constrained")
        row = figure.subplots(1, len(series), sharey=True, squeeze=False)[0]
        for axes, (title, values) in zip(row, series.items(), strict=True):
            colours = [COLOURS[3] if value < 0 else COLOURS[0] for value in values]
            axes.barh(range(len(labels)), values, color=colours, height=0.65)
            axes.set_title(_label(title))
            axes.xaxis.set_major_formatter("{x:,.10g}")
            axes.locator_params("x", nbins=6 // len(series))
            axes.grid(axis="x")
        row[0].set_yticks(range(len(labels)), map(_label, labels))
        row[0].invert_yaxis()
        return _svg(figure)


def _label(text: str) -> str:
    text = "".join(filter(str.isprintable, text))  # XML has no control characters
    return text if len(text) <= LABEL_LENGTH else f"{text[: LABEL_LENGTH - 1]}…"


def _svg(figure: Figure) -> str:
    file = io.StringIO()
    figure.savefig(
        file, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Type", "Format"))
    )
    return file.getvalue()[file.getvalue().index("<svg") :]
