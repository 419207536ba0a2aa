"""The pages with charts: the overview, the standard, and one whole ranking."""

from __future__ import annotations

import sys
from functools import partial
from typing import Any, NamedTuple

from opencode_report.outputs.views.counting import FIGURE_KEYS, Chart, Figure, Tile, compute_chart, count_rows

from . import listings
from .request_context import PageError, RequestContext

_RECENT_CHANGE_COUNT = 8
_STANDARD_CHARTS = ("standard", "standard_trend")
_STANDARD_PAGE_SIZE = 12


class ChartPanel(NamedTuple):
    """A figure on a page. It keeps its position if the selected team has no data, and `chart` is None."""

    name: str
    figure: Figure
    chart: Chart | None
    terms: list[str]  # The glossary terms that it uses.


async def render_overview(context: RequestContext) -> Any:
    panels = [panel for name in context.catalog["charts"] if (panel := await _build_panel(context, name))]
    groups = {
        heading: [name for name in names if await context.access.can_view_listing(name)]
        for heading, names in context.catalog["groups"].items()
    }
    changes = None
    if await context.access.can_view_listing("events"):
        changes = await listings.fetch_page(context, "events", {}, _RECENT_CHANGE_COUNT)
    tiles = await _count_tiles(context)
    return await context.render_response("overview.html", tiles=tiles, panels=panels, groups=groups, changes=changes)


async def render_standard(context: RequestContext) -> Any:
    await context.require_tables({"compliance"} & context.catalog["tables"].keys())
    names = [name for name in _STANDARD_CHARTS if name in context.catalog["charts"]]
    panels = [panel for name in names if (panel := await _build_panel(context, name))]
    sections = [
        await listings.fetch_page(context, name, {}, _STANDARD_PAGE_SIZE)
        for name in context.catalog.get("standard", ())
        if await context.access.can_view_listing(name)
    ]
    return await context.render_response("standard.html", panels=panels, sections=sections)


async def render_ranking(context: RequestContext) -> Any:
    if (name := context.request.url_vars["name"]) not in context.catalog["charts"]:
        raise PageError(404, f"This database has no chart called `{name}`.")
    figure = _load_figure(context, name)
    await context.require_tables([figure.table, *figure.extra_tables])
    chart = await context.audit.db.execute_fn(lambda db: compute_chart(db, figure, context.team, sys.maxsize))
    return await context.render_response("ranking.html", panel=ChartPanel(name, figure, chart, []))


def _load_figure(context: RequestContext, name: str) -> Figure:
    return Figure(**{field: context.catalog["charts"][name][key] for field, key in FIGURE_KEYS.items()})


async def _count_tiles(context: RequestContext) -> list[tuple[int, Tile]]:
    """Return each tile with its count. Omit a tile that is zero for the whole fleet, except for errors."""
    tiles = []
    for name, stored in context.catalog["tiles"].items():
        tile = Tile(stored["table"], stored["where"], stored["words"])
        if await context.access.can_view_tables([tile.table]):
            team_count, fleet_count = [
                await context.audit.compute_cached(("tile", name, team), partial(count_rows, tile=tile, team=team))
                for team in (context.team, "")
            ]
            if fleet_count or name == "errors":
                tiles.append((team_count, tile))
    return tiles


async def _build_panel(context: RequestContext, name: str) -> ChartPanel | None:
    """Return None if the actor may not view the chart `name`, or if no team has data for it."""
    figure = _load_figure(context, name)
    if not await context.access.can_view_tables([figure.table, *figure.extra_tables]):
        return None
    chart, fleet_chart = [
        await context.audit.compute_cached(("chart", name, team), partial(compute_chart, figure=figure, team=team))
        for team in (context.team, "")
    ]
    if not fleet_chart:
        return None
    series = [bar.series for bar in fleet_chart.bars]
    text = " ".join([*figure.title, figure.description, *figure.unit, *figure.bar_unit, *series]).lower()
    return ChartPanel(name, figure, chart, [term for term in context.catalog["glossary"] if term in text])
