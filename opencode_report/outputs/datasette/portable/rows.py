"""A page for one row of any table, with its whole text and the rows that belong to it."""

from __future__ import annotations

from difflib import get_close_matches
from typing import Any

from datasette import Response

from . import listings
from .audits import Row
from .cells import LONG_TEXT_COLUMNS, PROSE_COLUMNS, get_selection_filters
from .request_context import PageError, RequestContext

_RELATED_PAGE_SIZE = 12
_MAX_SUGGESTIONS = 5


async def render_row(context: RequestContext) -> Any:
    if (table := context.request.url_vars["table"]) not in context.catalog["tables"]:
        raise PageError(404, f"The audit has no table called `{table}`.")
    await context.require_tables([table])
    layout = context.catalog["pages"].get(table, {})
    row = await _fetch_row(context, table, layout.get("keys", ["rowid"]))
    if layout and "rowid" in context.arguments:
        return Response.redirect(context.links.get_row_url(table, row))
    if "team" in row and context.team not in ("", row["team"]):  # Another team's filter would empty the lists below.
        return Response.redirect(context.get_current_url(team=""))
    nonempty = [column for column, value in row.items() if value not in (None, "", "[]", "{}") and column != "rowid"]
    return await context.render_response(
        "row.html",
        table=table,
        row=row,
        is_blocked=table != "repos"
        and bool(
            await context.audit.select("select 1 from repos where repo = :repo and not starts", repo=row.get("repo"))
        ),
        heading=row.get(layout.get("heading")) or f"Row {row['rowid']} of {table}",
        facts=[column for column in layout.get("facts", nonempty) if column in nonempty and _is_inline_column(column)],
        prose_columns=[column for column in PROSE_COLUMNS if column in nonempty],
        long_text_columns=[column for column in LONG_TEXT_COLUMNS if column in nonempty],
        columns=[
            column for column in nonempty if _is_inline_column(column) and (table, column) != ("findings", "files")
        ],
        related=await _fetch_related(context, layout.get("related", ()), row),
    )


async def _fetch_related(
    context: RequestContext, selections: list[Row], row: Row
) -> list[tuple[str, listings.ResultPage]]:
    """Return the heading and the first page of each of `selections` that has rows."""
    sections = []
    size = _RELATED_PAGE_SIZE if len(selections) > 1 else listings.PAGE_SIZE
    for selection in selections:
        if await context.access.can_view_listing(selection["listing"]):
            result = await listings.fetch_page(
                context, selection["listing"], get_selection_filters(selection, row), size
            )
            if result.total:
                # A description is shown on its row's own page.
                result.prose_columns = [column for column in result.prose_columns if column != "description"]
                sections.append((selection["title"] or result.listing["title"], result))
    return sections


def _is_inline_column(column: str) -> bool:
    return column not in PROSE_COLUMNS and column not in LONG_TEXT_COLUMNS


async def _fetch_row(context: RequestContext, table: str, keys: list[str]) -> Row:
    if "rowid" in context.arguments:
        keys = ["rowid"]
    condition = " and ".join(f"{key} is :{key}" for key in keys)
    values = {key: context.arguments.get(key) for key in keys}
    rows = await context.audit.select(f"select rowid as rowid, * from {table} where {condition} limit 1", **values)
    if rows:
        return rows[0]
    suggestions = {}
    repos = [row["repo"] for row in await context.audit.select("select repo from repos")]
    if (repo := values.get("repo")) and repo not in repos:
        message = f"The latest scan has no repository called `{repo}`."
        names = [name for name in repos if repo.lower() in name.lower()] or get_close_matches(repo, repos)
        suggestions = {name: context.links.get_row_url("repos", {"repo": name}) for name in names[:_MAX_SUGGESTIONS]}
        table = "repos"
    else:
        message = f"The latest scan has no such row in `{table}`."
    if await context.access.can_view_listing(table):
        suggestions["Show the whole list"] = context.links.get_listing_url(table, {})
    raise PageError(404, f"{message} It may have been renamed or removed.", suggestions)
