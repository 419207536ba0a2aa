"""Exact questions about one rule list. Past the search limit, the answer is a rule whose effect is `unknown`."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import product, takewhile
from typing import NamedTuple

from opencode_report.enums import Decision
from opencode_report.permissions.matching import ANY, DEFAULT_RULE, PermissionRule, expand_pattern, matches
from opencode_report.permissions.policy import Policy, ToolCall
from opencode_report.permissions.solver import CallPattern, SearchLimitError, Solver

# Rules without their file and line, so that equal lists share cache entries. The first one matches every call.
BareRules = tuple[tuple[CallPattern, Decision], ...]


class CallSet(NamedTuple):
    """The calls of `tool` whose resource matches one of `patterns` and none of `exceptions`."""

    tool: str  # V1's name
    patterns: tuple[str, ...] = (ANY,)
    exceptions: tuple[str, ...] = ()


class DecidedCall(NamedTuple):
    example: ToolCall
    rule: PermissionRule  # the rule that decides `example`


def find_allowed_call(policy: Policy, calls: CallSet) -> DecidedCall | None:
    """Return a call in `calls` that `policy` allows or may allow, or None if it denies or asks for every one.

    Earlier entries of `calls.patterns` are preferred for the example.
    """
    rules = policy.select_rules(calls.tool)
    try:
        found = _find_allowed_index(strip_rules(rules, calls.tool), calls)
    except SearchLimitError:
        return DecidedCall(ToolCall(calls.tool, calls.patterns[0]), create_unknown_rule(rules))
    return DecidedCall(found[0], rules[found[1]]) if found else None


def find_newly_allowed_call(old: Policy, new: Policy, tool: str, resource: str) -> DecidedCall | None:
    """Return a call of `tool` that matches `resource`, that `new` allows or may allow and `old` restricts more."""
    rules, solver = new.select_rules(tool), Solver()
    sides = strip_rules(old.select_rules(tool), tool), strip_rules(rules, tool)
    if sides[0] == sides[1]:
        return None

    def list_deciders(side: BareRules) -> list[tuple[int, CallPattern, Decision, int]]:
        """Return the index, pattern, effect and later rules of each rule that decides a call of `resource`."""
        pairs = enumerate(zip(side, compile_later_rules(solver, side), strict=True))
        return [(i, *rule, later) for i, (rule, later) in pairs if solver.find_call([(tool, resource), rule[0]], later)]

    try:
        for (_, old_pattern, old_effect, old_later), (index, pattern, effect, later) in product(
            *map(list_deciders, sides)
        ):
            query = [(tool, resource), old_pattern, pattern], old_later | later
            is_wider = effect.may_allow and old_effect not in (Decision.ALLOW, effect)
            if is_wider and (call := solver.find_call(*query)):
                return DecidedCall(_build_example(solver, call, *query), rules[index])
    except SearchLimitError:
        return DecidedCall(ToolCall(tool, resource), create_unknown_rule(rules))
    return None


def is_rule_dead(rules: Sequence[PermissionRule], index: int) -> bool | None:
    """Return whether later rules decide every call that `rules[index]` matches, or None past the search limit."""
    solver = Solver()
    try:
        later_masks = compile_later_rules(solver, strip_rules(rules[index:]))
        return solver.find_call([rules[index].pattern], later_masks[0]) is None
    except SearchLimitError:
        return None


def strip_rules(rules: Sequence[PermissionRule], tool: str | None = None) -> BareRules:
    """Return the pattern and effect of each rule. `tool`, if given, replaces each action."""
    return tuple(((tool or rule.action, rule.resource), rule.effect) for rule in rules)


def compile_later_rules(solver: Solver, rules: BareRules, excluded: Collection[CallPattern] = ()) -> list[int]:
    """Return, for each index in `rules`, the mask of all later rules and of `excluded`."""
    masks = [sum(map(solver.compile, dict.fromkeys(excluded)))]
    for pattern, _ in rules[:0:-1]:
        masks.append(masks[-1] | solver.compile(pattern))
    return masks[::-1]


def create_unknown_rule(rules: Sequence[PermissionRule]) -> PermissionRule:
    """Return the rule that stands for `rules` past the search limit, located at the last of them that is written."""
    last = next((rule for rule in reversed(rules) if rule.is_written), DEFAULT_RULE)
    return PermissionRule(ANY, ANY, Decision.UNKNOWN, last.path, last.line)


@lru_cache(maxsize=1024)
def _find_allowed_index(rules: BareRules, calls: CallSet) -> tuple[ToolCall, int] | None:
    restrictions = [pattern for (_, pattern), _ in takewhile(lambda rule: not rule[1].may_allow, reversed(rules))]
    resources = [resource for resource in calls.patterns if not any(_covers(other, resource) for other in restrictions)]
    if not resources:
        return None  # Building the automaton takes most of the time.
    solver = Solver()
    later_masks = compile_later_rules(solver, rules, [(calls.tool, pattern) for pattern in calls.exceptions])
    for resource in resources:
        for index, (pattern, effect) in enumerate(rules):
            query = [(calls.tool, resource), pattern], later_masks[index]
            if effect.may_allow and (call := solver.find_call(*query)):
                return _build_example(solver, call, *query), index
    return None


def _covers(pattern: str, other: str) -> bool:
    """Return True only if `pattern` matches all that `other` does, because its `*` absorb the wildcards of `other`."""
    return "?" not in pattern and all(matches(glob, pattern) for glob in expand_pattern(other))


def _build_example(solver: Solver, call: CallPattern, required: Sequence[CallPattern], excluded: int) -> ToolCall:
    return ToolCall(*solver.instantiate_pattern(solver.generalize_call(call, required, excluded), required, excluded))
