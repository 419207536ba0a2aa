"""Paths that git ignores, and paths that the settings exclude."""

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values

LINKED = {"AGENTS.md": "Use tabs.\n", ".claude/skills/deploy": "-> ../../.agents/skills/deploy"}


@pytest.mark.parametrize("ref", [None, "HEAD"])
@pytest.mark.parametrize(
    ("rules", "rule"),
    [
        ({".gitignore": ".agents/*\n!.agents/skills/\n"}, "broken-link"),
        ({".gitignore": "/skills\n"}, "broken-link"),
        ({".gitignore": ".agents/\n"}, "not-followed"),
        ({".agents/.gitignore": "skills/de*/\n"}, "not-followed"),
    ],
)
def test_dangling_symlink_is_downgraded_only_if_target_is_ignored(tmp_path, rules, rule, ref):
    assert get_column_values(ocr.scan(commit_files(tmp_path / "repo", LINKED | rules), ref=ref).findings, "rule") == [
        rule
    ]


def test_vendored_file_listed_in_config_has_one_row(tmp_path):
    files = {"opencode.json": '{"instructions": ["vendor/a/AGENTS.md"]}'}
    files |= dict.fromkeys(["vendor/a/AGENTS.md", "vendor/b/AGENTS.md"], "Use tabs.\n")
    assert get_column_values(ocr.scan(commit_files(tmp_path / "repo", files)).instructions, "path", "status") == [
        ("vendor/a/AGENTS.md", "loaded"),
        ("vendor/b/AGENTS.md", "excluded"),
    ]
