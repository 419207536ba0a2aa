"""Findings about the other tools: only for those in use, one for each cause, and with advice that works."""

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, write_files

GUIDE = "Run `make test` before each commit.\nNever edit generated files.\n"
CODEX = {".codex/config.toml": ""}
COPILOT = {".github/prompts/a.prompt.md": "A.\n"}
OPENCODE_SKILL, CLAUDE_SKILL, SHARED_SKILL = (
    f"{directory}/skills/a/SKILL.md" for directory in (".opencode", ".claude", ".agents")
)


def get_findings(directory, files, **options):
    return ocr.scan(commit_files(directory, {"AGENTS.md": GUIDE} | files), jobs=1, **options).findings


@pytest.mark.parametrize(
    ("files", "path", "expected_text"),
    [
        ({"CLAUDE.md": "Use tabs.\n"}, "CLAUDE.md", "OpenCode reads only AGENTS.md, Claude Code reads only this"),
        ({"CLAUDE.md": "Read AGENTS.md.\n"}, "CLAUDE.md", "does not import it"),
        ({"CLAUDE.md": "```\n@AGENTS.md\n```\n"}, "CLAUDE.md", "does not import it"),
        ({".claude/CLAUDE.md": "@AGENTS.md\n"}, ".claude/CLAUDE.md", "`@../AGENTS.md`"),
        ({"CLAUDE.local.md": "Use tabs.\n"}, "CLAUDE.local.md", "Claude Code reads this file instead"),
        ({"AGENTS.override.md": "Use tabs.\n"}, "AGENTS.override.md", "Codex reads this file instead"),
    ],
)
def test_a_file_that_hides_agents_md_gives_one_finding(tmp_path, files, path, expected_text):
    found = get_findings(tmp_path, files)
    assert get_column_values(found, "rule", "path", "file_count") == [("hidden-instructions", path, 1)]
    assert expected_text in found.message[0] + found.fix[0]


@pytest.mark.parametrize(
    "files",
    [
        {"CLAUDE.md": "@AGENTS.md\n\nUse plan mode.\n"},
        {"CLAUDE.md": "<!-- Nothing yet. -->\n@AGENTS.md\n"},
        {".claude/CLAUDE.md": f"# Claude\n{GUIDE}Use plan mode.\n"},
        {"AGENTS.md": GUIDE * 600},
        {OPENCODE_SKILL: build_skill("a")},
        {SHARED_SKILL: build_markdown("name: a\ndescription: Use when: asked.")},
        {
            SHARED_SKILL: build_skill("a"),
            ".agents/skills/a/agents/openai.yaml": "policy: {allow_implicit_invocation: false}",
            **CODEX,
        },
        {SHARED_SKILL: build_skill("a"), ".claude/skills": "-> ../.agents/skills", **CODEX, **COPILOT},
        {CLAUDE_SKILL: build_skill("a"), ".codex/skills/a/SKILL.md": build_skill("a", "Read the copy in `.claude`.")},
    ],
)
def test_quiet_where_every_tool_in_use_is_served(tmp_path, files):
    assert get_column_values(get_findings(tmp_path, files), "rule") == []


def test_codex_truncates_combined_instructions_per_directory(tmp_path):
    files = {"AGENTS.md": "x" * 30_000, "a/AGENTS.md": "y\n" * 2_000, "a/b/AGENTS.md": GUIDE, "c/AGENTS.md": GUIDE}
    found = get_findings(tmp_path, files | CODEX)
    assert get_column_values(found, "rule", "path", "line", "file_count") == [
        ("instructions-cut", "a/AGENTS.md", 1385, 2)
    ]


@pytest.mark.parametrize(
    ("files", "expected_text"),
    [
        (
            {SHARED_SKILL: "\ufeff" + build_skill("a"), **CODEX},
            "Codex ignores the skill `a` because it starts with a byte order",
        ),
        ({SHARED_SKILL: "-> ../../../a.md", "a.md": build_skill("a"), **CODEX}, "SKILL.md is a symlink"),
        (
            {SHARED_SKILL: build_markdown("name: a\ndescription: A.\nargument-hint: [a]"), **COPILOT},
            "`argument-hint` is not text",
        ),
        (
            {".claude/skills/group/a/SKILL.md": build_skill("a")},
            "Claude Code ignores the skill `a` because it is not exactly",
        ),
    ],
)
def test_dropped_skill_message_names_tool_and_cause(tmp_path, files, expected_text):
    found = get_findings(tmp_path, files)
    assert get_column_values(found, "rule") == ["skill-ignored-by-tool"]
    assert expected_text in found.message[0]


@pytest.mark.parametrize(
    ("text", "rule", "expected_text"),
    [
        ("No front matter.\n", "skill-name-missing", "OpenCode ignores"),
        (build_markdown("name: a"), "description-missing", "Codex ignores the skill"),
        (
            build_markdown("name: a\ndescription: " + "x" * 1100),
            "description-too-long",
            "Copilot CLI ignores the skill",
        ),
        (build_skill("a+b"), "skill-name-invalid", "Copilot CLI ignores the skill"),
    ],
)
def test_fault_shared_with_opencode_gives_one_finding(tmp_path, text, rule, expected_text):
    found = get_findings(tmp_path, {SHARED_SKILL: text, **CODEX, **COPILOT})
    assert get_column_values(found, "rule") == [rule]
    assert expected_text in found.message[0]


