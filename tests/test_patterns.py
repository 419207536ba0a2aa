"""The glob dialect, and its use by every setting."""

from pathlib import Path

import pytest

import opencode_report as ocr
from opencode_report.utils.patterns import matches_name, matches_path
from tests.helpers import build_skill, get_column_values, write_files


@pytest.mark.parametrize(
    ("pattern", "yes", "no"),
    [
        ("acme/*", "acme/web/app", "acme-web"),
        ("{api,web}-?", "web-1", "web-12"),
        ("v[0-9]", "v2", "vx"),
        ("v[!0-9]", "vx", "v2"),
        ("a.b+", "a.b+", "axbb"),
        (r"\*", "*", "a"),
        ("[", "[", "a"),
        ("{{name}}", "{{name}}", "name"),
        ("*a" * 40 + "b", "a" * 40 + "b", "a" * 5000),
    ],
)
def test_matches_name_requires_full_match(pattern, yes, no):
    assert (matches_name(yes, pattern), matches_name(no, pattern)) == (True, False)


@pytest.mark.parametrize(
    ("pattern", "yes", "no"),
    [
        ("docs", "docs/a/b.md", "a/docs/b.md"),
        ("./docs/", "docs/a.md", "docs2/a.md"),
        ("docs/**", "docs", "doc"),
        ("**/SKILL.md", "SKILL.md", "MYSKILL.md"),
        ("a/**/b", "a/b/c", "a/xb"),
        ("*/SKILL.md", "a/b/SKILL.md", "SKILL.md"),
    ],
)
def test_matches_path_includes_descendants(pattern, yes, no):
    assert (matches_path(yes, pattern), matches_path(no, pattern)) == (True, False)


def list_unsuppressed_rules(settings, files):
    repo = write_files(Path("repo"), {"AGENTS.md": "Be brief.\n", **files})
    findings = ocr.scan(repo, config=write_files(Path(), {"s.toml": settings}) / "s.toml").findings
    return get_column_values(findings.query("not suppressed"), "rule")


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("", ["skill-name-mismatch"]),
        ('[[suppress]]\npath = "{.claude,.agents}/**"\nrepo = "{repo,x}"\nreason = "Upstream."', []),
        ('extend_exclude = ["{.claude,.agents}/**"]', []),
        ('extend_exclude = [".claude/*.md"]', ["skill-name-mismatch"]),
        ('[require]\nskills = ["{tidy,clean}"]\n[forbid]\nskills = ["t{i,o}dy"]', ["forbidden", "skill-name-mismatch"]),
    ],
)
def test_settings_share_one_glob_dialect(settings, expected):
    assert list_unsuppressed_rules(settings, {".claude/skills/x/SKILL.md": build_skill("tidy")}) == expected


@pytest.mark.parametrize("path", [".claude/**", "store"])
def test_suppression_matches_symlink_or_real_path(path):
    files = {".claude": "-> store", "store/skills/x/SKILL.md": build_skill("tidy")}
    assert list_unsuppressed_rules(f'[[suppress]]\npath = "{path}"\nreason = "Upstream."', files) == []


@pytest.mark.parametrize("settings", ['exclude = ["a/[z-a]"]', '[[suppress]]\npath = "[z-a]"\nreason = "Upstream."'])
def test_scan_rejects_invalid_pattern(settings):
    with pytest.raises(ocr.UsageError, match=r"s\.toml: `.*\[z-a\]` is not a valid pattern"):
        list_unsuppressed_rules(settings, {})
