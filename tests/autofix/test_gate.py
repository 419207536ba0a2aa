"""`check --base` accepts a known finding whose file was renamed, and no other finding."""

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, run_git

INSTRUCTIONS = "# Rules\nRun the tests.\nBe brief.\nexport API_TOKEN=" + "Zq8Lw2Xc7Vb4Nm1K" + "j6Hg3Fd9Sa5Pt0R\n"


@pytest.fixture
def repo(tmp_path):
    repo = commit_files(tmp_path / "repo", {"CLAUDE.md": INSTRUCTIONS})
    run_git(repo, "switch", "-qc", "change")
    assert not ocr.check(repo).passed
    return repo


def test_gate_passes_result_of_fix(repo):
    ocr.fix(repo, write=True)
    assert (repo / "CLAUDE.md").is_symlink()
    assert ocr.check(repo, base="main").passed
    assert ocr.check(commit_files(repo, {}), base="main", ref="change").passed


@pytest.mark.parametrize(
    "files",
    [
        {"AGENTS.md": INSTRUCTIONS.replace("Zq8L", "Yr7K")},
        {"AGENTS.md": INSTRUCTIONS, "api/AGENTS.md": INSTRUCTIONS},
    ],
    ids=["other secret", "second copy"],
)
def test_gate_fails_new_finding_beside_rename(repo, files):
    run_git(repo, "rm", "-q", "CLAUDE.md")
    assert not ocr.check(commit_files(repo, files), base="main").passed
