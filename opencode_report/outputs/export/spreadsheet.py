"""A table as CSV for spreadsheets."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from typing import Any

from opencode_report.storage import schema
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema.base import TIME
from opencode_report.storage.sql import get_label_columns

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_MAX_CELL_UNITS = 32_000  # Excel spills a cell of more than 32,767 UTF-16 units into the rows below.


def write_csv(tables: Tables, table: str, path: Path) -> None:
    """Write `table` to `path` with a byte order mark, without which Excel does not read UTF-8."""
    columns: dict[str, Iterable[str]] = {
        column.name: map(_get_formatter(column), map(attrgetter(column.name), tables.get_rows(table)))
        for column in schema.get_columns(table)
    }
    if table == "repos":
        columns |= {name: map(_format_text, values) for name, values in get_label_columns(tables).items()}
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        writer.writerows(zip(*columns.values(), strict=True))


def _get_formatter(column: schema.Column) -> Callable[[Any], str]:
    if TIME in column.marks:
        return lambda timestamp: (timestamp or "")[:19].replace("T", " ")
    if column.type is bytes:
        return lambda text: _format_text(bytes(text or b"").decode())
    if column.type is str:
        return lru_cache(1024)(_format_text)  # Most values of a column repeat.
    return lambda number: "" if number is None else str(column.type(number))


def _format_text(text: str | None) -> str:
    """Return `text` as a cell: with an apostrophe if a spreadsheet would run it as a formula, and truncated."""
    if not text:
        return ""
    cell = f"'{text}" if _FORMULA.match(text) else text
    return _truncate_cell(cell) if len(cell) > _MAX_CELL_UNITS // 2 else cell


def _truncate_cell(text: str) -> str:
    units = text.encode("utf-16-le")
    kept = units[: 2 * _MAX_CELL_UNITS].decode("utf-16-le", "ignore")
    return text if kept == text else f"{kept}… [cut to fit a spreadsheet cell; JSON and Parquet have all of it]"
