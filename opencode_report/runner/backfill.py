"""Reads a repository's history from git, for `--since`."""

from __future__ import annotations

import re
from datetime import UTC, date, datetime, timedelta
from functools import partial

from msgspec.structs import replace

from opencode_report.enums import ChangeKind
from opencode_report.errors import RepositoryError, UsageError
from opencode_report.history import events
from opencode_report.runner.inspection import Inspector, Provenance
from opencode_report.sources.stores import Store
from opencode_report.storage.in_memory import Tables


def backfill_history(
    tables: Tables,
    inspector: Inspector,
    store: Store,
    commits: dict[datetime, str],
    date_count: int,
    provenance: Provenance,
) -> str | None:
    """Add history rows and events for each of `commits` to `tables`. Return a notice if history is incomplete."""
    name = tables.repos[0].repo
    try:
        past = _read_commits(inspector, store, commits, provenance)
    except RepositoryError as error:
        return f"its history is left out. {error}"
    tables.history[:0] = past.history
    tables.events = list(events.iter_events(past.snapshots + tables.snapshots))
    if len(commits) < date_count:
        if store.git.is_shallow():
            return "it is a shallow clone, so its history is incomplete. Run `git fetch --unshallow`."
        tables.events.insert(0, events.build_repository_event(name, None, tables.history[0].date, ChangeKind.ADDED))
    return None


def _read_commits(inspector: Inspector, store: Store, commits: dict[datetime, str], current: Provenance) -> Tables:
    """Return the history row and snapshot for each date in `commits`. A commit for several dates is read once."""
    past = Tables()
    latest = None
    for timestamp, commit in commits.items():
        if not latest or latest.repos[0].commit != commit:
            provenance = current._replace(commit=commit)
            latest = store.read(commit, partial(inspector.scan_past_tree, ancestors=[], provenance=provenance))
        date = events.format_timestamp(timestamp)
        past.history.append(replace(latest.history[0], date=date, backfilled=True))
        past.snapshots.append(replace(latest.snapshots[0], date=date))
    return past


_DAYS = {"day": 1, "daily": 1, "week": 7, "weekly": 7, "d": 1, "w": 7, "": 1}
_MONTH = ("month", "monthly")
_MAX_DATES = 1000


def list_history_dates(since: str | date | None, every: str, now: datetime) -> tuple[datetime, ...]:
    _add_interval(now, every := str(every))  # refuses an unknown interval
    if since is None:
        return ()
    try:
        day = datetime.fromisoformat(str(since)).date()
    except ValueError:
        raise UsageError(f"'{since}' is not a date. Write it as YYYY-MM-DD.") from None
    first = datetime(day.year, day.month, day.day, tzinfo=UTC)
    if first > now:
        raise UsageError(f"{day} is in the future. --since takes a past date.")
    dates = [first]
    while (following := _add_interval(dates[-1], every)) < now:
        dates.append(following)
        if len(dates) > _MAX_DATES:
            raise UsageError(
                f"That is more than the limit of {_MAX_DATES:,} dates. Choose a later --since or a longer --every."
            )
    return tuple(dates)


def _add_interval(start: datetime, every: str) -> datetime:
    if every in _MONTH:
        year, month = divmod(start.year * 12 + start.month, 12)
        return start.replace(year=year, month=month + 1, day=min(start.day, 28))
    step = re.fullmatch(r"([1-9]\d{0,3})? ?([a-z]*?)s?", every)
    if not step or step[2] not in _DAYS or not every:
        raise UsageError(
            f"Unknown interval '{every}'. Valid: day, week, month, or a number of days or weeks such as 3d or 2w."
        )
    return start + timedelta(days=int(step[1] or 1) * _DAYS[step[2]])
