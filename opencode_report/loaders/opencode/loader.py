"""Computes what OpenCode loads when it starts in a directory. Every command calls `load_configuration`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from opencode_report.enums import Decision, Kind
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import FaultLog
from opencode_report.loaders.opencode.config import Config, ConfigEntry, read_config, reject_if_blocking
from opencode_report.loaders.opencode.definitions.agents import Agent
from opencode_report.loaders.opencode.definitions.ancestor_skills import SkillSelection
from opencode_report.loaders.opencode.definitions.commands import Command, CommandSource
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.extensions.extension import Extension
from opencode_report.loaders.opencode.extensions.programs import iter_programs
from opencode_report.loaders.opencode.extensions.providers import iter_providers
from opencode_report.loaders.opencode.instructions import SearchOptions
from opencode_report.loaders.opencode.launch_context import FALSE_VALUES, TRUE_VALUES, LaunchContext
from opencode_report.loaders.opencode.load_order import create_variable_node
from opencode_report.loaders.opencode.mcp import servers
from opencode_report.loaders.opencode.models import ModelChoice, iter_model_choices
from opencode_report.loaders.opencode.permissions.effective import (
    build_policy,
    enforce_rule_limits,
    list_top_level_blocks,
)
from opencode_report.loaders.opencode.permissions.reading import TopLevel
from opencode_report.loaders.opencode.permissions.references import iter_reference_rules
from opencode_report.loaders.opencode.profiles import Profile
from opencode_report.loaders.opencode.switches import BuiltInPlugin, Switches, read_switches
from opencode_report.permissions.matching import find_deciding_rule
from opencode_report.permissions.policy import Policy, Workspace
from opencode_report.vfs.tree import FILE, Node

_NOT_A_DIRECTORY = Fault("file", "this path is a file, and must be a directory")
_DEFINITION_PLUGINS = {Kind.AGENT: BuiltInPlugin.AGENTS, Kind.COMMAND: BuiltInPlugin.COMMANDS}


class LoadedConfiguration(NamedTuple):
    """Everything that OpenCode loads at startup. If startup fails, this is what loads once that is fixed."""

    start: LaunchContext
    profile: Profile
    configs: list[Config]
    listed_files: dict[Node, ConfigEntry]  # the files that `instructions` entries name
    definitions: list[Definition]
    skills: dict[str, Definition]
    agents: dict[str, Agent]
    commands: dict[str, Command]
    top_level: TopLevel  # the permission rules that the configs give to every agent
    extensions: list[Extension]  # without the scripts of skills, which `iter_extensions` adds
    faults: list[Fault]
    switches: Switches

    @property
    def blockers(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.effect == LoadOutcome.BLOCKS]

    @property
    def can_start(self) -> bool | None:
        """Whether OpenCode starts, or None if that depends on something that was not read."""
        if self.blockers:
            return False
        is_undecided = any(fault.effect == LoadOutcome.UNDECIDED for fault in self.faults)
        return None if is_undecided and self.profile.fails_on_invalid_config else True

    @property
    def search(self) -> SearchOptions:
        return self.profile.resolve_search(self.configs)

    @property
    def workspace(self) -> Workspace:
        """The base paths of the user who runs `explain`. A scan has no absolute paths, and uses the defaults."""
        return _get_workspace(self.start)

    @property
    def default_agent(self) -> str:
        """The name of the agent that a session starts with."""
        configs = [] if self.switches.find_removal(BuiltInPlugin.AGENTS) else self.configs
        names = (config.data.get("default_agent") for config in reversed(configs))
        return self.profile.select_default_agent(self.agents, next((n for n in names if isinstance(n, str)), ""))

    def get_policy(self, agent: Agent) -> Policy:
        """Return the effective permission rules of `agent`."""
        return build_policy(agent, self.top_level, self.profile.built_in_rules, self.profile.dialect)

    def get_policies(self) -> dict[str, Policy]:
        """Return the effective permission rules of each agent that a user or another agent can invoke."""
        return {name: self.get_policy(agent) for name, agent in self.agents.items() if agent.is_usable}

    def list_models(self) -> list[ModelChoice]:
        return list(iter_model_choices(self.configs, self.agents, self.commands))

    def find_named_instructions(self) -> list[Node]:
        """Return the project's instruction files that are found by name, whether or not they are sent."""
        return self.profile.instructions.find_by_name(self.start, self.search)

    def discover_instructions(self) -> list[Node]:
        """Return every instruction file found at startup: global, found by name, or listed in a config."""
        return [*self.profile.instructions.find_global(self.start), *self.find_named_instructions(), *self.listed_files]

    def list_opened_files(self) -> list[Node]:
        """Return every file that OpenCode opens at startup, whatever its status."""
        included = [file for config in self.configs for file in (config.node, *config.referenced)]
        return [*self.discover_instructions(), *included, *(definition.node for definition in self.definitions)]

    def list_instructions(self) -> list[Node]:
        """Return the files in the prompt, in order."""
        is_removed = self.switches.find_removal(BuiltInPlugin.INSTRUCTIONS)
        return [] if is_removed else self.profile.instructions.filter_sent(self.discover_instructions())

    def find_added_on_read(self, file: Node) -> list[Node]:
        """Return the instruction files added to the prompt when the agent reads `file`."""
        return self.profile.instructions.find_on_read(self.start, self.search, file, self.discover_instructions())

    def find_added_from(self, directory: Node) -> list[Node]:
        """Return the instruction files in `directory` that a read there adds to the prompt."""
        strategy = self.profile.instructions
        return strategy.filter_sent(strategy.find_in_directory(self.start, self.search, directory))

    def with_start(self, start: LaunchContext) -> LoadedConfiguration:
        """Return a copy for `start`, a subdirectory that has no configs or definitions of its own."""
        return self._replace(start=start)


