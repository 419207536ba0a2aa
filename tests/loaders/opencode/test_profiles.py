"""The configurable search, what-if, and the text output of `explain`."""

import json
from pathlib import Path

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, run_cli, write_files

WIDE_SEARCH_CONFIG = json.dumps(
    {"instructions": {"searchBoundary": "filesystem-root", "fileTypes": ["AGENTS.md", "CLAUDE.md"]}}
)


@pytest.fixture
def api(tmp_path):
    write_files(
        tmp_path,
        {"AGENTS.md": "Outside.\n", "co/AGENTS.md": "Company.\n", "co/services/AGENTS.md": "Services.\n", "home/x": ""},
    )
    return commit_files(tmp_path / "co/services/api", {"CLAUDE.md": "Api.\n"})


def read_instructions(directory, **options):
    explanation = ocr.explain(directory, home=Path("home").absolute(), **options)
    return [Path(path).read_text().strip(".\n") for path in explanation["instructions"]]


def test_search_options_select_instructions(api):
    assert read_instructions(api) == read_instructions(api, opencode="proposal") == ["Api"]
    assert read_instructions(api, search_boundary="filesystem-root") == ["Services", "Company", "Outside"]
    assert read_instructions(api, file_types="AGENTS.md") == []
    assert read_instructions(api, search_boundary="filesystem-root", file_types=["CLAUDE.md", "AGENTS.md"])[:2] == [
        "Api",
        "Services",
    ]


def test_coverage_includes_files_above_repository(api):
    fleet = ocr.scan(api, search_boundary="filesystem-root")
    assert get_column_values(fleet.instructions.query("scope == 'above'"), "path") == [
        "../../../AGENTS.md",
        "../../AGENTS.md",
        "../AGENTS.md",
    ]
    assert get_column_values(fleet.coverage, "state", "nearest") == [("inherited", "../AGENTS.md")]


def test_proposal_config_searches_up_to_source_directory(api, tmp_path):
    commit_files(api, {"opencode.json": WIDE_SEARCH_CONFIG})
    loaded = get_column_values(ocr.scan(tmp_path / "co", opencode="proposal").instructions, "path", "status")
    assert loaded == [("../../AGENTS.md", "loaded"), ("../AGENTS.md", "loaded"), ("CLAUDE.md", "loaded")]
    assert read_instructions(api, opencode="proposal", search_boundary="git-root") == ["Api"]


def test_proposed_config_blocks_v1_and_is_validated(api):
    commit_files(api, {"opencode.json": WIDE_SEARCH_CONFIG})
    blocker = ocr.scan(api).findings.iloc[0]
    assert "no release of OpenCode" in blocker.message
    assert '["../AGENTS.md", "CLAUDE.md"]' in blocker.fix
    commit_files(api, {"opencode.json": '{"instructions": {"searchBoundary": "home"}}'})
    assert "`git-root` or `filesystem-root`" in ocr.scan(api, opencode="proposal").findings.message[0]


def test_scan_reports_what_if_for_search_variants(api, tmp_path):
    commit_files(api, {"CONTEXT.md": "Context.\n"})
    assert get_column_values(ocr.scan(tmp_path / "co").what_if, "profile", "name", "change") == [
        ("all-file-types", "CONTEXT.md", "gained"),
        ("v2", "CLAUDE.md", "lost"),
        ("wider-boundary", "../../AGENTS.md", "gained"),
        ("wider-boundary", "../AGENTS.md", "gained"),
        ("wider-boundary", "CLAUDE.md", "lost"),
    ]


def test_scan_reports_what_if_for_other_version(tmp_path):
    files = {
        "AGENTS.md": "-> CLAUDE.md",
        "CLAUDE.md": "Linked, so not lost.\n",
        ".opencode/skills/folder/SKILL.md": build_skill("named"),
        ".opencode/skills/flat.md": build_skill("flat"),
        ".opencode/agents/gone.md": build_markdown("model: sonnet"),
        ".opencode/agents/loose.md": build_markdown("mode: all\ndisabled: false\npermission:\n  bash: deny"),
        ".opencode/agents/plain.md": "Text.\n",
        ".opencode/commands/c.md": "Outer.\n",
        "pkg/.opencode/commands/c.md": "Inner.\n",
    }
    repo = commit_files(tmp_path / "repo", files)
    fleet = ocr.scan(repo)
    assert get_column_values(fleet.what_if, "name", "change", "after") == [
        ("c", "winner", "pkg/.opencode/commands/c.md"),
        ("flat", "gained", "loaded"),
        ("gone", "lost", "rejected"),
        ("loose", "unrestricted", "edit: allow, shell: allow"),
        ("named", "renamed", "folder"),
        ("plain", "mode", "primary"),
    ]
    assert get_column_values(fleet.repos, "other_version") == ["losses"]
    v2_fleet = ocr.scan(repo, opencode="v2")
    assert {("v1", "flat", "lost"), ("v1", "gone", "gained")} < set(
        get_column_values(v2_fleet.what_if, "profile", "name", "change")
    )
    assert get_column_values(v2_fleet.repos, "opencode") == ["OpenCode V2 (2.2.5)"]


def test_explain_prints_status_and_reason(api):
    write_files(
        api, {"AGENTS.md": "Own.\n", ".opencode/agents/a.md": build_markdown("color: blue"), "a/AGENTS.md": "Nested.\n"}
    )
    result = run_cli("explain", api, "--home", "home", "--read", api / "a/x.py")
    assert result.returncode == 0
    for expected in (
        "OpenCode V1 (1.19.5)",
        "does not start",
        ".opencode/agents/a.md:2",
        "`AGENTS.md` hides it",
        "adds a/AGENTS.md",
    ):
        assert expected in result.stdout


def test_explain_compares_two_profiles(api):
    assert "lost         instruction CLAUDE.md" in run_cli("explain", api, "--home", "home", "--compare", "v2").stdout
    write_files(Path(), {"opencode-report.toml": 'opencode = "v2"'})
    assert json.loads(run_cli("explain", api, "--home", "home", "--format", "json").stdout)["release"] == "2.2.5"
