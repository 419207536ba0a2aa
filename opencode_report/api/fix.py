"""`fix()`: verified changes that repair the findings, as a patch or written to the checkouts."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

import click
import msgspec

from opencode_report.api.options import ScanOptions, Source, open_scan
from opencode_report.autofix import writer
from opencode_report.autofix.result import FixOutcome, Repair
from opencode_report.diagnostics.fix import FixRequest
from opencode_report.enums import Tool, Version
from opencode_report.errors import RepositoryError, UsageError
from opencode_report.outputs.fixes import format_description, write_patches
from opencode_report.outputs.notebook.results import PatchView
from opencode_report.outputs.terminal.fix import format_fix_summary
from opencode_report.outputs.terminal.styling import format_failures
from opencode_report.rules.registry import RULES
from opencode_report.runner.job import Purpose
from opencode_report.runner.run import ScanRequest
from opencode_report.utils.suggestions import validate_choice

if TYPE_CHECKING:
    import pandas as pd


class FixResult:
    """What `fix()` changed or would change, and what it withheld. It prints as the command's own summary."""

    def __init__(self, repairs: list[Repair], unreadable: dict[str, str]) -> None:
        self._repairs = repairs
        self._is_written = False
        self.unreadable = unreadable
        """Each repository that could not be read, with the cause and the remedy."""
        self.not_written: dict[str, str] = {}
        """Each repository that was left untouched although it has fixes, with the cause and the remedy."""

    @property
    def patches(self) -> dict[str, bytes]:
        """For each repository with fixes, a patch for `git apply` at its root. There are none after `write=True`."""
        return {repair.repo: repair.patch for repair in self._repairs if repair.patch}

    @property
    def descriptions(self) -> dict[str, str]:
        """For each repository with fixes, the description of a pull request, in Markdown."""
        return {repair.repo: format_description(repair) for repair in self._repairs if repair.has_changes}

    @property
    def fixes(self) -> pd.DataFrame:
        """One row for each problem in a file that has a fix, or whose fix is withheld."""
        import pandas as pd

        rows = [(repair.repo, *msgspec.structs.astuple(r)) for repair in self._repairs for r in repair.outcomes]
        return pd.DataFrame(rows, columns=["repo", *FixOutcome.__struct_fields__]).astype({"line": "Int64"})

    def show_patch(self, repo: str) -> PatchView:
        """Lay out one repository's patch for reading. To apply it with git, use `patches` instead."""
        if not self.patches:
            raise UsageError("There are no patches, because nothing can be fixed or because write=True was given.")
        return PatchView(self.patches[validate_choice(repo, self.patches, "repository with a patch")])

    def write(self) -> FixResult:
        """Apply the fixes to the checkouts. Each repository gets all of its fixes or none."""
        if not self._is_written:
            self._is_written = True
            for repair in self._repairs:
                try:
                    writer.write_repair(repair)
                except RepositoryError as error:
                    self.not_written[repair.repo] = str(error)
        return self

    @property
    def styled(self) -> str:
        """The summary that the command prints, with a terminal's colour codes."""
        return "\n".join(format_fix_summary(self._repairs, self._is_written, self.not_written))

    def __repr__(self) -> str:
        return click.unstyle("\n".join([self.styled, *format_failures(self.unreadable, self.not_written)]))

    def _repr_html_(self) -> str:
        from opencode_report.outputs.notebook.results import render_fix

        return render_fix(self._repairs, self._is_written, self.not_written, self.unreadable)


def fix(
    *sources: Source | Iterable[Source],
    write: bool = False,
    output: Source | None = None,
    unsafe: bool = False,
    notes: bool = False,
    rules: str | Iterable[str] = (),
    for_tools: str | Iterable[str] = (),
    **options: Unpack[ScanOptions],
) -> FixResult:
    """Find verified fixes for the sources, or for the current directory. It takes the options of `scan()`.

    Nothing changes unless `write` is set. `output` is a directory for a patch and a description of each repository.
    It repairs the findings that `check()` shows; `notes` adds the notes, and `rules` selects rules of any severity.
    `unsafe` adds the fixes that need a review. `for_tools` also makes each repository work with v2, claude, codex or
    copilot.
    """
    if write and output:
        raise UsageError("--write changes the checkouts, and -o writes patches. Choose one of the two.")
    request = FixRequest(
        unsafe=unsafe,
        notes=notes,
        rules=_parse_choices(rules, list(RULES), "rule"),
        tools=_parse_choices(for_tools, [Version.V2, *Tool], "tool"),
        as_patch=not write,
    )
    with open_scan(sources, options, ScanRequest(Purpose.FINDINGS, fix=request)) as scanned:
        result = FixResult(scanned.repairs, scanned.fleet.get_read_errors())
    if output:
        write_patches(scanned.repairs, Path(output).expanduser())
    return result.write() if write else result


def _parse_choices(values: str | Iterable[str], valid: list[str], label: str) -> tuple[str, ...]:
    words = [values] if isinstance(values, str) else values
    return tuple(validate_choice(word.strip(), valid, label) for text in words for word in text.split(","))
