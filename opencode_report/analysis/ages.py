"""Fills in how long ago each instruction file was last committed."""

from __future__ import annotations

from itertools import islice

from opencode_report import limits
from opencode_report.enums import Scope, Status
from opencode_report.storage.schema.files import InstructionRow
from opencode_report.vfs.repository import History


def add_instruction_ages(rows: list[InstructionRow], history: History) -> None:
    """Set `last_changed` and `commits_since` in the `rows` of tracked files. A row costs up to two git processes."""
    tracked = (row for row in rows if row.scope == Scope.REPO and row.tracked and row.status != Status.EXCLUDED)
    for row in islice(tracked, limits.DATED_INSTRUCTIONS):
        if age := history.measure_age(row.file, "" if row.folder == "." else row.folder):
            row.last_changed = age.last_changed.strftime("%Y-%m-%dT%H:%M:%S.000Z")
            row.commits_since = age.commits_since
