"""The addresses of the dashboard's pages, of the report's pages, and of files on their forge."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, urlencode

from opencode_report.outputs.views import addresses

from .audits import Row, ServedAudit, get_audits

ROUTE = "/-/opencode-report"


class Links:
    """Builds URLs for one audit. They keep the selected database and team."""

    def __init__(self, datasette: Any, audit: ServedAudit, team: str = "") -> None:
        self.urls, self._audit = datasette.urls, audit
        has_multiple_audits = len(get_audits(datasette)) > 1
        self.sticky_arguments = {"database": audit.name if has_multiple_audits else "", "team": team}

    def get_page_url(self, route: str = "", /, **parameters: Any) -> str:
        explicit = {
            name: value for name, value in parameters.items() if value is not None and name not in self.sticky_arguments
        }
        sticky = {
            name: value for name, default in self.sticky_arguments.items() if (value := parameters.get(name, default))
        }
        return f"{self.urls.path(ROUTE + route)}?{urlencode(sticky | explicit)}".rstrip("?")

    def get_listing_url(self, name: str, filters: Mapping[str, Any]) -> str:
        return self.get_page_url(f"/rows/{name}", **filters)

    def get_table_url(self, table: str, filters: Mapping[str, Any]) -> str:
        """Return the URL of Datasette's own view of `table`."""
        return f"{self.urls.table(self._audit.name, table)}?{urlencode(filters)}".rstrip("?")

    def get_row_url(self, table: str, row: Row) -> str:
        """Return the URL of `row`. It uses the row's key, so it is stable across scans."""
        keys = self._audit.catalog["pages"][table]["keys"]
        return self.get_page_url(f"/row/{table}", **{key: row.get(key) for key in keys})

    def get_file_url(self, row: Row, column: str) -> str | None:
        """Return the forge URL of the file in `column`, or None if the scanned commit lacks it."""
        path, forge = row[column], self._audit.forges.get(row.get("repo") or "")
        if not forge or not addresses.is_repo_file(path) or row.get("tracked") == 0 or "date" in row:
            return None
        line = row.get("line") or 1
        suffix = forge.get("line_suffix", "").replace("{line}", str(line)) if line > 1 and column == "path" else ""
        return str(forge["files_url"] + quote(row.get("link_target") or path) + suffix)

    def get_diff_url(self, row: Row, column: str) -> str | None:
        """Return the report's diff for the `relation` of a conflict, or for the `variant` of a drifted copy."""
        conflict = ("repo", "kind", "name", "winner", "loser")
        if column == "relation" and row[column] == "diverged" and row.keys() >= set(conflict):
            return self.get_report_url(addresses.get_conflict_diff(*(row[key] for key in conflict)))
        if column == "variant" and row[column] != 1 and row.get("family"):
            return self.get_report_url(addresses.get_variant_diff(row["family"], row[column]))
        return None

    def get_report_url(self, address: str = addresses.OVERVIEW) -> str | None:
        base_url = self._audit.installation.report_url
        return base_url and self.urls.path(f"{base_url.format(database=quote(self._audit.name))}/{address}")
