"""Agents: how each version reads a file or a config entry, and how it merges those that share a name."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from opencode_report.enums import Status
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import FaultLog, read_content
from opencode_report.loaders.opencode import schemas
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.definitions.definition import (
    Definition,
    Updates,
    apply_front_matter,
    apply_front_matter_v1,
    find_file_definitions,
    iter_inline_definitions,
    mark_merged,
    mark_shadowed,
    pick_settings,
    read_definition,
)
from opencode_report.loaders.opencode.definitions.parsers import ParsedFile, Parser
from opencode_report.loaders.opencode.permissions import reading
from opencode_report.loaders.opencode.permissions.reading import Layer
from opencode_report.messages import Message, public
from opencode_report.parsers.validation import Schema
from opencode_report.parsers.yaml_values import merge_recursively
from opencode_report.permissions.matching import PermissionRule
from opencode_report.permissions.policy import Policy, Workspace
from opencode_report.permissions.tools import EXTERNAL, PATH_TOOLS
from opencode_report.vfs.tree import Node

_SHARED_KEYS = ("description", "mode", "model", "hidden")
_NATIVE_ONLY = ("permissions", "request", "system", "disabled")
_NATIVE_KEYS = {*schemas.NATIVE_AGENT.fields, "color", "variant"}
_INTERNAL_AGENTS = ("compaction", "title", "summary")  # OpenCode runs these itself, and hides them from the picker.
BUILT_IN_AGENTS = {"build": "primary", "plan": "primary", "general": "subagent", "explore": "subagent"} | dict.fromkeys(
    _INTERNAL_AGENTS, "primary"
)
V1_SPELLING = Fault(
    "spelling", Message("`permissions` is V2's spelling, and V1 reads only `permission`"), variant="spelling:v1"
)
_V2_DISABLED = Fault("disabled", Message("`disabled` is V2's spelling"))
_CLASSIC_ENTRY = Fault(
    "spelling",
    Message("`permissions` is V2's spelling, which an entry under `agent` does not have"),
    variant="spelling:entry",
)
_EMPTY = Fault("empty", Message("the file is empty"), 1)


class Agent(Struct, frozen=True):
    """An agent after OpenCode has merged all of its definitions, which are its `parts`."""

    mode: str
    built_in: str | None = None  # the built-in agent that it starts from
    rules: list[PermissionRule] = []  # its own permission rules, merged
    layers: list[Layer] = []  # the same rules, as each of its parts writes them
    settings: dict[str, Any] = {}
    parts: list[Definition] = []

    @property
    def is_usable(self) -> bool:
        """Whether a user or another agent can invoke it."""
        return self.built_in not in _INTERNAL_AGENTS or self.mode != "primary" or self.settings.get("hidden") is False


def read_files_v1(directory: Node, parse: Parser, log: FaultLog) -> list[Definition]:
    """Return the agents in `directory`. Files with the same name shadow each other in unspecified order."""
    groups = [find_file_definitions(directory, stem, log) for stem in ("agent", "mode")]
    groups = [[read_definition(blank, _read_file_v1, parse, log) for blank in group] for group in groups]
    return [agent for group in groups for agent in mark_shadowed(group, is_certain=False)]


def _read_file_v1(agent: Definition, parsed: ParsedFile, log: FaultLog) -> Definition:
    agent, values = apply_front_matter_v1(agent, parsed, log), {**parsed.data, "prompt": parsed.body}
    if parsed.is_dropped:
        return agent
    effect = LoadOutcome.DROPPED if _is_mode(agent) else LoadOutcome.BLOCKS
    if rejected := agent.reject_invalid(schemas.V1_AGENT, values, effect, log):
        return rejected
    agent = _read_classic(agent, values)
    if values.get("permissions"):
        agent = _report_ignored_key(agent, V1_SPELLING, "permissions", log)
    return _report_ignored_key(agent, _V2_DISABLED, "disabled", log) if values.get("disabled") is True else agent


def read_inline_v1(config: Config, log: FaultLog) -> Iterator[Definition]:
    classic = config.get_section("agent")
    for key in ("agent", "agents", "mode"):
        for agent, value in iter_inline_definitions(config, key):
            if "permissions" in agent.raw_values:
                yield agent.with_fault(
                    LoadOutcome.BLOCKS, V1_SPELLING._replace(line=agent.get_line("permissions")), log
                )
            elif key != "agents":
                yield agent.reject_invalid(schemas.V1_AGENT, value, None, log) or _read_classic(agent, value)
            elif agent.name in classic:
                yield agent.with_status(Status.IGNORED, Message("the entry of that name under `agent` is read instead"))
            else:
                yield _read_native(agent, value, schemas.V1_NATIVE_AGENT, log)


def read_files_v2(directory: Node, parse: Parser, log: FaultLog) -> list[Definition]:
    blanks = [blank for stem in ("agent", "mode") for blank in find_file_definitions(directory, stem, log)]
    return [read_definition(blank, _read_file_v2, parse, log) for blank in blanks]


def _read_file_v2(agent: Definition, parsed: ParsedFile, log: FaultLog) -> Definition:
    if not read_content(agent.node):
        return agent.with_fault(LoadOutcome.DROPPED, _EMPTY, log)
    agent, data = apply_front_matter(agent, parsed, log), parsed.data
    if parsed.is_dropped:
        return agent
    if data.keys() - _NATIVE_KEYS and not any(key in data for key in _NATIVE_ONLY):
        return _read_classic_v2(agent, {**data, "prompt": parsed.body}, log)
    return _read_native(agent, {**data, "system": parsed.body}, schemas.NATIVE_AGENT, log)


def read_inline_v2(config: Config, log: FaultLog) -> list[Definition]:
    agents = [
        _read_native(agent, value, schemas.NATIVE_AGENT, log)
        if key == "agents"
        else _read_classic_v2(agent, value, log)
        for key in ("agent", "mode", "agents")
        for agent, value in iter_inline_definitions(config, key)
    ]
    return mark_shadowed(agents)


def _read_classic_v2(agent: Definition, values: Any, log: FaultLog) -> Definition:
    if rejected := agent.reject_invalid(schemas.V2_CLASSIC_AGENT, values, LoadOutcome.DROPPED, log):
        return rejected
    has_invalid_model = schemas.NATIVE_MODEL.validate(values.get("model"))
    agent = _read_classic(agent, values)
    agent = replace(
        agent,
        settings={key: value for key, value in agent.settings.items() if key != "model" or not has_invalid_model},
        rules=reading.convert_to_v2_actions(agent.rules),
        layer=agent.layer and agent.layer._replace(rules=reading.convert_to_v2_actions(agent.layer.rules)),
    )
    return _report_ignored_key(agent, _CLASSIC_ENTRY, "permissions", log) if values.get("permissions") else agent


def _read_classic(agent: Definition, values: dict[str, Any]) -> Definition:
    permission, block = reading.build_permission_map(values), agent.create_block(values)
    settings = pick_settings(values, *_SHARED_KEYS, "prompt", "disable", "name") | {"permission": permission}
    layer = Layer(block, reading.read_classic_rules(block))
    return _apply_settings(agent, settings, layer, reading.order_merged_rules(permission, layer.rules))


def _read_native(agent: Definition, values: Any, schema: Schema, log: FaultLog) -> Definition:
    if rejected := agent.reject_invalid(schema, values, LoadOutcome.DROPPED, log):
        return rejected
    renamed = {old: values[new] for new, old in (("system", "prompt"), ("disabled", "disable")) if new in values}
    block = agent.create_block(values)
    rules = reading.read_native_rules(block)
    agent = _apply_settings(agent, pick_settings(values, *_SHARED_KEYS) | renamed, Layer(block, rules), rules)
    ignored_key = next((key for key in ("permission", "tools", "disable") if values.get(key)), None)
    if rules or not ignored_key:
        return agent
    marker = "agents" if agent.config else next(key for key in _NATIVE_ONLY if key in agent.raw_values)
    cause = Message(
        "`{lost}` is V1's spelling, which is not read together with V2's `{marker}`",
        lost=public(ignored_key),
        marker=public(marker),
    )
    return _report_ignored_key(agent, Fault("spelling", cause, variant="spelling:mixed"), ignored_key, log)


def _apply_settings(
    agent: Definition, settings: dict[str, Any], layer: Layer, rules: list[PermissionRule]
) -> Definition:
    forced = {"mode": "primary"} if _is_mode(agent) else {}
    return replace(agent, settings=settings | forced, layer=layer, rules=rules)


def _report_ignored_key(agent: Definition, fault: Fault, key: str, log: FaultLog) -> Definition:
    """Return `agent` with the fault that `key`, the other version's spelling, is ignored, unless it has rules too."""
    if key == "permissions" and agent.rules and isinstance(agent.raw_values[key], list):
        return agent
    return agent.with_fault(LoadOutcome.UNRESTRICTED, fault._replace(line=agent.get_line(key)), log)


