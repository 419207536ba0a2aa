"""The tables that grow with each scan."""

from typing import Annotated as Col

from opencode_report.enums import ChangeKind, ChangeSubject, ComplianceStatus, Coverage, Severity
from opencode_report.storage.schema.base import FACET, PATH_DOC, TIME, Row, Team


class HistoryRow(Row, kw_only=True):
    """One row per repository and scan. Findings that compare repositories are not counted."""

    order = "-date"
    date: Col[str, "When it was scanned, or the date that was read from git history. UTC.", TIME]
    commit: Col[str | None, "The commit that was read."] = None
    backfilled: Col[bool, "Whether it was read from git history."] = False
    starts: Col[bool | None, "Whether OpenCode started at the root."] = None
    root_state: Col[Coverage | None, "The root's instructions: own, inherited, fallback or none."] = None
    coverage: Col[float | None, "The share of its files that any instructions reached, from 0 to 1."] = None
    errors: Col[int, "The number of errors, without suppressed ones."] = 0
    warnings: Col[int, "The number of warnings, without suppressed ones."] = 0
    skills: Col[int, "The number of skills that loaded."] = 0
    agents: Col[int, "The number of agents that loaded, without built-in ones."] = 0
    commands: Col[int, "The number of commands that loaded, without built-in ones."] = 0
    startup_tokens: Col[int, "The value of `repos.startup_tokens` at that date."] = 0
    opencode: Col[str | None, "The OpenCode version and release that it was judged under."] = None
    standard: Col[ComplianceStatus | None, "Its worst status in `compliance`: fail, unknown, exempt or pass."] = None
    requirements: Col[
        str | None, "The status of each requirement, as JSON. That of a query is unknown in a backfilled row."
    ] = None
    team: Team = None


class EventRow(Row, kw_only=True):
    """One row per change between two scans of a repository."""

    order = "-date"
    date: Col[str, "The date of the scan that saw the change, in UTC.", TIME]
    kind: Col[
        ChangeSubject,
        "repository, permission, mcp, plugin, tool, script, model, config, instruction, skill, agent, command, "
        "reach or finding.",
        FACET,
    ]
    name: Col[str, "Its name. For a permission or for reach it is the tool, and for a finding the rule."]
    change: Col[
        ChangeKind,
        "added, changed or removed. A repository that a forge no longer lists is unlisted. "
        "A permission is widened or narrowed, reach gained or lost, "
        "and a finding found or fixed.",
        FACET,
    ]
    path: Col[str | None, PATH_DOC] = None
    severity: Col[Severity | None, "A finding's severity."] = None
    team: Team = None
    before: Col[str | None, "The earlier decision, source, model, status or reach, where there is one."] = None
    after: Col[str | None, "The new decision, source, model, status or reach."] = None
    pattern: Col[str | None, "The commands or paths that a permission is about."] = None
    agents: Col[str | None, "The agents that a permission changes for, as JSON."] = None
