"""`Inventory.diff()`: finds the two copies that a row is about, and says how they differ."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

from opencode_report.enums import ContentRelation, ShadowingOutcome
from opencode_report.errors import UsageError
from opencode_report.loaders.opencode.names import BUILT_IN_PATH
from opencode_report.messages import join_with_conjunction
from opencode_report.outputs.copies import MISSING_TEXT_MESSAGE, CopyFinder
from opencode_report.outputs.diffs import Diff
from opencode_report.outputs.notebook.markup import collapse_if_long, render_block, render_paragraph
from opencode_report.storage.in_memory import HOME_NAME, Tables
from opencode_report.storage.schema.comparisons import DriftRow, ShadowingRow
from opencode_report.utils.text_format import escape_controls, format_count

_KEY_COLUMNS = ("repo", "kind", "name", "winner", "loser", "effect", "family", "path")
_USAGE = (
    "diff() takes one row of `shadowing` or `drift`, such as fleet.shadowing.iloc[0]. "
    "The row needs its `repo` column, and `loser` or `path`."
)


@dataclass
class CopyComparison:
    """How two copies of a definition or an instruction file differ."""

    summary: str
    """Which two copies these are, and how they differ."""
    files: list[str]
    """For two skills with the same SKILL.md, the other files that differ."""
    _diff: Diff | None = None

    @property
    def lines(self) -> list[str]:
        """The lines of the unified diff. There are none if the stored texts are equal."""
        return self._diff.lines if self._diff else []

    def __repr__(self) -> str:
        return escape_controls(self.summary) + (f"\n{self._diff.to_text()}" if self._diff else "")

    def _repr_html_(self) -> str:
        changes = collapse_if_long(self._diff.html(), len(self.lines)) if self._diff else ""
        return render_block(render_paragraph(self.summary), changes)


def compare_copies(tables: Tables, copies: CopyFinder, row: Any) -> CopyComparison:
    """Compare the two copies of `row`, which is a Series, a DataFrame of one row, or an item of `itertuples()`."""
    cells = _get_key_cells(row)
    if "repo" not in cells or not cells.keys() & {"loser", "path"}:
        raise UsageError(_USAGE)
    if not tables.scan[0].has_text:
        raise UsageError("This database was published without text. Load the original, or publish it with --with-text.")
    if "loser" in cells:
        return _compare_with_winner(copies, _find_row(tables, "shadowing", cells))
    return _compare_with_first_variant(tables, copies, _find_row(tables, "drift", cells))


def _get_key_cells(row: Any) -> dict[str, str | None]:
    if getattr(row, "ndim", None) == 2:
        if len(row) != 1:
            raise UsageError(f"diff() takes one row, and this table has {len(row):,}. Choose one with .iloc[0].")
        row = row.iloc[0]
    if hasattr(row, "_asdict"):
        row = row._asdict()
    names = [name for name in _KEY_COLUMNS if name in row] if hasattr(row, "keys") else []
    return {name: row[name] if isinstance(row[name], str) else None for name in names}


def _find_row(tables: Tables, table: str, cells: dict[str, str | None]) -> Any:
    for row in tables.get_rows(table):
        if all(getattr(row, name, value) == value for name, value in cells.items()):
            return row
    raise UsageError(f"This row is not in `{table}`. {_USAGE}")


def _compare_with_winner(copies: CopyFinder, row: ShadowingRow) -> CopyComparison:
    prefix = f"In {row.repo or HOME_NAME},"
    if row.winner == BUILT_IN_PATH:
        intro = f"{prefix} `{row.loser}` loses the name `{row.name}` to OpenCode's built-in {row.kind}"
        return CopyComparison(f"{intro}, which has no file to compare with.", [])
    intro = f"{prefix} {_describe_shadowing(row)}."
    if row.differs:
        files = json.loads(row.differs)
        names = join_with_conjunction((f"`{file}`" for file in files), max_count=10)
        detail = f"SKILL.md is the same in both, and they differ in {format_count(len(files), 'other file')}: {names}."
        return CopyComparison(f"{intro} {detail}", files)
    if row.relation == ContentRelation.SAME_FILE:
        return CopyComparison(f"{intro} They are the same file, through a symlink.", [])
    return _build_comparison(intro, copies.diff_shadowing(row), is_diverged=row.relation == ContentRelation.DIVERGED)


def _describe_shadowing(row: ShadowingRow) -> str:
    if row.effect == ShadowingOutcome.SLASH_COMMAND:
        return f"the skill `{row.loser}` loses `/{row.name}` to the command in `{row.winner}`"
    if row.effect == ShadowingOutcome.MERGED:
        return f"the {row.kind} `{row.name}` in `{row.loser}` is merged with the one in `{row.winner}`, which wins"
    return f"`{row.loser}` loses to `{row.winner}`"


def _compare_with_first_variant(tables: Tables, copies: CopyFinder, row: DriftRow) -> CopyComparison:
    reference = next((other for other in tables.drift if other.family == row.family and other.variant == 1), None)
    if reference is None:
        raise UsageError(f"This database has no copy of variant 1 of `{row.family}`. Load the whole fleet.")
    if reference is row:
        return CopyComparison(f"The copy in {row.repo} is variant 1 of `{row.family}`, so nothing differs.", [])
    intro = f"This compares variant 1 of `{row.family}`, from {reference.repo}, with the copy in {row.repo}."
    return _build_comparison(intro, copies.diff_variants(reference, row), is_diverged=row.variant > 1)


def _build_comparison(intro: str, diff: Diff | None, is_diverged: bool) -> CopyComparison:
    if diff is None:
        return CopyComparison(f"{intro} {MISSING_TEXT_MESSAGE}", [])
    if diff.lines:
        return CopyComparison(f"{intro} The diff has {diff.size}.", [], diff)
    return CopyComparison(f"{intro} {diff.explain_empty(is_diverged)}", [])
