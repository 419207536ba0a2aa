"""The action plan: the rules that have errors or warnings, ranked by harm, with their owners."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from markupsafe import Markup

from opencode_report.enums import Applicability, ComplianceStatus, Severity
from opencode_report.messages import REDACTED
from opencode_report.outputs.views.text import escape_inline
from opencode_report.rules.rule import Priority
from opencode_report.utils.grouping import group_by

_SENTENCE_BOUNDARY = re.compile(r"(?<=\.) (?=[A-Z`])")


class Owner(NamedTuple):
    team: str | None
    repos: list[str | None]  # None is the home directory.


class Action(NamedTuple):
    """The findings of one rule that have one severity."""

    rule: Any  # Its row of `rules`.
    severity: str
    findings: list[Any]
    unmet: list[Any]  # The rows of `compliance` for this rule that are `fail` or `unknown`.

    @property
    def priority(self) -> Priority:
        """The rule's priority. A database of format 1 or 2 stores none."""
        return Priority(self.rule.priority or Priority.NORMAL)

    @property
    def reason(self) -> str:
        """The first sentence of the rule's `why`."""
        return _SENTENCE_BOUNDARY.split(self.rule.why)[0]

    @property
    def failed_entries(self) -> list[str]:
        """The entries of the standard that fail, such as `bash=git push`. Redacted ones are omitted."""
        entries = (row.requirement.partition(":")[2] for row in self.unmet if row.status == ComplianceStatus.FAIL)
        return [entry for entry in dict.fromkeys(entries) if entry not in ("", REDACTED, self.rule.rule)]

    @property
    def repo_count(self) -> int:
        return len({finding.repo for finding in self.findings})

    @property
    def owners(self) -> list[Owner]:
        """The teams by descending number of repositories, and then the repositories that have no team."""
        by_team = group_by(self.findings, attrgetter("team"))
        owners = (Owner(team, list(dict.fromkeys(row.repo for row in rows))) for team, rows in by_team.items())
        return sorted(owners, key=lambda owner: (owner.team is None, -len(owner.repos), owner.team))

    @property
    def repairable(self) -> list[Any]:
        """The findings that have a safe fix or, if none has, those that have an unsafe one."""
        by_level = group_by(self.findings, attrgetter("fixable"))
        return by_level.get(Applicability.SAFE) or by_level.get(Applicability.UNSAFE, [])


def build_action_plan(findings: Iterable[Any], rules: dict[str, Any], unmet: Iterable[Any]) -> list[Action]:
    """Return the actions for the errors and warnings in `findings`: by priority, severity and repository count."""
    groups = group_by((row for row in findings if row.severity != Severity.NOTE), attrgetter("rule", "severity"))
    unmet_by_rule = group_by(unmet, attrgetter("rule"))
    actions = (
        Action(rules[rule], severity, rows, unmet_by_rule.get(rule, [])) for (rule, severity), rows in groups.items()
    )
    return sorted(actions, key=lambda action: (action.priority, Severity(action.severity).rank, -action.repo_count))


def render_fix_command(findings: Sequence[Any] = (), *, scan: Any) -> Markup:
    """Render the command that repairs `findings`, which share their rule, severity and `fixable`.

    It selects the rule only if each finding has a patch. Any other may depend on the fix of another rule.
    Without `findings`, it is the command for all safe fixes. A line may break only before an option.
    """
    parts = ["opencode-report fix", "--write"]
    if findings:
        first = findings[0]
        if first.fixable == Applicability.UNSAFE:
            parts.append("--unsafe")
        if all(finding.patch for finding in findings):
            parts.append(f"--rule {first.rule}")
        elif first.severity == Severity.NOTE:
            parts.append("--notes")
    parts += re.split(" (?=--)", scan.fix_options) if scan.fix_options else []
    spans = Markup(" ").join(Markup("<span>{}</span>").format(escape_inline(part)) for part in parts)
    return Markup('<code class="command">{}</code>').format(spans)
