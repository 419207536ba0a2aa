"""Git's index: the files that a checkout tracks, including those that a sparse checkout omits."""

from __future__ import annotations

from bisect import bisect_left
from functools import cached_property

from opencode_report.errors import RepositoryError
from opencode_report.messages import Message
from opencode_report.vfs.commit import SYMLINK_MODE, BlobReader, CommitTree
from opencode_report.vfs.git import Git

_NOT_FETCHED = Message(
    "It is a sparse checkout, and git has not fetched the agent files outside it. "
    "Run `git sparse-checkout disable` there, or scan its URL."
)


class GitIndex:
    def __init__(self, git: Git) -> None:
        self._git = git
        listing = "\0" + git.run("ls-files", "-t", "-z")  # Each path follows a letter for its state.
        self.paths = [entry[2:] for entry in listing.split("\0")[1:-1]]
        self.sparse = SparseTree(git, self._entries) if "\0S " in listing else None

    def has_files_in(self, directory: str) -> bool:
        index = bisect_left(self.paths, f"{directory}/")
        return index < len(self.paths) and self.paths[index].startswith(f"{directory}/")

    def list_symlinks(self) -> list[str]:
        return [path for _, mode, _, path in self._entries if mode == SYMLINK_MODE]

    @cached_property
    def blob_ids(self) -> dict[str, str]:
        return {path: blob for _, _, blob, path in self._entries}

    @cached_property
    def hash_name(self) -> str:
        """The hash function that names this repository's objects: sha1 or sha256."""
        return self._git.config.get("extensions.objectformat", ["sha1"])[-1]

    @cached_property
    def _entries(self) -> list[tuple[str, str, str, str]]:
        """The state, mode, blob id and path of each file."""
        entries = []
        for record in self._git.run("ls-files", "-t", "--stage", "-z").split("\0")[:-1]:
            metadata, _, path = record.partition("\t")
            state, mode, blob, _ = metadata.split()
            entries.append((state, mode, blob, path))
        return entries


class SparseTree(CommitTree):
    """The tracked files that a sparse checkout leaves out. They are read from git's objects."""

    def __init__(self, git: Git, entries: list[tuple[str, str, str, str]]) -> None:
        listing = "".join(f"{mode} blob {blob}\t{path}\0" for state, mode, blob, path in entries if state == "S")
        super().__init__(BlobReader(git), listing)

    def read(self, path: str) -> bytes:
        try:
            return super().read(path)
        except RepositoryError:
            raise RepositoryError(_NOT_FETCHED) from None
