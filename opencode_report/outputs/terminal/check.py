"""What `check` prints for people."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from opencode_report.autofix.fix_command import format_config_argument, format_fix_command
from opencode_report.diagnostics.gate import Gate
from opencode_report.enums import Applicability, Severity
from opencode_report.messages import join_with_conjunction
from opencode_report.outputs.terminal.scan import format_detected_versions, format_severity_counts
from opencode_report.outputs.terminal.styling import COLORS, format_advice, format_location, style_text, wrap_text
from opencode_report.storage.in_memory import HOME, HOME_NAME
from opencode_report.storage.json_cells import Affected, combine_fixability, decode_affected
from opencode_report.storage.schema.findings import FindingRow
from opencode_report.utils.text_format import format_count

_MAX_FILES = 4


def format_check(gate: Gate) -> Iterator[str]:
    shown = sorted(gate.shown, key=lambda finding: finding.repo or HOME)
    for repo, findings in groupby(shown, key=lambda finding: finding.repo or HOME_NAME):
        yield style_text(repo, bold=True, underline=True)
        for finding in findings:
            severity = style_text(finding.severity, fg=COLORS[finding.severity], bold=True)
            location = style_text(format_location(finding.path, finding.line))
            yield f"  {location}  {severity} {style_text(finding.rule, dim=True)}"
            yield from wrap_text(finding.message, 4)
            if others := decode_affected(finding.files)[1:]:
                yield from wrap_text(f"Also {_format_locations(others)}.", 4, dim=True)
            yield from format_advice(finding.fix, finding.correction, 4)
            yield from _format_fix_hint(finding, gate.config)
            yield ""
    yield from format_check_totals(gate)


def format_check_totals(gate: Gate) -> Iterator[str]:
    tables, counts, shown = gate.tables, gate.counts, gate.shown
    repositories = format_count(len(tables.repos), "repository")
    yield f"{format_severity_counts(counts)} in {repositories}, for {tables.scan[0].label}."
    yield from format_detected_versions(tables, 0)
    known = f"already in {gate.base}" if gate.base else "in the baseline"
    hidden = {
        f"{format_count(counts[Severity.NOTE], 'note')} (see --notes)": len(gate.open) - len(shown),
        f"{len(gate.suppressed):,} suppressed": len(gate.suppressed),
        f"{gate.in_baseline:,} {known}": gate.in_baseline,
    }
    if any(hidden.values()):
        yield style_text(
            f"Not shown: {join_with_conjunction(label for label, total in hidden.items() if total)}.", dim=True
        )
    yield from _format_fixable_totals(shown, gate.config)


def _format_fix_hint(finding: FindingRow, config: str | None) -> list[str]:
    files = [file for file in decode_affected(finding.files) if file.fixable]
    if not (files and (level := combine_fixability(files))):
        return []
    part = "" if finding.fixable else f" in {len(files):,} of the {finding.file_count:,} places"
    return wrap_text(f"`{format_fix_command(level, config, finding.severity)}` repairs this{part}.", 4, fg="green")


def _format_fixable_totals(findings: list[FindingRow], config: str | None) -> Iterator[str]:
    has_notes = any(finding.fixable and finding.severity == Severity.NOTE for finding in findings)
    command = style_text(f"opencode-report fix{' --notes' if has_notes else ''}{format_config_argument(config)}")
    counts = Counter(finding.fixable for finding in findings)
    safe_count, unsafe_count = counts[Applicability.SAFE], counts[Applicability.UNSAFE]
    if safe_count:
        more = f", and {unsafe_count:,} more with --unsafe" if unsafe_count else ""
        yield f"`{command}` can repair {format_count(safe_count, 'finding')}{more}."
    elif unsafe_count:
        yield f"`{command} --unsafe` can repair {format_count(unsafe_count, 'finding')}."


def _format_locations(files: list[Affected]) -> str:
    """Return the locations of `files`. Entries of one config are listed by name, since they share a path."""
    if all(file.entry and file.path == files[0].path for file in files):
        names = dict.fromkeys(f"`{file.entry}`" for file in files)
        return f"{join_with_conjunction(names, _MAX_FILES)} in {files[0].path}"
    locations = dict.fromkeys(format_location(file.path, file.line) for file in files)
    return f"in {join_with_conjunction(locations, _MAX_FILES)}"
