"""`check --write-baseline`."""

from __future__ import annotations

from pathlib import Path

from opencode_report.analysis.permissions import decode_policy
from opencode_report.diagnostics.gate import Gate, read_baseline
from opencode_report.errors import UsageError
from opencode_report.outputs.ci.encoding import to_printable_json
from opencode_report.rules.loading import check_unreadable_repo
from opencode_report.rules.permissions.forbidden import check_forbidden_action
from opencode_report.storage.json_cells import Affected, decode_affected
from opencode_report.storage.schema.permissions import BaselinePermissions, PermissionRow
from opencode_report.utils.text_format import format_count


def write_baseline(gate: Gate, path: Path) -> str:
    """Write the baseline, and return a summary. It has no lines or messages, so that it rarely changes."""
    if path.exists() or path.is_symlink():
        read_baseline(path)  # This raises an error for a file that is not a baseline, and so protects it.
    findings = [
        {
            "rule": finding.rule,
            "repo": finding.repo,
            "files": list(map(_serialize_file, decode_affected(finding.files))),
        }
        for finding in gate.tables.findings
        if not finding.suppressed and finding.rule != check_unreadable_repo.id and gate.is_shown(finding)
    ]
    violators = {finding["repo"] for finding in findings if finding["rule"] == check_forbidden_action.id}
    rows = [row for row in gate.tables.permissions + gate.tables.other_permissions if row.repo in violators]
    content = {"findings": findings} | (_serialize_permissions(rows) if rows else {})
    try:
        path.write_text(to_printable_json(content) + "\n", "utf-8")
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from None
    return f"Wrote {format_count(len(findings), 'finding')} to {path}. With --baseline {path}, only new ones fail."


def _serialize_file(file: Affected) -> dict[str, object]:
    entry: dict[str, object] = {"path": file.path, "fingerprint": file.fingerprint}
    return entry | {"parts": file.parts} if file.parts else entry


def _serialize_permissions(rows: list[PermissionRow]) -> dict[str, object]:
    indexes: dict[tuple[str, str, str], int] = {}
    permissions = []
    for row in rows:
        keys = ((rule.action, rule.resource, rule.effect) for rule in decode_policy(row).rules)
        rules = " ".join(str(indexes.setdefault(key, len(indexes))) for key in keys)
        permissions.append(BaselinePermissions(row.repo, row.opencode, row.folder, row.agent, rules))
    fields = ("action", "resource", "effect")
    return {"permissions": permissions, "rules": [dict(zip(fields, key, strict=True)) for key in indexes]}
