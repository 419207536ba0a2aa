"""CSV for spreadsheets."""

import csv

import pytest

from opencode_report.outputs.export.spreadsheet import write_csv
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema.history import HistoryRow
from opencode_report.storage.schema.repos import RepoRow


def export_row(tmp_path, table, row):
    write_csv(Tables(**{table: [row]}), table, tmp_path / "table.csv")
    with (tmp_path / "table.csv").open(encoding="utf-8-sig", newline="") as file:
        (cells,) = csv.DictReader(file, strict=True)
    return cells


@pytest.mark.parametrize("text", ["plain", "a,b", '"quoted"', "two\nlines", "a\rb", "a\r\nb", " spaced ", "日本語", ""])
def test_csv_text_round_trips(tmp_path, text):
    assert export_row(tmp_path, "repos", RepoRow(repo="a", error=text))["error"] == text


@pytest.mark.parametrize("text", ["=1+1", " \u00a0-1,2", "@SUM(A1)", "\tx"])
def test_csv_prefixes_formula_with_apostrophe(tmp_path, text):
    assert export_row(tmp_path, "repos", RepoRow(repo=text))["repo"] == f"'{text}"


def test_dates_numbers_and_missing_values(tmp_path):
    cells = export_row(tmp_path, "history", HistoryRow(date="2024-05-06T07:08:09.123Z", coverage=1, errors=3))
    expected = {"date": "2024-05-06 07:08:09", "coverage": "1.0", "errors": "3", "backfilled": "False", "starts": ""}
    assert {column: cells[column] for column in expected} == expected
