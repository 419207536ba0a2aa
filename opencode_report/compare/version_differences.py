"""Finds the restrictions that an agent has under one version of OpenCode and loses under the other."""

from __future__ import annotations

from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.switches import BuiltInPlugin
from opencode_report.messages import Message, public
from opencode_report.permissions.comparison import PermissionChange, find_widenings
from opencode_report.permissions.formatting import format_permission, format_rule, format_tool
from opencode_report.permissions.matching import matches
from opencode_report.permissions.policy import Policy
from opencode_report.permissions.tools import EDIT, SHELL, resolve_tool_name


def find_lost_restriction(agent: str, old: Policy, new: Policy) -> PermissionChange | None:
    """Return the first widening that a written rule causes. Those of the versions' own defaults are ignored."""
    if not any(rule.is_written for rule in (*old.rules, *new.rules)):
        return None
    changes = find_widenings({agent: old}, {agent: new})
    return next((change for change in changes if change.before.is_written or _is_newly_read(change, old)), None)


def _is_newly_read(change: PermissionChange, old: Policy) -> bool:
    """Return whether `change.after` is a written rule that `old` does not apply to the tool."""
    action, origin = old.dialect.get_action(change.tool), (change.after.path, change.after.key)
    is_read = any((rule.path, rule.key) == origin and matches(action, rule.action) for rule in old.rules)
    return change.after.is_written and not is_read


def describe_states(change: PermissionChange, old: Policy, new: Policy) -> tuple[Message, Message]:
    """Return a summary of `old` and of `new` that shows a widening, and never only a narrowing."""
    defaults = [[policy.find_rule(tool).effect for tool in (EDIT, SHELL)] for policy in (old, new)]
    before, after = (Message("edit: {edit}, shell: {shell}", edit=edit, shell=shell) for edit, shell in defaults)
    if not any(new_effect.strictness < old_effect.strictness for old_effect, new_effect in zip(*defaults, strict=True)):
        permission = format_permission(change.tool, change.pattern)
        before, after = (
            Message("{calls}: {effect}", calls=permission, effect=r.effect) for r in (change.before, change.after)
        )
    return before, after


def describe_cause(change: PermissionChange, old_name: str, after: LoadedConfiguration) -> tuple[Message, Message]:
    """Return the reason for `change` and the advice. `old_name` is the agent's name under the other version."""
    lost, decider = change.before, change.after
    names = {"version": public(after.profile.title), "tool": format_tool(change.tool), "path": public(lost.path)}
    if lost == decider:
        return Message("Its permission rules are too complex to compare."), Message("Use fewer wildcards.")
    if lost.key[:1] in (("policies",), ("plugins",), ("plugin",)):
        names |= {"key": public(lost.key[0])}
        return (
            Message("{version} does not apply the entry under `{key}` in `{path}`.", **names),
            Message("Also deny the calls under `permission.{tool}`. Both versions read that.", **names),
        )
    if removal := after.switches.find_removal(BuiltInPlugin.AGENTS):
        names |= {"plugin": BuiltInPlugin.AGENTS, "path": public(removal.path)}
        return (
            Message("`{path}` removes `{plugin}`, so {version} ignores every permission rule.", **names),
            Message("Remove that entry from the list of plugins."),
        )
    kept = {(rule.path, rule.key) for rule in after.get_policy(after.agents[change.agent]).rules}
    if old_name != change.agent and (lost.path, lost.key) not in kept:
        names |= {"old": public(old_name), "new": public(change.agent)}
        return (
            Message(
                "{version} calls this agent `{new}`, so the rules for `{old}` in `{path}` no longer apply.", **names
            ),
            Message("Move those rules into the agent's own file, and remove the entry from `{path}`.", **names),
        )
    for rule in (decider, lost):
        if rule.is_written and resolve_tool_name(rule.written_name) == change.tool != rule.written_name:
            names |= {"name": format_tool(rule.written_name), "path": public(rule.path)}
            return (
                Message("V2 reads `{name}` in `{path}` as `{tool}`, and V1 ignores it.", **names),
                Message(
                    "Write the rules for that tool only under `permission.{tool}`. Both versions read that.", **names
                ),
            )
    names |= {"new": format_rule(decider), "old": format_rule(lost)}
    return Message(
        "In {version}, {new} decides instead of {old}, because the versions merge rules in a different order.", **names
    ), Message("Write all the agent's rules for `{tool}` in one `permission` map, with the broadest first.", **names)
