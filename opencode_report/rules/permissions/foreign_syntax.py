"""Rewrites restrictions that are written in another tool's form as the `permission` map that both versions read."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.editor import Editor
from opencode_report.editing.permission_maps import (
    check_permission_is_writable,
    expand_action,
    update_map,
    write_tool_rules,
)
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Decision, Version
from opencode_report.faults import Fault
from opencode_report.loaders.opencode.definitions.agents import Agent
from opencode_report.loaders.opencode.managed import apply_managed_config
from opencode_report.loaders.opencode.schemas import NATIVE_RULES, V1_PERMISSION
from opencode_report.messages import Message, public
from opencode_report.parsers.yaml_values import KeyPath
from opencode_report.permissions.formatting import format_tool
from opencode_report.permissions.intersection import intersect_rules
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.permissions.policy import V2_DIALECT
from opencode_report.permissions.tools import EDIT, OTHER_NAMES, resolve_tool_name
from opencode_report.rules.misspelt_keys import DENY_LISTS, loses_restrictions, suggest_rule_key
from opencode_report.rules.permissions.foreign_rules import (
    CLAUDE_TOOLS,
    format_permission_map,
    parse_claude_rules,
    parse_effect,
    parse_rules,
)
from opencode_report.vfs.edits import EditError

RESTRICTING_KEYS = (("permission",), ("permissions",), ("tools",), ("disable",))
_MERGES = Message("it merges two sets of rules")


def convert_v2_keys(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Rewrite `permissions`, `agents` or `disabled`, where V1 does not read the restrictions in them."""
    editor = state.open_editor(diagnostic.path)
    if not editor.is_valid:
        return
    is_v2 = bool(state.settings.repo.v2_evidence) and state.settings.profile.version == Version.V2
    section = "agent" if editor.get(("agents", diagnostic.entry)) is None else "agents"
    entry = (section, diagnostic.entry) if diagnostic.entry else ()
    value = editor.get((*entry, "permissions"))
    if is_v2 and isinstance(value, dict):
        yield _convert_to_rule_list(state.open_editor(diagnostic.path), entry)
    if section == "agents":
        yield from _rename_agents(editor, diagnostic.entry)
    elif value is not None:
        yield _convert_to_map(editor, entry)
    elif diagnostic.path.endswith(".md") and editor.get(("disabled",)) is True:
        advice = Message("Write `disable: true`, which both versions read.")
        yield Fix([editor.rename(("disabled",), "disable").to_edit()], advice, removes=[diagnostic.path])


def _rename_agents(editor: Editor, name: str) -> Iterator[Fix]:
    """Rename `agents` to `agent` if the entry `name` has rules, unless an entry has a key that only V2 defines."""
    agents = {key: entry for key, entry in editor.get(("agents",)).items() if isinstance(entry, dict)}
    has_v2_keys = any(entry.keys() & {"system", "request", "disabled"} for entry in agents.values())
    has_rules = agents.get(name, {}).keys() & {"permission", "permissions", "tools"}
    if has_rules and not has_v2_keys and editor.get(("agent",)) is None:
        editor.rename(("agents",), "agent")
        fixes = [_convert_to_map(editor, ("agent", key)) for key, entry in agents.items() if "permissions" in entry]
        guess = next((fix.guess for fix in fixes if fix.guess), None)
        yield Fix([editor.to_edit()], Message("Rename `agents` to `agent`, and use V1's keys in its entries."), guess)


