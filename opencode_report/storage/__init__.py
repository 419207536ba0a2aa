"""The schema, and its rows in memory, as DataFrames and in SQLite."""
