"""The last step of a scan: the tables and findings that depend on all repositories."""

from __future__ import annotations

from typing import NamedTuple

from opencode_report.autofix.result import Repair
from opencode_report.diagnostics.findings import build_findings
from opencode_report.drift.families import Fleet, build_drift_rows, find_families
from opencode_report.history.writer import ScanScope
from opencode_report.parallel import ProcessPool
from opencode_report.rules import registry
from opencode_report.rules.queries import list_enabled_queries
from opencode_report.runner.compliance import add_query_statuses
from opencode_report.runner.job import Job
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema.findings import FindingRow


class ScannedFleet(NamedTuple):
    """A fleet whose repositories have each been read and checked, but not yet compared."""

    fleet: Fleet
    scope: ScanScope
    repairs: list[Repair]  # Only `fix` asks for them.
    job: Job
    pool: ProcessPool

    def compare(self) -> Tables:
        """Complete the fleet-wide tables in place, and return all tables. Call it only once."""
        fleet, settings = self.fleet, self.job.settings
        fleet.families = find_families(fleet, self.pool)
        if not self.job.findings_only:
            fleet.drift = build_drift_rows(fleet.families, self.pool)
        self._add_findings(registry.check_fleet(fleet, settings))
        if list_enabled_queries(settings):  # They come last, so that they can read every other finding.
            nested = {repo.repo for repo in fleet.repos if repo.nested_in and self.job.has_own_settings}
            diagnostics = registry.run_query_rules(fleet.filter_rows(lambda row: row.repo not in nested), settings)
            self._add_findings(build_findings(diagnostics))
            add_query_statuses(fleet, diagnostics)
        return fleet

    def _add_findings(self, rows: list[FindingRow]) -> None:
        teams = {repo.repo: repo.team for repo in self.fleet.repos}
        for finding in rows:
            finding.team = teams[str(finding.repo)]
        self.fleet.findings = registry.sort_findings(self.fleet.findings + rows, self.job.settings)
        self.fleet.count_findings()
