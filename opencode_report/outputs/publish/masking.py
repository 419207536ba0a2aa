"""Masks every random-looking string in every table, as a fallback for what the secret patterns miss."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec.structs import astuple, replace

from opencode_report.parsers.secrets.masking import MASK, mask_cell, mask_secrets
from opencode_report.parsers.secrets.randomness import is_random
from opencode_report.storage import schema
from opencode_report.storage.in_memory import PublicForm, Tables
from opencode_report.storage.json_cells import decode_affected
from opencode_report.storage.public_forms import collect_public_forms

_DIGEST_COLUMNS = ("commit", "fingerprint", "hash")  # how the names of such columns end
_DIGEST = re.compile(r"\b([0-9a-f]{16,64})\b")
_CHUNK = re.compile(r"[A-Za-z0-9+/_-]{12,}")
_PIECE = re.compile(r"[A-Za-z0-9]{12,}")


def mask_generated_strings(tables: Tables) -> Tables:
    masker = _Masker(set(_iter_scan_digests(tables)))
    masked = Tables(**{table: list(map(masker.mask_row, tables.get_rows(table))) for table in schema.TABLES})
    forms = collect_public_forms(tables)
    masked.public_forms = [PublicForm(*map(masker.mask_text, astuple(form))) for form in forms]
    return masked


def _iter_scan_digests(tables: Tables) -> Iterator[str]:
    """Yield the commits, hashes and fingerprints that the scan made. They stay unmasked everywhere, as in links."""
    for table in schema.TABLES:
        for column in schema.get_columns(table):
            if column.name.endswith(_DIGEST_COLUMNS):
                yield from (getattr(row, column.name) for row in tables.get_rows(table))
    for file in (file for finding in tables.findings for file in decode_affected(finding.files)):
        yield from (file.fingerprint, *file.parts)


class _Masker:
    def __init__(self, digests: set[str]) -> None:
        self._digests = digests
        self._names: Counter[str] = Counter()
        # Most cells and words recur. The cache also gives a name the same number in every table.
        self.mask_cell = cache(self._mask_cell)
        self.mask_text = cache(self._mask_text)
        self.mask_chunk = cache(self._mask_chunk)
        self.mask_file = cache(lambda data: self._mask_text(data.decode("utf-8", "replace")).encode())

    def mask_row(self, row: Any) -> Any:
        cells = zip(row.__struct_fields__, astuple(row), strict=True)
        masked: dict[str, Any] = {column: self.mask_cell(cell) for column, cell in cells if isinstance(cell, str)}
        if text := getattr(row, "text", None):
            masked["text"] = self.mask_file(bytes(text))
        return replace(row, **masked)

    def _mask_cell(self, cell: str) -> str:
        masked = mask_cell(cell, self.mask_text)
        if masked == cell or " " in cell or cell.startswith(("[", "{")):
            return masked
        self._names[masked] += 1  # Names and paths join the tables, so different ones must stay different.
        return masked if self._names[masked] == 1 else f"{masked}~{self._names[masked]}"

    def _mask_text(self, text: str) -> str:
        return _CHUNK.sub(lambda chunk: self.mask_chunk(chunk[0]), mask_secrets(text))

    def _mask_chunk(self, chunk: str) -> str:
        parts = _DIGEST.split(chunk)
        if self._digests.isdisjoint(parts):
            return _mask_if_generated(chunk)
        return "".join(part if part in self._digests else _mask_if_generated(part) for part in parts)


def _mask_if_generated(chunk: str) -> str:
    """Mask `chunk`, or its pieces, if they look random. A key can contain separators, and a path can contain a key."""
    if is_random(chunk.encode()):
        return MASK
    return _PIECE.sub(lambda piece: MASK if is_random(piece[0].encode()) else piece[0], chunk)
