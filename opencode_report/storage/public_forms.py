"""Keeps the public form of each message, which a cell loses when it is serialized."""

from __future__ import annotations

import json
from collections.abc import Iterable

from opencode_report.messages import get_public_text
from opencode_report.storage import schema
from opencode_report.storage.in_memory import PublicForm, Tables
from opencode_report.storage.json_cells import JsonWithMessages, decode_affected
from opencode_report.storage.schema.visibility import Visibility, list_columns


def collect_public_forms(tables: Tables) -> list[PublicForm]:
    """Return the public form of each distinct text in the cells of `tables`, from the cell or from `public_forms`.

    Entries of `tables.public_forms` that no cell uses are dropped, such as those of filtered repositories.
    """
    stored = {form.text: form.public_text for form in tables.public_forms}
    forms: dict[str, str] = {}
    for table in schema.TABLES:
        for column in list_columns(table, Visibility.REDACTED):
            for row in tables.get_rows(table):
                for text in _list_texts(column, getattr(row, column)):
                    if public_text := get_public_text(text) or stored.get(text):
                        forms[str(text)] = public_text
    return [PublicForm(*pair) for pair in forms.items()]


def _list_texts(column: str, cell: str | None) -> Iterable[str]:
    if not cell:
        return []
    messages = cell.messages if isinstance(cell, JsonWithMessages) else []
    if column == "files":
        return [*(text for file in decode_affected(cell) for text in (file.message, file.fix)), *messages]
    return [*json.loads(cell).values(), *messages] if column == "reasons" else [cell]
