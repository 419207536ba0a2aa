"""The schema as SQL."""

from __future__ import annotations

import json
import math
import sqlite3
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import tee
from operator import attrgetter
from typing import Any

import msgspec

from opencode_report.storage import schema
from opencode_report.storage.in_memory import PER_REPO, Tables
from opencode_report.storage.schema.base import SEARCH
from opencode_report.storage.schema.repos import RepoRow

SQL_TYPES = {str: "TEXT", bytes: "TEXT", int: "INTEGER", bool: "INTEGER", float: "REAL"}
# The report computes each chart once per team.
_CHARTED_TABLES = ("repos", "findings", "permissions", "extensions", "coverage", "shadowing", "drift", "rollout")
_INDEXES = {
    "findings": ["rule"],
    "skills": ["name"],
    "agents": ["name"],
    "commands": ["name"],
    "drift": ["family, variant"],
    "events": ["date"],
}
INTERNAL_TABLES = (
    "CREATE TABLE IF NOT EXISTS _snapshots (repo TEXT PRIMARY KEY, snapshot TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS _catalog (catalog TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS _public_forms (text TEXT NOT NULL, public_text TEXT NOT NULL)",
)
LABEL_PREFIX = "list_"


def create_table(table: str) -> str:
    parts = [_format_column(table, column) for column in schema.get_columns(table)]
    if table == "history":
        parts.append("UNIQUE (repo, date) ON CONFLICT IGNORE")  # The same scan may be saved twice.
    return f"CREATE TABLE {table} (\n  " + ",\n  ".join(parts) + "\n)"


def add_column(table: str, column: schema.Column) -> str:
    """Return the statement that adds `column` to `table`. Existing rows get the column's default."""
    default = next(field.default for field in msgspec.structs.fields(schema.TABLES[table]) if field.name == column.name)
    return f"ALTER TABLE {table} ADD COLUMN {_format_column(table, column)} DEFAULT {_format_literal(default)}"


def _format_literal(value: str | float | None) -> str:
    if value is None:
        return "NULL"
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else str(value)


def create_indexes(table: str) -> Iterator[str]:
    needs_repo_index = table in PER_REPO and table not in ("repos", "history")  # Those two have it as a key.
    for key in ["repo"] * needs_repo_index + ["team"] * (table in _CHARTED_TABLES) + _INDEXES.get(table, []):
        yield f"CREATE INDEX IF NOT EXISTS {table}_by_{key.partition(',')[0]} ON {table} ({key})"


def create_search_index(table: str) -> str | None:
    searched = ", ".join(schema.get_marked_columns(table, SEARCH))
    return f'CREATE VIRTUAL TABLE {table}_fts USING FTS5 ({searched}, content="{table}")' if searched else None


def _format_column(table: str, column: schema.Column) -> str:
    sql = f'"{column.name}" {SQL_TYPES[column.type]}' + ("" if column.is_optional else " NOT NULL")
    if schema.KEYS.get(table) == column.name:
        return f"{sql} PRIMARY KEY"
    owner = next((owner for owner, key in schema.KEYS.items() if key == column.name), None)
    # History outlives the repositories that it is about.
    return f"{sql} REFERENCES {owner} ({column.name})" if owner and table not in schema.APPEND_ONLY else sql


def insert_rows(db: sqlite3.Connection, table: str, columns: Sequence[schema.Column], rows: Sequence[Any]) -> None:
    names = ", ".join(f'"{column.name}"' for column in columns)
    placeholders = ", ".join("CAST(? AS TEXT)" if column.type is bytes else "?" for column in columns)
    values = zip(*(_iter_bindings(column, rows) for column in columns), strict=True)
    db.executemany(f"INSERT INTO {table} ({names}) VALUES ({placeholders})", values)


def _iter_bindings(column: schema.Column, rows: Sequence[Any]) -> Iterator[Any]:
    """Return the cells of `column` as `int`, `float` or `str` where possible. SQLite stores NaN as NULL.

    For a value of any other type, even None, `sqlite3` searches for an adapter, which doubles the time to insert.
    """
    plain: dict[object, object] = {None: math.nan, False: 0, True: 1, **{value: value for value in column.enum_values}}
    return map(plain.get, *tee(map(attrgetter(column.name), rows)))


def select_rows(
    db: sqlite3.Connection, table: str, condition: str = "true", values: Sequence[object] = ()
) -> Iterator[Any]:
    cursor = db.execute(f"SELECT {_format_select_list(table)} FROM {table} WHERE {condition} ORDER BY rowid", values)
    row_type = schema.TABLES[table]
    names = row_type.__struct_fields__
    # Lax conversion turns SQLite's 0 and 1 into booleans.
    return (msgspec.convert(dict(zip(names, cells, strict=True)), row_type, strict=False) for cells in cursor)


@cache
def _format_select_list(table: str) -> str:
    return ", ".join(
        f'CAST("{c.name}" AS BLOB)' if c.type is bytes else f'"{c.name}"' for c in schema.get_columns(table)
    )


def get_label_columns(tables: Tables) -> dict[str, list[str | None]]:
    """Return the repository list's extra columns. A name that conflicts with the schema gets the prefix `list_`."""
    labels = [json.loads(repo.labels or "{}") for repo in tables.repos]
    reserved = {*RepoRow.__struct_fields__, "rowid"}
    names = dict.fromkeys(name for row in labels for name in row)
    return {LABEL_PREFIX + name if name in reserved else name: [row.get(name) for row in labels] for name in names}


def add_labels(db: sqlite3.Connection, tables: Tables) -> None:
    """Add the repository list's extra columns to `repos`."""
    existing = {name.lower() for _, name, *_ in db.execute("PRAGMA table_info(repos)")}
    for name, values in get_label_columns(tables).items():
        if name not in existing:
            db.execute(f'ALTER TABLE repos ADD COLUMN "{name}" TEXT')
        pairs = zip(values, (repo.repo for repo in tables.repos), strict=True)
        db.executemany(f'UPDATE repos SET "{name}" = ? WHERE repo = ?', pairs)
