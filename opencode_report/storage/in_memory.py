"""The rows of one repository, or of a whole fleet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from msgspec import Struct, structs

from opencode_report.enums import Severity
from opencode_report.parsers.secrets.keyed_digests import protect_digest
from opencode_report.storage.schema import TABLES
from opencode_report.storage.schema.comparisons import DriftRow, ShadowingRow, WhatIfRow
from opencode_report.storage.schema.compliance import ComplianceRow
from opencode_report.storage.schema.definitions import AgentRow, CommandRow, DefinitionRow, SkillRow
from opencode_report.storage.schema.extensions import ComponentRow, ExtensionRow
from opencode_report.storage.schema.files import ConfigRow, ConfigValueRow, InstructionRow, UnreadRow
from opencode_report.storage.schema.findings import FindingRow, RuleRow
from opencode_report.storage.schema.history import EventRow, HistoryRow
from opencode_report.storage.schema.permissions import PermissionRow
from opencode_report.storage.schema.reach import ReachRow
from opencode_report.storage.schema.repos import CoverageRow, RepoRow, ScanRow
from opencode_report.storage.schema.rollout import RolloutRow
from opencode_report.storage.snapshots import Snapshot

HOME, HOME_NAME = "~/", "Home directory"
FILE_TABLES = ("instructions", "configs", "skills", "agents", "commands")
PER_REPO = [name for name, record in TABLES.items() if "repo" in record.__struct_fields__]


def has_home_path(row: object) -> bool:
    """Return True if `row` names a file in a home directory."""
    return any(str(getattr(row, key, "")).startswith(HOME) for key in ("path", "winner", "loser", "related"))


class PublicForm(Struct, array_like=True, gc=False):
    """The full text of a message, and the form in which it may be published."""

    text: str
    public_text: str


class Tables(Struct):
    """One list of rows for each table of the schema."""

    repos: list[RepoRow] = []
    findings: list[FindingRow] = []
    instructions: list[InstructionRow] = []
    skills: list[SkillRow] = []
    agents: list[AgentRow] = []
    permissions: list[PermissionRow] = []
    commands: list[CommandRow] = []
    configs: list[ConfigRow] = []
    config_values: list[ConfigValueRow] = []
    extensions: list[ExtensionRow] = []
    components: list[ComponentRow] = []
    unread: list[UnreadRow] = []
    shadowing: list[ShadowingRow] = []
    coverage: list[CoverageRow] = []
    drift: list[DriftRow] = []
    rollout: list[RolloutRow] = []
    compliance: list[ComplianceRow] = []
    what_if: list[WhatIfRow] = []
    reach: list[ReachRow] = []
    history: list[HistoryRow] = []
    events: list[EventRow] = []
    rules: list[RuleRow] = []
    scan: list[ScanRow] = []
    snapshots: list[Snapshot] = []  # A database keeps these in its hidden table `_snapshots`.
    public_forms: list[PublicForm] = []  # A database keeps these in its hidden table `_public_forms`.
    other_permissions: list[PermissionRow] = []  # On the other version, for baselines. They are never stored.

    def get_rows(self, table: str) -> list[Any]:
        return getattr(self, table)  # type: ignore[no-any-return]

    def iter_definitions(self) -> Iterator[DefinitionRow]:
        return chain(self.skills, self.agents, self.commands)

    def get_read_errors(self) -> dict[str, str]:
        return {repo.repo: repo.error for repo in self.repos if repo.error}

    def extend(self, other: Tables) -> None:
        for name in Tables.__struct_fields__:
            self.get_rows(name).extend(other.get_rows(name))

    def set_repo(self, repo: str | None, team: str | None) -> None:
        """Set the repository and the team of every row."""
        for row in chain.from_iterable(map(self.get_rows, PER_REPO)):
            row.repo, row.team = repo, team

    def filter_rows(self, predicate: Callable[[Any], bool]) -> Tables:
        """Return a copy with only the per-repository rows that satisfy `predicate`."""
        kept = {name: [row for row in self.get_rows(name) if predicate(row)] for name in (*PER_REPO, "snapshots")}
        return structs.replace(self, **kept)

    def protect_hashes(self) -> None:
        """Convert every hash column in place to the form that may be stored or exported."""
        for table, record in TABLES.items():
            for column in (name for name in record.__struct_fields__ if name.endswith("_hash")):
                for row in self.get_rows(table):
                    if digest := getattr(row, column):
                        setattr(row, column, protect_digest(digest))

    def count_findings(self) -> None:
        """Update the numbers of errors, warnings and notes in `repos`."""
        counts = Counter((finding.repo, finding.severity) for finding in self.findings if not finding.suppressed)
        for repo in self.repos:
            repo.errors, repo.warnings, repo.notes = (counts[repo.repo, severity] for severity in Severity)
