"""The GitHub Action and the GitLab job, whose scripts run here as a runner would run them."""

import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest
import yaml

import opencode_report as ocr
from tests.helpers import COMMAND, build_markdown, commit_files, run_git, write_files

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = {step["name"]: step for step in ACTION["runs"]["steps"] if "run" in step}
BROKEN = {".opencode/agents/a.md": build_markdown("color: blue")}
HOSTILE = "main$(touch${IFS}injected);`touch${IFS}injected`'\""


def install_program(directory):
    program = (
        write_files(directory, {"opencode-report": f'#!/bin/sh\nexec {shlex.join(COMMAND)} "$@"\n'}) / "opencode-report"
    )
    program.chmod(0o755)


def create_pull_request(change, base="main", on_base=None):
    """A clone with a detached merge commit and no local branch, as a runner has it."""
    server = commit_files(Path("server").absolute(), {"AGENTS.md": "Run the tests.\n"} | (on_base or {}))
    run_git(server, "branch", "-M", base)
    run_git(Path(), "clone", "-q", server, "clone")
    clone = Path("clone").absolute()
    run_git(clone, "checkout", "-q", "--detach")
    run_git(clone, "branch", "-D", base)
    head = run_git(commit_files(clone, change), "rev-parse", "HEAD")
    run_git(clone, "checkout", "-q", f"origin/{base}")
    run_git(clone, "merge", "-q", "--no-ff", "-m", "Merge", head)
    return clone


def run_step(name, clone, **env):
    temp = clone.parent / "runner temp"
    given = dict.fromkeys(STEPS[name]["env"], "") | {"RUNNER_TEMP": str(temp)} | env
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", STEPS[name]["run"]]
    return subprocess.run(command, cwd=clone, env=os.environ | given, capture_output=True, text=True)


def run_review(clone, **env):
    install_program(clone.parent / "runner temp/opencode-report/bin")
    summary = write_files(clone.parent, {"summary.md": ""}) / "summary.md"
    return run_step("Review the change", clone, GITHUB_STEP_SUMMARY=str(summary), **env), summary.read_text()


@pytest.mark.parametrize("base", ["main", HOSTILE])
def test_action_summarizes_annotates_and_fails(base):
    change = {"AGENTS.md": "Skip the tests.\n", "opencode-report.toml": 'fail_on = "never"\n'} | BROKEN
    clone = create_pull_request(change, base)
    done, summary = run_review(clone, GITHUB_BASE_REF=base)
    assert done.returncode == 1, done.stderr
    assert done.stdout.startswith("::error file=.opencode/agents/a.md,line=2,title=does-not-start")
    assert "+Skip the tests." in summary
    assert not (clone / "injected").exists()


def test_action_ignores_base_findings_except_on_push():
    clone = create_pull_request({"main.py": ""}, on_base=BROKEN)
    done, summary = run_review(clone, GITHUB_BASE_REF="main")
    assert (done.returncode, len(summary.splitlines())) == (0, 1)
    done, summary = run_review(clone, GITHUB_BASE_REF="")
    assert (done.returncode, ".opencode/agents/a.md:2" in summary) == (1, True)


def test_action_summary_names_every_file():
    paths = [f".opencode/agents/a{index}.md" for index in range(120)]
    clone = create_pull_request(dict.fromkeys(paths, build_markdown("color: blue")))
    done, summary = run_review(clone, GITHUB_BASE_REF="main")
    assert done.returncode == 1
    assert [path for path in paths if f"    {path}:2" not in summary] == []


def test_action_fails_on_pull_request_target_unless_the_change_is_checked_out():
    clone = create_pull_request({"AGENTS.md": "Be brief.\n"})
    event = {"GITHUB_EVENT_NAME": "pull_request_target", "GITHUB_BASE_REF": "main"}
    event["PULL_REQUEST_HEAD"] = run_git(clone, "rev-parse", "HEAD^2")
    assert run_review(clone, **event)[0].returncode == 0
    run_git(clone, "checkout", "-q", "origin/main")
    done, summary = run_review(clone, **event)
    assert (done.returncode, "`on: pull_request`" in done.stdout, "`on: pull_request`" in summary) == (2, True, True)


