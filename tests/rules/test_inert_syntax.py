"""Slash commands, substitutions, fences, MCP paths and symlinks that cannot work as they are written."""

import pytest

import opencode_report as ocr
from opencode_report.rules.examples import build_mcp_config
from tests.helpers import build_markdown, build_skill, commit_files

SKILL, COMMAND = ".agents/skills/kit-docs/SKILL.md", ".opencode/commands/recap.md"
BASE = {"AGENTS.md": "Use tabs.\n", SKILL: build_skill("kit-docs"), "tools/notes.js": ""}


def build_command(body):
    return {COMMAND: build_markdown("description: Sums up.", body)}


def build_caller(body):
    return {".agents/skills/kit-plan/SKILL.md": build_skill("kit-plan", body)}


def list_texts(tmp_path, files, rule):
    findings = ocr.scan(commit_files(tmp_path / "repo", BASE | files)).findings
    return [f"{row.path}: {row.message} {row.fix}" for row in findings[findings.rule == rule].itertuples()]


@pytest.mark.parametrize(
    ("rule", "files", "expected"),
    [
        ("dead-slash-command", build_caller("Run `/kit-archive now`."), "defines `/kit-archive`"),
        ("dead-slash-command", build_caller("Use `/kit:docs`."), "Use `/kit-docs`, if"),
        ("dead-slash-command", {"AGENTS.md": "Start with the `/triage` command."}, "defines `/triage`"),
        ("template-syntax", build_command("Commits: `!git log -5`"), "in front of the opening backtick"),
        ("template-syntax", build_command('Name it "{argument}".'), "Write `$ARGUMENTS`"),
        ("template-syntax", build_command("Fix {{args}}."), "`{{args}}` is not"),
        ("template-syntax", build_command("Fix ${input:issue} for $1."), "`${input:issue}` is not"),
        ("template-syntax", build_command("Run `${CLAUDE_PLUGIN_ROOT}/a.sh`."), "from the repository's root"),
        ("mcp-relative-path", build_mcp_config("./tools/notes.js"), "`tools/notes.js`"),
        ("mcp-relative-path", build_mcp_config("node", "notes.js", cwd="tools"), "`tools/notes.js`"),
        ("symlink-as-text", {"CLAUDE.md": "AGENTS.md"}, "CLAUDE.md: "),
        ("symlink-as-text", {".claude/skills/kit-docs": "../../.agents/skills/kit-docs"}, ".claude/skills/kit-docs: "),
        ("symlink-as-text", {COMMAND: "../../AGENTS.md"}, f"{COMMAND}: "),
        ("restrictions-lost", {".opencode/agents/a.md": "--\npermission:\n  edit: deny\n--\nReview.\n"}, "`---`"),
    ],
)
def test_inert_text_is_reported(tmp_path, rule, files, expected):
    (text,) = list_texts(tmp_path, files, rule)
    assert expected in text


@pytest.mark.parametrize(
    ("rule", "files"),
    [
        ("dead-slash-command", build_caller("Run `/kit-docs` and run `/compact`. Use `/health`. Never run `/kit-x`.")),
        ("dead-slash-command", build_caller("Run `/kit:ship`.") | {".claude/commands/kit/ship.md": "Ship."}),
        ("dead-slash-command", build_caller("Run `/kit-ship`.") | {"opencode.json": '{"plugin": ["kit@1.0.0"]}'}),
        ("template-syntax", build_command("!`git log` has no `!important`, `!a && b` or `!done`.")),
        ("template-syntax", build_command("Do $ARGUMENTS, and print `Done: {args}`.")),
        ("template-syntax", build_command("```just\nrun *args:\n  cargo run {{args}}\n```\nKeep `${args}`.")),
        ("mcp-relative-path", build_mcp_config("npx", "notes@1.0.0", "tools")),
        ("mcp-relative-path", build_mcp_config("node", "tools/notes.js", enabled=False)),
        ("mcp-relative-path", build_mcp_config("node", "tools/notes.js", cwd="/srv/app")),
        ("symlink-as-text", {"CLAUDE.md": "@AGENTS.md", ".claude/VERSION": "1.2", ".opencode/ROOT": ".."}),
    ],
)
def test_working_text_is_not_reported(tmp_path, rule, files):
    assert list_texts(tmp_path, files, rule) == []


def test_fix_restores_fences_and_symlink(tmp_path):
    header = "description: Reviews.\nmode: subagent\npermission:\n  edit: deny"
    files = {".opencode/agents/a.md": f"--\n{header}\n--\nReview.\n", ".claude/skills": "../.agents/skills"}
    repo = commit_files(tmp_path / "repo", BASE | files)
    ocr.fix(repo, write=True, unsafe=True)
    assert (repo / ".opencode/agents/a.md").read_text() == build_markdown(header, "Review.")
    assert str((repo / ".claude/skills").readlink()) == "../.agents/skills"
