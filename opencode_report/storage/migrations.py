"""Brings a database to the current format. A new database is made in the same way, from nothing.

New tables, columns and indexes need no code here, because they are read from the schema. Any other change to
what a database holds is a function in `_STEPS`.
"""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable

from opencode_report.enums import Decision, Version
from opencode_report.parsers.secrets.masking import MASK
from opencode_report.permissions.matching import PermissionRule
from opencode_report.permissions.policy import V1_DIALECT, V2_DIALECT, Policy
from opencode_report.storage import schema, sql
from opencode_report.storage.name_conflicts import Renaming, free_column_name, free_name
from opencode_report.storage.remasking import mask_stored_secrets

APPLICATION_ID = int.from_bytes(b"OCRP")
FORMAT = 3


def _restore_own_statuses(db: sqlite3.Connection) -> None:
    """Reset the status and reason of definitions that a home directory shadowed, which format 1 overwrote."""
    for table in ("skills", "agents", "commands"):
        changed = "repo IS NOT NULL AND reason LIKE '`~/%'"
        db.execute(f"UPDATE {table} SET status = 'loaded', reason = 'OpenCode loads it.' WHERE {changed}")


def _clear_incomparable_hashes(db: sqlite3.Connection) -> None:
    """Clear the format 1 hashes of masked text and of config entries, which would now look like edits."""
    plain_files = "SELECT content_hash FROM instructions WHERE NOT instr(text, :mask)"
    for table in ("skills", "agents", "commands"):
        plain_files += f" UNION SELECT content_hash FROM {table} WHERE NOT inline AND NOT instr(text, :mask)"
    comparable = {digest for (digest,) in db.execute(plain_files, {"mask": MASK})}
    for repo, text in db.execute("SELECT repo, snapshot FROM _snapshots").fetchall():
        snapshot = json.loads(text)
        for key, (kind, name, path, digest) in snapshot["items"].items():
            snapshot["items"][key] = (kind, name, path, digest if digest in comparable else "")
        db.execute("UPDATE _snapshots SET snapshot = ? WHERE repo = ?", [json.dumps(snapshot), repo])


def _derive_components(db: sqlite3.Connection) -> None:
    """Fill `components` from `extensions`. Format 2 has no ecosystems, skipped entries or versions of other sources."""
    shared = "repo, team, kind, name, path, line, folder, opaque"
    db.execute(f"""WITH entries AS (
      SELECT *, CASE WHEN NOT enabled THEN 'disabled' WHEN repo IN (SELECT repo FROM repos WHERE NOT starts)
        THEN 'blocked' ELSE 'running' END AS run_state FROM extensions WHERE kind != 'script'
    ) INSERT INTO components ({shared}, state, source_kind, source, version, pinned)
    SELECT {shared}, run_state, source_kind, source, version, pinned FROM entries
    UNION ALL SELECT {shared}, run_state, substr(other, 1, instr(other, ':') - 1), substr(other, instr(other, ':') + 1),
      NULL, NULL FROM (SELECT entries.*, item.value AS other FROM entries, json_each(other_sources) AS item)""")


def _derive_shell_access(db: sqlite3.Connection) -> None:
    """Fill `permissions.shell_access`. It stays NULL for `allow` if the database was published without its rules."""

    def classify_rules(stored_rules: str, version: str) -> str:
        rules = [PermissionRule(r["action"], r["resource"], Decision(r["effect"])) for r in json.loads(stored_rules)]
        return Policy(rules, V2_DIALECT if version == Version.V2 else V1_DIALECT).classify_shell_access().value

    db.create_function("classify_rules", 2, classify_rules)
    db.execute("""UPDATE permissions SET shell_access = CASE
      WHEN repo IN (SELECT repo FROM repos WHERE NOT starts) THEN 'blocked' WHEN shell != 'allow' THEN shell
      WHEN rules IS NOT NULL THEN classify_rules(rules, opencode) END""")


# By the format that they lead to. They run after the missing tables and columns have been added.
_STEPS: dict[int, list[Callable[[sqlite3.Connection], None]]] = {
    2: [_clear_incomparable_hashes, _restore_own_statuses],
    3: [_derive_components, _derive_shell_access, mask_stored_secrets],
}


def read_format(db: sqlite3.Connection) -> int:
    """Return the format number of an audit database, or 0 for an empty one."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate_database(db: sqlite3.Connection) -> list[Renaming]:
    """Update the database in the caller's transaction. Return the user's objects that had to be renamed."""
    old_format = read_format(db)
    for statement in sql.INTERNAL_TABLES:
        db.execute(statement)
    managed = _read_managed_columns(db)
    renamings = []
    for table in schema.TABLES:
        renamings += _add_columns(db, table, managed[table]) if table in managed else _add_table(db, table)
        renamings += _add_search_index(db, table, is_new_table=table not in managed)
        for statement in sql.create_indexes(table):
            db.execute(statement)
    if old_format:
        for new_format in range(old_format + 1, FORMAT + 1):
            for step in _STEPS.get(new_format, []):
                step(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT}")
    return renamings


def _read_managed_columns(db: sqlite3.Connection) -> dict[str, set[str]]:
    """Return the columns, by table, that the last scan described for Datasette. All others are the user's."""
    row = db.execute("SELECT catalog FROM _catalog").fetchone()
    described = json.loads(row[0])["tables"] if row else {}
    return {table: set(metadata["columns"]) for table, metadata in described.items()}


def _add_table(db: sqlite3.Connection, table: str) -> list[Renaming]:
    renamings = free_name(db, table)
    db.execute(sql.create_table(table))
    return renamings


def _add_columns(db: sqlite3.Connection, table: str, present: set[str]) -> list[Renaming]:
    renamings = []
    for column in schema.get_columns(table):
        if column.name not in present:
            renamings += free_column_name(db, table, column.name)
            db.execute(sql.add_column(table, column))
    return renamings


def _add_search_index(db: sqlite3.Connection, table: str, is_new_table: bool) -> list[Renaming]:
    """Create the table's search index, or replace one that covers other columns. Every save fills it."""
    name, statement = f"{table}_fts", sql.create_search_index(table)
    if not statement:
        return []
    renamings = free_name(db, name) if is_new_table else []
    if not db.execute("SELECT 1 FROM sqlite_master WHERE sql = ?", [statement]).fetchone():
        db.execute(f"DROP TABLE IF EXISTS {name}")
        db.execute(statement)
        # A larger buffer means fewer merges, which builds the index in two thirds of the time.
        db.execute(f"INSERT INTO {name} ({name}, rank) VALUES ('hashsize', {16 << 20})")
    return renamings
