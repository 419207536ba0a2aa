"""Draws a figure's chart with matplotlib, for notebooks."""

from __future__ import annotations

import textwrap
from datetime import date
from typing import TYPE_CHECKING

from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from opencode_report.outputs.views.counting import Chart
from opencode_report.utils.text_format import escape_controls, truncate_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Okabe and Ito's colours, which stay apart under every common form of colour blindness.
COLORS = {"good": "#0072b2", "calm": "#56b4e9", "warn": "#e69f00", "bad": "#d55e00", "muted": "#8a909a"}
_GRID_COLOR = "#d9dde3"
_WIDTH, _BAR_HEIGHT, _TREND_HEIGHT, _MARGIN = 5.8, 0.47, 2.2, 0.8  # inches
_MIN_ROWS = 3  # Keeps a single bar from filling the axes.
_MIN_BAR_WIDTH = 0.005  # as a fraction of the longest bar, so that every bar is visible


def get_figure_size(chart: Chart | None) -> tuple[float, float]:
    """Return the figure size for `plot_chart`, in inches."""
    if chart and chart.bars:
        return _WIDTH, _BAR_HEIGHT * max(len(chart.bars), _MIN_ROWS) + _MARGIN
    return _WIDTH, (_TREND_HEIGHT if chart else 0) + _MARGIN


def plot_empty_chart(reason: str, ax: Axes) -> Axes:
    """Write on `ax` the `reason` why a chart has no data, and return `ax`."""
    _set_title(ax, "Nothing to show")
    ax.text(0, 1, textwrap.fill(reason, 70), va="top", transform=ax.transAxes)
    ax.set_axis_off()
    return ax


def plot_chart(chart: Chart, ax: Axes) -> Axes:
    """Draw `chart` with its title and labels on `ax`, and return `ax`."""
    _set_title(ax, chart.title, padding=26 if chart.lines else 8)
    if chart.bars:
        _plot_bars(chart, ax)
    else:
        _plot_lines(chart, ax)
    return ax


def _set_title(ax: Axes, title: str, padding: int = 8) -> None:
    text, families = _resolve_fonts(title, "bold")
    text = textwrap.fill(truncate_text(text, 160), 58)
    ax.set_title(text, loc="left", family=families, fontweight="bold", fontsize=11, parse_math=False, pad=padding)


def _resolve_fonts(text: str, weight: str = "normal") -> tuple[str, list[str]]:
    """Return `text` and the font families that draw it. A character that no installed font has becomes its escape.

    matplotlib would warn and draw the same box for each such character.
    """
    text = escape_controls(text)
    default = FontProperties(weight=weight)
    families, missing = list(default.get_family()), _find_missing_glyphs(set(text), findfont(default))
    for font in fontManager.ttflist:
        # Last Resort has a placeholder for every character.
        if missing and not font.name.startswith("Last Resort") and _find_missing_glyphs(missing, font.fname) != missing:
            families.append(font.name)
            missing = _find_missing_glyphs(missing, findfont(FontProperties(family=[font.name], weight=weight)))
    return "".join(ascii(character)[1:-1] if character in missing else character for character in text), families


def _find_missing_glyphs(characters: set[str], font_path: str) -> set[str]:
    font = get_font(font_path)
    return {character for character in characters if not font.get_char_index(ord(character))}


def _plot_bars(chart: Chart, ax: Axes) -> None:
    """Each label is above its bar, which leaves room for long names."""
    max_value = max(bar.value for bar in chart.bars)
    ax.set(xlim=(0, max_value), ylim=(max(len(chart.bars), _MIN_ROWS) + 0.6, 0))
    ax.set_axis_off()
    for row, bar in enumerate(chart.bars):
        needs_series = len(chart.figure.series) > 1 and bar.series != bar.label
        value = f"{bar.series.lower()} · {bar.value:,}" if needs_series else f"{bar.value:,}"
        width = max(bar.value, max_value * _MIN_BAR_WIDTH)
        ax.add_artist(Rectangle((0, row + 0.55), width, 0.3, color=COLORS[bar.color], linewidth=0))
        label, families = _resolve_fonts(bar.label)
        ax.text(0, row + 0.42, truncate_text(label, 62 - len(value)), family=families, parse_math=False)
        ax.text(max_value, row + 0.42, value, ha="right")
    omitted = f" Not shown: {chart.omitted}." if chart.omitted else ""
    ax.text(0, len(chart.bars) + 0.42, f"In {chart.figure.unit[1]}.{omitted}", alpha=0.7, fontsize="small")


def _plot_lines(chart: Chart, ax: Axes) -> None:
    days = [date.fromisoformat(day).toordinal() for day in chart.days]
    for index, line in enumerate(chart.lines):
        line_style = "--" if index else "-"
        ax.plot(days, line.values, line_style, color=COLORS[line.color], linewidth=2, label=line.label, clip_on=False)
    ax.set_ylim(0, chart.max_value * 1.1)
    ax.set_ylabel(chart.figure.unit[1].capitalize())
    ax.set_xticks([days[0], days[-1]], [chart.days[0], chart.days[-1]])
    ax.margins(x=0)
    for label, side in zip(ax.get_xticklabels(), ("left", "right"), strict=True):
        label.set_horizontalalignment(side)  # type: ignore[arg-type]
    ax.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    ax.tick_params(length=0, pad=5)
    ax.grid(axis="y", color=_GRID_COLOR)
    ax.spines[:].set_visible(False)
    ax.legend(loc="lower right", bbox_to_anchor=(1, 0.98), ncols=2, frameon=False, borderaxespad=0)
