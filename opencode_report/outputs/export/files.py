"""Writes each table to a CSV, JSON or Parquet file, or each repository to a bill of materials."""

from __future__ import annotations

from pathlib import Path

from opencode_report.outputs.export.cyclonedx import write_boms
from opencode_report.outputs.export.spreadsheet import write_csv
from opencode_report.outputs.output_directory import stage_output
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema import TABLES
from opencode_report.utils.suggestions import validate_choice

_BATCH_SIZE = 1000  # Turning a whole table into text at once would take many times its own memory.


def export_tables(tables: Tables, directory: Path, file_format: str) -> None:
    """Write one file for each table or repository. The directory changes only once all of them are written."""
    validate_choice(file_format, [*_WRITERS, "cyclonedx"], "format")
    with stage_output(directory, file_format) as staging:
        if file_format == "cyclonedx":
            write_boms(tables, staging)
        else:
            for table in TABLES:
                _WRITERS[file_format](tables, table, staging / f"{table}.{file_format}")


def _write_json(tables: Tables, table: str, path: Path) -> None:
    """Write one array of objects, by joining the arrays that pandas makes for pieces of the table."""
    from opencode_report.storage.frames import build_dataframe

    rows = build_dataframe(tables, table)
    with path.open("w", encoding="utf-8") as file:
        file.write("[")
        for start in range(0, len(rows), _BATCH_SIZE):
            batch = rows.iloc[start : start + _BATCH_SIZE]
            array = batch.to_json(orient="records", date_format="iso", force_ascii=False, indent=1)
            file.write(("," if start else "") + array[1:-1].rstrip())
        file.write("\n]\n")


def _write_parquet(tables: Tables, table: str, path: Path) -> None:
    from opencode_report.storage.frames import build_dataframe

    build_dataframe(tables, table).to_parquet(path, index=False)


_WRITERS = {"csv": write_csv, "json": _write_json, "parquet": _write_parquet}
