"""Rules that match no tool or too few calls, and restrictions that something else bypasses."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values, write_files

LOST, INEFFECTIVE = "denial-lost", "permission-ineffective"
SERVERS = {name: {"type": "local", "command": ["./server"]} for name in ("tickets", "acme.db")}


def get_findings(tmp_path, config, files=None, create=commit_files, **options):
    files = {"AGENTS.md": "Be brief.\n", "server": "", "opencode.json": json.dumps(config)} | (files or {})
    findings = ocr.scan(create(tmp_path / "repo", files), **options).findings
    return findings.query("family == 'risk'")


@pytest.mark.parametrize(
    ("permission", "rule", "example", "advice"),
    [
        ({"bash": {"npm publish:*": "deny"}}, LOST, "bash=npm publish`", '"npm publish *"'),
        ({"bash": {"pnpm publish:*": "ask"}}, LOST, "bash=pnpm publish`", '"pnpm publish *"'),
        ({"bash": {"git push --force:*": "deny"}}, LOST, "bash=git push --force`", '"git push --force *"'),
        ({"bash": {"*": "ask", "go test:*": "allow"}}, INEFFECTIVE, "bash=go test`", '"go test *"'),
        (
            {"bash": {"pip": "deny", "git push": "ask"}},
            INEFFECTIVE,
            "bash=pip example`",
            '`"pip *"` and `"git push *"`',
        ),
        ({"mcp": "deny"}, LOST, "`tickets_example`", '`"tickets_*"` and `"acme_db_*"`'),
        ({"mcp_*": "ask"}, LOST, "`tickets_example`", '"tickets_*"'),
        ({"tickets": "deny"}, LOST, "`tickets_example`", '"tickets_*"'),
        ({"mcp__tickets__close": "deny"}, LOST, "`tickets_close`", '"tickets_close"'),
        ({"acme.db_*": "deny"}, LOST, "`acme_db_example`", '"acme_db_*"'),
        ({"network": "deny"}, INEFFECTIVE, "named `network`", "a tool that exists"),
        ({"grep": {"*.env": "deny", "keys/*": "deny"}}, INEFFECTIVE, "grep=password`", "all of `grep`"),
        ({"tickets_close": {"PROD-*": "deny"}}, INEFFECTIVE, "`tickets_close`", "whole tool"),
        ({"external_directory": {"../docs/*": "allow"}}, INEFFECTIVE, "absolute paths", "Start the pattern"),
        ({"write": "deny"}, LOST, "edit=example.txt`", "`edit`"),
    ],
)
def test_ineffective_rule_has_example_and_advice(tmp_path, permission, rule, example, advice):
    findings = get_findings(tmp_path, {"permission": permission, "mcp": SERVERS})
    ((actual_rule, message, fix),) = get_column_values(findings, "rule", "message", "fix")
    assert (actual_rule, example in message, advice in fix) == (rule, True, True), (message, fix)


@pytest.mark.parametrize(
    "permission",
    [
        {"bash": {"npm run db:*": "deny", "rake db:*": "deny", "pnpm db:*": "deny", "curl localhost:*": "ask"}},
        {"bash": {"git push origin :*": "deny", "git push *:*": "deny"}},
        {"bash": {"env": "deny", "sh": "deny", "rm -rf /": "deny"}},
        {"bash": {"git push *": "ask", "git push": "deny"}},
        {"bash": {"*": "deny", "pip": "deny"}},
        {"tickets_*": "deny", "tickets": "deny", "acme_db_query": "ask", "github_*": "deny", "*sh*": {"rm *": "deny"}},
        {"deploy": "deny", "deploy_staging": "deny", "lsp": "deny"},
        {"grep": {"password": "deny"}, "external_directory": {"~/docs/*": "allow", "*/tmp/*": "allow"}},
    ],
)
def test_rule_that_matches_real_calls_is_not_reported(tmp_path, permission):
    files = {"package.json": '{"scripts": {"db:reset": "true"}}', ".opencode/tools/deploy.ts": ""}
    assert get_findings(tmp_path, {"permission": permission, "mcp": SERVERS}, files).empty


def test_plugin_can_define_any_tool(tmp_path):
    assert get_findings(tmp_path, {"permission": {"network": "deny"}}, {".opencode/plugins/net.ts": ""}).empty


@pytest.mark.parametrize(
    ("settings", "is_reported"),
    [
        ({"mode": "primary"}, True),
        ({"mode": "primary", "permission": {"task": "allow"}}, True),
        ({"mode": "subagent"}, False),
        ({"mode": "primary", "permission": {"task": {"*": "deny", "general": "allow"}}}, False),
    ],
)
def test_delegation_note_skips_subagents_and_named_routes(tmp_path, settings, is_reported):
    config = {"agent": {"lead": settings | {"tools": {"edit": False, "bash": False}}}}
    assert get_column_values(get_findings(tmp_path, config), "rule") == ["delegation-bypasses-denial"] * is_reported


@pytest.mark.parametrize(
    ("top_level", "is_reported"),
    [
        ({"permission": {"bash": "ask"}}, True),
        ({"tools": {"bash": False}}, False),
        ({"permission": {"bash": "deny"}}, False),
    ],
)
def test_switch_that_turns_a_tool_back_on_is_not_reported(tmp_path, top_level, is_reported):
    config = top_level | {"agent": {"builder": {"tools": {"bash": True}}}}
    assert get_column_values(get_findings(tmp_path, config), "rule") == ["tools-lifts-denial"] * is_reported


@pytest.mark.parametrize(
    ("create", "version", "is_reported"),
    [(write_files, "v1", True), (write_files, "v2", False), (commit_files, "v1", False)],
)
def test_relative_pattern_fails_only_on_v1_without_git(tmp_path, create, version, is_reported):
    findings = get_findings(tmp_path, {"permission": {"edit": {"lib/*": "deny"}}}, create=create, opencode=version)
    assert get_column_values(findings, "rule") == ["relative-pattern-without-git"] * is_reported
