"""Adds a scan to the history in a database."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from opencode_report.enums import ChangeKind, ChangeSubject
from opencode_report.history.events import build_repository_event, iter_events
from opencode_report.history.identity import choose_unused_name, match_snapshots
from opencode_report.history.snapshot_digests import align_digests, protect_snapshot
from opencode_report.storage import schema, sql
from opencode_report.storage.database import iter_snapshots
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema.history import EventRow
from opencode_report.storage.snapshots import Snapshot
from opencode_report.storage.spool import Spool, restore_snapshot

_Spans = dict[str | None, tuple[str, str]]  # the first and last date of each repository's history


class ScanScope(NamedTuple):
    """What a scan covered, which distinguishes a removed repository from one that was not scanned."""

    complete_sources: frozenset[str] = frozenset()  # digests of the sources that were listed to the end
    skipped_locations: frozenset[str] = frozenset()  # digests of the locations that failed or were excluded
    accounts: frozenset[str] = frozenset()  # digests of the accounts whose tokens listed the forges

    def covers(self, snapshot: Snapshot) -> bool:
        if snapshot.viewer and snapshot.viewer not in self.accounts:
            return False  # Another token may see fewer repositories.
        is_skipped = snapshot.location in self.skipped_locations or snapshot.place in self.skipped_locations
        return not is_skipped and not self.complete_sources.isdisjoint(snapshot.sources)


def record_scan(db: sqlite3.Connection, scan: Tables, scope: ScanScope) -> None:
    """Add the latest scan: its metrics, the changes since each repository's last snapshot, and its snapshots."""
    known = _spool_known_snapshots(db)
    db.execute("DELETE FROM _snapshots")
    previous = match_snapshots(scan.snapshots, known)
    absent = _apply_renames(db, scan.snapshots, previous, known)
    _insert_history(db, scan)

    teams = {repo.repo: repo.team for repo in scan.repos}
    known_sources = {source for snapshot in known for source in snapshot.sources}
    announced = {event.repo for event in scan.events if event.kind == ChangeSubject.REPOSITORY}
    events = []
    for snapshot in map(protect_snapshot, map(restore_snapshot, scan.snapshots)):
        last, team = previous.get(snapshot.repo), teams.get(snapshot.repo)
        if last and last.date >= snapshot.date:  # The same scan is being saved again.
            _insert_snapshots(db, [replace(last, repo=snapshot.repo)])
            continue
        is_new = not last and snapshot.repo not in announced and not known_sources.isdisjoint(snapshot.sources)
        if is_new or (last and last.is_removed):
            events.append(build_repository_event(snapshot.repo, team, snapshot.date, ChangeKind.ADDED))
        events += iter_events([align_digests(restore_snapshot(last), snapshot), snapshot], team) if last else []
        other_sources = set(last.sources) - scope.complete_sources if last else set()
        _insert_snapshots(db, [replace(snapshot, sources=sorted(other_sources.union(snapshot.sources)))])

    date = scan.scan[0].date
    for snapshot in absent:
        if scope.covers(snapshot) and not snapshot.is_removed and snapshot.date < date:
            # A forge omits a deleted repository in the same way as one that the token may no longer see.
            is_from_forge = snapshot.forge_id or snapshot.viewer
            events.append(
                build_repository_event(
                    snapshot.repo, None, date, ChangeKind.UNLISTED if is_from_forge else ChangeKind.REMOVED
                )
            )
            snapshot.is_removed, snapshot.date = True, date
    sql.insert_rows(db, "events", schema.get_columns("events"), events)
    _insert_snapshots(db, absent)


def record_older_scan(db: sqlite3.Connection, scan: Tables) -> None:
    """Add a scan that began before the latest one. It renames nothing, and does not change the latest snapshots."""
    known = _spool_known_snapshots(db)
    previous, taken = match_snapshots(scan.snapshots, known), {snapshot.repo for snapshot in known}
    unknown = [snapshot for snapshot in scan.snapshots if snapshot.repo not in previous and snapshot.repo not in taken]
    names = {name: snapshot.repo for name, snapshot in previous.items()} | {
        snapshot.repo: snapshot.repo for snapshot in unknown
    }
    history, events = (
        [replace(row, repo=names[row.repo]) for row in scan.get_rows(table) if row.repo in names]
        for table in schema.APPEND_ONLY
    )
    _insert_history(db, Tables(history=history, events=events))
    _insert_snapshots(db, map(protect_snapshot, map(restore_snapshot, unknown)))


