"""Collects the facts that select a repository's effective settings: its name, team, labels and version."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from opencode_report import limits
from opencode_report.errors import UsageError
from opencode_report.loaders.opencode.version_detection import find_v2_evidence
from opencode_report.settings import RepoFacts, Settings
from opencode_report.sources.lists import LabelIndex, index_labels
from opencode_report.sources.owners import find_team
from opencode_report.sources.urls import find_origin_url
from opencode_report.utils.input_files import read_input_file
from opencode_report.utils.suggestions import validate_choice
from opencode_report.vfs.disk import DiskTree
from opencode_report.vfs.git import Git
from opencode_report.vfs.tree import Node


def read_repo_facts(root: Node) -> RepoFacts:
    """Return the facts that the repository's own files decide."""
    return RepoFacts(team=find_team(root), v2_evidence=find_v2_evidence(root))


def read_if_file(path: Path) -> bytes | None:
    return read_input_file(path, limits.LIST_BYTES) if os.path.isfile(path) else None


def load_label_index(settings: Settings, read: Callable[[Path], bytes | None] = read_if_file) -> LabelIndex:
    """Return the labels in the repository lists of `settings.sources`, if an override or a suppression needs them."""
    return index_labels(settings.sources, read) if settings.selector_columns else {}


def find_labels(index: LabelIndex, location: str, *names: str) -> dict[str, str]:
    """Return the labels that `index` has for any of `names`, for `location`, or for a directory above it."""
    keys = [*map(str, reversed(Path(location).parents)), location, *(name.lower() for name in names)] if index else []
    return {column: value for key in keys for column, value in index.get(key, {}).items()}


def validate_selector_columns(settings: Settings, all_labels: list[Mapping[str, str]]) -> None:
    """Raise `UsageError` if an override selects by a column that no list has, because it would never apply."""
    known = sorted({"repo", "team"}.union(*all_labels))
    for column in settings.selector_columns:
        try:
            validate_choice(column, known, "`[[override]]` selector")
        except UsageError as error:
            raise UsageError(f"{error} To select by a column, name its repository list in `sources`.") from None


def resolve_directory_settings(settings: Settings, root: Path, is_git_root: bool) -> Settings:
    """Return the effective settings of the checkout at `root`, as a scan of it would compute them."""
    url = find_origin_url(Git(root)) if is_git_root and settings.override else None
    name = url.name if url else root.name
    labels = find_labels(load_label_index(settings), str(root), name, root.name)
    return settings.resolve(read_repo_facts(DiskTree(root).root).with_labels(name, labels))
