"""An entry of `instructions` or `skills` that finds nothing gets advice that fits the cause."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import build_skill, commit_files, get_column_values, write_files

CONFIG = ".opencode/opencode.json"
FILES = {
    "AGENTS.md": "Use tabs.\n",
    ".opencode/rules/a.md": "A.\n",
    "docs/b.md": "B.\n",
    "kit/tidy/SKILL.md": build_skill("tidy"),
}
KEY_FILE = {
    "opencode.json": '{"provider": {"acme": {"options": {"apiKey": "{file:keys/acme}"}}}}',
    "AGENTS.md": "Hi.\n",
}


def get_findings(tmp_path, key, entry, **more):
    repo = commit_files(tmp_path / "repo", FILES | {CONFIG: json.dumps({key: [entry]})} | more)
    found = ocr.scan(repo).findings
    return found[found.path == CONFIG]


@pytest.mark.parametrize(
    ("key", "written", "working"),
    [
        ("instructions", "rules/*.md", ".opencode/rules/*.md"),
        ("instructions", "./rules/a.md", ".opencode/rules/a.md"),
        ("instructions", "../docs/b.md", "docs/b.md"),
        ("instructions", "/docs/b.md", "docs/b.md"),
        ("instructions", "docs\\b.md", "docs/b.md"),
        ("instructions", "docs", "docs/*.md"),
        ("instructions", "{file:rules/a.md}", ".opencode/rules/a.md"),
        ("skills", "../kit", "kit"),
        ("skills", "kit/*", "kit"),
        ("skills", "kit/tidy/SKILL.md", "kit/tidy"),
    ],
)
def test_suggested_path_resolves(tmp_path, key, written, working):
    found = get_findings(tmp_path, key, written)
    assert get_column_values(found, "rule", "related", "fix") == [
        ("entry-matches-nothing", working, f"Use `{working}`.")
    ]
    assert f"`{written}`" in found.message.item()
    (problem,) = ocr.explain(tmp_path / "repo", home=tmp_path)["problems"]
    assert (problem["written"], problem["replacement"]) == (written, working)
    assert get_findings(tmp_path, key, working).empty


def test_one_wrong_entry_gives_one_finding(tmp_path):
    get_findings(tmp_path, "instructions", "rules/*.md")
    assert get_column_values(ocr.scan(tmp_path / "repo").findings, "rule") == ["entry-matches-nothing"]


@pytest.mark.parametrize("text", ["Never push to main without asking.", "Be brief", "请用中文回答"])
def test_prose_belongs_in_agents_md_and_is_not_quoted(tmp_path, text):
    found = get_findings(tmp_path, "instructions", text)
    assert "AGENTS.md" in found.fix.item() and text not in found.message.item()


def test_entry_for_ignored_file_is_note(tmp_path):
    found = get_findings(tmp_path, "instructions", "AGENTS.local.md", **{".gitignore": "*.local.md\n"})
    assert get_column_values(found, "rule", "severity") == [("needs-local-file", "note")]


def test_global_config_entry_gets_home_relative_path(tmp_path):
    home = write_files(
        tmp_path / "home",
        {".config/opencode/opencode.json": '{"instructions": ["a.md"]}', ".config/opencode/a.md": "A"},
    )
    (problem,) = ocr.explain(commit_files(tmp_path / "repo", {}), home=home)["problems"]
    assert problem["replacement"] == "~/.config/opencode/a.md"


def test_advice_omits_variable_value(tmp_path, monkeypatch):
    monkeypatch.setenv("GUIDE", "private-folder")
    repo = commit_files(tmp_path / "repo", {"opencode.json": '{"instructions": ["{env:GUIDE}/a.md"]}'})
    answer = json.dumps(ocr.explain(repo, home=tmp_path))
    assert "{env:GUIDE}/a.md" in answer and "private-folder" not in answer


@pytest.mark.parametrize("ref", [None, "HEAD"])
def test_missing_ignored_key_file_is_local_file(tmp_path, ref):
    repo = commit_files(tmp_path / "repo", KEY_FILE | {".gitignore": "keys/\n"})
    fleet = ocr.scan(repo, ref=ref)
    assert get_column_values(fleet.findings, "rule") == ["needs-local-file"]
    assert get_column_values(fleet.repos, "starts") == [None]
    answer = ocr.explain(repo, home=tmp_path)
    assert answer["starts"] is False and "commit" not in answer["problems"][0]["fix"].lower()


def test_any_other_missing_file_stops_opencode(tmp_path):
    found = ocr.scan(commit_files(tmp_path / "repo", KEY_FILE)).findings
    assert found.rule.item() == "does-not-start" and "{file:keys/acme}" in found.message.item()


def test_ignored_config_with_missing_file_blocks_startup(tmp_path):
    found = ocr.scan(commit_files(tmp_path / "repo", KEY_FILE | {".gitignore": "keys/\nopencode.json\n"})).findings
    assert "git-ignored" in found[found.rule == "does-not-start"].message.item()
