"""`check --format json`."""

from __future__ import annotations

from collections.abc import Iterator

import msgspec

from opencode_report.diagnostics.gate import Gate
from opencode_report.enums import Severity
from opencode_report.outputs.ci.encoding import to_printable_json
from opencode_report.storage.schema.findings import FindingRow


def format_json(gate: Gate) -> Iterator[str]:
    tables, scan = gate.tables, gate.tables.scan[0]
    summary = {
        "repositories": len(tables.repos),
        **{f"{severity}s": gate.counts[severity] for severity in Severity},
        "suppressed": len(gate.suppressed),
        "in_baseline": gate.in_baseline,
    }
    findings = list(map(serialize_finding, filter(gate.is_shown, gate.open + gate.suppressed)))
    unreadable = [{"repo": repo, "error": error} for repo, error in tables.get_read_errors().items()]
    metadata: dict[str, object] = {"opencode": scan.opencode, "release": scan.release, "version": scan.version}
    metadata["detected_v2"] = {
        repo.repo: str(repo.opencode_evidence) for repo in tables.repos if repo.opencode_evidence
    }
    yield to_printable_json(metadata | {"summary": summary, "unreadable": unreadable, "findings": findings})


def serialize_finding(finding: FindingRow) -> dict[str, object]:
    fields = msgspec.structs.asdict(finding) | {"files": msgspec.Raw(str(finding.files))}
    del fields["patch"]  # `check` does not compute it.
    return fields
