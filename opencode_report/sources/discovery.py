"""Finds the repositories in a directory. A nested repository is found later, when the one around it is read."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from opencode_report.loaders.opencode.names import TOOL_DIRECTORIES
from opencode_report.messages import join_with_conjunction
from opencode_report.sources.enclosing import PROJECT_MARKERS, find_enclosing_repository
from opencode_report.sources.targets import Target, TargetKind
from opencode_report.vfs.repository import DEPENDENCY_DIRECTORIES
from opencode_report.vfs.tree import escape_filename

_BARE_MARKERS = {"HEAD", "objects", "refs"}
_log = logging.getLogger(__name__)


def find_repositories(source: Path) -> list[Target]:
    """Return the repositories below `source`, or else the one around it, or else `source` itself as a project."""
    searched = list(_search_directory(source))
    targets = [target for target in searched if target.kind != TargetKind.PLAIN]
    if any(target.location == str(source) for target in targets):
        return targets
    has_repositories = any(target.kind != TargetKind.FAILED for target in targets)
    if not any(source.iterdir()):
        return []
    if root := find_enclosing_repository(source, has_repositories):
        _log.warning("%s is part of the repository %s, so the whole repository is read.", source, root)
        return [_create_target(TargetKind.CHECKOUT, root, root)]
    if not has_repositories:
        return [_create_target(TargetKind.PLAIN, source, source)]
    parents = {parent for target in targets for parent in Path(target.location).parents}
    if skipped := [t.name for t in searched if t.kind == TargetKind.PLAIN and Path(t.location) not in parents]:
        _log.warning(
            "These directories are not git repositories, so they were skipped: %s. Name each as a source.",
            join_with_conjunction(skipped),
        )
    return targets


def create_nested_target(outer: Target, path: str, is_excluded: bool) -> Target:
    return replace(
        outer,
        kind=TargetKind.CHECKOUT,
        location=str(Path(outer.location, path).resolve()),
        name=escape_filename(path if outer.location == outer.within else f"{outer.name}/{path}"),
        outermost=outer.outermost or outer.location,
        is_excluded=is_excluded or outer.is_excluded,
    )


def _search_directory(source: Path) -> Iterator[Target]:
    directories = [source]
    for directory in directories:
        try:
            entries = {entry.name: entry for entry in os.scandir(directory)}
        except OSError as error:
            cause = f"The directory cannot be listed ({str(error.strerror).lower()}). Check its permissions."
            yield replace(_create_target(TargetKind.FAILED, directory, source), error=cause)
            continue
        if ".git" in entries or entries.keys() >= _BARE_MARKERS:
            yield _create_target(
                TargetKind.CHECKOUT if ".git" in entries else TargetKind.BARE, directory.resolve(), source, directory
            )
        elif not directory.is_symlink():  # A symlink may lead to a clone, but is not searched.
            if not PROJECT_MARKERS.isdisjoint(entries):
                yield _create_target(TargetKind.PLAIN, directory, source)
            skipped = DEPENDENCY_DIRECTORIES | TOOL_DIRECTORIES
            directories += [
                directory / name for name, entry in sorted(entries.items()) if name not in skipped and _is_dir(entry)
            ]


def _is_dir(entry: os.DirEntry[str]) -> bool:
    """Return True if `entry` is a directory, or a symlink to a clone."""
    return os.path.lexists(f"{entry.path}/.git") if entry.is_symlink() else entry.is_dir()


def _create_target(kind: TargetKind, directory: Path, source: Path, unresolved: Path | None = None) -> Target:
    unresolved = unresolved or directory
    name = unresolved.relative_to(source).as_posix() if unresolved != source else source.name
    name = name.removesuffix(".git") if kind == TargetKind.BARE else name
    return Target(kind, str(directory), escape_filename(name or directory.parent.name or "root"), within=str(source))
