"""`exposed-secret` covers every text file that a skill bundles."""

import pytest

import opencode_report as ocr
from tests.helpers import SECRET, build_skill, commit_files, get_column_values, write_files

DIRECTORY = ".opencode/skills/a"


@pytest.mark.parametrize(
    ("name", "is_reported"),
    [("api.md", True), ("scripts/run.sh", True), (".env", False), ("fixtures/key.txt", False)],
)
def test_secret_in_skill_file_is_reported_unless_ignored_or_excluded(tmp_path, name, is_reported):
    files = {
        ".gitignore": ".env\n",
        ".claude/skills": "-> ../.opencode/skills",
        f"{DIRECTORY}/SKILL.md": build_skill("a"),
        f"{DIRECTORY}/{name}": f"First line.\nTOKEN={SECRET}\n",
    }
    write_files(tmp_path, {"settings.toml": 'exclude = ["**/fixtures/*"]'})
    fleet = ocr.scan(commit_files(tmp_path / "repo", files), config="settings.toml")
    assert get_column_values(fleet.repos, "skills") == [1]
    findings = fleet.findings.query("rule == 'exposed-secret'")
    assert get_column_values(findings, "path", "line", "file_count") == [(f"{DIRECTORY}/{name}", 2, 1)] * is_reported
