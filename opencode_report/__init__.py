"""Audit what the OpenCode coding agent loads across a fleet of repositories.

import opencode_report as ocr

fleet = ocr.scan("~/src")
fleet.skills.query("status == 'shadowed'")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from opencode_report.errors import RepositoryError, UsageError
from opencode_report.version import __version__

if TYPE_CHECKING:
    from opencode_report.api.check import check
    from opencode_report.api.diff import diff
    from opencode_report.api.explain import explain
    from opencode_report.api.fix import fix
    from opencode_report.api.inventory import Inventory, load, publish
    from opencode_report.api.report import report
    from opencode_report.api.rules import describe_rules
    from opencode_report.api.scan import audit, scan
    from opencode_report.api.serve import serve
    from opencode_report.api.show import show
    from opencode_report.demo import demo_fleet, demo_settings

# Each name is imported on first use, because `--help` and every Datasette in the environment import this file.
_MODULES = {
    "Inventory": "api.inventory",
    "audit": "api.scan",
    "check": "api.check",
    "demo_fleet": "demo",
    "demo_settings": "demo",
    "describe_rules": "api.rules",
    "diff": "api.diff",
    "explain": "api.explain",
    "fix": "api.fix",
    "load": "api.inventory",
    "publish": "api.inventory",
    "report": "api.report",
    "scan": "api.scan",
    "serve": "api.serve",
    "show": "api.show",
}
__all__ = [
    "Inventory",
    "RepositoryError",
    "UsageError",
    "__version__",
    "audit",
    "check",
    "demo_fleet",
    "demo_settings",
    "describe_rules",
    "diff",
    "explain",
    "fix",
    "load",
    "publish",
    "report",
    "scan",
    "serve",
    "show",
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'opencode_report' has no attribute '{name}'")
    return getattr(import_module(f"opencode_report.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
