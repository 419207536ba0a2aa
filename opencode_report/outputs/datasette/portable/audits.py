"""The audit databases that a Datasette serves, kept current while scans change or replace their files."""

from __future__ import annotations

import asyncio
import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast
from uuid import uuid4
from weakref import WeakKeyDictionary

from datasette import __version__ as datasette_version
from datasette.database import Database

Catalog = dict[str, Any]
Row = dict[str, Any]
Result = TypeVar("Result")
IS_DATASETTE_1 = not datasette_version.startswith("0.")
_APPLICATION_ID = int.from_bytes(b"OCRP")
_LOCK_TIMEOUT_SECONDS = 1
_TEAMS_SQL = "select distinct team from repos where team is not null order by team collate nocase"


class Installation(NamedTuple):
    """What differs between the installed plugin and the copy in a published directory."""

    upgrade_catalog: Callable[[Catalog], Catalog]  # Takes the catalog that the database holds.
    report_url: str | None  # The report's URL path, in which `{database}` stands for the database's name.
    upgrade_database: Callable[[Path], Path] = Path  # Returns the file to serve in place of the given one.


class FileVersion(NamedTuple):
    """Identifies a database file and its last modification."""

    inode: int
    modified: int


class Statement(NamedTuple):
    """What SQLite reports about a query without running it."""

    sql: str
    tables: frozenset[str]
    parameters: tuple[str, ...]
    columns: tuple[str, ...]


class ServedAudit:
    """One audit database, with the parts of the catalog that its format supports."""

    def __init__(self, db: Any, installation: Installation, user_metadata: Row) -> None:
        self.db, self.installation = db, installation
        self.user_metadata = user_metadata  # What the user has configured in Datasette 0.65.
        self.name: str = db.name
        self.path: str = db.path  # `db` may read a copy of this file.
        self.version: FileVersion | None = None
        self.catalog: Catalog = {}
        self.statements: dict[str, Statement] = {}  # by their SQL
        self.forges: dict[str, Row] = {}  # For each repository, where its files are on the web.
        self.teams: list[str] = []
        self.overridden_queries: set[str] = set()  # The names of the queries that the user has replaced.
        self._cache: dict[Hashable, Any] = {}

    @property
    def queries(self) -> dict[str, Row]:
        """The listings that are also Datasette's named queries."""
        return {name: self.catalog["listings"][name] for name in self.catalog["queries"] if self.owns_query(name)}

    def owns_query(self, name: str) -> bool:
        return (
            name in self.catalog["queries"] and name in self.catalog["listings"] and name not in self.overridden_queries
        )

    async def select(self, sql: str, **parameters: Any) -> list[Row]:
        """Return all rows of `sql`, which must be trusted because no limit applies. A missing parameter is NULL."""
        bound = defaultdict(lambda: None, parameters)
        rows = await self.db.execute_fn(lambda connection: connection.execute(sql, bound).fetchall())
        return [dict(row) for row in rows]

    async def compute_cached(self, key: Hashable, compute: Callable[[sqlite3.Connection], Result]) -> Result:
        """Return the result of `compute`, cached under `key` until the file changes."""
        cache = self._cache
        if key not in cache:
            cache[key] = await self.db.execute_fn(compute)
        return cast(Result, cache[key])

    def read_file_version(self) -> FileVersion | None:
        try:
            status = Path(self.path).stat()
        except FileNotFoundError:
            return None
        return FileVersion(status.st_ino, status.st_mtime_ns)

    async def reload(self) -> bool:
        """Read the catalog again. Return False if the file is missing, locked or not an audit."""
        version = self.read_file_version()
        try:
            served_path = await asyncio.to_thread(self.installation.upgrade_database, Path(self.path))
            contents = await asyncio.to_thread(self._read_contents, served_path)
        except sqlite3.DatabaseError:
            return False
        if not (version and contents):
            return False
        if served_path != Path(self.db.path) or (self.version and self.version.inode != version.inode):
            self.db = _reopen_database(self.db, str(served_path))
        self.catalog, self.statements, self.forges, self.teams = contents
        self.version, self._cache = version, {}
        return True

    def _read_contents(self, path: Path) -> tuple[Catalog, dict[str, Statement], dict[str, Row], list[str]] | None:
        uri = f"{path.resolve().as_uri()}?{'mode=ro' if self.db.is_mutable else 'immutable=1'}"
        with closing(sqlite3.connect(uri, _LOCK_TIMEOUT_SECONDS, uri=True)) as connection:
            connection.row_factory = sqlite3.Row
            if not is_audit(connection):
                return None
            stored = json.loads(connection.execute("select catalog from _catalog").fetchone()[0])
            repos = connection.execute("select * from repos where files_url like 'http%'")
            forges = {repo["repo"]: dict(repo) for repo in repos}
            teams = [team for (team,) in connection.execute(_TEAMS_SQL)]
            return *_prepare_listings(connection, self.installation.upgrade_catalog(stored)), forges, teams


def is_audit(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("pragma application_id").fetchone()[0] == _APPLICATION_ID)


def _prepare_listings(connection: sqlite3.Connection, catalog: Catalog) -> tuple[Catalog, dict[str, Statement]]:
    """Drop the listings that need a newer format. A named query then falls back to its stored SQL."""
    listings, statements = {}, {}
    for name, listing in [*catalog["listings"].items(), *catalog["queries"].items()]:
        if name not in listings and (
            statement := _prepare_statement(connection, listing["sql"], set(catalog["tables"]))
        ):
            listings[name], statements[statement.sql] = listing, statement
    return catalog | {"listings": listings}, statements


def _prepare_statement(connection: sqlite3.Connection, sql: str, audit_tables: set[str]) -> Statement | None:
    """Return None if the database lacks a table or a column that `sql` names."""
    tables: set[str | None] = set()
    parameters: dict[str, None] = defaultdict(lambda: None)  # It records the names that SQLite asks for.

    def record_table(action: int, table: str | None, *_: str | None) -> int:
        if action == sqlite3.SQLITE_READ:
            tables.add(table)
        return sqlite3.SQLITE_OK

    connection.set_authorizer(record_table)
    try:
        cursor = connection.execute(f"select * from ({sql}) limit 0", parameters)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise
        return None
    columns = tuple(column[0] for column in cursor.description)
    return Statement(sql, frozenset(audit_tables & tables), tuple(parameters), columns)


class _ReopenedDatabase(Database):  # type: ignore[misc]
    """Reads through a `Database` with a unique name, because Datasette 0.65 caches connections by name."""

    def __init__(self, datasette: Any, path: str) -> None:
        super().__init__(datasette, path=path, is_mutable=True)
        self._reader = Database(datasette, path=path, is_mutable=True)
        self._reader.name = uuid4().hex

    async def execute_fn(self, fn: Callable[[sqlite3.Connection], Any]) -> Any:
        return await self._reader.execute_fn(fn)


def _reopen_database(old: Any, path: str) -> Any:
    """Replace `old`, whose connections read a deleted file or another one, with a new `Database` for `path`."""
    datasette = old.ds
    new = Database(datasette, path=path, is_mutable=True) if IS_DATASETTE_1 else _ReopenedDatabase(datasette, path)
    datasette.remove_database(old.name)
    return datasette.add_database(new, name=old.name, route=old.route)


_AUDITS: WeakKeyDictionary[Any, dict[str, ServedAudit]] = WeakKeyDictionary()


def get_audits(datasette: Any) -> dict[str, ServedAudit]:
    """Return the audits by database name. The startup hook fills this dictionary."""
    return _AUDITS.setdefault(datasette, {})
