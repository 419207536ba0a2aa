"""The results of `check()` and `fix()` in a notebook: a verdict, and then a table with the worst rows first."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from html import escape

import click
import pandas as pd

from opencode_report.autofix.fix_command import SIDE_EFFECT
from opencode_report.autofix.result import Repair
from opencode_report.diagnostics.gate import Gate
from opencode_report.outputs.diffs import BACKGROUNDS
from opencode_report.outputs.notebook.markup import (
    collapse_if_long,
    render_block,
    render_headline,
    render_paragraph,
    render_pre,
)
from opencode_report.outputs.notebook.table_view import TableView
from opencode_report.outputs.terminal.check import format_check_totals
from opencode_report.outputs.terminal.fix import format_fix_totals
from opencode_report.outputs.terminal.styling import format_location, style_text
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.storage.schema.findings import FindingRow
from opencode_report.utils.text_format import format_count

_MAX_ROWS = 10


def render_check(gate: Gate, passed: bool) -> str:
    findings = sorted(gate.shown, key=lambda finding: finding.severity_rank)
    rows = list(map(_format_finding_cells, findings))
    return render_block(
        render_headline("The check passes." if passed else "The check fails."),
        render_paragraph(click.unstyle(" ".join(format_check_totals(gate)))),
        _render_errors("could not be read", gate.tables.get_read_errors()),
        _render_table(rows, ["severity", "repo", "where", "problem", "fix"], "The result's `findings` has them all."),
    )


def render_fix(
    repairs: list[Repair], is_written: bool, not_written: Mapping[str, str], unreadable: Mapping[str, str]
) -> str:
    title, *details = format_fix_totals(repairs, is_written, not_written)
    if withheld := sum(len(repair.withheld) for repair in repairs):
        details.append(f"The fix is withheld for {format_count(withheld, 'problem')}; the result's `fixes` says why.")
    rows = [
        (
            repair.repo,
            format_location(outcome.path, outcome.line),
            outcome.rule,
            outcome.advice or SIDE_EFFECT,
            outcome.fixable,
        )
        for repair in repairs
        if repair.repo not in not_written
        for outcome in repair.applied
    ]
    return render_block(
        render_headline(title),
        render_paragraph(" ".join(details)),
        _render_errors("could not be read", unreadable),
        _render_errors("could not be changed", not_written),
        _render_table(rows, ["repo", "where", "rule", "change", "fixable"], "The result's `fixes` has them all."),
    )


def _format_finding_cells(finding: FindingRow) -> tuple[str | None, ...]:
    others = f" and {finding.file_count - 1:,} more" if finding.file_count > 1 else ""
    location = format_location(finding.path, finding.line) + others
    fix = f"{finding.fix}\n{finding.correction or ''}"
    return finding.severity, finding.repo, location, f"{finding.message} (`{finding.rule}`)", fix


def _render_errors(failure: str, causes: Mapping[str, str]) -> str:
    if not causes:
        return ""
    frame = pd.DataFrame(list(causes.items()), columns=["repo", "cause"])
    return (
        render_paragraph(f"{format_count(len(causes), 'repository')} {failure}:")
        + TableView(frame, rows=None).to_html()
    )


def _render_table(rows: Sequence[tuple[object, ...]], columns: list[str], hint: str) -> str:
    frame = pd.DataFrame(rows, columns=columns).map(mask_secrets, na_action="ignore")
    return TableView(frame, _MAX_ROWS, hint).to_html() if rows else ""


class PatchView:
    """A patch with its control characters spelled out. It is for reading, and `git apply` needs the original."""

    def __init__(self, patch: bytes) -> None:
        self._lines = [style_text(line.decode("utf-8", "replace").expandtabs()) for line in patch.splitlines()]

    def __repr__(self) -> str:
        return "\n".join(self._lines)

    def _repr_html_(self) -> str:
        lines = "\n".join(map(_render_line, self._lines))
        return render_block(collapse_if_long(render_pre(lines), len(self._lines)))


def _render_line(line: str) -> str:
    style = BACKGROUNDS.get(line[:1])
    return f'<span style="{style}">{escape(line)}</span>' if style else escape(line)
