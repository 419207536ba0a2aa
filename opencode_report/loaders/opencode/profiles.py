"""One profile per version of OpenCode. Other code queries a profile instead of checking the version."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from opencode_report.enums import Version
from opencode_report.errors import UsageError
from opencode_report.faults import LoadOutcome
from opencode_report.loaders.files import FaultLog
from opencode_report.loaders.opencode import instructions, load_order, schemas
from opencode_report.loaders.opencode.config import Config, ConfigValidation
from opencode_report.loaders.opencode.definitions import agents, commands, skills
from opencode_report.loaders.opencode.definitions.agents import Agent
from opencode_report.loaders.opencode.definitions.ancestor_skills import SkillSelection
from opencode_report.loaders.opencode.definitions.commands import Command
from opencode_report.loaders.opencode.definitions.definition import Definition, Updates
from opencode_report.loaders.opencode.definitions.parsers import Parser, V1Parser, parse_v2
from opencode_report.loaders.opencode.extensions import plugins
from opencode_report.loaders.opencode.extensions.extension import Extension
from opencode_report.loaders.opencode.instructions import InstructionStrategy, SearchOptions
from opencode_report.loaders.opencode.launch_context import (
    NO_CLAUDE,
    NO_CLAUDE_PROMPT,
    NO_CLAUDE_SKILLS,
    NO_EXTERNAL_SKILLS,
    LaunchContext,
)
from opencode_report.loaders.opencode.load_order import LoadStep
from opencode_report.loaders.opencode.mcp import servers
from opencode_report.loaders.opencode.names import BOUNDARIES, INSTRUCTION_NAMES
from opencode_report.loaders.opencode.permissions import reading
from opencode_report.loaders.opencode.permissions.built_in import V1_RULES, V2_RULES, BuiltInRules
from opencode_report.permissions.policy import V1_DIALECT, V2_DIALECT, PermissionDialect, Policy, Workspace
from opencode_report.utils.suggestions import validate_choice
from opencode_report.vfs.tree import Node


@dataclass(frozen=True)
class Profile:
    """One version of OpenCode: what it can do, and the functions that model each step of its start."""

    name: str
    version: Version
    title: str
    release: str  # the release whose behaviour was recorded and is modelled
    other_version: Version  # the version that what-if compares it with
    built_in_skills: tuple[str, ...]
    built_in_commands: tuple[str, ...]
    skills_are_commands: bool  # Each skill is also a slash command.
    has_fallback_instructions: bool  # It reads CLAUDE.md or CONTEXT.md where there is no AGENTS.md.
    make_parser: Callable[[], Parser]
    validation: ConfigValidation
    list_steps: Callable[[LaunchContext], list[LoadStep]]
    instructions: InstructionStrategy
    load_skills: Callable[[LaunchContext, list[Node], list[Config], SkillSelection, Parser, FaultLog], list[Definition]]
    directory_readers: tuple[Callable[[Node, Parser, FaultLog], Iterable[Definition]], ...]
    config_readers: tuple[Callable[[Config, FaultLog], Iterable[Definition]], ...]
    built_in_rules: BuiltInRules
    read_top_level_rules: Callable[[Sequence[reading.Block]], reading.TopLevel]
    dialect: PermissionDialect
    merge_agents: Callable[[list[Definition]], tuple[dict[str, Agent], Updates]]
    select_default_agent: Callable[[dict[str, Agent], str], str]
    merge_commands: Callable[[list[Definition]], tuple[dict[str, Command], Updates]]
    export_permissions: Callable[[Agent, Policy, Workspace], Mapping[str, Any]]
    load_servers: Callable[[list[Config], FaultLog], list[Extension]]
    load_plugins: Callable[[LaunchContext, list[Node], list[Config], FaultLog], list[Extension]]
    provider_keys: tuple[str, ...]

    has_switches: bool = False  # Selectors under `plugins` and statements under `policies` apply.
    opens_references: bool = False  # It has rules that open the directories under `references`.
    runs_language_servers: bool = False
    permission_variable: str = ""
    boolean_variables: tuple[str, ...] = ()  # variables whose value must be a word for on or off
    configs_set_search: bool = False
    search: SearchOptions = field(default_factory=SearchOptions)

    @property
    def label(self) -> str:
        return f"OpenCode {self.title} ({self.release})"

    @property
    def fails_on_invalid_config(self) -> bool:
        return self.validation.on_error == LoadOutcome.BLOCKS

    def with_search(self, search: SearchOptions) -> Profile:
        return replace(self, search=search)

    def resolve_search(self, configs: list[Config]) -> SearchOptions:
        return self.search.with_config_defaults(configs) if self.configs_set_search else self.search


V1 = Profile(
    name="v1",
    version=Version.V1,
    title="V1",
    release="1.19.5",
    other_version=Version.V2,
    built_in_skills=("customize-opencode",),
    built_in_commands=("init", "review"),
    skills_are_commands=True,
    has_fallback_instructions=True,
    make_parser=V1Parser,
    validation=ConfigValidation(schemas.V1_CONFIG, LoadOutcome.BLOCKS, {"permissions": agents.V1_SPELLING}),
    list_steps=load_order.list_steps_v1,
    instructions=instructions.V1,
    load_skills=skills.load_skills_v1,
    directory_readers=(commands.read_files_v1, agents.read_files_v1),
    config_readers=(commands.read_inline_v1, agents.read_inline_v1),
    built_in_rules=V1_RULES,
    read_top_level_rules=reading.merge_top_level_v1,
    dialect=V1_DIALECT,
    merge_agents=agents.merge_agents_v1,
    select_default_agent=agents.select_default_v1,
    merge_commands=commands.merge_commands_v1,
    load_servers=servers.load_servers_v1,
    load_plugins=plugins.load_plugins_v1,
    export_permissions=agents.export_permissions_v1,
    provider_keys=("provider",),
    opens_references=True,
    runs_language_servers=True,
    permission_variable="OPENCODE_PERMISSION",
    boolean_variables=(NO_CLAUDE, NO_CLAUDE_PROMPT, NO_CLAUDE_SKILLS, NO_EXTERNAL_SKILLS),
)
V2 = Profile(
    name="v2",
    version=Version.V2,
    title="V2",
    release="2.2.5",
    other_version=Version.V1,
    built_in_skills=("opencode", "report", "browser"),
    built_in_commands=("init", "review", "goal"),
    skills_are_commands=False,
    has_fallback_instructions=False,
    make_parser=lambda: parse_v2,
    validation=ConfigValidation(schemas.V2_CONFIG, LoadOutcome.SKIPPED, escapes_variables=True),
    list_steps=load_order.list_steps_v2,
    instructions=instructions.V2,
    load_skills=skills.load_skills_v2,
    directory_readers=(commands.read_files_v2, agents.read_files_v2),
    config_readers=(commands.read_inline_v2, agents.read_inline_v2),
    built_in_rules=V2_RULES,
    read_top_level_rules=reading.merge_top_level_v2,
    dialect=V2_DIALECT,
    merge_agents=agents.merge_agents_v2,
    select_default_agent=agents.select_default_v2,
    merge_commands=commands.merge_commands_v2,
    load_servers=servers.load_servers_v2,
    load_plugins=plugins.load_plugins_v2,
    export_permissions=agents.export_permissions_v2,
    provider_keys=("provider", "providers"),
    has_switches=True,
)
PROPOSAL = replace(
    V1,
    name="proposal",
    title="V1 with the search proposal",
    validation=V1.validation._replace(schema=schemas.PROPOSAL_CONFIG),
    configs_set_search=True,
)
PROFILES = {profile.name: profile for profile in (V1, V2, PROPOSAL)}
SEARCH_VARIANTS = {
    "all-file-types": {"file_types": INSTRUCTION_NAMES},
    "wider-boundary": {"boundary": instructions.FILESYSTEM_ROOT},
}


def select_profile(name: str, boundary: str | None = None, file_types: str | Iterable[str] | None = None) -> Profile:
    profile = PROFILES[validate_choice(name, PROFILES, "OpenCode version")]
    if boundary is not None:
        validate_choice(boundary, BOUNDARIES, "search boundary")
    if file_types is None:
        return profile.with_search(SearchOptions(boundary))
    names = file_types.split(",") if isinstance(file_types, str) else list(file_types) or ["(none)"]
    chosen = tuple(dict.fromkeys(validate_choice(name.strip(), INSTRUCTION_NAMES, "file type") for name in names))
    if not profile.has_fallback_instructions:
        raise UsageError(f"{profile.title} reads only AGENTS.md. File types apply to v1 and proposal.")
    return profile.with_search(SearchOptions(boundary, chosen))


def select_what_if_profiles(base: Profile, name: str) -> tuple[Profile, Profile]:
    """Return the profiles to compare for the scenario `name`. A search variant changes V1, so V1 is its baseline."""
    if validate_choice(name, [*PROFILES, *SEARCH_VARIANTS], "profile") in PROFILES:
        return base, PROFILES[name]
    before = base if base.has_fallback_instructions else V1
    return before, before.with_search(before.search._replace(**SEARCH_VARIANTS[name]))  # type: ignore[arg-type]