Loader = Callable[[LaunchContext, Profile], LoadedConfiguration]


def load_configuration(start: LaunchContext, profile: Profile) -> LoadedConfiguration:
    log, parse = FaultLog(), profile.make_parser()
    _check_boolean_variables(start, profile, log)
    configs: list[Config] = []
    directories: list[Node] = []
    definitions: list[Definition] = []
    for step in profile.list_steps(start):
        if step.is_directory:
            directories.append(step.node)
            if step.node.kind == FILE:
                log.add(profile.validation.on_error, step.node, Kind.CONFIG, _NOT_A_DIRECTORY)
            definitions += [item for read in profile.directory_readers for item in read(step.node, parse, log)]
        else:
            configs.append(config := read_config(step, start, profile.validation, log))
            definitions += [item for read_inline in profile.config_readers for item in read_inline(config, log)]

    switches = read_switches(configs) if profile.has_switches else Switches()
    if switches.rules:
        definitions = [switches.apply_to_definition(item, _DEFINITION_PLUGINS[item.kind]) for item in definitions]
    agents, agent_updates = profile.merge_agents([d for d in definitions if d.kind == Kind.AGENT])
    top_level = _read_top_level(start, profile, configs, switches)
    top_level, agents = enforce_rule_limits(top_level, switches.apply_to_agents(agents), log)
    own_commands, command_updates = profile.merge_commands([d for d in definitions if d.kind == Kind.COMMAND])
    commands = dict.fromkeys(profile.built_in_commands, Command(CommandSource.BUILT_IN)) | own_commands
    updates = agent_updates | command_updates
    definitions = [updates.get(definition, definition) for definition in definitions]
    selection = _select_skills(start, configs, definitions)
    for skill in profile.load_skills(start, directories, configs, selection, parse, log):
        is_denied = skill.is_loaded and find_deciding_rule(top_level.rules, "skill", skill.name).effect == Decision.DENY
        definitions.append(replace(skill, is_advertised=False) if is_denied else skill)
    skills = {d.name: d for d in definitions if d.kind == Kind.SKILL and d.is_loaded}
    if profile.skills_are_commands:
        for name in (*profile.built_in_skills, *skills):
            commands.setdefault(name, Command(CommandSource.SKILL))

    listed = profile.instructions.resolve_entries(start, configs, log)
    extensions = [*profile.load_servers(configs, log), *servers.iter_unresolved_servers(configs)]
    extensions += profile.load_plugins(start, directories, configs, log)
    extensions += iter_programs(configs, profile.runs_language_servers)
    extensions += iter_providers(configs, *profile.provider_keys)
    extensions = list(map(switches.apply_to_extension, extensions))
    configs = [reject_if_blocking(config, log.faults) for config in configs]
    return LoadedConfiguration(
        start,
        profile,
        configs,
        listed,
        definitions,
        skills,
        agents,
        commands,
        top_level,
        extensions,
        log.faults,
        switches,
    )


def _read_top_level(start: LaunchContext, profile: Profile, configs: list[Config], switches: Switches) -> TopLevel:
    blocks = list_top_level_blocks(configs, start, profile.permission_variable)
    if switches.find_removal(BuiltInPlugin.AGENTS):
        blocks = [block._replace(values={}) for block in blocks]
    references = tuple(iter_reference_rules(configs, _get_workspace(start))) if profile.opens_references else ()
    return profile.read_top_level_rules(blocks)._replace(
        references=references, statements=switches.list_tool_statements()
    )


def _get_workspace(start: LaunchContext) -> Workspace:
    home = start.home.display_path if start.home else Workspace().home
    return Workspace(start.directory.display_path, start.git_root.display_path if start.git_root else None, home)


def _select_skills(start: LaunchContext, configs: list[Config], definitions: list[Definition]) -> SkillSelection:
    """Return the ancestor skills to load, or {} for all if a config sets `skills`, which varies by start directory."""
    if not start.ancestor_skills or any("skills" in config.data for config in configs):
        return {}
    commands = (item for item in definitions if item.kind == Kind.COMMAND)
    names = [name for command in commands for name in (command.path_name, command.get_string("name")) if name]
    return start.ancestor_skills.select(start.directories, names)


def _check_boolean_variables(start: LaunchContext, profile: Profile, log: FaultLog) -> None:
    for name in profile.boolean_variables if start.env else ():
        if (value := start.get_variable(name)) and value not in TRUE_VALUES + FALSE_VALUES:
            fault = Fault("switch", "the variable is neither on nor off")
            log.add(LoadOutcome.BLOCKS, create_variable_node(name, ""), Kind.CONFIG, fault)
