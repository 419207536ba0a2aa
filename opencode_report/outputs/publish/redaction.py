"""Copies of the tables without the parts that are published only on request."""

from __future__ import annotations

import json
from collections import Counter
from typing import Any

from msgspec.structs import replace

from opencode_report.enums import ChangeSubject
from opencode_report.loaders.opencode.schemas import CONFIG_KEYS
from opencode_report.messages import REDACTED, Message, get_public_text, public
from opencode_report.permissions.formatting import format_tool
from opencode_report.storage import schema
from opencode_report.storage.in_memory import FILE_TABLES, Tables, has_home_path
from opencode_report.storage.json_cells import Affected, decode_affected, to_json
from opencode_report.storage.public_forms import collect_public_forms
from opencode_report.storage.schema.files import ConfigRow
from opencode_report.storage.schema.findings import FindingRow
from opencode_report.storage.schema.history import EventRow
from opencode_report.storage.schema.visibility import Visibility, list_columns
from opencode_report.utils.hashing import compute_fingerprint

_VALUE_COLUMNS = ("before", "after")  # These hold a value, not a sentence.
_NOT_PUBLISHED = "The details are not published."


def redact_tables(tables: Tables) -> Tables:
    """Return new tables that are built from only the columns that `schema/visibility.py` lists."""
    redactor = _Redactor(tables)
    redacted = Tables(**{table: redactor.redact_rows(table) for table in schema.TABLES})
    redacted.scan[0].has_text = False
    return redacted


class _Redactor:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._public_texts = {form.text: form.public_text for form in collect_public_forms(tables)}
        self._rules = {rule.rule: rule for rule in tables.rules}
        self._location_counts: Counter[tuple[str | None, ...]] = Counter()

    def redact_rows(self, table: str) -> list[Any]:
        record = schema.TABLES[table]
        public_columns = list_columns(table, Visibility.PUBLIC)
        rows = []
        for row in self._tables.get_rows(table):
            cells = {column: _redact_multiline(getattr(row, column)) for column in public_columns}
            rows.append(record(**cells | _redact_unknown_keys(row), **self._redact_other_cells(table, row)))
        return rows

    def _redact_other_cells(self, table: str, row: Any) -> dict[str, Any]:
        if isinstance(row, FindingRow):
            return self._redact_finding(row)
        # `renumber_hashes` has already replaced the hashes.
        cells = {column: getattr(row, column) for column in list_columns(table, Visibility.RENUMBERED)}
        for column in list_columns(table, Visibility.REDACTED):
            cell = getattr(row, column)
            if column == "reasons":
                cells[column] = to_json({tool: self._redact_text(text) for tool, text in json.loads(cell).items()})
            else:
                cells[column] = cell and self._redact_text(
                    cell, REDACTED if column in _VALUE_COLUMNS else _NOT_PUBLISHED
                )
        return cells

    def _redact_text(self, text: str, fallback: str = _NOT_PUBLISHED) -> Message:
        """Return the public form of `text`, or else `fallback`. The result can be published again."""
        public_text = _redact_multiline(self._public_texts.get(text, ""))
        return public(public_text if any(map(str.isalpha, public_text)) else fallback)

    def _redact_finding(self, finding: FindingRow) -> dict[str, Any]:
        rule = self._rules[finding.rule]
        title = f"{rule.title.rstrip('.')}."

        def create_fingerprint(path: str | None) -> str:
            """A real fingerprint can be derived from private text, such as a permission pattern."""
            location = finding.rule, finding.repo, path
            self._location_counts[location] += 1
            return compute_fingerprint(*location, self._location_counts[location])

        def redact_advice(source: FindingRow | Affected) -> dict[str, Any]:
            return {"message": self._redact_text(source.message, title), "fix": self._redact_text(source.fix, rule.fix)}

        files = [
            Affected(
                file.path,
                file.line,
                **redact_advice(file),
                fingerprint=create_fingerprint(file.path),
                entry=file.entry,
                fixable=file.fixable,
            )
            for file in decode_affected(finding.files)
        ]
        return redact_advice(finding) | {"files": to_json(files), "fingerprint": create_fingerprint(None)}


def _redact_unknown_keys(row: Any) -> dict[str, str]:
    """Return the public cells of `row` that hold config keys, with each key that OpenCode lacks redacted."""
    if isinstance(row, ConfigRow):
        return {"keys": to_json([key if key in CONFIG_KEYS else REDACTED for key in json.loads(row.keys)])}
    if isinstance(row, EventRow) and row.kind == ChangeSubject.CONFIG:
        return {"name": row.name if row.name in CONFIG_KEYS else REDACTED}
    if isinstance(row, EventRow) and row.kind == ChangeSubject.PERMISSION:
        return {"name": get_public_text(format_tool(row.name)) or REDACTED}
    return {}


def _redact_multiline(cell: Any) -> Any:
    """No public value has several lines, unless a `{file:}` reference has put a file's text in place of a name."""
    return REDACTED if isinstance(cell, str) and "\n" in cell else cell


def renumber_hashes(tables: Tables) -> Tables:
    """Replace each content hash by a serial number, so that it preserves equality but confirms no guessed text."""
    numbers: dict[str, int] = {}

    def renumber_row(row: Any, columns: list[str]) -> Any:
        hashes = {column: digest for column in columns if (digest := getattr(row, column))}
        return replace(row, **{column: str(numbers.setdefault(hashes[column], len(numbers) + 1)) for column in hashes})

    columns = {table: list_columns(table, Visibility.RENUMBERED) for table in schema.TABLES if table != "findings"}
    renumbered = {t: [renumber_row(row, names) for row in tables.get_rows(t)] for t, names in columns.items() if names}
    return replace(tables, **renumbered)


def drop_home_rows(tables: Tables) -> Tables:
    """Return `tables` without the home directory. It only adds rows, so this equals a scan without it."""
    if all(row.repo is not None for table in FILE_TABLES for row in tables.get_rows(table)):
        return tables
    kept = tables.filter_rows(lambda row: row.repo is not None and not has_home_path(row))
    kept.repos = [replace(repo) for repo in kept.repos]
    kept.count_findings()
    return kept
