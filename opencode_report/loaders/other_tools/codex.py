"""What Codex loads."""

from __future__ import annotations

from opencode_report.enums import Kind, Tool
from opencode_report.errors import UnreadableError
from opencode_report.faults import Fault
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.loaders.other_tools.codex_skills import find_plugin_name, get_hidden_reason, read_skill_name
from opencode_report.loaders.other_tools.load_result import FileOutcome, ToolLoadResult, is_file, list_project_chain
from opencode_report.loaders.other_tools.skill_fields import InvalidSkillError
from opencode_report.messages import Message
from opencode_report.parsers.text import estimate_tokens
from opencode_report.vfs.tree import Node

RELEASE = "0.177.4"
MARKER_PATHS = ("AGENTS.override.md", ".codex")
MAX_INSTRUCTION_BYTES = 32_768

_SKILL_DIRECTORIES = (".agents/skills", ".codex/skills")
_MAX_SKILL_DEPTH = 6
_SKILL_LIST_TOKENS = 5_390  # What the default model leaves for the project's skills. Long paths take a few more.
_SKILL_LINE_BYTES = len("- : (file: r0/)\n")
_LINKED_FILE = Fault("linked-file", Message("its SKILL.md is a symlink"))
_TOO_DEEP = Fault("depth", Message("it is more than {limit} directories below `skills`", limit=_MAX_SKILL_DEPTH))


def load_codex(start: LaunchContext) -> ToolLoadResult:
    result = load_instructions(start)
    _load_skills(result)
    return result


def load_instructions(start: LaunchContext) -> ToolLoadResult:
    """Load one file from each directory, from the root down, until the byte budget is exhausted."""
    result, budget = ToolLoadResult(Tool.CODEX, start), MAX_INSTRUCTION_BYTES
    for directory in list_project_chain(start):
        file, override = directory.get_child("AGENTS.md"), directory.get_child("AGENTS.override.md")
        if is_file(override):
            if is_file(file):
                result.add_hidden_instruction(file, override)
            file = override
        data = result.read(Kind.INSTRUCTION, file)
        if data is None:
            continue
        if not data.strip():
            result.add_instruction(file, FileOutcome.BLANK, Message("it is empty"))
            continue
        if len(data.rstrip()) <= budget:
            result.add_instruction(file, FileOutcome.SENT)
        else:
            outcome = FileOutcome.CUT if budget else FileOutcome.OVER_LIMIT
            result.add_invalid(Kind.INSTRUCTION, file, _describe_overflow(data, budget), outcome)
        budget = max(budget - len(data), 0)
    return result


def _describe_overflow(data: bytes, budget: int) -> Fault:
    line = data.count(b"\n", 0, budget) + 1
    if budget == MAX_INSTRUCTION_BYTES:
        cause = Message(
            "it has {size:,} bytes, and the limit is {limit:,}", size=len(data), limit=MAX_INSTRUCTION_BYTES
        )
        return Fault("size", cause, line, subject=Message("{size:,} bytes", size=len(data) - budget))
    cause = Message(
        "it has {size:,} bytes, and the files above it leave {room:,} of the limit of {limit:,}",
        size=len(data),
        room=budget,
        limit=MAX_INSTRUCTION_BYTES,
    )
    return Fault("sum", cause, line)


def _load_skills(result: ToolLoadResult) -> None:
    """Add the skills to `result` in name order. Codex lists all of them, even two with the same name."""
    visited: set[Node] = set()
    plugins: dict[Node, str] = {}
    listed: list[tuple[str, str, Node]] = []
    for root in (directory.join(name) for directory in list_project_chain(result.start) for name in _SKILL_DIRECTORIES):
        for file in result.find_files(Kind.SKILL, root, SKILL_FILE.__eq__, _should_enter):
            subpath = file.path[len(root.path) + 1 :]
            if file.is_link:
                result.add_invalid(Kind.SKILL, file, _LINKED_FILE)
            elif subpath.count("/") > _MAX_SKILL_DEPTH:
                result.add_invalid(Kind.SKILL, file, _TOO_DEEP)
            elif file.real not in visited:
                visited.add(file.real)
                if name := _get_advertised_name(result, file, plugins):
                    listed.append((name, subpath, file))
    budget = _SKILL_LIST_TOKENS
    for name, subpath, file in sorted(listed, key=lambda entry: entry[:2]):
        budget -= estimate_tokens(_SKILL_LINE_BYTES + len(name) + len(subpath))
        if budget >= 0:
            result.add_skill(name, file, FileOutcome.SENT)
        else:
            result.add_skill(name, file, FileOutcome.OVER_LIMIT, Message("the list of skills is full"))


def _should_enter(directory: Node, depth: int) -> bool:
    """Return True to search `directory`. This goes one level deeper than Codex, to report over-nested skills."""
    return depth <= _MAX_SKILL_DEPTH + 1 and directory.name[0] != "."


def _get_advertised_name(result: ToolLoadResult, file: Node, plugins: dict[Node, str]) -> str | None:
    """Return the name that the model sees. If there is none, record the reason in `result` and return None."""
    if result.read(Kind.SKILL, file) is None:
        return None
    try:
        name = read_skill_name(file)
        plugin = find_plugin_name(file.real.directory, plugins)
        reason = get_hidden_reason(file.real.directory)
    except InvalidSkillError as error:
        result.add_invalid(Kind.SKILL, file, error.fault)
        return None
    except UnreadableError as error:
        result.add_unreadable(Kind.SKILL, file, error)
        return None
    name = f"{plugin}:{name}" if plugin else name
    if reason:
        result.add_skill(name, file, FileOutcome.ON_DEMAND, reason)
    return None if reason else name
