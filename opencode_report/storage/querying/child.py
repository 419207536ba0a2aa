"""The program that runs the queries. It imports only the standard library, so that it starts quickly.

It is a process of its own because SQLite cannot be interrupted inside one function call, and because its limit on
memory holds for a whole process. It reads one request as JSON, and prints one line of JSON for each query.
"""

import faulthandler
import json
import sqlite3
import sys
from itertools import islice
from typing import Any

_ALLOWED_ACTIONS = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_RECURSIVE)
_JSON_TABLES = ("json_each", "json_tree")
_MAX_CELL_LENGTH = 1000


def _open_restricted(uri: str, memory_bytes: int) -> sqlite3.Connection:
    db = sqlite3.connect(uri, uri=True, isolation_level=None)
    db.execute(f"PRAGMA hard_heap_limit = {memory_bytes}")
    db.execute("PRAGMA temp_store = MEMORY")  # Otherwise a large sort would fill the disk.
    db.text_factory = lambda data: data.decode("utf-8", "replace")
    readable = {name for (name,) in db.execute("SELECT name FROM sqlite_master")} | set(_JSON_TABLES)
    for table in _JSON_TABLES:
        db.execute(f"SELECT * FROM {table}('[]')")  # The first use declares the table, which would be refused later.

    def authorize(action: int, table: str | None, name: str | None, *_: str | None) -> int:
        if action == sqlite3.SQLITE_READ:
            is_allowed = table in readable or not name  # Counting the rows of a `WITH` table reads no column.
        elif action == sqlite3.SQLITE_FUNCTION:
            is_allowed = name not in ("load_extension", "fts3_tokenizer")
        else:
            is_allowed = action in _ALLOWED_ACTIONS
        return sqlite3.SQLITE_OK if is_allowed else sqlite3.SQLITE_DENY

    db.set_authorizer(authorize)
    return db


def _run_query(db: sqlite3.Connection, sql: str, requested: list[str], max_rows: int) -> dict[str, Any]:
    try:
        cursor = db.execute(sql)
        columns = [column[0].lower() for column in cursor.description or ()]
        indexes = {name: columns.index(name) for name in requested if name in columns}
        rows = [{name: _format_cell(row[index]) for name, index in indexes.items()} for row in islice(cursor, max_rows)]
    except MemoryError:
        return {"is_out_of_memory": True}
    except (sqlite3.Error, ValueError) as error:
        is_refused = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_AUTH
        return {"error": str(error), "is_refused": is_refused}
    return {"columns": list(indexes), "rows": rows}


def _format_cell(value: str | bytes | float | None) -> str | None:
    if value is None:
        return None
    text = value.decode("utf-8", "replace") if isinstance(value, bytes) else str(value)
    return text if len(text) <= _MAX_CELL_LENGTH else text[:_MAX_CELL_LENGTH] + "…"


def main() -> None:
    request = json.load(sys.stdin.buffer)
    db = _open_restricted(request["uri"], request["memory_bytes"])
    for sql in request["statements"]:
        faulthandler.dump_traceback_later(request["seconds"], exit=True)  # This ends the process wherever it is.
        print(json.dumps(_run_query(db, sql, request["columns"], request["max_rows"])), flush=True)


if __name__ == "__main__":
    main()
