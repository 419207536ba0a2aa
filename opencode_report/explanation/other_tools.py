"""`explain --tool`: the instructions and skills that Claude Code, Codex or Copilot CLI gets in a directory."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from opencode_report.compare.difference import LoadDifference
from opencode_report.compare.matching import get_real_path_key, index_first
from opencode_report.compare.tools import LoadedContentIndex, compare_tools
from opencode_report.enums import Kind, Reach, Tool, Version
from opencode_report.explanation.opencode import serialize_fault
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.loader import load_configuration
from opencode_report.loaders.opencode.profiles import PROFILES, Profile
from opencode_report.loaders.other_tools.load_result import FileLoadResult, FileOutcome, ToolLoadResult
from opencode_report.loaders.other_tools.registry import RELEASES, format_tool_label, load_tool, to_tool_result
from opencode_report.utils.grouping import group_by
from opencode_report.utils.suggestions import validate_choice


@dataclass
class ToolExplanation:
    """Everything that `explain --tool` shows about one directory."""

    tool: Tool
    load_result: ToolLoadResult
    missed: list[tuple[FileLoadResult, str]]  # What the tool or OpenCode finds but the model does not get, and why not.
    against: str | None = None  # The tool that `changes` compares with.
    changes: list[LoadDifference] | None = None

    def list_instructions(self) -> list[FileLoadResult]:
        """Return the loaded instruction files in prompt order, each path once."""
        return list({item.node: item for item in self.load_result.list_sent(Kind.INSTRUCTION)}.values())

    def as_json(self) -> dict[str, Any]:
        files = self.list_instructions()
        whole = {item.node.real for item in files if item.outcome == FileOutcome.SENT}
        skills = group_by(self.load_result.list_sent(Kind.SKILL), lambda item: item.name)
        result: dict[str, Any] = {
            "tool": self.tool.value,
            "release": RELEASES[self.tool],
            "folder": self.load_result.start.directory.display_path,
            "instructions": [item.node.display_path for item in files],
            "cut": [item.node.display_path for item in files if item.node.real not in whole],
            "skills": {name: _serialize_paths(skills[name]) for name in sorted(skills)},
            "not_loaded": [
                {"kind": item.kind.value, "name": item.name, "path": item.node.display_path, "reason": reason}
                for item, reason in self.missed
            ],
            "problems": list(map(serialize_fault, self.load_result.faults)),
        }
        if self.changes is not None:
            result |= {"compared_with": self.against, "changes": [change.as_json() for change in self.changes]}
        return result


def _serialize_paths(copies: list[FileLoadResult]) -> dict[str, Any]:
    first, *others = sorted(item.node.display_path for item in copies)
    return {"path": first, "also": others} if others else {"path": first}


def explain_tool(start: LaunchContext, tool: Tool, profile: Profile, against: str | None) -> ToolExplanation:
    """Return what `tool` loads at `start`. Personal files are omitted, because only OpenCode's are modelled."""
    start = start.strip_user_config()
    result = load_tool(start, tool)
    explanation = ToolExplanation(
        tool, result, _find_unloaded(result, to_tool_result(load_configuration(start, profile)))
    )
    if against:
        if validate_choice(against, [*Version, *Tool], "tool to compare with") in PROFILES:
            explanation.against = PROFILES[against].label
            other = to_tool_result(load_configuration(start, PROFILES[against]))
        else:
            explanation.against, other = format_tool_label(Tool(against)), load_tool(start, Tool(against))
        explanation.changes = list(compare_tools(result, other))
    return explanation


def _find_unloaded(result: ToolLoadResult, opencode: ToolLoadResult) -> list[tuple[FileLoadResult, str]]:
    index = LoadedContentIndex(result)
    files = [*result.files, *(file for file in opencode.files if file.is_sent)]
    missing = index_first((file for file in files if index.get_reach(file) == Reach.NONE), get_real_path_key)
    return [(file, index.explain_missing(file)) for file in missing.values()]
