"""Trees that can enumerate their directories and report the git state of each file."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import datetime
from typing import Literal, NamedTuple, Protocol

from opencode_report.vfs.stages import ANY_PATH
from opencode_report.vfs.tree import DIRECTORY, FILE, LINK, NodeKind, Tree

GitState = Literal["tracked", "untracked", "ignored"]
DEPENDENCY_DIRECTORIES = frozenset(
    {"node_modules", "bower_components", ".venv", "venv", "__pycache__", ".tox", ".terraform"}
)


class Removal(NamedTuple):
    """How a file or directory left the tree."""

    commit: str  # empty if the removal is not committed yet
    destination: str | None  # the path that git saw it renamed to, which may have been removed since
    files: list[str]  # the files at or below it that the removing commit deleted or renamed


class FileAge(NamedTuple):
    last_changed: datetime
    commits_since: int


class History(Protocol):
    """The commits that lead to a tree. The loaders import this module, so it cannot import `GitHistory`."""

    def find_removing_commits(self, paths: Collection[str], texts: Collection[str] = ()) -> dict[str, str]: ...

    def find_removals(self, paths: Collection[str]) -> dict[str, Removal]: ...

    def read_before(self, files: Collection[tuple[str, str]]) -> Mapping[tuple[str, str], str]: ...

    def measure_age(self, file: str, directory: str) -> FileAge | None: ...


class RepositoryTree(Tree):
    in_git = True
    history: History | None = None  # None outside git, and for a URL

    @abstractmethod
    def count_files(self) -> dict[str, int]:
        """Return the number of files directly in each directory that is not ignored, parents first."""

    def iter_paths(self) -> Iterator[str]:
        """Yield the path of each file that is not ignored."""
        self.stages.record(ANY_PATH)
        for directory in self.count_files():
            prefix = directory and f"{directory}/"
            files = (prefix + name for name, kind in self.list_entries(directory).items() if kind != DIRECTORY)
            yield from (path for path in files if not self.is_ignored(path))

    def get_git_state(self, path: str) -> GitState | None:
        return "tracked"

    def is_remote(self) -> bool:
        """Return True if reading a file may fetch it from a server."""
        return False

    def has_unfetched_reads(self) -> bool:
        """Return True if a read has failed for a blob that is not fetched yet, so that the tree will be read again."""
        return False

    def supports_symlinks(self) -> bool:
        """Return False if a new symlink would be checked out as a text file that contains its target."""
        return True


class ListedTree(RepositoryTree):
    """A tree whose paths are all known at construction."""

    def __init__(self, paths: Iterable[tuple[str, NodeKind]]) -> None:
        super().__init__()
        self._listings: dict[str, dict[str, NodeKind]] = {"": {}}
        for path, kind in paths:
            directory, _, name = path.rpartition("/")
            while directory not in self._listings:
                self._listings[directory] = {name: kind}
                directory, _, name = directory.rpartition("/")
                kind = DIRECTORY
            self._listings[directory][name] = kind

    def list_entries(self, directory: str) -> dict[str, NodeKind]:
        return self._listings.get(directory, {})

    def count_files(self) -> dict[str, int]:
        return {
            directory: len(listing) - list(listing.values()).count(DIRECTORY)
            for directory, listing in sorted(self._listings.items())
        }


LINK_PREFIX = "-> "


class MemoryTree(ListedTree):
    """Maps each path to its text, or to `-> target` for a symlink."""

    def __init__(self, files: Mapping[str, str]) -> None:
        super().__init__((path, LINK if text.startswith(LINK_PREFIX) else FILE) for path, text in files.items())
        self._files = files

    def read(self, path: str) -> bytes:
        return self._files[path].removeprefix(LINK_PREFIX).encode("utf-8", "replace")
