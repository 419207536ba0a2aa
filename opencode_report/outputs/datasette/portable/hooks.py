"""The hooks that Datasette calls. They load in every Datasette of the environment, so they act only on audits."""

from __future__ import annotations

import sqlite3
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from datasette import Response, hookimpl
from markupsafe import Markup

from . import listings, metadata, middleware, overview, rows, search
from .access import Access
from .audits import IS_DATASETTE_1, Installation, ServedAudit, get_audits, is_audit
from .cells import RENDERED_COLUMNS, render_datasette_cell
from .links import ROUTE, Links
from .request_context import TEMPLATES, create_view

# A plugin module imports these with `*`, and adds a `startup` hook that returns `create_startup_hook(...)`.
__all__ = [
    "asgi_wrapper",
    "canned_queries",
    "extra_body_script",
    "extra_css_urls",
    "get_metadata",
    "menu_links",
    "permission_allowed",
    "permission_resources_sql",
    "prepare_connection",
    "register_routes",
    "render_cell",
    "top_homepage",
]
# Datasette 0.65 asks for these in every permission check, and copies the whole answer. Ours has no rules in it.
_PERMISSION_KEYS = ("allow", "allow_sql", "queries")
_MMAP_SIZE = 1 << 30
_LINK = Markup('<p><a href="{}"><strong>Open the OpenCode audit dashboard</strong></a></p>')


def create_startup_hook(datasette: Any, installation: Installation) -> Callable[[], Awaitable[None]]:
    async def register_audits() -> None:
        # No audit is registered yet, so our `get_metadata` hook adds nothing to this.
        user_metadata = {} if IS_DATASETTE_1 else datasette.metadata()
        for db in list(datasette.databases.values()):
            audit = ServedAudit(db, installation, user_metadata)
            if db.path and await db.execute_fn(is_audit) and await audit.reload():
                get_audits(datasette)[audit.name] = audit
                await metadata.register_metadata(datasette, audit)

    return register_audits


@hookimpl
def register_routes() -> list[tuple[str, Any]]:
    pages = {
        "/?": overview.render_overview,
        r"(?P<route>/chart/(?P<name>\w+))": overview.render_ranking,
        "(?P<route>/standard)": overview.render_standard,
        "(?P<route>/search)": search.render_search,
        r"(?P<route>/rows/(?P<name>\w+))": listings.render_listing,
        r"(?P<route>/rows/(?P<name>\w+)\.csv)": listings.render_csv,
        r"(?P<route>/row/(?P<table>\w+))": rows.render_row,
    }
    routes = [(f"^{ROUTE}{pattern}$", create_view(render_page)) for pattern, render_page in pages.items()]
    return [*routes, (rf"^{ROUTE}/(?P<name>dashboard|tables)\.css$", _serve_stylesheet)]


async def _serve_stylesheet(request: Any) -> Any:
    css = (TEMPLATES / f"{request.url_vars['name']}.css").read_text("utf-8")
    return Response(css, content_type="text/css; charset=utf-8")


@hookimpl
def asgi_wrapper(datasette: Any) -> Any:
    return partial(middleware.wrap_app, datasette)


@hookimpl(trylast=True)
def prepare_connection(conn: sqlite3.Connection, database: str, datasette: Any) -> None:
    if is_audit(conn):
        # The texts spread a table's rows over many pages. Mapping the file halves the time to go through them.
        conn.execute(f"pragma mmap_size = {_MMAP_SIZE}")
        # Datasette's search boxes pass their text through this function. Ours also matches the start of a word.
        conn.create_function("escape_fts", 1, lambda query: search.build_fts_query(search.split_terms(query)))


@hookimpl(optionalhook=True)
def get_metadata(datasette: Any, key: str | None) -> dict[str, Any]:
    if key in _PERMISSION_KEYS or not (audits := get_audits(datasette)):
        return {}
    if key == "tables":  # Permission checks ask for this too, but only the facets are read from it.
        return {"databases": {name: metadata.build_facet_metadata(audit) for name, audit in audits.items()}}
    description = next(iter(audits.values())).user_metadata.get("description")
    introduction = Markup("<p>{}</p>").format(description) if description else Markup()
    return {
        "databases": {name: metadata.build_metadata(audit) for name, audit in audits.items()},
        "description_html": introduction + _LINK.format(datasette.urls.path(ROUTE)),
    }


@hookimpl(optionalhook=True)
def canned_queries(datasette: Any, database: str) -> dict[str, Any]:
    queries = audit.queries if (audit := get_audits(datasette).get(database)) else {}
    return {name: {"title": query["title"], "sql": query["sql"]} for name, query in queries.items()}


@hookimpl(optionalhook=True)
async def permission_allowed(datasette: Any, actor: Any, action: str, resource: Any) -> bool | None:
    """For Datasette 0.65: a named query must not show a table that the actor may not view."""
    audit = get_audits(datasette).get(resource[0]) if action == "view-query" and resource else None
    if audit and audit.owns_query(resource[1]):
        return (
            None if await Access(datasette, actor, audit).can_view_sources(audit.queries[resource[1]]["sql"]) else False
        )
    return None


@hookimpl(optionalhook=True)
async def permission_resources_sql(datasette: Any, actor: Any, action: str) -> list[Any]:
    """The same for Datasette 1.0."""
    from datasette.permissions import PermissionSQL

    denials: list[Any] = []
    for audit in get_audits(datasette).values() if action == "view-query" else ():
        access = Access(datasette, actor, audit)
        for name, query in audit.queries.items():
            if not await access.can_view_sources(query["sql"]):
                key = f"opencode_report_{len(denials)}"
                sql = f"select :{key}_db as parent, :{key} as child, 0 as allow, 'it reads a denied table' as reason"
                denials.append(PermissionSQL(sql, {f"{key}_db": audit.name, key: name}))
    return denials


@hookimpl(optionalhook=True)
def top_homepage(datasette: Any) -> str | None:
    return _LINK.format(datasette.urls.path(ROUTE)) if get_audits(datasette) else None


@hookimpl
def menu_links(datasette: Any) -> list[dict[str, str]]:
    return [{"href": datasette.urls.path(ROUTE), "label": "OpenCode audit"}] if get_audits(datasette) else []


@hookimpl
def extra_css_urls(datasette: Any, database: str | None) -> list[str]:
    return [datasette.urls.path(f"{ROUTE}/tables.css")] if database in get_audits(datasette) else []


@hookimpl
def extra_body_script(datasette: Any, database: str | None) -> str | None:
    return (TEMPLATES / "tables.js").read_text("utf-8") if database in get_audits(datasette) else None


@hookimpl
def render_cell(row: Any, value: Any, column: str, table: str | None, database: str, datasette: Any) -> Any:
    audit = get_audits(datasette).get(database)
    if not audit or not value or (table and table not in audit.catalog["tables"]):
        return None
    if column not in RENDERED_COLUMNS or isinstance(value, dict):
        return None
    # Datasette puts a foreign key's value and label in a dictionary.
    cells = {name: cell["value"] if isinstance(cell, dict) else cell for name, cell in dict(row).items()}
    return render_datasette_cell(cells, column, table, Links(datasette, audit), audit.catalog["pages"])
