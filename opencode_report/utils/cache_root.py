"""The location of the cache directory."""

from __future__ import annotations

import os
from pathlib import Path

CACHE_VARIABLE = "OPENCODE_REPORT_CACHE"


def get_cache_root() -> Path:
    """Return the cache directory, which may not exist yet."""
    from platformdirs import user_cache_path

    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("opencode-report", appauthor=False)).absolute()
