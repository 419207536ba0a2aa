"""A permission rule, and how it matches. In both versions the last rule that matches decides."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import NamedTuple

from opencode_report.enums import Decision

ANY = "*"


class PermissionRule(NamedTuple):
    action: str  # a pattern for the tool's name
    resource: str  # a pattern for the command, path or name that the tool is called with
    effect: Decision
    path: str | None = None  # the file that it is written in, or None if it is built into OpenCode
    line: int | None = None
    key: tuple[str, ...] = ()  # its key path in that file, such as `("permission", "bash", "git *")`

    @property
    def pattern(self) -> tuple[str, str]:
        return self.action, self.resource

    @property
    def is_written(self) -> bool:
        return self.path is not None

    @property
    def local_key(self) -> tuple[str, ...]:
        """`key` without the `agent.NAME` around it."""
        return self.key[2:] if self.key[:1] in (("agent",), ("agents",), ("mode",)) else self.key

    @property
    def block_key(self) -> tuple[str, ...]:
        """The `agent.NAME` around `local_key`, or () for a rule at the top level of its file."""
        return self.key[: -len(self.local_key)]

    @property
    def is_native(self) -> bool:
        """Whether it is an item of V2's `permissions` list."""
        return self.local_key[:1] == ("permissions",)

    @property
    def is_switch(self) -> bool:
        """Whether it is written as `true` or `false` under `tools`."""
        return self.local_key[:1] == ("tools",)

    @property
    def written_name(self) -> str:
        """The tool's name as the file spells it, which OpenCode may have translated into another action."""
        key = self.local_key
        return key[1] if len(key) > 1 and key[0] in ("permission", "tools") else self.action

    def as_json(self) -> dict[str, object]:
        return self.without_origin() | {"path": self.path, "line": self.line}

    def without_origin(self) -> dict[str, object]:
        return {"action": self.action, "resource": self.resource, "effect": self.effect}


DEFAULT_RULE = PermissionRule(ANY, ANY, Decision.ALLOW)


def find_deciding_rule(
    rules: Sequence[PermissionRule], action: str, resource: str = ANY, expand: Callable[[str], str] = str
) -> PermissionRule:
    """Return the last rule that matches. The default `resource` is one that no narrower pattern names."""
    for rule in reversed(rules):
        if matches_action(action, rule.action) and matches(resource, expand(rule.resource)):
            return rule
    return DEFAULT_RULE


def matches(text: str, pattern: str) -> bool:
    """Return whether `pattern` matches all of `text`. `*` and `?` also match `/`."""
    if pattern in (ANY, text):
        return True
    text = text.replace("\\", "/")
    return get_longest_literal(pattern) in text and any(fnmatchcase(text, glob) for glob in _compile_globs(pattern))


matches_action = lru_cache(maxsize=4096)(matches)  # There are few tools, so the same questions keep coming up.


def expand_pattern(pattern: str) -> list[str]:
    """Return the globs that `pattern` stands for: `git push *` also matches `git push`, and a backslash is `/`."""
    glob = pattern.replace("\\", "/")
    return [glob, glob[:-2]] if glob.endswith(" *") else [glob]


@lru_cache(maxsize=8192)
def get_longest_literal(pattern: str) -> str:
    """Return the longest substring that every match of `pattern` contains. It rejects most texts cheaply."""
    return max(expand_pattern(pattern)[-1].replace("?", ANY).split(ANY), key=len)


@lru_cache(maxsize=8192)
def _compile_globs(pattern: str) -> list[str]:
    return [glob.replace("[", "[[]") for glob in expand_pattern(pattern)]
