"""Copies the tables into a temporary database, and runs queries on it in `child.py`."""

from __future__ import annotations

import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import msgspec

from opencode_report import limits
from opencode_report.storage import schema, sql
from opencode_report.storage.in_memory import Tables

# What history holds depends on the database that a scan is added to, which `check` does not have.
QUERYABLE = [table for table in schema.TABLES if table not in schema.APPEND_ONLY]
_TIMED_OUT = b"Timeout ("  # What faulthandler prints first when it ends the child.


class QueryResult(msgspec.Struct):
    """The result of one query, with each value as text. `error` is a clause that can follow "because"."""

    columns: list[str] = []
    rows: list[dict[str, str | None]] = []
    error: str | None = None
    is_refused: bool = False
    is_out_of_memory: bool = False


def run_queries(tables: Tables, statements: Sequence[str], columns: Sequence[str]) -> list[QueryResult]:
    """Return a result with only `columns` for each of `statements`. A result that timed out is the last."""
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "audit.db")
        _write_database(tables, path, " ".join(statements).lower())
        request = {
            "uri": f"{path.as_uri()}?mode=ro",
            "statements": statements,
            "columns": columns,
            "seconds": limits.QUERY_SECONDS,
            "memory_bytes": limits.QUERY_BYTES,
            "max_rows": limits.QUERY_ROWS + 1,
        }
        command = [sys.executable, "-I", "-S", str(Path(__file__).with_name("child.py"))]
        process = subprocess.run(command, input=msgspec.json.encode(request), capture_output=True, check=False)
    results = [
        _describe_error(msgspec.json.decode(line, type=QueryResult)) for line in process.stdout.split(b"\n")[:-1]
    ]
    if len(results) < len(statements):
        is_timeout = process.stderr.startswith(_TIMED_OUT)
        timeout_error = f"it ran longer than the limit of {limits.QUERY_SECONDS:g} seconds"
        results.append(
            QueryResult(error=timeout_error if is_timeout else f"its process ended with status {process.returncode}")
        )
    return results


def _write_database(tables: Tables, path: Path, all_sql: str) -> None:
    """Write `tables` to `path`. A table that `all_sql` does not name stays empty."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA synchronous = OFF")
        for table in QUERYABLE:
            db.execute(sql.create_table(table))
            if table in all_sql:
                sql.insert_rows(db, table, schema.get_columns(table), tables.get_rows(table))
                for index in sql.create_indexes(table):
                    db.execute(index)
        sql.add_labels(db, tables)
        db.commit()


def _describe_error(result: QueryResult) -> QueryResult:
    if result.is_refused:
        result.error = "it does something other than read the audit's tables"
    elif result.is_out_of_memory:
        result.error = f"it needs more than the limit of {limits.QUERY_BYTES // 2**20} MiB of memory"
    elif result.error:
        result.error = f"SQLite says: {result.error.rstrip('.')}"
    elif len(result.rows) > limits.QUERY_ROWS:
        result.error = f"it returns more than the limit of {limits.QUERY_ROWS:,} rows"
    return result
