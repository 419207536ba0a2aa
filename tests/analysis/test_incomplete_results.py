"""Input past a limit is either judged in full or reported, and never passes as clean."""

import json

import pytest

import opencode_report as ocr
from opencode_report import limits
from tests.helpers import commit_files, get_column_values, run_git

ROOT = {"AGENTS.md": "Be brief.\n"}


@pytest.mark.parametrize("padding", ["filler\n" * 20_000, "x" * 600 + "\n"], ids=["file size", "pattern length"])
def test_ignore_file_over_limit_is_reported_and_hides_untracked_files(tmp_path, padding):
    config = json.dumps({"agent": {"a": {"description": "Reviews.", "prompt": "{file:key.txt}"}}})
    repo = commit_files(tmp_path / "repo", {**ROOT, ".gitignore": f"{padding}key.txt\n", "opencode.json": config})
    (repo / "key.txt").write_text("untracked marker")
    fleet = ocr.scan(repo)
    assert ("unreadable-file", ".gitignore") in get_column_values(fleet.findings, "rule", "path")
    assert "untracked marker" not in fleet.agents.to_json()


def test_text_with_too_many_references_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "REFERENCES", 3)
    for link_count, expected in ((3, []), (4, [("unreadable-file", "AGENTS.md")])):
        repo = commit_files(tmp_path / str(link_count), {"AGENTS.md": "Read [it](a.md).\n" * link_count, "a.md": "A\n"})
        assert get_column_values(ocr.check(repo).findings, "rule", "path") == expected


def test_every_dead_reference_is_reported(tmp_path):
    text = "".join(f"Read [it](docs/page{index}.md).\n" for index in range(60))
    findings = ocr.check(commit_files(tmp_path / "repo", {"AGENTS.md": text})).findings
    assert get_column_values(findings, "rule", "file_count") == [("dead-reference", 60)]


def test_removed_path_is_found_after_many_other_missing_paths(tmp_path):
    text = "".join(f"Edit `src/never{index}.py`.\n" for index in range(600)) + "Edit `src/old.py`.\n"
    repo = commit_files(tmp_path / "repo", {"AGENTS.md": text, "src/old.py": "old\n", "src/main.py": "main\n"})
    run_git(repo, "rm", "-q", "src/old.py")
    commit_files(repo, {})
    assert get_column_values(ocr.check(repo).findings, "rule", "line") == [("stale-path", 601)]


def test_pipeline_with_too_many_includes_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PIPELINE_FILES", 2)
    includes = {f"ci/{name}.yml": f"{name}:\n  script: make\n" for name in "abc"}
    repo = commit_files(tmp_path / "repo", {**ROOT, **includes, ".gitlab-ci.yml": "include: ci/*.yml\n"})
    assert get_column_values(ocr.check(repo).findings, "rule", "path") == [("unreadable-file", ".gitlab-ci.yml")]


@pytest.mark.parametrize(
    ("entry", "version", "expected"),
    [("docs/link", "v2", False), ("docs/*", "v2", False), ("docs/*.md", "v2", True), ("docs/*", "v1", True)],
)
def test_instructions_entry_that_matches_directory_symlink_stops_v2(tmp_path, entry, version, expected):
    files = {"docs/a.md": "A\n", "docs/real/b.md": "B\n", "docs/link": "-> real"}
    repo = commit_files(tmp_path / "repo", {**ROOT, **files, "opencode.json": json.dumps({"instructions": [entry]})})
    findings = ocr.check(repo, opencode=version).findings
    assert get_column_values(findings, "rule") == ([] if expected else ["does-not-start"])
