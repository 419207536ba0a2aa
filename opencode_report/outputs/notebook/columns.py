"""`Inventory.describe_columns()`: the schema's descriptions as a table."""

from __future__ import annotations

from collections.abc import Sequence

import pandas as pd

from opencode_report.outputs.notebook.table_view import TableView
from opencode_report.storage import schema
from opencode_report.utils.suggestions import validate_choice


def describe_columns(frame: pd.DataFrame, table: str, columns: Sequence[str]) -> TableView:
    """Describe `columns` of `frame`, which holds `table`. If `columns` is empty, describe them all."""
    meanings = {column.name: column.description for column in schema.get_columns(table)}
    for other_table, key in schema.KEYS.items():
        if key in meanings and other_table != table:
            meanings[key] += f" It is the join key for `{other_table}`."
    names = [validate_choice(name, list(frame.columns), "column") for name in columns] or frame.columns
    rows = [
        (name, str(frame[name].dtype), meanings.get(name, "An extra column, such as one of the repository list."))
        for name in names
    ]
    return TableView(pd.DataFrame(rows, columns=["column", "dtype", "meaning"]), rows=None)
