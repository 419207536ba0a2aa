"""Finds every version of every item. Two git processes do that, however many commits there are."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from opencode_report.enums import DEFINITION_KINDS, Kind
from opencode_report.errors import UsageError
from opencode_report.loaders.opencode.names import OS_METADATA_FILES, SKILL_FILE
from opencode_report.sources.catalog.items import OWN_FILE
from opencode_report.utils.grouping import group_by
from opencode_report.vfs.git import Git
from opencode_report.vfs.tree import escape_filename

_KINDS = {kind.table: kind for kind in DEFINITION_KINDS}


class ItemKey(NamedTuple):
    kind: Kind
    name: str


class GitFile(NamedTuple):
    mode: str
    blob: str


class Revision(NamedTuple):
    """An item as one commit left it."""

    commit: str
    date: str
    files: dict[str, GitFile]


class ItemHistory(NamedTuple):
    current: dict[str, GitFile]
    revisions: list[Revision]  # The oldest first.


class _Commit(NamedTuple):
    name: str
    date: str
    parent: str  # The first one. It is empty for a root commit.


# The files of a commit, grouped by the first two parts of their paths, such as `skills/release`. No item spans two
# groups, so a commit shares with its parent every group that it does not change.
_Groups = dict[str, dict[str, GitFile]]
_Changes = list[tuple[str, GitFile | None]]


def read_item_histories(git: Git, head: str, prefix: str) -> dict[ItemKey, ItemHistory]:
    """Return the history of each item that `head` has under `prefix`, including versions on merged branches."""
    commits = _list_commits(git, head)
    changes = _list_changes(git, commits, prefix)
    children = Counter(commit.parent for commit in commits)
    states: dict[str, _Groups] = {"": {}}
    revisions: dict[ItemKey, list[Revision]] = {}
    for commit in commits:
        children[commit.parent] -= 1
        groups = dict(states[commit.parent]) if children[commit.parent] else states.pop(commit.parent)
        for group, changed in group_by(changes.get(commit.name, []), lambda change: _get_group_key(change[0])).items():
            merged = groups.get(group, {}) | dict(changed)
            groups[group] = {path: file for path, file in merged.items() if file}
            for key, files in _iter_touched_items(groups[group], dict(changed)):
                revisions.setdefault(key, []).append(Revision(commit.name, commit.date, files))
        states[commit.name] = groups
    histories = {}
    for key, files in (item for group in states[head].values() for item in _iter_touched_items(group, group)):
        if key in histories:
            raise UsageError(f"It has two skills called `{key.name}`, so a copy could belong to either. Rename one.")
        histories[key] = ItemHistory(files, revisions[key])
    return histories


def _list_commits(git: Git, head: str) -> list[_Commit]:
    """Return the commits reachable from `head`, parents first."""
    commits = []
    for line in git.run("rev-list", "--reverse", "--date-order", "--timestamp", "--parents", head, "--").splitlines():
        seconds, name, *parents = line.split()
        date = datetime.fromtimestamp(int(seconds), UTC).date().isoformat()
        commits.append(_Commit(name, date, parents[0] if parents else ""))
    return commits


def _list_changes(git: Git, commits: list[_Commit], prefix: str) -> dict[str, _Changes]:
    """Return the files that each commit changed from its first parent. A deleted file is paired with None."""
    pairs = "".join(f"{commit.name} {commit.parent}".strip() + "\n" for commit in commits)
    options = ("--stdin", "--root", "-r", "-z", "--no-renames")
    directories = [prefix + directory for directory in _KINDS]
    fields = iter(
        git.run("--literal-pathspecs", "diff-tree", *options, "--", *directories, stdin=pairs).split("\0")[:-1]
    )
    changes: dict[str, _Changes] = {}
    commit = ""
    for field in fields:
        if not field.startswith(":"):
            commit = field
            continue
        _, mode, _, blob, status = field.split()
        path = escape_filename(next(fields).removeprefix(prefix))
        if path.rpartition("/")[2] not in OS_METADATA_FILES:
            changes.setdefault(commit, []).append((path, None if status == "D" else GitFile(mode, blob)))
    return changes


def _get_group_key(path: str) -> str:
    return "/".join(path.split("/", 2)[:2])


def _iter_touched_items(
    files: dict[str, GitFile], touched: Collection[str]
) -> Iterator[tuple[ItemKey, dict[str, GitFile]]]:
    """Yield the items among `files` that contain one of the `touched` paths."""
    for path, file in files.items():
        top, _, subpath = path.partition("/")
        directory, _, name = subpath.rpartition("/")
        if _KINDS[top] != Kind.SKILL:
            if path in touched and name.endswith(".md") and name.lower() != "readme.md":
                yield ItemKey(_KINDS[top], subpath.removesuffix(".md")), {OWN_FILE: file}
        elif directory and name == SKILL_FILE:
            prefix = path.removesuffix(SKILL_FILE)
            if any(other.startswith(prefix) for other in touched):
                item_files = {other.removeprefix(prefix): files[other] for other in files if other.startswith(prefix)}
                yield ItemKey(Kind.SKILL, directory.rpartition("/")[2]), item_files
