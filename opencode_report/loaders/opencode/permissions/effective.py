"""Puts each agent's rules together: defaults, its built-in rules, the configs' top level, and its own."""

from __future__ import annotations

import json
from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from opencode_report import limits
from opencode_report.enums import Decision, Kind
from opencode_report.loaders.files import FaultLog, create_unreadable_fault
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.definitions.agents import Agent
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.load_order import create_variable_node
from opencode_report.loaders.opencode.permissions.built_in import BuiltInRules
from opencode_report.loaders.opencode.permissions.reading import Block, Layer, TopLevel
from opencode_report.permissions.intersection import apply_statements
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.permissions.policy import PermissionDialect, Policy
from opencode_report.permissions.tools import EXTERNAL

# Equal policies are one object, so that all rules and fix trials share what it has cached.
_create_policy = lru_cache(maxsize=512)(Policy)


def list_top_level_blocks(configs: list[Config], start: LaunchContext, variable: str) -> list[Block]:
    """Return a block for each of `configs`, then one for the rules in the environment variable `variable`."""
    blocks = [Block(config.data, config.node, config.get_line) for config in configs]
    if text := start.get_variable(variable):
        with suppress(ValueError):  # OpenCode skips the variable if it is not JSON.
            blocks.append(Block({"permission": json.loads(text)}, create_variable_node(variable, ""), lambda _: 1))
    return blocks


def enforce_rule_limits(
    top_level: TopLevel, agents: dict[str, Agent], log: FaultLog
) -> tuple[TopLevel, dict[str, Agent]]:
    """Rules are compared in pairs, so too many are not judged at all: every permission is then unknown."""
    added_rules = (*top_level.references, *top_level.statements)
    limit = _find_exceeded_limit(
        _count_rules(top_level.layers) + len(added_rules), [_count_rules(a.layers) for a in agents.values()]
    )
    if not limit:
        return top_level, agents
    layers = [*top_level.layers, *(layer for agent in agents.values() for layer in agent.layers)]
    node = max(layers, key=lambda layer: len(layer.rules)).block.node
    log.faults.append(create_unreadable_fault(node, Kind.CONFIG, f"the permission rules exceed the limit of {limit}"))
    unknown = TopLevel([], [PermissionRule(ANY, ANY, Decision.UNKNOWN, node.real.display_path)])
    return unknown, {name: replace(agent, rules=[], layers=[]) for name, agent in agents.items()}


def _find_exceeded_limit(shared: int, own: list[int]) -> str | None:
    """`shared` counts the rules at the top level, and `own` those of each agent."""
    sizes = [shared + size for size in own]
    pairs = shared**2 + sum((shared + size) ** 2 for size in own if size)
    amounts = [
        (max([shared, *sizes]), limits.PERMISSION_RULES, "for one agent"),
        (shared + sum(own), limits.PERMISSION_RULES_DECLARED, "written rules"),
        (sum(sizes), limits.PERMISSION_RULES_TOTAL, "for all agents together"),
        (pairs, limits.PERMISSION_RULE_PAIRS, "pairs of rules to compare"),
    ]
    return next((f"{limit:,} {label}" for amount, limit, label in amounts if amount > limit), None)


def _count_rules(layers: list[Layer]) -> int:
    return sum(len(layer.rules) for layer in layers)


def build_policy(agent: Agent, top_level: TopLevel, built_in: BuiltInRules, dialect: PermissionDialect) -> Policy:
    stock = built_in.by_agent.get(agent.built_in or "", [])
    opening = [*built_in.defaults, *stock]
    if top_level.references:
        opening = [
            item for rule in opening for item in (rule, *(top_level.references if rule.action == EXTERNAL else ()))
        ]
    rules = (*opening, *top_level.rules, *agent.rules, *built_in.closing)
    return _create_policy(apply_statements(rules, top_level.statements) if top_level.statements else rules, dialect)
