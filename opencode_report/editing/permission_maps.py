"""Edits a `permission` map or V2's `permissions` list rule by rule, so that comments and formatting stay."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from opencode_report.editing.editor import Editor
from opencode_report.messages import Message
from opencode_report.parsers.yaml_values import KeyPath
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.vfs.edits import EditError


def expand_action(value: Any) -> dict[str, Any]:
    """Return `value` as a new map. A bare action such as `allow` is short for `{"*": "allow"}`."""
    return {ANY: value} if isinstance(value, str) else dict(value) if isinstance(value, dict) else {}


def update_map(editor: Editor, path: KeyPath, new: Any) -> None:
    """Make the value at `path` equal to `new`, with its keys in the same order. No old key may be missing in `new`."""
    old = editor.get(path)
    if not (isinstance(old, dict) and old and isinstance(new, dict)):
        if old != new:
            editor.set(path, new)
        return
    for key, value in new.items():
        if repr(value) != repr(old.get(key)):  # Unlike `==`, this sees the order of keys.
            update_map(editor, (*path, key), value)
    keys = list(editor.get(path))
    for index, key in enumerate(new):
        if keys[index] != key:
            editor.move_before((*path, key), keys[index])
            keys.insert(index, keys.pop(keys.index(key)))


def has_only_v2_key(editor: Editor, block_key: KeyPath) -> bool:
    """Return whether the block at `block_key` has rules under `permissions`, and no `permission`."""
    return bool(editor.get((*block_key, "permissions"))) and editor.get((*block_key, "permission")) is None


def check_permission_is_writable(editor: Editor, block_key: KeyPath) -> None:
    """Raise `EditError` if a new `permission` key at `block_key` would hide that V1 ignores its `permissions`."""
    if has_only_v2_key(editor, block_key):
        raise EditError(Message("it would add `permission` beside `permissions`, which must be rewritten first"))


def append_native_rules(editor: Editor, block_key: KeyPath, rules: Iterable[PermissionRule]) -> None:
    """Append `rules` to the `permissions` list of the block at `block_key`, which is created if it is missing."""
    path = (*block_key, "permissions")
    items = [rule.without_origin() | {"effect": str(rule.effect)} for rule in rules]
    if not editor.get(path):
        editor.set(path, items)
        return
    for index, item in enumerate(items, start=len(editor.get(path))):
        editor.set((*path, str(index)), item)


def write_tool_rules(
    editor: Editor, block_key: KeyPath, tool: str, patterns: dict[str, str], *, moves_last: bool = False
) -> None:
    """Set the rules for `tool` in the `permission` map of the block at `block_key`, and move them last if asked."""
    check_permission_is_writable(editor, block_key)
    path = (*block_key, "permission")
    permission = expand_action(editor.get(path))
    is_short = list(patterns) == [ANY] and not isinstance(permission.get(tool), dict)
    if moves_last:
        permission.pop(tool, None)
    update_map(editor, path, permission | {tool: patterns[ANY] if is_short else patterns})
