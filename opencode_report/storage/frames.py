"""Rows as typed DataFrames."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

import pandas as pd

from opencode_report.storage import schema
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema.base import TIME
from opencode_report.storage.sql import get_label_columns

# For each type, the dtype of a required column and of an optional one.
DTYPES = {
    str: ("str", "str"),
    bytes: ("str", "str"),
    int: ("int64", "Int64"),
    bool: ("bool", "boolean"),
    float: ("float64", "float64"),
}


def build_dataframe(tables: Tables, table: str) -> pd.DataFrame:
    rows = tables.get_rows(table)
    data = {
        column.name: _build_series(list(map(attrgetter(column.name), rows)), column)
        for column in schema.get_columns(table)
    }
    if table == "repos":
        data |= {name: pd.Series(values, dtype="str") for name, values in get_label_columns(tables).items()}
    return pd.DataFrame(data, copy=False)


def _build_series(values: list[Any], column: schema.Column) -> pd.Series:
    if TIME in column.marks:
        return pd.to_datetime(pd.Series(values, dtype="str"), utc=True, format="ISO8601").dt.as_unit("ms")
    if column.type is bytes:
        import pyarrow as pa

        texts = [text and bytes(text) for text in values]  # A text may be spooled.
        return pd.Series(pa.array(texts, pa.large_string()), dtype="str")  # straight from UTF-8, with no `str` between
    return pd.Series(values, dtype=DTYPES[column.type][column.is_optional])
