"""The entry point of this package. It turns what a scan found in one repository into verified fixes."""

from __future__ import annotations

import logging
from collections.abc import Iterator

from opencode_report.autofix import verification
from opencode_report.autofix.corrections import derive_correction
from opencode_report.autofix.effects import describe_effects
from opencode_report.autofix.finding_patches import format_storable_patch, repair_in_isolation
from opencode_report.autofix.goals import collect_diagnostics, select_requested_diagnostics
from opencode_report.autofix.patch import format_patch, list_file_diffs
from opencode_report.autofix.planner import Planner
from opencode_report.autofix.registry import FIXERS
from opencode_report.autofix.result import FixOutcome, NewFile, OldFile, Repair
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.findings import build_findings
from opencode_report.diagnostics.fix import FixRequest
from opencode_report.diagnostics.gate import Gate
from opencode_report.editing.state import Goal, Inspect, Inspection, RepositoryState
from opencode_report.enums import Applicability
from opencode_report.errors import RepositoryError
from opencode_report.messages import Message, join_messages
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.settings import Settings
from opencode_report.storage.in_memory import Tables
from opencode_report.utils.grouping import group_by
from opencode_report.vfs.disk import DiskTree
from opencode_report.vfs.edited import EditedTree
from opencode_report.vfs.repository import RepositoryTree
from opencode_report.vfs.tree import compute_blob_id

_NO_FIX = "there is no automatic fix for it"


def attach_verified_fixes(
    tree: RepositoryTree,
    inspection: Inspection,
    inspect: Inspect,
    settings: Settings,
    notes: bool = True,
    baseline: frozenset[str] = frozenset(),
    with_patches: bool = False,
) -> list[Diagnostic]:
    """Return the diagnostics of `inspection`, with the verified advice and `fixable` set, and optionally `patch`.

    Notes are left as they are unless `notes` is set. Nothing is verified if `baseline` has all that could be fixed.
    """
    findings = build_findings(diagnostic for diagnostic in inspection.diagnostics if diagnostic.rule in FIXERS)
    if not Gate(Tables(findings=findings), settings.fail_on, notes, baseline).shown:
        return inspection.diagnostics
    try:
        plan = _Plan(
            RepositoryState(EditedTree(tree), inspection, settings, FixRequest(notes=notes, is_preview=True)), inspect
        )
        patches = dict(plan.iter_patches()) if with_patches else {}
    except RepositoryError:
        raise
    except Exception:  # A bug in a fixer must not cost the repository its findings.
        logging.getLogger(__name__).exception("Verifying the fixes of %s failed.", inspection.tables.repos[0].repo)
        return inspection.diagnostics
    verified = {
        problem.replace(origin=""): plan.attach_fix(problem, outcome).replace(patch=patches.get(problem))
        for problem, outcome in plan.iter_outcomes()
    }
    return [verified.get(diagnostic, diagnostic) for diagnostic in inspection.diagnostics]


def plan_repair(
    tree: RepositoryTree, inspection: Inspection, inspect: Inspect, settings: Settings, request: FixRequest
) -> Repair:
    start = RepositoryState(EditedTree(tree), inspection, settings, request)
    plan = _Plan(start, inspect)
    end = plan.unsafe if request.unsafe else plan.safe
    result = Repair(inspection.tables.repos[0].repo, outcomes=[outcome for _, outcome in plan.iter_outcomes()])
    for outcome in result.outcomes:
        outcome.is_applied = outcome.fixable == Applicability.SAFE or (
            outcome.fixable == Applicability.UNSAFE and request.unsafe
        )
    is_on_disk = isinstance(tree, DiskTree)
    if end is not start:
        if inspect(end.tree.without_stages()).diagnostics != end.inspection.diagnostics:
            raise RuntimeError("The full analysis of the fixed tree differs from the incremental one.")
        result.effects = [mask_secrets(sentence) for sentence in describe_effects(start, end)]
        result.patch = format_patch(end.tree) if request.as_patch else b""
        for diff in list_file_diffs(end.tree):
            if diff.old:
                result.old_files.append(OldFile(diff.old.path, compute_blob_id(diff.old.data) if is_on_disk else ""))
            if diff.new and (written := end.tree.changes[diff.new.path]):
                new = NewFile(diff.new.path, written.origin, written.data, diff.new.is_link, written.is_executable)
                result.new_files.append(new)
    return result