def remove_edit_aliases(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Remove `write` and `patch` from `permission`. V1 ignores them, and in V2 they can override an `edit` denial."""
    if found := state.find_definition(diagnostic, Version.V1):
        editor, parent = state.open_editor(diagnostic.path), (*(found[0].key if found[0].config else ()), "permission")
        names = [name for name in editor.get(parent) or () if OTHER_NAMES.get(name) == EDIT]
        for name in names:
            editor.remove((*parent, name))
        if names:
            name = format_tool(names[0])
            advice = Message("Remove `{name}` from `permission`. V1 ignores it, and V2 reads it as `edit`.", name=name)
            yield Fix([editor.to_edit()], advice)


def convert_unknown_key(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Rename a misspelt `permission` or `tools`, or restate Claude Code's `disallowedTools` under `permission`."""
    if not isinstance(diagnostic.data, Fault):
        return
    editor = state.open_editor(diagnostic.path)
    found = state.find_definition(diagnostic) if diagnostic.entry else None
    parent = found[0].key if found else ()
    values = editor.get(parent)
    keys = (key for key, value in values.items() if loses_restrictions(key, value, values))
    if not (key := next((key for key in keys if editor.get_line((*parent, key)) == diagnostic.line), None)):
        return
    check_permission_is_writable(editor, parent)
    if key in DENY_LISTS:
        editor.set((*parent, "permission"), format_permission_map(parse_claude_rules(values[key], Decision.DENY)))
        yield Fix([editor.to_edit()], Message("Deny the tools of `{key}` under `permission`.", key=public(key)))
    elif (intended := suggest_rule_key(key)) not in values:
        yield Fix([editor.rename((*parent, key), intended).to_edit()])


def _convert_to_map(editor: Editor, entry: KeyPath) -> Fix:
    """Rewrite `permissions` at `entry` as `permission`, or merge it into the `permission` map that is there."""
    path, target = (*entry, "permissions"), (*entry, "permission")
    value, guess = editor.get(path), None
    if editor.get(target) is not None:
        added, own = (format_permission_map(parse_rules(editor.get(key))) for key in (path, target))
        if any(own[tool] != rules for tool, rules in added.items() if tool in own):
            raise EditError(Message("`permission` and `permissions` conflict, and only its author can merge them"))
        added = {tool: rules for tool, rules in added.items() if tool not in own}
        update_map(editor, target, added | expand_action(editor.get(target)))
        return Fix(
            [editor.remove(path).to_edit()], Message("Move the rules of `permissions` into `permission`."), _MERGES
        )
    advice = Message("Rename `permissions` to `permission`, which both versions read.")
    if any(isinstance(mismatch.value, list) for mismatch in V1_PERMISSION.validate(value)):
        guess = _rewrite_lists(editor, path)
        advice = Message("Rewrite `permissions` as a `permission` map, which both versions read.")
    return Fix([editor.rename(path, "permission").to_edit()], advice, guess)


def _rewrite_lists(editor: Editor, path: KeyPath) -> Message | None:
    """Replace the rules at `path`, which contain a list, by a map. Return why that is a guess, if it is one."""
    value = editor.get(path)
    editor.set(path, format_permission_map(parse_rules(value)))
    is_claude_form = isinstance(value, dict) and value.keys() <= {"allow", "ask", "deny"}
    is_known_form = is_claude_form or not NATIVE_RULES.validate(value)
    return None if is_known_form else Message("it guesses what a list of rules is meant to allow")


def _convert_to_rule_list(editor: Editor, entry: KeyPath) -> Fix:
    """Rewrite the `permissions` map at `entry` as V2's list."""
    path = (*entry, "permissions")
    rules = [rule._replace(action=V2_DIALECT.get_action(rule.action)) for rule in parse_rules(editor.get(path))]
    editor.set(path, [rule.without_origin() for rule in rules])
    return Fix([editor.to_edit()], Message("Rewrite `permissions` as a list of `action`, `resource` and `effect`."))


def convert_tools_list(
    editor: Editor, path: KeyPath, diagnostic: Diagnostic, state: RepositoryState
) -> tuple[str, str | None]:
    """Replace Claude Code's `tools` list at `path` by its intersection with the rules that every agent has.

    The rules of an existing `permission` map come last. Return the advice, and why the edit is a guess, if it is one.
    """
    parent, value = path[:-1], editor.get(path)
    check_permission_is_writable(editor, parent)
    own = parse_rules(editor.get((*parent, "permission")) or {})
    if any(rule.action == ANY for rule in own):
        raise EditError(Message('it has a `tools` list and a rule for `"*"`, and only its author can merge them'))
    found = state.find_definition(diagnostic, Version.V1)
    setup = found[1] if found else next(state.iter_own_setups(Version.V1))
    if managed_text := state.settings.managed_text:
        setup = apply_managed_config(setup, managed_text)
    inherited = setup.get_policy(Agent("all")).rules
    if isinstance(value, list) and dict in map(type, value):  # `- write: false` is a map with needless dashes.
        rules = listed = parse_rules(value)
    else:
        listed = list(parse_claude_rules(value, Decision.ALLOW))
        rules = intersect_rules([PermissionRule(ANY, ANY, Decision.DENY), *listed], inherited)
    if any(rule.effect == Decision.UNKNOWN for rule in rules):
        raise EditError(Message("the rules that the agent inherits are unknown, or too complex to combine"))
    denied = parse_claude_rules(editor.get((*parent, "disallowedTools")) or [], Decision.DENY)
    permission = format_permission_map([*rules, *own, *denied])
    if editor.get((*parent, "permission")) is None:
        editor.set(path, permission).rename(path, "permission")
    else:
        editor.set((*parent, "permission"), permission).remove(path)
    names = (rule.action for rule in listed if rule.action not in (ANY, *CLAUDE_TOOLS.values()))
    unknown = next((name for name in names if not resolve_tool_name(name)), None)
    guess = _MERGES if own else unknown and Message("it guesses OpenCode's name for the tool `{name}`", name=unknown)
    if {rule.resource for rule in inherited if rule.is_written} & {rule.resource for rule in rules} - {ANY}:
        guess = guess or Message("it copies rules of the config, whose later changes then miss this agent")
    return Message("Replace `tools` with a `permission` map that allows only those tools."), guess


def move_switch(editor: Editor, path: KeyPath) -> str:
    """Move the entry of `tools` at `path`, which holds `ask` or patterns, to `permission`. Return the advice."""
    ((tool, rules),) = format_permission_map(parse_rules({path[-1]: editor.get(path)})).items()
    if editor.get((*path[:-2], "permission", tool)) is not None:
        raise EditError(Message("`tools` and `permission` conflict, and only its author can merge them"))
    write_tool_rules(editor, path[:-2], tool, expand_action(rules))
    editor.remove(path)
    return Message("Move `{tool}` from `tools` to `permission`.", tool=format_tool(tool))


def repair_permission(editor: Editor, path: KeyPath, value: Any) -> tuple[str, str | None]:
    """Replace the invalid `value` at `path` by its strictest reading, or by `ask` if it is unclear.

    Return the advice, and why the edit is a guess, if it is one.
    """
    key = format_tool(path[-1]) if re.fullmatch(r"[\w-]+", path[-1]) else public("a pattern")
    if isinstance(value, list):
        guess = _rewrite_lists(editor, path[: path.index("permission") + 1])
        return Message("Rewrite the lists under `permission` as maps."), guess
    if isinstance(value, dict):
        effects = {parse_effect(effect) or Decision.ASK for effect in value.values()}
        effect = max(effects, key=lambda effect: effect.strictness, default=Decision.ASK)
        is_exact = len(effects) == 1 and ANY in value
        editor.set(path, effect.value)
        guess = None if is_exact else Message("it applies the strictest rule to every use of `{key}`", key=key)
        return Message("Write `{key}: {effect}`, because `{key}` takes no patterns.", key=key, effect=effect), guess
    parsed = parse_effect(value)
    editor.set(path, (parsed or Decision.ASK).value)
    guess = None if parsed else Message("it guesses what `{key}` is meant to allow", key=key)
    return Message("Write `{effect}` for `{key}`.", effect=parsed or Decision.ASK, key=key), guess


def is_rule_key(key: str) -> bool:
    """Return whether `key` names a tool or is a pattern, and so belongs under `permission` or `tools`."""
    return ANY in key or bool(resolve_tool_name(key))
