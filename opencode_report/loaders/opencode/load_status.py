"""The load status of an instruction file, and the reason for the status of a definition."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from opencode_report.enums import Kind, Status
from opencode_report.faults import LoadOutcome
from opencode_report.loaders.files import FaultLog, read_content
from opencode_report.loaders.opencode.definitions.agents import BUILT_IN_AGENTS
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.instructions import is_empty
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.profiles import Profile
from opencode_report.loaders.opencode.switches import BuiltInPlugin, describe_denial
from opencode_report.messages import Message, public
from opencode_report.vfs.tree import DIRECTORY, Node

LOADED_REASON = Message("OpenCode loads it")


class LoadStatus(NamedTuple):
    """What OpenCode does with an instruction file, and why."""

    status: Status
    reason: str
    winner: Node | None = None


def get_instruction_status(
    file: Node, setup: LoadedConfiguration, log: FaultLog, *, is_added_on_read: bool = False
) -> LoadStatus:
    """Return the status of `file`, which is in the start directory or an ancestor, or is listed in a config."""
    if fault := log.check_readable(file, Kind.INSTRUCTION):
        if fault.effect == LoadOutcome.BROKEN_LINK:
            return LoadStatus(Status.REJECTED, fault.cause)
        return LoadStatus(Status.IGNORED, Message("whether it loads is unknown, because {cause}", cause=fault.cause))
    strategy, named, version = setup.profile.instructions, setup.find_named_instructions(), public(setup.profile.title)
    if (removal := setup.switches.find_removal(BuiltInPlugin.INSTRUCTIONS)) and not is_added_on_read:
        return LoadStatus(Status.DISABLED, describe_denial(removal))
    if is_added_on_read and file not in setup.listed_files:
        return LoadStatus(Status.LOADED, Message("OpenCode adds it when the agent reads a file in its directory"))
    if file.kind == DIRECTORY:
        return LoadStatus(Status.IGNORED, Message("it is a directory"))
    if not strategy.filter_sent([file]) and is_empty(file):
        return LoadStatus(Status.IGNORED, Message("it is empty, so OpenCode does not send it"))
    if file in named or file in strategy.find_global(setup.start):
        return LoadStatus(Status.LOADED, Message("OpenCode sends it with every prompt"))
    if file in setup.listed_files:
        return LoadStatus(Status.LOADED, Message("a config lists it under `instructions`"))
    candidates = strategy.find_in_directory(setup.start, setup.search, file.directory)
    if file.directory not in setup.start.directories:
        candidates = named = strategy.find_global(setup.start)
    elif file.directory not in setup.start.project_chain and file in candidates:
        return LoadStatus(
            Status.IGNORED, Message("OpenCode {version} does not look above the git root", version=version)
        )
    if file.name not in strategy.get_names(setup.start, setup.search):
        return LoadStatus(
            Status.IGNORED, Message("OpenCode {version} does not read {name}", version=version, name=public(file.name))
        )
    winner = next((candidate for candidate in (*candidates, *named) if candidate is not file), None)
    if winner is None:
        return LoadStatus(Status.IGNORED, Message("OpenCode does not look for instructions in this directory"))
    return LoadStatus(Status.SHADOWED, Message("`{path}` hides it", path=public(winner.display_path)), winner)


def get_external_reason(file: Node, setup: LoadedConfiguration) -> str | None:
    """Return why `file` is loaded by name although it is outside the project, or None if that is not the case."""
    start = setup.start
    is_in_project = file.directory in (start.project_chain if start.git_root else [start.directory])
    if is_in_project or file not in setup.find_named_instructions() or setup.search.boundary:
        return None
    if file.directory in setup.profile.instructions.list_bases(start):
        return Message("it loads from a parent directory because there is no git root to end the search")
    return f"it loads from a parent directory because OpenCode {setup.profile.title} searches up to the home directory"


def is_added_on_read(file: Node, root_setup: LoadedConfiguration) -> bool:
    """Return True if OpenCode, started at the root, adds `file` when the agent reads a file in its directory."""
    return file in root_setup.find_added_from(file.directory) and read_content(file) is not None


def get_definition_reason(definition: Definition, setup: LoadedConfiguration) -> str:
    if definition.reason:
        return definition.reason
    if overrides_built_in(definition, setup):
        return Message("it overrides the built-in {kind}", kind=definition.kind)
    if definition.kind != Kind.SKILL or definition.is_advertised:
        return LOADED_REASON
    if definition.get_string("description") is None:
        return Message("it loads, but the model is not told about it because it has no description")
    return Message("it loads, but a permission rule or its front matter hides it from the model")


def overrides_built_in(definition: Definition, setup: LoadedConfiguration) -> bool:
    return definition.name in get_built_in_names(definition.kind, setup.profile)


def get_built_in_names(kind: Kind, profile: Profile) -> Collection[str]:
    if kind == Kind.AGENT:
        return BUILT_IN_AGENTS
    return profile.built_in_skills if kind == Kind.SKILL else profile.built_in_commands
