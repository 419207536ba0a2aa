"""From directories to tables."""

import json
import os
import subprocess

import pytest

import opencode_report as ocr
from tests.helpers import (
    COMMAND,
    build_markdown,
    build_skill,
    commit_files,
    get_column_values,
    run_cli,
    run_git,
    write_files,
)

INSTRUCTIONS = "Run the tests.\n"


def test_scan_finds_each_repository_once(tmp_path):
    library = commit_files(tmp_path / "library", {"AGENTS.md": INSTRUCTIONS})
    app = commit_files(
        tmp_path / "src/team/app", {".gitignore": "clones/\nnode_modules/\n"}, origin="git@example.com:acme/app.git"
    )
    run_git(app, "submodule", "add", str(library), "lib")
    run_git(app, "worktree", "add", "-q", "../app-fix")
    commit_files(app / "tools/inner", {})
    commit_files(app / "clones/other", {})
    commit_files(app / "node_modules/package", {})
    (tmp_path / "src/again").symlink_to(app)
    fleet = ocr.scan(tmp_path / "src", app)
    names = [name.rpartition("/")[2] for name in fleet.repos.repo]
    assert sorted(names) == ["app", "app@app-fix", "inner", "lib", "other"]
    assert get_column_values(fleet.instructions, "path") == ["AGENTS.md"]


def test_duplicate_names_are_qualified_by_host_or_parent(tmp_path):
    commit_files(tmp_path / "a", {}, origin="https://one.example.com/acme/api.git")
    commit_files(tmp_path / "b", {}, origin="ssh://git@two.example.com:2222/acme/api")
    sources = [
        tmp_path / "a",
        tmp_path / "b",
        commit_files(tmp_path / "x/web", {}),
        commit_files(tmp_path / "y/web", {}),
    ]
    fleet = ocr.scan(sources)
    assert get_column_values(fleet.repos, "repo") == [
        "one.example.com/acme/api",
        "two.example.com:2222/acme/api",
        "x/web",
        "y/web",
    ]
    assert fleet.findings.fingerprint.is_unique


def test_directory_without_git_is_one_repository(tmp_path):
    fleet = ocr.scan(
        write_files(tmp_path / "plain", {"AGENTS.md": INSTRUCTIONS, "node_modules/p/AGENTS.md": INSTRUCTIONS})
    )
    assert get_column_values(fleet.instructions, "repo", "path", "tracked") == [("plain", "AGENTS.md", None)]


def test_subdirectory_resolves_to_its_repository(tmp_path):
    repo = commit_files(tmp_path / "repo", {"AGENTS.md": INSTRUCTIONS, "src/main.py": ""})
    assert get_column_values(ocr.scan(repo / "src").repos, "repo", "root_state") == [("repo", "own")]


def test_untracked_and_ignored_files_are_marked(tmp_path):
    repo = commit_files(tmp_path / "repo", {"AGENTS.md": INSTRUCTIONS, ".gitignore": "CLAUDE.md\n.opencode/\ndist/\n"})
    write_files(
        repo,
        {
            "new/AGENTS.md": INSTRUCTIONS,
            "own/CLAUDE.md": INSTRUCTIONS,
            "dist/AGENTS.md": INSTRUCTIONS,
            ".opencode/skills/a/SKILL.md": build_skill("a"),
        },
    )
    fleet = ocr.scan(repo)
    assert get_column_values(fleet.instructions, "path", "tracked", "git_ignored") == [
        ("AGENTS.md", True, False),
        ("new/AGENTS.md", False, False),
        ("own/CLAUDE.md", False, True),
    ]
    assert get_column_values(fleet.skills, "status", "git_ignored") == [("loaded", True)]


def test_exclusion_settings_mark_files_excluded(tmp_path):
    directories = ("tests", "build", "tests/fixtures/x", "vendor/y", "legacy")
    files = {f"{directory}/AGENTS.md": INSTRUCTIONS for directory in directories} | {
        ".claude/skills/vendor/SKILL.md": build_skill("vendor")
    }
    repo = commit_files(tmp_path / "repo", files)

    def list_excluded(settings):
        fleet = ocr.scan(repo, config=write_files(tmp_path, {"s.toml": settings}) / "s.toml")
        return [
            path
            for table in (fleet.instructions, fleet.skills)
            for path in get_column_values(table.query("status == 'excluded'"), "path")
        ]

    assert list_excluded("") == ["tests/fixtures/x/AGENTS.md", "vendor/y/AGENTS.md"]
    assert list_excluded('exclude = ["legacy/**", ".claude/skills/v*"]') == [
        "legacy/AGENTS.md",
        ".claude/skills/vendor/SKILL.md",
    ]
    assert len(list_excluded('extend_exclude = ["build"]')) == 3


