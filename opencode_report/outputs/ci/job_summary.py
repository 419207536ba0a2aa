"""The Markdown list of every file with a finding, since GitHub shows only ten annotations of each severity per step."""

from __future__ import annotations

from opencode_report.diagnostics.gate import Gate
from opencode_report.outputs.ci.annotations import iter_annotations
from opencode_report.outputs.terminal.styling import format_location, style_text
from opencode_report.utils.grouping import group_by
from opencode_report.utils.text_format import format_count


def format_job_summary(gate: Gate) -> str:
    """Return the files of the findings that `gate` shows, by rule and never truncated, or "" if there are none."""
    titles = {row.rule: row.title for row in gate.tables.rules}
    annotations = list(iter_annotations(gate))
    lines = ["", f"### Findings in {format_count(len({item.path for item in annotations}), 'file')}"]
    for (severity, rule), group in group_by(
        annotations, lambda item: (item.finding.severity, item.finding.rule)
    ).items():
        locations = dict.fromkeys(format_location(item.path, item.file.line) for item in group)
        lines += ["", f"**{severity.capitalize()}** `{rule}`: {titles.get(rule, '')}", ""]
        lines += (f"    {style_text(location)}" for location in locations)  # A code block, so no path becomes markup.
    return "\n".join(lines) + "\n" if annotations else ""
