"""The fixers of ineffective permission rules. Where two rules conflict, the stricter one is made to decide."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.editor import Editor
from opencode_report.editing.permission_maps import append_native_rules, expand_action, update_map, write_tool_rules
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Decision
from opencode_report.faults import Fault
from opencode_report.messages import Message, join_with_conjunction
from opencode_report.permissions.formatting import format_pattern, format_rule, format_tool
from opencode_report.permissions.intersection import restrict_rules
from opencode_report.permissions.matching import ANY, PermissionRule, matches
from opencode_report.permissions.tools import OTHER_NAMES, SHELL, matches_no_call
from opencode_report.rules.permissions.analysis import Cause, IneffectiveRule, RuleGroup

# Each function edits one file and yields at most one fix, whose `edits` the caller fills in.
_Repair = Callable[[Editor, RuleGroup], Iterator[Fix]]
_EDITED = Fix([])


def repair_rules(diagnostic: Diagnostic[RuleGroup] | Diagnostic[Fault], state: RepositoryState) -> Iterator[Fix]:
    """Make the rules of the diagnostic decide, by edits of the block of rules that holds them."""
    group = diagnostic.data
    if not isinstance(group, RuleGroup):
        return
    if group.main.rule.is_native:
        repairs = _LIST_REPAIRS.get(group.main.cause, (_append_rules,))
    else:
        repairs = _REPAIRS.get(group.main.cause, ())
    for repair in repairs:
        editor = state.open_editor(diagnostic.path)
        for fix in repair(editor, group):
            yield fix._replace(edits=[editor.to_edit()], widens=not group.main.loses_restriction)


def _describe_spelling_guess(found: IneffectiveRule) -> Message | None:
    """Return the assumption of a `WRONG_TOOL` fix, or None if the written name is a known alias of the tool."""
    name, tool = found.rule.written_name, found.replacement
    if name.lower() in (*OTHER_NAMES, *OTHER_NAMES.values(), tool):
        return None
    return Message("it takes `{name}` for a misspelling of `{tool}`", name=format_tool(name), tool=format_tool(tool))


def _append_rules(editor: Editor, group: RuleGroup) -> Iterator[Fix]:
    """Restate each lost restriction at the end of V2's `permissions` list, in the form that works."""
    cause, rules = group.main.cause, []
    for found in (found for found in group.members if found.loses_restriction):
        for pattern in found.replacements or [found.rule.resource]:
            is_action = cause == Cause.SERVER_NAME
            rules.append(found.rule._replace(action=pattern) if is_action else found.rule._replace(resource=pattern))
    if rules:
        append_native_rules(editor, group.layer.block.key, rules)
        is_guess = cause in (Cause.CONTRADICTED, Cause.BARE_COMMAND)
        guess = Message("it chooses between readings of a rule") if is_guess else None
        yield Fix([], Message("Add the restriction, in a form that works, at the end of `permissions`."), guess)


def _rename_actions(editor: Editor, group: RuleGroup) -> Iterator[Fix]:
    """Correct the tool's name in each rule of V2's `permissions` list that has it."""
    for rule in group.layer.rules:
        if rule.action == group.main.rule.action and rule.is_native:
            editor.set(rule.key, group.main.replacement)
    yield Fix([], guess=_describe_spelling_guess(group.main))


def _find_common_map(group: RuleGroup) -> tuple[str, ...]:
    """Return the key path of the innermost map or list with the first rule and its decider, or () if there is none."""
    first, decider = group.members[0].rule, group.main.decider
    depth = next((index for index, (a, b) in enumerate(zip(decider.key, first.key, strict=False)) if a != b), 0)
    return first.key[:depth] if decider.path == first.path and decider.is_switch == first.is_switch else ()


def _move_restrictions(editor: Editor, group: RuleGroup) -> Iterator[Fix]:
    """Move only the restrictions below their decider, if it also overrides rules that allow more than it does."""
    parent, decider = _find_common_map(group), group.main.decider
    members = [found for found in group.members if found.rule.key[: len(parent)] == parent]
    lost = {found.rule.key[len(parent)] for found in members if found.loses_restriction}
    looser = {found.rule.key[len(parent)] for found in members if not found.loses_restriction}
    if parent and lost and looser and lost.isdisjoint(looser):
        values = editor.get(parent)
        keys = [key for key in values if key not in lost]
        index = keys.index(decider.key[len(parent)]) + 1
        keys[index:index] = [key for key in values if key in lost]
        update_map(editor, parent, {key: values[key] for key in keys})
        yield Fix([], Message("Move the rules that are stricter than {rule} below it.", rule=format_rule(decider)))


