"""`explain`: what OpenCode loads for the person who runs it, on their own disk."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from opencode_report.advice import get_advice, get_unread_advice
from opencode_report.analysis.layout import Exclusions, compute_layout
from opencode_report.analysis.permissions import build_agent_graph
from opencode_report.analysis.project_files import ProjectFiles
from opencode_report.analysis.result import LoadedFiles
from opencode_report.compare.difference import LoadDifference
from opencode_report.compare.setups import compare_definitions, compare_instructions
from opencode_report.compare.tools import compare_tools
from opencode_report.enums import Kind, Status, Tool, UnreadReason
from opencode_report.errors import UsageError
from opencode_report.explanation.file_discovery import find_near_misses, list_project
from opencode_report.faults import Fault
from opencode_report.loaders.files import FaultLog
from opencode_report.loaders.opencode import load_status
from opencode_report.loaders.opencode.extensions.listing import iter_extensions
from opencode_report.loaders.opencode.launch_context import LaunchContext, filter_existing
from opencode_report.loaders.opencode.loader import LoadedConfiguration, Loader, load_configuration
from opencode_report.loaders.opencode.names import BUILT_IN_PATH, INSTRUCTION_NAMES, TOOL_DIRECTORIES
from opencode_report.loaders.opencode.profiles import PROFILES, SEARCH_VARIANTS, Profile, select_what_if_profiles
from opencode_report.loaders.opencode.unread_files import UnreadFile
from opencode_report.loaders.opencode.version_detection import V2Evidence
from opencode_report.loaders.other_tools.registry import format_tool_label, load_tool, to_tool_result
from opencode_report.messages import format_sentence
from opencode_report.permissions.matching import PermissionRule
from opencode_report.permissions.policy import ToolCall
from opencode_report.utils.suggestions import validate_choice
from opencode_report.vfs.disk import FileSystemTree
from opencode_report.vfs.tree import DIRECTORY, Node


class ExplainedItem(NamedTuple):
    """A file or config entry, with what OpenCode does with it."""

    kind: Kind
    name: str
    node: Node
    status: Status
    reason: str
    is_notable: bool = False  # It loads, and its reason is worth showing all the same.
    cause: UnreadReason | None = None  # Set for a file that OpenCode never reads.
    fix: str | None = None
    should_be: str | None = None


@dataclass
class Explanation:
    """Everything that `explain` shows about one directory."""

    setup: LoadedConfiguration
    items: list[ExplainedItem]  # What OpenCode loads, what it refuses, and what it never reads.
    loaded: LoadedFiles
    on_read: dict[str, list[Node]]
    added_on_read: list[Node]  # The subdirectories' instruction files.
    is_search_complete: bool
    v2_evidence: V2Evidence | None = None  # why `auto` chose V2
    against: str | None = None  # the profile that `changes` compares with
    changes: list[LoadDifference] | None = None
    may: dict[str, dict[str, PermissionRule]] = field(default_factory=dict)  # question -> agent -> the deciding rule
    routes: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # question -> agent -> subagents that may
    corrections: dict[Fault, str | None] = field(default_factory=dict)  # what each verified fix writes

    @property
    def faults(self) -> list[Fault]:
        return self.loaded.faults

    def ask(self, question: str) -> None:
        """Add the answer to `TOOL=ARGUMENT` for every agent."""
        call, setup = ToolCall.parse(question), self.setup
        agents = setup.agents.items()
        self.may[question] = {name: setup.get_policy(agent).decide(call, setup.workspace) for name, agent in agents}
        decisions = {name: rule.effect for name, rule in self.may[question].items()}
        self.routes[question] = build_agent_graph(setup).find_routes(decisions)

    def as_json(self) -> dict[str, Any]:
        setup, profile = self.setup, self.setup.profile
        result = {
            "opencode": profile.name,
            "opencode_evidence": self.v2_evidence and f"{self.v2_evidence.describe()}.",
            "release": profile.release,
            "folder": setup.start.directory.display_path,
            "starts": setup.can_start,
            "blocked_by": list(dict.fromkeys(fault.node.display_path for fault in setup.blockers)),
            "instructions": [file.display_path for file in setup.list_instructions()],
            "on_read": {path: [file.display_path for file in files] for path, files in self.on_read.items()},
            "added_on_read": [file.display_path for file in self.added_on_read],
            "skills": {name: {"path": BUILT_IN_PATH} for name in profile.built_in_skills}
            | dict(self._serialize_skills()),
            "agents": dict(self._serialize_agents()),
            "commands": dict(self._serialize_commands()),
            "extensions": list(self._serialize_extensions()),
            "not_loaded": [_serialize_item(item) for item in self.items if item.status != Status.LOADED],
            "problems": [serialize_fault(fault, self.corrections.get(fault)) for fault in self.faults],
        }
        if self.may:
            result["may"] = {q: {agent: r.effect.value for agent, r in rules.items()} for q, rules in self.may.items()}
            result["decided_by"] = {q: {a: r.as_json() for a, r in rules.items()} for q, rules in self.may.items()}
            result["via"] = self.routes
        if self.changes is not None:
            result |= {"compared_with": self.against, "changes": [change.as_json() for change in self.changes]}
        return result

    def _serialize_skills(self) -> Iterator[tuple[str, dict[str, Any]]]:
        for name, skill in self.setup.skills.items():
            fields = {"description": skill.get_string("description"), "advertised": skill.is_advertised}
            yield name, {"path": skill.node.display_path, **fields}

    def _serialize_agents(self) -> Iterator[tuple[str, dict[str, Any]]]:
        # OpenCode does not list policy statements among an agent's rules.
        setup = self.setup._replace(top_level=self.setup.top_level._replace(statements=()))
        for name, agent in setup.agents.items():
            fields = {key: agent.settings.get(key) for key in ("description", "prompt", "model")}
            declared = setup.profile.export_permissions(agent, setup.get_policy(agent), setup.workspace)
            yield (
                name,
                {"mode": agent.mode, **fields, **declared, "files": [part.node.display_path for part in agent.parts]},
            )

    def _serialize_extensions(self) -> Iterator[dict[str, Any]]:
        for extension in iter_extensions(self.setup):
            sources = extension.launch.sources
            yield {
                "kind": extension.kind.value,
                "name": extension.name,
                "path": extension.node.display_path,
                "source": sources[0].name if sources else None,
                "pinned": extension.launch.is_pinned,
                "enabled": extension.is_enabled,
            }

    def _serialize_commands(self) -> Iterator[tuple[str, dict[str, Any]]]:
        for name, command in self.setup.commands.items():
            fields = {
                key: command.settings.get(key) for key in ("description", "template", "agent", "model", "subtask")
            }
            yield (
                name,
                {"source": command.source, **fields, "files": [part.node.display_path for part in command.parts]},
            )


def serialize_fault(fault: Fault, correction: str | None = None) -> dict[str, Any]:
    return {
        "effect": fault.effect,
        "path": fault.node.display_path,
        "code": fault.code,
        "cause": fault.cause,
        "fix": get_advice(fault),
        "line": fault.line,
        "correction": correction,
        "entry": fault.entry,
        "written": fault.written,
        "replacement": fault.replacement,
    }


def _serialize_item(item: ExplainedItem) -> dict[str, Any]:
    return {
        "path": item.node.display_path,
        "kind": item.kind,
        "name": item.name,
        "status": item.status,
        "reason": item.reason,
        "cause": item.cause,
        "fix": item.fix,
        "should_be": item.should_be,
    }


def create_launch_context(directory: Path, home: Path, env: Mapping[str, str]) -> LaunchContext:
    disk = FileSystemTree(directory.resolve().anchor)
    for path in (directory, home):
        if disk.resolve_absolute(str(path)).kind != DIRECTORY:
            raise UsageError(f"{path} is not a directory." if path.exists() else f"{path} does not exist.")
    directories = disk.resolve_absolute(str(directory.resolve())).list_ancestors()
    git_root = next((node for node in directories if node.get_child(".git").exists), None)
    home_directory = disk.resolve_absolute(str(home.resolve()))
    return LaunchContext(directories, git_root, home_directory, env, home_directory.identity)


def explain_directory(
    directory: Path,
    profile: Profile,
    home: Path,
    env: Mapping[str, str],
    reads: Iterable[Path],
    against: str | None,
    exclusions: Exclusions,
    load_other: Loader,
) -> Explanation:
    start = create_launch_context(directory, home, env)
    disk, git_root = start.directory.tree, start.git_root
    setup, log = load_configuration(start, profile), FaultLog()
    top = git_root or start.directory
    with closing(list_project(top, is_git_root=git_root is not None)) as project:
        candidates = sorted(compute_layout(project, exclusions).candidates)
    items = [*_iter_instruction_items(setup, log), *_iter_config_and_definition_items(setup)]
    nested = _find_added_on_read(setup, top, candidates)
    known = {*setup.list_opened_files(), *nested, *(item.node for item in items)}
    items += map(_build_unread_item, find_near_misses(setup, top, candidates, known))
    on_read = {
        os.path.abspath(path): setup.find_added_on_read(disk.resolve_absolute(_resolve_read_path(path, directory)))
        for path in reads
    }
    loaded = LoadedFiles(
        setups=[setup],
        faults=list(dict.fromkeys(setup.faults + log.faults)),
        definitions=setup.definitions,
        instructions=[
            (file, setup) for file in dict.fromkeys(file.real for file in [*setup.list_instructions(), *nested])
        ],
        project=ProjectFiles(top, project) if project.is_complete else None,
    )
    explanation = Explanation(setup, items, loaded, on_read, nested, project.is_complete)
    if against and validate_choice(against, [*PROFILES, *SEARCH_VARIANTS, *Tool], "profile") in list(Tool):
        tool = Tool(against)
        project_start = start.strip_user_config()  # The other tools' personal files are not modelled.
        explanation.against = format_tool_label(tool)
        explanation.changes = list(
            compare_tools(to_tool_result(load_configuration(project_start, profile)), load_tool(project_start, tool))
        )
    elif against:
        before, after = select_what_if_profiles(profile, against)
        explanation.against = after.label if against == after.name else f"{after.label} with {against}"
        old, new = load_configuration(start, before), load_other(start, after)
        instructions = compare_instructions(old.list_instructions(), new.list_instructions(), new)
        explanation.changes = [*instructions, *compare_definitions(old, new)]
    return explanation


def _resolve_read_path(file: Path, directory: Path) -> str:
    """Return the absolute path of `file`. Inside the start directory, it begins with that directory's real path."""
    file, unresolved = Path(os.path.abspath(file)), os.path.abspath(directory)
    return str(directory.resolve() / file.relative_to(unresolved) if file.is_relative_to(unresolved) else file)


