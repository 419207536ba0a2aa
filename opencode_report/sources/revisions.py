"""The commits that `diff` and `check --base` compare. Nothing is fetched; an error gives the command that would."""

from __future__ import annotations

import re
import shlex
from pathlib import Path
from typing import NamedTuple

from opencode_report.errors import UsageError
from opencode_report.sources.enclosing import list_directories_to_root
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.git import Git

_ANCESTRY = compile_lazily(r"(?:[~^]|@\{).*")
ABSENT_MODE = "000000"
FULL_COMMIT_ID = compile_lazily(r"[0-9a-f]{40}|[0-9a-f]{64}")


class Revisions(NamedTuple):
    """A change, as a pull request sees it."""

    directories: list[Path]  # from the directory that was asked about up to the repository's root
    base_name: str  # as the user wrote it
    base: str  # the commit that the change would be merged into
    merge_base: str  # the commit that the change started from
    head: str | None  # None means the files on disk.

    @property
    def root(self) -> Path:
        return self.directories[-1]


def find_revisions(directory: Path, base_name: str, head_name: str | None) -> Revisions:
    directories = list_directories_to_root(directory.expanduser().resolve())
    if not (directories[-1] / ".git").exists():
        raise UsageError(f"{directory} is not in a git checkout, so it cannot be compared with '{base_name}'.")
    git = Git(directories[-1])
    base = _resolve_commit(git, base_name)
    head = _resolve_commit(git, head_name) if head_name else None
    merge_base = git.run("merge-base", base, head or _resolve_commit(git, "HEAD"), ok_status=1).strip()
    if merge_base:
        return Revisions(directories, base_name, base, merge_base, head)
    if git.is_shallow():
        raise UsageError(
            f"This shallow clone lacks the commit at which the change left '{base_name}'. Run: git fetch --unshallow"
        )
    raise UsageError(f"'{base_name}' and '{head_name or 'HEAD'}' have no commit in common, so they cannot be compared.")


def _resolve_commit(git: Git, name: str) -> str:
    if not name or name.startswith("-") or not name.isprintable():
        raise UsageError(f"A revision must be the name of a branch, a tag or a commit, got {name!r}.")
    # Git itself would prefer a local branch called `origin/main`, and a pull request chooses its branch's name.
    preferred = [f"refs/remotes/{name}"] if "/" in name else []
    for candidate in (*preferred, name, f"refs/remotes/origin/{name}"):
        if commit := git.resolve_commit(candidate):
            return commit
    missing = f"This clone has no branch, tag or commit called '{name}'."
    command = _build_fetch_command(git, name)
    raise UsageError(f"{missing} If the name is right, run: {command}" if command else f"{missing} Check the name.")


def _build_fetch_command(git: Git, name: str) -> str | None:
    """Return the command that fetches `name` and the history that connects it with HEAD, or None without a remote."""
    remotes = git.run("remote").split()
    if not remotes:
        return None
    branch = _ANCESTRY.sub("", name).removeprefix("refs/remotes/")
    default = "origin" if "origin" in remotes else remotes[0]
    remote = next((remote for remote in remotes if branch.startswith(f"{remote}/")), default)
    branch = branch.removeprefix(f"{remote}/")
    words = ["git", "fetch", "--unshallow", remote] if git.is_shallow() else ["git", "fetch", remote]
    if FULL_COMMIT_ID.fullmatch(branch):
        words.append(branch)
    elif re.fullmatch(r"[0-9a-f]{7,}", branch):  # A server cannot be asked for an abbreviated commit.
        words.append(f"+refs/heads/*:refs/remotes/{remote}/*")
    elif branch not in ("HEAD", "@", ""):
        words.append(f"+{branch}:refs/remotes/{remote}/{branch}")
    return shlex.join(words)


def describe_partial_clone(revisions: Revisions) -> str | None:
    """Return a message on how to fetch the files that a partial clone lacks, or None for a full clone."""
    if not Git(revisions.root).run("config", "--get-regexp", r"^remote\..*\.promisor$", ok_status=1):
        return None
    commits = dict.fromkeys(filter(None, (revisions.merge_base, revisions.base, revisions.head)))
    commands = " && ".join(f"git diff --shortstat {commit[:12]}" for commit in commits)
    return f"This partial clone lacks files of the commits to compare. To fetch them, run: {commands}"


def list_changed_modes(revisions: Revisions) -> dict[str, tuple[str, str]]:
    """Return the old and new git mode of each path that is committed or staged as changed. `ABSENT_MODE` is none."""
    if revisions.head:
        arguments = ["diff-tree", "-r", revisions.merge_base, revisions.head]
    else:
        arguments = ["diff-index", "--cached", revisions.merge_base]
    words = Git(revisions.root).run(*arguments, "-z", "--raw", "--ignore-submodules=none").split("\0")[:-1]
    changes = zip(words[::2], words[1::2], strict=True)
    return {path: (header[1:7], header[8:14]) for header, path in changes}
