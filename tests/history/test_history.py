"""The database, and the history that it stores."""

import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import opencode_report as ocr
from opencode_report.storage.schema import TABLES
from tests.helpers import (
    COMMAND,
    build_markdown,
    build_skill,
    commit_files,
    get_column_values,
    query_database,
    run_cli,
    run_git,
    write_files,
)

SKILL = ".opencode/skills/a/SKILL.md"
INSTRUCTIONS = {"AGENTS.md": "Be brief.\n"}


def run_sql(statement):
    return query_database("a.db", statement)


def scan_new_events(*sources, **options):
    """Scan into the database, and return the events that this adds."""
    before = len(ocr.load("a.db").events) if Path("a.db").exists() else 0
    ocr.scan(*sources, jobs=1, **options).to_sqlite("a.db")
    return get_column_values(ocr.load("a.db").events[before:], "repo", "kind", "name", "change")


@pytest.fixture
def src(tmp_path):
    commit_files(tmp_path / "src/api", {SKILL: build_skill("a")}, origin="https://example.com/acme/api")
    commit_files(tmp_path / "src/web", INSTRUCTIONS)
    return tmp_path / "src"


def test_database_round_trips_with_keys_and_search_index():
    fleet = ocr.scan(ocr.demo_fleet(), since="2024-01-01", every="month")
    loaded = ocr.load(fleet.to_sqlite("a.db"))
    for table in TABLES:
        pd.testing.assert_frame_equal(getattr(loaded, table), getattr(fleet, table))
    assert run_sql("pragma foreign_key_check") == []
    assert run_sql("select name from skills_fts where skills_fts match 'dispute'") == [("release",)]


def test_empty_tables_keep_their_types(demo):
    empty = demo.filter(repo=[])
    for table in TABLES:
        pd.testing.assert_series_equal(getattr(empty, table).dtypes, getattr(demo, table).dtypes)


def test_rescan_records_events(src):
    assert scan_new_events(src) == []
    commit_files(
        src / "api",
        INSTRUCTIONS | {SKILL: build_skill("a", "New."), ".opencode/agents/x.md": build_markdown("color: blue")},
    )
    commit_files(src / "new", {"AGENTS.md": "Be kind.\n"})  # With the commit of `web`, it would be `web` renamed.
    shutil.rmtree(src / "web")
    assert scan_new_events(src) == [
        ("acme/api", "agent", "x", "added"),
        ("acme/api", "finding", "does-not-start", "found"),
        ("acme/api", "finding", "no-instructions", "fixed"),
        ("acme/api", "instruction", "AGENTS.md", "added"),
        ("acme/api", "skill", "a", "changed"),
        ("new", "repository", "new", "added"),
        ("web", "repository", "web", "removed"),
    ]
    assert get_column_values(ocr.load("a.db").history, "repo") == ["acme/api", "acme/api", "new", "web"]


def test_failed_or_omitted_repository_records_no_event(src):
    scan_new_events(src)
    assert scan_new_events(src / "web") == []
    ocr.scan(src, jobs=1).filter(repo="web").to_sqlite("a.db")
    (src / "api/.git/HEAD").rename("HEAD")
    assert scan_new_events(src) == []
    Path("HEAD").rename(src / "api/.git/HEAD")
    assert scan_new_events(src) == []
    assert ocr.load("a.db").events.empty


def test_settings_change_records_no_fix(src):
    scan_new_events(src)
    assert (
        scan_new_events(src, config=write_files(Path(), {"s.toml": '[rules]\nno-instructions = "off"'}) / "s.toml")
        == []
    )


def test_backfill_is_idempotent(tmp_path):
    repo = commit_files(tmp_path / "api", {}, date="2024-01-10")
    commit_files(repo, INSTRUCTIONS, date="2024-02-10")
    events = scan_new_events(repo, since="2024-01-01", every="month")
    assert [event[1:] for event in events] == [
        ("finding", "no-instructions", "fixed"),
        ("instruction", "AGENTS.md", "added"),
        ("repository", "api", "added"),
    ]
    history = ocr.load("a.db").history
    assert [(str(row.date.date()), row.root_state) for row in history[:2].itertuples()] == [
        ("2024-02-01", "none"),
        ("2024-03-01", "own"),
    ]
    assert scan_new_events(repo, since="2024-01-01", every="month") == []
    assert len(ocr.load("a.db").history) == len(history) + 1


