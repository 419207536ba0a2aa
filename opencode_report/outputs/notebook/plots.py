"""`Inventory.plot`: the report's charts, drawn with matplotlib."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from opencode_report.outputs.views import counting
from opencode_report.outputs.views.figures import FIGURES
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.reader import MemoryReader

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_NO_REPOSITORIES = "No repository's root was read."
_NO_HISTORY = "A trend needs scans of two days. Pass `since` to `scan`, or `load` a database with history."


def _create_plot_method(name: str, empty_reason: str) -> Any:
    """Return a method that draws the figure `name`, or writes `empty_reason` if the figure has no data."""

    def draw(self: Plots, ax: Axes | None = None) -> Axes:
        from opencode_report.outputs import charts

        figure = FIGURES[name]
        rows = {table: self._tables.get_rows(table) for table in (figure.table, *figure.extra_tables, "repos", "scan")}
        reader = MemoryReader(Tables(**rows))
        chart = counting.compute_chart(reader.db, figure)
        if ax is None:
            import matplotlib.pyplot as plt

            _, ax = plt.subplots(figsize=charts.get_figure_size(chart), layout="constrained")
        if chart is None:
            return charts.plot_empty_chart(empty_reason if self._tables.repos else "There are no repositories.", ax)
        return charts.plot_chart(chart, ax)

    draw.__name__ = name
    draw.__doc__ = f"{FIGURES[name].description} Draws on `ax`, or on a new figure, and returns the axes."
    return draw


class Plots:
    """The report's charts."""

    findings = _create_plot_method("findings", "There is no error or warning that is not suppressed.")
    coverage = _create_plot_method("coverage", _NO_REPOSITORIES)
    packages = _create_plot_method("packages", "No repository has a subdirectory with a package manifest.")
    naming = _create_plot_method("naming", "There is no naming finding that is not suppressed.")
    shadowing = _create_plot_method("shadowing", "No skill, agent or command is shadowed.")
    drift = _create_plot_method("drift", "No shared definition differs between repositories.")
    permissions = _create_plot_method("permissions", "No repository has a row in `permissions`.")
    pinning = _create_plot_method("pinning", "No running extension downloads a package or an image.")
    extensions = _create_plot_method("extensions", "No running MCP server or plugin has a known source.")
    standard = _create_plot_method("standard", "The settings define no standard.")
    rollout = _create_plot_method("rollout", "The settings name no `catalog`, or it has no items.")
    tokens = _create_plot_method("tokens", "No repository adds tokens to the prompt.")
    readiness = _create_plot_method("readiness", "No repository was compared with the other version.")
    coverage_trend = _create_plot_method("coverage_trend", _NO_HISTORY)
    standard_trend = _create_plot_method("standard_trend", "No standard has been checked on two different days.")
    findings_trend = _create_plot_method("findings_trend", _NO_HISTORY)

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def __repr__(self) -> str:
        return "\n".join(f"plot.{name}(): {figure.description}" for name, figure in FIGURES.items())
