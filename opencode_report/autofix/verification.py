"""Compares a repository before and after edits, and reports each regression."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator

from opencode_report.autofix.agent_checks import verify_agents
from opencode_report.autofix.loaded_items import LoadedItem, collect_loaded_items, match_loaded_items
from opencode_report.autofix.verification_failure import VerificationFailure
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Kind, Severity, Version
from opencode_report.loaders.files import read_content
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.version_detection import iter_v1_keys


def find_new_diagnostics(before: list[Diagnostic], after: list[Diagnostic]) -> list[Diagnostic]:
    """Return the errors and warnings that `after` has and `before` does not."""
    known = {diagnostic.identity for diagnostic in before}
    after = [diagnostic for diagnostic in after if diagnostic.severity != Severity.NOTE]
    after = [
        diagnostic for diagnostic in after if diagnostic.identity in known or not _is_remainder(diagnostic, before)
    ]
    old_counts, new_counts = (Counter(diagnostic.key for diagnostic in diagnostics) for diagnostics in (before, after))
    more = [diagnostic for diagnostic in after if new_counts[diagnostic.key] > old_counts[diagnostic.key]]
    return [diagnostic for diagnostic in more if diagnostic.identity not in known] or more


def _is_remainder(diagnostic: Diagnostic, before: list[Diagnostic]) -> bool:
    """Return whether `diagnostic` is a warning about only some of the mistakes that an error in `before` covered."""
    return diagnostic.severity == Severity.WARNING and any(
        old.severity == Severity.ERROR
        and old.key[1:] == diagnostic.key[1:]
        and Counter() < Counter(diagnostic.parts) < Counter(old.parts)
        for old in before
    )


def find_resolved_diagnostics(before: list[Diagnostic], after: list[Diagnostic]) -> list[Diagnostic]:
    old_counts, new_counts = (Counter(diagnostic.key for diagnostic in diagnostics) for diagnostics in (before, after))
    left = {diagnostic.identity for diagnostic in after}
    return [
        diagnostic
        for diagnostic in before
        if new_counts[diagnostic.key] < old_counts[diagnostic.key] and diagnostic.identity not in left
    ]


def build_regression_failure(
    diagnostic: Diagnostic, before: RepositoryState, after: RepositoryState
) -> VerificationFailure:
    message = diagnostic.message.rstrip(".")
    if message.startswith(("The ", "This ")):
        message = message[0].lower() + message[1:]
    reason = f"it would lead to the {diagnostic.severity} `{diagnostic.key.rule}` in `{diagnostic.path}`: {message}"
    # A file that was shadowed shows its faults once the winner is renamed.
    winners = (before.get_origin(row.winner) for row in before.tables.shadowing if row.loser == diagnostic.origin)
    return VerificationFailure(
        reason, {diagnostic.origin, after.get_origin(diagnostic.related or diagnostic.path), *winners}
    )


def verify_edits(
    before: RepositoryState, after: RepositoryState, removes: Collection[str]
) -> Iterator[VerificationFailure]:
    """Yield the verification failures. `removes` are the origins of the files that are intended to stop loading."""
    yield from _verify_loaded_items(before, after, removes)
    yield from _verify_v2_syntax(before, after)
    for version in Version:
        setups = {start.path: setup for start, setup in after.get_setups(version).items()}
        for start, old in before.get_setups(version).items():
            new = setups.get(start.path)
            if new and start.is_owner and old.can_start is not False:
                yield from _verify_startup(old, new, after)
                yield from verify_agents(old, new, before, after)


def _verify_v2_syntax(before: RepositoryState, after: RepositoryState) -> Iterator[VerificationFailure]:
    """Yield a failure for each key in V1's spelling that the edits add to a repository that is written for V2."""
    if before.settings.repo.v2_evidence and before.settings.profile.version == Version.V2:
        old, new = (
            {(state.get_origin(path), key) for path, key in iter_v1_keys(state.tree.root)} for state in (before, after)
        )
        for origin, key in sorted(new - old):
            yield VerificationFailure(f"it would add V1's `{key}` to a repository that is written for V2", [origin])


def _verify_startup(
    old: LoadedConfiguration, new: LoadedConfiguration, after: RepositoryState
) -> Iterator[VerificationFailure]:
    label = old.profile.version.label
    for fault in new.blockers:
        yield VerificationFailure(
            f"{label} would no longer start: {fault.cause}", [after.get_origin(fault.node.display_path)]
        )
    if old.can_start and new.can_start is None:
        yield VerificationFailure(f"it is unknown whether {label} would still start", [])


def _verify_loaded_items(
    before: RepositoryState, after: RepositoryState, removes: Collection[str]
) -> Iterator[VerificationFailure]:
    other_version = before.settings.profile.other_version
    # A repository that is written for one version loses nothing in the other, if that one starts in neither state.
    is_other_blocked = all(next(state.iter_own_setups(other_version)).blockers for state in (before, after))
    for tool, directory in before.memoize(collect_loaded_items):
        if tool == other_version and is_other_blocked:
            continue
        for old, new in match_loaded_items(before, after, tool, directory):
            if new and tool == before.settings.profile.version and _is_renamed(old, new):
                reason = f"it would rename the {old.kind} `{old.name}` to `{new.name}`"
                yield VerificationFailure(reason, [before.get_origin(old.node.display_path)], is_tolerable=True)
            # Repaired front matter may hide a skill on purpose, but a rename must not.
            if new and (new.is_advertised >= old.is_advertised or new.name == old.name):
                continue
            origin = before.get_origin(old.node.display_path)
            if origin not in removes and (read_content(old.node) or b"").strip():
                verb = "no longer tell the model about" if new else "lose"
                suffix = f" when started in `{directory}`" if directory else ""
                yield VerificationFailure(f"{tool.label} would {verb} the {old.kind} `{old.name}`{suffix}", [origin])


def _is_renamed(old: LoadedItem, new: LoadedItem) -> bool:
    """Return whether people must call an agent or a command by another name. A skill's fixer judges its own rename."""
    return old.kind in (Kind.AGENT, Kind.COMMAND) and old.name != new.name
