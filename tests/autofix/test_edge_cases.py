"""Tabs, comments, unusual paths and sparse checkouts."""

import pytest
import yaml

import opencode_report as ocr
from tests.autofix.helpers import ADVICE, AGENT, ROOT, apply_fixes, get_withheld_reasons
from tests.helpers import build_markdown, build_skill, commit_files, run_git


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ('permission:\n\tbash:\n\t\t"git push*": deny', 'permission:\n  bash:\n    "git push*": deny'),
        ("tools:\n\tbash: false", "tools:\n  bash: false"),
        (
            'permission:\nedit: deny\nbash:\n  "rm *": deny\nmode: all',
            'permission:\n  edit: deny\n  bash:\n    "rm *": deny\nmode: all',
        ),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_fix_indents_unindented_rules(tmp_path, written, expected, newline):
    before, after = (
        build_markdown(f"description: Reviews.\n{text}").replace("\n", newline) for text in (written, expected)
    )
    assert apply_fixes(tmp_path, ROOT | {AGENT: before})[AGENT] == after


def test_fix_keeps_empty_permission_with_sibling_rules(tmp_path):
    agent = build_markdown("permission:\ndescription: Reviews.\nbash: deny")
    assert "which of the keys beside it" in get_withheld_reasons(tmp_path, ROOT | {AGENT: agent})


def test_fix_moves_rule_with_block_comment(tmp_path):
    config = '{"permission": {"bash": {\n\t"git push*": "deny", // never\n\t"*": "allow" /* the rest */\n}}}\n'
    expected = '{"permission": {"bash": {\n\t"*": "allow", /* the rest */\n\t"git push*": "deny" // never\n}}}\n'
    assert apply_fixes(tmp_path, ROOT | {"opencode.jsonc": config})["opencode.jsonc"] == expected


def test_fix_keeps_tools_list_comments(tmp_path):
    agent = build_markdown("description: Reviews.\ntools:\n  # to look around\n  - Grep # and no more")
    expected = 'description: Reviews.\npermission:\n  # to look around\n  # and no more\n  "*": deny\n  grep: allow'
    assert apply_fixes(tmp_path, ROOT | {AGENT: agent})[AGENT] == build_markdown(expected)


def test_comments_outlive_the_values_that_are_merged(tmp_path):
    config = """{"mcp": {"db": {
  "type": "local",
  "command": ["npx" /* runner */],
  "args": [
    "-y", // no prompt
    "db@1.0.0"
  ] // pinned
}}}"""
    expected = """{"mcp": {"db": {
  "type": "local",
  /* runner */
  "command": ["npx", "-y", "db@1.0.0"]
  // no prompt
  // pinned
}}}"""
    assert apply_fixes(tmp_path, ROOT | {"opencode.jsonc": config})["opencode.jsonc"] == expected


@pytest.mark.parametrize(("directory", "in_link"), [("é", "é"), ("é", "%C3%A9"), ("my team", "my%20team")])
def test_move_updates_references_through_unusual_directories(tmp_path, directory, in_link):
    text = f"{ADVICE}See `.opencode/agents/{directory}/README.md` and [this](.opencode/agents/{in_link}/README.md).\n"
    after = apply_fixes(
        tmp_path, {"AGENTS.md": text, f".opencode/agents/{directory}/README.md": "# Agents\n"}, unsafe=True
    )
    assert after["AGENTS.md"] == text.replace("README.md", "README.mdown")


def test_rename_keeps_accented_letters(tmp_path):
    after = apply_fixes(tmp_path, ROOT | {".opencode/skills/Déployer/SKILL.md": build_skill("Déployer")}, unsafe=True)
    assert ".opencode/skills/deployer/SKILL.md" in after


def test_follow_up_fix_keeps_agents_md_text(tmp_path):
    files = {
        "AGENTS.md": "Read `.opencode/skills/my skill/notes.md` first.\n",
        ".opencode/skills/my skill/SKILL.md": build_skill("mine"),
        ".opencode/skills/my skill/notes.md": ADVICE,
    }
    assert apply_fixes(tmp_path, files, unsafe=True)["AGENTS.md"].startswith("Read ")


def test_write_reports_file_outside_sparse_checkout(tmp_path):
    repo = commit_files(tmp_path / "repo", {"CLAUDE.md": ADVICE, "api/CLAUDE.md": "Use tabs.\n"})
    run_git(repo, "sparse-checkout", "set", "web")
    assert "`api/CLAUDE.md` is outside the sparse checkout" in ocr.fix(repo, write=True).not_written["repo"]
    run_git(repo, "sparse-checkout", "add", "api")
    assert ocr.fix(repo, write=True).not_written == {}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ('"run it" or "start it"', '"run it" or "start it"'),
        ('"Use when "deploy" is said"', 'Use when "deploy" is said'),
        ("'Use when it's late'", "Use when it's late"),
    ],
)
def test_quoting_keeps_the_quotes_that_belong_to_the_text(tmp_path, written, expected):
    path = ".opencode/commands/a.md"
    after = apply_fixes(tmp_path, ROOT | {path: f"---\ndescription: {written}\n---\nRun.\n"})
    assert yaml.safe_load(after[path].split("---")[1]) == {"description": expected}


def test_readme_is_renamed_only_with_unsafe(tmp_path):
    files = ROOT | {".opencode/commands/README.md": "# Commands\n"}
    assert apply_fixes(tmp_path / "safe", files) == files
    assert ".opencode/commands/README.mdown" in apply_fixes(tmp_path / "unsafe", files, unsafe=True)


def test_skill_copy_inside_another_is_not_merged(tmp_path):
    front_matter = "name: deploy\ndescription: Deploys the service."
    files = {
        ".opencode/skills/deploy/SKILL.md": build_markdown(front_matter, "Tag the commit.\n"),
        ".opencode/skills/deploy/deploy/SKILL.md": build_markdown(front_matter, "Tag the commit.\n"),
    }
    assert "one copy is inside another" in get_withheld_reasons(tmp_path, ROOT | files)
