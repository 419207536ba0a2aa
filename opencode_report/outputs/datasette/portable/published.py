"""The plugin of a published directory, with the catalog and the report that were published beside it."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from datasette import hookimpl

from .audits import Installation
from .hooks import *  # noqa: F403
from .hooks import create_startup_hook


@hookimpl
def startup(datasette: Any) -> Any:
    has_report = any(mount == "static" and Path(path, "report").is_dir() for mount, path in datasette.static_mounts)
    return create_startup_hook(datasette, Installation(dict, "/static/report" if has_report else None))
