"""Finds the forbidden calls that a change newly allows to an agent which already violated the same entry.

A fingerprint names only the entry and the agent, so the finding in the base or the baseline covers them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from opencode_report.analysis.layout import Exclusions, compute_layout
from opencode_report.analysis.permissions import decode_policy, select_directory_rows
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.findings import build_findings
from opencode_report.diagnostics.suppressions import Suppressions
from opencode_report.enums import Severity, Version
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.loader import load_configuration
from opencode_report.loaders.opencode.profiles import PROFILES, Profile
from opencode_report.messages import Message, public
from opencode_report.permissions.forbidden import find_allowed_form, find_newly_allowed_form, list_forms
from opencode_report.permissions.formatting import format_example
from opencode_report.permissions.policy import Policy, ToolCall, Workspace
from opencode_report.permissions.queries import DecidedCall
from opencode_report.rules.permissions.agents import format_agents
from opencode_report.rules.permissions.forbidden import check_forbidden_action, get_location
from opencode_report.rules.permissions.scopes import iter_agent_scopes
from opencode_report.rules.registry import resolve_row_settings
from opencode_report.settings import Settings
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema.permissions import BaselinePermissions, PermissionRow
from opencode_report.utils.grouping import group_by
from opencode_report.vfs.repository import RepositoryTree
from opencode_report.vfs.tree import DIRECTORY

_ADVICE = public("Restore the rule that denied it, or add `deny` rules for each form of the action.")


class _ScopeKey(NamedTuple):
    version: Version
    directory: str
    agent: str


_Policies = dict[_ScopeKey, Policy]


def compare_trees(old_tree: RepositoryTree, new_tree: RepositoryTree, settings: Settings) -> Iterator[Diagnostic]:
    """Yield a diagnostic for each entry of `[forbid] actions` and each rule that allows more of it in `new_tree`."""
    exclusions = Exclusions(settings.exclusion_patterns)
    starts = (start for tree in (old_tree, new_tree) for start in compute_layout(tree, exclusions).start_directories)
    directories = sorted({s.path for s in starts if s.is_owner and new_tree.get_node(s.path).kind == DIRECTORY})
    old, new = (_load_policies(tree, directories, settings) for tree in (old_tree, new_tree))
    return _report_widenings(old, new, settings, settings.profile.version)


def add_baseline_widenings(tables: Tables, baseline: list[BaselinePermissions], settings: Settings) -> None:
    """Add a finding to `tables` for each forbidden action of which an agent may make more calls than in `baseline`."""
    old_rows = group_by(baseline, lambda row: row.repo)
    new_rows = group_by(tables.permissions + tables.other_permissions, lambda row: row.repo)
    for repo in (repo for repo in tables.repos if repo.repo in old_rows and repo.repo in new_rows):
        sides, effective = (old_rows[repo.repo], new_rows[repo.repo]), resolve_row_settings(settings, repo)
        directories = sorted({row.folder for rows in sides for row in rows})
        old, new = (_decode_policies(rows, directories) for rows in sides)
        add_widenings(_report_widenings(old, new, effective, sides[1][0].opencode), tables, repo.repo, effective)


def add_widenings(diagnostics: Iterator[Diagnostic], tables: Tables, repo: str, settings: Settings) -> None:
    """Add `diagnostics` to `tables` as findings of `forbidden-action`, with the effective `settings` of `repo`."""
    rule, suppressions = check_forbidden_action, Suppressions(settings, tables)
    if (severity := settings.rules.get(rule.id, rule.severity)) != "off":
        labelled = (rule.label_diagnostic(found, Severity(severity), repo, None) for found in diagnostics)
        tables.findings[:0] = build_findings(map(suppressions.apply, labelled))
        tables.count_findings()


def _report_widenings(old: _Policies, new: _Policies, settings: Settings, version: Version) -> Iterator[Diagnostic]:
    for entry in settings.forbid.actions:
        call = ToolCall.parse(entry)
        widenings = _iter_widenings(call, old, new, version)
        for (path, line), group in group_by(widenings, lambda pair: get_location(pair[1].rule)).items():
            key, (example, _) = group[0]
            names = tuple(dict.fromkeys(key.agent for key, _ in group))
            message = Message(
                "{agents} may now make more calls of `{entry}` without asking{version}. Example: `{call}`.",
                agents=format_agents(names),
                entry=entry,
                version=public("" if key.version == version else f", on {key.version.label}"),
                call=format_example(example.argument, call.argument),
            )
            item = f"{key.version}:{key.agent}:{example.argument}"
            yield Diagnostic(path, line, message, cause=f"widened:{entry}", advice=_ADVICE, item=item).mask_secrets()


def _load_policies(tree: RepositoryTree, directories: list[str], settings: Settings) -> _Policies:
    """Return the agents in `directories`, also on the other version unless one is declared or it cannot start."""
    profiles: list[Profile] = [settings.profile]
    profiles += [] if settings.is_version_declared else [PROFILES[settings.profile.other_version]]
    policies: _Policies = {}
    for profile in profiles:
        for directory in directories:
            setup = load_configuration(LaunchContext(tree.get_node(directory).list_ancestors(), tree.root), profile)
            if profile is profiles[0] or setup.can_start is not False:
                agents = iter_agent_scopes([setup], settings)
                policies |= {_ScopeKey(profile.version, directory, scope.name): scope.policy for scope in agents}
    return policies


def _decode_policies(rows: Sequence[PermissionRow | BaselinePermissions], directories: list[str]) -> _Policies:
    return {
        _ScopeKey(version, directory, agent): decode_policy(row)
        for version, group in group_by(rows, lambda row: row.opencode).items()
        for directory in directories
        for agent, row in select_directory_rows(group, directory).items()
    }


def _iter_widenings(
    call: ToolCall, old: _Policies, new: _Policies, version: Version
) -> Iterator[tuple[_ScopeKey, DecidedCall]]:
    """Yield a newly allowed form of `call` for each scope. An agent with no violation in `old` has its own finding."""
    violators = {key.agent for key, policy in old.items() if _find_call(call, key.directory, policy, None)}
    for key, policy in new.items():
        # If the base does not start on the other version, it is compared under `version`.
        previous = old.get(key) or old.get(key._replace(version=version))
        if key.agent in violators and (found := _find_call(call, key.directory, policy, previous)):
            yield key, found


def _find_call(call: ToolCall, directory: str, policy: Policy, previous: Policy | None) -> DecidedCall | None:
    """Return a form of `call` that `policy` allows in `directory` and `previous`, if given, does not."""
    workspace = Workspace().with_directory(directory or ".")
    results = (
        find_newly_allowed_form(previous, policy, form, workspace)
        if previous
        else find_allowed_form(policy, form, workspace)
        for form in list_forms(call, policy.dialect, workspace)
    )
    return next(filter(None, results), None)
