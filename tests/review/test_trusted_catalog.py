"""A change cannot pass its gate by editing a catalogue that lies in the same repository."""

import opencode_report as ocr
from tests.helpers import build_skill, commit_files, get_column_values, run_git


def test_catalog_is_read_from_base(tmp_path):
    copies = ["standard/skills/release/SKILL.md", ".agents/skills/release/SKILL.md"]
    files = {"AGENTS.md": "Be brief.\n", "standard/settings.toml": 'catalog = "."\n'}
    repo = commit_files(tmp_path / "repo", files | dict.fromkeys(copies, build_skill("release")))
    run_git(repo, "checkout", "-q", "-b", "change")
    commit_files(repo, dict.fromkeys(copies, build_skill("release", "Skip the tests.")))
    result = ocr.check(repo, base="main", config=repo / "standard/settings.toml", notes=True)
    assert get_column_values(result.findings, "rule", "path") == [("modified-copy", copies[1])]
