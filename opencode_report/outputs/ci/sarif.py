"""`check --format sarif`: SARIF 2.1.0, within what GitHub's code scanning supports."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from opencode_report.diagnostics.gate import Gate
from opencode_report.outputs.ci.annotations import format_message_and_fix
from opencode_report.outputs.ci.encoding import to_printable_json
from opencode_report.storage.json_cells import decode_affected
from opencode_report.storage.schema.findings import FindingRow, RuleRow
from opencode_report.storage.schema.repos import RepoRow
from opencode_report.utils.grouping import group_by
from opencode_report.utils.text_format import escape_controls

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_MAX_RUNS = 20  # GitHub refuses a file with more.
_HOME, _FLEET = "~", "*"  # These are used where there is no repository name.
# In a SARIF message, square brackets make a link and braces a placeholder.
_ESCAPES = str.maketrans({"[": r"\[", "]": r"\]", "{": "{{", "}": "}}"})

_Findings = dict[str, list[FindingRow]]  # by repository


def format_sarif(gate: Gate) -> Iterator[str]:
    """Yield the SARIF log: one run per outermost repository, or one for the whole fleet if there are too many."""
    # GitHub ignores SARIF's `suppressions`, and would raise an alert for each suppressed finding.
    shown = (finding for finding in gate.tables.findings if gate.is_shown(finding) and not finding.suppressed)
    findings = group_by(shown, lambda finding: finding.repo or _HOME)
    repos = list(gate.tables.repos)
    if _HOME in findings:
        repos.append(RepoRow(repo=_HOME))
    by_outermost = group_by(repos, lambda repo: repo.nested_in or repo.repo)
    if len(by_outermost) > _MAX_RUNS:
        runs = [_build_run(_FLEET, repos, findings, gate)]
    else:
        runs = [_build_run(name, members, findings, gate) for name, members in by_outermost.items()]
    yield to_printable_json({"$schema": _SCHEMA, "version": "2.1.0", "runs": runs})


def _build_run(name: str, repos: list[RepoRow], findings: _Findings, gate: Gate) -> dict[str, Any]:
    scan = gate.tables.scan[0]
    results = [
        result
        for repo in repos
        for finding in findings.get(repo.repo, [])
        for result in _iter_results(finding, _get_path_prefix(repo, name), gate)
    ]
    used = {result["ruleId"] for result in results}
    rules = [_build_rule(rule) for rule in gate.tables.rules if rule.rule in used]
    return {
        "tool": {"driver": {"name": "opencode-report", "version": scan.version, "rules": rules}},
        "automationDetails": {"id": f"opencode-report/{name}/"},
        "invocations": [{"executionSuccessful": not any(repo.error for repo in repos)}],
        "properties": {"repo": name, "opencode": scan.label},
        "results": results,
    }


def _get_path_prefix(repo: RepoRow, run: str) -> str:
    """Return the directory of `repo`, relative to the root that all paths of `run` share."""
    if run == _FLEET and repo.repo != _HOME:
        return posixpath.join(repo.nested_in or repo.repo, repo.nested_path or "")
    return repo.nested_path or ""


def _build_rule(rule: RuleRow) -> dict[str, Any]:
    return {
        "id": rule.rule,
        "shortDescription": {"text": rule.title},
        "fullDescription": {"text": rule.why},
        "help": {"text": rule.fix},
        "defaultConfiguration": {"level": rule.severity},
    }


def _iter_results(finding: FindingRow, directory: str, gate: Gate) -> Iterator[dict[str, Any]]:
    """Yield one result for each file, because code scanning shows only a result's first location."""
    for file in decode_affected(finding.files):
        uri = quote(posixpath.normpath(posixpath.join(directory, file.path)))
        location = {"artifactLocation": {"uri": uri}, "region": {"startLine": file.line or 1}}
        result = {
            "ruleId": finding.rule,
            "level": finding.severity,
            "message": {"text": escape_controls(format_message_and_fix(finding, file, gate)).translate(_ESCAPES)},
            "locations": [{"physicalLocation": location}],
            # GitHub follows an alert only by the second key, which it cannot compute for a directory or a missing file.
            "partialFingerprints": {"opencodeReport/v1": file.fingerprint, "primaryLocationLineHash": file.fingerprint},
            "properties": {"repo": finding.repo, "fixable": file.fixable},
        }
        if gate.baseline:
            result["baselineState"] = "unchanged" if gate.is_known(file) else "new"
        yield result
