"""The state of one request for a dashboard page, and the rendering of its response."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from datasette import Forbidden, NotFound, Response

from opencode_report.outputs.views import addresses, text

from .access import Access
from .audits import ServedAudit, get_audits
from .cells import CellRenderer, describe_filter, format_json, get_column_label
from .links import Links

TEMPLATES = Path(__file__).with_name("templates")
_TABS = ("repos", "findings", "compliance", "skills", "agents", "commands", "permissions", "extensions", "events")
# The pages use no script and no other origin, so scanned text could use neither even if escaping failed.
_HEADERS = {"content-security-policy": "default-src 'none'; style-src 'self' 'unsafe-inline'; img-src data:"}


class PageError(Exception):
    """Makes the response an error page. `suggestions` maps link labels to URLs."""

    def __init__(self, status: int, message: str, suggestions: Mapping[str, str] | None = None) -> None:
        self.status, self.message, self.suggestions = status, message, suggestions or {}


class RequestContext:
    def __init__(self, datasette: Any, request: Any, audits: list[ServedAudit], audit: ServedAudit) -> None:
        self.request, self.audits, self.audit, self.catalog = request, audits, audit, audit.catalog
        self.arguments: dict[str, str] = {name: request.args[name] for name in request.args}
        self.team = self.arguments["team"] if self.arguments.get("team") in audit.teams else ""
        self.access = Access(datasette, request.actor, audit)
        self.links = Links(datasette, audit, self.team)

    @classmethod
    async def create(cls, datasette: Any, request: Any) -> RequestContext:
        """Select the requested audit. The actor needs its `repos` table, because every page names repositories."""
        if not (served := get_audits(datasette).values()):
            raise NotFound("No opencode-report database is being served.")
        audits = [audit for audit in served if await Access(datasette, request.actor, audit).can_view_tables(["repos"])]
        requested = request.url_vars.get("database") or request.args.get("database")
        for audit in audits:
            if requested in (None, audit.name):
                return cls(datasette, request, audits, audit)
        raise Forbidden("view-table")

    async def require_tables(self, tables: Iterable[str]) -> None:
        if not await self.access.can_view_tables(tables):
            raise Forbidden("view-table")

    def get_current_url(self, **changes: Any) -> str:
        """Return this page's URL with `changes` applied to its arguments, and the page number reset."""
        route = (self.request.url_vars.get("route") or "").removesuffix(".csv")
        return self.links.get_page_url(route, **self.arguments | {"page": None} | changes)

    async def render_response(self, template: str, status: int = 200, **values: Any) -> Any:
        scans = await self.audit.select("select * from scan") if await self.access.can_view_tables(["scan"]) else []
        html = (
            _get_environment()
            .get_template(template)
            .render(
                values,
                context=self,
                links=self.links,
                cells=CellRenderer(self.audit, self.links),
                tabs=[name for name in _TABS if await self.access.can_view_listing(name)],
                scan=scans[0] if scans else None,
            )
        )
        return Response.html(html, status=status, headers=dict(_HEADERS))


def create_view(render_page: Callable[[RequestContext], Awaitable[Any]]) -> Any:
    """Return a Datasette view that validates the team, calls `render_page`, and renders any `PageError`."""

    async def view(datasette: Any, request: Any) -> Any:
        context = await RequestContext.create(datasette, request)
        try:
            if (team := context.arguments.get("team")) and not context.team:
                teams = {name or "All teams": context.get_current_url(team=name) for name in ["", *context.audit.teams]}
                raise PageError(404, f"The latest scan has no team called `{team}`.", teams)
            return await render_page(context)
        except PageError as error:
            return await context.render_response("error.html", error.status, error=error)

    return view


@cache
def _get_environment() -> jinja2.Environment:
    environment = text.create_environment(jinja2.FileSystemLoader(TEMPLATES))
    environment.globals.update(addresses=addresses, get_column_label=get_column_label, describe_filter=describe_filter)
    environment.filters.update(format_json=format_json)
    return environment
