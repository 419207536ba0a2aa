"""Answers whether an agent may call a tool with some argument."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import force_setattr

from opencode_report.enums import Decision, ShellAccess
from opencode_report.errors import UsageError
from opencode_report.permissions.matching import (
    ANY,
    DEFAULT_RULE,
    PermissionRule,
    find_deciding_rule,
    get_longest_literal,
    matches,
    matches_action,
)
from opencode_report.permissions.shell import split_commands
from opencode_report.permissions.tools import EXTERNAL, OTHER_NAMES, PATH_TOOLS, SHELL, V2_NAMES, resolve_tool_name
from opencode_report.utils.lazy_regex import compile_lazily

HOME_PREFIX = compile_lazily(r"(?:~|\$HOME)(?=/|$)")


class PermissionDialect(NamedTuple):
    """How one version of OpenCode turns a tool call into the action and resource that rules are matched against."""

    uses_v2_names: bool
    # V1 gives every path relative to the git root. V2 gives it relative to the start directory, or absolute if outside.
    paths_from_git_root: bool
    expands_home_everywhere: bool  # Otherwise `~/` is expanded only in the patterns for paths.
    drops_chained_redirections: bool  # In `a && b > file`, V1 checks `b` and V2 checks `b > file`.
    starts_primary_agents: bool  # `task` accepts an agent whose mode is `primary`, although the model is not told so.
    nests_only_with_task_rule: bool  # A subagent starts no other unless one of its rules names `task`.

    def get_action(self, tool: str) -> str:
        return V2_NAMES.get(tool, tool) if self.uses_v2_names else tool


V1_DIALECT = PermissionDialect(
    uses_v2_names=False,
    paths_from_git_root=True,
    expands_home_everywhere=True,
    drops_chained_redirections=True,
    starts_primary_agents=True,
    nests_only_with_task_rule=True,
)
V2_DIALECT = PermissionDialect(
    uses_v2_names=True,
    paths_from_git_root=False,
    expands_home_everywhere=False,
    drops_chained_redirections=False,
    starts_primary_agents=False,
    nests_only_with_task_rule=False,
)


class Workspace(NamedTuple):
    """The absolute directories that paths are resolved against. The defaults stand for any clone on any machine."""

    start: str = "/<repository>"
    git_root: str | None = "/<repository>"
    home: str = "/<home>"

    def with_directory(self, directory: str) -> Workspace:
        """Return this workspace with the start in `directory`, which is relative to the current start."""
        return self._replace(start=f"{self.start}/{directory}")

    def expand_home(self, text: str) -> str:
        prefix = HOME_PREFIX.match(text)
        return self.home + text[prefix.end() :] if prefix else text


class ToolCall(NamedTuple):
    tool: str
    argument: str = ANY

    @classmethod
    def validate(cls, tool: str, argument: str) -> ToolCall:
        """Return the call that a user typed. `tool` may be either version's name; a misspelt one raises UsageError."""
        if not re.fullmatch(r"[\w.-]+", tool):
            raise UsageError(f"'{tool}' is not the name of a tool. Write TOOL=ARGUMENT, such as 'bash=git push'.")
        resolved = resolve_tool_name(tool) or tool
        if resolved != tool and tool not in OTHER_NAMES:
            raise UsageError(f"Unknown tool '{tool}'. Did you mean '{resolved}'?")
        return cls(resolved, argument or ANY)

    @classmethod
    def parse(cls, question: str) -> ToolCall:
        tool, _, argument = question.partition("=")
        return cls.validate(tool.strip(), argument.strip())


