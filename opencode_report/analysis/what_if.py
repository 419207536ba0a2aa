"""What a repository would load under each other profile. The files are already read and parsed."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.analysis.layout import Exclusions, StartDirectory, load_setups
from opencode_report.compare.difference import LoadDifference
from opencode_report.compare.setups import compare_definitions, compare_instructions
from opencode_report.enums import BREAKING_DIFFERENCES, DifferenceKind, Readiness
from opencode_report.loaders.opencode.loader import LoadedConfiguration, load_configuration
from opencode_report.loaders.opencode.profiles import SEARCH_VARIANTS, Profile, select_what_if_profiles
from opencode_report.messages import public
from opencode_report.storage.schema.comparisons import WhatIfRow
from opencode_report.vfs.tree import Node


def build_what_if_rows(
    setups: dict[StartDirectory, LoadedConfiguration],
    others: dict[StartDirectory, LoadedConfiguration],
    exclusions: Exclusions,
) -> list[WhatIfRow]:
    """Return the rows of `what_if`. `others` are the same start directories under the other version of OpenCode."""
    starts = {start_directory: setup.start for start_directory, setup in setups.items()}
    base = next(iter(setups.values())).profile
    by_version = {base.name: setups, base.other_version: others}

    def get_setups(profile: Profile) -> dict[StartDirectory, LoadedConfiguration]:
        """Return the setups under `profile`. A search option affects only instruction files, so it needs no reload."""
        if profile.name not in by_version:
            by_version[profile.name] = load_setups(starts, lambda key: load_configuration(starts[key], profile))
        return {
            key: setup._replace(profile=profile)
            for key, setup in by_version[profile.name].items()
            if _has_own_content(key)
        }

    rows: dict[tuple[str, ...], WhatIfRow] = {}
    for name in (base.other_version, *SEARCH_VARIANTS):
        before, after = map(get_setups, select_what_if_profiles(base, name))
        for start_directory, change in compare_setups(before, after):
            row = _build_row(name, starts[start_directory].directory.display_path, change)
            if not exclusions.match_path(row.path):
                rows.setdefault((name, row.kind, row.name, row.change, row.path), row)
    return [rows[key] for key in sorted(rows)]


def _build_row(profile: str, directory: str, difference: LoadDifference) -> WhatIfRow:
    kind, name, change, node, before, after, reason, fix, line = difference
    if change != DifferenceKind.UNRESTRICTED:  # Only that change quotes permission patterns.
        before, after = before and public(before), after and public(after)
    row = WhatIfRow(profile=profile, kind=kind, name=name, change=change, path=node.display_path, folder=directory)
    row.before, row.after, row.reason, row.fix, row.line = before, after, reason, fix, line
    return row


def compare_setups(
    before: dict[StartDirectory, LoadedConfiguration], after: dict[StartDirectory, LoadedConfiguration]
) -> Iterator[tuple[StartDirectory, LoadDifference]]:
    for key in filter(_has_own_content, before):
        yield from ((key, change) for change in _compare_directory(key, before[key], after[key]))


def _has_own_content(key: StartDirectory) -> bool:
    return key.is_owner or bool(key.instruction_names)


def _compare_directory(
    key: StartDirectory, before: LoadedConfiguration, after: LoadedConfiguration
) -> Iterator[LoadDifference]:
    old, new = list_reachable_instructions(key, before), list_reachable_instructions(key, after)
    for change in compare_instructions(old, new, after):
        if change.node not in (after if change.change == DifferenceKind.LOST else before).listed_files:
            yield change
    if key.is_owner and before.definitions is not after.definitions:
        yield from compare_definitions(before, after)


def list_reachable_instructions(key: StartDirectory, setup: LoadedConfiguration) -> list[Node]:
    """Return the instruction files that the agent gets in a directory, at startup or on reading a file there."""
    at_start = (
        setup.list_instructions()
        if key.is_owner
        else setup.profile.instructions.filter_sent(setup.find_named_instructions())
    )
    return at_start + (setup.find_added_from(setup.start.directory) if key.path else [])


def classify_readiness(rows: list[WhatIfRow], version: str) -> Readiness:
    changes = {row.change for row in rows if row.profile == version} - {DifferenceKind.GAINED}
    if changes.intersection(BREAKING_DIFFERENCES):
        return Readiness.LOSSES
    return Readiness.CHANGES if changes else Readiness.READY