def _move_decider(editor: Editor, group: RuleGroup) -> Iterator[Fix]:
    if parent := _find_common_map(group):
        editor.move_before(group.main.decider.key[: len(parent) + 1], group.members[0].rule.key[len(parent)])
        yield _EDITED


def _remove_duplicate_switch(editor: Editor, group: RuleGroup) -> Iterator[Fix]:
    duplicate = group.main.duplicate
    if duplicate and duplicate.is_switch and duplicate.path == group.main.rule.path:
        editor.remove(duplicate.key)
        yield _EDITED


def _tighten_decider(editor: Editor, group: RuleGroup) -> Iterator[Fix]:
    rule, decider = group.main.rule, group.main.decider
    if group.main.loses_restriction and decider.path == rule.path and not decider.is_native:
        editor.set(decider.key, False if decider.is_switch else rule.effect.value)
        yield _prefer_rule(rule, decider)


def _restate_switch(editor: Editor, group: RuleGroup) -> Iterator[Fix]:
    """Write a `false` switch as a denial under `permission`. Patterns for the tool stay as exceptions."""
    found, block_key = group.main, group.layer.block.key
    if found.loses_restriction:
        tool = OTHER_NAMES.get(found.rule.action, found.rule.action)
        patterns = expand_action(editor.get((*block_key, "permission", tool)))
        patterns.pop(ANY, None)
        is_displaced = found.decider.action != found.rule.action  # The switch would keep its early position.
        write_tool_rules(editor, block_key, tool, {ANY: Decision.DENY.value} | patterns, moves_last=is_displaced)
        for member in group.members if is_displaced else ():
            editor.remove(member.rule.key)
        names = {"tool": format_tool(tool), "rule": format_rule(found.rule)}
        advice = Message("Deny it under `permission.{tool}`, or remove {rule} if you do not mean it.", **names)
        yield _prefer_rule(found.rule, found.decider)._replace(advice=advice)


def _prefer_rule(rule: PermissionRule, decider: PermissionRule) -> Fix:
    rules = {"rule": format_rule(rule), "decider": format_rule(decider)}
    advice = Message("Make {decider} as strict as {rule}, or remove {rule} if you do not mean it.", **rules)
    return Fix([], advice, Message("it prefers {rule} to the conflicting {decider}", **rules))


def _rename_tool(editor: Editor, group: RuleGroup) -> Iterator[Fix]:
    """Rename the tool's key, or merge its rules into those that the right key already has."""
    found = group.main
    key, name, tool = found.rule.key[: len(group.layer.block.key) + 2], found.rule.written_name, found.replacement
    names, existing = {"name": format_tool(name), "tool": format_tool(tool)}, editor.get((*key[:-1], tool))
    if existing is None:
        editor.rename(key, tool)
        yield Fix([], guess=_describe_spelling_guess(found))
    else:
        if found.rule.is_switch:
            editor.set((*key[:-1], tool), existing and editor.get(key))
        else:
            own, merged = (_select_rules(group, written_name) for written_name in (tool, name))
            rules = min(restrict_rules([*merged, *own], merged), restrict_rules([*own, *merged], own), key=len)
            write_tool_rules(editor, group.layer.block.key, tool, {rule.resource: rule.effect.value for rule in rules})
        editor.remove(key)
        advice = Message("Merge `{name}` into `{tool}`, which covers the same calls.", **names)
        yield Fix([], advice, Message("it applies the stricter of `{name}` and `{tool}` to both", **names))


def _select_rules(group: RuleGroup, written_name: str) -> list[PermissionRule]:
    return [rule for rule in group.layer.rules if rule.written_name == written_name and not rule.is_switch]


