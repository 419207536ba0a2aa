"""The result of analyzing one repository, which is the input of the rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct

from opencode_report.analysis.project_files import ProjectFiles
from opencode_report.enums import CopyState, Kind, Reach, Tool, Version
from opencode_report.faults import Fault
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.sources.catalog.items import ItemVersion
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.public_forms import collect_public_forms
from opencode_report.storage.schema.permissions import PermissionRow
from opencode_report.vfs.tree import Node

T = TypeVar("T")


@dataclass
class LoadedFiles:
    """What the loaders returned. Each file and fault is listed once. Unlike rows, nothing here is masked."""

    setups: list[LoadedConfiguration] = field(default_factory=list)  # Those with configs or definitions of their own.
    faults: list[Fault] = field(default_factory=list)
    start_directories: dict[Fault, str] = field(default_factory=dict)  # The outermost in which each fault occurs.
    definitions: list[Definition] = field(default_factory=list)
    instructions: list[tuple[Node, LoadedConfiguration]] = field(default_factory=list)  # Those that reach the prompt.
    project: ProjectFiles | None = None  # A home directory has none, since its files serve every repository.
    other_version: Analysis | None = None  # Only if the standard must hold for both versions.
    memo: dict[object, Any] = field(default_factory=dict)


class ModelUse(Struct, gc=False):
    """A model that a config, an agent or a command chooses, with the file and line that finally set it."""

    model: str
    kind: Kind
    owner: str
    path: str
    line: int
    folder: str


class ConfigKey(Struct, gc=False):
    """A top-level key of the configs in one directory, with a digest of its values."""

    name: str
    path: str
    folder: str
    digest: str


class HelperFile(Struct, gc=False):
    """A file that is not a plugin or a custom tool itself, but that decides what they run."""

    path: str
    digest: str


class ToolFile(Struct, gc=False):
    """An instruction file or skill that another tool reads, when it starts at the root or later on demand."""

    tool: Tool
    reach: Reach
    kind: Kind
    name: str
    path: str
    content_hash: str


class CatalogCopy(Struct):
    """A file, or a skill's directory, that has the name of an item in the catalogue."""

    kind: Kind
    name: str
    path: str
    state: CopyState
    version: ItemVersion | None = None  # The version that it equals.
    differs: list[str] = []  # The files of a skill that differ from the current version.
    lock_file: str | None = None
    entry_line: int | None = None  # Only if it is an entry in a config.


class Gap(Enum):
    """The ways in which a tool can miss what others get."""

    INSTRUCTIONS_HIDDEN = auto()  # It reads a file of its own instead.
    INSTRUCTIONS_MISSING = auto()  # It does not look there.
    INSTRUCTIONS_CUT = auto()
    INSTRUCTIONS_LEFT_OUT = auto()  # Earlier files have used up its limit.
    SKILL_DROPPED = auto()
    SKILL_MISSING = auto()  # It does not look there.


class GapRow(Struct, gc=False):
    """Something that a tool in use misses, for the rules to judge. `file` is `path` without symlinks."""

    gap: Gap
    reader: Tool | Version
    name: str
    path: str
    file: str
    cause: str = ""
    instead: str | None = None
    code: str = ""
    fix: str | None = None
    line: int | None = None
    is_git_ignored: bool = False  # Git ignores the files that the tool reads, so each person keeps their own.


class Analysis(Tables, dict=True):
    """The rows of one repository, with the faults that the loaders reported."""

    gaps: list[GapRow] = []  # noqa: RUF012
    models: list[ModelUse] = []  # noqa: RUF012
    config_keys: list[ConfigKey] = []  # noqa: RUF012
    helper_files: list[HelperFile] = []  # noqa: RUF012
    tool_files: list[ToolFile] = []  # noqa: RUF012
    catalog_copies: list[CatalogCopy] = []  # noqa: RUF012
    real_permissions: list[PermissionRow] = []  # noqa: RUF012 (`permissions` before masking; never to be shown)

    @cached_property
    def loaded(self) -> LoadedFiles:
        return LoadedFiles()

    def memoize(self, compute: Callable[[Analysis], T]) -> T:
        """Return `compute(self)`, cached, so that several rules can share it."""
        if compute not in self.loaded.memo:
            self.loaded.memo[compute] = compute(self)
        return self.loaded.memo[compute]  # type: ignore[no-any-return]

    @property
    def faults(self) -> list[Fault]:
        return self.loaded.faults

    def to_tables(self, *, with_public_forms: bool = True) -> Tables:
        """Return only the schema's tables. The other rows are not needed once the rules have run."""
        self.public_forms = collect_public_forms(self) if with_public_forms else []
        return Tables(**{name: self.get_rows(name) for name in Tables.__struct_fields__})
