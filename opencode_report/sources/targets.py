"""A repository that is still to be read, and what it is called."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from opencode_report.sources.credentials import Login
from opencode_report.utils.hashing import compute_fingerprint
from opencode_report.vfs.tree import escape_filename


class TargetKind(Enum):
    """How a target is read."""

    CHECKOUT = auto()
    PLAIN = auto()  # A directory without git.
    BARE = auto()  # A repository on this machine that is read from git's objects.
    REMOTE = auto()
    FAILED = auto()  # It cannot be read, and `error` says why.
    NAME = auto()  # An entry of a list that only gives labels to a repository from another source.


@dataclass(frozen=True, slots=True)
class Target:
    """A repository to scan, and where to find it."""

    kind: TargetKind
    location: str  # a directory, or a URL without credentials
    name: str  # used unless the repository has a network URL
    source: str = ""  # a digest of the source that the user typed
    within: str | None = None  # the source directory, above which no parent directory is read
    outermost: str | None = None  # the location of the repository that this one is nested in
    labels: dict[str, str] = field(default_factory=dict)
    login: Login | None = field(default=None, repr=False)
    error: str | None = None
    forge_id: str = ""  # a digest of the number that its forge gave it, which outlasts a rename
    viewer: str = ""  # a digest of the account and the scopes of the token with which its forge listed it
    commit: str | None = None  # the commit to read, for one side of a comparison
    removed_paths: tuple[str, ...] = ()  # files that a change removes from git, which may still be on disk
    is_name_final: bool = False  # `name` was chosen to tell it from another repository, so its URL must not replace it
    is_excluded: bool = False  # it is in an excluded directory of another repository

    @property
    def outermost_digest(self) -> str:
        return compute_fingerprint(self.outermost or self.location)


def deduplicate_names(named: list[tuple[str, str | None, Target]]) -> dict[str, str]:
    """Return new names, by location, for repositories that share one. `named` holds (name, host, target) tuples."""
    groups = defaultdict(list)
    for name, host, target in named:
        groups[name].append((host, target))
    names: dict[str, str] = {}
    for name, group in groups.items():
        if len(group) > 1:
            names |= _choose_distinct_names(name, group, set(groups))
    return names


def _choose_distinct_names(name: str, group: list[tuple[str | None, Target]], taken: set[str]) -> dict[str, str]:
    hosts = [host for host, _ in group]
    owner = (
        _choose_name_owner(name, [target for _, target in group], are_clones=bool(hosts[0]))
        if len(set(hosts)) == 1
        else None
    )
    others = [(host, target) for host, target in group if target is not owner]
    for depth in range(1, 50):
        names = {}
        for host, target in others:
            tail = escape_filename("/".join(Path(target.location).parts[1:][-depth:]))
            if not host:
                names[target.location] = tail
            elif hosts.count(host) == 1:
                names[target.location] = f"{host}/{name}"
            else:
                names[target.location] = f"{name}@{tail}"
        if len(set(names.values()) - taken) == len(others):
            return names
    return {target.location: f"{name}@{compute_fingerprint(target.location)[:6]}" for _, target in others}


def _choose_name_owner(name: str, targets: list[Target], are_clones: bool) -> Target | None:
    """Return the target that keeps `name`, or None. History and baselines use it, so a new clone must not take it."""

    def rank(target: Target) -> tuple[bool, bool, bool, float]:
        directory = Path(target.location)
        has_same_name = directory.name == name.rpartition("/")[2]
        age = -_estimate_clone_time(target) if are_clones else 0
        return not (directory / ".git").is_file(), target.kind != TargetKind.REMOTE, has_same_name, age

    *_, second, first = sorted(targets, key=rank)
    return first if rank(first) > rank(second) else None


def _estimate_clone_time(target: Target) -> float:
    """Return the oldest ctime in the git directory. Some entries never change, and even `cp -a` cannot copy ctime."""
    if target.kind not in (TargetKind.CHECKOUT, TargetKind.BARE):
        return math.inf
    git_directory = Path(target.location, ".git" if target.kind == TargetKind.CHECKOUT else "")
    try:
        return min(entry.lstat().st_ctime_ns for entry in git_directory.iterdir())
    except (OSError, ValueError):
        return math.inf
