"""Finds the permission rules that do not decide the calls that their author meant.

A rule is reported only if those calls get another decision. It is not reported if a later file overrides it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from opencode_report.enums import Decision
from opencode_report.errors import UnreadableError
from opencode_report.faults import LoadOutcome
from opencode_report.loaders.opencode.definitions.agents import Agent
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.permissions.reading import Layer
from opencode_report.permissions.matching import ANY, PermissionRule, expand_pattern
from opencode_report.permissions.policy import HOME_PREFIX, Policy, ToolCall, Workspace
from opencode_report.permissions.queries import is_rule_dead
from opencode_report.permissions.shell import split_commands
from opencode_report.permissions.tools import COMMON_TOOLS, OTHER_NAMES, PATH_TOOLS, SHELL, resolve_tool_name
from opencode_report.rules.permissions.targets import (
    Targets,
    collect_targets,
    create_example,
    is_bare_command,
    is_wrong_resource,
)
from opencode_report.utils.patterns import expand_braces


class Cause(StrEnum):
    """Why a rule is ineffective. Fingerprints contain the values, so they must not change."""

    OVERRIDDEN = "overridden"  # A broader rule is written after it.
    DISPLACED = "displaced"  # It is written after the broader rule, but merging moves it ahead.
    CONTRADICTED = "contradicted"  # Another rule has the same patterns and another effect.
    SWITCH_REPLACED = "switch-replaced"  # `permission` takes precedence over a `tools` switch.
    WRONG_TOOL = "wrong-tool"
    COMMAND_AS_TOOL = "command-as-tool"
    ABSOLUTE_PATH = "absolute-path"
    DOT_SLASH = "dot-slash"
    DIRECTORY = "folder"
    BRACES = "braces"
    COLON_STAR = "colon-star"
    PIPELINE = "pipeline"
    MISSES_ROOT = "misses-root"
    ROOT_ONLY = "root-only"
    BARE_COMMAND = "bare-command"
    SERVER_NAME = "server-name"  # The key is meant for the tools of an MCP server, and matches none of them.
    NO_TOOL = "no-tool"
    WRONG_RESOURCE = "wrong-resource"  # The tool's rules are matched against something else.


class IneffectiveRule(NamedTuple):
    cause: Cause
    rule: PermissionRule
    decider: PermissionRule  # the rule that decides instead
    replacements: tuple[str, ...] = ()  # the tool names or the patterns that would work
    duplicate: PermissionRule | None = None  # the earlier rule whose position a displaced rule takes
    example: ToolCall | None = None  # a call that `rule` is meant for, and that gets the effect of `decider`

    @property
    def replacement(self) -> str:
        return self.replacements[0] if self.replacements else ""

    @property
    def loses_restriction(self) -> bool:
        return self.decider.effect.strictness < self.rule.effect.strictness


# These rules restrict something, or may do so on another machine, so they are warnings.
_PARTIAL_CAUSES = (Cause.MISSES_ROOT, Cause.PIPELINE, Cause.BARE_COMMAND, Cause.NO_TOOL, Cause.WRONG_RESOURCE)


class RuleGroup(NamedTuple):
    """The ineffective rules of one layer that one edit repairs."""

    layer: Layer
    members: list[IneffectiveRule]
    layer_members: list[IneffectiveRule]  # all the ineffective rules of the layer

    @property
    def main(self) -> IneffectiveRule:
        return next((found for found in self.members if found.loses_restriction), self.members[0])

    @property
    def effect(self) -> LoadOutcome:
        if self.main.cause == Cause.ROOT_ONLY:
            return LoadOutcome.DENIED_AT_ROOT_ONLY
        is_partial = self.main.cause in _PARTIAL_CAUSES
        return (
            LoadOutcome.DENIAL_LOST
            if self.main.loses_restriction and not is_partial
            else LoadOutcome.PERMISSION_INEFFECTIVE
        )


def list_layer_scopes(setup: LoadedConfiguration) -> list[tuple[list[Layer], Agent]]:
    """Return each agent's layers with that agent, after the top-level layers with an agent that has no rules."""
    return [(setup.top_level.layers, Agent("all")), *((agent.layers, agent) for agent in setup.agents.values())]


def find_ineffective_rules(setup: LoadedConfiguration) -> Iterator[tuple[Layer, list[IneffectiveRule]]]:
    """Yield each layer with its ineffective rules."""
    scopes = list_layer_scopes(setup)
    rules = [rule for layers, _ in scopes for layer in layers for rule in layer.rules]
    if not rules:
        return
    targets = collect_targets(setup, rules)
    for layers, agent in scopes:
        written = tuple(tuple(layer.rules) for layer in layers)
        if any(written):
            yield from zip(layers, _analyze_layers(written, setup.get_policy(agent), targets), strict=True)


