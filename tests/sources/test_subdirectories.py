"""A subdirectory resolves to its repository, with that repository's settings."""

import os
from pathlib import Path

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, run_cli, write_files

BROKEN_AGENT = {".opencode/agents/helper.md": build_markdown("description: Helps.\ntools: Grep, Glob")}


@pytest.fixture
def repo(tmp_path):
    return commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n", "pkg/AGENTS.md": "Test it.\n"})


@pytest.mark.parametrize(
    ("variables", "cause"),
    [({"PATH": ""}, "git is not installed"), ({"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1"}, "safe.directory")],
)
def test_check_in_subdirectory_fails_when_git_fails(repo, variables, cause):
    process = run_cli("check", cwd=repo / "pkg", env=os.environ | variables)
    assert process.returncode == 3
    assert cause in process.stderr


@pytest.mark.parametrize("ignored", ["", ".opencode\nnew\n"])
@pytest.mark.parametrize("source", [".opencode", ".opencode/agents", "new"])
def test_untracked_directory_resolves_to_its_repository(repo, source, ignored):
    write_files(repo, BROKEN_AGENT | {".gitignore": ignored, "new/main.py": ""})
    errors = ocr.check(repo / source).findings.query("severity == 'error'")
    assert get_column_values(errors, "repo", "path") == [("repo", ".opencode/agents/helper.md")]


def test_ignored_project_is_scanned_alone(repo):
    write_files(repo, {".gitignore": "scratch\n", "scratch/AGENTS.md": "Try things.\n"})
    assert get_column_values(ocr.scan(repo / "scratch").repos, "repo") == ["scratch"]


def test_package_with_nested_repository_resolves_to_outer_repository(repo):
    commit_files(repo / "pkg/library", {})
    assert get_column_values(ocr.scan(repo / "pkg", jobs=1).repos, "repo", "nested_in", "nested_path") == [
        ("pkg/library", "repo", "pkg/library"),
        ("repo", None, None),
    ]


def test_directory_of_clones_ignores_enclosing_settings(repo, monkeypatch):
    commit_files(repo, {"clones/.gitkeep": "", "opencode-report.toml": 'fail_on = "never"'})
    commit_files(repo / "clones/api", BROKEN_AGENT)
    monkeypatch.chdir(repo / "clones")
    assert get_column_values(ocr.scan().repos, "repo") == ["api"]
    assert not ocr.check().passed


def test_subdirectory_uses_root_settings(repo, monkeypatch):
    commit_files(repo, {".opencode/skills/Bad_Name/SKILL.md": build_skill("Bad_Name")})
    monkeypatch.chdir(repo / "pkg")
    assert ocr.check().passed
    write_files(repo, {"opencode-report.toml": 'fail_on = "warning"'})
    assert not ocr.check().passed
    write_files(repo, {"opencode-report.toml": 'opencode = "v2"'})
    assert "OpenCode V2" in repr(ocr.explain(home=write_files(Path("../../home"), {})))


def test_root_settings_stay_untrusted_from_subdirectory(repo, monkeypatch):
    write_files(repo, {"opencode-report.toml": 'home = ".."'})
    monkeypatch.chdir(repo / "pkg")
    with pytest.raises(ocr.UsageError, match="--config"):
        ocr.check()
