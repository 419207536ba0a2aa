"""The rows of one of the catalog's listings: one page as HTML, or all of them as CSV."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from datasette import Forbidden, Response

from opencode_report.outputs.views.counting import OPERATORS, add_team_filter, build_condition, quote_literal

from .audits import Row, Statement
from .cells import PROSE_COLUMNS
from .request_context import PageError, RequestContext

PAGE_SIZE = 100
# Other cells use these for their links and annotations.
_LINK_COLUMNS = ("line", "inline", "link_target", "tracked", "fingerprint", "is_scanned", "value_sources")
# The last five are the CSV options in Datasette's links to a named query.
_RESERVED_ARGUMENTS = ("database", "team", "q", "sort", "page", "_size", "_stream", "_dl", "_labels", "_header")


@dataclass
class ResultPage:
    """Consecutive rows of a listing, and its `total` row count."""

    name: str
    listing: Row
    columns: list[str]  # Shown as table cells.
    prose_columns: list[str]  # Shown below the cells.
    rows: list[Row]
    total: int
    filters: Row  # The parameters or filters that selected the rows.


async def fetch_page(context: RequestContext, name: str, arguments: Row, size: int, offset: int = 0) -> ResultPage:
    """Query the listing `name`. `arguments` has its filters, and optionally a search text `q` and a `sort` column."""
    listing = context.catalog["listings"][name]
    filters = _get_filters(context, name, arguments)
    sql, parameters = _build_query(context, name, arguments)
    rows = await context.audit.select(f"{sql} limit {size} offset {offset}", **parameters)
    total = len(rows)
    if offset or total == size:
        total = (await context.audit.select(f"select count(*) as total from ({sql})", **parameters))[0]["total"]
    nonempty = [
        column for column in _get_statement(context, name).columns if any(row[column] is not None for row in rows)
    ]
    # A column that only repeats a filter's value is hidden, except for `name`, which links to the row.
    redundant = [
        key
        for key, value in (filters | {"team": context.team}).items()
        if key in nonempty and all(str(row[key]) == str(value) for row in rows)
    ]
    if "repo" in redundant:
        redundant.append("team")
    hidden = {*_LINK_COLUMNS, *redundant, *listing.get("hidden", ())} - {"name"}
    visible = [column for column in nonempty if column not in hidden]
    prose_columns = [column for column in visible if column in PROSE_COLUMNS]
    columns = [column for column in visible if column not in PROSE_COLUMNS]
    return ResultPage(name, listing, columns, prose_columns, rows, total, filters)


def parse_page_number(context: RequestContext) -> int:
    page = context.arguments.get("page", "1")
    if not re.fullmatch("[1-9][0-9]{0,8}", page):
        raise PageError(
            404, f"`page` must be a positive integer, got `{page}`.", {"First page": context.get_current_url()}
        )
    return int(page)


async def render_listing(context: RequestContext) -> Any:
    name, page = await _validate_request(context), parse_page_number(context)
    result = await fetch_page(context, name, context.arguments, PAGE_SIZE, (page - 1) * PAGE_SIZE)
    arguments = await _build_datasette_arguments(context, result)
    return await context.render_response(
        "listing.html", result=result, page=page, size=PAGE_SIZE, datasette_arguments=arguments
    )


async def render_csv(context: RequestContext) -> Any:
    name = await _validate_request(context)
    sql, parameters = _build_query(context, name, context.arguments)
    writer = csv.DictWriter(buffer := io.StringIO(), _get_statement(context, name).columns)
    writer.writeheader()
    writer.writerows(await context.audit.select(sql, **parameters))
    headers = {"content-disposition": f'attachment; filename="{name}.csv"'}
    return Response(buffer.getvalue(), headers=headers, content_type="text/csv; charset=utf-8")


async def _validate_request(context: RequestContext) -> str:
    """Return the requested listing's name. Reject an argument that would otherwise be ignored."""
    name = context.request.url_vars["name"]
    if name not in context.catalog["listings"] or name in context.catalog["searches"]:
        raise PageError(404, f"This database has no list called `{name}`.")
    if not await context.access.can_view_listing(name):
        raise Forbidden("view-query")
    filters, statement = _get_filters(context, name, context.arguments), _get_statement(context, name)
    for key, value in context.arguments.items():
        if key not in filters and key not in _RESERVED_ARGUMENTS:
            if context.catalog["listings"][name].get("table"):
                supported = f"a column name, alone or followed by one of {_format_names(filter(None, OPERATORS))}"
            else:
                supported = f"one of {_format_names(['q', *statement.parameters])}"
            message = f"This list does not support the filter `{key}`. Use {supported}."
        elif key == "sort" and value and value.removeprefix("-") not in statement.columns:
            message = f"`sort` must be one of {_format_names(statement.columns)}, got `{value}`."
        elif len(set(context.request.args.getlist(key))) > 1:
            message = f"`{key}` is given more than once. To match several values, use `COLUMN__in=a,b`."
        else:
            continue
        raise PageError(400, message, {f"Show the list without “{key}”": context.get_current_url(**{key: None})})
    return str(name)


def _format_names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _get_statement(context: RequestContext, name: str) -> Statement:
    return context.audit.statements[context.catalog["listings"][name]["sql"]]


def _get_filters(context: RequestContext, name: str, arguments: Row) -> Row:
    """Return the `arguments` that the listing `name` supports, except for `team`."""
    if table := context.catalog["listings"][name].get("table"):
        supported = {column + suffix for column in context.catalog["tables"][table]["columns"] for suffix in OPERATORS}
        keys = [key for key in arguments if key in supported]
    else:
        keys = list(_get_statement(context, name).parameters)
    default = "" if name in context.catalog["queries"] else None  # Datasette passes "" for a missing parameter.
    return {key: arguments.get(key, default) for key in keys if key != "team"}


def _build_query(context: RequestContext, name: str, arguments: Row) -> tuple[str, Row]:
    statement, filters = _get_statement(context, name), _get_filters(context, name, arguments)
    sql = f"select * from ({statement.sql})"
    if table := context.catalog["listings"][name].get("table"):
        # The CTE shadows the table, so a filter can use a column that the listing does not select.
        condition = build_condition(add_team_filter(filters, context.team))
        sql = f"with {table} as not materialized (select * from main.{table} where {condition}) {sql}"
    if text := arguments.get("q", "").strip():
        sql += f" where {_build_text_condition(statement, text)}"
    sort = arguments.get("sort", "")
    if (column := sort.removeprefix("-")) in statement.columns:
        sql += f" order by [{column}] {'asc' if sort == column else 'desc'}"
    return sql, filters | {"team": context.team}


def _build_text_condition(statement: Statement, text: str) -> str:
    cells = " || char(10) || ".join(f"ifnull([{column}], '')" for column in statement.columns)
    return f"instr(lower({cells}), lower({quote_literal(text)}))"


async def _build_datasette_arguments(context: RequestContext, result: ResultPage) -> Row:
    """Return the arguments for Datasette's own view of the same rows.

    `_where` holds the text filter, if the listing is a table's and the actor may run SQL.
    """
    arguments = dict(add_team_filter(result.filters, context.team))
    text, projection = context.arguments.get("q", "").strip(), result.listing.get("projection")
    if text and projection and result.listing["table"] and await context.access.is_allowed("execute-sql"):
        condition = _build_text_condition(_get_statement(context, result.name), text)
        arguments["_where"] = f"(select {condition} from (select {projection}))"
    return arguments
