"""The result of comparing two profiles or two tools."""

from __future__ import annotations

from typing import NamedTuple

from opencode_report.advice import get_advice
from opencode_report.enums import DifferenceKind, Kind
from opencode_report.faults import Fault
from opencode_report.messages import format_sentence
from opencode_report.vfs.tree import Node


class LoadDifference(NamedTuple):
    """One item that loads differently. The columns of `what_if` document the fields."""

    kind: Kind
    name: str
    change: DifferenceKind
    node: Node
    before: str | None = None
    after: str | None = None
    reason: str | None = None
    fix: str | None = None
    line: int | None = None

    def with_reason(self, fault: Fault | None) -> LoadDifference:
        """Return a copy with the reason, the advice and the line of `fault`, unless that is None."""
        if not fault:
            return self
        return self._replace(reason=format_sentence(fault.cause), fix=get_advice(fault), line=fault.line or self.line)

    def as_json(self) -> dict[str, str | None]:
        """Return the entry for `changes` in the JSON of `explain`. The keys are documented and must not change."""
        identity = {"path": self.node.display_path, "kind": self.kind, "name": self.name, "change": self.change}
        return {**identity, "before": self.before, "after": self.after, "reason": self.reason, "fix": self.fix}
