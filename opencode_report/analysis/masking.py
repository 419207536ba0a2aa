"""Masks the secrets in the rows of an analysis. The loaders use the real text, so every row passes through here."""

from __future__ import annotations

from itertools import chain
from typing import Any

from msgspec.structs import astuple, replace

from opencode_report.analysis.result import Analysis
from opencode_report.messages import Message
from opencode_report.parsers.secrets.masking import mask_cell, mask_secrets, select_maskable

# These come from the file system and not from a file's text, and findings and fixes must be able to follow them.
_PATH_COLUMNS = frozenset({"path", "folder", "link_target", "winner", "loser", "file", "instead"})


class RowMasker:
    """Masks the rows of one repository. It searches each text once, however many analyses repeat it."""

    def __init__(self) -> None:
        self._searched: set[str] = set()
        self._masked: dict[str, str] = {}

    def mask_rows(self, tables: Analysis) -> Analysis:
        """Mask every `str` cell of `tables` in place, and return `tables`. `texts.py` masks the `bytes` cells."""
        row_lists = list(map(tables.get_rows, tables.__struct_fields__))
        tables.real_permissions = list(tables.permissions)  # Rules must match the real patterns.
        values = chain.from_iterable(map(astuple, chain.from_iterable(row_lists)))
        cells = set(filter(str.__instancecheck__, values))  # A comprehension is three times slower.
        for cell in select_maskable(list(cells - self._searched)):
            if mask_secrets(cell) != cell and (masked := mask_cell(cell, mask_secrets)) != cell:
                self._masked[cell] = masked
        self._searched |= cells
        if self._masked:
            for rows in row_lists:
                rows[:] = [_mask_row(row, self._masked) for row in rows]
        return tables


def _mask_row(row: Any, masked: dict[str, str]) -> Any:
    """Return a copy of `row` with the cells that are keys of `masked` replaced, or `row` itself if it has none."""
    changes = {
        column: cell.transform(mask_secrets) if isinstance(cell, Message) else masked[cell]
        for column, cell in zip(row.__struct_fields__, astuple(row), strict=True)
        if isinstance(cell, str) and cell in masked and column not in _PATH_COLUMNS
    }
    return replace(row, **changes) if changes else row
