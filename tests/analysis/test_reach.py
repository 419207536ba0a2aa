"""The `reach` table, the tools in use, and `explain` for other tools."""

import json

import pytest

import opencode_report as ocr
from opencode_report import limits
from opencode_report.errors import UsageError
from tests.helpers import SECRET, build_markdown, build_skill, commit_files, get_column_values, run_cli, write_files

COLUMNS = ("v1", "v2", "claude", "codex", "copilot")
ALL = ("full",) * 5


def scan_reach(directory, **options):
    table = ocr.scan(directory, jobs=1, **options).reach
    return {path: tuple(cells) for path, *cells in get_column_values(table, "path", *COLUMNS)}


@pytest.mark.parametrize("opencode", ["v1", "v2"])
def test_reach_has_column_per_tool_for_either_version(tmp_path, opencode):
    files = {"CLAUDE.md": "Use tabs.\n", ".codex/skills/a/SKILL.md": build_skill("a"), "pkg/AGENTS.md": "Nested.\n"}
    assert scan_reach(write_files(tmp_path, files), opencode=opencode) == {
        "CLAUDE.md": ("full", "none", "full", "none", "full"),
        ".codex/skills/a/SKILL.md": ("none", "none", "none", "full", "none"),
    }


@pytest.mark.parametrize("claude", ["-> AGENTS.md", "Use tabs.\r\n", "Also:\n\n@AGENTS.md\n"])
def test_reach_counts_symlinks_copies_and_imports(tmp_path, claude):
    assert scan_reach(write_files(tmp_path, {"AGENTS.md": "Use tabs.\n", "CLAUDE.md": claude}))["AGENTS.md"] == ALL


def test_reach_is_equal_for_checkout_and_url(tmp_path):
    files = {
        "AGENTS.md": "@docs/a.md\n",
        "docs/a.md": "@b.md\n",
        "docs/b.md": "Use tabs.\n",
        ".agents/skills/a/SKILL.md": build_skill("a"),
        ".claude/skills": "-> ../.agents/skills",
    }
    repo = commit_files(tmp_path / "repo", files)
    imported = ("none", "none", "full", "none", "full")
    expected = dict.fromkeys(("AGENTS.md", ".agents/skills/a/SKILL.md", ".claude/skills/a/SKILL.md"), ALL)
    assert scan_reach(repo) == scan_reach(repo.as_uri()) == expected | {"docs/a.md": imported, "docs/b.md": imported}


def test_reach_reasons_explain_missing_text(tmp_path):
    table = ocr.scan(write_files(tmp_path, {"AGENTS.md": "x" * 40_000, "CLAUDE.md": "Use tabs.\n"}), jobs=1).reach
    row = table.set_index("path").loc["AGENTS.md"]
    assert (row.claude, row.codex) == ("none", "cut")
    assert json.loads(row.reasons) == {
        "claude": "Claude Code skips it because `CLAUDE.md` hides it.",
        "codex": "Codex cuts it because it has 40,000 bytes, and the limit is 32,768.",
    }


@pytest.mark.parametrize(
    ("files", "tools"),
    [
        ({"AGENTS.md": "A.", ".agents/skills/a/SKILL.md": build_skill("a"), ".github/workflows/ci.yml": ""}, []),
        ({".claude/settings.json": "{}", ".github/copilot-instructions.md": "A."}, ["claude", "copilot"]),
        ({"AGENTS.override.md": "A."}, ["codex"]),
        ({"CLAUDE.md": "A.", "opencode-report.toml": 'tools = ["codex"]'}, ["codex"]),
        ({"CLAUDE.md": "A.", "opencode-report.toml": "tools = []"}, []),
    ],
)
def test_scan_detects_tools_in_use(tmp_path, files, tools):
    write_files(tmp_path, {"opencode-report.toml": ""} | files)
    assert json.loads(ocr.scan(tmp_path, config=tmp_path / "opencode-report.toml").repos.tools[0]) == tools


def test_misspelt_tool_error_suggests_name(tmp_path):
    write_files(tmp_path, {"opencode-report.toml": 'tools = ["claud"]'})
    with pytest.raises(UsageError, match="Did you mean 'claude'"):
        ocr.scan(tmp_path, config=tmp_path / "opencode-report.toml")
    with pytest.raises(UsageError, match="Did you mean 'codex'"):
        ocr.explain(write_files(tmp_path, {"opencode-report.toml": None}), tool="codx")


