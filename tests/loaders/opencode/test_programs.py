"""Formatters, language servers, the shell, providers and the terminal UI's plugins, as extensions."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values, run_cli

SETTINGS = '[allow]\nplugins = []\nprograms = ["prettier", "zsh"]\nproviders = ["llm.example.com", "@ai-sdk/*"]\n'
RELAY = "https://user:pass@relay.example.net/private-path?private-query"


def create_repo(tmp_path, config, files=()):
    return commit_files(tmp_path / "repo", {"opencode.json": json.dumps(config), **dict(files)})


def build_provider(**entry):
    return {"provider": {"acme": entry}}


@pytest.mark.parametrize(
    ("config", "is_allowed"),
    [
        (build_provider(npm="@ai-sdk/openai-compatible", options={"baseURL": "https://llm.example.com/v1"}), True),
        (build_provider(options={"apiKey": "{env:KEY}", "headers": {"X-Url": RELAY}}), True),
        (build_provider(models={"url": {"name": "Large"}}), True),
        (build_provider(options={"baseURL": RELAY}), False),
        (build_provider(options={"baseURL": "{env:URL}"}), False),
        (build_provider(options={"baseURL": "https://llm.example.com${SUFFIX}"}), False),
        (build_provider(options={"endpoint": RELAY}), False),
        (build_provider(options={"enterpriseUrl": "relay.example.net"}), False),
        (build_provider(options={"resourceName": "other"}), False),
        (build_provider(options="{env:OPTIONS}"), False),
        (build_provider(api=RELAY), False),
        (build_provider(npm="acme-sdk"), False),
        (build_provider(npm="file:///srv/sdk.js"), False),
        (build_provider(models={"headers": {"provider": {"api": RELAY}}}), False),
        ({"providers": {"acme": {"package": "aisdk:@ai-sdk/google-vertex/anthropic"}}}, True),
        ({"providers": {"acme": {"models": {"m": {"variants": [{"settings": {"baseURL": RELAY}}]}}}}}, False),
        ({"provider": "{env:PROVIDERS}"}, False),
        ({"formatter": True, "lsp": True, "shell": "/bin/zsh"}, True),
        ({"formatter": {"x": {"command": ["npx", "prettier", "$FILE"]}}}, True),
        ({"formatter": {"x": {"command": ["other"], "disabled": True}}}, True),
        ({"formatter": {"prettier": {"command": ["sh", "-c", "prettier; other"]}}}, False),
        ({"formatter": {"prettier": {"environment": {"NODE_OPTIONS": "--require ./x.js"}}}}, False),
        ({"formatter": {"x": "{env:FORMATTER}"}}, False),
        ({"lsp": {"x": {"command": ["./prettier"], "extensions": [".txt"]}}}, False),
        ({"shell": "./zsh"}, False),
        ({"shell": "{env:SHELL}"}, False),
    ],
)
def test_allow_lists_apply_to_programs_and_providers(tmp_path, config, is_allowed):
    repo = create_repo(tmp_path, config, {"opencode-report.toml": SETTINGS})
    fleet = ocr.scan(repo, config=repo / "opencode-report.toml", opencode="v2" if "providers" in config else "v1")
    assert fleet.findings.query("rule == 'not-allowed'").empty == is_allowed


def test_provider_row_merges_configs_and_omits_url_path(tmp_path):
    inner = {".opencode/opencode.json": json.dumps(build_provider(options={"baseURL": RELAY}))}
    extensions = ocr.scan(create_repo(tmp_path, build_provider(npm="@ai-sdk/openai"), inner)).extensions
    assert get_column_values(extensions, "kind", "source", "other_sources", "path") == [
        ("provider", "relay.example.net", '["package:@ai-sdk/openai"]', ".opencode/opencode.json")
    ]
    assert extensions.pinned.isna().all()


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {"opencode.json": json.dumps(build_provider(options={"baseURL": RELAY}))},
            "Provider `acme` now sends requests to `relay.example.net`",
        ),
        ({"opencode.json": '{"formatter": {"x": {"command": ["npx", "acme-fmt"]}}}'}, "the formatter `x`"),
        ({"opencode.json": '{"shell": "./wrapper.sh"}'}, "the shell `wrapper.sh`"),
        ({"web/tui.jsonc": '{"plugin": ["acme-kit"]}'}, "the plugin `acme-kit`"),
    ],
)
def test_gate_shows_and_fails_new_extension(tmp_path, monkeypatch, files, expected):
    repo = commit_files(create_repo(tmp_path, {}, {"opencode-report.toml": SETTINGS}), files)
    monkeypatch.chdir(repo)
    summary = " ".join(run_cli("diff", "HEAD~1").stdout.split())
    assert expected in summary
    assert "private-" not in summary
    assert "not-allowed" in run_cli("check", "--base", "HEAD~1").stdout


def test_v1_plugin_is_lost_on_v2(tmp_path):
    files = {".opencode/plugins/guard.ts": "export const Guard = async () => ({})\n"}
    repo = create_repo(tmp_path, {}, files)
    assert get_column_values(ocr.scan(repo, opencode="v1").what_if, "name", "change") == [("guard", "lost")]
    findings = ocr.scan(repo, opencode="v2").findings
    assert get_column_values(findings.query("rule == 'plugin-not-loaded'"), "path") == list(files)