def test_coverage_has_state_per_package(tmp_path):
    files = {
        "a/package.json": "",
        "a/AGENTS.md": INSTRUCTIONS,
        "a/deep/go.mod": "",
        "b/App.csproj": "",
        "b/CLAUDE.md": INSTRUCTIONS,
    }
    fleet = ocr.scan(
        commit_files(tmp_path / "repo", files | {"c/pom.xml": "", "README.md": "", ".opencode/package.json": ""})
    )
    assert get_column_values(fleet.coverage, "folder", "state", "files", "nearest") == [
        (".", "none", 8, None),
        ("a", "own", 3, "a/AGENTS.md"),
        ("a/deep", "inherited", 1, "a/AGENTS.md"),
        ("b", "fallback", 2, "b/CLAUDE.md"),
        ("c", "none", 1, None),
    ]
    assert get_column_values(fleet.repos, "coverage", "packages") == [(5 / 8, 4)]


def test_instructions_have_load_status(tmp_path):
    files = {
        "AGENTS.md": INSTRUCTIONS,
        "CLAUDE.md": "-> AGENTS.md",
        "a/CLAUDE.md": "Other.\n",
        "b/AGENTS.md": "",
        "docs/x.md": INSTRUCTIONS,
    }
    repo = commit_files(tmp_path / "repo", files | {"opencode.json": '{"instructions": ["docs/*.md"]}'})
    fleet = ocr.scan(repo)
    assert get_column_values(fleet.instructions, "path", "status", "loads_on_read") == [
        ("AGENTS.md", "loaded", False),
        ("CLAUDE.md", "shadowed", False),
        ("a/CLAUDE.md", "loaded", True),
        ("b/AGENTS.md", "ignored", False),
        ("docs/x.md", "loaded", False),
    ]
    assert get_column_values(fleet.shadowing, "loser", "relation") == [("CLAUDE.md", "same_file")]
    assert (
        get_column_values(ocr.scan(repo, opencode="v2").instructions.query("name == 'CLAUDE.md'"), "status")
        == ["ignored"] * 2
    )


def test_shadowing_compares_all_skill_files(tmp_path):
    files = {
        f"{tool}/skills/{name}/SKILL.md": build_skill(name)
        for tool in (".claude", ".opencode")
        for name in ("copy", "script")
    }
    files |= {".claude/skills/script/run.sh": "old", ".opencode/skills/script/run.sh": "new"}
    files |= {
        ".opencode/skills/link/SKILL.md": build_skill("link"),
        ".claude/skills/link": "-> ../../.opencode/skills/link",
    }
    repo = commit_files(tmp_path / "repo", files)
    assert get_column_values(ocr.scan(repo).shadowing, "name", "relation", "certain", "differs") == [
        ("copy", "identical", False, None),
        ("link", "same_file", False, None),
        ("script", "diverged", False, '["run.sh"]'),
    ]
    assert ocr.scan(repo, opencode="v2").shadowing.certain.all()


def test_status_is_relative_to_owning_directory(tmp_path):
    inner, outer = "pkg/.opencode/skills/x/SKILL.md", ".opencode/skills/x/SKILL.md"
    repo = commit_files(
        tmp_path / "repo",
        {
            inner: build_skill("x", "Inner."),
            outer: build_skill("x"),
            "pkg/.opencode/agents/a.md": build_markdown("color: blue"),
        },
    )
    v1, v2 = ocr.scan(repo), ocr.scan(repo, opencode="v2")
    assert get_column_values(v1.skills, "folder", "status") == [(".", "loaded"), ("pkg", "shadowed")]
    assert get_column_values(v2.shadowing, "winner", "loser", "folder") == [(inner, outer, "pkg")]
    assert get_column_values(v1.repos, "starts") == [True]
    assert "does not start in `pkg`" in v1.findings.message[0]


