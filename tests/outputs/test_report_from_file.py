"""`report()` reads a database in place."""

import shutil
import sqlite3
from contextlib import closing

import opencode_report as ocr
from opencode_report.outputs.html.site import Site
from opencode_report.outputs.views.report_listings import LISTINGS
from opencode_report.storage.reader import open_file_reader


def read_files(page):
    return {file.relative_to(page.parent): file.read_bytes() for file in page.parent.rglob("*") if file.is_file()}


def test_report_ignores_user_columns(demo, demo_directory, tmp_path):
    path = shutil.copy(demo_directory / "audit.db", tmp_path)
    with closing(sqlite3.connect(path)) as db:
        db.executescript("alter table repos add column kind; alter table findings add column title")
    assert read_files(ocr.report(path, tmp_path / "file")) == read_files(demo.to_html(tmp_path / "memory"))


def test_listings_do_not_use_name_index(demo_directory):
    with open_file_reader(demo_directory / "audit.db") as reader:
        for name, listing in LISTINGS.items():
            steps = [step.detail for step in reader.query_rows(f"explain query plan {listing.build_sql()}")]
            assert not [step for step in steps if "_by_name" in step], name


def test_repo_page_does_not_scan_full_tables(demo_directory):
    with open_file_reader(demo_directory / "audit.db") as reader:
        site, statements = Site(reader, is_single_file=False), []
        reader.db.set_trace_callback(statements.append)
        site.select_repo_rows("acme/api")
        reader.db.set_trace_callback(None)
        steps = [step.detail for sql in statements for step in reader.query_rows(f"explain query plan {sql}")]
    assert [step for step in steps if "skills_by_repo" in step]
    assert {step for step in steps if step.startswith("SCAN main.")} <= {"SCAN main.scan"}  # `scan` has one row.
