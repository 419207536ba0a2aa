"""Columns that say where a value comes from, or qualify another column."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, query_database


def scan_files(tmp_path, files, **options):
    return ocr.scan(commit_files(tmp_path / "repo", files), jobs=1, **options)


def test_what_if_has_line_of_fault(tmp_path):
    files = {
        ".opencode/agents/dropped.md": build_markdown("description: A.\nmode: all\nmodel: sonnet"),
        ".opencode/agents/mixed.md": build_markdown("mode: all\npermission:\n  edit: deny\n  write: allow"),
        ".opencode/skills/directory/SKILL.md": build_markdown("description: A.\nname: declared"),
    }
    assert get_column_values(scan_files(tmp_path, files).what_if, "name", "change", "line") == [
        ("declared", "renamed", 3),
        ("dropped", "lost", 4),
        ("mixed", "unrestricted", 4),
    ]


@pytest.mark.parametrize(
    ("directory", "name", "expected"),
    [
        ("deploy", "release", "Rename its directory to `release`."),
        ("deploy", "Deploy App", "Set `name` to `deploy`, and update what refers to the old name."),
        ("My_App", "Deploy App", "Give it a `name` of lowercase letters, digits and hyphens"),
    ],
)
def test_what_if_advises_only_valid_skill_names(tmp_path, directory, name, expected):
    (fix,) = scan_files(tmp_path, {f".opencode/skills/{directory}/SKILL.md": build_skill(name)}).what_if.fix
    assert fix.startswith(expected)


def test_what_if_shows_widened_call_of_otherwise_stricter_agent(tmp_path):
    effects = {"edit": "deny", "shell": "deny", "read": "allow"}
    rules = [{"action": action, "resource": "*", "effect": effect} for action, effect in effects.items()]
    agent = build_markdown(f"mode: subagent\npermissions: {json.dumps(rules)}")
    fleet = scan_files(tmp_path, {".opencode/agents/reviewer.md": agent}, opencode="v1")
    assert get_column_values(fleet.what_if, "before", "after") == [('read "*.env": ask', 'read "*.env": allow')]


def test_shell_access_separates_restricted_agents_also_after_migration(tmp_path):
    shell_rules = {
        "free": {"*": "allow", "ls *": "allow"},
        "guarded": {"*": "allow", "rm *": "deny"},
        "overridden": {"rm *": "deny", "*": "allow"},
        "asking": {"*": "ask", "ls *": "allow"},
    }
    agents = {name: {"permission": {"bash": rules}} for name, rules in shell_rules.items()}
    database = tmp_path / "audit.db"
    scan_files(tmp_path, {"opencode.json": json.dumps({"agent": agents})}, db=database)
    expected = [("asking", "ask"), ("free", "unrestricted"), ("guarded", "restricted"), ("overridden", "unrestricted")]
    assert get_column_values(ocr.load(database).permissions.query("not built_in"), "agent", "shell_access") == expected
    query_database(database, "update permissions set shell_access = null")
    query_database(database, "pragma user_version = 2")
    assert get_column_values(ocr.load(database).permissions.query("not built_in"), "agent", "shell_access") == expected


def test_shell_access_is_blocked_if_opencode_does_not_start(tmp_path):
    assert set(scan_files(tmp_path, {"opencode.json": "{"}).permissions.shell_access) == {"blocked"}


def test_config_has_only_models_that_take_effect(tmp_path):
    files = {
        "opencode.json": '{"model": "acme/replaced", "small_model": "acme/small"}',
        ".opencode/opencode.json": '{"model": "acme/root"}',
        "api/opencode.json": '{"agent": {}}',
    }
    assert get_column_values(scan_files(tmp_path, files).configs, "path", "model", "small_model") == [
        (".opencode/opencode.json", "acme/root", None),
        ("api/opencode.json", None, None),
        ("opencode.json", None, "acme/small"),
    ]


def test_agent_names_file_that_sets_merged_value(tmp_path):
    files = {
        "opencode.json": '{"permission": {"bash": "ask"}, "agent": {"payer": {"model": "acme/large"}}}',
        ".opencode/agents/payer.md": build_markdown("mode: subagent"),
    }
    sources = dict(get_column_values(scan_files(tmp_path, files).agents, "path", "value_sources"))
    assert {path: json.loads(value) for path, value in sources.items()} == {
        ".opencode/agents/payer.md": {"model": "opencode.json", "shell_permission": "opencode.json"},
        "opencode.json": {"mode": ".opencode/agents/payer.md"},
    }
