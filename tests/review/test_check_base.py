"""`check --base`: only new findings fail, and a change cannot alter the settings that check it."""

import json
from pathlib import Path

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, run_cli, run_git, write_files

TOML = "opencode-report.toml"
AGENT = ".opencode/agents/new.md"
FAULT = {AGENT: build_markdown("color: blue")}
OLD_FAULT = {".opencode/agents/old.md": build_markdown("color: blue")}
FORBIDS = '[forbid]\nagents = ["new"]\n'
FORBIDDEN = {AGENT: build_markdown("description: New")}
LAX = 'fail_on = "never"\n'


def test_only_new_findings_fail(propose):
    repo = propose(OLD_FAULT, {"README.md": "Hello.\n"})
    process = run_cli("check", "--base", "main")
    assert (process.returncode, "1 already in main" in process.stdout) == (0, True)
    result = ocr.check(write_files(repo, FAULT), base="main")
    assert (result.passed, get_column_values(result.findings, "path")) == (False, [AGENT])
    assert ocr.check(base="main", ref="change").passed


@pytest.mark.parametrize(
    "loosening",
    [
        LAX,
        '[rules]\ndoes-not-start = "off"\n',
        '[[suppress]]\nreason = "Trust me."\n',
        'extend_exclude = [".opencode/**"]\n',
        'opencode = "v2"\n',
        "not toml",
    ],
)
@pytest.mark.parametrize("base", [{}, {TOML: "token_budget = 9000\n"}], ids=["added", "edited"])
def test_head_settings_are_ignored(propose, base, loosening):
    propose(base, FAULT | {TOML: loosening})
    assert not ocr.check(base="main").passed


def test_base_settings_apply_when_deleted_or_shadowed(propose, monkeypatch):
    propose({TOML: FORBIDS}, FORBIDDEN | {TOML: None, f"pkg/{TOML}": LAX})
    assert not ocr.check(base="main").passed
    monkeypatch.chdir("pkg")
    assert not ocr.check(base="main").passed


def test_settings_are_read_from_base_tip(propose):
    repo = propose({}, FORBIDDEN)
    run_git(repo, "checkout", "-q", "main")
    commit_files(repo, {TOML: FORBIDS})
    run_git(repo, "checkout", "-q", "change")
    assert not ocr.check(base="main").passed


@pytest.mark.parametrize("change", [{"ci/s.toml": LAX}, {"ci/s.toml": None}, {"ci/s.toml": "-> ../../lax.toml"}])
@pytest.mark.parametrize("named", ["ci/s.toml", "../api/ci/s.toml", "../alias/ci/s.toml", "../alias.toml"])
def test_config_inside_repository_is_read_from_base(propose, tmp_path, change, named):
    write_files(tmp_path, {"lax.toml": LAX, "alias": "-> api", "alias.toml": "-> api/ci/s.toml"})
    propose({"ci/s.toml": FORBIDS}, FORBIDDEN | change)
    assert not ocr.check(base="main", config=named).passed


def test_config_missing_from_base_is_not_used(propose, caplog):
    repo = propose({}, FAULT | {"s.toml": LAX})
    assert not ocr.check(base="main", config="s.toml").passed
    assert "s.toml is not used" in caplog.text
    with pytest.raises(ocr.UsageError, match="keep it outside the repository"):
        ocr.check(base="main", config=write_files(repo, {"untracked.toml": LAX}) / "untracked.toml")


def test_config_outside_repository_is_trusted(propose, tmp_path):
    propose({}, FAULT)
    assert ocr.check(base="main", config=write_files(tmp_path, {"s.toml": LAX}) / "s.toml").passed


@pytest.mark.parametrize("base", [{}, {"known.json": json.dumps({"findings": []})}], ids=["added", "edited"])
def test_baseline_is_read_from_base(propose, base):
    repo = propose(base, FAULT)
    ocr.check().write_baseline("known.json")
    commit_files(repo, {})
    assert ocr.check(baseline="known.json").passed
    assert not ocr.check(base="main", baseline="known.json").passed


def test_local_branch_does_not_shadow_remote_base(propose):
    repo = propose({}, FAULT)
    run_git(repo, "update-ref", "refs/remotes/origin/main", "main")
    run_git(repo, "branch", "-m", "origin/main")
    assert not ocr.check(base="origin/main").passed


@pytest.mark.parametrize(
    "base", ['extend_exclude = ["docs/**"]\n', '[[suppress]]\npath = "docs/**"\nreason = "Examples."\n']
)
@pytest.mark.parametrize(
    ("change", "passes"),
    [
        ({"docs/a.md": FAULT[AGENT], AGENT: "-> ../../docs/a.md"}, False),
        ({"docs/s/new/SKILL.md": build_skill("new"), "opencode.json": '{"skills": {"paths": ["docs/s"]}}'}, False),
        ({f"docs/example/{AGENT}": FAULT[AGENT]}, True),
    ],
    ids=["symlink", "config", "not loaded"],
)
def test_exemption_does_not_hide_newly_loaded_files(propose, base, change, passes):
    propose({TOML: base + '[forbid]\nskills = ["new"]\n'}, change)
    assert ocr.check(base="main").passed == passes


def test_submodule_findings_are_new_only_when_its_commit_changes(propose, tmp_path):
    library = commit_files(tmp_path / "library", OLD_FAULT)
    repo = propose({}, {})
    run_git(repo, "submodule", "add", "-q", library, "lib")
    assert not ocr.check(commit_files(repo, {}), base="main").passed
    run_git(repo, "branch", "-f", "main")
    assert ocr.check(base="main").passed
    commit_files(repo / "lib", FAULT)
    assert get_column_values(ocr.check(commit_files(repo, {}), base="main").findings, "path") == [AGENT]


@pytest.mark.parametrize("ref", [None, "change"])
@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        ('fail-on = "never"\n', "Did you mean 'fail_on'"),
        ('[rules]\ndroped = "off"\n', "Did you mean 'dropped'"),
        ('[[query]]\nid = "mine"\nsql = "select * from nothing"\n', "The query `mine`"),
        ("-> nowhere.toml", "Cannot read"),
    ],
)
def test_change_that_breaks_settings_fails(propose, ref, broken, cause):
    propose({TOML: '[rules]\nunreadable-file = "off"\n'}, {TOML: broken})
    result = ocr.check(base="main", ref=ref)
    assert (result.passed, get_column_values(result.findings, "path")) == (False, [TOML])
    assert cause in result.findings.message[0]
    assert "every later check stops" in ocr.diff("main", ref).format("json")


@pytest.mark.parametrize("change", [{"s.toml": None}, {"known.json": None}, {"known.json": "<<<<<<< HEAD\n"}])
def test_change_that_breaks_config_or_baseline_fails(propose, change):
    propose({"s.toml": "", "known.json": '{"findings": []}'}, change)
    assert get_column_values(ocr.check(base="main", config="s.toml", baseline="known.json").findings, "path") == list(
        change
    )


def test_settings_fixed_on_base_do_not_fail_change(propose):
    repo = propose({TOML: "not toml"}, {})
    run_git(repo, "checkout", "-q", "main")
    commit_files(repo, {TOML: ""})
    run_git(repo, "checkout", "-q", "change")
    assert ocr.check(base="main").passed


def test_base_requires_single_checkout(propose):
    propose({}, {})
    for sources in ([".", ".."], ["https://example.com/acme/api"], [Path("..")]):
        with pytest.raises(ocr.UsageError, match="checkout"):
            ocr.check(*sources, base="main")
