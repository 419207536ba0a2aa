"""Advice about several copies of a skill works when it is followed literally, and loses no text."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, write_files

OPENCODE_SKILL, CLAUDE_SKILL, SHARED_SKILL = (
    f"{tool}/skills/a/SKILL.md" for tool in (".opencode", ".claude", ".agents")
)
BOTH_TOOLS = {"AGENTS.md": "Be brief.\n", ".codex/config.toml": "", ".claude/settings.json": "{}"}
STUBS = BOTH_TOOLS | {
    OPENCODE_SKILL: build_skill("a", "A stub."),
    CLAUDE_SKILL: build_skill("a", "A stub."),
    SHARED_SKILL: build_skill("a", "The real text."),
}


def get_findings(directory, files):
    return ocr.check(write_files(directory, files), notes=True).findings.set_index("rule", drop=False)


def test_identical_copy_advice_avoids_occupied_directory(tmp_path):
    repo = commit_files(tmp_path / "repo", STUBS)
    advice = get_findings(repo, {}).fix["identical-copy"]
    assert advice.startswith("Replace `.claude/skills/a` with a symlink to `../../.opencode/skills/a`.")
    assert ocr.fix(repo, rules="identical-copy", write=True)
    assert str((repo / ".claude/skills/a").readlink()) == "../../.opencode/skills/a"
    assert ((repo / SHARED_SKILL).read_text(), get_column_values(get_findings(repo, {}), "rule")) == (
        STUBS[SHARED_SKILL],
        ["skill-conflict"],
    )


def test_conflict_advice_names_every_copy(tmp_path):
    advice = get_findings(tmp_path, STUBS).fix["skill-conflict"]
    assert "merge `.agents/skills/a`, `.claude/skills/a` and `.opencode/skills/a` into one copy in `.agents" in advice


def test_advice_avoids_directory_of_unrelated_skill(tmp_path):
    settings = {"opencode-report.toml": '[rules]\nskill-name-mismatch = "off"\n'}
    found = get_findings(
        tmp_path, STUBS | settings | {CLAUDE_SKILL: build_skill("a", "Other words."), SHARED_SKILL: build_skill("b")}
    )
    assert ".agents" not in found.fix["skill-conflict"]


def test_sharing_a_skill_does_not_overwrite_another_version(tmp_path):
    found = get_findings(tmp_path, STUBS | {CLAUDE_SKILL: None})
    assert found.fix["skill-not-shared"].startswith("Merge the skill with the one in `.agents/skills/a`, and make")


def test_identical_copy_summary_names_other_copy(tmp_path):
    files = {f"{tool}/skills/{name}/SKILL.md": build_skill(name) for tool in (".opencode", ".agents") for name in "ab"}
    assert (
        "For example, `a` is a copy of `.opencode/skills/a/SKILL.md`."
        in get_findings(tmp_path, files).message["identical-copy"]
    )


@pytest.mark.parametrize("is_inline", [False, True])
@pytest.mark.parametrize(
    ("template", "is_reported"),
    [
        ("Load the `deploy` skill and follow it.", False),
        ("Use the skill: deploy", False),
        ('Call skill({ name: "deploy" }).', False),
        ("Follow @.opencode/skills/deploy/SKILL.md", False),
        ("Deploy by hand. It takes skill.", True),
        ("Load the `pre-deploy` skill.", True),
    ],
)
def test_slash_command_taken_ignores_command_that_invokes_skill(tmp_path, template, is_reported, is_inline):
    inline = {"opencode.json": json.dumps({"command": {"deploy": {"template": template}}})}
    command = inline if is_inline else {".opencode/commands/deploy.md": build_markdown("description: Ship.", template)}
    found = get_findings(tmp_path, {".opencode/skills/deploy/SKILL.md": build_skill("deploy"), **command})
    assert ("slash-command-taken" in found.index) == is_reported
