"""Finds exactly the calls that one rule list allows more freely than another."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from opencode_report.enums import Decision
from opencode_report.permissions.matching import ANY, DEFAULT_RULE, PermissionRule, matches_action
from opencode_report.permissions.policy import V1_DIALECT, Policy, ToolCall
from opencode_report.permissions.queries import BareRules, compile_later_rules, create_unknown_rule, strip_rules
from opencode_report.permissions.solver import CallPattern, SearchLimitError, Solver
from opencode_report.permissions.tools import COMMON_TOOLS, TOOL_BY_NAME, matches_no_call

_NO_AGENT = Policy([PermissionRule(ANY, ANY, Decision.DENY)], V1_DIALECT)


class PermissionChange(NamedTuple):
    """Calls that `before` decided and `after` now decides. Past the search limit, both effects are `unknown`.

    `pattern` is for display. Where the two rules overlap in several ways, it describes only the one of `example`.
    """

    agent: str
    tool: str  # V1's name, such as `bash`, or a pattern for the names of other tools
    pattern: str  # It describes the resources, and is scanned text. `*` is whatever no narrower pattern names.
    example: ToolCall
    before: PermissionRule
    after: PermissionRule
    subagent: str = ""  # If set, `after` is a rule of this subagent, which `agent` can start.

    @property
    def is_narrowing(self) -> bool:
        return self.after.effect.strictness > self.before.effect.strictness


def find_widenings(before: Mapping[str, Policy], after: Mapping[str, Policy]) -> list[PermissionChange]:
    """Return one change for each agent, tool and pair of rules by which some call moves from `deny` towards `allow`.

    Both arguments map an agent's name to its policy, and may be of different versions. An agent that is only in `after`
    is compared with `build`. To follow a renamed agent, give it one name on both sides.
    """
    baseline = before.get("build", _NO_AGENT)
    return [
        change for agent, new in after.items() for change in _compare_policies(agent, before.get(agent, baseline), new)
    ]


def find_changes(before: Mapping[str, Policy], after: Mapping[str, Policy]) -> list[PermissionChange]:
    """Return the result of `find_widenings`, followed by the narrowings of the agents that are on both sides."""
    reverse = find_widenings(after, {agent: policy for agent, policy in before.items() if agent in after})
    swapped = (change._replace(before=change.after, after=change.before) for change in reverse)
    return [*find_widenings(before, after), *(change for change in swapped if change.is_narrowing)]


@lru_cache(maxsize=512)  # Several rules ask, and again in each fix trial.
def _compare_policies(agent: str, old: Policy, new: Policy) -> list[PermissionChange]:
    return list(_iter_widenings(agent, old, new))


def _iter_widenings(agent: str, old: Policy, new: Policy) -> Iterator[PermissionChange]:
    changed_actions = old != new and _list_changed_actions(old, new)
    if not changed_actions:
        return
    actions = dict.fromkeys([*COMMON_TOOLS, *(rule.action for rule in (*old.rules, *new.rules))])
    names = [action for action in actions if not _has_wildcard(action)]
    # An alias or a command is no tool. None stands for all the tools that no rule names literally.
    for tool in (*(name for name in names if " " not in name and TOOL_BY_NAME.get(name.lower(), name) == name), None):
        if tool and not any(matches_action(old.dialect.get_action(tool), action) for action in changed_actions):
            continue
        old_rules, new_rules = (
            side.select_rules(tool) if tool else _select_wildcard_rules(side) for side in (old, new)
        )
        old_bare, new_bare = strip_rules(old_rules, tool), strip_rules(new_rules, tool)
        if old_bare == new_bare:
            continue
        found = _find_widened_pairs(old_bare, new_bare, () if tool else tuple((name, ANY) for name in names))
        if found is None:
            unknown = create_unknown_rule([*old_rules, *new_rules])
            yield PermissionChange(agent, tool or ANY, ANY, ToolCall(tool or ANY), unknown, unknown)
        for pattern, example, old_index, new_index in found or ():
            if not matches_no_call(pattern[0], old_rules[old_index].resource):
                yield PermissionChange(agent, *pattern, example, old_rules[old_index], new_rules[new_index])


def _list_changed_actions(old: Policy, new: Policy) -> set[str]:
    """Return patterns that match every action whose rules may differ, which excludes a common prefix and suffix."""
    if old.dialect != new.dialect:
        return {ANY}
    old_rules, new_rules = ([rule[:3] for rule in policy.rules] for policy in (old, new))
    for _ in range(2):
        while old_rules and new_rules and old_rules[-1] == new_rules[-1]:
            del old_rules[-1], new_rules[-1]
        old_rules, new_rules = old_rules[::-1], new_rules[::-1]
    return {action for action, _, _ in old_rules + new_rules}


def _has_wildcard(pattern: str) -> bool:
    return ANY in pattern or "?" in pattern


def _select_wildcard_rules(policy: Policy) -> list[PermissionRule]:
    return [DEFAULT_RULE, *(rule for rule in policy.rules if _has_wildcard(rule.action) and " " not in rule.action)]


@lru_cache(maxsize=1024)  # Many agents share their rules for a tool.
def _find_widened_pairs(
    old: BareRules, new: BareRules, excluded: Sequence[CallPattern]
) -> list[tuple[CallPattern, ToolCall, int, int]] | None:
    """Return a pattern, an example and both indexes for each old rule and looser new rule that decide a common call.

    Calls that match `excluded` are ignored. Return None past the search limit.
    """
    solver, pairs = Solver(), []
    try:
        old_masks, new_masks = compile_later_rules(solver, old, excluded), compile_later_rules(solver, new)
        old_last, new_last = ({pattern: index for index, (pattern, _) in enumerate(rules)} for rules in (old, new))
        for strict, old_index in old_last.items():
            strictness, strict_index = old[old_index][1].strictness, new_last.get(strict, -1)
            for loose, new_index in new_last.items():
                is_overridden = new_index < strict_index or old_index < old_last.get(loose, -1)
                if is_overridden or new[new_index][1].strictness >= strictness:
                    continue
                query = [strict, loose], old_masks[old_index] | new_masks[new_index]
                if call := solver.find_call(*query):
                    pattern = solver.generalize_call(call, *query)
                    pairs.append(
                        (pattern, ToolCall(*solver.instantiate_pattern(pattern, *query)), old_index, new_index)
                    )
    except SearchLimitError:
        return None
    order = {pattern: index for index, pattern in enumerate(old_last | new_last)}
    return sorted(pairs, key=lambda pair: order.get(pair[0], len(order)))
