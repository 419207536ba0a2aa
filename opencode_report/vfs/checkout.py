"""A repository's working tree on disk, with or without git."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from opencode_report.errors import RepositoryError, UnreadableError
from opencode_report.vfs.disk import DiskTree
from opencode_report.vfs.git import Git
from opencode_report.vfs.git_history import GitHistory
from opencode_report.vfs.gitignore import IgnoreRules
from opencode_report.vfs.index import GitIndex, SparseTree
from opencode_report.vfs.repository import DEPENDENCY_DIRECTORIES, GitState, RepositoryTree
from opencode_report.vfs.tree import DIRECTORY, FILE, LINK, compute_blob_id


class Checkout(DiskTree, RepositoryTree):
    """Walks the file system directly, because git's listings omit the ignored files that OpenCode still loads."""

    def __init__(
        self,
        directory: Path,
        git: Git | None,
        max_untracked_directories: float = math.inf,
        hidden_paths: Iterable[str] = (),
    ) -> None:
        """Open the checkout in `directory`, as if the files at `hidden_paths` did not exist."""
        super().__init__(directory)
        self.in_git = git is not None
        self.nested_repos: list[str] = []  # the repositories inside this one
        self.history = GitHistory(git) if git else None
        self._git = git
        self._index = GitIndex(git) if git else None
        self._tracked = set(self._index.paths if self._index else ())
        self._sparse = self._index.sparse if self._index else None
        self.sparse_paths: set[str] = set()  # omitted by a sparse checkout, and read from git
        self.ignored: set[str] = set()  # excludes the descendants of ignored directories
        self._file_counts: dict[str, int] = {}
        if self._sparse:
            self._merge_sparse_listings(self._sparse)
        self._text_symlinks: set[str] = set()
        if self._index and not self.supports_symlinks():
            self._restore_symlinks(self._index.list_symlinks())
        for parent, _, name in (path.rpartition("/") for path in hidden_paths):
            if self.get_entry_kind(parent, name) in (FILE, LINK):
                self.list_entries(parent).pop(name, None)
        self.is_complete = self._walk(max_untracked_directories)
        if "" in self.listing_errors:
            raise RepositoryError(f"Its directory cannot be listed ({self.listing_errors['']}). Check the permissions.")

    def read(self, path: str) -> bytes:
        return self._sparse.read(path) if self._sparse and path in self.sparse_paths else super().read(path)

    def read_link(self, path: str) -> str:
        if path in self._text_symlinks:
            return os.fsdecode(self.read(path))
        return self._sparse.read_link(path) if self._sparse and path in self.sparse_paths else super().read_link(path)

    def get_blob_id(self, path: str) -> str:
        """Return the blob id of `path`. An unchanged file keeps its committed id despite line-ending conversion."""
        index = self._index
        if not index:
            return super().get_blob_id(path)
        if path in self.sparse_paths:
            return index.blob_ids[path]
        try:
            data = self.read(path)
        except UnreadableError:
            if path in self._tracked:  # It is too large to read, so its staged id is used.
                return index.blob_ids[path]
            raise
        if b"\r\n" in data and path in self._tracked:
            converted = compute_blob_id(data.replace(b"\r\n", b"\n"), index.hash_name)
            if converted == index.blob_ids[path]:
                return converted
        return compute_blob_id(data, index.hash_name)

    def get_staged_id(self, path: str) -> str | None:
        """Return the staged blob id of a file or commit id of a submodule, or None if `path` is untracked."""
        return self._index.blob_ids.get(path) if self._index else None

    def close(self) -> None:
        if self._sparse:
            self._sparse.close()

    def count_files(self) -> dict[str, int]:
        return self._file_counts

    def get_git_state(self, path: str) -> GitState | None:
        if not self.in_git:
            return None
        if path in self._tracked:
            return "tracked"
        return "ignored" if self.is_ignored(path) else "untracked"

    def is_ignored(self, path: str) -> bool:
        while path and self.ignored:
            if path in self.ignored:
                return True
            path = path.rpartition("/")[0]
        return False

    def is_executable(self, path: str) -> bool:
        return (
            self._sparse.is_executable(path)
            if self._sparse and path in self.sparse_paths
            else super().is_executable(path)
        )

    def supports_symlinks(self) -> bool:
        return self._git.get_flag("core.symlinks", default=True) if self._git else os.name != "nt"

    def _restore_symlinks(self, paths: list[str]) -> None:
        """List as symlinks the `paths` that git, with `core.symlinks` off, wrote as files that contain the target."""
        for path in paths:
            directory, _, name = path.rpartition("/")
            if self.get_entry_kind(directory, name) == FILE:
                self.list_entries(directory)[name] = LINK
                self._text_symlinks.add(path)

    def _merge_sparse_listings(self, sparse: SparseTree) -> None:
        """Merge the entries of `sparse` into the listings. An entry on disk takes precedence."""
        directories = [""]
        for directory in directories:
            on_disk = {} if directory in self.sparse_paths else self.list_entries(directory)
            in_git, prefix = sparse.list_entries(directory), directory and f"{directory}/"
            self._listings[directory] = listing = in_git | on_disk
            self.sparse_paths.update(prefix + name for name in in_git.keys() - on_disk.keys())
            directories += [prefix + name for name in in_git if listing[name] == DIRECTORY]

    def _walk(self, max_untracked_directories: float) -> bool:
        """List the checkout level by level. Return False if `max_untracked_directories` cut the listing short."""
        directories, untracked_count = [""], 0
        while directories:
            untracked = self._walk_tracked(directories)
            self.ignored.update(filter(self._matches_ignore_rules, untracked))
            directories = []
            for path in untracked:
                parent, _, name = path.rpartition("/")
                if self.get_entry_kind(parent, name) != DIRECTORY:
                    self._file_counts[parent] += path not in self.ignored
                elif path not in self.ignored:
                    untracked_count += 1
                    if untracked_count <= max_untracked_directories:
                        directories.append(path)
                elif name not in DEPENDENCY_DIRECTORIES:
                    self._find_nested_repos(path)
        return untracked_count <= max_untracked_directories

    def _walk_tracked(self, directories: list[str]) -> list[str]:
        """Walk the tracked directories under `directories`, and return the untracked paths in them."""
        untracked = []
        tracked = self._tracked
        for directory in directories:
            entries = self.list_entries(directory)
            if directory and ".git" in entries:
                self.nested_repos.append(directory)
                continue
            prefix = directory and directory + "/"
            remaining = [
                (prefix + n, kind) for n, kind in entries.items() if kind == DIRECTORY or prefix + n not in tracked
            ]
            self._file_counts[directory] = len(entries) - len(remaining)
            for path, kind in remaining:
                if kind == DIRECTORY and self._index and self._index.has_files_in(path):
                    directories.append(path)
                elif path != ".git":
                    untracked.append(path)
        return untracked

    def _matches_ignore_rules(self, path: str) -> bool:
        parent, _, name = path.rpartition("/")
        if name in DEPENDENCY_DIRECTORIES or not self._git:
            return name in DEPENDENCY_DIRECTORIES
        is_directory = self.get_entry_kind(parent, name) == DIRECTORY
        # Loading the user's exclude files is slow, and they cannot override a .gitignore match.
        return self.root.memoize(IgnoreRules).is_ignored(path, is_directory) or self._ignore_rules.is_ignored(
            path, is_directory
        )

    @cached_property
    def _ignore_rules(self) -> IgnoreRules:
        """The .gitignore files together with this clone's info/exclude and its user's `core.excludesFile`."""
        assert self._git
        git = self._git
        default = os.path.join(os.environ.get("XDG_CONFIG_HOME") or "~/.config", "git", "ignore")
        paths = [
            git.run("rev-parse", "--git-path", "info/exclude")[:-1],
            git.config.get("core.excludesfile", [default])[-1],
        ]
        exclude_files = []
        for path in paths:
            file = Path(os.path.realpath(git.directory / os.path.expanduser(path)))
            with suppress(UnreadableError):
                exclude_files.append(DiskTree(file.parent).root.get_child(file.name).read())
        return IgnoreRules(self.root, exclude_files, git.get_flag("core.ignorecase", default=False))

    def _find_nested_repos(self, ignored: str) -> None:
        """Record `ignored`, or else its children, if they are repositories. Workspaces usually ignore their clones."""
        if os.path.lexists(f"{self.base}{ignored}/.git"):
            self.nested_repos.append(ignored)
        elif os.access(self.base + ignored, os.R_OK):
            children = (f"{ignored}/{name}" for name, kind in self.list_entries(ignored).items() if kind == DIRECTORY)
            self.nested_repos += [path for path in children if os.path.lexists(f"{self.base}{path}/.git")]
