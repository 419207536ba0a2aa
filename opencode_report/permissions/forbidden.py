"""Expands an entry of `[forbid] actions` into the ordinary forms of its call, and finds a form that a policy allows."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from opencode_report.enums import Decision
from opencode_report.permissions.matching import ANY
from opencode_report.permissions.policy import HOME_PREFIX, PermissionDialect, Policy, ToolCall, Workspace
from opencode_report.permissions.queries import CallSet, DecidedCall, find_allowed_call, find_newly_allowed_call
from opencode_report.permissions.shell import split_commands
from opencode_report.permissions.solver import IDENTIFIER
from opencode_report.permissions.tools import EXTERNAL, PATH_TOOLS, SHELL


class CallForm(NamedTuple):
    """One way to spell a forbidden call."""

    example: ToolCall
    patterns: tuple[str, ...]  # the resources of this form
    denial: str  # a pattern for a rule, which matches all of `patterns` and little else


class _Wrapper(NamedTuple):
    """Templates for the fields of a `CallForm`. `{}` is the wrapped command."""

    example: str
    patterns: tuple[str, ...]
    denial: str


_EXAMPLE_OPTIONS = {"git": "-C .", "terraform": "-chdir=.", "kubectl": "-n default"}
_SHELLS = ("sh -c", "bash -c", "bash -lc", "zsh -c")
_WRAPPERS = (
    _Wrapper("{}", ("{} *",), "{} *"),
    _Wrapper("CI=1 {}", (IDENTIFIER + "=* {} *",), "*=* {} *"),
    _Wrapper("env {}", ("env {} *", "env * {} *"), "env *{} *"),
    _Wrapper("command {}", ("command {} *", "command -p {} *"), "command *{} *"),
    _Wrapper("sh -c '{}'", tuple(shell + " *{}*" for shell in _SHELLS), "*sh -*c *{}*"),
)


def list_forms(call: ToolCall, dialect: PermissionDialect, workspace: Workspace) -> tuple[CallForm, ...]:
    """Return the forms of `call`, the plainest first. A path is spelt as `dialect` sees it from `workspace`."""
    if call.argument != ANY and call.tool == SHELL:
        return _list_command_forms(call.argument)
    if call.argument == ANY or call.tool not in PATH_TOOLS or call.argument.startswith(ANY):
        return (CallForm(_instantiate_call(call), (call.argument,), call.argument),)
    (_, resource), *external = Policy((), dialect).list_checks(call, workspace)
    # V1 matches an outside path relative to the git root, and V2 matches it absolute. This suffix matches both.
    suffix = ANY + os.path.normpath(HOME_PREFIX.sub("", call.argument, count=1)).lstrip(".")
    return (CallForm(_instantiate_call(call), (resource,), suffix if external else resource),)


def list_denials(entries: Iterable[str], dialect: PermissionDialect) -> set[str]:
    """Return the patterns, other than `*`, that deny the forms of `entries` at a repository's root."""
    calls = map(ToolCall.parse, entries)
    return {form.denial for call in calls for form in list_forms(call, dialect, Workspace())} - {ANY}


def find_allowed_form(policy: Policy, form: CallForm, workspace: Workspace) -> DecidedCall | None:
    """Return a call of `form` that `policy` allows or may allow, or None if it denies or asks for every one."""
    tool, decider = form.example.tool, policy.decide(form.example, workspace)
    if decider.effect.may_allow:
        return DecidedCall(form.example, decider)
    policy, call_sets = _expand_home(policy, tool, workspace), _list_call_sets(policy, form, workspace)
    results = [find_allowed_call(policy, calls) for calls in call_sets]
    return results[0] if results and all(results) else None


def find_newly_allowed_form(old: Policy, new: Policy, form: CallForm, workspace: Workspace) -> DecidedCall | None:
    """Return a call of `form` that `new` allows or may allow and that `old` restricts more, or None."""
    found = find_allowed_form(new, form, workspace)
    if not found or not find_allowed_form(old, form, workspace):
        return found
    before, after = (policy.decide(form.example, workspace) for policy in (old, new))
    if after.effect == Decision.ALLOW != before.effect:
        return DecidedCall(form.example, after)
    old, new = (_expand_home(policy, form.example.tool, workspace) for policy in (old, new))
    results = (
        find_newly_allowed_call(old, new, calls.tool, pattern)
        for calls in _list_call_sets(new, form, workspace)
        for pattern in calls.patterns
    )
    return next(filter(None, results), None)


def _expand_home(policy: Policy, tool: str, workspace: Workspace) -> Policy:
    """Return `policy`, with `~/` expanded if `tool` takes a path."""
    if tool not in (*PATH_TOOLS, EXTERNAL):
        return policy
    return policy.with_rules([r._replace(resource=workspace.expand_home(r.resource)) for r in policy.rules])


def _list_call_sets(policy: Policy, form: CallForm, workspace: Workspace) -> list[CallSet]:
    """Return the calls of `form`, and then the other permissions that they need. A literal form has none."""
    tool, patterns = form.example.tool, form.patterns
    if tool not in (*PATH_TOOLS, EXTERNAL):
        return [CallSet(tool, patterns)] if patterns else []
    if not any(ANY in pattern or "?" in pattern for pattern in patterns):
        return []
    _, *other_checks = policy.list_checks(form.example, workspace)
    own = CallSet(tool, tuple(map(workspace.expand_home, patterns)) if tool == EXTERNAL else patterns)
    return [own, *(CallSet(other_tool, (directory,)) for other_tool, directory in other_checks)]


@lru_cache(maxsize=256)
def _list_command_forms(line: str) -> tuple[CallForm, ...]:
    commands = split_commands(line)
    if len(commands) != 1:  # OpenCode checks each command of a pipeline alone, so denying the last one stops it.
        return (CallForm(_instantiate_call(ToolCall(SHELL, line)), (), commands[-1].text if commands else line),)
    spellings = list(_insert_options(commands[0].text.removesuffix(" *").split()))
    return tuple(
        CallForm(
            _instantiate_call(ToolCall(SHELL, wrapper.example.format(example))),
            tuple(_fill_template(template, pattern) for template in wrapper.patterns),
            _fill_template(wrapper.denial, pattern),
        )
        for wrapper in _WRAPPERS
        for example, pattern in spellings
    )


def _insert_options(words: list[str]) -> Iterator[tuple[str, str]]:
    """Yield an example and a pattern for `words`, and then for each gap that can hold the first inserted option.

    Any argument can precede a word that is itself an option, as in `git push origin --force`.
    """
    yield " ".join(words), " ".join(words)
    for index in range(1, len(words)):
        head, tail = " ".join(words[:index]), words[index:]
        if not head.endswith(ANY) and not tail[0].startswith(ANY):
            gap = ANY if tail[0].startswith("-") else "-*"
            option = _EXAMPLE_OPTIONS.get(head, "-v")
            yield f"{head} {option} {' '.join(tail)}", f"{head} {gap} {' *'.join(tail)}"


def _fill_template(template: str, command: str) -> str:
    pattern = template.format(command)
    pattern = pattern.removesuffix(" *") if command.endswith(ANY) else pattern
    return pattern.replace("**", ANY)


def _instantiate_call(call: ToolCall) -> ToolCall:
    """Return `call` with its wildcards replaced. A call without an argument stays as it is."""
    argument = call.argument if call.argument == ANY else call.argument.replace(ANY, "example").replace("?", "x")
    return call._replace(argument=argument)
