"""What-if and readiness count the servers, plugins and custom tools that the other version does not run."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values

SERVER = {"type": "local", "command": ["notes-server"]}


def create_repository(tmp_path, files):
    texts = {path: text if isinstance(text, str) else json.dumps(text) for path, text in files.items()}
    return commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"} | texts)


@pytest.mark.parametrize(
    ("files", "change", "fix"),
    [
        ({".opencode/tools/query.ts": ""}, ("tool", "query", "lost"), "from a plugin"),
        ({"pkg/.opencode/tool/query.js": ""}, ("tool", "query", "lost"), "from a plugin"),
        (
            {"opencode.json": {"plugin": ["./kit/guard.ts"]}, "kit/guard.ts": ""},
            ("plugin", "guard.ts", "lost"),
            "`.opencode/plugins`",
        ),
        (
            {"opencode.json": {"plugin": [".kit/guard.mjs"]}, ".kit/guard.mjs": ""},
            ("plugin", "guard.mjs", "lost"),
            "port it",
        ),
        (
            {"opencode.json": {"plugin": [".kit/guard"]}, ".kit/guard/index.ts": ""},
            ("plugin", "guard", "lost"),
            "`./.kit/guard`",
        ),
        (
            {"opencode.json": {"mcp": {"notes": SERVER | {"disabled": True}}}},
            ("mcp", "notes", "unrestricted"),
            "Rewrite the entry",
        ),
        (
            {
                "opencode.json": {"mcp": {"notes": SERVER}},
                ".opencode/opencode.json": {"mcp": {"notes": {"enabled": False}}},
            },
            ("mcp", "notes", "unrestricted"),
            "whole entry",
        ),
    ],
)
def test_v2_readiness_counts_extensions(tmp_path, files, change, fix):
    fleet = ocr.scan(create_repository(tmp_path, files))
    assert get_column_values(fleet.what_if, "kind", "name", "change") == [change]
    assert fix in fleet.what_if.fix[0]
    assert get_column_values(fleet.repos, "other_version") == ["losses"]


@pytest.mark.parametrize(
    "files",
    [
        {".opencode/plugins/guard.ts": "", "opencode.json": {"plugin": ["./.opencode/plugins/guard.ts"]}},
        {"opencode.json": {"plugin": ["./kit"]}, "kit/index.ts": "", "kit/server.ts": ""},
    ],
)
def test_readiness_marks_local_plugin_unverified(tmp_path, files):
    fleet = ocr.scan(create_repository(tmp_path, files))
    assert get_column_values(fleet.what_if, "kind", "change") == [("plugin", "unverified")]
    assert get_column_values(fleet.repos, "other_version") == ["changes"]


@pytest.mark.parametrize(
    "files",
    [
        {"opencode.json": {"plugin": ["opencode-notify@1.0.0"], "mcp": {"notes": SERVER}}},
        {"opencode.json": {"mcp": {"notes": SERVER | {"enabled": False}}}},
    ],
)
def test_readiness_ignores_extensions_that_both_versions_run(tmp_path, files):
    fleet = ocr.scan(create_repository(tmp_path, files))
    assert fleet.what_if.empty
    assert get_column_values(fleet.repos, "other_version") == ["ready"]


def test_explain_compares_extensions(tmp_path):
    repo = create_repository(tmp_path, {".opencode/tools/query.ts": "", ".opencode/plugins/guard/index.ts": ""})
    changes = ocr.explain(repo, compare="v2", home=tmp_path)["changes"]
    assert [(change["name"], change["change"]) for change in changes] == [("query", "lost"), ("guard", "gained")]
