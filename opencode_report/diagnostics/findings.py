"""Stores diagnostics as findings: grouped by cause, and fingerprinted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.messages import Message
from opencode_report.storage.json_cells import Affected, combine_fixability, to_json
from opencode_report.storage.schema.findings import FindingRow
from opencode_report.utils.grouping import group_by
from opencode_report.utils.hashing import compute_fingerprint


def build_findings(diagnostics: Iterable[Diagnostic]) -> list[FindingRow]:
    """Return one finding for each rule, repository, cause and suppression reason in `diagnostics`."""
    findings = []
    for cause, group in group_by(diagnostics, lambda found: (found.rule, found.repo, found.cause)).items():
        key, by_reason = compute_fingerprint(*cause), group_by(group, lambda found: found.suppression)
        for index, reason in enumerate(sorted(by_reason, key=lambda reason: reason or "")):
            finding = _build_finding(key, by_reason[reason])
            # A suppression can split one cause. The unsuppressed part keeps the fingerprint.
            finding.fingerprint = compute_fingerprint(key, reason) if index else key
            findings.append(finding)
    return findings


def _build_affected_files(key: str, diagnostics: list[Diagnostic]) -> Iterator[Affected]:
    occurrences: Counter[tuple[str, ...]] = Counter()

    def fingerprint_occurrence(*identity: str) -> str:
        occurrences[identity] += 1
        return compute_fingerprint(key, *identity, occurrences[identity])

    for diagnostic in diagnostics:
        whole = fingerprint_occurrence(diagnostic.path, diagnostic.item)
        parts = tuple(fingerprint_occurrence(diagnostic.path, "part", part) for part in diagnostic.parts)
        yield Affected(
            diagnostic.path,
            diagnostic.line,
            diagnostic.message,
            diagnostic.advice or "",
            whole,
            diagnostic.entry,
            diagnostic.fixable,
            parts,
        )


def _build_finding(key: str, diagnostics: list[Diagnostic]) -> FindingRow:
    diagnostics.sort(key=lambda found: (found.path, found.line or 0, found.item))
    files = list(_build_affected_files(key, diagnostics))
    first, advice = diagnostics[0], files[0].fix
    if any(file.fix != advice for file in files):
        advice = Message("For the first: {advice}", advice=advice)
    message = first.message
    if len(files) > 1 and first.summary:
        summary = Message("{summary}", summary=first.summary)
        message = summary.transform(lambda text: text.replace("{n}", f"{len(files):,}", 1))
    return FindingRow(
        repo=first.repo,
        rule=first.rule,
        family=first.family,
        severity=first.severity,
        severity_rank=first.severity.rank,
        path=first.path,
        line=first.line,
        message=message,
        fix=advice,
        fixable=combine_fixability(files),
        correction=first.correction,
        patch=first.patch,
        related=first.related,
        file_count=len(files),
        files=to_json(files),
        fingerprint=key,
        suppressed=first.suppression is not None,
        suppression_reason=first.suppression,
        suppression_expires=min(filter(None, (found.suppression_expires for found in diagnostics)), default=None),
    )
