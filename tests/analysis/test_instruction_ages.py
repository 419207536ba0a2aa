"""`last_changed` and `commits_since` come from git, and `startup_tokens` includes the default agent's prompt."""

import json

import pandas as pd
import pytest

import opencode_report as ocr
from opencode_report.vfs.git_history import GitHistory
from tests.helpers import build_markdown, commit_files, get_column_values, run_git, write_files

PROMPT = "Plan the work first." * 20


@pytest.fixture
def repo(tmp_path):
    files = {"AGENTS.md": "Use tabs.\n", "web/AGENTS.md": "Use hooks.\n", "rules/[a].md": "Be brief.\n"}
    repo = commit_files(tmp_path / "repo", files | {"opencode.json": '{"instructions": ["rules/*.md"]}'}, "2024-01-01")
    commit_files(repo, {"AGENTS.md": "Use spaces.\n", "rules/a.md": "Be exact.\n"}, "2024-02-01")
    commit_files(repo, {"web/app.js": "1"}, "2024-03-01")
    return commit_files(repo, {"main.py": "1"}, "2024-04-01")


def get_ages(source, **options):
    return get_column_values(ocr.scan(source, **options).instructions, "path", "last_changed", "commits_since")


def parse_noon(day):
    return pd.Timestamp(f"{day}T12:00:00Z")


def test_commits_since_counts_commits_under_the_directory(repo):
    write_files(repo, {"api/AGENTS.md": "Not committed.\n"})
    assert get_ages(repo) == [
        ("AGENTS.md", parse_noon("2024-02-01"), 2),
        ("api/AGENTS.md", None, None),
        ("rules/[a].md", parse_noon("2024-01-01"), 3),
        ("rules/a.md", parse_noon("2024-02-01"), 2),
        ("web/AGENTS.md", parse_noon("2024-01-01"), 1),
    ]
    assert get_ages(repo, ref="main~1")[0] == ("AGENTS.md", parse_noon("2024-02-01"), 1)


def test_age_is_empty_without_history(repo, tmp_path):
    run_git(tmp_path, "clone", "-q", "--depth=1", repo.as_uri(), "shallow")
    for source in (tmp_path / "shallow", repo.as_uri()):
        assert {age[1:] for age in get_ages(source)} == {(None, None)}


def test_check_does_not_measure_age(repo, monkeypatch):
    calls = []
    monkeypatch.setattr(GitHistory, "measure_age", lambda *arguments: calls.append(arguments))
    ocr.check(repo, jobs=1)
    assert not calls
    ocr.scan(repo, jobs=1)
    assert calls


@pytest.mark.parametrize("opencode", ["v1", "v2"])
@pytest.mark.parametrize(
    ("config", "expected_tokens"),
    [
        ({}, 0),
        ({"default_agent": "lead"}, 100),
        ({"agent": {"build": {"prompt": "{file:prompt.txt}"}}}, 100),
        ({"agent": {"build": {"disable": True}, "plan": {"disable": True}}}, 100),
        ({"agent": {"build": {"mode": "subagent"}, "plan": {"hidden": True}}}, 100),
    ],
)
def test_startup_tokens_counts_prompt_of_default_agent(tmp_path, config, expected_tokens, opencode):
    files = {".opencode/agents/lead.md": build_markdown("mode: primary", PROMPT), "prompt.txt": PROMPT}
    repo = commit_files(tmp_path / "repo", files | {"opencode.json": json.dumps(config)})
    assert ocr.scan(repo, opencode=opencode).repos.startup_tokens[0] == expected_tokens


@pytest.mark.parametrize(
    ("config", "opencode", "expected_agents"),
    [
        ({"agent": {"build": {"disable": True}}}, "v1", ["lead"]),
        ({"agent": {"build": {"disable": True}}}, "v2", ["plan"]),
        ({"default_agent": "absent"}, "v1", []),
        ({"default_agent": "absent"}, "v2", ["build"]),
    ],
)
def test_default_agent_fallback_depends_on_version(tmp_path, config, opencode, expected_agents):
    files = {".opencode/agents/lead.md": build_markdown("mode: primary", PROMPT), "opencode.json": json.dumps(config)}
    rows = ocr.scan(commit_files(tmp_path / "repo", files), opencode=opencode).permissions
    assert list(rows[rows.is_default].agent) == expected_agents
