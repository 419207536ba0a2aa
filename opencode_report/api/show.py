"""`show()`: any DataFrame, laid out for reading."""

from __future__ import annotations

import pandas as pd

from opencode_report.errors import UsageError
from opencode_report.outputs.notebook.table_view import DEFAULT_ROW_COUNT, TableView


def show(table: pd.DataFrame | pd.Series, rows: int | None = DEFAULT_ROW_COUNT) -> TableView:
    """Lay out a table for a notebook or a prompt, without cutting any cell.

    It shows the first `rows` rows and says how many more there are. `rows=None` shows them all.
    """
    if not isinstance(table, (pd.DataFrame, pd.Series)):
        raise UsageError(f"show() takes a DataFrame, such as fleet.findings, and not {type(table).__name__}.")
    return TableView(pd.DataFrame(table), rows)
