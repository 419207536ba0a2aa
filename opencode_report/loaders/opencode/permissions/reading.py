"""From the `tools`, `permission` and `permissions` keys of a file to rules that know their file and line."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from opencode_report.enums import Decision
from opencode_report.loaders.opencode.schemas import ACTION, NATIVE_RULE
from opencode_report.parsers.yaml_values import KeyPath, merge_recursively
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.permissions.tools import EDIT, V2_NAMES
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

_EDIT_SWITCHES = ("write", "patch")
_V2_ACTIONS = V2_NAMES | dict.fromkeys((*_EDIT_SWITCHES, "apply_patch"), EDIT)
_ARRAY_INDEX = compile_lazily(r"0|[1-9][0-9]{0,8}")


class Block(NamedTuple):
    """A place that can hold rules: the top level of a config, an agent's entry in it, or an agent's front matter."""

    values: Mapping[str, Any]
    node: Node
    line_of: Callable[[KeyPath], int]  # for a key path that starts in `values`
    key: KeyPath = ()  # where `values` is in the file

    def create_rule(self, action: str, resource: str, effect: object, *key: str) -> PermissionRule:
        # A valid value that is no action is a `{env:}` or `{file:}` reference that was not filled in.
        decision = Decision(str(effect)) if ACTION.accepts(effect) else Decision.UNKNOWN
        return PermissionRule(
            action, resource, decision, self.node.real.display_path, self.line_of(key), self.key + key
        )


class Layer(NamedTuple):
    """The rules of one block as they are written, including any that merging then discards."""

    block: Block
    rules: list[PermissionRule]


def read_classic_rules(block: Block) -> list[PermissionRule]:
    """Return the rules of `block` in V1's syntax: first the older `tools` switches, then `permission`."""
    rules = [
        block.create_rule(action, ANY, effect, "tools", tool) for tool, action, effect in _list_switches(block.values)
    ]
    permission = block.values.get("permission")
    for action, resource, effect in _list_entries(_convert_to_map(permission)):
        key = ["permission"]
        if isinstance(permission, dict):
            key += [action, resource] if isinstance(permission[action], dict) else [action]
        rules.append(block.create_rule(action, resource, effect, *key))
    return rules


def read_native_rules(block: Block) -> list[PermissionRule]:
    """Return the rules of `block` in V2's syntax, a `permissions` list."""
    items = block.values.get("permissions")
    return [
        block.create_rule(item["action"], item["resource"], item["effect"], "permissions", str(index), "action")
        for index, item in enumerate(items if isinstance(items, list) else ())
        if not NATIVE_RULE.validate(item)
    ]


def convert_to_v2_actions(rules: Iterable[PermissionRule]) -> list[PermissionRule]:
    return [rule._replace(action=_V2_ACTIONS.get(rule.action, rule.action)) for rule in rules]


def build_permission_map(values: Mapping[str, Any]) -> dict[str, Any]:
    """Return the `permission` map in `values`, merged over the `tools` switches."""
    return {action: effect for _, action, effect in _list_switches(values)} | _convert_to_map(values.get("permission"))


def order_merged_rules(merged: Mapping[str, Any], written: Iterable[PermissionRule]) -> list[PermissionRule]:
    """Return the rules of the map `merged`, each from the last of `written` that has its key."""
    latest = {(rule.action, rule.resource): rule for rule in written}
    return [latest[action, resource] for action, resource, _ in _list_entries(merged) if (action, resource) in latest]


class TopLevel(NamedTuple):
    """The rules at the top level of the configs, which apply to every agent."""

    layers: list[Layer]
    rules: list[PermissionRule]
    references: tuple[PermissionRule, ...] = ()  # They open directories that OpenCode's own rules would ask about.
    statements: tuple[PermissionRule, ...] = ()  # What this list denies is denied, whatever an agent's rules say.


def merge_top_level_v1(blocks: Sequence[Block]) -> TopLevel:
    """V1 merges the maps of all configs first, so a key stays where the first config put it."""
    merged: dict[str, Any] = {}
    for block in blocks:
        merged = merge_recursively(
            merged, {key: _convert_to_map(block.values.get(key)) for key in ("tools", "permission")}
        )
    permission = merge_recursively(build_permission_map({"tools": merged.get("tools")}), merged.get("permission", {}))
    layers = [Layer(block, read_classic_rules(block)) for block in blocks]
    written = [rule for layer in layers for rule in layer.rules]
    switches_first = sorted(written, key=lambda rule: rule.key[0] != "tools")
    return TopLevel(layers, order_merged_rules(permission, switches_first))


def merge_top_level_v2(blocks: Sequence[Block]) -> TopLevel:
    """V2 appends the rules of each config to those of the configs before it."""
    layers = [
        Layer(block, convert_to_v2_actions(read_classic_rules(block)) + read_native_rules(block)) for block in blocks
    ]
    return TopLevel(layers, [rule for layer in layers for rule in layer.rules])


def _list_switches(values: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    """Yield each tool under `tools` with its action and its effect."""
    for tool, is_on in _convert_to_map(values.get("tools")).items():
        if isinstance(is_on, bool):
            yield tool, EDIT if tool in _EDIT_SWITCHES else tool, "allow" if is_on else "deny"


def _list_entries(permission: Mapping[str, Any]) -> Iterator[tuple[str, str, Any]]:
    for action, value in sorted(permission.items(), key=_get_javascript_order):
        for resource, effect in sorted(_convert_to_map(value).items(), key=_get_javascript_order):
            if not ACTION.validate(effect):
                yield action, resource, effect


def _convert_to_map(value: Any) -> dict[str, Any]:
    """A bare action such as `allow` is short for `{"*": "allow"}`."""
    if isinstance(value, str):
        return {ANY: value}
    return value if isinstance(value, dict) else {}


def _get_javascript_order(item: tuple[str, Any]) -> float:
    """A JavaScript object lists its whole-number keys first, wherever they were written."""
    return int(item[0]) if _ARRAY_INDEX.fullmatch(item[0]) else math.inf
