"""The kinds of change that history records and `diff` shows."""

import json

import pytest

import opencode_report as ocr
from opencode_report.parsers.secrets.masking import MASK
from tests.helpers import SECRET, build_markdown, build_skill, commit_files, get_column_values

BASE = {"AGENTS.md": "Be brief.\n"}
SERVER = {"type": "local", "command": ["npx", "-y", "@acme/mcp@1.0.0"]}


def make_config(path="opencode.json", **keys):
    return {path: json.dumps(keys)}


def scan_events(tmp_path, before, after, *columns):
    repo = commit_files(tmp_path / "api", BASE | before)
    ocr.scan(repo, db="a.db")
    actual = ocr.scan(commit_files(repo, after), db="a.db").events
    return get_column_values(
        actual[actual.kind != "finding"], *(columns or ("kind", "name", "change", "before", "after"))
    )


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({}, make_config(mcp={"db": SERVER}), ("mcp", "db", "added", None, "@acme/mcp@1.0.0")),
        (
            make_config(mcp={"db": SERVER}),
            make_config(mcp={"db": SERVER | {"command": ["npx", "-y", "@acme/mcp"]}}),
            ("mcp", "db", "changed", "@acme/mcp@1.0.0", "@acme/mcp"),
        ),
        (
            make_config(mcp={"db": SERVER | {"enabled": False}}),
            make_config(mcp={"db": SERVER}),
            ("mcp", "db", "changed", "disabled", "loaded"),
        ),
        (make_config(model="a/one"), make_config(model="a/two"), ("model", "model", "changed", "a/one", "a/two")),
        ({}, make_config(share="auto"), ("config", "share", "added", None, None)),
        (make_config(permission={"bash": "ask"}), make_config(), ("permission", "bash", "widened", "ask", "allow")),
        ({}, make_config(permission={"webfetch": "deny"}), ("permission", "webfetch", "narrowed", "allow", "deny")),
        (
            {".github/copilot-instructions.md": "One.\n"},
            {".github/copilot-instructions.md": "Two.\n"},
            ("instruction", "copilot-instructions.md", "changed", None, None),
        ),
    ],
)
def test_single_edit_records_one_event(tmp_path, before, after, expected):
    assert scan_events(tmp_path, before, after) == [expected]


def test_events_include_permission_widened_in_package(tmp_path):
    after = make_config("pkg/opencode.json", agent={"build": {"permission": {"bash": {"git push *": "allow"}}}})
    actual = scan_events(tmp_path, make_config(permission={"bash": "ask"}), after, "kind", "pattern", "agents", "path")
    assert ("permission", "git push *", '["build"]', "pkg/opencode.json") in actual


def test_rule_that_config_repeats_for_each_agent_gives_one_event(tmp_path):
    before, after = (
        {"opencode.json": json.dumps({"agent": {name: {"permission": {"bash": effect}} for name in "abc"}}, indent=2)}
        for effect in ("allow", "deny")
    )
    actual = scan_events(tmp_path, before, after, "kind", "agents")
    assert [agents for kind, agents in actual if kind == "permission"] == ['["a","b","c"]']


def test_new_agent_permissions_are_compared_with_build(tmp_path):
    agents = {
        ".opencode/agents/bold.md": build_markdown("description: x\npermission: {bash: allow}"),
        ".opencode/agents/shy.md": build_markdown("description: x\npermission: {bash: deny}"),
    }
    actual = scan_events(tmp_path, make_config(permission={"bash": "ask"}), agents, "change", "agents", "after")
    assert [event for event in actual if event[0] != "added"] == [
        ("widened", '["bold"]', "allow"),
        ("widened", '["build","plan"]', "allow via bold"),
    ]


def test_added_formatter_records_its_program(tmp_path):
    after = make_config(formatter={"x": {"command": ["sh"]}})
    assert ("formatter", "x", "added", None, "sh") in scan_events(tmp_path, {}, after)


def test_moved_config_records_no_event(tmp_path):
    keys = {"mcp": {"db": SERVER}, "model": "a/one", "permission": {"bash": "ask"}, "share": "disabled"}
    assert (
        scan_events(
            tmp_path, make_config(**keys), {"opencode.json": None} | make_config(".opencode/opencode.jsonc", **keys)
        )
        == []
    )


def test_invalid_config_records_no_widening(tmp_path):
    assert scan_events(tmp_path, make_config(permission={"bash": "ask"}), {"opencode.json": "{bad"}) == []


def test_moved_skill_records_lost_reach(tmp_path):
    before = {"CLAUDE.md": "@AGENTS.md\n", ".claude/skills/a/SKILL.md": build_skill("a")}
    after = {".claude/skills/a/SKILL.md": None, ".opencode/skills/a/SKILL.md": build_skill("a")}
    assert [event for event in scan_events(tmp_path, before, after) if event[0] == "reach"] == [
        ("reach", "claude", "lost", "full", "none")
    ]


def test_backfill_records_same_event_kinds(tmp_path):
    repo = commit_files(tmp_path / "api", BASE | make_config(permission={"bash": "ask"}), date="2023-12-01")
    commit_files(repo, make_config(mcp={"db": SERVER}), date="2024-01-10")
    actual = ocr.scan(repo, since="2024-01-01", every="month").events
    assert get_column_values(actual, "kind", "change") == [("mcp", "added"), ("permission", "widened")]


def test_removed_agent_records_no_model_event(tmp_path):
    path = ".opencode/agents/a.md"
    before = {path: build_markdown("description: x\nmodel: a/one")}
    assert scan_events(tmp_path, before, {path: None}) == [("agent", "a", "removed", None, None)]


@pytest.mark.parametrize(("new_secret", "is_changed"), [(SECRET, False), (f"{SECRET[:-2]}Zz", True)])
def test_history_compares_masked_permission_pattern_by_real_text(tmp_path, new_secret, is_changed):
    old, new = (
        make_config(permission={"bash": {"*": "ask", f"login {secret}": "allow"}}) for secret in (SECRET, new_secret)
    )
    events = scan_events(tmp_path, old, new, "kind", "name", "change", "pattern")
    assert events == [("permission", "bash", "changed", f"login sk-ant-{MASK}")] * is_changed
    assert SECRET[:-2].encode() not in (tmp_path / "a.db").read_bytes()
