"""Parses permission rules in the forms of other tools and in invented forms, and formats rules as V1's map."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from opencode_report.enums import Decision
from opencode_report.loaders.opencode.diagnosis import BOOLEAN_WORDS
from opencode_report.loaders.opencode.schemas import TOOLS_WITHOUT_PATTERNS
from opencode_report.messages import Message
from opencode_report.parsers.yaml_values import to_js_string
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.permissions.tools import SHELL, resolve_tool_name
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import EditError

CLAUDE_TOOLS = {"agent": "task", "ls": "list", "notebookedit": "edit", "askuserquestion": "question"}
_CLAUDE_RULE = compile_lazily(r"([\w*-]+)(?:\(([^()]*)\))?")
_EFFECTS = {
    **{word: Decision.ALLOW if truth else Decision.DENY for word, truth in BOOLEAN_WORDS.items()},
    **dict.fromkeys(("allow", "allowed", "always"), Decision.ALLOW),
    **dict.fromkeys(("ask", "prompt", "confirm"), Decision.ASK),
    **dict.fromkeys(("deny", "denied", "never", "none", "block", "disallow"), Decision.DENY),
}
_PATTERN_FIELDS = ("resource", "pattern", "patterns")
_TOOL_FIELDS = ("tool", "permission", "action")
_UNCLEAR = Message("it is unclear what its permission rules are meant to allow")


def parse_effect(value: object) -> Decision | None:
    """Return the decision that a word such as `never` or a boolean stands for, or None."""
    return None if isinstance(value, dict | list) else _EFFECTS.get(to_js_string(value).strip().lower())


def parse_rules(value: Any, tool: str | None = None) -> list[PermissionRule]:
    """Return the rules in `value`, which holds those of `tool` or else of all tools. Raises `EditError` if unclear.

    Besides V1's map, `value` may be a list of rule records, of small maps or of what is allowed, or a map of `allow`,
    `ask` and `deny` lists. What a list of allowed tools or patterns omits gets `ask`.
    """
    if effect := parse_effect(value):
        return [PermissionRule(tool or ANY, ANY, effect)]
    if isinstance(value, list):
        is_allowlist = any(isinstance(item, str) for item in value)
        default = [PermissionRule(tool or ANY, ANY, Decision.ASK)] if is_allowlist else []
        return default + [rule for item in value for rule in _parse_item(item, tool)]
    if not isinstance(value, dict):
        raise EditError(_UNCLEAR)
    rules, listed = [], []
    for key, item in value.items():
        if isinstance(item, list) and (effect := parse_effect(key)):
            listed += [rule for entry in item for rule in _parse_entry(entry, tool, effect)]
        elif tool:
            rules.append(PermissionRule(tool, ANY if key == "default" else key, _require_effect(item)))
        else:
            rules += parse_rules(item, key)
    return rules + sorted(listed, key=lambda rule: rule.effect.strictness)


def _parse_item(item: Any, tool: str | None) -> list[PermissionRule]:
    """Return the rules of one list item, such as `read`, `{edit: deny}` or `{action:, resource:, effect:}`."""
    if not isinstance(item, dict):
        return _parse_entry(item, tool, Decision.ALLOW)
    fields = {key: value for key, value in item.items() if key not in _PATTERN_FIELDS}
    name = next((key for key in _TOOL_FIELDS if isinstance(item.get(key), str) and not parse_effect(item[key])), None)
    if not name and fields == item:
        return parse_rules(item, tool)
    owner = fields.pop(name) if name else tool
    if len(fields) != 1:
        raise EditError(_UNCLEAR)
    ((key, effect),) = fields.items()
    written = next((item[field] for field in _PATTERN_FIELDS if field in item), ANY)
    patterns = written if isinstance(written, list) else [written]
    action = _convert_tool_name(owner or key)
    return [rule for pattern in patterns for rule in _parse_entry(pattern, action, _require_effect(effect))]


def _parse_entry(entry: Any, tool: str | None, effect: Decision) -> list[PermissionRule]:
    """Return the rules that give `effect` to `entry`, which is a pattern of `tool` or else names a tool."""
    if not isinstance(entry, str):
        raise EditError(_UNCLEAR)
    return [PermissionRule(tool, entry, effect)] if tool else list(parse_claude_rules(entry, effect))


def _require_effect(value: object) -> Decision:
    if effect := parse_effect(value):
        return effect
    raise EditError(_UNCLEAR)


def parse_claude_rules(written: object, effect: Decision) -> Iterator[PermissionRule]:
    """Yield the rules for entries such as `Read`, `Bash(git diff:*)` and `mcp__github__search`."""
    for name, argument in _CLAUDE_RULE.findall(to_js_string(written)):
        tool = _convert_tool_name(name)
        for pattern in re.split(r",\s*", argument or ANY):
            resource = re.sub(r":\*$", " *", pattern) if tool == SHELL else pattern.removeprefix("./")
            yield PermissionRule(tool, resource, effect)


def _convert_tool_name(name: str) -> str:
    if name.startswith("mcp__"):
        server, _, tool = name.removeprefix("mcp__").partition("__")
        return f"{server}_{tool or ANY}"
    return CLAUDE_TOOLS.get(name.lower()) or resolve_tool_name(name) or name.lower()


def format_permission_map(rules: Iterable[PermissionRule]) -> dict[str, Any]:
    """Return `rules` as the value of `permission`, with each tool at the position of its first rule."""
    by_tool: dict[str, dict[str, str]] = {}
    for rule in rules:
        patterns = by_tool.setdefault(rule.action, {})
        resource = ANY if rule.action in TOOLS_WITHOUT_PATTERNS else rule.resource
        patterns.pop(resource, None)  # The last rule decides, so one that is repeated moves to the end.
        patterns[resource] = str(rule.effect)
    return {tool: patterns[ANY] if list(patterns) == [ANY] else patterns for tool, patterns in by_tool.items()}
