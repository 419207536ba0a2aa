"""Runs Datasette on the loopback interface."""

from __future__ import annotations

import socket
from collections.abc import Callable
from pathlib import Path

from opencode_report.errors import UsageError
from opencode_report.storage import database

_HOST = "127.0.0.1"


def run_server(path: Path, port: int, announce: Callable[[str], None]) -> None:
    """Serve the audit at `path`. Raise `UsageError` if it is not one, or if `port` is in use."""
    with database.open_for_reading(path):
        pass  # Opening it is the check.
    import uvicorn
    from datasette.app import Datasette

    from opencode_report.outputs.datasette.portable.links import ROUTE

    try:
        listener = socket.create_server((_HOST, port))
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise UsageError(f"Cannot listen on port {port}: {cause}. Choose another with --port.") from None
    app = Datasette([str(path)], metadata={"title": "OpenCode audit"}, settings=SETTINGS).app()
    announce(f"http://{_HOST}:{listener.getsockname()[1]}{ROUTE}")
    uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="on")).run([listener])


# Suggesting facets runs a query for every column, and the useful ones are switched on already.
SETTINGS = {
    "suggest_facets": False,
    "default_page_size": 50,
    "facet_time_limit_ms": 1000,
    "default_facet_size": 10,
    "max_returned_rows": 10_000,  # for custom SQL; the CSV of a named query has no limit
}
