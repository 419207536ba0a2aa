"""Recognises the repositories of a scan among those that a database knows.

A name is not enough. It changes with the `origin` remote, and unrelated repositories can have the same one.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple

from opencode_report.storage.snapshots import Snapshot
from opencode_report.storage.spool import restore_snapshot
from opencode_report.utils.grouping import group_by


class _MatchCriterion(NamedTuple):
    """Two snapshots are of one repository if `key` is equal for both and `confirms` returns True."""

    key: Callable[[Snapshot], Hashable]  # An empty key matches nothing.
    confirms: Callable[[Snapshot, Snapshot], bool] = lambda old, new: True


def _has_common_commit(old: Snapshot, new: Snapshot) -> bool:
    return not set(old.commits).isdisjoint(new.commits)


def _may_share_commits(old: Snapshot, new: Snapshot) -> bool:
    return not (old.commits and new.commits) or _has_common_commit(old, new)


def _may_have_moved(old: Snapshot, new: Snapshot) -> bool:
    if old.origin and new.origin:
        return old.origin == new.origin
    if not (old.origin or old.commits or new.origin or new.commits):  # Directories without git have only their files.
        old_digests, new_digests = ({item.digest for item in restore_snapshot(s).items.values()} for s in (old, new))
        return old_digests <= {"", *new_digests}
    return _may_share_commits(old, new)


_CRITERIA_BY_STRENGTH = (
    _MatchCriterion(lambda snapshot: snapshot.location and (snapshot.location, snapshot.origin)),
    _MatchCriterion(lambda snapshot: snapshot.location, _has_common_commit),
    _MatchCriterion(lambda snapshot: snapshot.forge_id),
    _MatchCriterion(lambda snapshot: snapshot.origin and (snapshot.origin, snapshot.repo)),
    _MatchCriterion(lambda snapshot: snapshot.origin),
    # A directory without an `origin` was renamed or moved.
    _MatchCriterion(lambda snapshot: snapshot.checkout_id, _has_common_commit),
    # A CI job may clone another repository there.
    _MatchCriterion(lambda snapshot: snapshot.location, _may_share_commits),
    _MatchCriterion(lambda snapshot: snapshot.repo, _may_have_moved),
)


def match_snapshots(scanned: list[Snapshot], known: list[Snapshot]) -> dict[str, Snapshot]:
    """Return the snapshot in `known` of each `scanned` repository that has one, by the repository's name."""
    matches: dict[str, Snapshot] = {}
    unmatched = {snapshot.repo: snapshot for snapshot in known}
    for key, confirms in _CRITERIA_BY_STRENGTH:
        candidates = group_by(unmatched.values(), key)
        for new in scanned:
            if new.repo not in matches and key(new):
                available = (old for old in candidates.get(key(new), []) if old.repo in unmatched)
                if match := next((old for old in available if confirms(old, new)), None):
                    matches[new.repo] = unmatched.pop(match.repo)
    return matches


def choose_unused_name(snapshot: Snapshot, taken: set[str]) -> str:
    """Return a name outside `taken` for an absent repository whose name a scanned one now has."""
    name = snapshot.origin or snapshot.repo
    while name in taken:
        name = f"{name}@{snapshot.location[:6]}"
    return name
