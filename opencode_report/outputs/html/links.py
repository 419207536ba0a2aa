"""The report's links: to its own pages, to filtered lists, and to files on their forges."""

from __future__ import annotations

from functools import lru_cache
from html import escape
from urllib.parse import quote, urlencode

from markupsafe import Markup

from opencode_report.outputs.views import addresses, report_queries
from opencode_report.outputs.views.counting import Filter
from opencode_report.outputs.views.report_listings import LISTINGS
from opencode_report.outputs.views.text import render_link, render_path
from opencode_report.storage.in_memory import HOME_NAME
from opencode_report.storage.reader import AuditReader

# For each figure, the listing that its bars link to. Defaults to the listing with the figure's name.
_CHART_LISTINGS = {
    "coverage": "roots",
    "standard": "matrix",
    "packages": "folders",
    "shadowing": "shadowed",
    "drift": "copies",
    "pinning": "components",
    "extensions": "components",
    "tokens": "repos",
}


class ReportLinks:
    """Builds URLs relative to the report's directory. In a single-file report they are fragments."""

    def __init__(self, reader: AuditReader, is_single_file: bool) -> None:
        self.is_single_file = is_single_file
        repos = reader.query_rows("select repo, team, files_url, line_suffix from repos")
        self._repos = {row.repo: row for row in repos}
        self._forges = {
            repo: (escape(row.files_url), escape(row.line_suffix))
            for repo, row in self._repos.items()
            if (row.files_url or "").startswith(("https://", "http://"))
        }
        self.teams = sorted({row.team for row in self._repos.values() if row.team}, key=str.casefold)
        self._teams = set(self.teams)
        sql = f"select * from ({report_queries.FILES}) where tracked is not 1 or link_target is not null"
        self._committed_paths = {
            (row.repo, path): (row.link_target or path) if row.tracked else None
            for row in reader.query_rows(sql)
            for path in (row.path, row.link_target)
        }
        self.get_repo_page = lru_cache(None)(addresses.get_repo_page)
        self.render_repo = lru_cache(None)(self._render_repo)
        self.render_owner = lru_cache(None)(self._render_owner)

    def get_url(self, address: str, query: str = "") -> str:
        page, _, anchor = address.partition("#")
        query = f"?{query}" if query else ""
        if self.is_single_file:
            return f"{query}#{self.get_element_id(page, anchor)}"
        return f"{page}{query}#{anchor}" if anchor else f"{page}{query}"

    def get_element_id(self, page: str, anchor: str = "") -> str:
        """Return the element id for `anchor`. In a single-file report it includes `page`."""
        if not self.is_single_file:
            return anchor or "page"
        name = page.removesuffix(".html").replace("repos/", "repo-").replace("/", "-")
        return f"{name}.{anchor}" if anchor else name

    def get_listing_url(self, name: str, where: Filter, sort_column: str = "") -> str:
        """Return the URL of the listing `name`, filtered by `where` and sorted by `sort_column`, descending."""
        listing = LISTINGS[name]
        query = {key: value for key, value in where.items() if listing.where.get(key) != value}
        if sort_column:
            query[f"{name}.sort"] = f"-{sort_column}"
        return self.get_url(f"{listing.page}.html#{name}", urlencode(query, safe=",/"))

    def get_chart_url(self, name: str, where: Filter, sort_column: str = "") -> str:
        """Return the URL of the rows of the figure `name` that match `where`."""
        return self.get_listing_url(_CHART_LISTINGS.get(name, name), where, sort_column)

    def get_section_url(self, repo: str | None, anchor: str) -> str:
        return self.get_url(f"{self.get_repo_page(repo)}#{anchor}")

    def _render_repo(self, repo: str | None) -> Markup:
        has_page = repo is None or repo in self._repos  # History also has repositories that are no longer scanned.
        return render_link(self.get_url(self.get_repo_page(repo)) if has_page else None, render_path(repo or HOME_NAME))

    def render_team(self, team: str) -> Markup:
        return render_link(self.get_url(addresses.get_team_page(team)) if team in self._teams else None, team)

    def _render_owner(self, repo: str | None, team: str | None) -> Markup:
        """Render the first cell of a row in a fleet-wide listing."""
        team_html = f"<small>{self.render_team(team)}</small>" if team else ""
        return Markup(f'<td class="owner">{self.render_repo(repo)}{team_html}</td>')

    def render_file(self, path: str, repo: str | None, line: int | None = None) -> Markup:
        """Render `path`, as a link to its forge if the scanned commit has the file."""
        label = f"{render_path(path)}:{line}" if line else render_path(path)
        base_url, line_suffix = self._forges.get(repo, ("", ""))
        committed_path = self._committed_paths.get((repo, path), path)
        if not (base_url and committed_path and addresses.is_repo_file(path)):
            return Markup(f'<span class="path">{label}</span>')
        suffix = line_suffix.replace("{line}", str(line)) if line and line > 1 else ""
        return Markup(f'<a class="path" href="{base_url}{quote(committed_path)}{suffix}">{label}</a>')
