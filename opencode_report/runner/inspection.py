"""Turns one tree into its rows, findings and snapshot. It does not matter here where the tree came from."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from opencode_report.analysis.ages import add_instruction_ages
from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.repository import analyze_excluded, analyze_repository
from opencode_report.analysis.result import Analysis
from opencode_report.analysis.rollout import add_rollout
from opencode_report.autofix.repair import attach_verified_fixes, plan_repair
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.findings import build_findings
from opencode_report.editing.state import Inspection
from opencode_report.enums import Severity, Tool
from opencode_report.history import events
from opencode_report.history.snapshots import take_snapshot
from opencode_report.loaders.opencode.profiles import PROFILES
from opencode_report.loaders.other_tools.registry import detect_tools
from opencode_report.messages import format_sentence
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.rules.permissions.ineffective import load_with_lost_denials
from opencode_report.rules.registry import RULES, check_repo, run_repo_rules
from opencode_report.runner.compliance import build_compliance_rows, summarize_compliance
from opencode_report.runner.job import Job, Purpose, RepoResult
from opencode_report.runner.repo_settings import read_repo_facts
from opencode_report.settings import Allowed, Forbidden, RepoFacts, Settings
from opencode_report.sources.links import build_forge_links
from opencode_report.sources.urls import Url
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema.repos import RepoRow
from opencode_report.vfs.disk import open_home_directory
from opencode_report.vfs.repository import RepositoryTree
from opencode_report.vfs.tree import Node


class Provenance(NamedTuple):
    """Which repository and commit a tree belongs to."""

    name: str
    url: Url | None = None
    commit: str | None = None
    labels: Mapping[str, str] = {}  # The columns of the repository list.


def _select_trial_rules(settings: Settings, with_notes: bool) -> Collection[str]:
    """Return the ids of the rules that verify fixes. `check` and `fix` use the same, so they agree on `fixable`.

    A new note never rejects a fix, so a trial needs the notes only if they are to be fixed.
    """
    if with_notes or settings.fail_on == Severity.NOTE:
        return RULES
    return {name for name, rule in RULES.items() if settings.rules.get(name, rule.severity) != Severity.NOTE}


class Inspector:
    """Analyzes trees and runs the rules on them, with the settings of one job."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._home = open_home_directory(Path(job.settings.home)) if job.settings.home else None
        self.exclusions = Exclusions(job.settings.exclusion_patterns)

    def scan_tree(self, tree: RepositoryTree, ancestors: list[Node], provenance: Provenance) -> RepoResult:
        """Return the rows of `tree`, with verified fixes. `ancestors` are the readable parent directories."""
        settings = self._resolve_settings(tree, provenance)
        inspect = partial(self._inspect, ancestors=ancestors, provenance=provenance, settings=settings)
        inspection = inspect(
            tree, with_comparisons=self._job.needs_every_table, with_snapshot_inputs=not self._job.findings_only
        )
        if self._job.needs_every_table and tree.history:
            add_instruction_ages(inspection.tables.instructions, tree.history)
        if request := self._job.fix:
            inspect = partial(inspect, rule_ids=_select_trial_rules(settings, request.notes or bool(request.rules)))
            repaired = plan_repair(tree, inspection, inspect, settings, request)
            return RepoResult(self._build_tables(inspection, inspection.diagnostics, settings), repair=repaired)
        diagnostics, shown = inspection.diagnostics, self._job.shown
        if shown and not tree.has_unfetched_reads():
            notes, baseline = shown.notes or settings.fail_on == Severity.NOTE, shown.baseline or frozenset()
            inspect = partial(inspect, rule_ids=_select_trial_rules(settings, notes))
            with_patches = self._job.needs_every_table
            diagnostics = attach_verified_fixes(tree, inspection, inspect, settings, notes, baseline, with_patches)
        return RepoResult(self._build_tables(inspection, diagnostics, settings))

    def verify_diagnostics(self, tree: RepositoryTree, provenance: Provenance) -> list[Diagnostic]:
        """Return the diagnostics of `tree`, with verified advice."""
        settings = self._resolve_settings(tree, provenance)
        inspect = partial(self._inspect, ancestors=[], provenance=provenance, settings=settings)
        return attach_verified_fixes(tree, inspect(tree), inspect, settings)

    def scan_past_tree(self, tree: RepositoryTree, ancestors: list[Node], provenance: Provenance) -> Tables:
        """Return the rows of an earlier commit, without what-if or fixes."""
        settings = self._resolve_settings(tree, provenance)
        inspection = self._inspect(
            tree, ancestors, provenance, settings, with_snapshot_inputs=not self._job.findings_only
        )
        return self._build_tables(inspection, inspection.diagnostics, settings)

    def _resolve_settings(self, tree: RepositoryTree | None, provenance: Provenance) -> Settings:
        """Return the repository's effective settings. They hold for its edited trees too, so no fix changes them."""
        facts = self._job.base_facts or (read_repo_facts(tree.root) if tree else RepoFacts())
        return self._job.settings.resolve(facts.with_labels(provenance.name, provenance.labels))

    def _inspect(
        self,
        tree: RepositoryTree,
        ancestors: list[Node],
        provenance: Provenance,
        settings: Settings,
        *,
        with_comparisons: bool = False,
        with_snapshot_inputs: bool = False,
        rule_ids: Collection[str] = RULES,
    ) -> Inspection:
        """Analyze `tree` and run the rules. The defaults compute only what verifying a fix needs."""
        tools = self._select_tools(tree)
        result = analyze_repository(
            tree,
            ancestors,
            self._home,
            settings.profile,
            self.exclusions,
            with_comparisons=with_comparisons,
            with_snapshot_inputs=with_snapshot_inputs,
            tools=tools,
            load_other=load_with_lost_denials,
            managed_text=settings.managed_text,
        )
        catalog = self._job.catalog
        if catalog.items:
            add_rollout(result.tables, tree, catalog, settings.require)
        self._set_provenance(result.tables, provenance, settings)
        has_restrictions = (settings.forbid, settings.allow, settings.managed) != (Forbidden(), Allowed(), None)
        if has_restrictions and not settings.is_version_declared:
            profile = PROFILES[settings.profile.other_version]
            other = analyze_repository(
                tree,
                ancestors,
                None,
                profile,
                self.exclusions,
                with_comparisons=False,
                managed_text=settings.managed_text,
            ).tables
            self._set_provenance(other, provenance, settings)
            result.tables.loaded.other_version = None if other.repos[0].starts is False else other
        return Inspection(*result, run_repo_rules(result.tables, settings, rule_ids), catalog)

    def _select_tools(self, tree: RepositoryTree) -> list[Tool]:
        """Return the tools in use, and those that `fix --for` names."""
        in_use = detect_tools(tree.root) if self._job.settings.tools is None else self._job.settings.tools
        return [tool for tool in Tool if tool in in_use or (self._job.fix and tool in self._job.fix.tools)]

    def _build_tables(self, inspection: Inspection, diagnostics: list[Diagnostic], settings: Settings) -> Tables:
        analysis = inspection.tables
        analysis.findings = build_findings(diagnostics)
        analysis.count_findings()
        if self._job.purpose == Purpose.FINDINGS and (other := analysis.loaded.other_version):
            analysis.other_permissions = other.permissions
        if not self._job.findings_only:
            analysis.history = [events.build_history_row(analysis, self._job.date)]
            analysis.snapshots = [take_snapshot(analysis, self._job.date, settings)]
        self._add_compliance(analysis, diagnostics, settings)
        return analysis.to_tables(with_public_forms=self._job.purpose == Purpose.INVENTORY)

    def _add_compliance(self, analysis: Analysis, diagnostics: list[Diagnostic], settings: Settings) -> None:
        if self._job.needs_every_table:
            has_catalog = bool(self._job.catalog.items)  # Workers do not get its location, which may hold a login.
            rows = build_compliance_rows(analysis, diagnostics, self._job.settings, settings, has_catalog=has_catalog)
            analysis.compliance = list(rows)
            summarize_compliance(analysis.compliance, analysis.repos[0], next(iter(analysis.history), None))

    def scan_excluded_tree(self, tree: RepositoryTree, provenance: Provenance) -> Tables:
        """Return the rows of a repository that is in an excluded directory of another."""
        analysis = analyze_excluded(tree)
        self._set_provenance(analysis, provenance, self._resolve_settings(None, provenance))
        return analysis.to_tables()

    def build_error_tables(self, cause: str, provenance: Provenance) -> Tables:
        """Return the rows of a repository that could not be read because of `cause`."""
        analysis = Analysis(repos=[RepoRow(repo="", error=cause)])
        settings = self._resolve_settings(None, provenance)
        self._set_provenance(analysis, provenance, settings)
        analysis.findings = check_repo(analysis, settings)
        self._add_compliance(analysis, [], settings)
        return analysis.to_tables()

    def _set_provenance(self, tables: Tables, provenance: Provenance, settings: Settings) -> None:
        repo, evidence = tables.repos[0], settings.detected_evidence
        tables.set_repo(provenance.name, settings.repo.team)
        repo.opencode, repo.commit = settings.profile.label, provenance.commit
        repo.opencode_evidence = evidence and format_sentence(evidence.describe()).transform(mask_secrets)
        repo.token_budget = settings.token_budget
        repo.url, repo.files_url, repo.line_suffix = build_forge_links(provenance.url, provenance.commit)