def _spool_known_snapshots(db: sqlite3.Connection) -> list[Snapshot]:
    """Return proxies for the snapshots in `db`. Those of a large fleet take more memory than all its rows."""
    return list(map(Spool().spill_snapshot, iter_snapshots(db)))


def _apply_renames(
    db: sqlite3.Connection, scanned: list[Snapshot], previous: dict[str, Snapshot], known: list[Snapshot]
) -> list[Snapshot]:
    """Rename each repository's history to its current name. Return the `known` snapshots that the scan lacks."""
    new_names = {old.repo: name for name, old in previous.items()}
    absent = [snapshot for snapshot in known if snapshot.repo not in new_names]
    scanned_names = {snapshot.repo for snapshot in scanned}
    taken = scanned_names | {snapshot.repo for snapshot in known}
    for snapshot in absent:
        if snapshot.repo in scanned_names:
            new_names[snapshot.repo] = choose_unused_name(snapshot, taken)
            taken.add(new_names[snapshot.repo])
    renames = [{"old": old, "new": new} for old, new in new_names.items() if old != new]
    # Two repositories can swap names, so the rows go by way of a name that none can have.
    db.executemany("UPDATE history SET repo = char(10) || :new WHERE repo = :old", renames)
    db.executemany("UPDATE events SET repo = char(10) || :new WHERE repo = :old", renames)
    db.executemany("UPDATE OR REPLACE history SET repo = :new WHERE repo = char(10) || :new", renames)
    db.executemany("UPDATE events SET repo = :new WHERE repo = char(10) || :new", renames)
    return [replace(snapshot, repo=new_names.get(snapshot.repo, snapshot.repo)) for snapshot in absent]


def _insert_history(db: sqlite3.Connection, scan: Tables) -> None:
    """Add the scan's history rows and the events from git's past, except in the span that is covered already."""
    cursor = db.execute("SELECT repo, min(date), max(date) FROM history GROUP BY repo")
    spans: _Spans = {repo: (first, last) for repo, first, last in cursor}
    rows = []
    for row in scan.history:
        first, last = spans.get(row.repo, ("", ""))
        if not (row.backfilled and first <= row.date <= last):
            rows.append(row)
    events = list(_iter_earlier_events(db, scan, spans))
    # A repository that the database first saw at the start of its span may turn out to be older.
    additions = [
        event for event in events if (event.kind, event.change) == (ChangeSubject.REPOSITORY, ChangeKind.ADDED)
    ]
    db.executemany(
        "DELETE FROM events WHERE repo = ? AND date = ? AND kind = ? AND change = ?",
        [(added.repo, spans[added.repo][0], added.kind, added.change) for added in additions if added.repo in spans],
    )
    sql.insert_rows(db, "history", schema.get_columns("history"), rows)
    sql.insert_rows(db, "events", schema.get_columns("events"), events)


def _iter_earlier_events(db: sqlite3.Connection, scan: Tables, spans: _Spans) -> Iterator[EventRow]:
    """Yield the scan's events from before each span.

    One interval of the scan crosses the start of the span. A change in that interval that is not in the database
    must have happened before the span began.
    """
    boundaries: dict[str | None, str] = {}
    for row in scan.history:
        if row.repo in spans and row.date >= spans[row.repo][0]:
            boundaries[row.repo] = min(row.date, boundaries.get(row.repo, row.date))
    for event in scan.events:
        if event.repo not in spans or event.date < spans[event.repo][0]:
            yield event
        elif event.date == boundaries.get(event.repo) and not _is_recorded(db, event):
            yield replace(event, date=spans[event.repo][0])


def _is_recorded(db: sqlite3.Connection, event: EventRow) -> bool:
    """Return True if the database has this change by its first history date on or after `event.date`."""
    query = """SELECT 1 FROM events
        WHERE repo = :repo AND kind = :kind AND name = :name AND change = :change AND path IS :path
        AND pattern IS :pattern
        AND date <= coalesce((SELECT min(date) FROM history WHERE repo = :repo AND date >= :date), :date)"""
    return db.execute(query, msgspec.structs.asdict(event)).fetchone() is not None


def _insert_snapshots(db: sqlite3.Connection, snapshots: Iterable[Snapshot]) -> None:
    rows = ((snapshot.repo, msgspec.json.encode(restore_snapshot(snapshot))) for snapshot in snapshots)
    db.executemany("INSERT INTO _snapshots VALUES (?, CAST(? AS TEXT))", rows)
