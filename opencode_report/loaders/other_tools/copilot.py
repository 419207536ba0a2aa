"""What GitHub Copilot CLI loads."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.enums import Kind, Tool
from opencode_report.errors import UnreadableError
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.loaders.other_tools.copilot_markdown import Skill, find_imports, get_deferral_reason, read_skill
from opencode_report.loaders.other_tools.load_result import FileOutcome, ToolLoadResult, is_file, list_project_chain
from opencode_report.loaders.other_tools.skill_fields import InvalidSkillError
from opencode_report.messages import Message
from opencode_report.vfs.tree import DIRECTORY, FILE, Node, is_absolute

RELEASE = "1.0.102"
MARKER_PATHS = tuple(
    f".github/{name}" for name in ("copilot-instructions.md", "instructions", "skills", "agents", "prompts")
)

_RULE_DIRECTORIES = {".github/instructions": ".instructions.md", ".claude/rules": ".md"}
_SKILL_DIRECTORIES = (".github/skills", ".agents/skills", ".claude/skills")
_MAX_IMPORT_DEPTH = 8
_IMPORTS_PER_FILE = 64
_MAX_IMPORT_BYTES = 256 * 1024
# The list of skills has descriptions until it is this long, and then names alone until those are this long.
_DESCRIBED_CHARACTERS, _NAMED_CHARACTERS = 15_000, 4_960
_ENTRY_CHARACTERS = 94  # The tags around a name and its description.


def load_copilot(start: LaunchContext) -> ToolLoadResult:
    result = ToolLoadResult(Tool.COPILOT, start)
    directories = list_project_chain(start)
    for directory in directories:
        is_endpoint = directory in (directories[0], directories[-1])
        for file in _find_named_files(directory, is_endpoint):
            if _load_instruction(result, file) and file.name.lower() != "gemini.md":
                _load_imports(result, file, file.directory, {file.real}, 1)
        if is_endpoint:
            _load_rules(result, directory)
    _add_skill_list(result, _select_skills(result))
    return result


def _find_named_files(directory: Node, is_endpoint: bool) -> Iterator[Node]:
    """Yield the instruction files in `directory`. `.claude/CLAUDE.md` counts only between the root and the start."""
    candidates = [(directory, "AGENTS.md"), (directory, "CLAUDE.md"), (directory, "GEMINI.md")]
    candidates.append((directory.get_child(".github"), "copilot-instructions.md"))
    if not is_endpoint:
        candidates.append((directory.get_child(".claude"), "CLAUDE.md"))
    for parent, name in candidates:
        if is_file(exact := parent.get_child(name)):
            yield exact
        else:
            lower = name.lower()
            spellings = sorted(entry for entry in parent.list_entries() if entry.lower() == lower)
            yield from list(filter(is_file, map(parent.get_child, spellings)))[:1]


def _load_instruction(result: ToolLoadResult, file: Node) -> bool:
    data = result.read(Kind.INSTRUCTION, file)
    if data is None:
        return False
    if data.strip():
        result.add_instruction(file, FileOutcome.SENT)
    else:
        result.add_instruction(file, FileOutcome.BLANK, Message("it is empty"))
    return True


def _load_imports(result: ToolLoadResult, file: Node, base: Node, visited: set[Node], depth: int) -> None:
    """Load the imports of `file` recursively. `visited` holds the first file and all those imported so far."""
    try:
        paths = find_imports(file)
    except UnreadableError as error:
        result.add_unreadable(Kind.INSTRUCTION, file, error)
        return
    root = list_project_chain(result.start)[0]
    for target in (_resolve_import(base, path) for path in paths):
        if target.kind != FILE or target in visited or not target.is_within(root):
            continue
        if len(visited) > _IMPORTS_PER_FILE:
            result.add_instruction(
                target,
                FileOutcome.OVER_LIMIT,
                Message("a file can import only {limit} others", limit=_IMPORTS_PER_FILE),
            )
            return
        data = result.read(Kind.INSTRUCTION, target)
        if data is None:
            continue
        if len(data) > _MAX_IMPORT_BYTES or not _is_utf_8(data):
            result.add_instruction(target, FileOutcome.DROPPED, Message("an import must be UTF-8, and at most 256 KiB"))
            continue
        visited.add(target)
        if _load_instruction(result, target) and depth < _MAX_IMPORT_DEPTH:
            _load_imports(result, target, target.directory, visited, depth + 1)


def _resolve_import(base: Node, path: str) -> Node:
    """Return the real file at `path`, resolved as the OS does: symlinks are followed before `..` is applied."""
    if is_absolute(path):
        return base.join(path).real
    node = base
    for part in path.split("/"):
        if node.kind != DIRECTORY:
            return node.get_child(part)
        node = node.real.join(part)
    return node.real


def _is_utf_8(data: bytes) -> bool:
    return data.decode("utf-8", "replace").encode() == data


def _load_rules(result: ToolLoadResult, directory: Node) -> None:
    for name, suffix in _RULE_DIRECTORIES.items():
        files = result.find_files(
            Kind.INSTRUCTION, directory.join(name), lambda name: name[0] != ".", _is_real_subdirectory
        )
        for file in (file for file in files if file.name.lower().endswith(suffix)):
            try:
                reason = get_deferral_reason(file)
            except UnreadableError as error:
                result.add_unreadable(Kind.INSTRUCTION, file, error)
                continue
            if reason:
                result.add_instruction(file, FileOutcome.ON_DEMAND, reason)
            else:
                _load_instruction(result, file)


def _is_real_subdirectory(directory: Node, depth: int) -> bool:
    return directory.name[0] != "." and not directory.is_link


def _select_skills(result: ToolLoadResult) -> dict[str, tuple[Node, Skill]]:
    """Return the first skill of each name, which takes precedence even if it is hidden from the model."""
    winners: dict[str, tuple[Node, Skill]] = {}
    visited: set[Node] = set()
    for root in (directory.join(name) for name in _SKILL_DIRECTORIES for directory in result.start.project_chain):
        for file in result.find_files(Kind.SKILL, root, SKILL_FILE.__eq__, _may_contain_skill):
            if file.real in visited or not (skill := _read_skill(result, file)):
                continue
            visited.add(file.real)
            winner, _ = winners.setdefault(skill.name, (file, skill))
            if winner is not file:
                result.add_shadowed_skill(skill.name, file, winner)
    return winners


def _may_contain_skill(directory: Node, depth: int) -> bool:
    return directory.name[0] != "." and not is_file(directory.directory.get_child(SKILL_FILE))


def _read_skill(result: ToolLoadResult, file: Node) -> Skill | None:
    try:
        return None if result.read(Kind.SKILL, file) is None else read_skill(file)
    except InvalidSkillError as error:
        result.add_invalid(Kind.SKILL, file, error.fault)
    except UnreadableError as error:
        result.add_unreadable(Kind.SKILL, file, error)
    return None


def _add_skill_list(result: ToolLoadResult, skills: dict[str, tuple[Node, Skill]]) -> None:
    described_size = named_size = 0
    for name, (file, skill) in skills.items():
        if skill.is_manual:
            result.add_skill(name, file, FileOutcome.ON_DEMAND, Message("it sets `disable-model-invocation`"))
            continue
        described_size += _ENTRY_CHARACTERS + len(name) + len(skill.description)
        if described_size > _DESCRIBED_CHARACTERS:
            named_size += len(f"{name}, ")
        if named_size <= _NAMED_CHARACTERS:
            result.add_skill(name, file, FileOutcome.SENT)
        else:
            result.add_skill(name, file, FileOutcome.OVER_LIMIT, Message("the list of skills is full"))