@pytest.mark.parametrize(
    ("others", "fix", "repair"),
    [
        ({}, "Keep only one copy, in `.claude/skills/a`.", {OPENCODE_SKILL: None}),
        (
            CODEX,
            "Keep only one copy, in `.agents/skills/a`, and make `.claude/skills/a` a symlink to "
            "`../../.agents/skills/a`.",
            {
                OPENCODE_SKILL: None,
                CLAUDE_SKILL: None,
                SHARED_SKILL: build_skill("a"),
                ".claude/skills/a": "-> ../../.agents/skills/a",
            },
        ),
    ],
)
def test_advice_about_copies_keeps_the_skill_for_every_tool(tmp_path, others, fix, repair):
    files = {OPENCODE_SKILL: build_skill("a"), CLAUDE_SKILL: build_skill("a"), **others}
    copy = get_findings(tmp_path / "before", files).set_index("rule").loc["identical-copy"]
    assert copy.fix == fix
    assert "Claude Code reads the copy in `.claude/skills`" in copy.message
    repaired = {path: text for path, text in (files | repair).items() if text is not None}
    assert get_column_values(get_findings(tmp_path / "after", repaired), "rule") == []


def test_variants_for_each_tool_are_both_kept(tmp_path, monkeypatch):
    files = {
        OPENCODE_SKILL: build_skill("a", "Then run /spec-apply."),
        CLAUDE_SKILL: build_skill("a", "Then run /spec:apply."),
    }
    found = get_findings(tmp_path, files)
    assert get_column_values(found, "rule") == ["skill-conflict"]
    assert "V1 may load the other tool's variant" in found.message[0]
    assert found.fix[0].startswith("Keep both. Start OpenCode with `OPENCODE_DISABLE_CLAUDE_CODE_SKILLS=1`")
    assert get_column_values(get_findings(tmp_path, files, opencode="v2"), "rule") == []
    monkeypatch.setenv("OPENCODE_DISABLE_CLAUDE_CODE_SKILLS", "1")
    answer = ocr.explain(tmp_path, home=write_files(tmp_path / "home", {}))
    assert answer["skills"]["a"]["path"] == str(tmp_path / OPENCODE_SKILL)


def test_content_difference_is_not_tool_variant(tmp_path):
    files = {
        OPENCODE_SKILL: build_skill("a", "Run /spec-apply, and push."),
        CLAUDE_SKILL: build_skill("a", "Run /spec:apply, and never push."),
    }
    assert get_findings(tmp_path, files).fix[0].endswith("merge them into one copy in `.claude/skills/a`.")


@pytest.mark.parametrize("path", [".claude/CLAUDE.md", ".github/copilot-instructions.md", ".cursor/rules/a.mdc"])
def test_no_instructions_names_those_for_another_tool(tmp_path, path):
    found = get_findings(tmp_path, {"AGENTS.md": None, path: GUIDE, "pkg/GEMINI.md": GUIDE})
    assert get_column_values(found, "rule", "path", "related") == [("no-instructions", ".", path)]
    assert f"`{path}`" in found.message[0]
    assert "GEMINI" not in found.message[0]


def test_claude_md_only_gives_one_finding_naming_codex(tmp_path):
    found = get_findings(tmp_path, {"AGENTS.md": None, "CLAUDE.md": GUIDE, **CODEX})
    assert get_column_values(found, "rule") == ["fallback-only"]
    assert "Codex does not read it either." in found.message[0]


@pytest.mark.parametrize(
    ("others", "expected_text"), [(CODEX, "to `.codex/skills`"), (COPILOT, "DISABLE_EXTERNAL_SKILLS")]
)
def test_variant_stays_where_its_tool_reads_it(tmp_path, others, expected_text):
    files = {
        OPENCODE_SKILL: build_skill("a", "Then run /spec-apply."),
        SHARED_SKILL: build_skill("a", "Then run $spec-apply."),
        **others,
    }
    assert expected_text in get_findings(tmp_path, files).fix[0]


@pytest.mark.parametrize(("path", "verb"), [(SHARED_SKILL, "Keep"), (OPENCODE_SKILL, "Put")])
def test_advice_says_keep_only_if_the_skill_is_there_already(tmp_path, path, verb):
    found = get_findings(tmp_path, {path: build_skill("a"), "CLAUDE.md": "-> AGENTS.md", **CODEX})
    assert found.fix[0].startswith(f"{verb} the skill in `.agents/skills/a`")


def test_several_conflicts_name_the_other_copy_of_the_first(tmp_path):
    files = {
        f"{tool}/skills/{name}/SKILL.md": build_skill(name, tool * 2)
        for tool in (".opencode", ".agents")
        for name in "ab"
    }
    assert "For example, `a` is also in `.opencode/skills/a`." in get_findings(tmp_path, files).message[0]
