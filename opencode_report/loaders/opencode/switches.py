"""The config entries that turn parts of V2 off: selectors under `plugins`, and statements under `policies`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from opencode_report.enums import READ_STATUSES, Decision, ExtensionKind, Kind, Status
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.definitions.agents import Agent
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.extensions.extension import Extension
from opencode_report.loaders.opencode.extensions.plugins import iter_plugin_entries
from opencode_report.loaders.opencode.load_order import MANAGED_CONFIG
from opencode_report.loaders.opencode.schemas import POLICY_STATEMENT
from opencode_report.messages import Message, public
from opencode_report.parsers.validation import UNRESOLVED_VARIABLE
from opencode_report.permissions.matching import ANY, PermissionRule, find_deciding_rule, matches
from opencode_report.permissions.policy import HOME_PREFIX
from opencode_report.utils.lazy_regex import compile_lazily

_SELECTOR = compile_lazily(r"(-?)(\*|opencode(?:\.[\w-]+)*(?:\.\*)?)")
_INTEGRATION = compile_lazily(r"(mcp|skill):(.*)", re.DOTALL)
_TOOL_PATTERN = compile_lazily(r"[\w*?-]*", re.ASCII)
# The `opencode.tool.NAME` plugins whose tools check each permission.
TOOL_PLUGINS = {
    "edit": ("edit", "write", "patch"),
    **{name: (name,) for name in ("shell", "read", "glob", "grep", "skill", "subagent", "webfetch", "websearch")},
}


class SwitchAction(StrEnum):
    """What a switch applies to. All but `BUILT_IN` are spelt as in a policy statement."""

    BUILT_IN = "built-in"
    TOOL = "tool.use"
    MCP = "mcp.use"
    SKILL = "skill.use"


class BuiltInPlugin(StrEnum):
    """The built-in plugins of V2 whose removal is modelled, besides `TOOL_PLUGINS`."""

    AGENTS = "opencode.config.agent"  # It also applies the top-level permission rules.
    COMMANDS = "opencode.config.command"
    SKILLS = "opencode.config.skill"
    SHARED_SKILLS = "opencode.config.compatibility"  # those in `.claude` and `.agents`
    INSTRUCTIONS = "opencode.config.instruction"
    MCP = "opencode.config.mcp"
    FORMATTERS = "opencode.config.formatter"
    SHELL = "opencode.config.shell"
    PROVIDERS = "opencode.config.provider"
    PLAN_AGENT = "opencode.plan"
    OTHER_BUILT_IN_AGENTS = "opencode.agent"


_EXTENSION_PLUGINS = {
    ExtensionKind.MCP: BuiltInPlugin.MCP,
    ExtensionKind.FORMATTER: BuiltInPlugin.FORMATTERS,
    ExtensionKind.SHELL: BuiltInPlugin.SHELL,
    ExtensionKind.PROVIDER: BuiltInPlugin.PROVIDERS,
}


class Switches(NamedTuple):
    """Rules whose action is a `SwitchAction` and whose resource is a pattern for a name. The last match decides."""

    rules: tuple[PermissionRule, ...] = ()

    def find_denial(self, action: SwitchAction, name: str) -> PermissionRule | None:
        """Return the rule that turns `name` off, or None if it is on or that is unknown."""
        rule = find_deciding_rule(self.rules, action, name)
        return rule if rule.effect == Decision.DENY else None

    def find_removal(self, plugin_id: str) -> PermissionRule | None:
        """Return the selector that removes the built-in plugin `plugin_id`, or None."""
        return self.find_denial(SwitchAction.BUILT_IN, plugin_id)

    def list_tool_statements(self) -> tuple[PermissionRule, ...]:
        """Return the `tool.use` statements and the removed tools as rules for tool calls, in order."""
        rules = [
            part for rule in self.rules if matches(SwitchAction.TOOL, rule.action) for part in _split_statement(rule)
        ]
        for action, names in TOOL_PLUGINS.items() if self.rules else ():
            first, *others = (self.find_removal(f"opencode.tool.{name}") for name in names)
            if first and all(others):
                rules.append(first._replace(action=action, resource=ANY))
        return tuple(rules)

    def apply_to_definition(self, definition: Definition, plugin: BuiltInPlugin) -> Definition:
        """Return `definition`, disabled if `plugin`, which loads it, is removed or a statement denies it."""
        rule = self.find_removal(plugin)
        if definition.kind == Kind.SKILL:
            rule = rule or self.find_denial(SwitchAction.SKILL, definition.name)
        if not rule or definition.status not in READ_STATUSES:
            return definition
        return definition.with_status(Status.DISABLED, describe_denial(rule))

    def apply_to_extension(self, extension: Extension) -> Extension:
        """Return `extension`, disabled if the plugin that loads it is removed or a statement denies it."""
        is_off = extension.kind in _EXTENSION_PLUGINS and self.find_removal(_EXTENSION_PLUGINS[extension.kind])
        if extension.kind == ExtensionKind.MCP:
            is_off = is_off or self.find_denial(SwitchAction.MCP, extension.name)
        return extension._replace(is_enabled=False) if is_off else extension

    def apply_to_agents(self, agents: dict[str, Agent]) -> dict[str, Agent]:
        """Return `agents` without the removed built-in ones. One that a config also defines starts from nothing."""
        result = {}
        for name, agent in agents.items():
            plugin = BuiltInPlugin.PLAN_AGENT if agent.built_in == "plan" else BuiltInPlugin.OTHER_BUILT_IN_AGENTS
            if not (agent.built_in and self.find_removal(plugin)):
                result[name] = agent
            elif agent.parts:
                result[name] = replace(agent, built_in=None, mode=agent.settings.get("mode", "primary"))
        return result


def describe_denial(rule: PermissionRule) -> Message:
    """Return the reason for the status of something that `rule` turns off."""
    key = public(rule.key[-2])
    return Message("an entry under `{key}` in `{path}` turns it off", key=key, path=public(rule.path))


def read_switches(configs: list[Config]) -> Switches:
    """Selectors apply in load order. Statements apply in reverse, and those of the managed config last."""
    rules = [rule for config in configs for rule in _iter_selectors(config)]
    for config in sorted(configs, key=lambda config: config.node.path != MANAGED_CONFIG)[::-1]:
        rules += _iter_statements(config, config.get_section("experimental"), "experimental", "policies")
        rules += _iter_statements(config, config.data, "policies")
    return Switches(tuple(rules))


def _create_rule(config: Config, action: str, resource: str, effect: str, *key: str) -> PermissionRule:
    """Return a rule at `key`. An `{env:}` or `{file:}` may stand for anything, which makes the effect unknown."""
    if UNRESOLVED_VARIABLE.search(action + resource + effect):
        action, resource = (UNRESOLVED_VARIABLE.sub(ANY, text) for text in (action, resource))
        effect = Decision.UNKNOWN
    return PermissionRule(action, resource, Decision(effect), config.node.real.display_path, config.get_line(key), key)


def _iter_selectors(config: Config) -> Iterator[PermissionRule]:
    for entry in iter_plugin_entries(config, "plugin", "plugins"):
        # An unset variable is replaced by nothing.
        selector = _SELECTOR.fullmatch(UNRESOLVED_VARIABLE.sub("", entry.spec))
        if selector and not (selector[1] and isinstance(entry.raw_value, dict | list)):
            effect = Decision.DENY if selector[1] else Decision.ALLOW
            yield _create_rule(config, SwitchAction.BUILT_IN, selector[2], effect, *entry.key)


def _iter_statements(config: Config, section: dict[str, object], *key: str) -> Iterator[PermissionRule]:
    items = section.get("policies")
    if isinstance(items, str) and UNRESOLVED_VARIABLE.search(items):
        yield _create_rule(config, SwitchAction.TOOL, ANY, Decision.UNKNOWN, *key)
    for index, item in enumerate(items if isinstance(items, list) else ()):
        if isinstance(item, dict) and not POLICY_STATEMENT.validate(item):
            action, resource = item["action"], item["resource"]
            if action == "integration.use" and (integration := _INTEGRATION.fullmatch(resource)):
                action, resource = f"{integration[1]}.use", integration[2]
            yield _create_rule(config, action, resource, item["effect"], *key, str(index))


def _split_statement(statement: PermissionRule) -> Iterator[PermissionRule]:
    """Yield rules that together match the calls whose `TOOL:RESOURCE` matches the resource of `statement`.

    The colon is matched by a literal colon or by a wildcard before it.
    """
    pattern = statement.resource
    for index, character in enumerate(pattern):
        if character not in ":?*" or not _TOOL_PATTERN.fullmatch(pattern[:index]):
            continue
        action, resource = pattern[:index], pattern[index + 1 :]
        if character == ANY:
            action, resource = action + ANY, ANY + resource
        if not HOME_PREFIX.match(resource):
            yield statement._replace(action=action, resource=resource)
        elif matches("shell", action):  # A statement does not expand `~`, so only a command can match.
            yield statement._replace(action="shell", resource=resource)
