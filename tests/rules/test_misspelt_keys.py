"""Keys that OpenCode passes over. Both real versions ignore `permision`, and send `${NAME}` in `apiKey` as it is."""

import json

import pytest

import opencode_report as ocr
from opencode_report.rules.examples import build_markdown
from tests.helpers import commit_files, get_column_values

AGENT = ".opencode/agents/reviewer.md"


def get_findings(tmp_path, files, version):
    texts = {path: text if isinstance(text, str) else json.dumps(text) for path, text in files.items()}
    return ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"} | texts), opencode=version).findings


def build_provider_config(**options):
    return {"opencode.json": {"provider": {"acme": {"options": options}}}}


@pytest.mark.parametrize("version", ["v1", "v2"])
@pytest.mark.parametrize(
    ("files", "rule", "fix"),
    [
        ({AGENT: build_markdown("permision:\n  bash: deny")}, "denial-lost", "`permission`"),
        ({AGENT: build_markdown("Tools:\n  bash: false")}, "denial-lost", "`tools`"),
        ({AGENT: build_markdown("disallowedTools: Write, Edit")}, "denial-lost", "`permission`"),
        ({"opencode.json": {"Permission": {"bash": {"rm *": "ask"}}}}, "denial-lost", "`permission`"),
        ({"opencode.json": {"agent": {"build": {"permisssion": "deny"}}}}, "denial-lost", "`permission`"),
        ({"opencode.json": {"instruction": ["docs/a.md"]}}, "key-ignored", "`instructions`"),
        (build_provider_config(apiKey="${ACME_KEY}"), "variable-not-expanded", "{env:NAME}"),
        (build_provider_config(headers={"Authorization": "Bearer $ACME_KEY"}), "variable-not-expanded", "{env:NAME}"),
    ],
)
def test_one_finding_names_the_key_that_works(tmp_path, files, rule, fix, version):
    found = get_findings(tmp_path, files, version)
    assert get_column_values(found, "rule") == [rule]
    assert fix in found.fix[0]


@pytest.mark.parametrize(
    "files",
    [
        {AGENT: build_markdown("disallowedTools: Bash\npermission:\n  bash: deny")},
        {"opencode.json": {"theme": "dark", "keybinds": {}, "notes": "ask"}},
        build_provider_config(apiKey="{env:ACME_KEY}", baseURL="https://${HOST}/v1"),
    ],
)
def test_look_alikes_give_no_error_or_warning(tmp_path, files):
    assert set(get_findings(tmp_path, files, "v1").rule) <= {"unknown-key", "delegation-bypasses-denial"}