def _move_commands(editor: Editor, group: RuleGroup) -> Iterator[Fix]:
    commands = [found.rule for found in _select_similar(group) if found.rule.resource == ANY]
    if commands:
        block_key = group.layer.block.key
        patterns = expand_action(editor.get((*block_key, "permission", SHELL)))
        patterns = {key: value for key, value in patterns.items() if all(key != rule.action for rule in commands)}
        write_tool_rules(editor, block_key, SHELL, patterns | {rule.action: rule.effect.value for rule in commands})
        for rule in commands:
            editor.remove(rule.key)
        yield _EDITED


def _rename_pattern(editor: Editor, group: RuleGroup) -> Iterator[Fix]:
    """Correct the pattern in place, unless a command could match its present spelling."""
    found = group.main
    is_unused = found.cause != Cause.COLON_STAR or matches_no_call(SHELL, found.rule.resource)
    if is_unused and editor.get((*found.rule.key[:-1], found.replacement)) is None:
        editor.rename(found.rule.key, found.replacement)
        yield _EDITED


def _add_replacements(editor: Editor, group: RuleGroup) -> Iterator[Fix]:
    """Add the working patterns beside all rules of one map that have this cause. The old patterns stay."""
    cause, depth = group.main.cause, len(group.main.rule.key) - 1
    if cause == Cause.SERVER_NAME:
        depth = len(group.layer.block.key) + 1
    parent, added = group.main.rule.key[:depth], []
    items: list[tuple[str, Any]] = list(editor.get(parent).items())
    for found in (found for found in _select_similar(group) if found.rule.key[:depth] == parent):
        for pattern in reversed(found.replacements):
            keys = [key for key, _ in items]
            if pattern not in keys:
                # Narrower rules for the same command stay after the new rule, as its exceptions.
                narrower = (
                    index for index, key in enumerate(keys) if key.startswith(pattern[:-1]) and matches(key, pattern)
                )
                index = min(keys.index(found.rule.key[depth]) + 1, next(narrower, len(keys)))
                items.insert(
                    index,
                    (pattern, found.rule.effect == Decision.ALLOW if found.rule.is_switch else found.rule.effect.value),
                )
                added.append(pattern)
    if added:
        update_map(editor, parent, dict(items))
        if cause == Cause.BARE_COMMAND:
            yield Fix([], guess=Message("it assumes that the command is also unwanted with arguments"))
        elif cause in _RENAMED_CAUSES:
            patterns = join_with_conjunction(Message('`"{pattern}"`', pattern=format_pattern(p)) for p in added)
            yield Fix([], Message("Add the same rule for {patterns}.", patterns=patterns))
        else:
            yield _EDITED


def _select_similar(group: RuleGroup) -> list[IneffectiveRule]:
    """Return the layer's rules that fail for the same cause and in the same direction as those of `group`."""
    kind = group.main.cause, group.main.loses_restriction
    return [found for found in group.layer_members if (found.cause, found.loses_restriction) == kind]


_RENAMED_CAUSES = (Cause.DOT_SLASH, Cause.DIRECTORY, Cause.COLON_STAR)
_ADDED_CAUSES = (Cause.MISSES_ROOT, Cause.ABSOLUTE_PATH, Cause.BRACES, Cause.BARE_COMMAND, Cause.SERVER_NAME)
_REPAIRS: dict[Cause, tuple[_Repair, ...]] = {
    Cause.OVERRIDDEN: (_move_restrictions, _move_decider),
    Cause.DISPLACED: (_remove_duplicate_switch,),
    Cause.CONTRADICTED: (_tighten_decider,),
    Cause.SWITCH_REPLACED: (_restate_switch,),
    Cause.WRONG_TOOL: (_rename_tool,),
    Cause.COMMAND_AS_TOOL: (_move_commands,),
    **dict.fromkeys(_RENAMED_CAUSES, (_rename_pattern, _add_replacements)),
    **dict.fromkeys(_ADDED_CAUSES, (_add_replacements,)),
}
# For V2's `permissions` list. Any other cause is repaired by `_append_rules`.
_LIST_REPAIRS: dict[Cause, tuple[_Repair, ...]] = {
    Cause.OVERRIDDEN: (_move_decider, _append_rules),
    Cause.WRONG_TOOL: (_rename_actions,),
    **dict.fromkeys((Cause.PIPELINE, Cause.NO_TOOL, Cause.WRONG_RESOURCE, Cause.COMMAND_AS_TOOL), ()),
}