def test_scan_fills_agent_command_and_config_columns(tmp_path):
    config = {
        "permission": {"bash": "ask"},
        "agent": {"qa": {"mode": "subagent", "permission": {"edit": "deny"}}, "off": {"disable": True}},
        "mcp": {"docs": {"type": "remote", "url": "https://example.com"}, "old": {"enabled": False}},
        "plugin": ["notify@2", "file:///somewhere/mine.js"],
    }
    files = {
        "opencode.json": json.dumps(config),
        ".opencode/agents/qa.md": build_markdown("model: p/m"),
        ".opencode/agent/team/ops.md": build_markdown('permission:\n  bash:\n    "*": allow\n    "rm *": deny'),
        ".opencode/commands/team/log.md": build_markdown("agent: qa\nsubtask: true", "$2 $ARGUMENTS !`git log`"),
    }
    fleet = ocr.scan(commit_files(tmp_path / "repo", files))
    assert get_column_values(
        fleet.agents, "name", "inline", "status", "mode", "edit_permission", "shell_permission"
    ) == [
        ("off", True, "disabled", None, None, None),
        ("qa", False, "loaded", "subagent", "deny", "ask"),
        ("qa", True, "merged", "subagent", "deny", "ask"),
        ("team/ops", False, "loaded", "all", "allow", "allow"),
    ]
    assert get_column_values(fleet.commands, "name", "agent", "subtask", "arguments", "shell_substitutions") == [
        ("team/log", "qa", True, '["$2","$ARGUMENTS"]', '["git log"]')
    ]
    assert get_column_values(fleet.configs, "mcp_servers", "plugins") == [('["docs"]', '["notify@2","mine.js"]')]


@pytest.mark.parametrize(
    ("config", "starts"),
    [
        ('{"model": "{env:MODEL}"}', True),
        ('{"agent": {"a": {"steps": {env:N}}}}', None),
        ('{"agent": {"a": {"mode": "{env:MODE}"}}}', None),
        ('{"agent": {"a": {"prompt": "{file:~/prompt}"}}}', None),
        ('{"agent": {"a": {"prompt": "{file:gone}"}}}', False),
        ('{"agent": {"a": {"steps": {env:N}}}, "model": 4}', False),
    ],
)
def test_starts_is_null_when_undecidable(tmp_path, config, starts):
    assert get_column_values(ocr.scan(write_files(tmp_path / "repo", {"opencode.json": config})).repos, "starts") == [
        starts
    ]


def test_home_is_listed_once_and_shadows_in_each_repository(tmp_path):
    home = write_files(
        tmp_path / "home",
        {".config/opencode/skills/x/SKILL.md": build_skill("x", "Mine."), ".claude/CLAUDE.md": INSTRUCTIONS},
    )
    for name in ("a", "b"):
        commit_files(tmp_path / "src" / name, {".claude/skills/x/SKILL.md": build_skill("x")})
    fleet = ocr.scan(tmp_path / "src", home=home)
    personal = "~/.config/opencode/skills/x/SKILL.md"
    assert get_column_values(fleet.skills.query("scope == 'home'"), "repo", "path", "status") == [
        (None, personal, "loaded")
    ]
    assert get_column_values(fleet.shadowing, "repo", "winner") == [("a", personal), ("b", personal)]
    assert get_column_values(fleet.instructions, "path") == ["~/.claude/CLAUDE.md"]
    assert get_column_values(fleet.repos, "root_state") == ["none", "none"]


def test_unread_files_name_their_tool(tmp_path):
    files = dict.fromkeys((".claude/agents/a.md", ".cursor/rules/a.mdc", "skills/a/SKILL.md", ".github/README.md"), "")
    linked = {"shared/b/SKILL.md": build_skill("b"), ".claude/skills": "-> ../shared"}
    assert get_column_values(ocr.scan(commit_files(tmp_path / "repo", files | linked)).unread, "path", "tool") == [
        (".claude/agents/a.md", "Claude Code"),
        (".cursor/rules/a.mdc", "Cursor"),
        ("skills/a/SKILL.md", None),
    ]


@pytest.mark.parametrize(
    ("owners", "team"),
    [
        ("* @acme/old\n/docs @acme/docs\n* @someone @acme/web # now\n", "web"),
        ("[Backend] @acme/api\n*\n", "api"),
        ("/a @acme/a\n/b @acme/b\n/c @acme/b\n", "b"),
        ("* someone@example.com\n", None),
    ],
)
def test_team_is_read_from_codeowners(tmp_path, owners, team):
    assert get_column_values(
        ocr.scan(write_files(tmp_path / "repo", {".github/CODEOWNERS": owners})).repos, "team"
    ) == [team]


