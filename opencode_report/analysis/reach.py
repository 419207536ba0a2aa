"""Which tool gets which instruction file and skill: the `reach` table, and the columns that name tools elsewhere."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from opencode_report.analysis.layout import Exclusions
from opencode_report.compare.matching import index_first
from opencode_report.compare.tools import LoadedContentIndex
from opencode_report.enums import Kind, Reach, Tool
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.other_tools.load_result import FileLoadResult, FileOutcome
from opencode_report.loaders.other_tools.registry import load_tool, to_tool_result
from opencode_report.storage.json_cells import to_json
from opencode_report.storage.schema.comparisons import ShadowingRow
from opencode_report.storage.schema.files import UnreadRow
from opencode_report.storage.schema.reach import ReachRow
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

# The directory in which a tool must start to have a chance of finding a file.
_START_DIRECTORY = compile_lazily(
    r"(.*?)/(?:\.(?:claude|codex|github|agents)/|(?i:gemini|agents|agents\.override|claude\.local)\.md$)", re.DOTALL
)
_READ_OUTCOMES = (FileOutcome.SENT, FileOutcome.CUT, FileOutcome.ON_DEMAND)


class ToolLoadCache:
    """What each tool loads in one repository, computed lazily and at most once per tool and directory."""

    def __init__(self, root: LoadedConfiguration, in_use: Sequence[Tool]) -> None:
        self.root = root
        self.in_use = in_use
        self._indexes: dict[tuple[Tool, str], LoadedContentIndex] = {}

    @cached_property
    def opencode(self) -> LoadedContentIndex:
        return LoadedContentIndex(to_tool_result(self.root))

    def get_index(self, tool: Tool, directory: str = "") -> LoadedContentIndex:
        if (tool, directory) not in self._indexes:
            start = self.root.start
            below_root = start.directory.tree.get_node(directory).list_ancestors()[:-1]
            self._indexes[tool, directory] = LoadedContentIndex(
                load_tool(start._replace(directories=below_root + start.directories), tool)
            )
        return self._indexes[tool, directory]

    def find_readers(self, kind: Kind, path: str, tools: Iterable[Tool]) -> list[Tool]:
        """Return the `tools` that load `path`, at startup or on demand, from the root or the directory that owns it."""
        file = self.root.start.directory.tree.get_node(path)
        owner = _START_DIRECTORY.match(path)
        directories = ["", owner[1]] if owner and not path.startswith("../") else [""]
        return [
            tool for tool in tools if any(self._is_read_by(tool, directory, kind, file) for directory in directories)
        ]

    def _is_read_by(self, tool: Tool, directory: str, kind: Kind, file: Node) -> bool:
        result = self.get_index(tool, directory).get_result(kind, file)
        return result is not None and result.outcome in _READ_OUTCOMES


def build_reach_rows(
    load_cache: ToolLoadCache, other_version: LoadedConfiguration, exclusions: Exclusions
) -> list[ReachRow]:
    readers = [load_cache.opencode, LoadedContentIndex(to_tool_result(other_version)), *map(load_cache.get_index, Tool)]
    files = (file for reader in readers for file in reader.loaded.files)
    results = index_first(files, lambda file: (file.kind, file.node.display_path))
    return [_build_reach_row(results[key], readers) for key in sorted(results) if not exclusions.match_path(key[1])]


def _build_reach_row(result: FileLoadResult, readers: list[LoadedContentIndex]) -> ReachRow:
    reach = {reader.loaded.tool.value: reader.get_reach(result) for reader in readers}
    lacking = (reader for reader in readers if reach[reader.loaded.tool] != Reach.FULL)
    return ReachRow(
        kind=result.kind,
        name=result.name,
        path=result.node.display_path,
        reasons=to_json({reader.loaded.tool.value: reader.explain_missing(result) for reader in lacking}),
        link_target=None if result.node.real is result.node else result.node.real.display_path,
        **reach,
    )


def add_unread_readers(load_cache: ToolLoadCache, rows: list[UnreadRow]) -> None:
    for row in rows:
        if row.kind in (Kind.INSTRUCTION, Kind.SKILL):
            row.read_by = to_json(load_cache.find_readers(row.kind, row.path, Tool))


def add_shadowing_readers(load_cache: ToolLoadCache, rows: list[ShadowingRow]) -> None:
    for row in rows if load_cache.in_use else ():
        if row.kind == Kind.SKILL:
            row.winner_read_by = to_json(load_cache.find_readers(row.kind, row.winner, load_cache.in_use))
            row.loser_read_by = to_json(load_cache.find_readers(row.kind, row.loser, load_cache.in_use))
