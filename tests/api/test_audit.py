"""`audit()` saves while it compares, and then renders from what it saved."""

from pathlib import Path

import pytest

import opencode_report as ocr
from opencode_report.errors import UsageError
from tests.helpers import run_cli, write_files


def test_audit_with_invalid_query_creates_no_database(tmp_path):
    write_files(tmp_path, {"repo/AGENTS.md": "Be brief.\n", "a.toml": '[[query]]\nid = "a"\nsql = "select nothing"\n'})
    with pytest.raises(UsageError, match="nothing"):
        ocr.audit(tmp_path / "repo", config=tmp_path / "a.toml", output=tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_parallel_report_equals_serial_report(demo_directory, tmp_path):
    def read_files(directory):
        return {file.relative_to(directory): file.read_bytes() for file in Path(directory).rglob("*") if file.is_file()}

    assert run_cli("report", demo_directory / "audit.db", "-o", tmp_path / "several").returncode == 0
    ocr.load(demo_directory / "audit.db").to_html(tmp_path / "one")
    assert read_files(tmp_path / "several") == read_files(tmp_path / "one")
