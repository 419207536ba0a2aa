"""A sparse checkout is scanned as the full repository."""

import pandas as pd
import pytest

import opencode_report as ocr
from opencode_report.storage import schema
from tests.helpers import build_skill, commit_files, get_column_values, run_git

FILES = {
    "AGENTS.md": "Be brief.\n",
    "opencode.json": '{"agent": {"x": {"description": "x", "prompt": "{file:./docs/p.md}"}}}',
    "docs/p.md": "A prompt.\n",
    "pkg/package.json": "{}",
    "other/CLAUDE.md": "-> ../AGENTS.md",
    ".opencode/skills/a/SKILL.md": build_skill("a"),
    ".opencode/skills/a/run.sh": "echo\n",
}


@pytest.mark.parametrize("pattern", [["pkg"], ["--sparse-index", "pkg"], ["--no-cone", "SKILL.md"]])
def test_sparse_checkout_has_same_rows_as_full_checkout(tmp_path, pattern):
    repo = commit_files(tmp_path / "r", FILES)
    full = ocr.scan(repo, db="a.db")
    run_git(repo, "sparse-checkout", "set", *pattern)
    assert not (repo / "docs").exists()
    sparse = ocr.scan(repo, db="a.db")
    for table in schema.TABLES.keys() - {"history", "scan"}:
        pd.testing.assert_frame_equal(getattr(sparse, table), getattr(full, table))


def test_sparse_checkout_with_unfetched_blobs_is_unreadable(tmp_path):
    run_git(commit_files(tmp_path / "origin", FILES), "config", "uploadpack.allowFilter", "true")
    run_git(tmp_path, "clone", "-q", "--filter=blob:none", "--sparse", (tmp_path / "origin").as_uri(), "r")
    (error,) = get_column_values(ocr.scan(tmp_path / "r").repos, "error")
    assert "git sparse-checkout disable" in error
