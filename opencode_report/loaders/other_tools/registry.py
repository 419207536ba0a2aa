"""One interface to the loaders of the three other tools and of both versions of OpenCode."""

from __future__ import annotations

from opencode_report.enums import Kind, Status, Tool
from opencode_report.loaders.files import FaultLog, read_content
from opencode_report.loaders.opencode import load_status
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.launch_context import LaunchContext, filter_existing
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.names import INSTRUCTION_NAMES
from opencode_report.loaders.other_tools import claude, codex, copilot
from opencode_report.loaders.other_tools.load_result import FileOutcome, ToolLoadResult
from opencode_report.messages import Message
from opencode_report.vfs.tree import Node

_LOADERS = {Tool.CLAUDE: claude.load_claude, Tool.CODEX: codex.load_codex, Tool.COPILOT: copilot.load_copilot}
_MARKER_PATHS = {Tool.CLAUDE: claude.MARKER_PATHS, Tool.CODEX: codex.MARKER_PATHS, Tool.COPILOT: copilot.MARKER_PATHS}
RELEASES = {Tool.CLAUDE: claude.RELEASE, Tool.CODEX: codex.RELEASE, Tool.COPILOT: copilot.RELEASE}


def load_tool(start: LaunchContext, tool: Tool) -> ToolLoadResult:
    """Return what `tool` loads at `start`."""
    return _LOADERS[tool](start)


def format_tool_label(tool: Tool) -> str:
    """Return the name of `tool`, with the release whose behaviour is modelled."""
    return f"{tool.label} {RELEASES[tool]}"


def detect_tools(directory: Node) -> list[Tool]:
    """Return the tools with marker paths in `directory`. AGENTS.md and `.agents` are shared, so they mark none."""
    return [tool for tool, paths in _MARKER_PATHS.items() if any(directory.join(path).exists for path in paths)]


def to_tool_result(setup: LoadedConfiguration) -> ToolLoadResult:
    """Convert OpenCode's instructions and skills to the other tools' result type, for comparison."""
    result = ToolLoadResult(setup.profile.version, setup.start)
    sent = set(setup.list_instructions())
    nearby = [directory.get_child(name) for directory in setup.start.project_chain for name in INSTRUCTION_NAMES]
    for file in filter_existing([*setup.discover_instructions(), *nearby]):
        if result.read(Kind.INSTRUCTION, file) is None:
            continue
        if not (read_content(file) or b"").strip():
            result.add_instruction(file, FileOutcome.BLANK, "it is empty")
        elif file in sent:
            result.add_instruction(file, FileOutcome.SENT)
        else:
            _, reason, winner = load_status.get_instruction_status(file, setup, FaultLog())
            if winner:
                result.add_hidden_instruction(file, winner)
            else:
                result.add_instruction(file, FileOutcome.DROPPED, reason)
    for skill in setup.definitions:
        if skill.kind == Kind.SKILL:
            _add_skill(result, skill)
    return result


def _add_skill(result: ToolLoadResult, skill: Definition) -> None:
    if skill.status == Status.SHADOWED and skill.winner:
        result.add_shadowed_skill(skill.name, skill.node, skill.winner.node)
    elif not skill.is_loaded:
        outcome = FileOutcome.UNKNOWN if read_content(skill.node) is None else FileOutcome.DROPPED
        result.add_skill(skill.name, skill.node, outcome, skill.fault.cause if skill.fault else skill.reason)
    elif skill.is_advertised:
        result.add_skill(skill.name, skill.node, FileOutcome.SENT)
    else:
        has_description = skill.get_string("description") is not None
        reason = Message("a setting hides it from the model") if has_description else Message("it has no description")
        result.add_skill(skill.name, skill.node, FileOutcome.ON_DEMAND, reason)
