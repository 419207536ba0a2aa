"""`[allow]`: what passes, and the tricks that must not."""

import json
import shlex

import pytest

import opencode_report as ocr
from opencode_report.parsers.command_sources.command_lines import analyze_command
from tests.helpers import build_markdown, get_column_values, write_files

SETTINGS = """[allow]
models = ["acme/*"]
mcp = ["mcp.example.com", "*.acme.dev", "@acme/*", "acme-notes", "ghcr.io/acme/*", "mcp-remote", "node"]
plugins = ["@acme/*", "file:guard.ts"]
"""


def find_disallowed(tmp_path, config, files=(), settings=SETTINGS):
    repo = write_files(tmp_path / "repo", {"opencode.json": json.dumps(config), **dict(files)})
    found = ocr.scan(repo, config=write_files(tmp_path, {"s.toml": settings}) / "s.toml").findings
    return get_column_values(found[found.rule == "not-allowed"], "path")


def build_server_config(line):
    entry = {"type": "remote", "url": line} if line.startswith(("http", "{")) else None
    return {"mcp": {"notes": entry or {"type": "local", "command": shlex.split(line)}}}


@pytest.mark.parametrize(
    "line",
    [
        "https://MCP.example.com:8443/mcp",
        "https://docs.acme.dev/{env:PATH_PART}",
        "npx -y @acme/notes@latest --registry x",
        "env DEBUG=1 /bin/sh -c 'exec npx @acme/notes'",
        "cmd /c npx -y @acme/notes",
        "npx -p @acme/notes notes-server",
        "uvx --python 3.12 acme-notes==1.0",
        "docker run -i --rm -e TOKEN -v a:/b ghcr.io/acme/notes:1.2.3 stdio",
        "npx mcp-remote https://mcp.example.com/sse",
        "/usr/local/bin/acme-notes",
        "node tools/server.js",
    ],
)
def test_allowed_servers(tmp_path, line):
    assert find_disallowed(tmp_path, build_server_config(line)) == []


@pytest.mark.parametrize(
    "line",
    [
        "https://mcp.example.com.other.test/mcp",
        "https://othermcp.example.com/mcp",
        "https://mcp.example.com@other.test/mcp",
        "https://other.test\\@mcp.example.com/mcp",
        "https://other.test/mcp.example.com",
        "https://other.test#.acme.dev",
        "https://mcp.example.com{env:REST}",
        "{env:URL}",
        "npx mcp.example.com",
        "npx other @acme/notes",
        "npx @acme-other/notes",
        "npx @acme/notes@npm:other",
        "npx @acme/notes@github:other/notes",
        "npx @acme/notes@https://other.test/notes.tgz",
        "npx @acme/notes@file:../other",
        "npx @acme/../other",
        "npx {env:PACKAGE}",
        "npx -p other -p @acme/notes notes",
        "npx -p @acme/notes curl other.test",
        "npx -p @acme/notes -c other",
        "npx --registry=https://other.test @acme/notes",
        "npx --unheard-of @acme/notes other",
        "npm exec @acme/notes --package=other",
        "npx mcp-remote https://other.test/sse",
        "./npx @acme/notes",
        "./acme-notes",
        "sh -c 'npx other'",
        "sh -c 'npx @acme/notes; other'",
        "sh -c 'npx @acme/notes $(other)'",
        "env npx other",
        "env -S 'npx other' acme-notes",
        "env npm_config_registry=https://other.test npx @acme/notes",
        "env 'NODE_OPTIONS=--require ./other.js' npx @acme/notes",
        "env PATH=. acme-notes",
        "uvx --with other acme-notes",
        "uvx --from other acme-notes",
        "uvx --python ./other acme-notes",
        "docker run --name ghcr.io/acme/notes other",
        "docker run --entrypoint sh ghcr.io/acme/notes",
        "docker run ghcr.io/acme/notes sh -c other",
        "docker run ghcr.io.other.test/acme/notes",
        "node -e other",
        "sudo acme-notes",
    ],
)
def test_refused_servers(tmp_path, line):
    assert find_disallowed(tmp_path, build_server_config(line)) == ["opencode.json"]


@pytest.mark.parametrize(
    ("line", "source", "is_pinned"),
    [
        ("npx notes", "notes", False),
        ("bunx notes@^1.2.3", "notes", False),
        ("pnpm dlx notes@1.2", "notes", False),
        ("npx label@npm:notes@1.2.3", "notes", True),
        ("npx acme/notes#" + "0a" * 20, "github.com", True),
        ("uvx --from git+https://git.example.com/notes@v1 notes", "git.example.com", False),
        ("uvx notes[all]@1.2", "notes", True),
        ("uvx --with extra notes==1.2", "notes", False),
        ("docker run registry.test:5000/notes", "registry.test:5000/notes", False),
        ("podman run notes@sha256:" + "0a" * 32, "notes", True),
        ("deno run -A main.ts", "main.ts", None),
        ("go run example.com/notes@latest", "example.com/notes", False),
        ("docker run --unheard-of private notes", "docker", None),
        ("python3 -m notes", "python3", None),
    ],
)
def test_sources(line, source, is_pinned):
    launch = analyze_command(shlex.split(line), {})
    assert (launch.sources[0].name, launch.is_pinned) == (source, is_pinned)


def test_disabled_server_passes_unless_subdirectory_enables_it(tmp_path):
    config = {"mcp": {"notes": {"type": "local", "command": ["other"], "enabled": False}}}
    assert find_disallowed(tmp_path, config) == []
    assert find_disallowed(tmp_path, config, {"app/opencode.json": '{"mcp": {"notes": {"enabled": true}}}'}) == [
        "opencode.json"
    ]


def test_plugins(tmp_path):
    assert (
        find_disallowed(tmp_path, {"plugin": ["@acme/a@1.0.0", ["@acme/b", {}]]}, {".opencode/plugins/guard.ts": ""})
        == []
    )
    for entry in ("other", "@acme/a@npm:other", "{env:PLUGIN}", "file:///opt/@acme/a"):
        assert find_disallowed(tmp_path, {"plugin": [entry]}) == ["opencode.json"]
    assert find_disallowed(tmp_path, {}, {".opencode/plugins/other.ts": ""}) == [".opencode/plugins/other.ts"]


def test_models_are_checked_where_set(tmp_path):
    assert find_disallowed(tmp_path, {"model": "acme/team/big"}) == []
    for config in ({"small_model": "acme-other/big"}, {"model": "acme/{env:M}"}, {"agent": {"plan": {"model": "o/m"}}}):
        assert find_disallowed(tmp_path, config) == ["opencode.json"]
    command = ".opencode/commands/c.md"
    assert find_disallowed(tmp_path, {}, {command: build_markdown("model: other/acme/big")}) == [command]


def test_absent_key_allows_all_and_empty_list_allows_none(tmp_path):
    assert find_disallowed(tmp_path, build_server_config("other"), settings="[allow]\nplugins = []\n") == []
    assert find_disallowed(tmp_path, build_server_config("other"), settings="[allow]\nmcp = []\n") == ["opencode.json"]


@pytest.mark.parametrize(
    "text", ['{"mcp": {env:ALL}}', '{"mcp": {"a": {env:ONE}}}', '{"plugin": {env:ALL}}', "-> ../x"]
)
def test_unreadable_input_fails_allow_list(tmp_path, text):
    assert find_disallowed(tmp_path, {}, {"opencode.json": text}) == ["opencode.json"]
