"""Finds the start directories in which OpenCode can load something different, and the candidate agent files."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from opencode_report.errors import UnreadableError
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.names import CONFIG_NAMES, INSTRUCTION_NAMES, TOOL_DIRECTORIES, TUI_CONFIG_NAMES
from opencode_report.loaders.opencode.unread_files import CANDIDATE_NAMES, OTHER_TOOL_DIRECTORIES, UNDOTTED_DIRECTORY
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.patterns import matches_path
from opencode_report.vfs.gitignore import IGNORE_FILE, read_ignore_file
from opencode_report.vfs.repository import RepositoryTree
from opencode_report.vfs.stages import ANY_PATH
from opencode_report.vfs.tree import DIRECTORY

_CONFIG_MARKERS = TOOL_DIRECTORIES | {*CONFIG_NAMES, *TUI_CONFIG_NAMES}
_MANIFESTS = frozenset(
    {
        *("package.json", "deno.json", "pyproject.toml", "setup.py", "go.mod", "Cargo.toml", "pom.xml"),
        *("build.gradle", "build.gradle.kts", "build.sbt", "composer.json", "Gemfile", "mix.exs"),
        *("Package.swift", "pubspec.yaml"),
    }
)
_MANIFEST_SUFFIX = compile_lazily(r"\.(?:csproj|fsproj|gemspec|cabal)(?:/|$)")
_RELEVANT_NAMES = _CONFIG_MARKERS | _MANIFESTS | CANDIDATE_NAMES | set(INSTRUCTION_NAMES)
_UNDOTTED_PREFIXES = (f"{UNDOTTED_DIRECTORY}/agent", f"{UNDOTTED_DIRECTORY}/command")
_AGENT_DIRECTORIES = TOOL_DIRECTORIES | set(OTHER_TOOL_DIRECTORIES)


@dataclass(slots=True, eq=False)
class StartDirectory:
    """The root, a package, or a directory with instructions, configs or definitions of its own."""

    path: str
    parent: StartDirectory | None
    is_package: bool
    is_owner: bool  # It has configs or definitions of its own, so OpenCode must be loaded again for it.
    instruction_names: list[str]
    own_files: int = 0

    def iter_ancestry(self) -> Iterator[StartDirectory]:
        current: StartDirectory | None = self
        while current:
            yield current
            current = current.parent


@dataclass(slots=True)
class Layout:
    """The directories and files of a repository that the analysis must read."""

    start_directories: list[StartDirectory] = field(default_factory=list)  # parents first
    candidates: list[str] = field(default_factory=list)  # files that look meant for some coding agent
    excluded: list[str] = field(default_factory=list)  # such files in excluded directories
    ignore_file_errors: dict[str, UnreadableError] = field(default_factory=dict)  # by path


def compute_layout(tree: RepositoryTree, exclusions: Exclusions) -> Layout:
    tree.stages.record(ANY_PATH)
    layout = Layout()
    nearest: dict[str, StartDirectory] = {}
    excluded: set[str] = set()
    tool_paths: set[str] = set()  # a tool's directory, and all below it
    for path, files in sorted(tree.count_files().items()):
        parent, _, name = path.rpartition("/")
        if parent in tool_paths or name in _AGENT_DIRECTORIES:
            tool_paths.add(path)
        is_excluded_by_name = name in exclusions.names and path not in tool_paths
        if path and (parent in excluded or is_excluded_by_name or exclusions.match_path(path)):
            excluded.add(path)
        entries = tree.list_entries(path)
        relevant = _RELEVANT_NAMES.intersection(entries)
        are_all_candidates = path in tool_paths or path.startswith(_UNDOTTED_PREFIXES)
        if names := entries if are_all_candidates else relevant and relevant - _MANIFESTS:
            paths = sorted(f"{path}/{name}" if path else name for name in names if entries[name] != DIRECTORY)
            (layout.excluded if path in excluded else layout.candidates).extend(paths)
        if path not in excluded:
            if IGNORE_FILE in entries:
                file = tree.get_node(path).get_child(IGNORE_FILE)
                try:
                    read_ignore_file(file)
                except UnreadableError as error:
                    layout.ignore_file_errors[file.path] = error.with_traceback(None)
            is_package = bool(path) and path not in tool_paths and _has_manifest(entries, relevant)
            may_be_start = relevant or is_package or not path
            start = _create_start_directory(path, nearest.get(parent), is_package, relevant) if may_be_start else None
            if start:
                layout.start_directories.append(start)
            nearest[path] = start or nearest[parent]
            nearest[path].own_files += files
    return layout


def _has_manifest(names: Iterable[str], relevant: frozenset[str]) -> bool:
    return not relevant.isdisjoint(_MANIFESTS) or bool(_MANIFEST_SUFFIX.search("/".join(names)))


def _create_start_directory(
    path: str, parent: StartDirectory | None, is_package: bool, relevant: frozenset[str]
) -> StartDirectory | None:
    """Return the `StartDirectory` at `path`, or None. Nobody starts OpenCode inside a tool's own directory."""
    if path.rpartition("/")[2] in TOOL_DIRECTORIES:
        return None
    is_owner = not path or not relevant.isdisjoint(_CONFIG_MARKERS)
    instructions = [name for name in INSTRUCTION_NAMES if name in relevant]
    return (
        StartDirectory(path, parent, is_package, is_owner, instructions)
        if is_package or is_owner or instructions
        else None
    )


def load_setups(
    starts: dict[StartDirectory, LaunchContext], load: Callable[[StartDirectory], LoadedConfiguration]
) -> dict[StartDirectory, LoadedConfiguration]:
    """Return the setup of each start directory. One without its own configs or definitions reuses its parent's."""
    setups: dict[StartDirectory, LoadedConfiguration] = {}
    for key, start in starts.items():
        setups[key] = setups[key.parent].with_start(start) if key.parent and not key.is_owner else load(key)
    return setups


class Exclusions:
    """A bare name excludes every directory of that name, but not a skill. Anything else is a pattern for the path."""

    def __init__(self, patterns: Iterable[str]) -> None:
        patterns = [pattern.removeprefix("./").rstrip("/") for pattern in patterns]
        self.names = {pattern for pattern in patterns if not re.search(r"[/*?\[{]", pattern)}
        # As in .gitignore, a pattern without a slash applies at any depth.
        self._patterns = [p if "/" in p else f"**/{p}" for p in patterns if p not in self.names]

    def match_directory(self, path: str) -> bool:
        return not self.names.isdisjoint(path.split("/")) or self.match_path(path)

    def match_path(self, path: str) -> bool:
        if not self._patterns:
            return False
        return any(matches_path(path, pattern, star_matches_slash=False) for pattern in self._patterns)
