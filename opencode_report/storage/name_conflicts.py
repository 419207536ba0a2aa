"""Renames a user's own table, view, index or column when a new format needs its name.

SQLite rewrites the views and triggers that refer to what it renames, so they keep giving the same results.
"""

from __future__ import annotations

import re
import sqlite3
from typing import NamedTuple

from opencode_report.storage.sql import LABEL_PREFIX

_USER_PREFIX = "user_"


class Renaming(NamedTuple):
    """A user's table, view, index or column that was renamed."""

    kind: str  # table, view, index or column
    old: str
    new: str


def free_name(db: sqlite3.Connection, name: str) -> list[Renaming]:
    """Rename the table, view or index that has this name, if there is one."""
    rows = db.execute("SELECT lower(name), type, sql FROM sqlite_master WHERE type != 'trigger'")
    objects = {taken: (kind, statement) for taken, kind, statement in rows}
    if name not in objects:
        return []
    kind, statement = objects[name]
    new = _choose_unused_name(name, _USER_PREFIX, set(objects))
    if kind == "table":
        _execute_alter(db, f'"{name}" RENAME TO "{new}"')
    elif kind == "view":
        _rename_view(db, statement, name, new)
    else:
        db.execute(f'DROP INDEX "{name}"')
        db.execute(_replace_name(statement, "INDEX", name, new))
    return [Renaming(kind, name, new)]


def free_column_name(db: sqlite3.Connection, table: str, name: str) -> list[Renaming]:
    """Rename the column that has this name, if there is one. In `repos` it is a label from a repository list."""
    taken = {column for (column,) in db.execute("SELECT lower(name) FROM pragma_table_xinfo(?)", [table])}
    if name not in taken:
        return []
    new = _choose_unused_name(name, LABEL_PREFIX if table == "repos" else _USER_PREFIX, taken)
    _execute_alter(db, f'{table} RENAME COLUMN "{name}" TO "{new}"')
    return [Renaming("column", f"{table}.{name}", f"{table}.{new}")]


def _choose_unused_name(name: str, prefix: str, taken: set[str]) -> str:
    while name in taken:
        name = prefix + name
    return name


def _rename_view(db: sqlite3.Connection, statement: str, name: str, new: str) -> None:
    """Rename a view. SQLite cannot, so a temporary table takes its name while references to it are rewritten."""
    query = "SELECT sql FROM sqlite_master WHERE type = 'trigger' AND lower(tbl_name) = ?"
    triggers = [trigger for (trigger,) in db.execute(query, [name])]
    try:
        columns = [column for (column,) in db.execute("SELECT name FROM pragma_table_info(?)", [name])]
    except sqlite3.OperationalError:  # The view is broken, or needs a function of some plugin.
        columns = ["unknown"]
    quoted = ", ".join('"' + column.replace('"', '""') + '"' for column in columns)
    db.execute(f'DROP VIEW "{name}"')
    db.execute(f'CREATE TABLE "{name}" ({quoted})')
    _execute_alter(db, f'"{name}" RENAME TO "{new}"')
    db.execute(f'DROP TABLE "{new}"')
    db.execute(_replace_name(statement, "VIEW", name, new))
    for trigger in triggers:
        db.execute(_replace_name(trigger, "ON", name, new))


def _replace_name(statement: str, keyword: str, name: str, new: str) -> str:
    """Replace the name after a keyword of a CREATE statement, however it is quoted."""
    pattern = rf"""\b{keyword}\s*["'`\[]?{name}\b["'`\]]?"""
    return re.sub(pattern, f'{keyword} "{new}"', statement, count=1, flags=re.IGNORECASE)


def _execute_alter(db: sqlite3.Connection, change: str) -> None:
    # Without this pragma, SQLite refuses to alter any table while one of the user's views is broken.
    db.execute("PRAGMA writable_schema = ON")
    db.execute(f"ALTER TABLE {change}")
    db.execute("PRAGMA writable_schema = OFF")
