"""Masking decides what is shown. It never decides what is equal, how a file parses, or what a pattern matches."""

import json

import pytest

import opencode_report as ocr
from opencode_report.parsers.secrets.masking import MASK
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, write_files

PRODUCTION, STAGING = "existingSecret: production-db1", "existingSecret: staging-db2"


def make_inline_agent(**settings):
    return json.dumps({"agent": {"a": settings}})


@pytest.mark.parametrize(("other", "relation"), [(STAGING, "diverged"), (PRODUCTION, "identical")])
def test_shadowing_compares_the_real_text(tmp_path, other, relation):
    files = {
        ".opencode/skills/a/SKILL.md": build_skill("a", PRODUCTION),
        ".claude/skills/a/SKILL.md": build_skill("a", other),
        "AGENTS.md": PRODUCTION,
        "CLAUDE.md": other,
        "opencode.json": make_inline_agent(prompt=PRODUCTION),
        ".opencode/opencode.json": make_inline_agent(prompt=other),
    }
    fleet = ocr.scan(commit_files(tmp_path / "repo", files))
    assert get_column_values(fleet.shadowing, "kind", "relation") == [
        (kind, relation) for kind in ("agent", "instruction", "skill")
    ]
    assert all(MASK in text for text in [*fleet.skills.text, *fleet.instructions.text, *fleet.agents.text])
    gained = fleet.what_if.query("profile == 'all-file-types'")
    assert get_column_values(gained, "path") == (["CLAUDE.md"] if relation == "diverged" else [])


def test_edit_to_masked_text_records_event(tmp_path):
    for text in (PRODUCTION, STAGING, STAGING):
        files = {
            ".opencode/skills/a/SKILL.md": build_skill("a", text),
            "opencode.json": make_inline_agent(description=text),
        }
        fleet = ocr.scan(commit_files(tmp_path / "repo", files), db="audit.db")
    assert get_column_values(fleet.events, "kind", "change") == [("agent", "changed"), ("skill", "changed")]


def test_copies_that_differ_in_masked_text_are_variants(tmp_path):
    for name, text in {"a": PRODUCTION, "b": PRODUCTION, "c": STAGING}.items():
        commit_files(
            tmp_path / "src" / name, {".opencode/skills/a/SKILL.md": build_skill("a", f"Tag the commit.\n{text}")}
        )
    assert get_column_values(ocr.scan("src").drift, "repo", "variant") == [("a", 1), ("b", 1), ("c", 2)]


def test_v1_parser_cache_distinguishes_masked_files(tmp_path):
    header = "description: Use when: asked\nmode: subagent"
    files = {
        ".opencode/agents/a.md": build_markdown(header, PRODUCTION),
        ".opencode/agents/b.md": build_markdown(header, STAGING),
    }
    assert get_column_values(ocr.scan(commit_files(tmp_path / "repo", files)).agents, "mode") == [
        "subagent",
        "subagent",
    ]


def test_size_uses_unmasked_file(tmp_path):
    assert get_column_values(
        ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": STAGING})).instructions, "size"
    ) == [len(STAGING)]


def test_patterns_that_differ_in_masked_text_stay_separate_rules(tmp_path):
    header = 'permission:\n  bash:\n    "run --token first1234 *": deny\n    "run --token second123 *": allow'
    repo = commit_files(tmp_path / "repo", {".opencode/agents/a.md": build_markdown(header)})
    agent = ocr.scan(repo).agents.iloc[0]
    rules = [(rule["resource"], rule["effect"]) for rule in json.loads(agent.permissions)]
    assert rules == [(f"run --token {MASK} *", "deny"), (f"run --token {MASK} *", "allow")]
    result = ocr.explain(repo, home=write_files(tmp_path / "home", {}))
    assert list(result["agents"]["a"]["permission"]["bash"].values()) == ["deny", "allow"]
    assert "first1234" not in json.dumps(result) + agent.front_matter


@pytest.mark.parametrize(("value", "starts"), [("1.5e10000", True), ("12345678", True), ('"abc12345\tx"', False)])
def test_config_is_parsed_unmasked(tmp_path, value, starts):
    config = '{"provider": {"p": {"options": {"password": VALUE}}}}'.replace("VALUE", value)
    assert get_column_values(ocr.scan(commit_files(tmp_path / "repo", {"opencode.json": config})).repos, "starts") == [
        starts
    ]


def test_explain_masks_correction(tmp_path):
    files = {".opencode/agents/a.md": build_markdown("description: see #1 with password=hunter2hunter2")}
    result = ocr.explain(commit_files(tmp_path / "repo", files), home=write_files(tmp_path / "home", {}))
    assert f"password={MASK}" in repr(result)
    assert "hunter2" not in repr(result) + json.dumps(result)


def test_permission_patterns_match_by_their_real_text(tmp_path):
    config = {"permission": {"bash": {"*": "ask", "mysql -pfirst123*": "deny", "mysql -psecond12*": "allow"}}}
    repo = commit_files(tmp_path / "repo", {"opencode.json": json.dumps(config)})
    expected = {"bash=mysql -pfirst123 x": "deny", "bash=mysql -psecond12 x": "allow", "bash=mysql -pthird123 x": "ask"}
    result = ocr.explain(repo, home=write_files(tmp_path / "home", {}), may=expected)
    assert {question: result["may"][question]["build"] for question in expected} == expected
    assert "first123" not in json.dumps(result["decided_by"]["bash=mysql -pfirst123 x"])


@pytest.mark.parametrize(("password", "is_forbidden"), [("first123", False), ("second12", True)])
def test_may_returns_unknown_for_masked_patterns(tmp_path, password, is_forbidden):
    config = {"permission": {"bash": {"mysql -pfirst123 *": "deny"}}}
    write_files(tmp_path, {"settings.toml": f'[forbid]\nactions = ["bash=mysql -p{password} shop"]\n'})
    fleet = ocr.scan(commit_files(tmp_path / "repo", {"opencode.json": json.dumps(config)}), config="settings.toml")
    message = fleet.findings.query("rule == 'forbidden-action'").message.iloc[0]
    assert ("Example" not in message) == is_forbidden  # If the plain call is denied, the finding shows another form.
    results = [fleet.may("bash", command).query("agent == 'build'") for command in (f"mysql -p{password} shop", "ls")]
    assert [get_column_values(result, "action") for result in results] == [["unknown"], ["allow"]]
