"""The rules that OpenCode itself gives to every agent, and to each built-in one.

Left out are the rules that open OpenCode's own data, temporary and skill directories, whose paths differ between
machines.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from opencode_report.enums import Decision
from opencode_report.permissions.matching import ANY, DEFAULT_RULE, PermissionRule


class BuiltInRules(NamedTuple):
    defaults: list[PermissionRule]  # They come first, for every agent.
    by_agent: Mapping[str, list[PermissionRule]]  # They come next, and so the configs' top-level rules override them.
    closing: list[PermissionRule]  # They come last, and so nothing overrides them.


def _allow(*actions: str) -> list[PermissionRule]:
    return [PermissionRule(action, ANY, Decision.ALLOW) for action in actions]


def _ask(*actions: str) -> list[PermissionRule]:
    return [PermissionRule(action, ANY, Decision.ASK) for action in actions]


def _deny(*actions: str) -> list[PermissionRule]:
    return [PermissionRule(action, ANY, Decision.DENY) for action in actions]


_ENV_FILES = [
    PermissionRule("read", "*.env", Decision.ASK),
    PermissionRule("read", "*.env.*", Decision.ASK),
    PermissionRule("read", "*.env.example", Decision.ALLOW),
]
V1_PLAN_FILES = PermissionRule("edit", ".opencode/plans/*.md", Decision.ALLOW)
V2_PLAN_FILES = PermissionRule("edit", "~/.opencode/plan/*", Decision.ALLOW)

V1_RULES = BuiltInRules(
    defaults=[
        DEFAULT_RULE,
        *_ask("doom_loop", "external_directory"),
        *_deny("question", "plan_enter", "plan_exit"),
        *_allow("read"),
        *_ENV_FILES,
    ],
    by_agent={
        "build": _allow("question", "plan_enter"),
        "plan": [
            *_allow("question", "plan_exit"),
            PermissionRule("task", "general", Decision.DENY),
            *_deny("edit"),
            V1_PLAN_FILES,
        ],
        "general": _deny("todowrite"),
        "explore": [
            *_deny(ANY),
            *_allow("grep", "glob", "list", "bash", "webfetch", "websearch", "read"),
            *_ask("external_directory"),
        ],
        "compaction": _deny(ANY),
        "title": _deny(ANY),
        "summary": _deny(ANY),
    },
    closing=[],
)
V2_RULES = BuiltInRules(
    defaults=[DEFAULT_RULE, *_ENV_FILES],
    by_agent={
        "build": _allow("question"),
        "plan": [*_allow("question"), *_deny("edit"), V2_PLAN_FILES],
        "general": _deny("question", "subagent"),
        "explore": [
            *_deny(ANY),
            *_allow("shell", "grep", "glob", "webfetch", "websearch", "read"),
            *_ENV_FILES,
            *_deny("subagent"),
            *_allow("external_directory"),
        ],
        "compaction": [],
        "title": _deny(ANY),
        "summary": _deny(ANY),
    },
    closing=[*_deny("browser"), PermissionRule("skill", "browser", Decision.DENY)],
)
