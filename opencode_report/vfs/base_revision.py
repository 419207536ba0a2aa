"""A checkout as it would be at a base commit."""

from __future__ import annotations

from contextlib import suppress

from opencode_report.errors import RepositoryError
from opencode_report.vfs.checkout import Checkout
from opencode_report.vfs.commit import BlobReader, CommitTree, list_commit
from opencode_report.vfs.git import Git
from opencode_report.vfs.git_history import GitHistory
from opencode_report.vfs.repository import GitState
from opencode_report.vfs.tree import DIRECTORY, NodeKind, Tree


class BaseRevisionTree(CommitTree):
    """The commit's files, plus the checkout's ignored files and nested repositories.

    No commit contains those, so a comparison with the commit alone would report them all as added.
    """

    def __init__(self, checkout: Checkout, git: Git, commit: str) -> None:
        super().__init__(BlobReader(git), list_commit(git, commit))
        self.history = GitHistory(git, commit)
        self._checkout = checkout
        self._file_counts = super().count_files()
        self._submodule_trees: dict[str, CommitTree] = {}  # submodules whose commit has changed
        self._on_disk: set[str] = set()
        self.nested_repos: dict[str, str | None] = {}  # by path, the commit to read, or None for the files on disk
        for path in checkout.ignored:
            self._add_from_disk(path)
        for path in checkout.nested_repos:
            self._add_nested_repo(path, Git(git.directory / path))

    def list_entries(self, directory: str) -> dict[str, NodeKind]:
        tree, path = self._locate_path(directory)
        return super().list_entries(directory) if tree is self else tree.list_entries(path)

    def read(self, path: str) -> bytes:
        tree, subpath = self._locate_path(path)
        return super().read(path) if tree is self else tree.read(subpath)

    def read_link(self, path: str) -> str:
        tree, subpath = self._locate_path(path)
        return super().read_link(path) if tree is self else tree.read_link(subpath)

    def get_blob_id(self, path: str) -> str:
        tree, subpath = self._locate_path(path)
        return super().get_blob_id(path) if tree is self else tree.get_blob_id(subpath)

    def count_files(self) -> dict[str, int]:
        return dict(sorted(self._file_counts.items()))

    def get_git_state(self, path: str) -> GitState | None:
        return "tracked" if self._locate_path(path)[0] is self else self._checkout.get_git_state(path)

    def is_ignored(self, path: str) -> bool:
        return self._locate_path(path)[0] is self._checkout and self._checkout.is_ignored(path)

    def close(self) -> None:
        for tree in self._submodule_trees.values():
            tree.close()
        super().close()

    def _add_nested_repo(self, path: str, git: Git) -> None:
        old_id, new_id = self.get_submodule_commit(path), self._checkout.get_staged_id(path)
        if not (old_id or new_id):  # A nested clone, not a submodule.
            self.nested_repos[path] = None
            if not self._checkout.is_ignored(path):
                self._add_from_disk(path)
        elif old_id == new_id:
            self.nested_repos[path] = None
            self._on_disk.add(path)
        elif old_id:
            with suppress(RepositoryError):  # A shallow submodule lacks that commit, so all of it counts as new.
                self._submodule_trees[path] = CommitTree(BlobReader(git), list_commit(git, old_id))
                self.nested_repos[path] = old_id

    def _add_from_disk(self, path: str) -> None:
        """Add the checkout's file or directory at `path`, unless the commit has an entry there."""
        *directories, name = path.split("/")
        parent = ""
        for directory in directories:
            if self._listings[parent].setdefault(directory, DIRECTORY) != DIRECTORY:
                return
            parent = f"{parent}/{directory}" if parent else directory
            self._listings.setdefault(parent, {})
            self._file_counts.setdefault(parent, 0)
        if name not in self._listings[parent]:
            self._listings[parent][name] = self._checkout.get_entry_kind(parent, name)
            self._on_disk.add(path)

    def _locate_path(self, path: str) -> tuple[Tree, str]:
        """Return the tree that contains `path`, and the path within that tree."""
        ancestor = path if path not in self._file_counts else ""
        while ancestor:
            if ancestor in self._on_disk:
                return self._checkout, path
            if ancestor in self._submodule_trees:
                return self._submodule_trees[ancestor], path[len(ancestor) + 1 :]
            ancestor = ancestor.rpartition("/")[0]
        return self, path