@lru_cache(maxsize=512)  # Several rules ask, and again after each edit of another file.
def _analyze_layers(
    layers: tuple[tuple[PermissionRule, ...], ...], policy: Policy, targets: Targets
) -> list[list[IneffectiveRule]]:
    analyzer = _Analyzer(layers, policy, targets)
    results = (map(analyzer.analyze_rule, rules) for rules in layers)
    return [
        [analyzer.add_example(found) for found in layer if found and analyzer.changes_decision(found)]
        for layer in results
    ]


class _Analyzer:
    """Analyzes the `layers` of one agent, or of the top level."""

    def __init__(self, layers: tuple[tuple[PermissionRule, ...], ...], policy: Policy, targets: Targets) -> None:
        self._layers, self._policy, self._targets = layers, policy, targets
        self._written_index = {rule: index for index, rule in enumerate(rule for rules in layers for rule in rules)}
        self._layer_index = {rule: index for index, rules in enumerate(layers) for rule in rules}
        self._effective_index = {rule: index for index, rule in enumerate(policy.rules)}

    def analyze_rule(self, rule: PermissionRule) -> IneffectiveRule | None:
        policy, index = self._policy, self._effective_index.get(rule, -1)
        if " " in rule.action:
            return IneffectiveRule(Cause.COMMAND_AS_TOOL, rule, policy.find_rule(SHELL, rule.action))
        is_custom = self._targets.is_custom_tool(rule.action) and rule.action not in OTHER_NAMES
        tool = rule.action if is_custom else resolve_tool_name(rule.action) or rule.action
        deciders = [policy.find_rule(tool, form) for form in expand_pattern(rule.resource)]
        decider = next((other for other in deciders if other.effect == rule.effect), deciders[0])
        if (action := policy.dialect.get_action(tool)) != rule.action:
            return IneffectiveRule(Cause.WRONG_TOOL, rule, decider, (action,))
        if decider.effect != rule.effect:
            is_live = index >= 0 and is_rule_dead(policy.rules, index) is False
            return None if is_live else self._analyze_order(rule, decider)
        found = (None if is_custom else self._analyze_tool_name(rule)) or self._analyze_pattern(tool, rule)
        # A later rule for the calls that the pattern misses is a deliberate exception.
        return found if found and self._effective_index.get(found.decider, -1) <= index else None

    def changes_decision(self, found: IneffectiveRule) -> bool:
        rule, decider = found.rule, found.decider
        if rule.effect == decider.effect or Decision.UNKNOWN in (rule.effect, decider.effect):
            return False
        if rule.is_switch and rule.effect == Decision.ALLOW and not decider.is_switch:
            return False  # The switch only enables the tool, and `permission` restricts its calls.
        return self._layer_index.get(decider, -1) <= self._layer_index[rule]

    def add_example(self, found: IneffectiveRule) -> IneffectiveRule:
        """Return `found` with an example, if the plainest call that it is meant for gets the decider's effect."""
        rule, cause = found.rule, found.cause
        tool, resource = resolve_tool_name(rule.action) or rule.action, rule.resource
        if cause == Cause.COMMAND_AS_TOOL:
            tool, resource = SHELL, rule.action
        elif cause == Cause.SERVER_NAME:
            tool, resource = found.replacement, ANY
        elif cause == Cause.BARE_COMMAND:
            resource = f"{resource} example"
        elif cause in (Cause.WRONG_RESOURCE, Cause.NO_TOOL):
            resource = ANY
        elif cause not in (Cause.WRONG_TOOL, Cause.ABSOLUTE_PATH):
            resource = found.replacement or resource
        call = create_example(tool, resource)
        is_confirmed = self._policy.decide(call, Workspace()).effect == found.decider.effect
        return found._replace(example=call) if is_confirmed and cause != Cause.NO_TOOL else found

    def _analyze_tool_name(self, rule: PermissionRule) -> IneffectiveRule | None:
        if rule.action in COMMON_TOOLS:
            return None
        if patterns := self._targets.suggest_server_tools(rule):
            deciders = {pattern: self._policy.find_rule(pattern) for pattern in patterns}
            return self._report_missed(Cause.SERVER_NAME, rule, deciders)
        if self._targets.is_undefined_tool(rule.action) and rule.effect != Decision.ALLOW:
            return IneffectiveRule(Cause.NO_TOOL, rule, self._policy.find_rule(ANY))
        return None

    @staticmethod
    def _report_missed(
        cause: Cause, rule: PermissionRule, deciders: dict[str, PermissionRule]
    ) -> IneffectiveRule | None:
        """Return a result for those keys of `deciders`, the patterns that `rule` means, that get another effect."""
        missed = tuple(pattern for pattern, decider in deciders.items() if decider.effect != rule.effect)
        return IneffectiveRule(cause, rule, deciders[missed[0]], missed) if missed else None

    def _analyze_order(self, rule: PermissionRule, decider: PermissionRule) -> IneffectiveRule | None:
        layer, *later_layers = self._layers[self._layer_index[rule] :]
        later_actions = {other.action for rules in later_layers for other in rules}
        if rule not in self._effective_index and rule.action in later_actions:
            return None
        if rule.is_switch and not decider.is_switch:
            # If `permission` restates the switch, that rule gets the finding.
            is_restated = any(other[:3] == rule[:3] and not other.is_switch for other in layer)
            return None if is_restated else IneffectiveRule(Cause.SWITCH_REPLACED, rule, decider)
        if decider not in self._written_index:
            return None  # One of OpenCode's closing rules decides, and no order changes that.
        if decider.pattern == rule.pattern:
            return IneffectiveRule(Cause.CONTRADICTED, rule, decider)
        if self._written_index[decider] > self._written_index[rule]:
            return IneffectiveRule(Cause.OVERRIDDEN, rule, decider)
        same_tool = (other for other in self._written_index if other.action == rule.action)
        duplicate = next(other for other in same_tool if decider.action != rule.action or other.pattern == rule.pattern)
        return IneffectiveRule(Cause.DISPLACED, rule, decider, duplicate=duplicate)

    def _analyze_pattern(self, tool: str, rule: PermissionRule) -> IneffectiveRule | None:
        pattern, policy = rule.resource, self._policy
        is_absolute = pattern.startswith("/") or HOME_PREFIX.match(pattern)
        if tool in PATH_TOOLS and is_absolute and policy.dialect.paths_from_git_root:
            decider = policy.decide(ToolCall(tool, pattern), Workspace())
            relative = "../*" + pattern.partition("/")[2].lstrip(ANY)
            return IneffectiveRule(Cause.ABSOLUTE_PATH, rule, decider, (relative,))
        suggest = self._suggest_path_patterns if tool in PATH_TOOLS else self._suggest_command_patterns
        if tool in (*PATH_TOOLS, SHELL) and (found := suggest(rule)):
            cause, patterns = found
            return self._report_missed(cause, rule, {other: policy.find_rule(tool, other) for other in patterns})
        if tool not in (*PATH_TOOLS, SHELL) and is_wrong_resource(tool, pattern, self._targets):
            return IneffectiveRule(Cause.WRONG_RESOURCE, rule, policy.find_rule(tool))
        may_be_pipeline = tool == SHELL and rule.effect != Decision.ALLOW and re.search("[|&;]", pattern)
        if may_be_pipeline and len(split_commands(pattern)) > 1:
            return IneffectiveRule(Cause.PIPELINE, rule, policy.decide(ToolCall(tool, pattern), Workspace()))
        return None

    def _suggest_command_patterns(self, rule: PermissionRule) -> tuple[Cause, list[str]] | None:
        pattern = rule.resource
        if prefix := self._targets.suggest_command_prefix(pattern):
            return Cause.COLON_STAR, [prefix]
        if rule.effect == Decision.ALLOW or not is_bare_command(pattern):
            return None
        # An author who writes a wildcard for the same command knows that the bare one takes no arguments.
        patterns = (other.resource for other in self._policy.rules if other.action == rule.action)
        is_deliberate = any(other.startswith(pattern) and other.endswith(ANY) for other in patterns)
        is_exception = self._policy.find_rule(SHELL, f"{pattern} *").effect == Decision.DENY
        return None if is_deliberate or is_exception else (Cause.BARE_COMMAND, [f"{pattern} *"])

    def _suggest_path_patterns(self, rule: PermissionRule) -> tuple[Cause, list[str]] | None:
        pattern = rule.resource
        if pattern.startswith("./"):
            return Cause.DOT_SLASH, [pattern[2:] or ANY]
        if pattern.endswith("/") or pattern in self._targets.directories:
            return Cause.DIRECTORY, [f"{pattern.rstrip('/')}/*"]
        with suppress(UnreadableError):  # There are too many alternatives to list.
            if (alternatives := expand_braces(pattern)) != [pattern]:
                return Cause.BRACES, alternatives
        if rule.effect == Decision.DENY and pattern.startswith("**/"):
            return Cause.MISSES_ROOT, [pattern[3:]]
        if rule.effect == Decision.DENY and "/" not in pattern and not pattern.startswith((ANY, "mcp:")):
            return Cause.ROOT_ONLY, [f"*/{pattern}"]
        return None