def test_audit_continues_after_damaged_repository(tmp_path):
    commit_files(tmp_path / "src/good", {"AGENTS.md": INSTRUCTIONS})
    write_files(commit_files(tmp_path / "src/bad", {"AGENTS.md": INSTRUCTIONS}), {".git/index": "garbage"})
    process = run_cli("audit", "src")
    assert (process.returncode, process.stderr.count("Could not read bad.")) == (3, 1)
    assert get_column_values(ocr.load("reports/audit.db").repos, "repo", "root_state") == [
        ("bad", None),
        ("good", "own"),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["audit", "nowhere"], "nowhere does not exist"),
        (["explain", "nowhere"], "nowhere does not exist"),
        (["report", "nowhere.db"], "nowhere.db is not a file"),
        (["check", "--opencode", "v3"], "Valid: auto, v1, v2, proposal."),
        (["check", "--search-boundary", "home"], "Valid: git-root, filesystem-root."),
        (["explain", "--file-types", "agents.md"], "Valid: AGENTS.md, CLAUDE.md, CONTEXT.md."),
        (["check", "--home", "nowhere"], "is not a directory"),
        (["scan", "file:///nowhere", "--db", "a.db", "--since", "01/02/2024"], "YYYY-MM-DD"),
        (["check"], "There is nothing to scan"),
        (["scan", "file:///nowhere", "--db", "a.db", "--every", "year"], "Unknown interval"),
        (["rules", "droped"], "Did you mean 'dropped'?"),
    ],
)
def test_usage_error_prints_one_line(tmp_path, arguments, message):
    process = run_cli(*arguments)
    assert (process.returncode, process.stdout, process.stderr.count("\n")) == (2, "", 1)
    assert message in process.stderr
    assert list(tmp_path.iterdir()) == []


def test_vendored_repository_is_listed_but_not_checked(tmp_path):
    app = commit_files(tmp_path / "app", {"AGENTS.md": INSTRUCTIONS})
    commit_files(app / "vendor/lib", {".opencode/skills/a/SKILL.md": "No header.\n", "opencode.json": "{"})
    fleet = ocr.scan(app)
    assert (get_column_values(fleet.skills, "repo", "status"), len(fleet.findings)) == ([("vendor/lib", "excluded")], 0)
    assert "1 of 1 repository has an AGENTS.md" in fleet.to_html("out").read_text("utf-8")


def test_scan_finds_repository_nested_in_symlinked_clone(tmp_path):
    commit_files(commit_files(tmp_path / "elsewhere/app", {}) / "lib", {})
    write_files(tmp_path / "src", {"app": "-> ../elsewhere/app"})
    assert get_column_values(ocr.scan("src").repos, "repo", "error") == [("app", None), ("app/lib", None)]


def test_scan_warns_of_non_git_project_among_clones(tmp_path, caplog):
    commit_files(tmp_path / "src/team/api", {})
    write_files(tmp_path / "src", {"team/AGENTS.md": INSTRUCTIONS, "unzipped/AGENTS.md": INSTRUCTIONS})
    assert get_column_values(ocr.scan("src").repos, "repo") == ["team/api"]
    skipped = "These directories are not git repositories, so they were skipped: unzipped. Name each as a source."
    assert caplog.messages == [skipped]


def test_second_clone_does_not_rename_first(tmp_path):
    for name in ("api", "api-copy"):
        commit_files(tmp_path / "src" / name, {}, origin="https://example.com/acme/api")
    assert get_column_values(ocr.scan("src").repos, "repo") == ["acme/api", "acme/api@api-copy"]


def test_directory_named_tilde_is_not_home(tmp_path):
    fleet = ocr.scan(commit_files(tmp_path / "app", {"AGENTS.md": INSTRUCTIONS, "~/AGENTS.md": INSTRUCTIONS}))
    assert get_column_values(fleet.instructions, "scope") == ["repo", "repo"]
    assert not fleet.instructions.path.str.startswith("~/").any()


def test_invalid_json_with_variable_blocks_startup(tmp_path):
    repo = write_files(tmp_path / "app", {"opencode.json": '{"model": "{env:MODEL}" "theme": "a"}'})
    assert get_column_values(ocr.scan(repo).repos, "starts") == [False]


def test_check_shows_progress_in_terminal(tmp_path):
    screen, terminal = os.openpty()
    subprocess.run([*COMMAND, "check", commit_files(tmp_path / "app", {})], stderr=terminal, check=True)
    os.write(terminal, b"\n")  # so that reading cannot block
    assert b"Scanning" in os.read(screen, 4096)
