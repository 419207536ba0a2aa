"""Selects the diagnostics that `fix` verifies against, and those that it is asked to repair."""

from __future__ import annotations

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.editing.state import Goal, RepositoryState
from opencode_report.enums import Severity, Version
from opencode_report.rules.migration import find_v2_diagnostics
from opencode_report.rules.sharing import find_tool_diagnostics


def collect_diagnostics(state: RepositoryState) -> list[Diagnostic]:
    """Return the unsuppressed diagnostics of the rules, and those of `--for`, which are notes and so block no fix."""
    diagnostics = [diagnostic for diagnostic in state.inspection.diagnostics if diagnostic.suppression is None]
    diagnostics += dict.fromkeys(find_v2_diagnostics(state) if Version.V2 in state.request.tools else ())
    return list(map(state.with_origin, [*diagnostics, *find_tool_diagnostics(state)]))


def select_requested_diagnostics(state: RepositoryState) -> list[Diagnostic]:
    """Return the diagnostics of `--for`, and those of the rules in `--rule` or else those that `check` shows."""
    request = state.request
    shows_notes = request.notes or state.settings.fail_on == Severity.NOTE
    return [
        diagnostic
        for diagnostic in state.memoize(collect_diagnostics)
        if isinstance(diagnostic.rule, Goal)
        or (diagnostic.rule in request.rules if request.rules else shows_notes or diagnostic.severity != Severity.NOTE)
    ]