@pytest.mark.parametrize("variable", ["BASE", "GITHUB_BASE_REF"])
def test_action_fails_if_the_base_is_checked_out(variable):
    clone = create_pull_request(BROKEN)
    run_git(clone, "checkout", "-q", "origin/main")
    done, summary = run_review(clone, **{variable: "main"})
    assert (done.returncode, "Check out the change" in done.stderr, summary) == (2, True, "")


def test_action_accepts_external_settings():
    clone = create_pull_request({"AGENTS.md": "Be brief.\n"}, on_base={"AGENTS.md": "# Testing\nRun them.\n"})
    standard = (
        write_files(Path("our standard").absolute(), {"s.toml": '[require]\nsections = ["Testing"]\n'}) / "s.toml"
    )
    done, _ = run_review(clone, GITHUB_BASE_REF="main", CONFIG=str(standard))
    assert (done.returncode, "section-missing" in done.stdout) == (1, True)
    assert run_review(clone, GITHUB_BASE_REF="main", CONFIG=str(standard), FAIL_ON="never")[0].returncode == 0


def test_action_fails_with_advice_for_unfetched_base():
    done, _ = run_review(create_pull_request({"main.py": ""}), GITHUB_BASE_REF="release")
    assert (done.returncode, "git fetch" in done.stderr) == (2, True)


def test_installing_runs_nothing_from_the_pull_request():
    trap = "open('injected', 'w')\n"
    clone = create_pull_request({"venv.py": trap, "pip.py": trap})
    missing = str(clone.parent / "no-such-action")
    done = run_step("Install opencode-report", clone, PYTHON=COMMAND[0], GITHUB_ACTION_PATH=missing, PIP_NO_INDEX="1")
    assert "no-such-action" in done.stderr  # The real pip got as far as looking for the package.
    assert not (clone / "injected").exists()


def test_no_script_of_the_action_holds_an_expression_and_the_example_uses_its_inputs():
    assert not any("${{" in step["run"] for step in STEPS.values())
    steps = yaml.safe_load((ROOT / "docs/examples/check.yml").read_text())["jobs"]["check"]["steps"]
    assert steps[0]["with"]["fetch-depth"] == 0
    assert set(steps[-1].get("with", {})) <= set(ACTION["inputs"])


@pytest.mark.parametrize(("target", "status"), [(HOSTILE, 1), ("", 0)])
def test_gitlab_job_writes_report_and_gates_merge_request(tmp_path, target, status):
    job = yaml.safe_load((ROOT / "docs/examples/gitlab-ci.yml").read_text())["opencode"]
    report = job["artifacts"]["reports"]["codequality"]
    clone = create_pull_request(BROKEN | {report: "-> .opencode/agents/a.md"}, HOSTILE)
    run_git(clone, "update-ref", "-d", f"refs/remotes/origin/{HOSTILE}")
    install_program(tmp_path / "bin")
    env = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "CI_MERGE_REQUEST_TARGET_BRANCH_NAME": target}
    done = subprocess.run(["bash", "-ec", "\n".join(job["script"])], cwd=clone, env=os.environ | env, check=False)
    assert done.returncode == status
    assert [entry["check_name"] for entry in json.loads((clone / report).read_text())] == ["does-not-start"]
    assert not (clone / "injected").exists()


def test_code_quality_has_one_entry_for_each_file():
    commit_files(Path("repo"), {"main.py": ""})
    commit_files(
        Path("repo/inner"),
        {"AGENTS.md": "Be brief.\n", ".opencode/agents/b.md": build_markdown("color: blue")} | BROKEN,
    )
    entries = json.loads(ocr.check("repo", jobs=1).format("gitlab"))
    assert [(entry["check_name"], entry["severity"], entry["location"]) for entry in entries] == [
        ("does-not-start", "major", {"path": "inner/.opencode/agents/a.md", "lines": {"begin": 2}}),
        ("does-not-start", "major", {"path": "inner/.opencode/agents/b.md", "lines": {"begin": 2}}),
        ("no-instructions", "minor", {"path": ".", "lines": {"begin": 1}}),
    ]
    assert len({entry["fingerprint"] for entry in entries}) == 3
    assert "`color`" in entries[0]["description"]
