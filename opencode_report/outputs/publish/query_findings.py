"""Keeps a `[[query]]` from carrying into a published site what the site's tables leave out.

A query can copy any cell into its findings, such as scanned text or the name of a repository that is not published.
So it is run again on the published tables, and a value stays only if that run, or the SQL itself, gives it too.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from opencode_report.errors import UsageError
from opencode_report.messages import public
from opencode_report.rules.queries import run_queries
from opencode_report.settings import Query
from opencode_report.storage.in_memory import FILE_TABLES, Tables
from opencode_report.storage.json_cells import decode_affected, to_json
from opencode_report.storage.schema.findings import FindingRow, RuleRow


def restrict_query_findings(tables: Tables, redact: Callable[[Tables], Tables]) -> Tables:
    """Return `tables` with each query finding reduced to the values that the query also gives on `redact(tables)`."""
    fired = {finding.rule for finding in tables.findings}
    queries = {rule.rule: rule for rule in tables.rules if rule.sql and rule.rule in fired}
    if not queries:
        return tables
    visible = redact(replace(tables, findings=[finding for finding in tables.findings if finding.rule not in queries]))
    paths = {
        path for table in FILE_TABLES for row in visible.get_rows(table) for path in (row.path, row.link_target or "")
    }
    allowed = paths | _collect_query_values(list(queries.values()), visible)
    findings = [_redact_finding(f, queries[f.rule], allowed) if f.rule in queries else f for f in tables.findings]
    return replace(tables, findings=findings)


def _collect_query_values(rules: list[RuleRow], tables: Tables) -> set[str]:
    values: set[str] = set()
    for rule in rules:
        with suppress(UsageError):  # It may fail without the text, and then it allows no value.
            hits = run_queries([Query(rule.rule, rule.sql or "")], tables)[rule.rule]
            values.update(value for hit in hits for value in (hit.path, hit.message, hit.advice or ""))
    return values


def _redact_finding(finding: FindingRow, rule: RuleRow, allowed: set[str]) -> FindingRow:
    def redact(value: str, fallback: str) -> str:
        literal = "'" + value.replace("'", "''") + "'"
        return public(value if value in allowed or literal in (rule.sql or "") else fallback)

    files = [
        replace(
            file, path=redact(file.path, "."), message=redact(file.message, rule.title), fix=redact(file.fix, rule.fix)
        )
        for file in decode_affected(finding.files)
    ]
    first = files[0]
    return replace(finding, path=first.path, message=first.message, fix=first.fix, files=to_json(files))
