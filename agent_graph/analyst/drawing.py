"""Draws with matplotlib, as SVG whose text stays text: the browser has the fonts for Chinese."""

import io
import logging
import threading
import warnings
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import accumulate
from typing import Any
from unicodedata import east_asian_width

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

Series = Mapping[str, Sequence[float]]  # values by name, with NaN for unknown ones

WIDE, NARROW = 9, 3.8  # inches
LABEL_LETTERS_PER_INCH = 5  # of the chart's width
COLOURS = ("#14594a", "#c77d00", "#2f6db5", "#b0271d", "#7a4fa3", "#5f6360")
STYLE: dict[Any, Any] = {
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
    "savefig.transparent": True,
}

matplotlib.rcParams.update(STYLE)
logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
warnings.filterwarnings("ignore", "Glyph .* missing from font")
_lock = threading.Lock()  # matplotlib is not thread-safe


def lines(panels: Mapping[str, Series], days: Mapping[date, str], width: float) -> str:
    """A panel for each figure, since they seldom share a unit."""
    with _lock:
        figure = Figure((width, 0.6 + 1.9 * len(panels)), layout="constrained")
        stack = figure.subplots(len(panels), sharex=True, squeeze=False)[:, 0]
        for axes, (title, series) in zip(stack, panels.items(), strict=True):
            _plot(axes, series, list(days), width)
            axes.set_title(_label(title, 2 * width))
        named = list(days)[:: len(days) // int(width * 0.9) + 1]
        stack[-1].set_xticks(list(map(date.toordinal, named)), [days[day] for day in named])
        return _svg(figure)


def _plot(axes: Axes, series: Series, days: Sequence[date], width: float) -> None:
    places, marker = list(map(date.toordinal, days)), "o" if len(days) < 40 else None
    drawn = [
        axes.plot(places, values, color=colour, marker=marker, markersize=4)[0]
        for colour, values in zip(COLOURS, series.values(), strict=False)
    ]
    if len(series) > 1:
        names = [_label(name, width * 0.7) for name in series][: len(drawn)]
        axes.legend(drawn, names, loc="upper left", bbox_to_anchor=(1, 1), handlelength=1)
    axes.set_ylim(bottom=min(0, axes.dataLim.ymin))
    axes.yaxis.set_major_formatter("{x:,.10g}")
    axes.grid(axis="y")


def bars(series: Series, labels: Sequence[str], width: float) -> str:
    """A panel for each figure: side by side, or one below the other if there is no room."""
    down, across = (len(series), 1) if width == NARROW else (1, len(series))
    with _lock:
        figure = Figure((width, down * (0.8 + 0.3 * len(labels))), layout="constrained")
        panels = figure.subplots(down, across, sharey=True, squeeze=False).flatten()
        for axes, (title, values) in zip(panels, series.items(), strict=True):
            colours = [COLOURS[3] if value < 0 else COLOURS[0] for value in values]
            axes.barh(range(len(labels)), values, color=colours, height=0.65)
            axes.set_title(_label(title, width))
            axes.xaxis.set_major_formatter("{x:,.10g}")
            axes.locator_params("x", nbins=max(2, int(width * 0.7 / across)))
            axes.grid(axis="x")
        panels[0].set_yticks(range(len(labels)), [_label(text, width) for text in labels])
        panels[0].invert_yaxis()
        return _svg(figure)


def _label(text: str, inches: float) -> str:
    text = "".join(filter(str.isprintable, text))  # XML has no control characters
    widths = accumulate(2 if east_asian_width(letter) == "W" else 1 for letter in text)
    fitting = sum(width <= inches * LABEL_LETTERS_PER_INCH for width in widths)
    return text if fitting == len(text) else f"{text[: fitting - 1]}…"


def _svg(figure: Figure) -> str:
    file = io.StringIO()
    figure.savefig(
        file, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Type", "Format"))
    )
    return file.getvalue()[file.getvalue().index("<svg") :]
