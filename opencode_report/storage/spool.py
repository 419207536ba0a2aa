"""Keeps the bulk of a scan in a temporary file, so that memory does not grow with the size of the fleet's files."""

from __future__ import annotations

import os
import sqlite3
import sys
import tempfile
import threading
import weakref
from typing import Any

from msgspec import msgpack, structs

from opencode_report.errors import UsageError
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema import TABLES
from opencode_report.storage.snapshots import Snapshot

# The columns whose values repeat across rows and repositories.
_INTERNED_COLUMNS = {
    *("name", "path", "path_name", "declared_name", "folder", "nearest", "key", "value", "agent", "mode", "tool"),
    *("reason", "reasons", "fix", "rules", "permissions", "read_by", "description", "front_matter"),
}
_LARGE_FIELDS = ("items", "details", "permissions", "reach", "findings")  # the large fields of a snapshot


class Spool:
    """An anonymous temporary file, deleted once no row refers to it or the process ends."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the rows do)
        self._lock = threading.Lock()
        self._size = 0
        self._strings: dict[str, str] = {}
        weakref.finalize(self, self._file.close)

    def spill_large_fields(self, tables: Tables) -> None:
        """Move the texts and snapshot contents of `tables` to the file, and intern the repeated strings."""
        files: list[Any] = [*tables.instructions, *tables.iter_definitions()]
        rows = [row for row in files if row.text]
        for row, text in zip(rows, self._append([row.text for row in rows]), strict=True):
            row.text = text
        tables.snapshots = list(map(self.spill_snapshot, tables.snapshots))
        for form in tables.public_forms:
            form.text, form.public_text = (self._strings.setdefault(t, t) for t in (form.text, form.public_text))
        for table, row_type in TABLES.items():
            for column in _INTERNED_COLUMNS.intersection(row_type.__struct_fields__):
                for row in tables.get_rows(table):
                    if type(cell := getattr(row, column)) is str:
                        setattr(row, column, self._strings.setdefault(cell, cell))

    def spill_snapshot(self, snapshot: Snapshot) -> Snapshot:
        """Return a proxy for `snapshot`, from which `restore_snapshot` reads it back."""
        (packed,) = self._append([msgpack.encode(snapshot)])
        return SpooledSnapshot(**_get_small_fields(snapshot), items={}, findings={}, packed=packed)

    def _append(self, texts: list[bytes]) -> list[SpooledText]:
        try:
            with self._lock:
                self._file.seek(self._size)
                self._file.write(b"".join(texts))
                self._file.flush()
        except OSError as error:
            raise UsageError(
                f"Cannot write a temporary file: {error.strerror}. Set TMPDIR to another directory."
            ) from None
        spooled = []
        for text in texts:
            spooled.append(SpooledText(self, self._size, len(text)))
            self._size += len(text)
        return spooled

    def read(self, start: int, size: int) -> bytes:
        if sys.platform != "win32":
            return os.pread(self._file.fileno(), size, start)  # Forked processes share the file's position.
        with self._lock:
            self._file.seek(start)
            return self._file.read(size)


class SpooledText:
    """A proxy for a row's text. It has a length, SQLite stores it, and `bytes(text)` reads it."""

    __slots__ = ("_size", "_spool", "_start")

    def __init__(self, spool: Spool, start: int, size: int) -> None:
        self._spool, self._start, self._size = spool, start, size

    def __len__(self) -> int:
        return self._size

    def __bytes__(self) -> bytes:
        return self._spool.read(self._start, self._size)

    def __reduce__(self) -> tuple[type[bytes], tuple[bytes]]:
        return bytes, (bytes(self),)


sqlite3.register_adapter(SpooledText, bytes)


class SpooledSnapshot(Snapshot, kw_only=True):
    """A proxy for a snapshot until it is saved. It identifies the repository, but its large fields are empty."""

    packed: SpooledText


def restore_snapshot(snapshot: Snapshot) -> Snapshot:
    """Return `snapshot`, or a copy with the large fields read back if it is spooled."""
    if not isinstance(snapshot, SpooledSnapshot):
        return snapshot
    return structs.replace(msgpack.decode(bytes(snapshot.packed), type=Snapshot), **_get_small_fields(snapshot))


def _get_small_fields(snapshot: Snapshot) -> dict[str, Any]:
    return {name: getattr(snapshot, name) for name in Snapshot.__struct_fields__ if name not in _LARGE_FIELDS}


def restore_text(row: Any) -> Any:
    """Return `row`, or a copy with the text read back if it is spooled."""
    return structs.replace(row, text=bytes(row.text)) if isinstance(row.text, SpooledText) else row