class _Plan:
    """The fixed point of the safe fixes, and that of the unsafe fixes applied after them."""

    def __init__(self, start: RepositoryState, inspect: Inspect) -> None:
        self._start, self._inspect = start, inspect
        self._planner = planner = Planner(start, inspect)
        self._problems = start.memoize(select_requested_diagnostics)
        self.safe = planner.apply_until_fixed_point(allows_unsafe=False)
        self.unsafe = planner.apply_until_fixed_point(allows_unsafe=True) if planner.has_unsafe_fixes else self.safe

    def iter_outcomes(self) -> Iterator[tuple[Diagnostic, FixOutcome]]:
        """Yield each diagnostic that has a fix, has a rejected fix or belongs to `--for`, with its outcome."""
        levels = {
            problem.identity: level
            for level, state in ((Applicability.UNSAFE, self.unsafe), (Applicability.SAFE, self.safe))
            for problem in verification.find_resolved_diagnostics(self._problems, state.memoize(collect_diagnostics))
        }
        for problem in self._problems:
            outcome = self._build_outcome(problem, levels.get(problem.identity))
            if outcome.fixable or outcome.withheld:
                yield problem, outcome

    def iter_patches(self) -> Iterator[tuple[Diagnostic, str | None]]:
        """Yield each diagnostic of a fixable finding, with the patch that repairs only that finding."""
        levels = {problem: outcome.fixable for problem, outcome in self.iter_outcomes()}
        for group in group_by(self._problems, lambda problem: (problem.rule, problem.cause)).values():
            if not all(map(levels.get, group)):
                continue
            allows_unsafe = Applicability.UNSAFE in map(levels.get, group)
            end: RepositoryState | None = self.unsafe if allows_unsafe else self.safe
            if self._planner.accepted.keys() - {problem.identity for problem in group}:
                end = repair_in_isolation(group, self._start, self._inspect, allows_unsafe=allows_unsafe)
            yield from dict.fromkeys(group, format_storable_patch(end.tree) if end else None).items()

    def attach_fix(self, problem: Diagnostic, outcome: FixOutcome) -> Diagnostic:
        """Return `problem` with the advice of its fix. Only a verified fix gives a correction."""
        if outcome.advice and outcome.withheld:
            advice = Message(
                "{fix} `fix` does not do this, because {reason}.", fix=outcome.advice, reason=outcome.withheld
            )
            return problem.replace(advice=advice)
        if not outcome.advice:
            return problem.replace(fixable=outcome.fixable)
        proposal = self._planner.accepted[problem.identity]
        correction = derive_correction(proposal.fixes[0], proposal.diagnostic.path, proposal.state)
        return problem.replace(fixable=outcome.fixable, advice=outcome.advice, correction=correction)

    def _build_outcome(self, problem: Diagnostic, level: Applicability | None) -> FixOutcome:
        diagnostic, identity = problem, problem.identity
        outcome = FixOutcome(str(problem.key.rule), diagnostic.path, diagnostic.line, diagnostic.message, fixable=level)
        if level and (proposal := self._planner.accepted.get(identity)):
            outcome.advice = join_messages(" ", dict.fromkeys(fix.advice or "" for fix in proposal.fixes)).transform(
                mask_secrets
            )
            outcome.guess = proposal.guess and mask_secrets(proposal.guess)
        elif not level and (rejections := self._planner.rejections.get(identity)):
            fix = rejections[0].fix
            outcome.advice = fix and mask_secrets(fix.advice or "")
            outcome.withheld = mask_secrets(rejections[0].reason)
        elif not level and isinstance(problem.key.rule, Goal):
            outcome.advice, outcome.withheld = diagnostic.advice and mask_secrets(diagnostic.advice), _NO_FIX
        return outcome
