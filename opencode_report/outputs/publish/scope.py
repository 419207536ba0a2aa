"""Limits the tables to the repositories that are being published."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.findings import build_findings
from opencode_report.drift.families import build_drift_rows, find_families
from opencode_report.parallel import ProcessPool
from opencode_report.rules.across_repos import check_similar_names
from opencode_report.settings import Settings
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.json_cells import decode_affected
from opencode_report.storage.schema.findings import FindingRow
from opencode_report.utils.grouping import group_by


def restrict_to_scanned(tables: Tables) -> Tables:
    """Return `tables` without any data of repositories outside `repos`, which history and `filter` both retain."""
    scanned = {None, *(repo.repo for repo in tables.repos)}
    kept = tables.filter_rows(lambda row: row.repo in scanned)
    kept.snapshots = []  # Only the next scan needs them, and they have hashes of real texts and of local paths.
    if kept.scan[0].has_text:  # Without it, they come from a published database and were limited then.
        with ProcessPool() as pool:
            kept.drift = build_drift_rows(find_families(kept, pool), pool)
    kept.findings = list(_restrict_findings(kept))
    kept.repos = [replace(repo) for repo in kept.repos]
    kept.count_findings()
    return kept


def _restrict_findings(tables: Tables) -> Iterator[FindingRow]:
    """Yield the findings, with `similar-names` recomputed, because it quotes a name from another repository."""
    hits = group_by(dict.fromkeys(check_similar_names.check(tables, Settings())), lambda hit: hit.repo)
    for finding in tables.findings:
        if finding.rule == check_similar_names.id:
            yield from _rebuild_finding(finding, hits.get(finding.repo, []))
        else:
            yield finding


def _rebuild_finding(finding: FindingRow, hits: list[Diagnostic]) -> Iterator[FindingRow]:
    """Yield `finding` with only those of its files that still have a hit, or nothing if none has."""
    files = decode_affected(finding.files)
    locations, fingerprints = {(file.path, file.entry) for file in files}, {file.fingerprint for file in files}
    results = (
        check_similar_names.label_diagnostic(hit, finding.severity, finding.repo, finding.suppression_reason)
        for hit in hits
        if (hit.path, hit.entry) in locations
    )
    for rebuilt in build_findings(results):  # An agent and a command in one config can have the same location.
        if any(file.fingerprint in fingerprints for file in decode_affected(rebuilt.files)):
            yield replace(
                rebuilt,
                team=finding.team,
                fingerprint=finding.fingerprint,
                suppression_expires=finding.suppression_expires,
            )
