"""Queries on the commits that lead to a tree: when a path was removed, and when a file last changed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import cache

from opencode_report import limits
from opencode_report.errors import RepositoryError, UnreadableError
from opencode_report.vfs.commit import BlobReader
from opencode_report.vfs.git import Git, GitError
from opencode_report.vfs.repository import FileAge, Removal
from opencode_report.vfs.tree import escape_filename

_DIFF_OPTIONS = ("-r", "-z", "--name-status")
# `log` walks and compares in one process. Unlike plumbing, it reads options from the config, which these override.
_LOG_DEFAULTS = ("--no-show-signature", "--no-follow", "--no-decorate", "--no-mailmap", "--no-color", "--encoding=none")
_LOG = ("log", *_LOG_DEFAULTS, "--format=%H %P", "--root", "--no-renames")
_FIND_RENAMES = ("--diff-filter=DR", "-M", f"-l{limits.RENAME_CANDIDATES}")
_PATHS_PER_COMMAND = 500
_UNCOMMITTED = ""
_Changes = dict[str, str | None]  # for each path that a commit changed, its path afterwards, or None if it was deleted


class GitHistory:
    """The history of `revision`. Nothing is fetched: what a shallow or partial clone lacks is unknown."""

    def __init__(self, git: Git, revision: str = "HEAD") -> None:
        self._git, self._revision = git, revision
        self._removing_commits: dict[str, str | None] = {}
        self._parents: dict[str, str] = {_UNCOMMITTED: revision}
        self._renames: dict[str, _Changes] = {}
        self._texts: dict[tuple[str, str], str] = {}
        self._run_cached = cache(self._run)

    def find_removing_commits(self, paths: Collection[str], texts: Collection[str] = ()) -> dict[str, str]:
        """Return the commit that last removed each of `paths`, if any. All `paths` must be missing from the tree.

        The id is empty for a removal that is not committed yet. If none of `paths` ever existed, one process runs.
        A merged branch is searched if it changed one of `paths`, or one of the files `texts` that name them.
        """
        unknown = [path for path in dict.fromkeys(paths) if path not in self._removing_commits]
        self._removing_commits |= dict.fromkeys(unknown)
        commit_count = min(limits.HISTORY_COMMITS, limits.HISTORY_COMPARISONS // max(len(unknown) + len(texts), 1))
        for start in range(0, len(unknown), _PATHS_PER_COMMAND):
            with suppress(GitError):  # There is no commit yet, or the clone lacks trees.
                self._load_removing_commits(unknown[start : start + _PATHS_PER_COMMAND], texts, commit_count)
        return {path: commit for path in paths if (commit := self._removing_commits[path]) is not None}

    def find_removals(self, paths: Collection[str]) -> dict[str, Removal]:
        """Return what `find_removing_commits` finds, with renames. Detecting those takes another process."""
        commits = self.find_removing_commits(paths)
        unknown = set(commits.values()) - self._renames.keys()
        self._renames |= {commit: {} for commit in unknown}
        with suppress(GitError):  # The clone lacks blobs.
            if stdin := "".join(f"{commit} {self._parents[commit]}\n" for commit in unknown - {_UNCOMMITTED}):
                self._renames |= _parse_changes(
                    self._run("diff-tree", "--stdin", *_DIFF_OPTIONS, *_FIND_RENAMES, stdin=stdin)
                )
            if _UNCOMMITTED in unknown:
                staged = self._run("diff-index", "--cached", *_DIFF_OPTIONS, *_FIND_RENAMES, self._revision, "--")
                self._renames |= _parse_changes(staged)
        return {path: _build_removal(path, commit, self._renames[commit]) for path, commit in commits.items()}

    def read_before(self, files: Collection[tuple[str, str]]) -> Mapping[tuple[str, str], str]:
        """Return the text before the commit for each pair of a removing commit and a path. It is empty if unknown."""
        with closing(BlobReader(self._git)) as blobs:
            for commit, file in files:
                if (commit, file) not in self._texts:
                    self._texts[commit, file] = ""
                    with suppress(RepositoryError, UnreadableError, ValueError, OSError):  # missing or too large
                        data = b"" if "\n" in file else blobs.read(f"{self._parents[commit]}:{file}")
                        self._texts[commit, file] = data.decode("utf-8", "replace")
        return self._texts

    def measure_age(self, file: str, directory: str) -> FileAge | None:
        """Return the last commit date of `file` and the number of later commits under `directory`, or None."""
        with suppress(GitError):
            is_shallow, head = self._run_cached("rev-parse", "--is-shallow-repository", self._revision).split()
            if is_shallow == "false" and (last := self._run_cached("rev-list", "-1", "--timestamp", head, "--", file)):
                timestamp, commit = last.split()
                later = (f"{commit}..{head}", "--", *filter(None, [directory]))
                count = 0 if commit == head else int(self._run_cached("rev-list", "--count", *later))
                with suppress(ValueError, OverflowError, OSError):  # A commit may carry any number as its date.
                    return FileAge(datetime.fromtimestamp(int(timestamp), UTC), count)
        return None

    def _load_removing_commits(self, paths: list[str], texts: Collection[str], commit_count: int) -> None:
        """Search the history after the first parent that is `commit_count` commits old."""
        span = ("--ignore-missing", self._revision, f"^{self._revision}~{commit_count}")
        pathspecs = (*paths, *list(texts)[:_PATHS_PER_COMMAND])
        changes = _parse_changes(self._run(*_LOG, *_DIFF_OPTIONS, "-t", *span, "--", *pathspecs))
        latest: _Changes = {}
        for header, changed in reversed(changes.items()):
            latest |= changed
            for path in changed.keys() & paths:
                if not changed[path]:
                    commit, self._parents[commit] = header.split()
                    self._removing_commits[path] = commit
        if changed_last := [path for path in paths if latest.get(path)]:  # The change may be on a parallel branch.
            listing = self._run("ls-tree", "-t", "-z", "--name-only", self._revision, "--", *changed_last)
            self._removing_commits |= dict.fromkeys(set(listing.split("\0")).intersection(changed_last), _UNCOMMITTED)

    def _run(self, *arguments: str, stdin: str = "") -> str:
        return self._git.run("--literal-pathspecs", *arguments, stdin=stdin)


def _parse_changes(output: str) -> dict[str, _Changes]:
    """Parse a diff with `_DIFF_OPTIONS`. Return the changes by the header that precedes them."""
    changes: dict[str, _Changes] = {}
    commit = _UNCOMMITTED  # `diff-index` prints no commit id.
    fields: Iterator[str] = iter(output.split("\0")[:-1])
    for field in fields:
        if (status := field.lstrip()[0]).isupper():  # A commit id is in lower case.
            path = next(fields)
            changes.setdefault(commit, {})[path] = next(fields) if status == "R" else None if status == "D" else path
        else:
            commit = field
    return changes


def _build_removal(path: str, commit: str, changes: _Changes) -> Removal:
    """Return the removal of `path`. A directory has a destination if most of its files moved together.

    A path that is not UTF-8 is no destination, because no text can name it.
    """
    moves = {old: new for old, new in changes.items() if f"{old}/".startswith(f"{path}/")}
    suffixes = ((old[len(path) :], new) for old, new in moves.items() if new and escape_filename(new) == new)
    counts = Counter(new.removesuffix(suffix) for suffix, new in suffixes if new.endswith(suffix))
    return Removal(commit, next((new for new, count in counts.items() if 2 * count > len(moves)), None), list(moves))
