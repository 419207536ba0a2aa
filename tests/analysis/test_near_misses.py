"""`explain` names the files that a person expects to load, wherever they are."""

import pytest

import opencode_report as ocr
from opencode_report import limits
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, write_files

AGENT = build_markdown("description: Helps.")
IN_REPOSITORY = {
    ".opencode/AGENTS.md": "place_taken",
    ".opencode/rules/style.md": "rules_folder",
    ".opencode/instructions.md": "rules_folder",
    ".opencode/Agents/helper.md": "misplaced",
    ".opencode.jsonc": "misplaced",
    "web/opencode.config.json": "misplaced",
    "OPENCODE.md": "other_tool",
    ".opencode/skills/tidy/skill.md": "misplaced",
    ".opencode/skills/.old/tidy/SKILL.md": "skipped_skill",
    ".agents/agents/helper.md": "other_tool",
    ".cursor/rules/style.mdc": "other_tool",
    ".mcp.json": "mcp_file",
    "kit/skills/tidy/SKILL.md": "outside_skills",
    "opencode/command/ship.md": "not_installed",
    "web/AGENT.md": "misplaced",
}


def explain_unloaded(tmp_path, directory="repo", **options):
    result = ocr.explain(tmp_path / directory, home=write_files(tmp_path / "home", {}), **options)
    return {item["path"].removeprefix(f"{tmp_path}/"): item for item in result["not_loaded"]}


def test_explain_and_scan_list_same_unread_files(tmp_path):
    files = dict.fromkeys([*IN_REPOSITORY, "AGENTS.md", "fixtures/a/SKILL.md", "docs/agents.md"], "Text.\n")
    repo = commit_files(tmp_path / "repo", files)
    assert dict(get_column_values(ocr.scan(repo).unread, "path", "cause")) == IN_REPOSITORY
    assert {
        path.removeprefix("repo/"): item["cause"] for path, item in explain_unloaded(tmp_path).items()
    } == IN_REPOSITORY


@pytest.mark.parametrize(
    ("path", "cause", "should_be"),
    [
        (".opencode/skills/tidy/SKILL.md", "above_root", None),
        ("opencode.json", "above_root", None),
        ("repo/web/.opencode/agents/a.md", "other_folder", None),
        ("repo/opencode/command/ship.md", "misplaced", "repo/.opencode/command/ship.md"),
        ("home/.opencode.json", "misplaced", "home/.config/opencode/opencode.json"),
        ("home/.opencode/AGENTS.md", "misplaced", "home/.config/opencode/AGENTS.md"),
        ("home/.config/opencode/CLAUDE.md", "misplaced", "home/.config/opencode/AGENTS.md"),
        ("home/.config/opencode/skills/a/skill.md", "misplaced", "home/.config/opencode/skills/a/SKILL.md"),
        ("home/.config/opencode/rules/a.md", "rules_folder", None),
        ("home/.claude/agents/a.md", "other_tool", None),
    ],
)
def test_explain_reports_cause_of_unreachable_file(tmp_path, path, cause, should_be):
    commit_files(tmp_path / "repo", {})
    write_files(tmp_path, {path: "{}"})
    items = explain_unloaded(tmp_path)
    assert list(items) == [path]
    assert (items[path]["cause"], items[path]["should_be"]) == (cause, should_be and f"{tmp_path}/{should_be}")


def test_explain_names_variable_that_disables_skills(tmp_path, monkeypatch):
    commit_files(tmp_path / "repo", {".claude/skills/tidy/SKILL.md": build_skill("tidy")})
    assert explain_unloaded(tmp_path) == {}
    monkeypatch.setenv("OPENCODE_DISABLE_CLAUDE_CODE", "1")
    assert "OPENCODE_DISABLE_CLAUDE_CODE" in explain_unloaded(tmp_path)["repo/.claude/skills/tidy/SKILL.md"]["reason"]


def test_explain_searches_large_repository_fully_and_shows_it_briefly(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPLAINED_DIRECTORIES", 5)
    repo = commit_files(tmp_path / "repo", {f"kit/{number}/SKILL.md": "" for number in range(200)})
    write_files(
        repo, {f".opencode/commands/c{number}.md": AGENT for number in range(100)} | {".opencode/rules/a.md": ""}
    )
    write_files(repo, {"kit/199/untracked/AGENT.md": "Misspelt."})
    assert len(explain_unloaded(tmp_path)) == 202
    text = repr(ocr.explain(repo, home=tmp_path / "home"))
    assert "and 197 more" in text and "and 60 more" in text and len(text.splitlines()) < 80


def test_explain_without_git_reports_parent_and_incomplete_search(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPLAINED_DIRECTORIES", 2)
    write_files(tmp_path, {"AGENTS.md": "Outer.\n", "plain/a/b/c/x.py": "", "home/.keep": ""})
    text = repr(ocr.explain(tmp_path / "plain", home=tmp_path / "home"))
    assert "there is no git root" in text and "too large to search" in text


def test_explain_reports_subagents_imports_repeats_and_nested_instructions(tmp_path):
    files = {
        "AGENTS.md": "Tabs.\n@docs/a.md\n`@docs/b.md`\n",
        "docs/a.md": "A.\n",
        "docs/b.md": "B.\n",
        "web/AGENTS.md": "W.",
    }
    files |= {"CLAUDE.md": "-> AGENTS.md", "opencode.json": '{"instructions": ["CLAUDE.md"]}'}
    repo = commit_files(
        tmp_path / "repo", files | {".opencode/agents/helper.md": build_markdown("description: A.\nmode: subagent")}
    )
    result = ocr.explain(repo, home=write_files(tmp_path / "home", {}))
    assert sorted(problem["effect"] for problem in result["problems"]) == ["not-imported", "sent-twice"]
    assert result["added_on_read"] == [f"{repo}/web/AGENTS.md"]
    assert "not in the agent picker" in repr(result)


def test_explain_searches_ignored_directory_only_with_tracked_files(tmp_path):
    repo = commit_files(tmp_path / "repo", {"build/kept/SKILL.md": ""})
    write_files(repo, {".gitignore": "build/\ndist/\n", "dist/tidy/SKILL.md": ""})
    assert list(explain_unloaded(tmp_path)) == ["repo/build/kept/SKILL.md"]
