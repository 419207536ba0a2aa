"""The result of `fix` for one repository. It is sent between processes."""

from __future__ import annotations

from msgspec import Struct

from opencode_report.enums import Applicability


class FixOutcome(Struct):
    """What became of one problem in one file. It has either `fixable`, or the reason why its fix is `withheld`."""

    rule: str
    path: str
    line: int | None
    message: str
    advice: str | None = None  # What the fix does. None if the fix of another problem repairs this one too.
    fixable: Applicability | None = None
    guess: str | None = None  # why the fix is unsafe
    withheld: str | None = None
    is_applied: bool = False  # whether the repair includes its fix


class OldFile(Struct):
    """A file that is to be changed, moved or removed."""

    path: str
    digest: str  # of its content during the scan


class NewFile(Struct):
    path: str
    origin: str | None  # the old file whose mode it has
    data: bytes | None  # None for the content of that file
    is_link: bool
    is_executable: bool


class Repair(Struct):
    """The verified changes for one repository."""

    repo: str
    checkout: bytes | None = None  # the directory, if the files on disk were read
    outcomes: list[FixOutcome] = []
    effects: list[str] = []  # sentences on what the agent gets afterwards
    patch: bytes = b""
    old_files: list[OldFile] = []
    new_files: list[NewFile] = []

    @property
    def applied(self) -> list[FixOutcome]:
        return [outcome for outcome in self.outcomes if outcome.is_applied]

    @property
    def needing_unsafe(self) -> list[FixOutcome]:
        return [outcome for outcome in self.outcomes if outcome.fixable and not outcome.is_applied]

    @property
    def withheld(self) -> list[FixOutcome]:
        return [outcome for outcome in self.outcomes if outcome.withheld]

    @property
    def has_changes(self) -> bool:
        return bool(self.old_files or self.new_files)
