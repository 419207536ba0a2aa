"""What one tool does with each instruction file and skill that it finds."""

from __future__ import annotations

from collections.abc import Callable, Sized
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from opencode_report import limits
from opencode_report.enums import Kind, Tool, Version
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import FaultLog, create_unreadable_fault, read_content
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.messages import Message, public
from opencode_report.vfs.search import walk_files
from opencode_report.vfs.tree import DIRECTORY, FILE, OUTSIDE, Node


class FileOutcome(StrEnum):
    """What a tool does with a file that it finds."""

    SENT = "sent"
    CUT = "cut"  # The model gets only its beginning.
    OVER_LIMIT = "over-limit"  # Earlier files have exhausted the budget.
    REPLACED = "replaced"  # The tool takes another file instead.
    DROPPED = "dropped"
    BLANK = "blank"
    ON_DEMAND = "on-demand"  # Its author wants it loaded only for some files, or only when a person asks.
    UNKNOWN = "unknown"  # We could not read it.


class FileLoadResult(NamedTuple):
    """One file and its outcome. `reason` is a clause that can follow "because"."""

    kind: Kind
    name: str
    node: Node
    outcome: FileOutcome
    reason: str = ""
    fault: Fault | None = None
    replacement: Node | None = None

    @property
    def is_sent(self) -> bool:
        return self.outcome in (FileOutcome.SENT, FileOutcome.CUT)


@dataclass(slots=True)
class ToolLoadResult:
    """What one tool does with each file that it finds from one start directory."""

    tool: Tool | Version
    start: LaunchContext
    files: list[FileLoadResult] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)  # The files and directories that exceed an input limit.

    def list_sent(self, kind: Kind) -> list[FileLoadResult]:
        return [result for result in self.files if result.kind == kind and result.is_sent]

    def add_instruction(self, node: Node, outcome: FileOutcome, reason: str = "") -> None:
        self.files.append(FileLoadResult(Kind.INSTRUCTION, node.name, node, outcome, reason))

    def add_skill(self, name: str, node: Node, outcome: FileOutcome, reason: str = "") -> None:
        self.files.append(FileLoadResult(Kind.SKILL, name, node, outcome, reason))

    def add_hidden_instruction(self, node: Node, winner: Node, outcome: FileOutcome = FileOutcome.REPLACED) -> None:
        reason = Message("`{path}` hides it", path=public(winner.display_path))
        self.files.append(FileLoadResult(Kind.INSTRUCTION, node.name, node, outcome, reason, replacement=winner))

    def add_shadowed_skill(self, name: str, node: Node, winner: Node) -> None:
        reason = Message("`{path}` has the same name", path=public(winner.display_path))
        self.files.append(FileLoadResult(Kind.SKILL, name, node, FileOutcome.REPLACED, reason, replacement=winner))

    def add_invalid(self, kind: Kind, node: Node, fault: Fault, outcome: FileOutcome = FileOutcome.DROPPED) -> None:
        name = node.directory.name if kind == Kind.SKILL else node.name
        self.files.append(FileLoadResult(kind, name, node, outcome, fault.cause, fault))

    def add_unreadable(self, kind: Kind, node: Node, error: object) -> None:
        """Record that the outcome for `node` is unknown because it exceeds an input limit."""
        self.faults.append(fault := create_unreadable_fault(node.real, kind, error))
        self.add_invalid(kind, node, fault, FileOutcome.UNKNOWN)

    def read(self, kind: Kind, node: Node) -> bytes | None:
        """Return the content of `node`, or None. A file that exists but is unreadable is recorded as unknown."""
        data = read_content(node)
        if data is None and is_file(node) and (fault := FaultLog().check_readable(node, kind)):
            if fault.effect == LoadOutcome.UNREADABLE:
                self.faults.append(fault)
            self.add_invalid(kind, node, fault, FileOutcome.UNKNOWN)
        return data

    def find_files(
        self, kind: Kind, root: Node, matches_name: Callable[[str], bool], should_enter: Callable[[Node, int], bool]
    ) -> list[Node]:
        """Return the files under `root` that satisfy `matches_name`, sorted by path."""
        if root.kind != DIRECTORY:
            return []
        try:
            return [
                node
                for node in walk_files(root, matches_name, should_enter)
                if matches_name(node.name) and is_file(node)
            ]
        except UnreadableError as error:
            self.faults.append(create_unreadable_fault(root, kind, error))
            return []


def is_file(node: Node) -> bool:
    """Return True for a file, or for a symlink that leaves the repository and so may be one."""
    return node.kind == FILE or (node.kind == OUTSIDE and node.is_link)


def list_project_chain(start: LaunchContext) -> list[Node]:
    """Return the directories from the git root down to the start directory, or only the latter outside git."""
    return start.project_chain[::-1] if start.git_root else [start.directory]


def check_mention_count(mentions: Sized) -> None:
    """Raise `UnreadableError` if a file has more `@` `mentions` than the limit."""
    if len(mentions) > limits.IMPORT_MENTIONS:
        message = f"it has more than the limit of {limits.IMPORT_MENTIONS:,} `@` mentions"
        raise UnreadableError(message, ReadFailure.MENTION_COUNT)
