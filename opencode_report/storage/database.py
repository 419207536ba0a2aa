"""Opens, checks and reads an audit database."""

from __future__ import annotations

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path

import msgspec

from opencode_report.errors import UsageError
from opencode_report.storage import schema, sql
from opencode_report.storage.in_memory import PublicForm, Tables
from opencode_report.storage.migrations import APPLICATION_ID, FORMAT, migrate_database, read_format
from opencode_report.storage.snapshots import Snapshot
from opencode_report.storage.spool import Spool

_LOCK_TIMEOUT_SECONDS = 300
_BATCH_SIZE = 1000


def load_tables(path: Path, spool: Spool | None = None) -> Tables:
    """Return the tables of the database at `path`. With `spool`, large fields are spilled to it batch by batch."""
    tables = Tables()
    with open_for_reading(path) as db:
        for batch in _read_batches(db):
            if spool:
                spool.spill_large_fields(batch)
            tables.extend(batch)
    return tables


def _read_batches(db: sqlite3.Connection) -> Iterator[Tables]:
    yield Tables(snapshots=list(iter_snapshots(db)))
    yield Tables(public_forms=[PublicForm(*row) for row in db.execute("SELECT text, public_text FROM _public_forms")])
    for table in schema.TABLES:
        rows = sql.select_rows(db, table)
        while batch := list(islice(rows, _BATCH_SIZE)):
            yield Tables(**{table: batch})


@contextmanager
def open_for_reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open an audit in the current format."""
    if not path.is_file():
        raise UsageError(f"{path} is not a file. Make a database with `opencode-report scan SOURCE --db {path}`.")
    with open_connection(path, "read") as db:
        db.execute("BEGIN")  # One transaction, so that a scan which is being saved is not read half-written.
        if not contains_audit(db, path):
            raise UsageError(f"{path} is empty. Scan into it first.")
        if read_format(db) == FORMAT:
            yield db
            return
        # Reading never changes the file, so an older format is migrated in a temporary copy.
        with closing(sqlite3.connect("", isolation_level=None)) as copy:
            db.backup(copy)
            migrate_database(copy)
            yield copy


def check_writable(path: Path, *, follows_links: bool = True) -> None:
    """Raise the errors that saving to `path` would raise, so that they come before a long scan."""
    if os.path.islink(path) and not follows_links:
        raise UsageError(
            f"{path} is a symlink, which a scanned repository may have put there. Remove it, or use another path."
        )
    try:
        # SQLite writes its journal beside the database. A directory that is missing is created only when saving.
        directory = next(parent for parent in Path(os.path.realpath(path)).parents if parent.exists())
        tempfile.TemporaryFile(dir=directory).close()
        if not path.exists():
            return
        path.open("r+b").close()
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from None
    with open_connection(path, "write") as db:
        contains_audit(db, path)


def iter_snapshots(db: sqlite3.Connection) -> Iterator[Snapshot]:
    rows = db.execute("SELECT snapshot FROM _snapshots ORDER BY rowid")
    return (msgspec.json.decode(text, type=Snapshot) for (text,) in rows)


def contains_audit(db: sqlite3.Connection, path: Path) -> bool:
    """Return True for an audit and False for an empty database, as a killed first scan leaves. Raise for any other."""
    application_id, version, schema_version = (
        db.execute(f"PRAGMA {p}").fetchone()[0] for p in ("application_id", "user_version", "schema_version")
    )
    if not (application_id or version or schema_version):
        return False
    if application_id != APPLICATION_ID:
        raise _create_foreign_database_error(path)
    if version > FORMAT:
        raise UsageError(
            f"{path} has format {version}, and this version reads up to {FORMAT}. Upgrade opencode-report."
        )
    return True


def has_audit_header(path: Path) -> bool:
    """Return whether the file at `path` has the SQLite application id of an audit database."""
    with path.open("rb") as file:
        return int.from_bytes(file.read(72)[68:]) == APPLICATION_ID


def has_older_format(path: Path) -> bool:
    """Return whether `path` is an audit of an earlier release. It reads only the header, so no lock delays it."""
    with suppress(OSError), path.open("rb") as file:
        return int.from_bytes(file.read(64)[60:]) < FORMAT and has_audit_header(path)
    return False


def _create_foreign_database_error(path: Path) -> UsageError:
    return UsageError(f"{path} is not an opencode-report database. It was left as it is.")


@contextmanager
def open_connection(path: Path, purpose: str) -> Iterator[sqlite3.Connection]:
    """Open a database. `purpose` is "read" or "write". Closing it without a commit rolls everything back."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Merely opening another program's database can change it, so its header is read first.
        has_journal = path.with_name(f"{path.name}-journal").exists()
        if path.exists() and path.stat().st_size and not has_journal and not has_audit_header(path):
            raise _create_foreign_database_error(path)
        with closing(
            sqlite3.connect(path, timeout=_LOCK_TIMEOUT_SECONDS, isolation_level=None, check_same_thread=False)
        ) as db:
            old_format = read_format(db)
            yield db
            if 0 < old_format < read_format(db) and not db.in_transaction:
                db.execute("VACUUM")  # The free pages of an upgraded file can hold text that is now masked.
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise UsageError(f"Cannot {purpose} {path}: {cause}. Its contents are unchanged.") from None
