"""Calls that an agent makes through a subagent: `explain --may`, `fleet.may()`, the stored columns and `diff`."""

import json

import pytest

import opencode_report as ocr
from opencode_report.history.permission_changes import compare_permission_rows
from tests.helpers import build_markdown, commit_files, get_column_values

READ_ONLY = {"permission": {"edit": "deny"}}
REVIEWER = {"mode": "primary", **READ_ONLY}


def commit_config(directory, config, files=None):
    return commit_files(directory, {"opencode.json": json.dumps(config)} | (files or {}))


def get_routes(tmp_path, version, config):
    """Return the routes to `edit`, which `explain`, `may` and the stored column must agree on."""
    repo = commit_config(tmp_path / "repo", config)
    routes = ocr.explain(repo, opencode=version, may="edit=a.txt")["via"]["edit=a.txt"]
    fleet = ocr.load(ocr.scan(repo, opencode=version).to_sqlite(tmp_path / "audit.db"))
    for frame, column in ((fleet.may("edit", "a.txt"), "via"), (fleet.permissions, "edit_via")):
        assert {row.agent: json.loads(row[column]) for _, row in frame.dropna(subset=column).iterrows()} == routes
    return routes


@pytest.mark.parametrize(
    ("version", "expected"),
    [
        ("v1", {"plan": ["build"], "reviewer": ["build", "general"]}),
        ("v2", {"plan": ["general"], "reviewer": ["general"]}),
    ],
)
def test_only_v1_starts_primary_agents(tmp_path, version, expected):
    assert get_routes(tmp_path, version, {"agent": {"reviewer": REVIEWER}}) == expected


@pytest.mark.parametrize("version", ["v1", "v2"])
@pytest.mark.parametrize("config", [{"permission": {"task": "ask"}}, {"experimental": {"subagent_depth": 0}}])
def test_no_route_without_an_allowed_task(tmp_path, version, config):
    assert get_routes(tmp_path, version, config | {"agent": {"reviewer": REVIEWER}}) == {}


@pytest.mark.parametrize(
    ("version", "depth", "task_rule", "has_route"),
    [("v1", 1, True, False), ("v1", 2, True, True), ("v1", 2, False, False), ("v2", 2, False, True)],
)
def test_nested_subagents(tmp_path, version, depth, task_rule, has_route):
    agents = {
        "lead": {"mode": "primary", "permission": {"edit": "deny", "task": {"*": "deny", "middle": "allow"}}},
        "middle": {"mode": "subagent", "permission": {"edit": "deny"} | ({"task": "allow"} if task_rule else {})},
    }
    routes = get_routes(tmp_path, version, {"experimental": {"subagent_depth": depth}, "agent": agents})
    assert ("general" in routes.get("lead", [])) == has_route


def test_terminal_shows_route_beside_own_answer(tmp_path):
    text = repr(ocr.explain(commit_config(tmp_path, {"agent": {"reviewer": REVIEWER}}), may="edit=a.txt"))
    assert "deny     reviewer" in text
    assert "via task reviewer can start build or general, which may make the call" in text


def test_may_adds_record_for_route_in_subdirectory(tmp_path):
    files = {"web/.opencode/agents/release.md": build_markdown("mode: subagent\npermission:\n  bash: allow")}
    repo = commit_config(tmp_path, {"permission": {"bash": {"git push *": "deny"}}}, files)
    answers = ocr.scan(repo).may("bash", "git push").query("agent == 'build'").fillna({"via": ""})
    assert get_column_values(answers, "folder", "action", "via") == [(".", "deny", ""), ("web", "deny", '["release"]')]


def list_opened_routes(tmp_path, old, new):
    old_rows, new_rows = (
        ocr.scan(commit_config(tmp_path / name, config), opencode="v2")._tables.permissions
        for name, config in (("old", old), ("new", new))
    )
    changes = compare_permission_rows(old_rows, new_rows)
    return {(change.agent, change.subagent, *change.example) for change in changes if change.subagent}


def test_new_subagent_opens_route(tmp_path):
    old = {"permission": {"bash": {"git push *": "deny"}}}
    new = old | {"agent": {"release": {"mode": "subagent", "permission": {"bash": "allow"}}}}
    assert list_opened_routes(tmp_path, old, new) == {(a, "release", "bash", "git push") for a in ("build", "plan")}


def test_diff_names_the_subagent_of_an_opened_route(tmp_path, monkeypatch):
    monkeypatch.chdir(commit_config(tmp_path, {"permission": {"bash": {"git push *": "deny"}}}))
    commit_files(tmp_path, {".opencode/agents/release.md": build_markdown("mode: all\npermission:\n  bash: allow")})
    summary = " ".join(repr(ocr.diff("HEAD~1", "HEAD")).split())
    assert "`git push *` stays `deny`, but is now allowed through the subagent `release`" in summary


def test_change_of_mode_opens_route(tmp_path):
    old, new = ({"agent": {"general": READ_ONLY, "writer": {"mode": mode}}} for mode in ("primary", "all"))
    assert {route[:3] for route in list_opened_routes(tmp_path, old, new)} == {("plan", "writer", "edit")}


def test_second_route_to_same_calls_is_no_change(tmp_path):
    assert list_opened_routes(tmp_path, {}, {"agent": {"writer": {"mode": "subagent"}}}) == set()
