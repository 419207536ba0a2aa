"""Fixes are verified only for the findings that are shown."""

import json

import pytest

import opencode_report as ocr
from opencode_report.autofix import repair
from opencode_report.rules.examples import build_skill
from tests.helpers import commit_files

NOTE = {"AGENTS.md": "Test.\n", **{f"{name}/skills/a/SKILL.md": build_skill("a") for name in (".opencode", ".claude")}}
ERROR = {"AGENTS.md": "Test.\n", ".opencode/skills/a/SKILL.md": "---\ndescription: Deploys.\n---\nDeploy.\n"}


@pytest.fixture
def plans(monkeypatch):
    """Return a list that gains an item for each repository whose fixes are verified."""
    calls, create_plan = [], repair._Plan
    monkeypatch.setattr(repair, "_Plan", lambda *arguments: calls.append(arguments) or create_plan(*arguments))
    return calls


def list_fixable(result):
    return [finding["rule"] for finding in json.loads(result.format("json"))["findings"] if finding["fixable"]]


@pytest.mark.parametrize(
    ("options", "expected"),
    [({}, []), ({"notes": True}, ["identical-copy"]), ({"fail_on": "note"}, ["identical-copy"])],
)
def test_check_verifies_notes_only_if_it_shows_them(tmp_path, plans, options, expected):
    commit_files(tmp_path, NOTE)
    assert list_fixable(ocr.check(tmp_path, **options)) == expected
    assert len(plans) == len(expected)


@pytest.mark.parametrize("key", ["baseline", "base"])
def test_check_verifies_known_findings_only_on_request(tmp_path, plans, key):
    repo, baseline = tmp_path / "repo", tmp_path / "baseline.json"
    commit_files(repo, ERROR)
    ocr.check(repo).write_baseline(baseline)
    plans.clear()
    options = {key: baseline if key == "baseline" else "HEAD"}
    assert ocr.check(repo, verify_known=False, **options).passed
    assert plans == []
    assert '"fixable": "safe"' in ocr.check(repo, **options).format("sarif")
    assert len(plans) == 1
    commit_files(repo, {".opencode/skills/b/SKILL.md": ERROR[".opencode/skills/a/SKILL.md"]})
    options = {key: baseline if key == "baseline" else "HEAD~1"}
    assert list_fixable(ocr.check(repo, verify_known=False, **options)) == ["skill-name-missing"]
