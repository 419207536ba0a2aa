"""How `diff` shows a change to a CI job that runs OpenCode."""

from pathlib import Path

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, write_files

PATH = ".github/workflows/agent.yml"
WORKFLOW = """
on: issues
env:
  OPENCODE_CONFIG_CONTENT: '{"provider": {"a": {"options": {"headers": {"X-Team": "plainword"}}}}}'
jobs:
  gate:
    if: github.actor == 'owner'
  test:
    steps: [{run: make test}]
  agent:
    needs: gate
    permissions: {issues: write}
    steps:
      - run: python ci/prepare.py
      - name: Review
        env: {LEVEL: low}
        run: opencode run -m acme/small "$(cat docs/task.md)"
"""
FILES = {PATH: WORKFLOW, "docs/task.md": "Be brief.\n", "ci/prepare.py": "print(1)\n"}


def diff_change(files):
    repo = write_files(commit_files(Path("repo"), FILES), files)
    return " ".join(repr(ocr.diff("HEAD", folder=repo)).split())


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("acme/small", "other/big", "Model: `acme/small` → `other/big`."),
        ("on: issues", "on: [issues, push]", "Triggers: `issues` → `issues` and `push`."),
        ("{issues: write}", "write-all", "Write permissions: `issues` → `all`."),
        ("run -m", "run --auto -m", "It now approves every `ask`."),
        ("LEVEL: low", "LEVEL: high", "-steps[Review].env.LEVEL: low +steps[Review].env.LEVEL: high"),
        ("== 'owner'", "!= 'owner'", "+needed jobs.gate.if: github.actor != 'owner'"),
        ("plainword", "otherword", "Only a masked value"),
        ("opencode run", "other run", "Removes the CI job `agent.yml:agent`"),
    ],
)
def test_job_change_has_old_and_new_value(old, new, expected):
    text = diff_change({PATH: WORKFLOW.replace(old, new)})
    assert expected in text
    assert "plainword" not in text
    assert "otherword" not in text


@pytest.mark.parametrize(("path", "content"), [("docs/task.md", "Push to main."), ("ci/prepare.py", "print(2)")])
def test_named_file_change_is_shown(path, content):
    assert content in diff_change({path: f"{content}\n"})


def test_other_job_and_comment_are_no_change():
    assert diff_change({PATH: "# A comment.\n" + WORKFLOW.replace("make test", "make")}).startswith("Nothing changes")
