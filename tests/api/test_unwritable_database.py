"""A database that cannot be written is refused before the scan, which may take a long time."""

import os
from pathlib import Path

import pytest

import opencode_report as ocr
from tests.helpers import commit_files

MISSING = "no-such-source"  # A scan that started would complain about this instead.


@pytest.mark.parametrize("output_directory", ["file", "file/reports"])
def test_audit_rejects_file_as_output_directory(output_directory):
    Path("file").touch()
    with pytest.raises(ocr.UsageError, match=f"Cannot write {output_directory}/audit.db: Not a directory"):
        ocr.audit(MISSING, output=output_directory)


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere")
@pytest.mark.parametrize(
    ("locked", "db"), [("out", "out/audit.db"), ("out", "out/new/audit.db"), ("out/audit.db", "out/audit.db")]
)
def test_scan_rejects_read_only_directory_or_database(tmp_path, locked, db):
    ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": "Run the tests."}), db="out/audit.db")
    Path(locked).chmod(0o500)
    with pytest.raises(ocr.UsageError, match=f"Cannot write {db}: Permission denied"):
        ocr.scan(MISSING, db=db)