def test_scan_preserves_user_tables_and_views(src):
    scan_new_events(src)
    run_sql("create table mine as select 1 as n")
    run_sql("create view bare as select repo from repos where root_state = 'none'")
    scan_new_events(src)
    assert run_sql("select * from mine, bare") == [(1, "acme/api")]


@pytest.mark.parametrize("kind", ["text", "foreign", "newer"])
def test_scan_rejects_foreign_database_without_modifying_it(src, kind):
    if kind == "newer":
        scan_new_events(src)
    Path("a.db").write_text("notes") if kind == "text" else run_sql("pragma user_version = 99")
    before = Path("a.db").read_bytes()
    process = run_cli("scan", src, "--db", "a.db")
    assert (process.returncode, Path("a.db").read_bytes()) == (2, before)
    assert ("Upgrade" if kind == "newer" else "not an opencode-report database") in process.stderr


@pytest.mark.parametrize("is_first_scan", [False, True])
@pytest.mark.parametrize("step", ["_replace_current", "_rebuild_search_indexes"])
def test_database_survives_kill_during_write(src, step, is_first_scan):
    write_files(
        src / "web", {f"p{n}/AGENTS.md": f"word{n} " * 100_000 for n in range(8)}
    )  # more than SQLite keeps in memory
    if not is_first_scan:
        scan_new_events(src)
    script = f"""
import os, opencode_report as ocr
from opencode_report.outputs import sqlite
sqlite.{step} = lambda *_: os.kill(os.getpid(), 9)
ocr.scan({str(src)!r}).to_sqlite("a.db")"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    ocr.scan(src, jobs=1).to_sqlite("a.db")
    assert (run_sql("pragma integrity_check"), len(ocr.load("a.db").history)) == ([("ok",)], 2 if is_first_scan else 4)


@pytest.mark.parametrize(("source", "message"), [("web", "Cannot write a.db"), (".", "Cannot write a temporary file")])
def test_database_survives_full_disk(src, source, message):
    scan_new_events(src)
    size = Path("a.db").stat().st_size
    write_files(src / "web", {"AGENTS.md": "word " * 700_000})
    process = run_cli(
        "scan",
        src / source,
        "--db",
        "a.db",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size * 2,) * 2),
    )
    assert (process.returncode, message in process.stderr) == (2, True)
    assert (len(ocr.load("a.db").history), ocr.load("a.db").instructions["size"].max()) == (2, 10)


def test_concurrent_scans_are_all_recorded(src):
    scans = [subprocess.Popen([*COMMAND, "scan", src, "--db", "a.db"], stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [scan.wait() for scan in scans] == [0, 0, 0]
    fleet = ocr.load("a.db")
    assert (len(fleet.repos), len(fleet.history), len(fleet.events)) == (2, 6, 0)


def test_removal_is_recorded_after_scan_through_other_source(src):
    scan_new_events(src)
    scan_new_events(src / "api")
    shutil.rmtree(src / "api")
    assert scan_new_events(src) == [("acme/api", "repository", "acme/api", "removed")]


def test_new_origin_records_no_removal(src):
    scan_new_events(src)
    run_git(src / "web", "remote", "add", "origin", "https://example.com/acme/web")
    assert scan_new_events(src) == []


def test_ref_change_records_no_fix(src):
    run_git(src / "api", "branch", "old")
    commit_files(src / "api", INSTRUCTIONS)
    scan_new_events(src / "api", ref="old")
    assert scan_new_events(src / "api") == []


def test_saving_loaded_database_adds_no_history(src):
    scan_new_events(src)
    ocr.load("a.db").to_sqlite("a.db")
    assert run_sql("select count(*) from history") == [(2,)]
