"""Which `[[suppress]]` entry of the settings, if any, covers a finding."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from functools import cached_property

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.messages import Message, public
from opencode_report.settings import RepoFacts, Settings, Suppression
from opencode_report.storage.in_memory import FILE_TABLES, Tables
from opencode_report.utils.grouping import group_by
from opencode_report.utils.patterns import matches_name, matches_path


class Suppressions:
    """The settings' suppressions, applied to the repositories in `tables`."""

    def __init__(self, settings: Settings, tables: Tables) -> None:
        self._entries, self._tables = settings.suppress, tables

    def apply(self, diagnostic: Diagnostic) -> Diagnostic:
        """Return `diagnostic` as suppressed by the matching entry that lasts longest, or with a note on its expiry."""
        if not self._entries:
            return diagnostic
        matches = self._iter_matches(diagnostic.rule, diagnostic.repo, diagnostic.path)
        entry = max(matches, key=lambda entry: entry.expires or date.max, default=None)
        if entry is None:
            return diagnostic
        diagnostic = diagnostic.replace(suppression_expires=entry.expires and entry.expires.isoformat())
        if not entry.is_expired:
            return diagnostic.replace(suppression=entry.reason)
        message, summary = (
            text and Message("{text} Its suppression expired on {day}.", text=text, day=public(entry.expires))
            for text in (diagnostic.message, diagnostic.summary)
        )
        return diagnostic.replace(message=message, summary=summary)

    def _iter_matches(self, rule: str, repo: str | None, path: str) -> Iterator[Suppression]:
        """Yield the entries that cover a finding. The home directory, whose `repo` is None, is matched as `~`."""
        for entry in self._entries:
            if entry.rule in ("*", rule) and matches_name(repo or "~", entry.repo):
                paths = [path, *self._symlinked_paths.get((repo, path), [])]
                is_team = RepoFacts(team=self._teams.get(repo)).matches("team", entry.team)
                if is_team and any(matches_path(candidate, entry.path) for candidate in paths):
                    yield entry

    @cached_property
    def _teams(self) -> dict[str | None, str | None]:
        return {row.repo: row.team for row in self._tables.repos}

    @cached_property
    def _symlinked_paths(self) -> dict[tuple[str | None, str], list[str]]:
        """A finding has a file's real path, while `explain` shows the path by which OpenCode reached it."""
        linked = (row for table in FILE_TABLES for row in self._tables.get_rows(table) if row.link_target)
        groups = group_by(linked, lambda row: (row.repo, row.link_target))
        return {key: [row.path for row in rows] for key, rows in groups.items()}
