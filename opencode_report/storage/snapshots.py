"""The state that a database stores for each repository, so that the next scan can compute what changed."""

from __future__ import annotations

from typing import NamedTuple

from msgspec import Struct, field

from opencode_report.enums import ChangeSubject, Reach, Severity, Status
from opencode_report.storage.schema.permissions import PermissionRow


class SnapshotItem(Struct, array_like=True, frozen=True, gc=False):
    """One loaded item, stored as an array in field order. An empty digest or status means that it is unknown."""

    kind: ChangeSubject
    name: str
    path: str
    digest: str
    folder_digest: str = ""  # Only a skill has one.
    status: Status | None = None
    value: str | None = None  # an extension's source and version, or a model


class SnapshotReach(NamedTuple):
    """An instruction file or skill that another tool gets when it starts at the root."""

    path: str
    digest: str
    reach: Reach


class SnapshotFinding(NamedTuple):
    rule: str
    severity: Severity
    path: str


class Snapshot(Struct, kw_only=True, omit_defaults=True):
    """One repository at one moment. Each field's `name` is its key in existing databases, and must not change."""

    repo: str = field(name="repo")
    date: str = field(name="date")
    items: dict[str, SnapshotItem] = field(name="items")  # OpenCode's instruction files, skills, agents and commands
    # extensions, models, config keys, and files that only other tools read
    details: dict[str, SnapshotItem] = field(name="details", default_factory=dict)
    permissions: list[PermissionRow] = field(name="permissions", default_factory=list)
    tools: list[str] = field(name="tools", default_factory=list)  # the other tools in use
    reach: dict[str, list[SnapshotReach]] = field(name="reach", default_factory=dict)  # by tool
    is_blocked: bool = field(name="is_blocked", default=False)  # OpenCode does not start.
    findings: dict[str, SnapshotFinding] = field(name="findings")  # by fingerprint
    unreadable: list[str] = field(name="unreadable", default_factory=list)  # the paths that could not be read
    scope_digest: str = field(name="view")  # of the settings that decide which items there are
    auto_scope_digest: str = field(name="auto_view", default="")  # the same without the version, if it was detected
    rules_digest: str = field(name="judgement")  # of the settings that decide which findings there are
    release: str = field(name="release", default="")  # empty for format 1, which has only `items` and `findings`

    # These tell it apart from another repository of the same name, and recognise it under a new name.
    location: str = field(name="location", default="")  # a digest of its directory or URL
    origin: str = field(name="origin", default="")  # the host and path of its URL
    forge_id: str = field(name="forge_id", default="")  # a digest of the number that its forge gave it
    checkout_id: str = field(name="checkout_id", default="")  # without an `origin`, a digest that survives a rename
    commits: list[str] = field(name="commits", default_factory=list)  # its latest commits, abbreviated

    # These decide whether its absence from a scan means that it was removed.
    sources: list[str] = field(name="sources", default_factory=list)  # digests of the sources that hold it
    place: str = field(name="place", default="")  # the `location` of the outermost repository around it, or its own
    viewer: str = field(name="viewer", default="")  # a digest of the account and token scopes that listed it
    is_removed: bool = field(name="is_removed", default=False)

    def has_same_scope(self, other: Snapshot) -> bool:
        """Return True if no setting explains a difference from `other`. A detected version is not a setting."""
        is_same_auto = bool(self.auto_scope_digest) and self.auto_scope_digest == other.auto_scope_digest
        return is_same_auto or self.scope_digest == other.scope_digest

    def was_readable(self, path: str) -> bool:
        """Return False if `path` was unreadable, so that a finding that disappeared there may not have been fixed."""
        return not any(f"{path}/".startswith(f"{unreadable}/") for unreadable in self.unreadable)
