"""Restricts the rules that a fix puts into effect to what their agent was allowed before."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.editor import Editor
from opencode_report.editing.permission_maps import append_native_rules, expand_action, write_tool_rules
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Decision
from opencode_report.loaders.opencode.definitions.agents import Agent
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.messages import Message, join_with_conjunction
from opencode_report.parsers.yaml_values import KeyPath
from opencode_report.permissions.comparison import PermissionChange
from opencode_report.permissions.formatting import format_tool
from opencode_report.permissions.intersection import restrict_rules
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.permissions.policy import Policy

_RULE_KEYS = (("permission",), ("permissions",), ("tools",))


class Widening(NamedTuple):
    """A widening that verification found, with both setups."""

    change: PermissionChange
    old_policy: Policy | None  # None if the agent did not load
    old: LoadedConfiguration
    new: LoadedConfiguration


def write_intersections(widenings: Iterable[Widening], state: RepositoryState) -> Fix | None:
    """Return a fix of `state` that gives each widened tool the intersection of its new and its old rules, or None."""
    editors: dict[str, Editor] = {}
    limits: dict[tuple[str, KeyPath, str], list[PermissionRule]] = {}
    for widening in widenings:
        rule, tool = widening.change.after, widening.change.tool
        block_key, limit = _select_limit(widening)
        if rule.path and rule.local_key[:1] in _RULE_KEYS and (rule.path, block_key, tool) not in limits:
            limits[rule.path, block_key, tool] = limit
            editor = editors[rule.path] = editors.get(rule.path) or state.open_editor(rule.path)
            _write_intersection(editor, block_key, widening, limit)
    edits = [edit for edit in (editor.to_edit() for editor in editors.values()) if edit.data or edit.start != edit.end]
    if not edits:
        return None
    tools = join_with_conjunction(dict.fromkeys(Message("`{tool}`", tool=format_tool(key[2])) for key in limits))
    copied = (rule for key, limit in limits.items() for rule in limit if (rule.path, rule.block_key) != key[:2])
    copies_config = any(rule.is_written and rule.resource != ANY for rule in copied)
    return Fix(
        edits,
        Message("Keep the restrictions that already apply to {tools}.", tools=tools),
        Message("it copies rules of the config, whose later changes then miss this agent") if copies_config else None,
    )


def _write_intersection(editor: Editor, block_key: KeyPath, widening: Widening, limit: list[PermissionRule]) -> None:
    """Write, at `block_key`, the intersection of `limit` and the tool's rules in the block that causes `widening`."""
    cause, tool = widening.change.after, widening.change.tool
    policy, source = widening.new.get_policy(widening.new.agents[widening.change.agent]), cause.block_key
    written = [rule for rule in policy.select_rules(tool) if (rule.path, rule.block_key) == (cause.path, source)]
    rules = [rule._replace(action=policy.dialect.get_action(tool)) for rule in restrict_rules(written, limit)]
    if any(rule.effect == Decision.UNKNOWN for rule in rules):
        return
    if cause.is_native:
        kept = written if block_key == source else []
        pairs = takewhile(lambda pair: pair[0][1:3] == pair[1][1:3], zip(rules, kept, strict=False))
        append_native_rules(editor, block_key, rules[len(list(pairs)) :])
        return
    patterns = {rule.resource: rule.effect.value for rule in rules}
    if block_key != source:
        patterns |= expand_action(editor.get((*block_key, "permission", tool)))
    write_tool_rules(editor, block_key, tool, patterns, moves_last=written[-1].written_name != tool)


def _select_limit(widening: Widening) -> tuple[KeyPath, list[PermissionRule]]:
    """Return the key of the block that receives the intersection, and the old rules for the tool.

    A top-level rule is limited to what an agent with no rules of its own was allowed. If it lifts the restriction of
    one built-in agent, that agent's entry receives the intersection instead.
    """
    change, block_key = widening.change, widening.change.after.block_key
    shared = widening.old.get_policy(Agent("all")).select_rules(change.tool)
    is_top_level = change.after in widening.new.top_level.rules
    if not widening.old_policy or (is_top_level and change.before in shared):
        return block_key, [rule for rule in shared if is_top_level or rule.is_written]
    if is_top_level:
        block_key = ("agents" if change.after.is_native else "agent", change.agent)
    return block_key, widening.old_policy.select_rules(change.tool)
