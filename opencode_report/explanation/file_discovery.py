"""The files around a start directory that `explain` looks at: in the repository, above it and in the home directory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from opencode_report import limits
from opencode_report.errors import RepositoryError
from opencode_report.explanation import unreachable_files
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.names import CONFIG_NAMES, TOOL_DIRECTORIES
from opencode_report.loaders.opencode.unread_files import (
    CANDIDATE_DIRECTORIES,
    CANDIDATE_NAMES,
    OTHER_TOOL_DIRECTORIES,
    UnreadFile,
)
from opencode_report.vfs.checkout import Checkout
from opencode_report.vfs.git import Git
from opencode_report.vfs.tree import DIRECTORY, Node


def list_project(root: Node, is_git_root: bool) -> Checkout:
    """List the directory `root` as a scan does, but stop early in a large untracked tree, such as a home directory."""
    directory = Path(root.identity)
    if is_git_root:
        with suppress(RepositoryError):
            return Checkout(directory, Git(directory), limits.EXPLAINED_DIRECTORIES)
    return Checkout(directory, None, limits.EXPLAINED_DIRECTORIES)


def find_near_misses(
    setup: LoadedConfiguration, root: Node, candidates: list[str], known: set[Node]
) -> list[UnreadFile]:
    """Return the unread files that look intended for an agent, except those in `known`."""
    start = setup.start
    known = known | {node.real for node in known}

    def take_unknown(base: Node, paths: Iterable[str]) -> list[str]:
        files = {path: base.get_descendant(path) for path in sorted(paths)}
        new = {path: file for path, file in files.items() if file not in known and (file.exists or file.is_link)}
        known.update(new.values())
        return list(new)

    personal: list[UnreadFile] = []
    if start.home:
        paths = [*unreachable_files.HOME_CANDIDATES, *_list_tool_directories(start.home)]
        personal += unreachable_files.classify_home_paths(start.home, take_unknown(start.home, paths), setup)
    if directory := start.config_directory:
        personal += unreachable_files.classify_global_paths(
            directory, take_unknown(directory, _list_tool_directory(directory))
        )
    nearby = list(unreachable_files.classify_project_paths(root, take_unknown(root, candidates), setup))
    for directory in start.directories:
        names = [name for name in (*CONFIG_NAMES, *CANDIDATE_NAMES) if directory.get_child(name).kind != DIRECTORY]
        nearby += unreachable_files.classify_project_paths(
            directory, take_unknown(directory, [*names, *_list_tool_directories(directory)]), setup
        )
    return nearby + personal


def _list_tool_directories(directory: Node) -> Iterator[str]:
    for name in (*TOOL_DIRECTORIES, *OTHER_TOOL_DIRECTORIES):
        yield from (f"{name}/{path}" for path in _list_tool_directory(directory.get_child(name)))


def _list_tool_directory(directory: Node) -> Iterator[str]:
    """Yield the paths in a tool's directory. Only relevant subdirectories are entered, to skip caches and logs."""
    for name, kind in directory.list_entries().items():
        if kind != DIRECTORY:
            yield name
        elif name in CANDIDATE_DIRECTORIES:
            with suppress(RepositoryError):
                yield from (
                    f"{name}/{path}" for path in list_project(directory.get_child(name), is_git_root=False).iter_paths()
                )
