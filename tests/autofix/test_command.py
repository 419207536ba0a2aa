"""`fix` on the command line, for one repository and for a fleet, and the advice that other commands take from it."""

import json
import re
import subprocess
from pathlib import Path

import pytest

import opencode_report as ocr
from tests.autofix.helpers import ADVICE, AGENT, ROOT, SKILL, fix_checkout, snapshot_files
from tests.helpers import build_markdown, build_skill, commit_files, run_cli, run_git, write_files

BROKEN = {"CLAUDE.md": ADVICE, SKILL: build_markdown("description: Use it."), AGENT: build_markdown("color: mauve")}


def test_standard_output_is_only_the_patch(tmp_path):
    repo = commit_files(tmp_path / "repo", BROKEN)
    done = run_cli("fix", cwd=repo)
    assert done.returncode == 0
    assert "Can fix 2 problems in 1 repository" in done.stderr
    assert "--unsafe fixes 1 more problem" in done.stderr
    assert run_git(repo, "status", "--porcelain") == ""
    subprocess.run(["git", "apply"], cwd=repo, input=done.stdout, text=True, check=True)
    assert run_cli("fix", cwd=repo).stdout == ""


def test_fix_continues_after_unwritable_repository(tmp_path):
    clean, dirty = (commit_files(tmp_path / "src" / name, BROKEN) for name in ("clean", "dirty"))
    write_files(dirty, {"CLAUDE.md": "Mine.\n"})
    done = run_cli("fix", "src", "--write")
    assert done.returncode == 3
    assert "Left dirty untouched. `CLAUDE.md` has uncommitted content" in done.stderr
    assert [(repo / "AGENTS.md").exists() for repo in (clean, dirty)] == [True, False]
    assert run_git(clean, "rev-list", "--count", "HEAD") == "1"


@pytest.mark.parametrize(
    ("arguments", "expected_error"),
    [
        (["--rule", "droped"], "Did you mean 'dropped'"),
        (["--for", "v1"], "Valid: v2"),
        (["--write", "-o", "x"], "Choose one"),
    ],
)
def test_wrong_usage(arguments, expected_error):
    done = run_cli("fix", *arguments)
    assert (done.returncode, expected_error in done.stderr) == (2, True)


def test_fix_of_url_gives_patch_and_rejects_write(tmp_path):
    repo = commit_files(tmp_path / "repo", BROKEN)
    run_git(repo, "config", "uploadpack.allowFilter", "true")
    assert list(ocr.fix(repo.as_uri(), unsafe=True).patches.values()) == [ocr.fix(repo, unsafe=True).patches["repo"]]
    assert "Use -o DIR" in ocr.fix(repo.as_uri(), write=True).not_written["repo"]


def test_printed_result_names_each_failure_and_its_cause(tmp_path):
    modified = commit_files(tmp_path / "modified", BROKEN)
    for path in BROKEN:
        (modified / path).write_text(BROKEN[path] + "\n")
    result = ocr.fix(modified, (tmp_path / "missing.git").as_uri(), write=True, unsafe=True)
    ((unreadable_repo, read_error),) = result.unreadable.items()
    printed = " ".join(repr(result).split())
    assert f"Left modified untouched. {result.not_written['modified']}" in printed
    assert f"Could not read {unreadable_repo}. {read_error}" in printed


def test_documented_recipe_creates_branches(tmp_path):
    for name, files in {"api": BROKEN, "fine": ROOT}.items():
        commit_files(tmp_path / "src/acme" / name, files)
        run_git(tmp_path / "src/acme" / name, "config", "user.name", "Test")
        run_git(tmp_path / "src/acme" / name, "config", "user.email", "test@example.com")
    expected = fix_checkout(commit_files(tmp_path / "twin", BROKEN))[0]
    assert run_cli("fix", "src", "-o", "fixes").returncode == 0
    assert sorted(snapshot_files(tmp_path / "fixes")) == ["acme/api.md", "acme/api.patch"]
    page = (Path(__file__).parents[2] / "docs/guides/fixing.md").read_text("utf-8")
    recipe = next(block for block in re.findall(r"(?s)```sh\n(.*?)```", page) if "git switch" in block)
    subprocess.run(["sh", "-ec", recipe], check=True)
    assert run_git(tmp_path / "src/acme/api", "branch", "--show-current") == "fix-agent-files"
    assert run_git(tmp_path / "src/acme/api", "status", "--porcelain") == ""
    assert snapshot_files(tmp_path / "src/acme/api") == expected
    run_cli("fix", "src", "-o", "fixes")
    assert snapshot_files(tmp_path / "fixes") == {"acme/": None}


def test_fix_description_lists_problems_and_effects(tmp_path):
    odd = {".opencode/skills/a`@team <b>/SKILL.md": build_skill("a-team")}
    text = ocr.fix(commit_files(tmp_path / "repo", BROKEN | odd), unsafe=True).descriptions["repo"]
    assert "(`skill-name-missing`)" in text
    assert "OpenCode V1 now starts." in text
    assert "OpenCode V1 now loads 1 skill (`deploy`)." in text
    assert "it drops the value of `color`" in text.partition("## Please check")[2]
    assert not re.search(r"(?<!\\)[@<]", re.sub(r"(?<!\\)`[^`\n]*`", "", text))


def test_explain_gives_the_same_advice_when_it_compares(tmp_path):
    repo = commit_files(tmp_path / "repo", BROKEN)
    assert ocr.explain(repo, home=tmp_path, compare="v2")["problems"] == ocr.explain(repo, home=tmp_path)["problems"]


def test_check_explain_and_sarif_name_the_command(tmp_path):
    result = ocr.check(repo := commit_files(tmp_path / "repo", BROKEN))
    assert repr(result).endswith("`opencode-report fix` can repair 2 findings, and 1 more with --unsafe.")
    results = {found["ruleId"]: found for found in json.loads(result.format("sarif"))["runs"][0]["results"]}
    assert results["does-not-start"]["message"]["text"].endswith("`opencode-report fix --write --unsafe` does this.")
    fixes = {problem["effect"]: problem["fix"] for problem in ocr.explain(repo, home=tmp_path)["problems"]}
    assert fixes["dropped"].endswith("`opencode-report fix --write` does this.")
