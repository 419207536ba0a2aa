"""Finds the instructions and skills that a tool in use does not load. The rules report them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from opencode_report.advice import get_advice
from opencode_report.analysis.reach import ToolLoadCache
from opencode_report.analysis.result import Gap, GapRow
from opencode_report.compare.matching import get_real_path_key, index_first
from opencode_report.compare.tools import LoadedContentIndex
from opencode_report.enums import Kind, Reach, Tool, Version
from opencode_report.loaders.files import read_content
from opencode_report.loaders.opencode.instructions import AGENTS, CLAUDE
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.other_tools import codex
from opencode_report.loaders.other_tools.load_result import FileLoadResult, FileOutcome
from opencode_report.vfs.gitignore import is_gitignored
from opencode_report.vfs.tree import Node

_NEGLIGIBLE_SHARE = 0.2  # Copies of AGENTS.md often differ in their title or in a tool's name.


def find_gaps(load_cache: ToolLoadCache, starts: Iterable[LaunchContext]) -> Iterator[GapRow]:
    """Yield the gaps of each tool in use. Codex's size limit is checked in each of `starts`."""
    if not load_cache.in_use:
        return
    tools = [load_cache.get_index(tool) for tool in load_cache.in_use]
    for tool in tools:
        yield from _find_instruction_gaps(load_cache.opencode, tool)
        yield from _find_dropped_skills(tool)
    yield from _find_missing_skills([load_cache.opencode, *tools])
    if Tool.CODEX in load_cache.in_use:
        yield from _find_truncated_instructions(starts)


def _build_gap_row(gap: Gap, reader: Tool | Version, result: FileLoadResult) -> GapRow:
    row = GapRow(gap, reader, result.name, result.node.display_path, result.node.real.display_path, cause=result.reason)
    row.instead = result.replacement.display_path if result.replacement else None
    if fault := result.fault:
        row.code, row.fix, row.line = fault.code, get_advice(fault), fault.line
    return row


def _find_instruction_gaps(opencode: LoadedContentIndex, tool: LoadedContentIndex) -> Iterator[GapRow]:
    missed = [result for result in opencode.loaded.list_sent(Kind.INSTRUCTION) if tool.get_reach(result) == Reach.NONE]
    if not missed:
        return
    received = {
        line for loaded in tool.loaded.list_sent(Kind.INSTRUCTION) for line in loaded.node.memoize(_read_stripped_lines)
    }
    for result in missed:
        lines = result.node.memoize(_read_stripped_lines)
        if sum(map(len, lines - received)) <= _NEGLIGIBLE_SHARE * sum(map(len, lines)):
            continue
        tool_result = tool.get_result(result.kind, result.node)
        if not tool_result:
            row = _build_gap_row(Gap.INSTRUCTIONS_MISSING, tool.loaded.tool, result)
            row.is_git_ignored = result.node.tree.root.memoize(_are_instructions_ignored)
            yield row
        elif tool_result.outcome == FileOutcome.REPLACED:
            yield _build_gap_row(Gap.INSTRUCTIONS_HIDDEN, tool.loaded.tool, tool_result)


def _are_instructions_ignored(root: Node) -> bool:
    return all(is_gitignored(root.get_child(name), is_directory=False) for name in (AGENTS, CLAUDE))


def _read_stripped_lines(file: Node) -> set[bytes]:
    return {line.strip() for line in (read_content(file) or b"").splitlines()}


def _find_truncated_instructions(starts: Iterable[LaunchContext]) -> Iterator[GapRow]:
    files = (file for start in starts for file in codex.load_instructions(start).files)
    truncated = (file for file in files if file.outcome in (FileOutcome.CUT, FileOutcome.OVER_LIMIT))
    for result in index_first(truncated, get_real_path_key).values():
        gap = Gap.INSTRUCTIONS_CUT if result.outcome == FileOutcome.CUT else Gap.INSTRUCTIONS_LEFT_OUT
        yield _build_gap_row(gap, Tool.CODEX, result)


def _find_dropped_skills(tool: LoadedContentIndex) -> Iterator[GapRow]:
    """Yield a gap for each skill that `tool` drops, unless it loads another copy of that skill."""
    for result in tool.loaded.files:
        if result.kind == Kind.SKILL and result.outcome == FileOutcome.DROPPED and not _has_skill(tool, result):
            yield _build_gap_row(Gap.SKILL_DROPPED, tool.loaded.tool, result)


def _find_missing_skills(readers: list[LoadedContentIndex]) -> Iterator[GapRow]:
    """Yield a gap for each skill that one reader loads and another does not discover, once per name and reader."""
    sent = (skill for reader in readers for skill in reader.loaded.list_sent(Kind.SKILL))
    skills = index_first(sent, lambda skill: skill.node.real.directory.name)
    for reader in readers:
        discovered = {result.node.directory.name for result in reader.loaded.files if result.kind == Kind.SKILL}
        for result in skills.values():
            is_discovered = result.node.directory.name in discovered or reader.get_result(result.kind, result.node)
            if not is_discovered and not _has_skill(reader, result):
                yield _build_gap_row(Gap.SKILL_MISSING, reader.loaded.tool, result)


def _has_skill(reader: LoadedContentIndex, skill: FileLoadResult) -> bool:
    return reader.get_reach(skill) == Reach.FULL or reader.find_skill_by_name(skill) is not None
