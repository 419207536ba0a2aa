"""Skills: where each version searches, how it names them, and which ones it advertises to the model."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from opencode_report.enums import Kind, Status
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import FaultLog, read_content
from opencode_report.loaders.opencode.config import Config, ConfigEntry
from opencode_report.loaders.opencode.definitions.ancestor_skills import SkillSelection
from opencode_report.loaders.opencode.definitions.definition import (
    Definition,
    find_files,
    mark_shadowed,
    read_definition,
)
from opencode_report.loaders.opencode.definitions.parsers import ParsedFile, Parser
from opencode_report.loaders.opencode.launch_context import (
    NO_CLAUDE,
    NO_CLAUDE_SKILLS,
    NO_EXTERNAL_SKILLS,
    LaunchContext,
    filter_existing,
)
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.loaders.opencode.schemas import V1_SKILL, V2_SKILL
from opencode_report.loaders.opencode.switches import BuiltInPlugin, read_switches
from opencode_report.loaders.opencode.unmatched_entries import check_entry
from opencode_report.messages import Message
from opencode_report.parsers.codes import FaultCode
from opencode_report.vfs.tree import DIRECTORY, FILE, OUTSIDE, Node

_NOT_A_MAP = Fault("not-a-map", Message("its front matter is not a map"), 2)
_EMPTY = Fault("empty", Message("the file is empty"), 1, "empty:skill")
_V2_MAX_DEPTH = 6
_V2_SKIPPED_NAMES = ("node_modules", "venv", "__pycache__")


def load_skills_v1(
    start: LaunchContext,
    directories: list[Node],
    configs: list[Config],
    selection: SkillSelection,
    parse: Parser,
    log: FaultLog,
) -> list[Definition]:
    tools = (
        []
        if start.has_strict_flag(NO_EXTERNAL_SKILLS)
        else _list_shared_names(start.has_strict_flag(NO_CLAUDE, NO_CLAUDE_SKILLS))
    )
    shared = [
        base.get_child(tool).get_child("skills")
        for base in filter_existing([start.home, *start.project_chain])
        for tool in tools
    ]
    lists = [entries for config in configs if (entries := _get_path_entries(config)) is not None]
    for entry in (entry for config in configs for entry in config.list_entries("skills", "urls")):
        entry.check_resolvable(log)
    files: list[Node] = []
    for root in filter_existing(
        [*shared, *_list_own_roots(directories), *_resolve_entries(lists[-1] if lists else [], start, log)]
    ):
        should_enter = _allow_any if root in shared else _is_visible
        files += _apply_selection(
            root, selection, partial(find_files, root, Kind.SKILL, SKILL_FILE.__eq__, should_enter, log)
        )
    blanks = (Definition(Kind.SKILL, file.directory.name, file, file.directory.name) for file in dict.fromkeys(files))
    skills = {blank.node: read_definition(blank, _read_skill_v1, parse, log) for blank in blanks}
    duplicates = [(skill, skill.fault) for skill in skills.values() if skill.is_loaded and skill.fault]
    originals = mark_shadowed([s for s in skills.values() if not (s.is_loaded and s.fault)], is_certain=False)
    skills |= {skill.node: skill for skill in originals}
    winners = {skill.name: skill for skill in originals if skill.is_loaded}
    for skill, fault in duplicates:
        if winner := winners.get(skill.name):
            skills[skill.node] = replace(skill, fault=None).with_winner(winner, Status.SHADOWED, is_certain=False)
        else:
            skills[skill.node] = skill.with_fault(LoadOutcome.DROPPED, fault, log)
    return list(skills.values())


def _apply_selection(root: Node, selection: SkillSelection, search: Callable[[], list[Node]]) -> list[Node]:
    if root not in selection:
        return search()
    return [file for file in search() if file in selection[root]] if selection[root] else []


def _allow_any(directory: Node, depth: int) -> bool:
    return True


def _is_visible(directory: Node, depth: int) -> bool:
    return directory.name[0] != "."


def _read_skill_v1(skill: Definition, parsed: ParsedFile, log: FaultLog) -> Definition:
    """Read `skill`. It loads with a `fault` only as the second copy of a file whose YAML needs repair."""
    document = skill.document
    assert document
    is_duplicate = document.data and not document.has_bom
    if parsed.fault and not is_duplicate:
        return skill.with_fault(LoadOutcome.DROPPED, parsed.fault, log)
    if "name" not in document.data:
        cause = (
            Message("its front matter has no `name`")
            if document.has_front_matter
            else Message("it has no front matter")
        )
        variant = "" if "description" in document.data else "no-name-or-description"
        return skill.with_fault(LoadOutcome.DROPPED, Fault(FaultCode.NO_NAME, cause, 1, variant), log)
    return skill.reject_invalid(V1_SKILL, document.data, LoadOutcome.DROPPED, log) or replace(
        skill, name=document.data["name"], is_advertised="description" in document.data, fault=parsed.fault
    )


def load_skills_v2(
    start: LaunchContext,
    directories: list[Node],
    configs: list[Config],
    selection: SkillSelection,
    parse: Parser,
    log: FaultLog,
) -> list[Definition]:
    bases = filter_existing([start.home, *(start.directories[::-1] if start.has_project_config else [])])
    bases = [base for base in bases if base is start.home or not start.home or base.identity != start.home.identity]
    tools = _list_shared_names(start.has_flag(NO_CLAUDE, NO_CLAUDE_SKILLS))
    shared = [base.get_child(tool).get_child("skills") for tool in tools for base in bases]
    entries = [
        entry
        for config in configs
        for entry in (_get_path_entries(config) or []) + config.list_entries("skills", "urls")
    ]
    skills: dict[Node, tuple[Definition, BuiltInPlugin]] = {}
    for root in filter_existing([*shared, *_list_own_roots(directories), *_resolve_entries(entries, start, log)]):
        plugin = BuiltInPlugin.SHARED_SKILLS if root in shared else BuiltInPlugin.SKILLS
        for file in _apply_selection(root, selection, partial(_find_files_v2, root, log)):
            directory = root.real if file.parent is root and root in shared else file.directory
            name = directory.name if file.name == SKILL_FILE else file.name.removesuffix(".md")
            skills.pop(file, None)
            skills[file] = Definition(Kind.SKILL, name, file, name), plugin
    apply_switches = read_switches(configs).apply_to_definition
    return mark_shadowed(
        [
            apply_switches(read_definition(blank, _read_skill_v2, parse, log), plugin)
            for blank, plugin in skills.values()
        ]
    )


def _find_files_v2(root: Node, log: FaultLog) -> list[Node]:
    def has_skill_file(directory: Node) -> bool:
        return directory.get_child(SKILL_FILE).kind in (FILE, OUTSIDE)

    def should_enter(directory: Node, depth: int) -> bool:
        is_skipped = directory.name[0] == "." or directory.name in _V2_SKIPPED_NAMES
        return depth <= _V2_MAX_DEPTH and not is_skipped and not has_skill_file(directory.directory)

    nested = find_files(root, Kind.SKILL, SKILL_FILE.__eq__, should_enter, log, follows_cycles=False)
    if root.kind != DIRECTORY or has_skill_file(root):
        return nested
    flat = [root.get_child(name) for name in root.list_entries() if name.endswith(".md") and name[0] != "."]
    return sorted({*nested, *(file for file in flat if file.kind != DIRECTORY)}, key=lambda file: file.path)


def _read_skill_v2(skill: Definition, parsed: ParsedFile, log: FaultLog) -> Definition:
    assert skill.document
    if not read_content(skill.node):
        return skill.with_fault(LoadOutcome.DROPPED, _EMPTY, log)
    if parsed.fault:
        effect = LoadOutcome.DROPPED if parsed.is_dropped else LoadOutcome.NO_SETTINGS
        return skill.with_fault(effect, parsed.fault, log)
    if not skill.document.is_map:
        return skill.with_fault(LoadOutcome.DROPPED, _NOT_A_MAP, log)
    if rejected := skill.reject_invalid(V2_SKILL, parsed.data, LoadOutcome.DROPPED, log):
        return rejected
    metadata = parsed.data.get("metadata")
    autoinvoke = parse_boolean(metadata.get("opencode/autoinvoke")) if isinstance(metadata, dict) else None
    is_manual = parse_boolean(parsed.data.get("disable-model-invocation")) if autoinvoke is None else not autoinvoke
    return replace(skill, is_advertised="description" in parsed.data and not is_manual)


def parse_boolean(value: Any) -> bool | None:
    """Return the front matter `value` as a boolean, or None if it is neither true nor false."""
    word = str(value).strip().lower()
    if word in ("true", "yes", "on", "1"):
        return True
    return False if word in ("false", "no", "off", "0") else None


def _list_shared_names(without_claude: bool) -> list[str]:
    return [".agents"] if without_claude else [".claude", ".agents"]


def _list_own_roots(directories: list[Node]) -> list[Node]:
    return [directory.get_child(name) for directory in directories for name in ("skill", "skills")]


def _get_path_entries(config: Config) -> list[ConfigEntry] | None:
    if isinstance(config.data.get("skills"), list):
        return config.list_entries("skills")
    return config.list_entries("skills", "paths") if "paths" in config.get_section("skills") else None


def _resolve_entries(entries: list[ConfigEntry], start: LaunchContext, log: FaultLog) -> Iterator[Node]:
    def find(entry: ConfigEntry) -> list[Node]:
        base, path = start.split_base(entry.value, entry.config.node, start.directory)
        directory = base.join(path)
        return [directory] if directory.kind in (DIRECTORY, OUTSIDE) else []

    for entry in entries:
        if entry.check_resolvable(log):
            matches = find(entry)
            check_entry(entry, matches, find, start, log)
            yield from (directory for directory in matches if directory.kind == DIRECTORY)