def _is_mode(agent: Definition) -> bool:
    return agent.key[0] == "mode"


def merge_agents_v1(definitions: list[Definition]) -> tuple[dict[str, Agent], Updates]:
    """Merge the `definitions` of each name key by key, the configs' `mode` entries last, then apply `disable`."""
    groups: dict[str, list[Definition]] = {name: [] for name in BUILT_IN_AGENTS}
    for part in sorted(definitions, key=lambda part: bool(part.config) and _is_mode(part)):
        if part.is_loaded:
            groups.setdefault(part.name, []).append(part)
    agents, updates = dict.fromkeys(groups, Agent("all")), Updates()
    for name, parts in groups.items():
        settings = reduce(merge_recursively, (part.settings for part in parts), dict[str, Any]())
        if settings.get("disable") is True:
            updates |= _mark_disabled(parts, next(part for part in parts[::-1] if part.settings.get("disable")))
            del agents[name]
            continue
        declared = (rule for part in parts for rule in part.rules)
        rules = reading.order_merged_rules(settings.get("permission", {}), declared)
        agent = _build_agent(name if name in BUILT_IN_AGENTS else None, "all", settings, rules, parts)
        if isinstance(alias := settings.get("name"), str) and alias not in agents:
            del agents[name]
            agents[alias] = agent = replace(agent, parts=[replace(part, name=alias) for part in agent.parts])
        else:
            agents[name] = agent
        updates.update(zip(parts, agent.parts, strict=True))
    return agents, updates


