"""Saves a scan to a database. Each scan is saved in one transaction, so it is never half-written."""

from __future__ import annotations

import json
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from opencode_report.history.events import format_timestamp
from opencode_report.history.writer import ScanScope, record_older_scan, record_scan
from opencode_report.outputs.datasette.catalog import build_catalog
from opencode_report.storage import schema, sql
from opencode_report.storage.database import contains_audit, open_connection
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.migrations import migrate_database
from opencode_report.storage.public_forms import collect_public_forms
from opencode_report.storage.schema.base import SEARCH

_log = logging.getLogger(__name__)


def save_scan(
    tables: Tables, path: Path, scope: ScanScope, while_indexing: Callable[[], object] = lambda: None
) -> Tables:
    """Save `tables` to `path`, and return what the database then holds.

    `while_indexing` runs while another thread builds the search index. It may change the fleet-wide tables.
    """
    with open_connection(path, "write") as db:
        db.execute("PRAGMA page_size = 16384")
        db.execute("PRAGMA secure_delete = FAST")
        db.execute("BEGIN IMMEDIATE")
        is_first_scan = not contains_audit(db, path)
        renamings = migrate_database(db)
        db.execute("DELETE FROM _catalog")
        db.execute("INSERT INTO _catalog VALUES (?)", [json.dumps(build_catalog())])
        stale: Sequence[str]
        if _has_later_scan(db, tables):
            _log.warning("%s already holds a later scan, so this one is only added to its history.", path)
            _index_in_thread(db, list(schema.TABLES), while_indexing)
            record_older_scan(db, tables)
            stale = list(schema.TABLES)
        else:
            _replace_current(db, tables, while_indexing)
            record_scan(db, tables, scope)  # It comes last, as the queries complete its history.
            stale = () if is_first_scan else schema.APPEND_ONLY
        saved = msgspec.structs.replace(tables, **{table: list(sql.select_rows(db, table)) for table in stale})
        db.execute("COMMIT")
    for kind, old, new in renamings:
        _log.warning("Your %s `%s` in %s is now `%s`, because the audit needs its name.", kind, old, path, new)
    return saved


def _has_later_scan(db: sqlite3.Connection, tables: Tables) -> bool:
    """Return True if `db` has a later scan. A future date comes from a wrong clock, and is ignored."""
    bounds = [tables.scan[0].date, format_timestamp(datetime.now(UTC))]
    return db.execute("SELECT 1 FROM scan WHERE date > ? AND date <= ?", bounds).fetchone() is not None


def _replace_current(db: sqlite3.Connection, tables: Tables, while_indexing: Callable[[], object]) -> None:
    final = [table for table in schema.TABLES if table not in (*schema.APPEND_ONLY, *schema.FLEET_WIDE)]
    _replace_rows(db, tables, final)
    _index_in_thread(db, final, while_indexing)
    _replace_rows(db, tables, schema.FLEET_WIDE)
    db.execute("DELETE FROM _public_forms")
    db.executemany(
        "INSERT INTO _public_forms VALUES (?, ?)", map(msgspec.structs.astuple, collect_public_forms(tables))
    )
    sql.add_labels(db, tables)
    _rebuild_search_indexes(db, schema.FLEET_WIDE)


def _index_in_thread(db: sqlite3.Connection, names: Sequence[str], while_indexing: Callable[[], object]) -> None:
    """The thread also keeps `while_indexing` from forking workers, which would inherit the locks of `db`."""
    with ThreadPoolExecutor(1) as thread:
        indexing = thread.submit(_rebuild_search_indexes, db, names)
        while_indexing()
        indexing.result()


def _replace_rows(db: sqlite3.Connection, tables: Tables, names: Sequence[str]) -> None:
    """Replace the rows of the tables `names`. The tables are kept, so that the user's views and indexes survive."""
    for table in names:
        db.execute(f"DELETE FROM {table}")
        sql.insert_rows(db, table, schema.get_columns(table), tables.get_rows(table))


def _rebuild_search_indexes(db: sqlite3.Connection, names: Sequence[str]) -> None:
    for table in names:
        if schema.get_marked_columns(table, SEARCH):
            db.execute(f"INSERT INTO {table}_fts ({table}_fts) VALUES ('rebuild')")
