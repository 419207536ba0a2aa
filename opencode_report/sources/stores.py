"""Reads commits, from a repository on this machine or from a URL."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from opencode_report import limits
from opencode_report.errors import RepositoryError
from opencode_report.messages import Message
from opencode_report.sources.cache import discard_directory, ensure_built_directory, ensure_cache_directory
from opencode_report.sources.remote import FetchRefusedError, Remote
from opencode_report.sources.revisions import FULL_COMMIT_ID
from opencode_report.sources.targets import Target
from opencode_report.utils.hashing import compute_fingerprint
from opencode_report.vfs.commit import BlobReader, CommitTree, list_commit
from opencode_report.vfs.git import Git
from opencode_report.vfs.git_history import GitHistory

T = TypeVar("T")
_PEELED = "^{}"  # After the name of an annotated tag, this stands for its commit.
_ALL_REFS = ("refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*")
_MOVED_ERROR = Message("Its branch moved while it was being fetched. Scan it again.")
_NO_DEFAULT_BRANCH = Message(
    "Its default branch does not exist. Choose a branch with --ref, or set its default branch."
)


class EmptyRepositoryError(RepositoryError):
    """The repository has no refs at all."""


class Store:
    """A repository on this machine. Nothing is fetched into it."""

    def __init__(self, directory: Path) -> None:
        self.git = Git(directory)
        self.blobs = BlobReader(self.git)

    def resolve(self, ref: str | None) -> str:
        """Return the commit of `ref`, or of HEAD. A branch that was never checked out is found as `origin/NAME`."""
        for name in (ref, f"refs/remotes/origin/{ref}") if ref else ("HEAD",):
            if commit := self.git.resolve_commit(name):
                return commit
        raise _build_resolve_error(ref, has_refs=bool(self.git.run("for-each-ref", "--count=1")))

    def prepare(self, commit: str, dates: Sequence[datetime]) -> dict[datetime, str]:
        """Prepare to read `commit`. Return the commit that its branch pointed to at each of `dates`."""
        if not dates:
            return {}
        log = self.git.run("rev-list", "--first-parent", "--timestamp", commit).split()
        commits = list(zip(map(int, log[::2]), log[1::2], strict=True))
        past = {
            date: next((name for timestamp, name in commits if timestamp <= date.timestamp()), None) for date in dates
        }
        return {date: name for date, name in past.items() if name}

    def read(self, commit: str, reader: Callable[[CommitTree], T]) -> T:
        tree = CommitTree(self.blobs, list_commit(self.git, commit))
        tree.history = GitHistory(self.git, commit)
        return reader(tree)

    def close(self) -> None:
        self.blobs.close()


class RemoteStore(Store):
    """A partial clone in the cache, with the trees and only those files that a scan turns out to read."""

    def __init__(self, target: Target) -> None:
        self._clones = ensure_cache_directory("objects", compute_fingerprint(target.location))
        super().__init__(self._clones)
        self._remote = Remote(target.location, target.login)
        self._ref: str | None = None  # the server's name for the commit, if it has one
        self._commit = ""
        self._needs_history = False

    def resolve(self, ref: str | None) -> str:
        if ref and FULL_COMMIT_ID.fullmatch(ref):
            return ref
        names = [ref, f"refs/tags/{ref}", f"refs/heads/{ref}"] if ref else ["HEAD"]
        patterns = [pattern for name in names for pattern in (name + _PEELED, name)]
        refs = self._remote.list_refs(self._clones, patterns)
        for pattern in patterns:
            if pattern in refs:
                self._ref = pattern.removesuffix(_PEELED)
                return refs[pattern]
        raise _build_resolve_error(ref, has_refs=bool(self._remote.list_refs(self._clones, [])))

    def prepare(self, commit: str, dates: Sequence[datetime]) -> dict[datetime, str]:
        self._commit, self._needs_history = commit, bool(dates)
        if self._get_clone_path("plain").exists():
            self._open_clone("plain", self._fetch_plain)
        else:
            try:
                self._open_clone("partial", self._fetch_partial)
            except FetchRefusedError:
                self._open_clone("plain", self._fetch_plain)
        past = super().prepare(commit, dates)
        if dates:
            trees = self.git.run("rev-list", "--no-walk", "--format=%T", commit, *past.values()).split()[2::3]
            self._fetch_objects(set(trees) - self._present)
        return past

    def read(self, commit: str, reader: Callable[[CommitTree], T]) -> T:
        """Call `reader`, fetch the blobs that it missed, and repeat. Each symlink or config can add a round."""
        try:
            listing = list_commit(self.git, commit)
            for _ in range(limits.LINK_DEPTH):
                result = reader(CommitTree(self.blobs, listing))
                if not self.blobs.missing_ids:
                    return result
                self._fetch_objects(self.blobs.missing_ids)
        except RepositoryError:
            self.close()
            discard_directory(self.git.directory)  # The clone may be damaged, so the next scan starts afresh.
            raise
        raise RepositoryError(
            Message("Its symlinks and file references form a chain longer than {depth}.", depth=limits.LINK_DEPTH)
        )

    def fetch_all(self, commit: str) -> None:
        """Get the commit with all of its history and files, in one request."""
        self._commit, self._needs_history = commit, True
        self._open_clone("plain", self._fetch_plain)

    def _fetch_objects(self, objects: set[str]) -> None:
        if objects:
            try:
                self._remote.fetch(self.git.directory, objects, "--filter=blob:none")
                self._list_objects()
            except FetchRefusedError:
                if self.git.directory == self._get_clone_path("plain"):
                    raise RepositoryError(Message("Its clone in the cache was damaged. Scan it again.")) from None
                self._open_clone("plain", self._fetch_plain)
            for name in objects:
                self.blobs.memos.pop(name, None)
            objects.clear()

    def _get_clone_path(self, kind: str) -> Path:
        depth = "history" if self._needs_history else "tip"
        return self._clones / f"{self._commit}-{depth}-{kind}"

    def _open_clone(self, kind: str, fetch: Callable[[Path], None]) -> None:
        """Switch to the clone of this kind, which `fetch` fills unless the cache has it."""

        def clone(directory: Path) -> None:
            object_format = "sha256" if len(self._commit) == 64 else "sha1"
            Git(directory).run("init", "-q", "--bare", "--template=", f"--object-format={object_format}")
            fetch(directory)

        directory = self._get_clone_path(kind)
        if directory.exists() and not _has_commit(directory, self._commit):
            discard_directory(directory)
        self.git = Git(ensure_built_directory(directory.parent, directory.name, clone))
        self._list_objects()

    def _fetch_partial(self, directory: Path) -> None:
        options = ["--filter=tree:0"] if self._needs_history else ["--filter=blob:none", "--depth=1"]
        self._remote.fetch(directory, [self._commit], *options)

    def _fetch_plain(self, directory: Path) -> None:
        """Fetch without filters, for a server that refuses them or refuses objects that no ref points to."""
        if self._ref and not self._needs_history:
            with suppress(FetchRefusedError):  # A static file server cannot send a shallow clone either.
                self._remote.fetch(directory, [self._ref], "--no-filter", "--depth=1")
        if not _has_commit(directory, self._commit):
            self._remote.fetch(directory, [self._ref] if self._ref else _ALL_REFS, "--no-filter")
        if not _has_commit(directory, self._commit):
            raise RepositoryError(_MOVED_ERROR if self._ref else _format_missing_ref(self._commit))

    def _list_objects(self) -> None:
        self.close()
        names = self.git.run("cat-file", "--batch-all-objects", "--unordered", "--batch-check=%(objectname)")
        self.blobs.git = self.git
        self.blobs.local_ids = self._present = set(names.split())


def _has_commit(directory: Path, commit: str) -> bool:
    """Return True if the clone has `commit`. A cache cleaner may have removed part of it."""
    with suppress(RepositoryError):
        return Git(directory).run("cat-file", "-t", commit).strip() == "commit"
    return False


def _build_resolve_error(ref: str | None, has_refs: bool) -> RepositoryError:
    if not has_refs:
        return EmptyRepositoryError(Message("It is empty. Commit its files."))
    return RepositoryError(_format_missing_ref(ref) if ref else _NO_DEFAULT_BRANCH)


def _format_missing_ref(ref: str) -> Message:
    return Message(
        "It has no branch, tag or commit called '{ref}'. Check --ref; for a URL, a commit needs its full name.", ref=ref
    )
