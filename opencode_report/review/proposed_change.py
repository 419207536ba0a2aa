"""Scans a repository before and after a proposed change, with the same settings."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import structs

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.findings import build_findings
from opencode_report.diagnostics.gate import collect_fingerprints
from opencode_report.enums import Severity, Version
from opencode_report.errors import RepositoryError
from opencode_report.messages import public
from opencode_report.parallel import ProcessPool
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.review.exemptions import drop_abused_exemptions, drop_path_exemptions
from opencode_report.review.forbidden_calls import add_widenings, compare_trees
from opencode_report.review.input_files import list_prompt_files
from opencode_report.review.trusted_files import TrustedFiles
from opencode_report.rules.loading import check_unreadable_file
from opencode_report.rules.permissions.forbidden import check_forbidden_action
from opencode_report.rules.prompt_text import check_local_file
from opencode_report.rules.registry import resolve_row_settings
from opencode_report.runner import run
from opencode_report.runner.job import Purpose, ShownFindings
from opencode_report.settings import RepoFacts, Settings
from opencode_report.sources.discovery import find_repositories
from opencode_report.sources.resolve import ScanPlan
from opencode_report.sources.revisions import (
    ABSENT_MODE,
    Revisions,
    describe_partial_clone,
    find_revisions,
    list_changed_modes,
)
from opencode_report.sources.stores import Store
from opencode_report.sources.targets import TargetKind
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.json_cells import decode_affected
from opencode_report.storage.schema.repos import RepoRow
from opencode_report.vfs.base_revision import BaseRevisionTree
from opencode_report.vfs.checkout import Checkout
from opencode_report.vfs.repository import RepositoryTree

_ALL = ShownFindings()


class ProposedChange:
    """A change, as in a pull request."""

    def __init__(self, revisions: Revisions, store: Store, config: str | Path | None, options: dict[str, Any]) -> None:
        self.revisions, self.store, self._config = revisions, store, config
        self.trusted = TrustedFiles(revisions, store)
        self.settings_paths = self.trusted.list_settings_paths(config)
        from_file = self.trusted.load_settings(config)
        self.settings = run.validate_settings(from_file.with_overrides(**options))
        self._request = run.ScanRequest(
            catalog=self.trusted.load_catalog(self.settings.catalog),
            label_index=self.trusted.load_label_index(self.settings),
            base_facts=self.trusted.load_repo_facts(),
        )
        self._has_own_settings = not config and from_file != Settings()
        # Both sides without the settings' path exemptions, if there are any. `scan_both` sets it.
        self.unexempted_tables: tuple[Tables, Tables] | None = None
        self.changed_modes = list_changed_modes(revisions)
        # A file that git no longer tracks is missing from every other clone, even if it is still on this disk.
        self._removed_paths = tuple(path for path, (_, mode) in self.changed_modes.items() if mode == ABSENT_MODE)

    @contextmanager
    def open_trees(self) -> Iterator[tuple[RepositoryTree, RepositoryTree]]:
        """Yield the files at the merge base and with the change, as `scan_both` reads them."""
        revisions, git = self.revisions, self.store.git
        if revisions.head:
            yield self.trusted.read_tree(revisions.merge_base), self.trusted.read_tree(revisions.head)
            return
        with (
            closing(Checkout(revisions.root, git, hidden_paths=self._removed_paths)) as checkout,
            closing(BaseRevisionTree(checkout, git, revisions.merge_base)) as base,
        ):
            yield base, checkout

    def scan_both(
        self,
        purpose: Purpose,
        baseline: str | Path | None = None,
        jobs: int | None = None,
        shown: ShownFindings = _ALL,
    ) -> tuple[Tables, Tables]:
        """Return the tables at the merge base and with the change. `baseline` is the gate's baseline file, if any."""
        settings, strictest = self.settings, drop_path_exemptions(self.settings)
        if settings != strictest:
            self.unexempted_tables = self._scan_both(strictest, purpose, jobs)
            settings = drop_abused_exemptions(settings, *self.unexempted_tables)
        before, after = self._scan_both(settings, purpose, jobs, shown)
        self._add_forbidden_calls(settings, before, after)
        after.findings[:0] = build_findings(self._check_gate_files(after, baseline))
        self._escalate_removed_prompts(after)
        return before, after

    def scan_other_version(self, repo: RepoRow) -> tuple[Tables, Tables] | None:
        """Return both sides under the version that `repo` was not judged under, or None if its version is declared."""
        if resolve_row_settings(self.settings, repo).is_version_declared:
            return None
        version = Version.V1 if repo.opencode_evidence else Version.V2
        settings = structs.replace(drop_path_exemptions(self.settings), file_types=None, query=())
        return self._scan_both(settings.with_overrides(opencode=version.value), Purpose.DIFF, jobs=1)

    def _add_forbidden_calls(self, settings: Settings, before: Tables, after: Tables) -> None:
        """Add a `forbidden-action` to `after` for the newly allowed calls that a finding in `before` would cover."""
        rule, repo = check_forbidden_action, next(repo for repo in after.repos if not repo.nested_in)
        if all(any(finding.rule == rule.id for finding in side.findings) for side in (before, after)):
            labels, evidence = json.loads(repo.labels or "{}"), self.trusted.load_repo_facts().v2_evidence
            settings = settings.resolve(RepoFacts(repo.repo, repo.team, labels, evidence))
            with self.open_trees() as trees:
                add_widenings(compare_trees(*trees, settings), after, repo.repo, settings)

    def _escalate_removed_prompts(self, after: Tables) -> None:
        """Turn the note on a git-ignored `{file:}` target into an error if it is a prompt that the change removes.

        Each developer can create a key file, but nobody can recreate a prompt, so no fresh clone would start.
        """
        for finding in after.findings if self._removed_paths else ():
            if finding.rule == check_local_file.id:
                base = self.trusted.read_tree(self.revisions.merge_base)
                if any(
                    prompt.path in self._removed_paths and prompt.name in file.message
                    for file in decode_affected(finding.files)
                    for prompt in list_prompt_files(base.get_node(file.path))
                ):
                    finding.severity, finding.severity_rank = Severity.ERROR, Severity.ERROR.rank
                    after.count_findings()

    def _check_gate_files(self, after: Tables, baseline: str | Path | None) -> Iterator[Diagnostic]:
        """Yield an error for each gate file that the change breaks.

        It cannot be disabled: it would stop every check.
        """
        repo = next(repo.repo for repo in after.repos if not repo.nested_in)
        for path, error in self.trusted.find_broken_files(self._config, baseline):
            message = f"Once this change is merged, every later check stops with this error: {mask_secrets(error)}"
            advice = public("Correct the file before you merge the change.")
            diagnostic = Diagnostic(path, None, message, cause=f"gate:{path}", advice=advice)
            yield check_unreadable_file.label_diagnostic(diagnostic, Severity.ERROR, repo, None)

    def _scan_both(
        self, settings: Settings, purpose: Purpose, jobs: int | None, shown: ShownFindings | None = None
    ) -> tuple[Tables, Tables]:
        """Return both sides. Fixes are verified only for `shown`, on the side with the change."""
        (target,) = find_repositories(self.revisions.root)
        if self.revisions.head:
            target = replace(target, kind=TargetKind.BARE)  # Two commits are compared without anything from the disk.
        request = self._request._replace(purpose=purpose, shown=None)
        sides = []
        for commit in (self.revisions.merge_base, self.revisions.head):
            plan = ScanPlan(
                [replace(target, commit=commit, removed_paths=self._removed_paths)],
                has_own_settings=self._has_own_settings,
            )
            with ProcessPool(jobs) as pool:
                sides.append(run.execute_scan(plan, settings, request, run.Execution(pool, progress=False)).compare())
            if shown and shown.baseline is not None:
                shown = structs.replace(shown, baseline=shown.baseline | collect_fingerprints(sides[0].findings))
            request = request._replace(shown=shown)
        before, after = sides
        for repo in before.repos + after.repos:
            if repo.error and not repo.nested_in:
                raise RepositoryError(repo.error)
        return before, after


@contextmanager
def open_proposed_change(
    directory: Path, base: str, head: str | None, config: str | Path | None, **options: Any
) -> Iterator[ProposedChange]:
    """Yield the change. `options` override the settings file. Raise `RepositoryError` if a side cannot be read."""
    revisions = find_revisions(directory, base, head)
    try:
        with closing(Store(revisions.root)) as store:
            yield ProposedChange(revisions, store, config, options)
    except RepositoryError as error:
        raise RepositoryError(
            describe_partial_clone(revisions) or f"Could not read {revisions.root}. {error}"
        ) from None
