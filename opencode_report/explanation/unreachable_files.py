"""The files that OpenCode does not read for one user and one start directory.

In addition to the misnamed files that a scan finds, these are correctly named files outside the search path:
above the git root, in another package, or in the wrong part of the home directory.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from opencode_report.enums import Kind, UnreadReason
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.names import CONFIG_NAMES, LOADABLE_PATH, TOOL_DIRECTORIES
from opencode_report.loaders.opencode.unread_files import (
    UnreadFile,
    classify_path,
    classify_tool_path,
    describe_misplaced,
)
from opencode_report.vfs.tree import Node

# What people put in their home directory, and the name that works in the global directory.
_HOME_CORRECTIONS = {
    **dict.fromkeys(("AGENTS.md", "CLAUDE.md", ".opencode/AGENTS.md", ".agents/AGENTS.md"), "AGENTS.md"),
    **{f"{prefix}{name}": name for prefix in ("", ".", ".config/") for name in CONFIG_NAMES},
}
_GLOBAL_CORRECTIONS = {
    **dict.fromkeys(("CLAUDE.md", "agents.md", "Agents.md", "AGENT.md"), "AGENTS.md"),
    **dict.fromkeys((".opencode.json", "config.json"), "opencode.json"),
}
HOME_CANDIDATES = tuple(_HOME_CORRECTIONS)


def classify_project_paths(base: Node, paths: Iterable[str], setup: LoadedConfiguration) -> Iterator[UnreadFile]:
    """Yield the agent files among `paths`, which are relative to `base` and were not opened by OpenCode."""
    for path in paths:
        if result := _check_reachable(base, path, setup) or classify_path(base, path):
            yield result


def classify_home_paths(home: Node, paths: Iterable[str], setup: LoadedConfiguration) -> Iterator[UnreadFile]:
    """Yield the agent files among `paths`, which are relative to `home` and were not opened by OpenCode."""
    directory = setup.start.config_directory or home
    for path in paths:
        loadable = LOADABLE_PATH.fullmatch(path)
        if path in _HOME_CORRECTIONS:
            yield _describe_move(directory, home.get_descendant(path), _HOME_CORRECTIONS[path])
        elif loadable and path.startswith(".opencode/") and not classify_path(home, path):
            yield describe_misplaced(
                home.get_descendant(path),
                _get_table_kind(loadable.lastgroup),
                directory.get_descendant(path.partition("/")[2]),
            )
        else:
            yield from classify_project_paths(home, [path], setup)


def classify_global_paths(directory: Node, paths: Iterable[str]) -> Iterator[UnreadFile]:
    """Yield the agent files among `paths` in the global `directory`: a `.opencode` that also holds AGENTS.md."""
    for path in paths:
        if path in _GLOBAL_CORRECTIONS:
            yield _describe_move(directory, directory.get_child(path), _GLOBAL_CORRECTIONS[path])
        elif path != "AGENTS.md" and (result := classify_tool_path(directory, ".opencode", path)):
            yield result


def _describe_move(directory: Node, file: Node, name: str) -> UnreadFile:
    return describe_misplaced(
        file, Kind.CONFIG if name in CONFIG_NAMES else Kind.INSTRUCTION, directory.get_child(name)
    )


def _check_reachable(base: Node, path: str, setup: LoadedConfiguration) -> UnreadFile | None:
    loadable = LOADABLE_PATH.fullmatch(path)
    if not loadable or (kind := _get_table_kind(loadable.lastgroup)) == Kind.INSTRUCTION:
        return None  # Correctly named instruction files get a `LoadStatus` instead.
    file, start = base.get_descendant(path), setup.start
    owner = next((node for node in file.list_ancestors() if node.name in TOOL_DIRECTORIES), file).directory
    if kind == Kind.CONFIG and file.directory is not owner and file.directory.name != ".opencode":
        return None
    if owner in start.project_chain or owner is start.home:
        return _check_disabled(file, kind, start)
    if owner in start.directories:
        reason = f"OpenCode {setup.profile.title} does not look above the git root."
        return UnreadFile(file, kind, UnreadReason.ABOVE_ROOT, reason)
    reason = "OpenCode reads a subdirectory's own configs, skills, agents and commands only when it starts in there."
    return UnreadFile(file, kind, UnreadReason.OTHER_FOLDER, reason)


def _check_disabled(file: Node, kind: Kind, start: LaunchContext) -> UnreadFile | None:
    directories = {node.name for node in file.list_ancestors()}
    variables = {
        "OPENCODE_DISABLE_EXTERNAL_SKILLS": not directories.isdisjoint((".claude", ".agents")),
        "OPENCODE_DISABLE_CLAUDE_CODE_SKILLS": ".claude" in directories,
        "OPENCODE_DISABLE_CLAUDE_CODE": ".claude" in directories,
        "OPENCODE_DISABLE_PROJECT_CONFIG": True,
    }
    for name, applies in variables.items():
        if applies and (start.has_flag(name) or start.has_strict_flag(name)):
            return UnreadFile(file, kind, UnreadReason.SWITCHED_OFF, f"The variable `{name}` is set.", subject=name)
    return None


def _get_table_kind(table: str | None) -> Kind:
    return next(kind for kind in Kind if kind.table == table)
