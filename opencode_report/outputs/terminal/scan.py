"""The summary that `audit` and `scan` print."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from opencode_report.enums import DEFINITION_KINDS, ComplianceStatus, Coverage, Readiness, Severity
from opencode_report.messages import join_with_conjunction
from opencode_report.outputs.terminal.styling import COLORS, style_text, wrap_text
from opencode_report.storage.in_memory import Tables
from opencode_report.utils.text_format import format_count


def format_severity_counts(counts: Counter[Severity]) -> str:
    def format_total(severity: Severity) -> str:
        return style_text(
            format_count(counts[severity], severity), fg=COLORS[severity] if counts[severity] else "green", bold=True
        )

    return f"{format_total(Severity.ERROR)} and {format_total(Severity.WARNING)}"


def format_detected_versions(tables: Tables, indent: int) -> list[str]:
    """Return the lines that name the repositories for which `auto` chose V2, with the evidence if there is one."""
    repos = [repo for repo in tables.repos if repo.opencode_evidence]
    if not repos:
        return []
    names = join_with_conjunction(repo.repo for repo in repos)
    if len(repos) == 1:
        return wrap_text(f"{names} is judged under V2, because {repos[0].opencode_evidence}", indent)
    return wrap_text(f"{names} are judged under V2, because they use its syntax.", indent)


def format_scan_summary(tables: Tables) -> Iterator[str]:
    repos, scan = tables.repos, tables.scan[0]
    pronoun = "it" if len(repos) == 1 else "them"
    yield style_text(f"{format_count(len(repos), 'repository')}, as {scan.label} sees {pronoun}", bold=True)
    yield from format_detected_versions(tables, 2)
    covered = sum(repo.root_state == Coverage.OWN for repo in repos)
    loaded = (format_count(sum(getattr(repo, kind.table) for repo in repos), kind) for kind in DEFINITION_KINDS)
    yield f"  {covered:,} with an AGENTS.md at the root; {join_with_conjunction(loaded)} load."
    counts = Counter(finding.severity for finding in tables.findings if not finding.suppressed)
    yield f"  {format_severity_counts(counts)}, and {format_count(counts[Severity.NOTE], 'note')}."
    if statuses := [repo.standard for repo in repos if repo.standard]:
        met = sum(status in (ComplianceStatus.PASS, ComplianceStatus.EXEMPT) for status in statuses)
        yield f"  {met:,} of {len(statuses):,} {'meets' if met == 1 else 'meet'} the standard."
    if blocked := [repo.repo for repo in repos if repo.starts is False]:
        yield from wrap_text(f"OpenCode does not start in {join_with_conjunction(blocked)}.", 2, fg="red")
    if losing := sum(repo.other_version == Readiness.LOSSES for repo in repos):
        yield f"  {losing:,} would lose something on {scan.compared_with}."