def merge_agents_v2(definitions: list[Definition]) -> tuple[dict[str, Agent], Updates]:
    """Apply `definitions` in order, so that a later one re-enables an agent that an earlier one disabled."""
    groups: dict[str, list[Definition]] = {name: [] for name in BUILT_IN_AGENTS}
    agents, updates, built_ins = {}, Updates(), set(BUILT_IN_AGENTS)
    for part in definitions:
        if part.is_loaded and part.settings.get("disable") is True:
            updates |= _mark_disabled([*groups.pop(part.name, []), part], part)
            built_ins.discard(part.name)
        elif part.is_loaded:
            groups.setdefault(part.name, []).append(part)
    for name, parts in groups.items():
        settings = {key: value for part in parts for key, value in part.settings.items()}
        rules = [rule for part in parts for rule in part.rules]
        agents[name] = _build_agent(name if name in built_ins else None, "primary", settings, rules, parts)
        updates.update(zip(parts, agents[name].parts, strict=True))
    return agents, updates


def select_default_v1(agents: dict[str, Agent], configured: str) -> str:
    """Return the agent that the terminal interface starts with. It lists `build` first, and the others by name."""
    names = _list_selectable(agents)
    return configured or ("build" if "build" in names else min(names, default=""))


def select_default_v2(agents: dict[str, Agent], configured: str) -> str:
    """Return the first that can start a session of `configured`, `build`, and all `agents` in order of definition."""
    names = _list_selectable(agents)
    return next((name for name in (configured, "build", *names) if name in names), "")


def _list_selectable(agents: dict[str, Agent]) -> list[str]:
    return [
        name
        for name, agent in agents.items()
        if agent.is_usable and agent.mode != "subagent" and agent.settings.get("hidden") is not True
    ]


def _build_agent(
    built_in: str | None,
    default_mode: str,
    settings: dict[str, Any],
    rules: list[PermissionRule],
    parts: list[Definition],
) -> Agent:
    mode = settings.get("mode", BUILT_IN_AGENTS[built_in] if built_in else default_mode)
    return Agent(mode, built_in, rules, [part.layer for part in parts if part.layer], settings, mark_merged(parts))


def _mark_disabled(parts: list[Definition], disabler: Definition) -> Updates:
    updates = {part: part.with_winner(disabler, Status.DISABLED) for part in parts}
    return updates | {disabler: disabler.with_status(Status.DISABLED, Message("it is turned off"))}


def export_permissions_v1(agent: Agent, policy: Policy, workspace: Workspace) -> Mapping[str, Any]:
    """Return the agent's permissions in V1's own format, for the JSON of `explain`."""
    return {"permission": agent.settings.get("permission", {})}


def export_permissions_v2(agent: Agent, policy: Policy, workspace: Workspace) -> Mapping[str, Any]:
    """Return the agent's permissions in V2's own format, for the JSON of `explain`."""

    def expand_rule(rule: PermissionRule) -> PermissionRule:
        is_path = rule.action in (*PATH_TOOLS, EXTERNAL)
        return rule._replace(resource=workspace.expand_home(rule.resource)) if is_path else rule

    return {"permissions": [expand_rule(rule).without_origin() for rule in policy.rules if rule.is_written]}