class Policy(Struct, frozen=True, dict=True, cache_hash=True):
    """One agent's effective rules, in order."""

    rules: Sequence[PermissionRule]
    dialect: PermissionDialect

    def __post_init__(self) -> None:
        force_setattr(self, "rules", tuple(self.rules))  # A list could not be hashed.

    def with_rules(self, rules: Sequence[PermissionRule]) -> Policy:
        return Policy(rules, self.dialect)

    def select_rules(self, tool: str) -> list[PermissionRule]:
        """Return the default rule, followed by the rules that apply to `tool`. The result must not be mutated."""
        if tool not in self._rules_by_tool:
            action = self.dialect.get_action(tool)
            self._rules_by_tool[tool] = [DEFAULT_RULE, *(r for r in self.rules if matches_action(action, r.action))]
        return self._rules_by_tool[tool]

    @cached_property
    def _rules_by_tool(self) -> dict[str, list[PermissionRule]]:
        return {}

    def find_rule(self, tool: str, resource: str = ANY) -> PermissionRule:
        """Return the rule that decides for `resource` exactly as given. The default is one that no pattern names."""
        text = resource.replace("\\", "/")
        for rule in reversed(self.select_rules(tool)):
            if get_longest_literal(rule.resource) in text and matches(resource, rule.resource):
                break
        return rule

    def classify_shell_access(self) -> ShellAccess:
        """Return the default decision for shell commands. `allow` is split by whether a pattern restricts it."""
        if (default := self.find_rule(SHELL).effect) != Decision.ALLOW:
            return ShellAccess(default)
        patterns = (rule.resource for rule in self.select_rules(SHELL) if rule.effect != Decision.ALLOW)
        is_restricted = any(self.find_rule(SHELL, pattern).effect != Decision.ALLOW for pattern in patterns)
        return ShellAccess.RESTRICTED if is_restricted else ShellAccess.UNRESTRICTED

    def decide(self, call: ToolCall, workspace: Workspace) -> PermissionRule:
        """Return the rule that decides `call`. If it needs several permissions, the strictest counts."""
        rules = [self._find_expanded_rule(*check, workspace) for check in self.list_checks(call, workspace)]
        if not rules:  # A command line such as `cd docs` has nothing to check.
            return self._find_tool_denial(call.tool) or DEFAULT_RULE
        return max(rules, key=lambda rule: (rule.effect.strictness, rule.is_written))

    def _find_tool_denial(self, tool: str) -> PermissionRule | None:
        """Return the last rule for `tool` if it denies everything, in which case OpenCode does not offer the tool."""
        last = self.select_rules(tool)[-1]
        return last if last.resource == ANY and last.effect == Decision.DENY else None

    def list_checks(self, call: ToolCall, workspace: Workspace) -> Iterator[tuple[str, str]]:
        """Yield each tool and resource that OpenCode checks for `call`, starting with the call's own tool."""
        if call.tool in PATH_TOOLS and call.argument != ANY:
            yield from self._list_path_checks(call, workspace)
        elif call.tool == SHELL:
            drops = self.dialect.drops_chained_redirections
            commands = split_commands(call.argument)
            texts = [c.strip_redirections() if drops and c.is_chained else c.text for c in commands]
            yield from ((SHELL, text) for text in texts)
        elif call.tool == EXTERNAL:
            yield EXTERNAL, workspace.expand_home(call.argument)
        else:
            yield call

    def _list_path_checks(self, call: ToolCall, workspace: Workspace) -> Iterator[tuple[str, str]]:
        file = PurePath(os.path.normpath(os.path.join(workspace.start, workspace.expand_home(call.argument))))
        is_inside = file.is_relative_to(workspace.git_root or workspace.start)
        if self.dialect.paths_from_git_root:
            root = PurePath(workspace.git_root or os.path.abspath(os.sep))
            # As in Node's `path.relative`, a path on another Windows drive stays absolute.
            yield call.tool, os.path.relpath(file, root) if PurePath(file.drive) == PurePath(root.drive) else str(file)
        else:
            yield call.tool, os.path.relpath(file, workspace.start) if is_inside else str(file)
        if not is_inside:
            yield EXTERNAL, str(file.parent / ANY)

    def _find_expanded_rule(self, tool: str, resource: str, workspace: Workspace) -> PermissionRule:
        """Return the deciding rule with `~/` expanded for `workspace`. Stored rules keep `~/` unexpanded."""
        if self.dialect.expands_home_everywhere or tool in (*PATH_TOOLS, EXTERNAL):
            return find_deciding_rule(self.rules, self.dialect.get_action(tool), resource, workspace.expand_home)
        return self.find_rule(tool, resource)
