"""`serve()`: the dashboard, on this machine."""

from collections.abc import Callable
from pathlib import Path

from opencode_report.outputs.datasette.serve import run_server


def serve(db: str | Path, port: int = 8001, on_ready: Callable[[str], None] = print) -> None:
    """Serve a database's dashboard to this machine only, until it is interrupted. `on_ready` is given its URL."""
    run_server(Path(db).expanduser(), port, on_ready)
