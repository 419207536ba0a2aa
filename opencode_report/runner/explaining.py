"""Runs the rules on what `explain` loaded, and verifies their fixes as `check` does."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path

from opencode_report.analysis.result import Analysis
from opencode_report.autofix.fix_command import append_fix_command
from opencode_report.autofix.registry import FIXERS
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import UnreadReason
from opencode_report.errors import RepositoryError
from opencode_report.explanation.opencode import Explanation
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.rules.placement import check_misplaced_file
from opencode_report.rules.registry import explain_loaded_files
from opencode_report.settings import Settings


def add_diagnostics(explanation: Explanation, settings: Settings) -> None:
    """Add the rules' faults to `explanation`, with the advice and correction of each verified fix."""
    analysis, start = Analysis(), explanation.setup.start
    analysis.loaded = explanation.loaded
    faults = list(explanation.faults)
    fixable_files = [item.node for item in explanation.items if item.cause == UnreadReason.MISPLACED]
    for rule, diagnostic in explain_loaded_files(analysis, settings):
        if not diagnostic.faults:
            fault = Fault(
                rule.id, diagnostic.message.rstrip("."), diagnostic.line, advice=diagnostic.advice or rule.fix
            )
            node = start.directory.tree.resolve_absolute(str(Path(start.directory.display_path, diagnostic.path)))
            faults.append(fault.locate(LoadOutcome.RULE, node))
        faults += diagnostic.faults
        fixable_files += [fault.node for fault in diagnostic.faults if rule.id in FIXERS]
    explanation.faults[:] = dict.fromkeys(faults)
    root = start.git_root or (start.directory if explanation.is_search_complete else None)
    if root and any(file.is_within(root) for file in fixable_files):
        verified = _verify_fixes(Path(root.display_path), start.git_root is not None, settings)
        _apply_advice(explanation, verified, Path(root.display_path))


def _verify_fixes(root: Path, is_git_root: bool, settings: Settings) -> list[Diagnostic]:
    # These take longer to import than an explanation without a fixable fault takes to make.
    from opencode_report.runner.inspection import Inspector, Provenance
    from opencode_report.runner.job import Job, Purpose
    from opencode_report.vfs.checkout import Checkout
    from opencode_report.vfs.git import Git

    inspector = Inspector(Job(settings, date="", purpose=Purpose.FINDINGS))
    try:
        with closing(Checkout(root, Git(root) if is_git_root else None)) as tree:
            return inspector.verify_diagnostics(tree, Provenance(root.name))
    except RepositoryError:
        return []  # What loads can be explained without git.


def _apply_advice(explanation: Explanation, diagnostics: list[Diagnostic], root: Path) -> None:
    """Copy the advice of `diagnostics`, whose paths are relative to `root`, to the matching faults and items."""

    def identify(fault: Fault) -> tuple[object, ...]:
        return root / fault.path, fault.effect, fault.line, fault.code, fault.entry, fault.written

    by_fault = {identify(fault): found for found in diagnostics if found.rule in FIXERS for fault in found.faults}
    for index, fault in enumerate(explanation.faults):
        if found := by_fault.get(identify(fault)):
            advice = append_fix_command(found.advice or "", found.fixable)
            explanation.faults[index] = fault = fault._replace(advice=advice)
            explanation.corrections[fault] = found.correction
    misplaced = {root / found.path: found for found in diagnostics if found.rule == check_misplaced_file.id}
    for index, item in enumerate(explanation.items):
        if item.cause == UnreadReason.MISPLACED and (found := misplaced.get(Path(item.node.display_path))):
            explanation.items[index] = item._replace(fix=append_fix_command(found.advice or "", found.fixable))
