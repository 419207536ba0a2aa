"""The metrics and events that one scan of a repository adds to history."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import chain, pairwise

from opencode_report.enums import ChangeKind, ChangeSubject, Severity
from opencode_report.history.changes import Delta, diff_findings, diff_snapshots
from opencode_report.history.snapshots import select_history_findings
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.json_cells import to_json
from opencode_report.storage.schema.history import EventRow, HistoryRow
from opencode_report.storage.schema.repos import RepoRow
from opencode_report.storage.snapshots import Snapshot
from opencode_report.utils.grouping import group_by

_METRICS = [name for name in HistoryRow.__struct_fields__ if name in RepoRow.__struct_fields__]


def format_timestamp(timestamp: datetime) -> str:
    """Return `timestamp` as the tables store it: ISO 8601 in UTC, with milliseconds."""
    return timestamp.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def build_history_row(tables: Tables, date: str) -> HistoryRow:
    """Return the history row of the one repository in `tables`."""
    row = HistoryRow(date=date, **{name: getattr(tables.repos[0], name) for name in _METRICS})
    counted = [finding.severity for finding in select_history_findings(tables) if not finding.suppressed]
    row.errors, row.warnings = counted.count(Severity.ERROR), counted.count(Severity.WARNING)
    return row


def iter_events(snapshots: list[Snapshot], team: str | None = None) -> Iterator[EventRow]:
    for old, new in pairwise(snapshots):
        for delta in chain(_merge_agents(diff_snapshots(old, new)), diff_findings(old, new)):
            yield _build_event(new.repo, team, new.date, delta)


def _merge_agents(deltas: Iterable[Delta]) -> Iterator[Delta]:
    """Merge the permission changes that differ only in agents and line, as where a config repeats a rule per agent."""
    for key, group in group_by(deltas, lambda delta: delta._replace(agents=(), line=None)).items():
        agents = tuple(dict.fromkeys(agent for delta in group for agent in delta.agents))
        yield from [key._replace(agents=agents)] if agents else group


def build_repository_event(repo: str, team: str | None, date: str, change: ChangeKind) -> EventRow:
    return _build_event(repo, team, date, Delta(ChangeSubject.REPOSITORY, repo, change))


def _build_event(repo: str, team: str | None, date: str, delta: Delta) -> EventRow:
    return EventRow(
        repo=repo,
        team=team,
        date=date,
        kind=delta.kind,
        name=delta.name,
        change=delta.change,
        path=delta.path,
        severity=delta.severity,
        before=delta.before,
        after=f"{delta.after} via {', '.join(delta.via)}" if delta.via else delta.after,
        pattern=delta.pattern,
        agents=to_json(delta.agents) if delta.agents else None,
    )
