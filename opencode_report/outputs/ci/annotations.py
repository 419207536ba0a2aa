"""What the formats that mark files in a pull request have in common."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from opencode_report.autofix.fix_command import append_fix_command
from opencode_report.diagnostics.gate import Gate
from opencode_report.enums import Severity
from opencode_report.outputs.ci.encoding import to_printable_json
from opencode_report.outputs.terminal.styling import style_text
from opencode_report.storage.json_cells import Affected, decode_affected
from opencode_report.storage.schema.findings import FindingRow
from opencode_report.utils.text_format import escape_controls, format_count


class Annotation(NamedTuple):
    finding: FindingRow
    file: Affected
    path: str  # From the root of the outermost repository, which is where a forge looks for it.
    text: str


def iter_annotations(gate: Gate) -> Iterator[Annotation]:
    """Yield one annotation for each file of each finding that `gate` shows."""
    directories = {repo.repo: repo.nested_path for repo in gate.tables.repos}
    for finding in gate.shown:
        directory = directories.get(finding.repo or "") or ""
        for file in decode_affected(finding.files):
            path = posixpath.normpath(posixpath.join(directory, file.path))
            yield Annotation(finding, file, path, format_message_and_fix(finding, file, gate))


def format_message_and_fix(finding: FindingRow, file: Affected, gate: Gate) -> str:
    return f"{file.message} {append_fix_command(file.fix, file.fixable, bool(gate.config), finding.severity)}"


_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def format_github(gate: Gate) -> Iterator[str]:
    yield from map(_format_command, iter_annotations(gate))
    counts = ", ".join(format_count(gate.counts[severity], severity) for severity in Severity)
    yield f"{counts}, for {gate.tables.scan[0].label}."


def _format_command(annotation: Annotation) -> str:
    finding, file, path, text = annotation
    properties = {}
    if file.path != ".":
        properties["file"] = path
        if file.line:
            properties["line"] = str(file.line)
    properties["title"] = f"{finding.rule} in {finding.repo or 'the home directory'}"
    parameters = ",".join(
        f"{key}={style_text(value.translate(_PROPERTY_ESCAPES))}" for key, value in properties.items()
    )
    message = style_text(text.translate(_MESSAGE_ESCAPES))
    return f"::{_COMMANDS[finding.severity]} {parameters}::{message}"


_SEVERITIES = {Severity.ERROR: "major", Severity.WARNING: "minor", Severity.NOTE: "info"}


def format_gitlab(gate: Gate) -> Iterator[str]:
    """Yield the Code Quality report. GitLab requires a line, and merges the entries that share a fingerprint."""
    entries = [
        {
            "description": escape_controls(text),
            "check_name": finding.rule,
            "fingerprint": file.fingerprint,
            "severity": _SEVERITIES[finding.severity],
            "location": {"path": path, "lines": {"begin": file.line or 1}},
        }
        for finding, file, path, text in iter_annotations(gate)
    ]
    yield to_printable_json(entries)
