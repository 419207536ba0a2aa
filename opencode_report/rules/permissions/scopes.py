"""The agents that `[forbid] actions` applies to, for its rules and their fixer."""

from collections.abc import Iterator
from typing import NamedTuple

from opencode_report.analysis.layout import Exclusions
from opencode_report.enums import Decision
from opencode_report.loaders.opencode.definitions.agents import V1_SPELLING, Agent
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.managed import apply_managed_config
from opencode_report.permissions.policy import Policy, ToolCall, Workspace
from opencode_report.permissions.queries import DecidedCall
from opencode_report.permissions.tools import EXTERNAL, PATH_TOOLS
from opencode_report.settings import Settings


class AgentScope(NamedTuple):
    """One agent in one start directory, on one version."""

    name: str
    agent: Agent
    setup: LoadedConfiguration

    @property
    def policy(self) -> Policy:
        return self.setup.get_policy(self.agent)

    @property
    def workspace(self) -> Workspace:
        return Workspace().with_directory(self.setup.start.directory.display_path)

    def restrict_policy(self, tool: str, *, is_own: bool) -> Policy:
        """Return the policy in which only the agent's own rules, or only the others, can allow a call of `tool`."""
        policy, own = self.policy, {(rule.path, rule.key) for rule in self.agent.rules}
        # An outside path also needs `external_directory`, which a rule on either side may allow.
        external = [rule._replace(action=EXTERNAL) for rule in policy.select_rules(EXTERNAL) if tool in PATH_TOOLS]
        rules = [
            rule if ((rule.path, rule.key) in own) == is_own else rule._replace(effect=Decision.DENY)
            for rule in policy.select_rules(tool)
        ]
        return policy.with_rules([*rules, *external])


class Violation(NamedTuple):
    call: ToolCall  # the entry of `[forbid] actions`
    scope: AgentScope
    found: DecidedCall
    is_own: bool  # The agent's own rule allows it, so no top-level rule can stop it.


def iter_agent_scopes(setups: list[LoadedConfiguration], settings: Settings) -> Iterator[AgentScope]:
    """Yield each usable agent of `setups` that is built in or has a definition outside the excluded directories.

    Its rules include the managed config's. V1 has no agents where a config uses V2's `permissions`, because it does not
    start until those rules are rewritten.
    """
    exclusions = Exclusions(settings.exclusion_patterns)
    for setup in (apply_managed_config(setup, settings.managed_text) for setup in setups):
        if any(fault.variant == V1_SPELLING.variant for fault in setup.blockers):
            continue
        for name, agent in setup.agents.items():
            is_excluded = all(exclusions.match_path(part.node.display_path) for part in agent.parts)
            if agent.is_usable and (agent.built_in or not is_excluded):
                yield AgentScope(name, agent, setup)
