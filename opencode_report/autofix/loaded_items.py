"""What each tool loads from a repository, matched between the states before and after edits."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from opencode_report.analysis.what_if import list_reachable_instructions
from opencode_report.compare.matching import Matcher, get_content_key, get_name_key
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Kind, Status, Tool, Version
from opencode_report.loaders.other_tools.load_result import FileOutcome
from opencode_report.vfs.tree import Node


class LoadedItem(NamedTuple):
    kind: Kind
    name: str
    node: Node
    entry: str = ""  # its key, if it is defined in a config
    is_advertised: bool = False


def collect_loaded_items(state: RepositoryState) -> dict[tuple[Version | Tool, str], list[LoadedItem]]:
    """Return the loaded items for each tool and start directory."""
    loaded: dict[tuple[Version | Tool, str], list[LoadedItem]] = {}
    for version in Version:
        for directory, setup in state.get_setups(version).items():
            start, files = setup.start, list_reachable_instructions(directory, setup)
            loaded[version, directory.path] = [
                LoadedItem(Kind.INSTRUCTION, file.display_path, file) for file in files
            ] + [
                LoadedItem(item.kind, item.name, item.node, item.path_name if item.config else "", item.is_advertised)
                for item in (setup.definitions if directory.is_owner else ())
                if item.status in (Status.LOADED, Status.MERGED)
                # A subdirectory loads only some of its parents' skills, so those are compared in the parent.
                if not (start.ancestor_skills and item.kind == Kind.SKILL and not item.node.is_within(start.directory))
            ]
    for tool in state.inspection.load_cache.in_use:
        loaded[tool, ""] = [
            LoadedItem(file.kind, file.name, file.node, "", file.is_sent)
            for file in state.inspection.load_cache.get_index(tool).loaded.files
            if file.is_sent or file.outcome == FileOutcome.ON_DEMAND
        ]
    return loaded


def match_loaded_items(
    before: RepositoryState, after: RepositoryState, tool: Version | Tool, directory: str
) -> Iterator[tuple[LoadedItem, LoadedItem | None]]:
    """Yield each item that `tool` loads in `directory` before the edits, with its counterpart after them or None.

    The counterpart is the same file wherever it moved, else the file at its path, else a copy, else, if the file was
    deleted, an item of the same name.
    """

    def get_origin_key(item: LoadedItem) -> Hashable:
        return item.kind, after.tree.get_original_path(item.node.real.path), item.entry

    def get_origin_and_path_key(item: LoadedItem) -> Hashable:
        return get_origin_key(item), item.node.display_path

    loaded, nearest = after.memoize(collect_loaded_items), directory
    while nearest and (tool, nearest) not in loaded:  # The directory has no agent files of its own any more.
        nearest = nearest.rpartition("/")[0]
    matcher = Matcher(loaded.get((tool, nearest), []))
    for old in before.memoize(collect_loaded_items)[tool, directory]:
        key = old.kind, before.tree.get_original_path(old.node.real.path), old.entry
        # Symlinks to one file share an origin, so the path tells them apart.
        new = matcher.lookup(get_origin_and_path_key, (key, old.node.display_path)) or matcher.lookup(
            get_origin_key, key
        )
        new = new or matcher.lookup(get_origin_key, (old.kind, after.get_origin(old.node.display_path), old.entry))
        if not new and not old.entry:
            is_deleted = after.tree.changes.get(old.node.real.path, True) is None
            new = matcher.find(old, get_content_key) or (matcher.find(old, get_name_key) if is_deleted else None)
        yield old, new
