"""The diffs of conflicts and of drifted copies. No other part of the report reads a text."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from opencode_report.loaders.opencode.names import BUILT_IN_PATH
from opencode_report.outputs.copies import MISSING_TEXT_MESSAGE, CopyFinder
from opencode_report.outputs.diffs import Diff
from opencode_report.storage.reader import AuditReader


class Comparison(NamedTuple):
    """Either a diff that has lines, or a sentence that says why there is none."""

    diff: Diff | None = None
    note: str = ""


class DiffBuilder:
    def __init__(self, reader: AuditReader, has_text: bool) -> None:
        self._copies, self._has_text = CopyFinder(reader), has_text

    def compare_conflict(self, row: Any) -> Comparison:
        """Compare the loser with the winner, for a row of `shadowing` whose relation is `diverged`."""
        if row.winner == BUILT_IN_PATH:
            return Comparison(note="The winner is built into OpenCode, so it has no file to compare with.")
        if row.differs:
            files = ", ".join(f"`{file}`" for file in json.loads(row.differs))
            return Comparison(note=f"SKILL.md is the same in both. The difference is in {files}.")
        return self._build_comparison(self._copies.diff_shadowing(row))

    def compare_variants(self, base: Any, other: Any) -> Comparison:
        """Compare two rows of `drift`."""
        if base.variant != 1:
            return Comparison(note="Variant 1 is in a repository that this report leaves out.")
        return self._build_comparison(self._copies.diff_variants(base, other))

    def _build_comparison(self, diff: Diff | None) -> Comparison:
        if not self._has_text:
            return Comparison(note="There is no diff, because this copy of the report has no scanned text.")
        if diff is None:
            return Comparison(note=MISSING_TEXT_MESSAGE)
        return Comparison(diff) if diff.lines else Comparison(note=diff.explain_empty(is_diverged=True))
