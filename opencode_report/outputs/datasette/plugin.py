"""The installed Datasette plugin. It extends `portable` with upgrades of older databases and an on-demand report."""

from __future__ import annotations

import asyncio
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode

from datasette import hookimpl
from datasette.utils.asgi import asgi_static

from opencode_report.outputs.datasette.portable.audits import Catalog, FileVersion, Installation
from opencode_report.outputs.datasette.portable.hooks import *  # noqa: F403
from opencode_report.outputs.datasette.portable.hooks import create_startup_hook
from opencode_report.outputs.datasette.portable.links import ROUTE
from opencode_report.outputs.datasette.portable.request_context import RequestContext

_REPORT_URL = f"{ROUTE}/report/{{database}}"


@hookimpl
def startup(datasette: Any) -> Any:
    upgrade_database = partial(_upgrade_database, copies=[])
    return create_startup_hook(datasette, Installation(_upgrade_catalog, _REPORT_URL, upgrade_database))


@hookimpl(specname="register_routes")
def register_report_route() -> list[tuple[str, Any]]:
    """Serve the report, which is written on the first request and again after the database has changed."""
    reports: dict[str, tuple[FileVersion | None, TemporaryDirectory[str]]] = {}
    lock = asyncio.Lock()

    async def serve_report_file(datasette: Any, request: Any, send: Any) -> None:
        context = await RequestContext.create(datasette, request)
        await context.require_tables(context.catalog["tables"])  # The report shows data from every table.
        audit = context.audit
        async with lock:
            if audit.name not in reports or reports[audit.name][0] != audit.version:
                version, directory = audit.version, TemporaryDirectory(prefix="opencode-report-")
                await asyncio.to_thread(_write_report, audit.name, Path(audit.db.path), Path(directory.name))
                if audit.name in reports:
                    reports[audit.name][1].cleanup()
                reports[audit.name] = version, directory
        await asgi_static(reports[audit.name][1].name)(request, send)

    return [(f"^{_REPORT_URL.format(database='(?P<database>[^/]+)')}/(?P<path>.+)$", serve_report_file)]


# These import lazily, because the plugin also loads in a Datasette that serves no audit.
def _upgrade_catalog(stored: Catalog) -> Catalog:
    from opencode_report.outputs.datasette.catalog import upgrade_catalog

    return upgrade_catalog(stored)


def _upgrade_database(path: Path, copies: list[TemporaryDirectory[str]]) -> Path:
    """Return `path`, or for an older format a migrated copy, in which secrets are masked. `copies` keeps it on disk."""
    from opencode_report.storage.database import has_older_format, open_for_reading

    if not has_older_format(path):
        return path
    copies.append(TemporaryDirectory(prefix="opencode-report-"))
    copy_path = Path(copies[-1].name, path.name)
    with open_for_reading(path) as migrated, closing(sqlite3.connect(copy_path)) as copy:
        migrated.backup(copy)
    return copy_path


def _write_report(name: str, database: Path, output_directory: Path) -> None:
    from opencode_report.outputs.html.pages import write_pages

    write_pages(database, output_directory, dashboard=f"../../?{urlencode({'database': name})}")
