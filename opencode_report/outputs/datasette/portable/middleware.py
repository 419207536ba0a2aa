"""ASGI middleware that reloads a changed database, and replaces or amends some of Datasette's own responses."""

from __future__ import annotations

import re
from typing import Any
from urllib.parse import parse_qs, urlencode

from datasette import Response
from datasette.utils import tilde_decode

from .audits import ServedAudit, get_audits
from .links import ROUTE
from .metadata import register_metadata

_UNAVAILABLE = "The audit database is missing, or a scan is writing to it. Try again when the scan has finished."
_RETRY_SECONDS = "5"
_TRUNCATION_NOTICE = "# TRUNCATED: max_returned_rows is {}. Use LIMIT and OFFSET to get any further rows.\r\n"


def wrap_app(datasette: Any, app: Any) -> Any:
    async def handle_request(scope: dict[str, Any], receive: Any, send: Any) -> None:
        for audit in get_audits(datasette).values() if scope["type"] == "http" else ():
            path = _strip_base_url(datasette, scope["path"])
            prefix = re.escape(_strip_base_url(datasette, datasette.urls.database(audit.name)))
            if not await _refresh_audit(datasette, audit) and re.match(rf"{ROUTE}|{prefix}($|[/.])", path):
                await Response.text(_UNAVAILABLE, status=503, headers={"retry-after": _RETRY_SECONDS}).asgi_send(send)
                return
            if re.fullmatch(rf"{prefix}(/-/query)?\.csv", path):
                has_header = parse_qs(scope["query_string"]).get(b"_header") != [b"off"]
                send = _mark_truncated_csv(send, datasette.setting("max_returned_rows"), has_header)
            scope = _rewrite_scope(audit, scope, path, prefix)
        await app(scope, receive, send)

    return handle_request


def _strip_base_url(datasette: Any, path: str) -> str:
    return "/" + path.removeprefix(datasette.setting("base_url")).lstrip("/")


async def _refresh_audit(datasette: Any, audit: ServedAudit) -> bool:
    """Reload `audit` if its file has changed. Return False if the file cannot be read."""
    if not audit.db.is_mutable or audit.read_file_version() == audit.version:
        return True
    if is_loaded := await audit.reload():
        await register_metadata(datasette, audit)
    return is_loaded


def _rewrite_scope(audit: ServedAudit, scope: dict[str, Any], path: str, prefix: str) -> dict[str, Any]:
    """Route a named query's CSV, which Datasette truncates, and a row's page to the dashboard."""
    arguments = {"database": audit.name}
    if (query := re.fullmatch(rf"{prefix}/(\w+)\.csv", path)) and audit.owns_query(query[1]):
        target = f"{ROUTE}/rows/{query[1]}.csv"
    elif (row := re.fullmatch(rf"{prefix}/(\w+)/([\w~+-]+)", path)) and row[1] in audit.catalog["tables"]:
        target = f"{ROUTE}/row/{row[1]}"
        arguments[audit.catalog["tables"][row[1]].get("label_column", "rowid")] = tilde_decode(row[2])
    else:
        return scope
    query_string = b"&".join([urlencode(arguments).encode(), scope["query_string"]])
    return scope | {"path": target, "raw_path": target.encode(), "query_string": query_string}


def _mark_truncated_csv(send: Any, max_rows: int, has_header: bool) -> Any:
    """Wrap `send` to append a notice to a CSV response that reaches `max_rows`, where Datasette stops silently."""
    is_csv, quote_count, row_count = False, 0, -int(has_header)

    async def send_event(event: dict[str, Any]) -> None:
        nonlocal is_csv, quote_count, row_count
        if event["type"] == "http.response.start":
            is_csv = event["status"] == 200
        elif is_csv:
            segments = event.get("body", b"").split(b'"')
            row_count += sum(unquoted.count(b"\n") for unquoted in segments[quote_count % 2 :: 2])
            quote_count += len(segments) - 1
            if not event.get("more_body") and 0 < max_rows <= row_count:
                event = event | {"body": event.get("body", b"") + _TRUNCATION_NOTICE.format(max_rows).encode()}
        await send(event)

    return send_event
