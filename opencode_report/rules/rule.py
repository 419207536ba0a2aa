"""What a rule is, and how to declare one with its fixers."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import Any, Generic

from opencode_report.diagnostics.diagnostic import Data, Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import RuleFamily, Severity, Version
from opencode_report.messages import public
from opencode_report.settings import Settings
from opencode_report.utils.text_format import escape_controls, truncate_text

Example = dict[str, str]  # Maps each path to its text, or to `-> target` for a symlink.
Check = Callable[[Any, Settings], Iterable[Diagnostic[Data]]]
Fixer = Callable[[Diagnostic[Data], RepositoryState], Iterable[Fix]]


class RuleScope(Enum):
    """The first argument of a rule's check."""

    REPO = auto()  # The `Analysis` of one repository, or of a home directory.
    # Each `LoadedConfiguration` that has configs or definitions of its own. Equal diagnostics are reported once.
    SETUP = auto()
    UNREADABLE_REPO = auto()  # The `Analysis` of a repository that was not read, which has only its row in `repos`.
    FLEET = auto()  # The `Fleet`, which has the rows of all repositories.
    QUERY = auto()  # The `QueryDiagnostics` of all the settings' queries.


class Priority(IntEnum):
    """How harmful a rule's findings are, most harmful first. The report's action plan is sorted by it."""

    EXPOSED_SECRET = 1
    LOST_RESTRICTION = 2  # An agent can do what its author or the standard forbids.
    OUTAGE = 3  # OpenCode, or the scan, does not work in the repository.
    SECURITY_RISK = 4
    NORMAL = 5

    @property
    def label(self) -> str:
        """The name that reports show. Empty for `NORMAL`."""
        return "" if self == Priority.NORMAL else self.name.lower().replace("_", " ")


@dataclass(frozen=True, eq=False)
class Rule(Generic[Data]):
    """A check with its documentation, examples and fixers. The `rule` decorator creates one."""

    id: str
    family: RuleFamily
    scope: RuleScope
    versions: Collection[Version]
    severity: Severity
    title: str
    why: str
    fix: str  # The default advice.
    fires: Example
    quiet: Example
    check: Check[Data]
    priority: Priority = Priority.NORMAL
    sql: str | None = None  # A `[[query]]` has this in place of examples.
    fixers: list[Fixer[Data]] = field(default_factory=list)  # In the order in which they are tried.

    def fixer(self, propose: Fixer[Data]) -> Fixer[Data]:
        """Append `propose` to this rule's fixers, and return it, so that decorators can be stacked.

        `propose` yields fixes, best first; the first that passes verification is used. It yields nothing for a
        diagnostic that it cannot repair, and raises `EditError` to report why it refuses.
        """
        self.fixers.append(propose)
        return propose

    def label_diagnostic(
        self, diagnostic: Diagnostic, severity: Severity, repo: str | None, suppression: str | None
    ) -> Diagnostic:
        """Return `diagnostic` with the fields set that a check leaves unset."""
        return diagnostic.replace(
            rule=self.id,
            family=self.family,
            advice=diagnostic.advice or self.fix,
            severity=severity,
            repo=repo,
            suppression=suppression,
        )

    def examples(self) -> Iterator[tuple[str, list[tuple[str, list[str]]]]]:
        """Both examples for display, each as a title and the lines of its files."""
        for title, files in (("Reported", self.fires), ("Not reported", self.quiet)):
            yield title, [(path, _format_lines(text)) for path, text in files.items()]


def _format_lines(text: str) -> list[str]:
    return [escape_controls(truncate_text(line, 90)) for line in text.splitlines()]


def rule(
    *,
    id: str,
    severity: Severity,
    priority: Priority = Priority.NORMAL,
    title: str,
    family: RuleFamily,
    scope: RuleScope = RuleScope.REPO,
    versions: Collection[Version] = tuple(Version),
    advice: str,
    fires: Example,
    quiet: Example,
    fixers: Iterable[Fixer] = (),
) -> Callable[[Check[Data]], Rule[Data]]:
    """Return a decorator that turns a check into a `Rule`. The check's docstring says why the problem matters.

    Settings and baselines store `id`, so it never changes. `advice` is the default for the rule's diagnostics.
    `fires` and `quiet` are examples, which run as tests and appear in the docs. `fixers` are those that the rule shares
    with others. They are tried in that order, before those that `Rule.fixer` adds.
    """

    def create_rule(check: Check[Data]) -> Rule[Data]:
        why = " ".join((check.__doc__ or "").split())
        documentation = title, why, public(advice), fires, quiet
        return Rule(id, family, scope, versions, severity, *documentation, check, priority, fixers=list(fixers))

    return create_rule
