"""The one type for a problem, from the rule that finds it until it is stored as a finding."""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar, cast

from opencode_report.enums import Applicability, RuleFamily, Severity
from opencode_report.faults import Fault
from opencode_report.messages import Message
from opencode_report.parsers.secrets.masking import mask_secrets

if TYPE_CHECKING:
    import typing_extensions

    Data = typing_extensions.TypeVar("Data", default=Any)  # `typing` has defaults from Python 3.13.
else:
    Data = TypeVar("Data")

Other = TypeVar("Other")
_QUOTING_FIELDS = ("message", "summary", "advice", "related", "cause", "item", "entry")


class DiagnosticKey(NamedTuple):
    """Identifies a diagnostic across edits that move lines and files."""

    rule: str
    origin: str
    cause: str
    item: str


@dataclasses.dataclass(frozen=True)
class Diagnostic(Generic[Data]):
    """One problem in one file. Diagnostics with the same rule, repository and `cause` become one finding.

    `cause`, `item` and `parts` feed fingerprints, which baselines store: build them from constants and names, never
    from a message. Build `message`, `summary` and `advice` with `Message`; a plain `str` is never published.
    """

    path: str
    line: int | None
    message: str
    summary: str | None = None  # The message of a finding with several diagnostics; `{n}` is their count.
    cause: str = ""
    advice: str | None = None  # Defaults to the rule's advice.
    related: str | None = None  # The path of a second file that is involved.
    item: str = ""  # Distinguishes several diagnostics in one file.
    repo: str | None = None  # Only a rule that reads the whole fleet sets it.
    entry: str = ""  # The name of the agent or command, if it is one of several in a config.
    faults: tuple[Fault, ...] = dataclasses.field(default=(), compare=False)  # `explain` lists these.
    parts: tuple[str, ...] = ()  # A name for each mistake that it covers, so that a baseline sees one more as new.
    is_undecided: bool = False  # The rule cannot judge it, so `compliance` says `unknown` and not `fail`.
    data: Data = dataclasses.field(default=None, compare=False)  # type: ignore[assignment]  # The fixer's input.

    # Rules leave the remaining fields unset.
    rule: str = ""
    family: RuleFamily = RuleFamily.LOADING
    severity: Severity = Severity.NOTE
    suppression: str | None = None  # The reason of the matching `[[suppress]]` entry.
    suppression_expires: str | None = None  # That entry's last day, or that of an expired entry.
    origin: str = ""  # The real path of the file before any edit. Set during fix verification.
    fixable: Applicability | None = None  # Set once a fix has passed verification.
    correction: str | None = None  # What that fix writes.
    patch: str | None = None  # The git patch that repairs its whole finding.

    @property
    def key(self) -> DiagnosticKey:
        return DiagnosticKey(self.rule, self.origin, self.cause, self.item)

    @property
    def identity(self) -> tuple[DiagnosticKey, str]:
        """`key` and `message`, because several entries of one config can share a key."""
        return self.key, self.message

    def replace(self, **changes: Any) -> Self:
        """Return a copy with `changes`. `dataclasses.replace` takes ten times as long."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy

    def with_data(self, data: Other) -> Diagnostic[Other]:
        return cast("Diagnostic[Other]", self.replace(data=data))

    def mask_secrets(self) -> Self:
        """Return a copy in which each text that can quote a file is masked."""
        texts = {name: text for name in _QUOTING_FIELDS if (text := getattr(self, name))}
        if mask_secrets(joined := "\n".join([*texts.values(), *self.parts])) == joined:
            return self
        masked = {
            name: text.transform(mask_secrets) if isinstance(text, Message) else mask_secrets(text)
            for name, text in texts.items()
        }
        return self.replace(**masked, parts=tuple(map(mask_secrets, self.parts)))
