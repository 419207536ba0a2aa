"""V2's plugin selectors that discard a repository's configuration, and its policy statements that deny nothing."""

import json
from collections.abc import Iterator

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import Decision, RuleFamily, Severity, Version
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.switches import BuiltInPlugin, SwitchAction
from opencode_report.messages import Message, join_with_conjunction, public
from opencode_report.permissions.formatting import format_pattern
from opencode_report.permissions.matching import ANY
from opencode_report.permissions.policy import HOME_PREFIX, V2_DIALECT
from opencode_report.permissions.tools import EXTERNAL, PATH_TOOLS, resolve_tool_name
from opencode_report.rules.rule import Priority, RuleScope, rule
from opencode_report.settings import Settings
from opencode_report.utils.grouping import group_by

ORDER = 210
_LOST_BY_PLUGIN = {
    BuiltInPlugin.AGENTS: "the configured permission rules and agents",
    BuiltInPlugin.PLAN_AGENT: "the built-in restrictions of `plan`",
    BuiltInPlugin.OTHER_BUILT_IN_AGENTS: "the built-in restrictions of `explore`",
    BuiltInPlugin.INSTRUCTIONS: "the instructions",
    BuiltInPlugin.SKILLS: "the skills in `.opencode`",
    BuiltInPlugin.COMMANDS: "the commands",
}


def _build_example(**config: object) -> dict[str, str]:
    return {"opencode-report.toml": 'opencode = "v2"\n', "opencode.json": f"{json.dumps(config)}\n"}


def _build_denial(resource: str) -> dict[str, str]:
    return _build_example(policies=[{"action": "tool.use", "resource": resource, "effect": "deny"}])


@rule(
    id="built-in-plugin-removed",
    severity=Severity.WARNING,
    priority=Priority.LOST_RESTRICTION,
    title="A plugin selector turns off permission rules or prompts",
    family=RuleFamily.LOADING,
    scope=RuleScope.SETUP,
    versions=(Version.V2,),
    advice="Remove the entry, or make it name only the plugin that you mean to turn off.",
    fires=_build_example(permission={"bash": "deny"}, plugins=["-opencode.config.agent"]),
    quiet=_build_example(permission={"bash": "deny"}, plugins=["-opencode.warming"]),
)
def check_removed_plugins(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """Rules or prompts that the config sets have no effect. V2 applies a config through built-in plugins, and an entry
    that begins with `-` removes those that it matches."""
    for selector, plugins in group_by(_LOST_BY_PLUGIN, setup.switches.find_removal).items():
        if selector and selector.path:
            lost = join_with_conjunction((public(_LOST_BY_PLUGIN[plugin]) for plugin in plugins), max_count=6)
            message = Message(
                "The entry `-{selector}` makes V2 ignore {lost}.", selector=public(selector.resource), lost=lost
            )
            yield Diagnostic(selector.path, selector.line, message, cause=selector.resource)


@rule(
    id="policy-ineffective",
    severity=Severity.ERROR,
    priority=Priority.LOST_RESTRICTION,
    title="A policy statement denies nothing",
    family=RuleFamily.LOADING,
    scope=RuleScope.SETUP,
    versions=(Version.V2,),
    advice="Write the resource as `TOOL:PATTERN`, with V2's name for the tool.",
    fires=_build_denial("bash:git push *"),
    quiet=_build_denial("shell:git push *"),
)
def check_policy_statements(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """The agent can make the call that the statement was meant to deny. A `tool.use` statement is matched against
    `TOOL:RESOURCE`. Unlike in a permission rule, V1's tool names are not translated, and `~` is not expanded."""
    for statement in setup.switches.rules:
        is_denial = statement.action == SwitchAction.TOOL and statement.effect == Decision.DENY
        if is_denial and statement.path and (replacement := _suggest_resource(statement.resource)):
            message = Message(
                "The statement for `{resource}` matches no call.", resource=_format_resource(statement.resource)
            )
            advice = Message("Change its resource to `{resource}`.", resource=_format_resource(replacement))
            yield Diagnostic(statement.path, statement.line, message, cause=statement.resource, advice=advice)


def _format_resource(resource: str) -> str:
    return ":".join(map(format_pattern, resource.split(":", 1)))


def _suggest_resource(resource: str) -> str | None:
    """Return the resource that the author of `resource` meant, or None if `resource` can match a call."""
    name, colon, pattern = resource.partition(":")
    if {ANY, "?"} & set(name.partition(" ")[0]):  # The wildcard may match the colon.
        return None
    if " " in name:
        return f"shell:{resource}"
    tool = resolve_tool_name(name) or name
    if tool in (*PATH_TOOLS, EXTERNAL) and (prefix := HOME_PREFIX.match(pattern)):
        pattern = ANY + pattern[prefix.end() :]
    replacement = f"{V2_DIALECT.get_action(tool)}:{pattern if colon else ANY}"
    return None if replacement == resource else replacement
