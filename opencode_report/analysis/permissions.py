"""Builds the rows of the `permissions` table, and restores a policy from a row."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

import msgspec

from opencode_report.analysis.layout import Exclusions, StartDirectory
from opencode_report.enums import Decision, ShellAccess, Version
from opencode_report.errors import UsageError
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.profiles import PROFILES
from opencode_report.parsers.secrets.masking import MASK
from opencode_report.permissions.delegation import DEFAULT_DEPTH, AgentGraph
from opencode_report.permissions.matching import PermissionRule
from opencode_report.permissions.policy import Policy, ToolCall, Workspace
from opencode_report.permissions.tools import EDIT, SHELL
from opencode_report.storage.json_cells import to_json
from opencode_report.storage.schema.permissions import BaselinePermissions, PermissionRow

_Row = TypeVar("_Row", bound=PermissionRow | BaselinePermissions)


class _StoredRule(msgspec.Struct, gc=False):
    action: str
    resource: str
    effect: Decision
    path: str | None = None
    line: int | None = None


_decode_rules = msgspec.json.Decoder(list[_StoredRule]).decode


def build_agent_graph(setup: LoadedConfiguration) -> AgentGraph:
    """Return the usable agents of `setup`. V2 reads `subagent_depth` only under `experimental`."""
    sections = [config.get_section("experimental") for config in setup.configs]
    if setup.profile.version == Version.V1:
        sections += [config.data for config in setup.configs]
    depths = (section.get("subagent_depth") for section in reversed(sections))
    policies = setup.get_policies()
    modes = {name: setup.agents[name].mode for name in policies}
    return AgentGraph(policies, modes, next((depth for depth in depths if type(depth) is int), DEFAULT_DEPTH))


def build_permission_rows(
    setups: dict[StartDirectory, LoadedConfiguration], exclusions: Exclusions
) -> Iterator[PermissionRow]:
    """Yield a row for each usable agent at the root, and for each that is new or differs in a subdirectory."""
    summarize = cache(lambda start: _summarize_agents(setups[start]))
    for start, setup in setups.items():
        if not start.is_owner:
            continue
        inherited = summarize(start.parent) if start.parent else {}
        default_agent = setup.default_agent
        for name, summary in summarize(start).items():
            agent = setup.agents[name]
            is_excluded = not agent.built_in and all(
                exclusions.match_path(part.node.display_path) for part in agent.parts
            )
            if summary != inherited.get(name) and not is_excluded:
                yield _build_permission_row(name, summary, setup, is_default=name == default_agent)


def _summarize_agents(setup: LoadedConfiguration) -> dict[str, tuple[Policy, dict[str, Any]]]:
    """Return each agent's policy, with the columns that its row takes from the agent graph."""
    graph = build_agent_graph(setup)
    columns: dict[str, dict[str, Any]] = {
        name: {"mode": mode, "subagent_depth": graph.max_depth} for name, mode in graph.modes.items()
    }
    for column, tool in (("shell", SHELL), ("edit", EDIT)):
        decisions = {name: policy.find_rule(tool).effect for name, policy in graph.policies.items()}
        routes = graph.find_routes(decisions)
        for name, decision in decisions.items():
            columns[name] |= {column: decision, f"{column}_via": to_json(routes[name]) if name in routes else None}
    return {name: (policy, columns[name]) for name, policy in graph.policies.items()}


def _build_permission_row(
    name: str, summary: tuple[Policy, dict[str, Any]], setup: LoadedConfiguration, *, is_default: bool
) -> PermissionRow:
    agent, (policy, columns) = setup.agents[name], summary
    return PermissionRow(
        agent=name,
        shell_access=ShellAccess.BLOCKED if setup.can_start is False else policy.classify_shell_access(),
        built_in=agent.built_in is not None,
        is_default=is_default,
        path=agent.parts[-1].node.real.display_path if agent.parts else None,
        folder=setup.start.directory.display_path,
        opencode=setup.profile.version,
        rules=_encode_rules(policy),
        **columns,
    )


@lru_cache(maxsize=512)  # Each fix trial builds the rows again.
def _encode_rules(policy: Policy) -> str:
    return to_json([rule.as_json() for rule in policy.rules])


def select_directory_rows(rows: Sequence[_Row], directory: str) -> dict[str, _Row]:
    """Return each agent's row in `directory`, from one repository's `rows`. It may be that of a parent directory."""
    parts = directory.split("/")
    outermost_first = [".", *("/".join(parts[: depth + 1]) for depth in range(len(parts)))]
    return {row.agent: row for path in outermost_first for row in rows if row.folder == path}


def decode_agent_graph(rows: Mapping[str, PermissionRow]) -> AgentGraph:
    """Return the graph for `rows`, a result of `select_directory_rows`."""
    policies = {agent: decode_policy(row) for agent, row in rows.items()}
    max_depth = max((row.subagent_depth for row in rows.values()), default=DEFAULT_DEPTH)
    return AgentGraph(policies, {agent: row.mode for agent, row in rows.items()}, max_depth)


def decode_policy(row: PermissionRow | BaselinePermissions) -> Policy:
    if row.rules is None:
        raise UsageError("This database was published without its permission rules. Load the one that `scan` wrote.")
    rules = [PermissionRule(*msgspec.structs.astuple(rule)) for rule in _decode_rules(row.rules)]
    return Policy(rules, PROFILES[row.opencode].dialect)


def find_deciding_rule(row: PermissionRow, call: ToolCall) -> PermissionRule:
    """Return the rule that decides `call` for the agent of `row`. Relative paths start in the row's directory.

    Its effect is `unknown` if the decision depends on whether a masked pattern matches.
    """
    policy, workspace = decode_policy(row), Workspace().with_directory(row.folder)
    deciding_rule = policy.decide(call, workspace)
    # Each masked rule that disagrees is tried with a wildcard in place of its mask.
    widened = {
        rule: rule._replace(resource=rule.resource.replace(MASK, "*"))
        for rule in policy.rules
        if MASK in rule.resource and rule.effect != deciding_rule.effect
    }
    if not widened:
        return deciding_rule
    widened_rule = policy.with_rules([widened.get(rule, rule) for rule in policy.rules]).decide(call, workspace)
    if widened_rule.effect == deciding_rule.effect:
        return deciding_rule
    masked = next((rule for rule, wide in widened.items() if wide == widened_rule), widened_rule)
    return masked._replace(effect=Decision.UNKNOWN)
