"""Finds the two copies that a row of `shadowing` or `drift` is about, for the report and for notebooks."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Any

from opencode_report.enums import Kind, ShadowingOutcome
from opencode_report.outputs.diffs import Copy, Diff
from opencode_report.storage.in_memory import HOME
from opencode_report.storage.reader import AuditReader

MISSING_TEXT_MESSAGE = "The audit does not hold the text of both, so it cannot compare them."


class CopyFinder:
    """Builds diffs between stored copies. Each method returns None if the audit lacks the text of either copy."""

    def __init__(self, reader: AuditReader) -> None:
        self._reader = reader
        self._rowids = cache(self._read_rowids)
        self._find = lru_cache(2)(self._read_copy)  # Every variant of a family is compared with the same copy.

    def diff_shadowing(self, row: Any) -> Diff | None:
        """Return the diff from the loser to the winner of a `shadowing` row."""
        loser_kind = Kind.SKILL if row.effect == ShadowingOutcome.SLASH_COMMAND else row.kind
        loser = self._find(row.repo, loser_kind, row.name, row.loser)
        return _create_diff(loser, self._find(row.repo, row.kind, row.name, row.winner))

    def diff_variants(self, before: Any, after: Any) -> Diff | None:
        """Return the diff between two `drift` rows."""
        return _create_diff(*(self._find(row.repo, row.kind, row.name, row.path) for row in (before, after)))

    def _read_copy(self, repo: str | None, kind: str, name: str, path: str) -> Copy | None:
        owner = None if path.startswith(HOME) else repo
        rowids = self._rowids(kind)
        rowid = rowids.get((owner, path, name)) or rowids.get((owner, path, None))
        return self._reader.fetch_full_row(Kind(kind).table, rowid) if rowid else None

    def _read_rowids(self, kind: str) -> dict[tuple[str | None, ...], int]:
        """Return the rowids by (repo, path, name).

        The name is set only in a config, which can hold many definitions.
        """
        name = "null" if kind == Kind.INSTRUCTION else "iif(inline, name, null)"
        rows = self._reader.db.execute(f"select repo, path, {name}, rowid from {Kind(kind).table}")
        return {row[:3]: row[3] for row in rows}


def _create_diff(before: Copy | None, after: Copy | None) -> Diff | None:
    if before is None or after is None or before.text is None or after.text is None:
        return None
    return Diff(before, after)
