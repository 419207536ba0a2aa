"""The tables of findings and rules."""

from typing import Annotated as Col

from opencode_report.enums import Applicability, RuleFamily, Severity
from opencode_report.storage.schema.base import FACET, REPO_DOC, SEARCH, Record, Row, Team


class FindingRow(Row, kw_only=True):
    """One row per finding. If many files of a repository have the same problem, they share one finding."""

    order = "severity_rank"
    repo: Col[str | None, REPO_DOC, SEARCH] = None
    rule: Col[str, "The rule's id.", FACET, SEARCH]
    severity: Col[Severity, "error, warning or note.", FACET]
    path: Col[str, "The first file affected, by its real path.", SEARCH]
    line: Col[int | None, "The line in that file."] = None
    message: Col[str, "What is wrong, and what follows from it.", SEARCH]
    fix: Col[str, "How to fix this finding. `rules.fix` is only the general advice, so it is no join key."]
    fixable: Col[Applicability | None, "safe or unsafe, if the `fix` command can repair it in every file.", FACET] = (
        None
    )
    correction: Col[str | None, "The corrected text for that line."] = None
    patch: Col[
        str | None,
        "Its verified fix, as a patch for `git apply`. Empty if it would show a secret, is too large, or needs another "
        "finding's fix. `check` does not compute it.",
    ] = None
    related: Col[str | None, "A second file that is involved, such as the winner."] = None
    file_count: Col[int, "How many files or entries are affected."] = 1
    family: Col[RuleFamily, "loading, naming, shadowing, coverage, risk, policy or fleet.", FACET]
    team: Team = None
    suppressed: Col[bool, "Whether the settings suppress it."] = False
    suppression_reason: Col[str | None, "The `reason` of the suppression."] = None
    suppression_expires: Col[str | None, "The last day of its suppression, even if that day has passed."] = None
    fingerprint: Col[str, "An id that stays the same when lines move or the affected files change."]
    severity_rank: Col[int, "1 for errors, 2 for warnings, 3 for notes."]
    files: Col[str, "Every affected file with its line, message, fix and fingerprint, as JSON."]


class RuleRow(Record, kw_only=True):
    """One row per rule, with the severity that it had in this scan."""

    order = "family"
    rule: Col[str, "Its id."]
    family: Col[RuleFamily, "The group of rules that it belongs to.", FACET]
    severity: Col[str, "error, warning, note or off.", FACET]
    priority: Col[int | None, "How harmful its findings are, from 1 (an exposed secret) to 5 (the default)."] = None
    title: Col[str, "What it finds."]
    why: Col[str, "Why that matters."]
    fix: Col[str, "The general advice. Each finding has its own, in `findings.fix`."]
    sql: Col[str | None, "For a `[[query]]` of the settings, its SQL."] = None
