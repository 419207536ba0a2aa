"""Builds the patch that repairs one finding, without the fixes of the others."""

from __future__ import annotations

from contextlib import suppress

from opencode_report import limits
from opencode_report.autofix.goals import collect_diagnostics
from opencode_report.autofix.patch import exposes_secret, format_patch, list_file_diffs
from opencode_report.autofix.planner import Planner
from opencode_report.autofix.verification import find_resolved_diagnostics
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.editing.state import Inspect, RepositoryState
from opencode_report.errors import UnreadableError
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.vfs.edited import EditedTree


def repair_in_isolation(
    diagnostics: list[Diagnostic], start: RepositoryState, inspect: Inspect, *, allows_unsafe: bool
) -> RepositoryState | None:
    """Return `start` with verified fixes for only `diagnostics`, or None if they need another finding's fix."""
    causes = {(diagnostic.rule, diagnostic.cause) for diagnostic in diagnostics}
    planner = Planner(start, inspect, lambda diagnostic: (diagnostic.rule, diagnostic.cause) in causes)
    end = planner.apply_until_fixed_point(allows_unsafe=False)
    if allows_unsafe:
        end = planner.apply_until_fixed_point(allows_unsafe=True)
    return end if find_resolved_diagnostics(diagnostics, end.memoize(collect_diagnostics)) == diagnostics else None


def format_storable_patch(tree: EditedTree) -> str | None:
    """Return the patch of `tree`, or None if it shows a secret, is not UTF-8 or exceeds `FINDING_PATCH_BYTES`."""
    with suppress(UnicodeDecodeError, UnreadableError):
        patch = format_patch(tree)
        if len(patch) <= limits.FINDING_PATCH_BYTES and not any(map(exposes_secret, list_file_diffs(tree))):
            text = patch.decode()
            return text if mask_secrets(text) == text else None
    return None
