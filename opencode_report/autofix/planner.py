"""Applies fixes to a repository in memory, keeps those that pass verification, and repeats until nothing changes."""

from __future__ import annotations

import copy
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from opencode_report import limits
from opencode_report.autofix import verification
from opencode_report.autofix.batch import Batch, Proposal
from opencode_report.autofix.goals import collect_diagnostics, select_requested_diagnostics
from opencode_report.autofix.intersections import Widening, write_intersections
from opencode_report.autofix.patch import exposes_secret, list_file_diffs
from opencode_report.autofix.registry import FIXERS, find_candidate
from opencode_report.autofix.verification_failure import VerificationFailure
from opencode_report.diagnostics.diagnostic import Diagnostic, DiagnosticKey
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.safety import assess_fix
from opencode_report.editing.state import Inspect, RepositoryState
from opencode_report.enums import Severity
from opencode_report.errors import UnreadableError
from opencode_report.loaders.opencode.names import CONFIG_NAMES
from opencode_report.messages import Message
from opencode_report.vfs.edited import EditedTree
from opencode_report.vfs.edits import Edit, EditError

Identity = tuple[DiagnosticKey, str]
_TRIAL_CACHE_SIZE = 5
_TOO_MANY = Message(
    "verification reached its limit of {limit} failed trials for one repository", limit=limits.FIX_TRIALS
)
_WIDENS = Message("a rule that allows more would take effect, and `fix` never widens a permission")
_SHOWS_SECRET = Message("its patch would show a secret, so only `--write` can apply it")


class RejectedFix(NamedTuple):
    fix: Fix | None  # None if the fixer itself refused.
    reason: str  # A clause that can follow "because".
    depends_on: Collection[str]  # The origins of the files after whose change it is tried again.
    awaits_unsafe: bool = False
    tried_with: Collection[Identity] = ()  # The problems whose fixes were in the same trial.

    def may_be_lifted_by(self, accepted: Proposal) -> bool:
        return accepted.diagnostic.identity not in self.tried_with and not accepted.origins.isdisjoint(self.depends_on)


