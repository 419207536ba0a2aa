"""The outside directories that V1 opens to every agent because `references` names them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import PurePath

from opencode_report.enums import Decision
from opencode_report.loaders.opencode.config import Config
from opencode_report.parsers.validation import UNRESOLVED_VARIABLE
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.permissions.policy import Workspace
from opencode_report.permissions.tools import EXTERNAL
from opencode_report.utils.lazy_regex import compile_lazily

_VALID_NAME = compile_lazily(r"[^/\s`,]+")
_LOCAL_PREFIXES = (".", "/", "~", "{env:", "{file:")  # Any other string names a git repository.


def iter_reference_rules(configs: list[Config], workspace: Workspace) -> Iterator[PermissionRule]:
    """Yield an `external_directory` rule for each local reference outside the project. The last of a name counts."""
    entries: dict[str, tuple[Config, str, object]] = {}
    for config in configs:
        key = "references" if "references" in config.data else "reference"
        entries |= {name: (config, key, value) for name, value in config.get_section(key).items()}
    for name, (config, key, value) in entries.items():
        path = value.get("path") if isinstance(value, dict) else value
        if not (_VALID_NAME.fullmatch(name) and isinstance(path, str)):
            continue
        if isinstance(value, str) and not path.startswith(_LOCAL_PREFIXES):
            continue
        path = re.sub(r"^\{env:HOME\}(?:/|$)", "~/", path)
        origin = config.node.real.display_path, config.get_line((key, name)), (key, name)
        if UNRESOLVED_VARIABLE.search(path):
            yield PermissionRule(EXTERNAL, ANY, Decision.UNKNOWN, *origin)
        elif pattern := _build_pattern(path, config, workspace):
            yield PermissionRule(EXTERNAL, pattern, Decision.ALLOW, *origin)


def _build_pattern(path: str, config: Config, workspace: Workspace) -> str | None:
    """Return the pattern for everything under `path`, or None if that is inside the project."""
    if not os.path.isabs(workspace.start):  # A scan has no absolute paths.
        workspace = Workspace()
    is_in_home = path.startswith("~/")
    base = os.path.join(workspace.start, config.node.directory.display_path)
    directory = PurePath(os.path.normpath(os.path.join(base, workspace.expand_home(path) if is_in_home else path)))
    if directory.is_relative_to(workspace.git_root or workspace.start):
        return None
    if is_in_home and directory.is_relative_to(workspace.home):
        directory = "~" / directory.relative_to(workspace.home)
    return (directory / ANY).as_posix()
