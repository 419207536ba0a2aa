"""Read access to an audit through SQL, whether it is in a database or in memory."""

from __future__ import annotations

import sqlite3
import weakref
from collections import namedtuple
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from opencode_report.storage import database, schema, sql
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.spool import restore_text

# These columns are large, and only a diff needs any of them.
_LARGE_COLUMNS = ("text", "front_matter", "rules", "permissions")
_CACHE_KIB = 64 * 1024


class AuditReader:
    """Runs queries, which must omit large columns such as `text`. `fetch_full_row` reads those for one row."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        db.text_factory = lru_cache(4096)(bytes.decode)  # Rows share their repeated strings, to save memory.

    def query_rows(self, query: str, values: Sequence[object] = ()) -> Iterator[Any]:
        """Return the rows of `query` as named tuples."""
        cursor = self.db.execute(query, values)
        return map(_get_row_type(tuple(column[0] for column in cursor.description))._make, cursor)

    def fetch_full_row(self, table: str, rowid: int) -> Any:
        return next(sql.select_rows(self.db, table, "rowid = ?", [rowid]))


@contextmanager
def open_file_reader(path: Path) -> Iterator[AuditReader]:
    with database.open_for_reading(path) as db:
        # These views hide the user's own columns and labels, whose names could make a query ambiguous.
        for table in schema.TABLES:
            names = ", ".join(f'"{column.name}"' for column in schema.get_columns(table))
            db.execute(f"CREATE TEMP VIEW {table} AS SELECT rowid AS rowid, {names} FROM main.{table}")
        yield AuditReader(db)


class MemoryReader(AuditReader):
    """Copies the rows into a temporary database, without the bulky columns. A large one spills to disk."""

    def __init__(self, tables: Tables) -> None:
        super().__init__(sqlite3.connect("", check_same_thread=False))
        self.db.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
        weakref.finalize(self, self.db.close)
        self._tables = tables
        for table in schema.TABLES:
            self.db.execute(sql.create_table(table))
            columns = [column for column in schema.get_columns(table) if column.name not in _LARGE_COLUMNS]
            sql.insert_rows(self.db, table, columns, tables.get_rows(table))
            for statement in sql.create_indexes(table):
                self.db.execute(statement)

    def fetch_full_row(self, table: str, rowid: int) -> Any:
        return restore_text(self._tables.get_rows(table)[rowid - 1])


def open_reader(audit: Path | Tables) -> AbstractContextManager[AuditReader]:
    """Return a context manager with a reader for a database path, or for tables in memory."""
    return open_file_reader(audit) if isinstance(audit, Path) else nullcontext(MemoryReader(audit))


@cache
def _get_row_type(columns: tuple[str, ...]) -> Any:
    return namedtuple("Row", columns, rename=True)
