"""Combines two rule lists into one that gives each call the stricter of their decisions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from opencode_report.enums import Decision
from opencode_report.permissions.matching import ANY, DEFAULT_RULE, PermissionRule, expand_pattern
from opencode_report.permissions.queries import compile_later_rules, create_unknown_rule, strip_rules
from opencode_report.permissions.solver import SearchLimitError, Solver


def intersect_rules(left: Sequence[PermissionRule], right: Sequence[PermissionRule]) -> list[PermissionRule]:
    """Return a list without redundant rules that decides each call by the stricter of `left` and `right`.

    Both must use one version's tool names. The result follows the order of `left`, and each of its rules has the
    location of the rule whose effect it has. Past the search limit, it is one rule whose effect is `unknown`.
    """
    solver = Solver()
    try:
        # The last matching pair, in lexicographic order, consists of the last matching rule of each list.
        pairs = product([DEFAULT_RULE, *left], _remove_redundant_rules(solver, [DEFAULT_RULE, *right]))
        sources = [(rule, pair) for pair in pairs for rule in _intersect_pair(solver, *pair)]
        rules = _remove_redundant_rules(solver, [rule for rule, _ in sources])
        pair_by_rule = dict(sources)
        for index, rule in reversed(list(enumerate(rules))[1:]):
            # An original pattern is easier to read than an intersection, and may replace several.
            for original in pair_by_rule[rule]:
                broader = rule._replace(resource=original.resource)
                if _is_redundant(solver, rules[: index + 1], broader, rules[index + 1 :]):
                    rules[index] = broader
                    break
        return _remove_redundant_rules(solver, rules)[1:]
    except SearchLimitError:
        return [create_unknown_rule([*left, *right])]


@lru_cache(maxsize=256)
def apply_statements(
    rules: tuple[PermissionRule, ...], statements: tuple[PermissionRule, ...]
) -> tuple[PermissionRule, ...]:
    """Return `rules`, followed by rules that deny the calls that the list `statements` denies.

    A statement that allows only cancels earlier statements, so it becomes the part of `rules` that it overlaps.
    """
    solver, result = Solver(), list(rules)
    try:
        for statement in statements:
            if statement.effect != Decision.ALLOW:
                result.append(statement)
            elif len(result) > len(rules):
                solver.consume_steps(len(rules))
                result += [part for rule in rules for part in _restrict_rule(solver, rule, statement)]
    except SearchLimitError:
        return (create_unknown_rule([*rules, *statements]),)
    return tuple(result)


def restrict_rules(rules: Sequence[PermissionRule], limit: Sequence[PermissionRule]) -> list[PermissionRule]:
    """Return `rules` so that each call that they match gets the stricter of their decision and that of `limit`.

    Both lists are for one tool. Unlike `intersect_rules`, the result keeps every pattern of `rules`, has each pattern
    once, and matches no other call. Past the search limit, it is one rule whose effect is `unknown`.
    """
    solver, result = Solver(), dict[str, PermissionRule]()
    try:
        limits = _remove_redundant_rules(solver, [DEFAULT_RULE, *(rule._replace(action=ANY) for rule in limit)])
        rules = [rule._replace(action=ANY) for rule in rules]
        for rule, overriding in zip(rules, compile_later_rules(solver, strip_rules(rules)), strict=True):
            # A limit matters only where `rule` decides. Elsewhere it would change the rule to no effect.
            relevant = (other for other in limits[1:] if solver.find_call([rule.pattern, other.pattern], overriding))
            parts = [part for other in (DEFAULT_RULE, *relevant) for part in _intersect_pair(solver, rule, other)]
            whole = max(index for index, part in enumerate(parts) if part.resource == rule.resource)
            for part in _remove_redundant_rules(solver, parts[whole:]):
                result.pop(part.resource, None)
                result[part.resource] = part
    except SearchLimitError:
        return [create_unknown_rule([*rules, *limit])]
    return list(result.values())


def _intersect_pair(solver: Solver, left: PermissionRule, right: PermissionRule) -> list[PermissionRule]:
    stricter = max(left, right, key=lambda rule: rule.effect.strictness)
    if left.effect == Decision.DENY:
        return [left] if right is DEFAULT_RULE else []  # No rule of the other list can be stricter.
    return [
        stricter._replace(action=rule.action, resource=rule.resource) for rule in _restrict_rule(solver, left, right)
    ]


def _restrict_rule(solver: Solver, rule: PermissionRule, scope: PermissionRule) -> list[PermissionRule]:
    """Return copies of `rule` that together match exactly the calls that both it and `scope` match."""
    if not solver.find_call([rule.pattern, scope.pattern], 0):
        return []
    axes = (_intersect_patterns(solver, *patterns) for patterns in zip(rule.pattern, scope.pattern, strict=True))
    return [rule._replace(action=action, resource=resource) for action, resource in product(*axes)]


def _intersect_patterns(solver: Solver, left: str, right: str) -> list[str]:
    """Return patterns that together match exactly the texts that both `left` and `right` match."""

    def is_subset(pattern: str, other: str) -> bool:
        return not solver.find_call([(ANY, pattern)], solver.compile((ANY, other)))

    for pattern, other in ((left, right), (right, left)):
        if is_subset(pattern, other):
            return [pattern]
    pairs = product(expand_pattern(left), expand_pattern(right))
    globs = sorted({glob for pair in pairs for glob in _intersect_globs(solver, *pair)})
    # A final ` *` also matches the text without it. A final ` **` does not.
    return [glob if is_subset(glob, left) and is_subset(glob, right) else glob + ANY for glob in globs]


def _intersect_globs(solver: Solver, left: str, right: str) -> set[str]:
    """Return globs for the texts that match both. `table[i, j]` holds those for the suffixes at `i` and `j`."""
    table: dict[tuple[int, int], set[str]] = {}
    for i, j in product(range(len(left), -1, -1), range(len(right), -1, -1)):
        first, second = left[i : i + 1], right[j : j + 1]
        globs = set() if first or second else {""}
        if first == ANY:
            globs |= table[i + 1, j]
        if second == ANY:
            globs |= table[i, j + 1]
        if first == second == ANY:
            globs = {ANY + glob.removeprefix(ANY) for glob in globs}
        elif first and second and (first == second or {first, second} & {ANY, "?"}):
            character = second if first == ANY or (first == "?" and second != ANY) else first
            globs |= {character + glob for glob in table[i + (first != ANY), j + (second != ANY)]}
        solver.consume_steps(1 + len(globs))
        table[i, j] = globs
    return table[0, 0]


def _remove_redundant_rules(solver: Solver, rules: list[PermissionRule]) -> list[PermissionRule]:
    """Return `rules` without those whose removal changes no decision. The first rule must match all their calls."""
    kept = rules[:1]
    for index, rule in enumerate(rules[1:], start=1):
        if not _is_redundant(solver, kept, rule, rules[index + 1 :]):
            kept.append(rule)
    return kept


def _is_redundant(
    solver: Solver, earlier: list[PermissionRule], rule: PermissionRule, later: list[PermissionRule]
) -> bool:
    """Return whether inserting `rule` between `earlier` and `later` changes no decision."""
    solver.consume_steps(len(earlier) + len(later))
    excluded = sum(map(solver.compile, dict.fromkeys(other.pattern for other in later)))
    for other in reversed(earlier):
        if other.effect != rule.effect and solver.find_call([rule.pattern, other.pattern], excluded):
            return False
        excluded |= solver.compile(other.pattern)
    return True
