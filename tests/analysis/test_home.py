"""A home directory adds rows, and never changes a repository's own."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd

import opencode_report as ocr
from tests.helpers import build_markdown, commit_files, get_column_values, write_files


def test_publish_ignores_agent_disabled_by_home_config(tmp_path):
    repo = commit_files(
        tmp_path / "repo", {"AGENTS.md": "Be brief.\n", ".opencode/agents/qa.md": build_markdown("mode: primary")}
    )
    home = write_files(tmp_path / "home", {".opencode/opencode.json": '{"agent": {"qa": {"disable": true}}}'})
    settings = write_files(tmp_path, {"s.toml": '[require]\nagents = ["qa"]\n'}) / "s.toml"
    fleet = ocr.scan(repo, home=home, config=settings)
    assert get_column_values(fleet.shadowing, "winner", "effect") == [("~/.opencode/opencode.json", "disabled")]
    assert get_column_values(fleet.agents.query("scope == 'repo'"), "status") == ["loaded"]
    fleet.publish(tmp_path / "site")
    published = ocr.load(tmp_path / "site/audit.db")
    assert (get_column_values(published.findings, "rule"), get_column_values(published.history, "errors")) == ([], [0])
    pd.testing.assert_frame_equal(published.repos, ocr.scan(repo, config=settings).repos)


def test_migration_resets_statuses_caused_by_home(tmp_path):
    path = tmp_path / "old.db"
    path.write_bytes(gzip.decompress((Path(__file__).parents[1] / "data/format-1.db.gz").read_bytes()))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE skills SET status = 'shadowed', reason = '`~/.claude/skills/private/SKILL.md` replaces it.'")
    assert set(get_column_values(ocr.load(path).skills, "status", "reason")) == {("loaded", "OpenCode loads it.")}