class Planner:
    """Tries the fixes of one repository in rounds. `state` is the repository with all that were accepted."""

    def __init__(
        self, start: RepositoryState, inspect: Inspect, is_selected: Callable[[Diagnostic], bool] | None = None
    ) -> None:
        """`is_selected` narrows the diagnostics that the request of `start` asks to repair."""
        self._is_selected = is_selected
        self.state = start
        self.accepted: dict[Identity, Proposal] = {}
        self.rejections: dict[Identity, list[RejectedFix]] = {}  # One for each fix that was tried.
        self.has_unsafe_fixes = False
        self._inspect = inspect
        self._allows_unsafe = False
        self._trials = 0
        self._retryable_rejections: set[Identity] = set()
        self._recent = start.memoize(_create_trial_cache)

    def apply_until_fixed_point(self, *, allows_unsafe: bool) -> RepositoryState:
        """Accept fixes until none is left, and return the state with all of them."""
        self._allows_unsafe = allows_unsafe
        self.rejections = {
            key: tried for key, tried in self.rejections.items() if not any(r.awaits_unsafe for r in tried)
        }
        while proposals := self._collect_proposals() or self._collect_retries():
            self._try_proposals(proposals)
        return self.state

    def _collect_retries(self) -> list[Proposal]:
        """Return the refused fixes that the fixes accepted since then may let pass."""
        rejections = self._retryable_rejections
        self._retryable_rejections = set()
        self.rejections = {identity: tried for identity, tried in self.rejections.items() if identity not in rejections}
        return self._collect_proposals() if rejections else []

    def _collect_proposals(self) -> list[Proposal]:
        batch, proposals = Batch(), []
        for problem in filter(self._is_selected, self.state.memoize(select_requested_diagnostics)):
            fix = self._filter_by_safety(self._find_next_fix(problem))
            if fix and fix.widens:
                self.rejections.setdefault(problem.identity, []).append(RejectedFix(None, _WIDENS, [problem.origin]))
            elif fix and batch.add(fix):
                proposals.append(Proposal(problem, self.state).extend(fix, self.state))
        return proposals

    def _find_next_fix(self, problem: Diagnostic) -> Fix | None:
        """Return the best fix for `problem` that is not refused, and record those that the safety check refuses."""
        tried = self.rejections.get(problem.identity, [])
        while not tried or tried[-1].fix:
            fix, rejection = self.state.memoize(find_candidate, problem, len(tried))  # A refusal changes no other fix.
            if not rejection:
                return fix
            tried = self.rejections[problem.identity] = [*tried, RejectedFix(fix, rejection, [problem.origin])]
        return None

    def _filter_by_safety(self, fix: Fix | None) -> Fix | None:
        self.has_unsafe_fixes |= bool(fix and fix.guess)
        return fix if fix and (self._allows_unsafe or not fix.guess) else None

    def _try_proposals(self, proposals: list[Proposal]) -> None:
        """Accept or reject at least one of `proposals`. They are split only if no failure names its cause."""
        while True:
            trial = [copy.copy(proposal) for proposal in proposals]
            after, failures = self._verify(trial)
            if not failures:
                self._accept(trial, after)
                return
            if self._reject_failing_proposals(trial, failures):
                return
            suspected = {
                proposal.diagnostic for failure in failures for proposal in _find_related_proposals(trial, failure)
            }
            others = [proposal for proposal in proposals if proposal.diagnostic not in suspected]
            proposals = others if others and suspected else proposals[: len(proposals) // 2]

    def _accept(self, trial: list[Proposal], after: RepositoryState) -> None:
        self.state = after
        if any(proposal.diagnostic.identity not in self.accepted for proposal in trial):
            self._trials -= 1  # The limit bounds only the trials that make no progress.
        self.accepted |= {proposal.diagnostic.identity: proposal for proposal in trial}
        for identity, tried in self.rejections.items():
            if any(rejected_fix.may_be_lifted_by(proposal) for rejected_fix in tried for proposal in trial):
                self._retryable_rejections.add(identity)

    def _reject_failing_proposals(self, trial: list[Proposal], failures: list[VerificationFailure]) -> bool:
        failing: dict[Identity, RejectedFix] = {}
        trial_identities = {proposal.diagnostic.identity for proposal in trial}
        for failure in failures:
            suspects = _find_related_proposals(trial, failure)
            for found in suspects if len(suspects) == 1 or failure.causes else ():
                awaits_unsafe = not self._allows_unsafe and (found.awaits_unsafe or failure.is_tolerable)
                self.has_unsafe_fixes |= awaits_unsafe
                origins = {found.diagnostic.origin, *failure.origins}
                rejected_fix = RejectedFix(found.fixes[0], failure.reason, origins, awaits_unsafe, trial_identities)
                failing.setdefault(found.diagnostic.identity, rejected_fix)
        for identity, rejected_fix in failing.items():
            self.rejections.setdefault(identity, []).append(rejected_fix)
        return bool(failing)

    def _verify(self, trial: list[Proposal]) -> tuple[RepositoryState, list[VerificationFailure]]:
        before = self.state
        if self._trials >= limits.FIX_TRIALS:
            return before, [VerificationFailure(_TOO_MANY, [], [proposal.diagnostic for proposal in trial])]
        try:
            edits = [edit for proposal in trial for edit in proposal.fixes[0].edits]
            after = self._apply_follow_ups(self._analyze_edited_tree(before.tree.with_edits(edits)), trial)
            failures = list(self._find_failures(after, trial))
            for _ in range(limits.FIX_CHAIN):
                if not (edits := self._collect_intersections(failures, trial, after)):
                    break
                after = self._apply_follow_ups(self._analyze_edited_tree(after.tree.with_edits(edits)), trial)
                failures = list(self._find_failures(after, trial))
        except (EditError, UnreadableError) as error:
            return before, [VerificationFailure(error.args[0], [])]
        if self._allows_unsafe and all(failure.is_tolerable for failure in failures):
            for failure in failures:
                for proposal in _find_related_proposals(trial, failure):
                    proposal.tolerated = proposal.tolerated or failure.reason
            return after, []
        return after, [failure for failure in failures if not (failure.is_tolerable and self._allows_unsafe)]

    def _collect_intersections(
        self, failures: list[VerificationFailure], trial: list[Proposal], state: RepositoryState
    ) -> list[Edit]:
        """Return edits of `state` that undo the widenings in `failures`, each added to the causing fix of an error."""
        batch, widenings = Batch(), defaultdict[Proposal, list[Widening]](list)
        for failure in failures:
            causes = _find_related_proposals(trial, failure) if failure.widening else []
            if failure.widening and causes and all(cause.diagnostic.severity == Severity.ERROR for cause in causes):
                widenings[causes[0]].append(failure.widening)
        for cause, group in widenings.items():
            with suppress(EditError):  # The widening then remains as the reason to withhold the fix.
                offered = (found := write_intersections(group, state)) and assess_fix(found, state)
                if (fix := self._filter_by_safety(offered)) and batch.add(fix):
                    cause.extend(fix, state)
                cause.awaits_unsafe |= bool(offered and not fix)
        return batch.edits

    def _analyze_edited_tree(self, tree: EditedTree) -> RepositoryState:
        """Return the state for `tree`, reusing that of a recent trial with the same files."""
        self._trials += 1
        state = next((known for known in self._recent if known.tree.changes == tree.changes), None)
        if state is None:
            state = self.state.with_tree(tree, self._inspect(tree))
            self._recent.append(state)
        return state

    def _apply_follow_ups(self, state: RepositoryState, trial: list[Proposal]) -> RepositoryState:
        """Return `state` with fixes for the diagnostics that `trial` uncovers, each added to the causing proposal."""
        for _ in range(limits.FIX_CHAIN):
            batch = Batch()
            old, new = self.state.memoize(collect_diagnostics), state.memoize(collect_diagnostics)
            found = [*verification.find_new_diagnostics(old, new), *_find_successors(old, new, trial)]
            causes = {
                problem: _find_related_proposals(
                    trial, verification.build_regression_failure(problem, self.state, state)
                )[:1]
                for problem in found
            }
            unfixable = {cause for problem in found if problem.rule not in FIXERS for cause in causes[problem]}
            for problem in found:
                for cause in set(causes[problem]) - unfixable:
                    offered = _find_follow_up(problem, state)
                    if (fix := self._filter_by_safety(offered)) and batch.add(fix):
                        cause.extend(fix, state)
                    cause.awaits_unsafe |= bool(offered and not fix)
            if not batch.edits:
                break
            state = self._analyze_edited_tree(state.tree.with_edits(batch.edits))
        return state

    def _find_failures(self, after: RepositoryState, trial: list[Proposal]) -> Iterator[VerificationFailure]:
        old, new = self.state.memoize(collect_diagnostics), after.memoize(collect_diagnostics)
        if found := verification.find_new_diagnostics(old, new):
            yield from (verification.build_regression_failure(problem, self.state, after) for problem in found)
            return  # The rest needs the other version loaded, which can wait for a trial that may pass.
        removes = {origin for proposal in trial for origin in proposal.removes}
        yield from verification.verify_edits(self.state, after, removes)
        solved = {problem.identity for problem in verification.find_resolved_diagnostics(old, new)}
        for problem in (proposal.diagnostic for proposal in trial if proposal.diagnostic.identity not in solved):
            yield VerificationFailure(Message("the problem would remain"), [problem.origin])
        if after.request.as_patch:
            yield from (
                VerificationFailure(_SHOWS_SECRET, [diff.path])
                for diff in list_file_diffs(after.tree)
                if exposes_secret(diff)
            )


def _create_trial_cache(_: RepositoryState) -> deque[RepositoryState]:
    """Return the recent trials of all planners with one start, since several findings can have the same fix."""
    return deque(maxlen=_TRIAL_CACHE_SIZE)


def _find_related_proposals(trial: list[Proposal], failure: VerificationFailure) -> list[Proposal]:
    if failure.causes:
        return [proposal for proposal in trial if proposal.diagnostic in failure.causes]
    touching = [proposal for proposal in trial if len(trial) == 1 or not proposal.origins.isdisjoint(failure.origins)]
    # A fix that only updates a reference in a file is less likely to be the cause than the fix of that very file.
    owning = [proposal for proposal in touching if proposal.diagnostic.origin in failure.origins]
    # A config can affect any file.
    return owning or touching or [proposal for proposal in trial if proposal.diagnostic.origin.endswith(CONFIG_NAMES)]


def _find_successors(old: list[Diagnostic], new: list[Diagnostic], trial: list[Proposal]) -> list[Diagnostic]:
    """Return the errors that replace one of `trial` under the same key, such as the next fault in a list of rules."""
    keys = {proposal.diagnostic.key for proposal in trial if proposal.diagnostic.severity == Severity.ERROR}
    if not (candidates := [problem for problem in new if problem.key in keys]):
        return []
    known = {problem.identity for problem in old}
    resolved = {problem.key for problem in verification.find_resolved_diagnostics(old, new)}
    return [problem for problem in candidates if problem.identity not in known and problem.key not in resolved]


def _find_follow_up(problem: Diagnostic, state: RepositoryState) -> Fix | None:
    """Return the first fix for `problem`, or None if it has none, or if that is withheld or unloads a file."""
    fix, rejection = find_candidate(state, problem, 0)
    return None if rejection or (fix and fix.removes) else fix
