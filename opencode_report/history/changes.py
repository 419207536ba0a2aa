"""What changed between two snapshots of a repository. History records it, and `diff` shows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from opencode_report.compare.matching import match_items, match_values
from opencode_report.enums import ChangeKind, ChangeSubject, Reach, Severity
from opencode_report.history.permission_changes import compare_permission_rows
from opencode_report.history.snapshots import format_model_owner
from opencode_report.storage.snapshots import Snapshot, SnapshotFinding, SnapshotItem, SnapshotReach

_RELEASE_2_DETAILS = ("mcp", "plugin", "tool", "script", "model", "config", "instruction", "skill")


class Delta(NamedTuple):
    """One change in a repository. The columns of `events` say what the fields mean."""

    kind: ChangeSubject
    name: str
    change: ChangeKind
    path: str | None = None
    before: str | None = None
    after: str | None = None
    severity: Severity | None = None
    pattern: str | None = None
    agents: tuple[str, ...] = ()
    line: int | None = None
    via: tuple[str, ...] = ()  # the subagents through which `agents` get a permission that they lack themselves


def diff_snapshots(old: Snapshot, new: Snapshot) -> Iterator[Delta]:
    """Yield the changes in what the agent gets, except those caused by other settings or another release."""
    is_same_scope = old.has_same_scope(new)
    yield from _diff_items(old.items, new.items, is_same_scope)
    if old.release:
        removed = _get_model_owners(old) - _get_model_owners(new)  # The removal of an agent or a command says enough.
        is_upgrade = old.release.startswith("2.") and old.release != new.release
        for delta in _diff_items(old.details, new.details, is_same_scope):
            if is_upgrade and delta.change == ChangeKind.ADDED and delta.kind not in _RELEASE_2_DETAILS:
                continue  # The old snapshot could not have had it.
            if delta.kind == ChangeSubject.PERMISSION:  # `_diff_permissions` sees a masked rule come or go.
                if delta.change == ChangeKind.CHANGED:
                    yield delta._replace(before=None, after=None, pattern=delta.after)
            elif not (delta.kind == ChangeSubject.MODEL and delta.name in removed):
                yield delta
    if is_same_scope and old.release == new.release:
        yield from _diff_permissions(old, new)
        for tool in dict.fromkeys(old.tools + new.tools):
            yield from _diff_reach(tool, old.reach.get(tool, []), new.reach.get(tool, []))


def _get_model_owners(snapshot: Snapshot) -> set[str]:
    return {format_model_owner(item.kind, item.name) for item in snapshot.items.values()}


def _diff_items(old: dict[str, SnapshotItem], new: dict[str, SnapshotItem], is_same_scope: bool) -> Iterator[Delta]:
    for before, after in match_values(old, new):
        if before and after:
            if is_same_scope and _is_changed(before.status, after.status):
                yield Delta(after.kind, after.name, ChangeKind.CHANGED, after.path, before.status, after.status)
            elif _is_changed(before.digest, after.digest) or _is_changed(before.folder_digest, after.folder_digest):
                yield Delta(after.kind, after.name, ChangeKind.CHANGED, after.path, before.value, after.value)
        elif after and is_same_scope:
            yield Delta(after.kind, after.name, ChangeKind.ADDED, after.path, after=after.value)
        elif before and is_same_scope:
            yield Delta(before.kind, before.name, ChangeKind.REMOVED, before.path, before=before.value)


def _is_changed(old: str | None, new: str | None) -> bool:
    """Return True if `old` and `new` are both known and differ."""
    return bool(old and new) and old != new


def _diff_permissions(old: Snapshot, new: Snapshot) -> Iterator[Delta]:
    """Yield one delta for each cause, however many agents it affects."""
    agents: dict[Delta, dict[str, None]] = {}
    for change in compare_permission_rows(old.permissions, new.permissions):
        before, after = change.before, change.after
        if new.is_blocked and not after.line:
            continue  # A broken config leaves only the default rules, but OpenCode does not start with them.
        direction = ChangeKind.NARROWED if change.is_narrowing else ChangeKind.WIDENED
        delta = Delta(
            ChangeSubject.PERMISSION, change.tool, direction, after.path or before.path, before.effect, after.effect
        )
        delta = delta._replace(
            pattern=change.pattern, line=after.line, via=(change.subagent,) if change.subagent else ()
        )
        agents.setdefault(delta, {})[change.agent] = None
    return (delta._replace(agents=tuple(names)) for delta, names in agents.items())


def _diff_reach(tool: str, old: list[SnapshotReach], new: list[SnapshotReach]) -> Iterator[Delta]:
    """Yield the changes in what `tool` gets. Files are matched by path, or else by digest, as after a move."""
    for after, before in match_items(new, old, attrgetter("path"), attrgetter("digest")):
        old_reach, new_reach = (file.reach if file else Reach.NONE for file in (before, after))
        if old_reach != new_reach and (file := after or before):
            change = ChangeKind.LOST if old_reach == Reach.FULL or not after else ChangeKind.GAINED
            yield Delta(ChangeSubject.REACH, tool, change, file.path, old_reach, new_reach)


def diff_findings(old: Snapshot, new: Snapshot) -> Iterator[Delta]:
    """Yield the new and the fixed findings, or nothing if the settings or the opencode-report release changed."""
    if not old.has_same_scope(new) or (old.rules_digest, old.release) != (new.rules_digest, new.release):
        return
    if old.repo == new.repo:
        added = [new.findings[key] for key in sorted(new.findings.keys() - old.findings.keys())]
        fixed = [old.findings[key] for key in sorted(old.findings.keys() - new.findings.keys())]
    else:  # The repository's name is part of every fingerprint.
        added, fixed = _subtract_findings(new, old), _subtract_findings(old, new)
    for rule, severity, path in added:
        yield Delta(ChangeSubject.FINDING, rule, ChangeKind.FOUND, path, severity=severity)
    for rule, severity, path in fixed:
        if new.was_readable(path):
            yield Delta(ChangeSubject.FINDING, rule, ChangeKind.FIXED, path, severity=severity)


def _subtract_findings(left: Snapshot, right: Snapshot) -> list[SnapshotFinding]:
    return sorted((Counter(left.findings.values()) - Counter(right.findings.values())).elements())
