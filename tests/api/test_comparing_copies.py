"""`Inventory.diff()` gives a correct comparison for every row."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import SECRET, build_markdown, build_skill, write_files

OPENCODE_SKILL, CLAUDE_SKILL = ".opencode/skills/ship", ".claude/skills/ship"
SHIP = build_skill("ship") + "Tag the commit, push the tag, and watch the rollout for ten minutes.\n"


def diff_diverged_row(directory, files):
    fleet = ocr.scan(write_files(directory / "repo", files))
    return fleet.diff(fleet.shadowing.query("relation == 'diverged'"))


def test_diff_handles_every_demo_row(demo):
    for row in demo.shadowing.itertuples():
        assert f"`{row.loser}`" in demo.diff(row).summary
    for row in demo.drift.itertuples():
        assert bool(demo.diff(row).lines) == (row.variant > 1)


def test_diff_lists_differing_support_files(tmp_path):
    files = {
        f"{OPENCODE_SKILL}/SKILL.md": SHIP,
        f"{CLAUDE_SKILL}/SKILL.md": SHIP,
        f"{OPENCODE_SKILL}/a.sh": "1",
        f"{CLAUDE_SKILL}/a.sh": "2",
    }
    comparison = diff_diverged_row(
        tmp_path, files | {f"{OPENCODE_SKILL}/b.sh": "", f"{OPENCODE_SKILL}/c.sh": "", f"{CLAUDE_SKILL}/c.sh": ""}
    )
    assert (comparison.files, comparison.lines) == (["a.sh", "b.sh"], [])
    assert "2 other files: `a.sh` and `b.sh`" in repr(comparison)


def test_diff_reports_masked_difference_without_secret(tmp_path):
    comparison = diff_diverged_row(
        tmp_path, {f"{OPENCODE_SKILL}/SKILL.md": SHIP + SECRET, f"{CLAUDE_SKILL}/SKILL.md": SHIP + SECRET[:-1] + "k"}
    )
    assert "only in text that is masked" in comparison.summary
    assert SECRET[:-1] not in repr(comparison) + comparison._repr_html_()


def test_diff_compares_skill_with_shadowing_command(tmp_path):
    comparison = diff_diverged_row(
        tmp_path, {f"{OPENCODE_SKILL}/SKILL.md": SHIP, ".opencode/commands/ship.md": "Just push.\n"}
    )
    assert "loses `/ship`" in comparison.summary
    assert "+Just push." in comparison.lines


def test_diff_reports_built_in_winner(tmp_path):
    comparison = diff_diverged_row(tmp_path, {".opencode/skills/review/SKILL.md": build_skill("review")})
    assert "built-in command" in comparison.summary


def test_diff_shows_config_entry_without_prompt(tmp_path):
    config = json.dumps({"agent": {"other": {"model": "a/wrong"}, "tester": {"model": "a/right"}}})
    comparison = diff_diverged_row(
        tmp_path, {"opencode.json": config, ".opencode/agents/tester.md": build_markdown("mode: all")}
    )
    assert "a/right" in repr(comparison)


def test_diff_on_filtered_fleet_uses_unfiltered_variants(demo):
    web = demo.filter(team="web")
    row = web.drift.query("repo == 'acme/design-system' and name == 'release'")[["repo", "path"]]
    assert "+5. Publish the component gallery." in web.diff(row).lines


def test_long_diff_is_collapsed_but_complete(tmp_path):
    lines = "".join(f"Step {number}.\n" for number in range(1600))
    html = diff_diverged_row(
        tmp_path, {f"{OPENCODE_SKILL}/SKILL.md": SHIP + lines, f"{CLAUDE_SKILL}/SKILL.md": SHIP}
    )._repr_html_()
    shown, hidden = html.split("<details>", 1)
    assert "1,600 lines added" in shown
    assert "Step 1599." in hidden


def test_diff_raises_usage_error_for_invalid_row(demo):
    with pytest.raises(ocr.UsageError, match="this table has"):
        demo.diff(demo.shadowing)
    for invalid in ("release", demo.repos.iloc[0], demo.findings.query("path == '.'").iloc[0]):
        with pytest.raises(ocr.UsageError, match="one row of `shadowing` or `drift`"):
            demo.diff(invalid)
    published = ocr.load(demo.publish("site").folder / "audit.db")
    with pytest.raises(ocr.UsageError, match="published without text"):
        published.diff(published.shadowing.iloc[0])
