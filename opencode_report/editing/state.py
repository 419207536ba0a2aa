"""A repository as it is or as it would be after some edits, with all that fixers and verification ask about it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from opencode_report.analysis.layout import Exclusions, StartDirectory, load_setups
from opencode_report.analysis.reach import ToolLoadCache
from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import FixRequest
from opencode_report.editing.editor import Editor
from opencode_report.editing.front_matter import FrontMatterEditor
from opencode_report.editing.jsonc import JsoncEditor
from opencode_report.enums import Version
from opencode_report.loaders.files import read_content
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.loader import LoadedConfiguration, load_configuration
from opencode_report.loaders.opencode.profiles import PROFILES
from opencode_report.settings import Settings
from opencode_report.sources.catalog.items import Catalog
from opencode_report.vfs.edited import EditedTree
from opencode_report.vfs.edits import EditError
from opencode_report.vfs.repository import RepositoryTree
from opencode_report.vfs.tree import Node

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Goal(StrEnum):
    """The kinds of problem that `--for` finds. `rules/goals.py` lists the fixers of each."""

    V2_INSTRUCTIONS = "v2-instructions"
    V2_LOST = "v2-lost"
    V2_COMMAND = "v2-command"
    V2_SERVER = "v2-server"
    V2_PLUGIN = "v2-plugin"
    V2_NAME = "v2-name"
    V2_MODE = "v2-mode"
    V2_PERMISSIONS = "v2-permissions"
    TOOL_INSTRUCTIONS = "tool-instructions"
    TOOL_SKILL = "tool-skill"


class Inspection(NamedTuple):
    """What a scan knows about one repository."""

    tables: Analysis
    setups: dict[StartDirectory, LoadedConfiguration]
    load_cache: ToolLoadCache
    diagnostics: list[Diagnostic]
    catalog: Catalog


Inspect = Callable[[RepositoryTree], Inspection]


@dataclass(eq=False)
class RepositoryState:
    """A repository's files after some edits, together with what a scan finds in them."""

    tree: EditedTree
    inspection: Inspection
    settings: Settings
    request: FixRequest
    unedited: RepositoryState | None = None  # What the scan found, unless this state is that one.
    _memo: dict[object, Any] = field(default_factory=dict)

    @property
    def tables(self) -> Analysis:
        return self.inspection.tables

    @property
    def catalog(self) -> Catalog:
        return self.inspection.catalog

    @cached_property
    def exclusions(self) -> Exclusions:
        return Exclusions(self.settings.exclusion_patterns)

    def with_tree(self, tree: EditedTree, inspection: Inspection) -> RepositoryState:
        """Return the state for the edited `tree` and its `inspection`."""
        return RepositoryState(tree, inspection, self.settings, self.request, self.unedited or self)

    def memoize(self, compute: Callable[[RepositoryState, *Arguments], T], *arguments: *Arguments) -> T:
        """Return `compute(self, *arguments)`, cached for this state."""
        if (key := (compute, arguments)) not in self._memo:
            self._memo[key] = compute(self, *arguments)
        return self._memo[key]  # type: ignore[no-any-return]

    def get_setups(self, version: Version) -> dict[StartDirectory, LoadedConfiguration]:
        """Return what `version` loads in each start directory that can differ, the root first."""
        return self.inspection.setups if version == self.settings.profile.version else self._other_setups

    def iter_own_setups(self, version: Version | None = None) -> Iterator[LoadedConfiguration]:
        """Yield the setups of the directories that have their own configs or definitions."""
        setups = self.get_setups(version) if version else self.inspection.setups
        return (setup for directory, setup in setups.items() if directory.is_owner)

    def find_definition(
        self, diagnostic: Diagnostic, version: Version | None = None
    ) -> tuple[Definition, LoadedConfiguration] | None:
        """Return the skill, agent or command of `diagnostic` and the outermost setup that has it, or None."""
        index = self.memoize(_index_definitions, version)
        return index.get((self.get_node(diagnostic.path).real.path, diagnostic.entry))

    def get_node(self, path: str) -> Node:
        is_outside = path.startswith(("../", "~/"))
        return self.tree.create_external_node(path) if is_outside else self.tree.get_node(path)

    def get_origin(self, path: str) -> str:
        """Return the real path that the file at `path` had before the edits."""
        return self.tree.get_original_path(self.get_node(path).real.path)

    def read(self, path: str) -> bytes:
        """Return the unmasked bytes of the file at `path`, which may hold secrets."""
        data = read_content(self.get_node(path))
        if data is None:
            raise EditError(f"`{path}` is not a readable file of this repository")
        return data

    def open_editor(self, path: str) -> Editor:
        editor = JsoncEditor if path.endswith((".json", ".jsonc")) else FrontMatterEditor
        return editor(self.get_node(path).real.path, self.read(path))

    def open_front_matter(self, path: str) -> FrontMatterEditor:
        return FrontMatterEditor(self.get_node(path).real.path, self.read(path))

    def with_origin(self, diagnostic: Diagnostic) -> Diagnostic:
        return diagnostic.replace(origin=self.get_origin(diagnostic.path))

    @cached_property
    def _other_setups(self) -> dict[StartDirectory, LoadedConfiguration]:
        starts = {directory: setup.start for directory, setup in self.inspection.setups.items()}
        return load_setups(
            starts,
            lambda directory: load_configuration(starts[directory], PROFILES[self.settings.profile.other_version]),
        )


def _index_definitions(
    state: RepositoryState, version: Version | None
) -> dict[tuple[str, str], tuple[Definition, LoadedConfiguration]]:
    """Return the first definition of `version` for each real path and config entry."""
    return {
        (found.node.real.path, found.path_name if found.config else ""): (found, setup)
        for setup in reversed(list(state.iter_own_setups(version)))
        for found in reversed(setup.definitions)
    }