def test_unread_lists_tools_that_read_file(tmp_path):
    files = {
        ".claude/rules/scoped.md": build_markdown("paths: src/**"),
        ".cursorrules": "A.",
        "pkg/GEMINI.md": "B.",
        "pkg/.codex/skills/a/SKILL.md": build_skill("a"),
    }
    assert {
        path: json.loads(cell)
        for path, cell in get_column_values(ocr.scan(commit_files(tmp_path, files)).unread, "path", "read_by")
    } == {
        ".claude/rules/scoped.md": ["claude", "copilot"],
        ".cursorrules": [],
        "pkg/GEMINI.md": ["copilot"],
        "pkg/.codex/skills/a/SKILL.md": ["codex"],
    }


def test_explain_compares_any_two_tools(tmp_path):
    files = {"AGENTS.md": "A.", "CLAUDE.md": "B.", ".claude/skills/folder/SKILL.md": build_skill("named")}
    commit_files(tmp_path, files)

    def list_changes(**options):
        result = ocr.explain(tmp_path, home=tmp_path, **options)
        return sorted((change["change"], change["path"].removeprefix(f"{tmp_path}/")) for change in result["changes"])

    renamed = ("renamed", ".claude/skills/folder/SKILL.md")
    assert list_changes(compare="claude") == [("gained", "CLAUDE.md"), ("lost", "AGENTS.md"), renamed]
    assert list_changes(tool="claude", compare="v1") == [("gained", "AGENTS.md"), ("lost", "CLAUDE.md"), renamed]
    assert list_changes(tool="copilot", compare="codex") == [("lost", renamed[1]), ("lost", "CLAUDE.md")]


def test_explain_tool_reports_unloaded_files_and_masks_secrets(tmp_path):
    commit_files(tmp_path, {".github/skills/a/SKILL.md": build_markdown(f"name: a\ndescription: Key: {SECRET}")})
    for output_format in ("text", "json"):
        output = run_cli("explain", tmp_path, "--tool", "copilot", "--format", output_format).stdout
        assert "Copilot CLI ignores it because" in output
        assert SECRET not in output


@pytest.mark.parametrize(("tool", "listed"), [("codex", 449), ("copilot", 513)])
def test_skill_list_is_truncated_at_tool_limit(tmp_path, tool, listed):
    paths = {f"skill-{number:04}": f".agents/skills/skill-{number:04}/SKILL.md" for number in range(700)}
    write_files(
        tmp_path,
        {path: build_markdown(f"name: {name}\ndescription: About repo/{path}") for name, path in paths.items()},
    )
    assert list(ocr.explain(tmp_path, tool=tool)["skills"]) == list(paths)[:listed]


def test_file_size_limit_is_per_tool(tmp_path):
    files = {
        "CLAUDE.md": "@big.md\n",
        "big.md": "x\n" * 135_000,
        ".claude/skills/a/SKILL.md": build_skill("a", "x" * 1_100_000),
    }
    table = scan_reach(write_files(tmp_path, files))
    assert table["big.md"] == ("none", "none", "full", "none", "none")
    assert table[".claude/skills/a/SKILL.md"][2] == "none"


@pytest.mark.parametrize(
    "files",
    [
        {"CLAUDE.md": "".join(f"@a{number}.md\n" for number in range(limits.IMPORT_MENTIONS + 1))},
        {"CLAUDE.md": "@a.md\n" + "x" * limits.IMPORTING_CHARACTERS, "a.md": "A."},
        {"CLAUDE.md": "@a.md\n", "a.md": "x" * (limits.FILE_BYTES + 1)},
        {"CLAUDE.md": "".join(f"@a{number}.md\n" for number in range(limits.IMPORTED_FILES + 1))}
        | {f"a{number}.md": "A." for number in range(limits.IMPORTED_FILES + 1)},
        {".claude/rules/a.md": build_markdown("paths: " + "[" * 200)},
    ],
)
def test_input_over_limit_is_reported_unreadable(tmp_path, files):
    assert "unreadable-file" in set(ocr.scan(write_files(tmp_path, files)).findings.rule)


def test_imports_are_confined_to_repository(tmp_path):
    write_files(tmp_path, {"outside.md": "Private.\n"})
    imports = f"@../outside.md\n@{tmp_path}/outside.md\n@link.md\n@.git/config\n@~/outside.md\n"
    repo = commit_files(tmp_path / "repo", {"CLAUDE.md": imports, "link.md": "-> ../outside.md"})
    assert list(scan_reach(repo)) == ["CLAUDE.md"]
