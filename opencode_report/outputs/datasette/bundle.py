"""Copies the plugin into a published directory, where Datasette runs it without this package."""

from __future__ import annotations

import shutil
from pathlib import Path

from opencode_report.outputs.datasette import portable
from opencode_report.outputs.views import addresses, counting, text
from opencode_report.utils import text_format

# All that `portable` imports from this package. These may import only each other and Datasette's dependencies.
_SHARED_MODULES = (text_format, addresses, counting, text)
_PACKAGE, _BUNDLED_PACKAGE = "opencode_report", "opencode_report_published"
# Datasette loads only single files from `plugins/`, so this one imports the package beside it.
_LOADER = f"""\
import sys
from importlib import import_module
from pathlib import Path

from datasette.plugins import pm

# If opencode-report is installed, its own plugin serves the directory.
if not pm.has_plugin("{_PACKAGE}") and not pm.has_plugin("{_BUNDLED_PACKAGE}"):
    sys.path.append(str(Path(__file__).parent))
    plugin = import_module("{portable.__name__.replace(_PACKAGE, _BUNDLED_PACKAGE)}.published")
    pm.register(plugin, "{_BUNDLED_PACKAGE}")
"""


def copy_plugin(plugins_directory: Path) -> None:
    """Copy `portable` and its imports into `plugins_directory`, as the package `opencode_report_published`."""
    package = plugins_directory / _BUNDLED_PACKAGE
    portable_copy = package.joinpath(*portable.__name__.split(".")[1:])
    shutil.copytree(portable.__path__[0], portable_copy, ignore=shutil.ignore_patterns("__pycache__"))
    for module in _SHARED_MODULES:
        target = package.joinpath(*module.__name__.split(".")[1:]).with_suffix(".py")
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(str(module.__file__), target)
    for file in package.rglob("*.py"):
        file.write_text(file.read_text("utf-8").replace(f"from {_PACKAGE}.", f"from {_BUNDLED_PACKAGE}."), "utf-8")
    (plugins_directory / "opencode_report_dashboard.py").write_text(_LOADER, "utf-8")
