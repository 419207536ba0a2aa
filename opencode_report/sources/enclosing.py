"""Finds the repository that encloses a directory. A subdirectory is not checked alone, since OpenCode looks up."""

from __future__ import annotations

import logging
import os
from pathlib import Path

from opencode_report.errors import RepositoryError
from opencode_report.loaders.opencode.names import CONFIG_NAMES, INSTRUCTION_NAMES, TOOL_DIRECTORIES
from opencode_report.vfs.commit import SUBMODULE_MODE
from opencode_report.vfs.git import Git

PROJECT_MARKERS = TOOL_DIRECTORIES | {*CONFIG_NAMES, *INSTRUCTION_NAMES}


def list_directories_to_root(directory: Path) -> list[Path]:
    """Return a directory and its parents up to the repository root. Outside a repository, return only the directory."""
    directories = []
    for candidate in (directory, *directory.parents):
        directories.append(candidate)
        if os.path.lexists(candidate / ".git"):
            return directories
    return [directory]


def find_enclosing_repository(directory: Path, has_repositories: bool) -> Path | None:
    """Return the root of the repository that a directory is part of, or None if it must be read by itself."""
    root = list_directories_to_root(directory)[-1]
    if root == directory:
        return None
    subpath = directory.relative_to(root)
    if not TOOL_DIRECTORIES.isdisjoint(subpath.parts) and not has_repositories:
        return root
    is_project = directory.name in TOOL_DIRECTORIES or any(
        os.path.lexists(directory / name) for name in PROJECT_MARKERS
    )
    try:
        if has_repositories:
            # A directory of clones is a fleet, but a package that has a submodule is part of its repository.
            is_part = (is_project or directory == Path.cwd()) and _has_tracked_files(root, subpath)
            return root if is_part else None
        if is_project and _is_ignored(root, subpath):
            logging.getLogger(__name__).warning("The repository %s ignores %s, so it is read alone.", root, directory)
            return None
    except RepositoryError:
        return root  # Reading the root fails in the same way, and that is reported with its remedy.
    return root


def _has_tracked_files(root: Path, directory: Path) -> bool:
    """Return True if git tracks files there, other than submodules and placeholders such as `.gitkeep`."""
    entries = Git(root).run("--literal-pathspecs", "ls-files", "--stage", "-z", "--", str(directory)).split("\0")[:-1]
    paths = (entry.partition("\t")[2] for entry in entries if not entry.startswith(SUBMODULE_MODE))
    return any(not Path(path).name.startswith(".") for path in paths)


def _is_ignored(root: Path, directory: Path) -> bool:
    return bool(Git(root).run("check-ignore", "-z", "--stdin", stdin=f"./{directory.as_posix()}\0", ok_status=1))
