"""Every table and column. DataFrame types, SQL, Datasette's descriptions and the docs all come from here.

To add a column, add a field to its row class. To add a table, declare its row class, and list it in `TABLES`
and in `tables.in_memory.Tables`.
"""

from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple, get_args

from opencode_report.storage.schema.base import Record
from opencode_report.storage.schema.comparisons import DriftRow, ShadowingRow, WhatIfRow
from opencode_report.storage.schema.compliance import ComplianceRow
from opencode_report.storage.schema.definitions import AgentRow, CommandRow, SkillRow
from opencode_report.storage.schema.extensions import ComponentRow, ExtensionRow
from opencode_report.storage.schema.files import ConfigRow, ConfigValueRow, InstructionRow, UnreadRow
from opencode_report.storage.schema.findings import FindingRow, RuleRow
from opencode_report.storage.schema.history import EventRow, HistoryRow
from opencode_report.storage.schema.permissions import PermissionRow
from opencode_report.storage.schema.reach import ReachRow
from opencode_report.storage.schema.repos import CoverageRow, RepoRow, ScanRow
from opencode_report.storage.schema.rollout import RolloutRow

TABLES: dict[str, type[Record]] = {
    "repos": RepoRow,
    "findings": FindingRow,
    "instructions": InstructionRow,
    "skills": SkillRow,
    "agents": AgentRow,
    "permissions": PermissionRow,
    "commands": CommandRow,
    "configs": ConfigRow,
    "config_values": ConfigValueRow,
    "extensions": ExtensionRow,
    "components": ComponentRow,
    "unread": UnreadRow,
    "shadowing": ShadowingRow,
    "coverage": CoverageRow,
    "drift": DriftRow,
    "rollout": RolloutRow,
    "compliance": ComplianceRow,
    "what_if": WhatIfRow,
    "reach": ReachRow,
    "history": HistoryRow,
    "events": EventRow,
    "rules": RuleRow,
    "scan": ScanRow,
}
KEYS = {"repos": "repo", "rules": "rule"}
APPEND_ONLY = ("history", "events")  # A scan adds rows to these tables, and replaces the rows of all others.
# These are complete only once the repositories have been compared and the queries have run.
FLEET_WIDE = ("repos", "findings", "drift", "compliance")


class Column(NamedTuple):
    name: str
    type: Any
    is_optional: bool
    description: str
    marks: tuple[str, ...]
    enum_values: tuple[str, ...]  # Empty unless the column is declared as an enum.


@cache
def get_columns(table: str) -> list[Column]:
    row_type = TABLES[table]
    hints = {
        name: hint for base in row_type.__mro__[::-1] for name, hint in getattr(base, "__annotations__", {}).items()
    }
    result = []
    for name in row_type.__struct_fields__:
        hint, description, *marks = get_args(hints[name])
        declared = (get_args(hint) or (hint,))[0]
        enum_values = tuple(map(str, declared)) if issubclass(declared, StrEnum) else ()
        stored = str if enum_values else declared
        result.append(Column(name, stored, bool(get_args(hint)), description, tuple(marks), enum_values))
    return result


def get_marked_columns(table: str, mark: str) -> list[str]:
    return [column.name for column in get_columns(table) if mark in column.marks]


def get_description(table: str) -> str:
    return str(TABLES[table].__doc__)
