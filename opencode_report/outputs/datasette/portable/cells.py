"""Renders a cell's value and link, according to its column name."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from opencode_report.outputs.views.text import (
    escape_block,
    escape_inline,
    format_percent,
    render_link,
    render_path,
    render_prose,
)

from .audits import Row, ServedAudit
from .links import Links

PROSE_COLUMNS = ("description", "message", "reason", "error", "why", "fix", "suppression_reason")
LONG_TEXT_COLUMNS = (
    "text",
    "correction",
    "patch",
    "front_matter",
    "permissions",
    "rules",
    "shell_substitutions",
    "reasons",
)
_PATH_COLUMNS = ("path", "winner", "loser", "nearest", "related")
_BADGE_COLUMNS = (
    *("severity", "status", "state", "root_state", "relation", "change", "other_version", "fixable", "standard"),
    *("shell", "edit", "shell_permission", "edit_permission", "decision", "v1", "v2", "claude", "codex", "copilot"),
)
_KINDS_WITH_A_PAGE = ("instruction", "skill", "agent", "command")
_LABELS = {
    "repo": "Repository",
    "title": "Problem",
    "file_count": "Files",
    "starts": "OpenCode starts",
    "root_state": "Root instructions",
    "startup_tokens": "Tokens per prompt",
    "other_version": "On the other version",
    "opencode": "Judged under",
    "opencode_evidence": "Why that version",
    "tools": "Other tools in use",
    "advertised": "The model is told about it",
    "folder": "Directory",
    "compliant": "Meet the standard",
    "behind": "Versions behind",
    "v1": "OpenCode V1",
    "v2": "OpenCode V2",
    "claude": "Claude Code",
    "copilot": "Copilot CLI",
}
_FRACTION_COLUMNS = ("coverage", "similarity", "least_alike", "share")
# The columns that hold a JSON list, each with the text for an empty list.
_LIST_COLUMNS = dict.fromkeys(("tools", "triggers", "write_permissions", "not_met"), "none") | {
    "models": "default",
    "agents": "default",
}
_MAX_CELL_LENGTH = 300
# `render_datasette_cell` leaves all others to Datasette.
RENDERED_COLUMNS = frozenset(
    [*PROSE_COLUMNS, *LONG_TEXT_COLUMNS, *_PATH_COLUMNS, "files", "repo", "name", "relation", "variant"]
)


def get_column_label(column: str) -> str:
    return _LABELS.get(column, column.replace("_", " ").capitalize())


def describe_filter(key: str, value: object, boolean_columns: Sequence[str]) -> str:
    """Return a filter in words, such as `variant is over 1` for `variant__gt=1`."""
    column, _, operator = key.partition("__")
    name = column.replace("_", " ")
    if column in boolean_columns and not operator:
        return f"{name}: {'no' if str(value) == '0' else 'yes'}"
    predicates = {"notnull": "set", "isnull": "not set", "gt": f"over {value}", "in": str(value).replace(",", " or ")}
    return f"{name} is {predicates.get(operator, value)}"


def format_json(text: str) -> str:
    """Return `text` indented if it is JSON, and otherwise unchanged."""
    try:
        return json.dumps(json.loads(text), indent=2, ensure_ascii=False)
    except (ValueError, RecursionError):
        return text


def get_selection_filters(selection: Row, row: Row) -> Row:
    """Return the filters or parameters for the rows of `selection` that belong to `row`."""
    return {**{column: row.get(column) for column in selection["by"]}, **selection["where"]}


class CellRenderer:
    """Renders the values on the dashboard's own pages."""

    def __init__(self, audit: ServedAudit, links: Links) -> None:
        self._catalog, self._links = audit.catalog, links

    def render(self, row: Row, column: str, listing: Row) -> Markup:
        value = row[column]
        if value is None:
            return Markup("<small>No team</small>" if column == "team" else "")
        html = render_link(self._get_link_url(row, column, listing), self._render_value(row, column))
        if source := json.loads(row.get("value_sources") or "{}").get(column):
            html += Markup(" <small>set in <code>{}</code></small>").format(render_path(source))
        diff_url = self._links.get_diff_url(row, column)
        return html + " " + render_link(diff_url, "See the diff") if diff_url else html

    def _render_value(self, row: Row, column: str) -> Markup:
        value = row[column]
        if column == "starts" and not value:
            return Markup('<span class="badge" data-value="error">no</span>')
        if isinstance(value, float):
            return escape_inline(format_percent(value) if column in _FRACTION_COLUMNS else f"{value:,g}")
        if isinstance(value, int) and column in self._catalog["booleans"]:
            return escape_inline("yes" if value else "no")
        if isinstance(value, int):
            return escape_inline(f"{value:,}")
        if column in PROSE_COLUMNS or column in ("title", "opencode_evidence"):
            return render_prose(value)
        if column in _BADGE_COLUMNS:
            return Markup('<span class="badge" data-value="{}">{}</span>').format(
                value, escape_inline(value.replace("_", " "))
            )
        if column in ("path", "folder") and value == ".":
            return Markup("<small>(root)</small>")
        if column in _PATH_COLUMNS:
            has_line = column == "path" and (row.get("line") or 1) > 1 and row.get("inline") != 0
            line = f":{row['line']}" if has_line else ""
            return Markup("<code>{}{}</code>").format(render_path(value), line)
        if column in _LIST_COLUMNS:
            return render_path(", ".join(json.loads(value)) or _LIST_COLUMNS[column])
        if column == "date":
            return escape_inline(value[:16].replace("T", " "))
        return render_path(value)

    def _get_link_url(self, row: Row, column: str, listing: Row) -> str | None:
        if (selection := listing.get("counts", {}).get(column)) and selection["listing"] in self._catalog["listings"]:
            return (
                self._links.get_listing_url(selection["listing"], get_selection_filters(selection, row))
                if row[column]
                else None
            )
        if column in _PATH_COLUMNS:
            return self._links.get_file_url(row, column)
        if column == "repo" and row.get("is_scanned", True):
            return self._links.get_row_url("repos", row)
        if column == "team":
            return self._links.get_page_url(team=row["team"])
        if column == "title" and row.get("fingerprint"):
            return self._links.get_row_url("findings", row)
        if column == "name" and row.get("kind") == "finding":  # An event names the rule.
            return self._links.get_row_url("rules", {"rule": row["name"]})
        if column in ("rule", "title") and row.get("rule"):
            return self._links.get_row_url("rules", row)
        if column == "agent" and "shell" in row and "folder" in row:
            return self._links.get_row_url("permissions", row)
        if column == "name" and listing.get("opens_files") and row["kind"] in _KINDS_WITH_A_PAGE:
            return self._links.get_row_url(f"{row['kind']}s", row)
        return None


