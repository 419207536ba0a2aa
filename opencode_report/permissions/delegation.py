"""Finds the subagents through which an agent can make a call. A subagent keeps its own rules, not its parent's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from opencode_report.enums import Decision
from opencode_report.permissions.comparison import PermissionChange, find_widenings
from opencode_report.permissions.matching import matches
from opencode_report.permissions.policy import Policy
from opencode_report.permissions.queries import BareRules, strip_rules
from opencode_report.permissions.tools import EDIT, EXTERNAL, READ, SHELL, TASK

DEFAULT_DEPTH = 1
# Other differences between agents, such as in `question` or `task`, give no access to files, programs or the network.
_ROUTED_TOOLS = (SHELL, EDIT, READ, EXTERNAL, "webfetch", "websearch")


class AgentGraph(NamedTuple):
    """The agents of one start directory by name. An agent's `task` rules are its edges."""

    policies: Mapping[str, Policy]
    modes: Mapping[str, str]
    max_depth: int = DEFAULT_DEPTH  # how deeply subagents may be nested

    def list_subagents(self, agent: str) -> list[str]:
        """Return the other agents that `agent` can start without asking, directly or through nested subagents."""
        first_depth = int(self.modes[agent] == "subagent")
        reached, parents = {agent}, [agent]
        for depth in range(first_depth, min(self.max_depth, len(self.modes) + 1)):
            children = {child for parent in parents for child in self._list_children(parent, is_nested=depth > 0)}
            parents = list(children - reached)
            reached |= children
        return sorted(reached - {agent})

    def find_routes(self, decisions: Mapping[str, Decision]) -> dict[str, list[str]]:
        """Map each agent that may not make a call without asking to its subagents that may, if it has any.

        `decisions` has each agent's own decision for that call.
        """
        allowed = {agent for agent in self.policies if decisions[agent].may_allow}
        restricted = [agent for agent in self.policies if allowed and agent not in allowed]
        routes = {agent: [name for name in self.list_subagents(agent) if name in allowed] for agent in restricted}
        return {agent: names for agent, names in routes.items() if names}

    def _list_children(self, parent: str, is_nested: bool) -> tuple[str, ...]:
        policy = self.policies[parent]
        rules = policy.select_rules(TASK)
        if is_nested and policy.dialect.nests_only_with_task_rule and all(rule.action != TASK for rule in rules):
            return ()
        starts_primary = policy.dialect.starts_primary_agents
        names = tuple(name for name, mode in self.modes.items() if starts_primary or mode != "primary")
        return _filter_unprompted(strip_rules(rules, TASK), names)


@lru_cache(maxsize=512)  # Most agents share their `task` rules.
def _filter_unprompted(rules: BareRules, names: tuple[str, ...]) -> tuple[str, ...]:
    effects = (next(effect for (_, pattern), effect in rules[::-1] if matches(name, pattern)) for name in names)
    return tuple(name for name, effect in zip(names, effects, strict=True) if effect.may_allow)


def find_opened_routes(old: AgentGraph, new: AgentGraph) -> Iterator[PermissionChange]:
    """Yield a change for calls that an agent can make only through a subagent in `new`, and could not make in `old`.

    The calls of one pair of rules are judged by their example.
    """
    for agent, policy in new.policies.items():
        if agent not in old.policies:
            continue
        old_policies = {name: old.policies[name] for name in (agent, *old.list_subagents(agent))}
        for subagent in new.list_subagents(agent):
            target = new.policies[subagent]
            if subagent in old_policies and strip_rules(old_policies[subagent].rules) == strip_rules(target.rules):
                continue
            for change in find_widenings({agent: policy}, {agent: target}):
                is_routed = change.tool in _ROUTED_TOOLS or (change.before.is_written and change.tool != TASK)
                effects = (other.find_rule(*change.example).effect for other in old_policies.values())
                if is_routed and change.after.effect.may_allow and Decision.ALLOW not in effects:
                    yield change._replace(subagent=subagent)
