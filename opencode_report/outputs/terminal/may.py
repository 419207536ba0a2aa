"""The answer to one `explain --may` question, for people."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from opencode_report.enums import Decision
from opencode_report.messages import join_with_conjunction
from opencode_report.outputs.terminal.styling import format_location, style_text, wrap_text
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.utils.grouping import group_by

_COLORS = {Decision.ALLOW: "green", Decision.UNKNOWN: "magenta", Decision.ASK: "yellow", Decision.DENY: "red"}
_INDENT = 11
_MAX_NAMES = 8


def format_decisions(
    question: str, rules: Mapping[str, PermissionRule], routes: Mapping[str, list[str]], shorten: Callable[[str], str]
) -> Iterator[str]:
    """Yield the agents grouped by deciding rule, with those that may make the call first, and then the `routes`."""
    yield "\n" + style_text(f"May an agent call {question}?", bold=True)
    by_rule = group_by(rules, lambda agent: rules[agent])
    for rule in sorted(by_rule, key=lambda rule: rule.effect.strictness):
        first, *rest = wrap_text(", ".join(by_rule[rule]), _INDENT) or [""]
        yield f"  {style_text(f'{rule.effect:8}', fg=_COLORS[rule.effect])} {first.lstrip()}"
        yield from rest
        origin = format_location(shorten(rule.path), rule.line) if rule.path else "built into OpenCode"
        yield from wrap_text(f"{_format_rule(rule)}  ({origin})", _INDENT, dim=True)
    for subagents, agents in group_by(routes, lambda agent: tuple(routes[agent])).items():
        names = join_with_conjunction(agents, _MAX_NAMES), join_with_conjunction(subagents, _MAX_NAMES, "or")
        first, *rest = wrap_text("{} can start {}, which may make the call".format(*names), _INDENT)
        yield f"  {style_text('via task', fg=_COLORS[Decision.ALLOW])} {first.lstrip()}"
        yield from rest


def _format_rule(rule: PermissionRule) -> str:
    action = f'"{ANY}"' if rule.action == ANY else rule.action
    return f"{action}: {rule.effect}" if rule.resource == ANY else f'{action}: "{rule.resource}": {rule.effect}'