def render_datasette_cell(row: Row, column: str, table: str | None, links: Links, pages: Row) -> Any:
    """Render a cell of Datasette's own table or query view. Return None to use Datasette's rendering."""
    value = row[column]
    if diff_url := links.get_diff_url(row, column):
        return escape_inline(value) + " " + render_link(diff_url, "See the diff")
    if not isinstance(value, str):
        return None
    # `?_col=` can leave out a part of the key. The row number leads to the same page.
    page = None
    if table and "rowid" in row:
        page = links.get_page_url(f"/row/{table}", rowid=row["rowid"])
    elif table == "repos":
        page = links.get_row_url(table, row)
    if column in LONG_TEXT_COLUMNS or (column == "files" and table == "findings"):
        return _render_long_cell(value, page)
    if column in PROSE_COLUMNS:
        is_truncated = page and len(value) > _MAX_CELL_LENGTH
        html = (
            render_prose(value[:_MAX_CELL_LENGTH]) + "… " + render_link(page, "Read all")
            if is_truncated
            else render_prose(value)
        )
        return Markup('<div class="ocr-prose">{}</div>').format(html)
    if column == "repo" and not table:
        return render_link(links.get_row_url("repos", row), value)
    if column == "name" and table in pages:
        return render_link(page, value)
    if column in _PATH_COLUMNS:
        # A query gets no link to the forge, because its reader may not be allowed to see `repos`.
        url = links.get_file_url(row, column) if table else None
        return Markup('<div class="ocr-path">{}</div>').format(render_link(url, render_path(value)))
    return None


def _render_long_cell(value: str, page: str | None) -> Markup:
    if page:
        return render_link(page, "Read")
    return Markup('<details><summary>Show</summary><pre class="ocr-prose">{}</pre></details>').format(
        escape_block(format_json(value))
    )
