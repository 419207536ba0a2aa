"""Reads the settings, baseline and catalogue from a change's base, so that the change cannot loosen its own gate."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path

from msgspec.structs import replace

from opencode_report import limits
from opencode_report.diagnostics.gate import parse_baseline, read_baseline
from opencode_report.errors import UnreadableError, UsageError
from opencode_report.rules.queries import execute_queries, list_enabled_queries
from opencode_report.rules.registry import check_rule_names
from opencode_report.runner.repo_settings import load_label_index, read_if_file, read_repo_facts
from opencode_report.settings import RepoFacts, Settings
from opencode_report.settings_file import FILE_NAME, attach_managed_text, parse_settings, read_settings
from opencode_report.sources.catalog.items import Catalog
from opencode_report.sources.catalog.reader import read_catalog, read_catalog_at
from opencode_report.sources.lists import LabelIndex
from opencode_report.sources.revisions import Revisions
from opencode_report.sources.stores import Store
from opencode_report.storage.in_memory import Tables
from opencode_report.vfs.commit import CommitTree, list_commit
from opencode_report.vfs.disk import DiskTree
from opencode_report.vfs.tree import FILE, MISSING, Node, Tree

_log = logging.getLogger(__name__)


class TrustedFiles:
    """A file in the repository is read from the base, and a file outside it from the disk."""

    def __init__(self, revisions: Revisions, store: Store) -> None:
        self._revisions, self._store = revisions, store

    def list_settings_paths(self, config: str | Path | None) -> list[str]:
        """Return the paths in the repository at which the settings may be, nearest first."""
        if config:
            return [path] if (path := self._to_repo_path(config)) else []
        root = self._revisions.root
        return [(directory / FILE_NAME).relative_to(root).as_posix() for directory in self._revisions.directories]

    def load_settings(self, config: str | Path | None) -> Settings:
        """Return the base's settings, without `ref`, because the revisions decide what is read."""
        paths = self.list_settings_paths(config)
        settings = Settings() if paths else read_settings(config)
        for path in paths:
            if (data := self._read_required(path) if config else self._read(path)) is not None:
                settings = parse_settings(
                    data, self._revisions.root / path, self._format_label(path), is_trusted=bool(config)
                )
                break
        if settings.managed:
            managed_path = self._to_repo_path(settings.managed.path)
            settings = attach_managed_text(settings, self._read_required(managed_path) if managed_path else None)
        return replace(settings, ref=None)

    def load_repo_facts(self) -> RepoFacts:
        """Return the base's team and version, so that a change chooses neither."""
        return read_repo_facts(self._base.root)

    def load_label_index(self, settings: Settings) -> LabelIndex:
        def read(file: Path) -> bytes | None:
            if not (file.is_absolute() and (path := self._to_repo_path(file))):
                return read_if_file(file)
            return self._read(path) if self._base.get_node(path).kind == FILE else None

        return load_label_index(settings, read)

    def find_broken_files(self, config: str | Path | None, baseline: str | Path | None) -> Iterator[tuple[str, str]]:
        """Yield each trusted file that the change makes unusable, with the error that checks would raise."""
        for path in self.list_settings_paths(config):
            if error := self._validate_at_head(path, partial(self._validate_settings, is_named=bool(config))):
                yield path, error
        baseline_path = baseline and self._to_repo_path(baseline)
        if baseline_path and (error := self._validate_at_head(baseline_path, _validate_baseline)):
            yield baseline_path, error

    def _validate_at_head(self, path: str, validate: Callable[[bytes | None, str], None]) -> str | None:
        try:
            data = _read_if_exists(self.head_tree.get_node(path))
        except UnreadableError as error:
            return f"Cannot read {path}: {error}."
        if data == self._read(path):
            return None
        try:
            validate(data, path)
        except UsageError as error:
            return None if self._was_at_merge_base(path, data) else str(error)
        return None

    def _was_at_merge_base(self, path: str, data: bytes | None) -> bool:
        """Return True if `path` held `data` at the merge base. The base may have corrected or added it since."""
        try:
            return data == _read_if_exists(self.read_tree(self._revisions.merge_base).get_node(path))
        except UnreadableError:
            return False

    def _validate_settings(self, data: bytes | None, path: str, is_named: bool) -> None:
        if data is None and is_named:
            raise UsageError(f"{path} is deleted, but --config names it.")
        settings = parse_settings(data or b"", self._revisions.root / path, path, is_trusted=is_named)
        check_rule_names(settings)
        if queries := list_enabled_queries(settings):
            execute_queries(queries, Tables())

    def load_baseline(self, file: str | Path) -> frozenset[str]:
        path = self._to_repo_path(file)
        if not path:
            return read_baseline(Path(file).expanduser()).fingerprints
        data = self._read_required(path)
        return frozenset() if data is None else parse_baseline(data, self._format_label(path)).fingerprints

    def load_catalog(self, location: str | None) -> Catalog:
        """Return the base's catalogue. A URL, or a separate clone that CI put in the checkout, is read as it is."""
        path = self._to_repo_path(location) if location and Path(location).is_absolute() else None
        directory = "" if path == "." else path
        if directory is None or not self._base.get_node(directory).list_entries():
            return read_catalog(location)
        return read_catalog_at(self._store, self._revisions.base, self._base.get_node(directory).real.path)

    def _read_required(self, path: str) -> bytes | None:
        """Return `path` from the base, or None if the change adds it.

        Skipping any other could drop a company's rules.
        """
        data, name = self._read(path), self._revisions.base_name
        if data is not None:
            return data
        if not self._store.git.run("--literal-pathspecs", "ls-files", "--", path):
            raise UsageError(
                f"{path} lies in the repository, so it is read from '{name}', which does not have it. "
                "Merge it first, or keep it outside the repository."
            )
        _log.warning("%s is not used, because '%s' does not have it yet.", path, name)
        return None

    def _read(self, path: str) -> bytes | None:
        try:
            return _read_if_exists(self._base.get_node(path))
        except UnreadableError as error:
            raise UsageError(f"Cannot read {self._format_label(path)}: {error}.") from None

    def _to_repo_path(self, file: str | Path) -> str | None:
        """Return `file` relative to the root, or None. Symlinks in the repository are untrusted, so not followed."""
        root = self._revisions.root
        current, remaining, link_count = Path(), list(Path(file).expanduser().absolute().parts), 0
        while remaining and link_count <= limits.LINK_DEPTH:
            current = Path(os.path.normpath(current / remaining.pop(0)))
            if current.is_symlink() and not current.is_relative_to(root):
                remaining[:0] = current.readlink().parts
                current, link_count = current.parent, link_count + 1
        return current.relative_to(root).as_posix() if current.is_relative_to(root) else None

    def _format_label(self, path: str) -> str:
        return f"{self._revisions.base_name}:{path}"

    @cached_property
    def _base(self) -> CommitTree:
        return self.read_tree(self._revisions.base)

    @cached_property
    def head_tree(self) -> Tree:
        head = self._revisions.head
        return self.read_tree(head) if head else DiskTree(self._revisions.root)

    def read_tree(self, commit: str) -> CommitTree:
        return CommitTree(self._store.blobs, list_commit(self._store.git, commit))


def _read_if_exists(node: Node) -> bytes | None:
    return None if node.kind == MISSING else node.read()


def _validate_baseline(data: bytes | None, path: str) -> None:
    if data is None:
        raise UsageError(f"{path} is deleted, but --baseline names it.")
    parse_baseline(data, path)
