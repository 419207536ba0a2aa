"""`Inventory.may()`: one permission question, answered for every agent of a fleet."""

from __future__ import annotations

from collections.abc import Iterator

import pandas as pd
from msgspec.structs import replace

from opencode_report.analysis.permissions import decode_agent_graph, find_deciding_rule, select_directory_rows
from opencode_report.errors import UsageError
from opencode_report.permissions.policy import ToolCall
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.json_cells import to_json
from opencode_report.storage.schema.permissions import PermissionRow
from opencode_report.utils.grouping import group_by

_DTYPES = {
    **dict.fromkeys(("repo", "agent", "action", "rule_action", "rule_resource", "path"), "str"),
    "line": "Int64",
    "built_in": "bool",
    "folder": "str",
    "team": "str",
    "via": "str",
}


def build_may_frame(tables: Tables, tool: str, argument: str) -> pd.DataFrame:
    """Decide the call for each agent, from the rules that the `permissions` table stores."""
    call = ToolCall.validate(tool, argument)
    if not tables.permissions and any(repo.root_state for repo in tables.repos):
        raise UsageError("This database has no permissions, because an older release wrote it. Scan the fleet again.")
    records = [
        record
        for rows in group_by(tables.permissions, lambda row: row.repo).values()
        for record in _iter_records(rows, call)
    ]
    return pd.DataFrame(records, columns=list(_DTYPES)).astype(_DTYPES)


def _iter_records(rows: list[PermissionRow], call: ToolCall) -> Iterator[tuple[object, ...]]:
    """Yield a record for each of one repository's `rows`, and for each agent whose routes differ in a subdirectory."""
    routes: dict[str, dict[str, list[str]]] = {}
    for directory in sorted({row.folder for row in rows}, key=lambda path: (path != ".", path)):
        agents = select_directory_rows(rows, directory)
        rules = {name: find_deciding_rule(replace(row, folder=directory), call) for name, row in agents.items()}
        routes[directory] = decode_agent_graph(agents).find_routes({name: rule.effect for name, rule in rules.items()})
        for name, row in agents.items():
            rule, subagents = rules[name], routes[directory].get(name)
            if row.folder == directory or subagents != routes[row.folder].get(name):
                decision = rule.effect.value, rule.action, rule.resource, rule.path, rule.line
                yield row.repo, name, *decision, row.built_in, directory, row.team, subagents and to_json(subagents)