def _iter_instruction_items(setup: LoadedConfiguration, log: FaultLog) -> Iterator[ExplainedItem]:
    start = setup.start
    nearby = [directory.get_child(name) for directory in start.directories for name in INSTRUCTION_NAMES]
    personal = [start.home and start.home.join(".claude/CLAUDE.md")]
    for file in filter_existing([*setup.discover_instructions(), *nearby, *personal]):
        load_result = load_status.get_instruction_status(file, setup, log)
        external_reason = load_status.get_external_reason(file, setup) if load_result.status == Status.LOADED else None
        reason = format_sentence(external_reason or load_result.reason)
        yield ExplainedItem(
            Kind.INSTRUCTION, file.name, file, load_result.status, reason, is_notable=external_reason is not None
        )


def _iter_config_and_definition_items(setup: LoadedConfiguration) -> Iterator[ExplainedItem]:
    for config in setup.configs:
        yield ExplainedItem(Kind.CONFIG, config.node.name, config.node, config.status, format_sentence(config.reason))
    for definition in setup.definitions:
        reason = load_status.get_definition_reason(definition, setup)
        is_notable = reason != load_status.LOADED_REASON
        yield ExplainedItem(
            definition.kind, definition.name, definition.node, definition.status, format_sentence(reason), is_notable
        )


def _find_added_on_read(setup: LoadedConfiguration, top: Node, paths: list[str]) -> list[Node]:
    files = [top.get_descendant(path) for path in paths if path.rpartition("/")[2] in INSTRUCTION_NAMES]
    below = [file for file in files if setup.start.directory in file.directory.list_ancestors()[1:]]
    in_project = [
        file for file in below if file.directory.name not in TOOL_DIRECTORIES and file not in setup.listed_files
    ]
    return [file for file in in_project if load_status.is_added_on_read(file, setup)]


def _build_unread_item(file: UnreadFile) -> ExplainedItem:
    should_be = file.expected_node.display_path if file.expected_node else None
    item = ExplainedItem(file.kind, file.node.name, file.node, Status.IGNORED, file.reason)
    return item._replace(cause=file.cause, fix=get_unread_advice(file), should_be=should_be)
