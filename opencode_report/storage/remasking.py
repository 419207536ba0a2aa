"""The migration that masks what an earlier release stored unmasked, and protects its digests."""

from __future__ import annotations

import json
import sqlite3

from opencode_report.parsers.secrets.keyed_digests import protect_digest
from opencode_report.parsers.secrets.masking import mask_cell, mask_secrets, select_maskable
from opencode_report.parsers.text import normalize_text
from opencode_report.storage import schema
from opencode_report.storage.schema.base import SEARCH
from opencode_report.utils.hashing import get_real_part, hash_bytes

_IDENTIFIER_COLUMNS = ("repo", "team", "path", "folder", "link_target", "winner", "loser", "related", "files_url")
_LEGACY_DIRECTORY_HASH_LENGTH = 16  # Any other was derived from masked text, so it is not comparable.


def mask_stored_secrets(db: sqlite3.Connection) -> None:
    """Apply the current masking to every table, search index and snapshot in `db`."""
    db.execute("PRAGMA secure_delete = ON")
    new_digests = _protect_content_hashes(db)
    db.create_function("convert_digest", 1, lambda digest: digest and _convert_digest(digest, new_digests))
    db.execute("UPDATE skills SET folder_hash = convert_digest(folder_hash)")
    db.execute("UPDATE extensions SET content_hash = convert_digest(content_hash)")
    for table in schema.TABLES:
        for column in schema.get_columns(table):
            if column.type in (str, bytes) and column.name not in _IDENTIFIER_COLUMNS:
                _mask_column(db, table, column.name)
        if schema.get_marked_columns(table, SEARCH):
            db.execute(f"INSERT INTO {table}_fts ({table}_fts) VALUES ('rebuild')")
    for repo, text in db.execute("SELECT repo, snapshot FROM _snapshots").fetchall():
        db.execute("UPDATE _snapshots SET snapshot = ? WHERE repo = ?", [_convert_snapshot(text, new_digests), repo])


def _protect_content_hashes(db: sqlite3.Connection) -> dict[str, str]:
    """Update `content_hash` for each text with a masked part. Return every row's hash by its old real part."""
    new_digests = {}
    for table in ("instructions", "skills", "agents", "commands"):
        settings = "''" if table == "instructions" else "iif(inline, coalesce(front_matter, ''), '')"
        query = f"SELECT rowid, content_hash, {settings}, coalesce(text, '') FROM {table} WHERE content_hash != ''"
        updates = []
        for rowid, old_digest, settings, text in db.execute(query):
            real, masked = get_real_part(old_digest), mask_cell(settings, mask_secrets) + mask_secrets(text)
            new_digests[real] = real
            if real != old_digest or masked != settings + text:
                new_digests[real] = protect_digest(f"{hash_bytes(normalize_text(masked.encode()))}.{real}")
                updates.append((new_digests[real], rowid))
        db.executemany(f"UPDATE {table} SET content_hash = ? WHERE rowid = ?", updates)
    return new_digests


def _convert_digest(digest: str, new_digests: dict[str, str]) -> str:
    """A digest that is not in `new_digests` is of content that the database lacks, which may hold a secret."""
    real = get_real_part(digest)
    return digest and (new_digests.get(real) or protect_digest(f".{real}"))


def _mask_column(db: sqlite3.Connection, table: str, column: str) -> None:
    cursor = db.execute(f'SELECT rowid, "{column}" FROM {table} WHERE "{column}" IS NOT NULL')
    updates = []
    while rows := cursor.fetchmany(1000):
        suspects = select_maskable(list({cell for _, cell in rows}))
        masked = {cell: mask_secrets(cell) if column == "text" else mask_cell(cell, mask_secrets) for cell in suspects}
        updates += [(masked[cell], rowid) for rowid, cell in rows if masked.get(cell, cell) != cell]
    db.executemany(f'UPDATE {table} SET "{column}" = ? WHERE rowid = ?', updates)


def _convert_snapshot(text: str, new_digests: dict[str, str]) -> str:
    snapshot = json.loads(text)
    for item in (*snapshot["items"].values(), *snapshot.get("details", {}).values()):
        if item[0] != "model":  # Its digest is the model's name.
            item[3] = _convert_digest(item[3], new_digests)
        if item[4:]:
            item[4] = _convert_digest(item[4], new_digests) if len(item[4]) == _LEGACY_DIRECTORY_HASH_LENGTH else ""
    for file in (file for files in snapshot.get("reach", {}).values() for file in files):
        file[1] = _convert_digest(file[1], new_digests)
    for row in snapshot.get("permissions", []):
        row["rules"] = mask_cell(row["rules"], mask_secrets)
    return json.dumps(snapshot)
