"""The credential fields of a config are neither stored nor shown."""

import json
from pathlib import Path

import pytest

import opencode_report as ocr
from opencode_report.loaders.opencode.config_masking import mask_config_value
from opencode_report.parsers.secrets.masking import MASK
from tests.helpers import commit_files, run_cli


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [
        ("provider.a.options.apiKey", "tulip", MASK),
        ("provider.a.options.apiKey", "{env:KEY}", "{env:KEY}"),
        ("provider.a.options.baseURL", "https://llm.example/v1", "https://llm.example/v1"),
        ("provider.a.options.baseURL", "https://u@llm.example:8/tulip?a=b", f"https://{MASK}@llm.example:8/{MASK}"),
        ("mcp.a.headers", {"A": "Bearer tulip", "B": 1234}, {"A": f"Bearer {MASK}", "B": MASK}),
        ("mcp.a", {"oauth": {"clientId": "tulip"}, "timeout": 5}, {"oauth": {"clientId": MASK}, "timeout": 5}),
        ("mcp.a.command", ["npx", "-y", "server@1.2.3", "--pw=tulip"], ["npx", "-y", "server@1.2.3", f"--pw={MASK}"]),
        ("mcp.a", {"command": "uvx", "args": ["server", "tulip"]}, {"command": "uvx", "args": ["server", MASK]}),
        ("formatter.a.command", ["sh", "-c", "fmt $FILE"], ["sh", "-c", "fmt $FILE"]),
        ("formatter.a.environment.PW", "tulip", MASK),
        ("provider.a.options.password", "tulip2025", MASK),
        ("share", "auto", "auto"),
    ],
)
def test_mask_config_value(key, value, expected):
    assert mask_config_value(value, key.split(".")) == expected


@pytest.mark.parametrize(
    ("server", "has_patch"),
    [
        ({"type": "http", "url": "https://mcp.example.com/s/tulip/mcp"}, False),
        ({"type": "stdio", "command": ["npx", "db-mcp"], "environment": {"DBPW": "tulip"}}, False),
        ({"type": "stdio", "command": ["npx", "db-mcp", "tulip"]}, False),
        ({"type": "http", "url": "https://mcp.example.com/mcp", "headers": {"A": "{env:A}"}}, True),
    ],
)
def test_patch_shows_no_credential(tmp_path, server, has_patch):
    config = {"$schema": "https://opencode.ai/config.json", "mcp": {"a": server}}
    result = run_cli("fix", commit_files(tmp_path / "repo", {"opencode.json": json.dumps(config)}))
    assert ("diff --git" in result.stdout, "tulip" in result.stdout + result.stderr) == (has_patch, False)


def test_credentials_of_an_inline_agent_are_not_stored(tmp_path):
    config = {"agent": {"a": {"description": "Reviews.", "options": {"headers": {"X-Team": "tulip"}}}}}
    fleet = ocr.scan(commit_files(tmp_path / "repo", {"opencode.json": json.dumps(config)}), db="audit.db")
    assert "Reviews." in fleet.agents.front_matter[0]
    assert b"tulip" not in Path("audit.db").read_bytes()
