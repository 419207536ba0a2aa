"""Rejects edits that would let an agent do more, or would split one agent into two."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial

from opencode_report.autofix.intersections import Widening
from opencode_report.autofix.verification_failure import VerificationFailure
from opencode_report.compare.matching import Matcher
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Version
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.permissions.comparison import PermissionChange, find_widenings
from opencode_report.permissions.formatting import format_permission
from opencode_report.permissions.matching import ANY, PermissionRule, matches
from opencode_report.permissions.policy import Policy, ToolCall
from opencode_report.permissions.tools import resolve_tool_name
from opencode_report.rules.permissions.targets import collect_targets

_SKILL = "skill"


def verify_agents(
    old: LoadedConfiguration, new: LoadedConfiguration, before: RepositoryState, after: RepositoryState
) -> Iterator[VerificationFailure]:
    """Yield a failure for each agent that regresses. Match by file and entry, because a fix may rename it."""
    label = old.profile.version.label
    parts = [part for agent in new.agents.values() for part in agent.parts]
    new_parts, get_key = Matcher(reversed(parts)), partial(_get_origin_key, after)
    policies: dict[str, Policy] = {}
    for name, policy in old.get_policies().items():
        keys = [_get_origin_key(before, part) for part in old.agents[name].parts]
        successors = {part.name for key in keys if (part := new_parts.lookup(get_key, key))} or {name}
        if len(successors) > 1:
            yield VerificationFailure(f"{label} would split the agent `{name}` in two", [origin for origin, _ in keys])
        policies |= dict.fromkeys(successors, policy)
    renamed = dict(_find_renamed_skills(old, new, before, after))
    for wider in _find_agent_widenings(policies, new, renamed):
        # An agent that did not load has no restrictions to lose, apart from those that the repository sets for all.
        if (wider.agent in policies or wider.before.is_written) and not _is_corrected_misspelling(wider, old, new):
            permission = format_permission(wider.tool, wider.pattern)
            change = f"{permission} from `{wider.before.effect}` to `{wider.after.effect}`"
            origins = [get_key(part)[0] for part in new.agents[wider.agent].parts]
            if wider.tool == _SKILL and wider.pattern in renamed:
                origins = [get_key(new.skills[wider.pattern])[0]]
            elif wider.after.path:
                origins = [after.get_origin(wider.after.path)]
            # A file that stops V1 is dropped by V2, whose built-in agent of that name is then used instead.
            is_tolerable = not wider.before.is_written and not set(origins).isdisjoint(
                before.memoize(_list_blocking_origins)
            )
            reason = f"it would widen {change} for the agent `{wider.agent}` in {label}"
            is_restrictable = not is_tolerable and wider.pattern not in renamed
            widening = Widening(wider, policies.get(wider.agent), old, new) if is_restrictable else None
            yield VerificationFailure(reason, origins, is_tolerable=is_tolerable, widening=widening)


def _is_corrected_misspelling(change: PermissionChange, old: LoadedConfiguration, new: LoadedConfiguration) -> bool:
    """Return whether `change.tool` is a misspelt built-in tool that no file defines, and its old rule is gone."""
    return (
        resolve_tool_name(change.tool) not in (change.tool, None)
        and change.before[:4] not in (rule[:4] for rule in new.get_policy(new.agents[change.agent]).rules)
        and not collect_targets(old, ()).is_custom_tool(change.tool)
    )


def _list_blocking_origins(state: RepositoryState) -> set[str]:
    return {
        state.get_origin(fault.node.display_path)
        for setup in state.iter_own_setups(Version.V1)
        for fault in setup.blockers
    }


def _find_renamed_skills(
    old: LoadedConfiguration, new: LoadedConfiguration, before: RepositoryState, after: RepositoryState
) -> Iterator[tuple[str, set[str]]]:
    """Yield each new skill name with the old names that rules may use: this version's, and the declared one."""
    old_skills, get_key = Matcher(reversed(old.skills.values())), partial(_get_origin_key, before)
    for name, skill in new.skills.items():
        old_skill = old_skills.lookup(get_key, _get_origin_key(after, skill))
        if old_skill and _list_names(old_skill) != _list_names(skill):
            yield name, _list_names(old_skill)


def _list_names(skill: Definition) -> set[str]:
    return {skill.name, skill.get_string("name") or skill.name}


def _find_agent_widenings(
    old: dict[str, Policy], setup: LoadedConfiguration, renamed: dict[str, set[str]]
) -> Iterator[PermissionChange]:
    """Yield the permission widenings. Rules for a `renamed` skill are compared under its new name only."""
    new, unchanged = setup.get_policies(), [ANY, *(setup.skills.keys() - renamed.keys())]
    select_names = cache(lambda pattern: {name for name in unchanged if matches(name, pattern)})
    for found in find_widenings(old, new):
        if found.tool != _SKILL or select_names(found.before.resource) & select_names(found.after.resource):
            yield found
    for agent in (agent for agent in new if renamed and agent in old):
        rules = (*old[agent].rules, *new[agent].rules)
        if any(rule.resource != ANY and matches(_SKILL, rule.action) for rule in rules):
            for name, names in renamed.items():
                old_rule = min((old[agent].find_rule(_SKILL, other) for other in sorted(names)), key=_get_strictness)
                if _get_strictness(new_rule := new[agent].find_rule(_SKILL, name)) < _get_strictness(old_rule):
                    yield PermissionChange(agent, _SKILL, name, ToolCall(_SKILL, name), old_rule, new_rule)


def _get_strictness(rule: PermissionRule) -> int:
    return rule.effect.strictness


def _get_origin_key(state: RepositoryState, definition: Definition) -> tuple[str, str]:
    """Return the path that `definition` had before any edit, and its name if it is a config's entry."""
    return state.tree.get_original_path(definition.node.real.path), definition.path_name if definition.config else ""
