"""`findings.patch` repairs its own finding, and shows no secret."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import SECRET, build_markdown, commit_files, run_cli, run_git

SKILL = ".opencode/skills/deploy/SKILL.md"
FILES = {
    "CLAUDE.md": "Be brief.\n",
    SKILL: build_markdown("description: Use for issue #12 and others"),
    ".opencode/skills/test/SKILL.md": build_markdown("description: Runs the tests."),
    ".opencode/agents/a.md": build_markdown("description: Use for issue #12 and others"),
}


def list_fingerprints(repo):
    return set(ocr.scan(repo).findings.fingerprint)


def test_each_patch_applies_alone_and_repairs_only_its_finding(tmp_path):
    repo = commit_files(tmp_path / "repo", FILES)
    findings = ocr.scan(repo).findings
    patched = findings.dropna(subset="patch")
    assert {"skill-name-missing", "description-cut", "fallback-only"} <= set(patched.rule)
    for finding in patched.itertuples():
        (tmp_path / "fix.patch").write_text(finding.patch)
        run_git(repo, "apply", "--index", tmp_path / "fix.patch")
        assert set(findings.fingerprint) - list_fingerprints(repo) == {finding.fingerprint}
        run_git(repo, "reset", "--hard")


@pytest.mark.parametrize(
    "files",
    [
        {SKILL: build_markdown(f"description: Deploys with {SECRET}")},
        {"opencode.json": '{"mcp": {"a": {"type": "local", "command": ["a"], "env": {"DB_PASSWORD": "tulip"}}}}'},
    ],
    ids=["secret", "credential field"],
)
def test_patch_that_shows_secret_is_not_stored(tmp_path, files):
    fixable = ocr.scan(commit_files(tmp_path / "repo", files)).findings.dropna(subset="fixable")
    assert len(fixable) == 1
    assert fixable.patch.isna().all()


def test_check_computes_no_patch(tmp_path):
    repo = commit_files(tmp_path / "repo", FILES)
    assert ocr.check(repo).findings.patch.isna().all()
    assert "patch" not in json.loads(run_cli("check", repo, "--format", "json").stdout)["findings"][0]
