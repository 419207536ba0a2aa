"""The fix for `forbidden-action`: it appends `deny` rules to the block of rules that is applied last."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.editor import Editor, encode_lossless
from opencode_report.editing.jsonc import JsoncEditor
from opencode_report.editing.permission_maps import append_native_rules, expand_action, has_only_v2_key, update_map
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Decision, Version
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.names import CONFIG_NAMES
from opencode_report.loaders.opencode.permissions.reading import Block, Layer, read_native_rules
from opencode_report.loaders.opencode.schemas import TOOLS_WITHOUT_PATTERNS
from opencode_report.messages import Message, join_messages, join_with_conjunction, public
from opencode_report.parsers.yaml_values import KeyPath
from opencode_report.permissions.forbidden import find_allowed_form, list_forms
from opencode_report.permissions.matching import ANY, PermissionRule, matches_action
from opencode_report.permissions.policy import V2_DIALECT, ToolCall
from opencode_report.permissions.tools import SHELL, V2_NAMES
from opencode_report.rules.permissions.scopes import AgentScope, Violation, iter_agent_scopes
from opencode_report.utils.grouping import group_by
from opencode_report.vfs.edits import Create, EditError
from opencode_report.vfs.gitignore import is_gitignored

_SHELL_KEY = "*sh*"
_SHELL_KEY_REASON = Message(
    'The key `*sh*` matches `bash` and `shell`. On V1, a new `bash` map would replace a global `"bash": "ask"`.'
)
_NEW_CONFIG = b'{\n  "$schema": "https://opencode.ai/config.json"\n}\n'
_NEW_CONFIG_PATHS = (*CONFIG_NAMES, ".opencode/opencode.json")


class _Target(NamedTuple):
    """A block that receives denials."""

    path: str
    key: KeyPath = ()
    is_native: bool = False  # Its rules are V2's `permissions` list.


class _Requirement(NamedTuple):
    """The denials that one agent needs on one version."""

    target: _Target
    patterns: list[str]
    setup: LoadedConfiguration
    layers: Sequence[Layer]  # the blocks that `setup` merges with the target


def deny_forbidden_forms(diagnostic: Diagnostic[Violation], state: RepositoryState) -> Iterator[Fix]:
    """Deny, on both versions, each form that the top level allows, or that the agent's own rules allow.

    The first fix covers all the tool's violations in the same block, since separate fixes would each need a trial.
    """
    violation = diagnostic.data
    if _has_outer_violation(violation, state):
        return  # That fix comes first, because V1 merges its keys with those of this directory.
    siblings = state.memoize(_group_violations).get(_get_block_key(violation), [])
    if len(siblings) > 1 and (fix := state.memoize(_build_joint_fix, _get_block_key(violation))):
        yield fix
    yield from _deny_calls(violation, [violation.call], state)


def _get_block_key(violation: Violation) -> Hashable:
    scope = violation.scope
    return violation.call.tool, scope.setup.start.directory.path, scope.name if violation.is_own else None


def _group_violations(state: RepositoryState) -> dict[Hashable, list[Violation]]:
    found = (found.data for found in state.inspection.diagnostics if not found.suppression)
    return group_by((data for data in found if isinstance(data, Violation)), _get_block_key)


def _build_joint_fix(state: RepositoryState, key: Hashable) -> Fix | None:
    """Return the one fix for all violations with the block `key`, or None if there is none."""
    violations = state.memoize(_group_violations)[key]
    calls = dict.fromkeys(other.call for other in violations if not _has_outer_violation(other, state))
    with suppress(EditError):
        return next(_deny_calls(violations[0], list(calls), state), None)
    return None


def _deny_calls(violation: Violation, calls: list[ToolCall], state: RepositoryState) -> Iterator[Fix]:
    """Yield the fix that denies `calls`, which are of one tool, where `violation` is."""
    editors = dict[str, Editor]()
    requirements = list(_list_requirements(violation, calls, state))
    for target, group in group_by(requirements, lambda requirement: requirement.target).items():
        if target.path not in editors:
            exists = state.get_node(target.path).exists
            editors[target.path] = state.open_editor(target.path) if exists else JsoncEditor(target.path, _NEW_CONFIG)
        editor = editors[target.path]
        if not editor.is_valid or (has_only_v2_key(editor, target.key) and not target.is_native):
            return  # The fix for the syntax error, or for the ignored `permissions`, comes first.
        _write_denials(editor, target, violation.call.tool, group)
    edits = [
        editor.to_edit() if state.get_node(path).exists else Create(path, encode_lossless(editor.text))
        for path, editor in editors.items()
    ]
    if edits:
        paths = join_with_conjunction(public(f"`{path}`") for path in editors)
        advice = Message("Add a `deny` rule to {paths} for each form of the action that is allowed.", paths=paths)
        uses_wildcard = any(f'"{_SHELL_KEY}"' in editor.text for editor in editors.values())
        yield Fix(edits, join_messages(" ", [advice, _SHELL_KEY_REASON]) if uses_wildcard else advice)


def _has_outer_violation(violation: Violation, state: RepositoryState) -> bool:
    """Return whether `violation` is at the top level, and that of a parent directory allows the same action."""
    parents = () if violation.is_own else violation.scope.setup.start.directory.list_ancestors()[1:]
    groups = (state.memoize(_group_violations).get((violation.call.tool, node.path, None), []) for node in parents)
    return any(other.call == violation.call for group in groups for other in group)


def _list_requirements(violation: Violation, calls: list[ToolCall], state: RepositoryState) -> Iterator[_Requirement]:
    reported, directory = violation.scope, violation.scope.setup.start.directory.path
    blocks = {_get_identity(layer.block) for layer in reported.agent.layers}
    candidates = (setup for version in Version for setup in state.iter_own_setups(version))
    setups = [setup for setup in candidates if setup.start.directory.path == directory]
    for scope in iter_agent_scopes(setups, state.settings):
        layers = scope.agent.layers if violation.is_own else scope.setup.top_level.layers
        # The versions can name one agent differently, so it is identified by its definitions.
        is_affected = not violation.is_own or any(_get_identity(layer.block) in blocks for layer in layers)
        if is_affected and (patterns := _list_missing_denials(calls, scope, is_own=violation.is_own)):
            yield _Requirement(_select_target(scope.setup, layers), patterns, scope.setup, layers)


def _get_identity(block: Block) -> tuple[str, KeyPath]:
    return block.node.real.display_path, block.key


def _list_missing_denials(calls: list[ToolCall], scope: AgentScope, *, is_own: bool) -> list[str]:
    """Return a pattern for each form of `calls` that is allowed, and that no earlier pattern covers."""
    tool = calls[0].tool
    policy, patterns = scope.restrict_policy(tool, is_own=is_own), []
    for form in [form for call in calls for form in list_forms(call, policy.dialect, scope.workspace)]:
        if find_allowed_form(policy, form, scope.workspace):
            denial = PermissionRule(policy.dialect.get_action(tool), form.denial, Decision.DENY)
            policy = policy.with_rules([*policy.rules, denial])
            patterns.append(form.denial)
    return patterns


def _select_target(setup: LoadedConfiguration, layers: Sequence[Layer]) -> _Target:
    """Return the last of `layers` that has rules, or else the last that git tracks, or else a new config."""
    own = [layer for layer in layers if layer.block.node.real.tree is setup.start.directory.tree]
    shared = [layer for layer in own if layer.rules or not is_gitignored(layer.block.node.real, is_directory=False)]
    if shared:
        block = next((layer for layer in reversed(shared) if layer.rules), shared[-1]).block
        return _Target(*_get_identity(block), is_native=_has_native_rules(block, layers))
    candidates = [setup.start.directory.join(path) for path in _NEW_CONFIG_PATHS]
    free = (node for node in candidates if not node.exists and not is_gitignored(node, is_directory=False))
    return _Target(next(free, candidates[0]).path)


def _has_native_rules(block: Block, layers: Sequence[Layer]) -> bool:
    """Return whether the version that read `layers` uses the `permissions` list of `block`."""
    native = set(read_native_rules(block))
    return any(rule in native for layer in layers for rule in layer.rules)


def _write_denials(editor: Editor, target: _Target, tool: str, requirements: list[_Requirement]) -> None:
    lists = sorted((requirement.patterns for requirement in requirements), key=len, reverse=True)
    patterns = list(dict.fromkeys(pattern for patterns in lists for pattern in patterns))
    if target.is_native:
        denials = (PermissionRule(V2_DIALECT.get_action(tool), pattern, Decision.DENY) for pattern in patterns)
        append_native_rules(editor, target.key, denials)
        return
    path = (*target.key, "permission")
    old = editor.get(path)
    distinct = {id(requirement.layers): requirement for requirement in requirements}.values()
    for keys in _list_key_choices(tool, expand_action(old), patterns):
        new = _add_denials(old, keys, patterns)
        if all(_only_appends_denials(requirement, new, tool, patterns) for requirement in distinct):
            update_map(editor, path, new)
            return
    raise EditError(Message("no key in `{path}` can add a rule that decides last", path=public(target.path)))


def _list_key_choices(tool: str, permission: dict[str, Any], patterns: list[str]) -> Iterator[list[str]]:
    """Yield the keys under `permission` that can hold the denials, the most conventional first.

    V1 replaces a global `"bash": "ask"` by a repository's `bash` map, which would allow every other command. A map
    therefore gets the tool's own name only if the block already has that key. A wildcard key merges with nothing.
    """
    if patterns == [ANY] or (tool in permission and tool not in TOOLS_WITHOUT_PATTERNS):
        yield [tool]
    keys = [name + ANY for name in dict.fromkeys([tool, V2_NAMES.get(tool, tool)])]
    if tool == SHELL and patterns != [ANY]:  # With the pattern `*`, this key would also deny a tool such as `publish`.
        keys = [_SHELL_KEY]
    yield keys
    yield [key + ANY for key in keys]  # Another config can have the first spelling, and so decide its position.


def _add_denials(permission: Any, keys: list[str], patterns: list[str]) -> dict[str, Any]:
    """Return a copy of `permission` with `patterns` denied under each of `keys`. No existing value changes."""
    result = expand_action(permission)
    for key in keys:
        rules = expand_action(result.get(key))
        rules |= {pattern: "deny" for pattern in patterns if pattern not in rules}
        result[key] = "deny" if rules == {ANY: "deny"} else rules
    return result


def _only_appends_denials(
    requirement: _Requirement, permission: dict[str, Any], tool: str, patterns: list[str]
) -> bool:
    """Return whether, after merging, `permission` keeps all rules in order and no `allow` follows the denials."""
    target, profile = requirement.target, requirement.setup.profile
    old_blocks = [layer.block for layer in requirement.layers]
    blocks = [
        block._replace(values={**block.values, "permission": permission})
        if _get_identity(block) == target[:2]
        else block
        for block in old_blocks
    ]
    if all(_get_identity(block) != target[:2] for block in blocks):
        return True  # The target is a new config.
    old, new = (profile.read_top_level_rules(side).rules for side in (old_blocks, blocks))
    action, old_rules = profile.dialect.get_action(tool), [rule[:3] for rule in old]
    if [rule[:3] for rule in new if rule[:3] in old_rules or rule.resource not in patterns] != old_rules:
        return False
    missing = set(requirement.patterns)
    for rule in reversed([rule for rule in new if matches_action(action, rule.action)]):
        if rule.effect.may_allow:
            break
        missing.discard(rule.resource)
    return not missing
