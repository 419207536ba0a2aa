"""The report says what to do and who should do it, and its commands do what it says."""

import json
import shlex

import pytest

import opencode_report as ocr
from opencode_report.outputs.views import addresses
from tests.helpers import SECRET, build_markdown, commit_files, run_cli, run_git, write_files

NAMELESS_SKILL = {"AGENTS.md": "Be brief.\n", ".opencode/skills/a/SKILL.md": build_markdown("description: Tests.")}
WORKFLOW = """on: issue_comment
permissions: {contents: write}
jobs:
  triage:
    runs-on: ubuntu-latest
    steps:
      - run: opencode run --auto --model acme/large "Triage it."
"""


@pytest.mark.parametrize("is_published", [False, True])
def test_action_plan_ranks_by_harm_and_names_owners(tmp_path, visit, is_published):
    lost_denial = json.dumps({"permission": {"bash": {"git push *": "deny", "*": "allow"}}})
    extra_files = {"a": {}, "b": {"opencode.json": lost_denial}, "c": {"AGENTS.md": f"The key is {SECRET}\n"}}
    for name, files in extra_files.items():
        commit_files(tmp_path / name, NAMELESS_SKILL | files)
    fleet = ocr.scan(write_files(tmp_path, {"teams.csv": "repo,team\na,web\nb,web\nc,data\n"}) / "teams.csv")
    report = tmp_path / "site/static/report"
    fleet.publish(tmp_path / "site") if is_published else fleet.to_html(report)

    page = visit((report / "index.html").as_uri())
    titles = ["A secret is hard-coded", "A permission rule fails to restrict", "A skill has no name"]
    assert page.locator(".actions h3 a").all_inner_texts() == titles
    assert page.locator(".owners p:has(b)").all_inner_texts() == ["data: c", "web: b", "web: a, b", "data: c"]
    assert page.inner_text(".actions p") == "Everyone who can read the repository can use the secret."
    assert page.inner_text("h1") == "5 errors and 0 warnings in 3 repositories"
    page.goto((report / "findings.html").as_uri())
    assert page.locator(".heading .rule").all_inner_texts()[:3] == [
        "exposed-secret",
        "denial-lost",
        "skill-name-missing",
    ]
    page.goto((report / addresses.get_team_page("web")).as_uri())
    assert page.locator(".actions h3 a").all_inner_texts() == titles[1:]
    assert page.locator("h2").all_inner_texts()[1].startswith("Changes")


def test_action_plan_counts_repositories_of_further_teams(tmp_path, visit):
    for name in "abcd":
        commit_files(tmp_path / name, NAMELESS_SKILL)
    fleet = ocr.scan(write_files(tmp_path, {"teams.csv": "repo,team\na,api\nb,data\nc,ops\nd,web\n"}) / "teams.csv")
    assert visit(fleet.to_html(tmp_path / "out").as_uri()).inner_text(".owners p:last-child") == "Also: web (1)"


def test_action_plan_says_when_command_is_not_limited_to_its_rule(tmp_path, visit):
    fleet = ocr.scan(commit_files(tmp_path / "repo", NAMELESS_SKILL))
    page = visit((fleet.publish(tmp_path / "site").folder / "static/report/index.html").as_uri())
    expected = "opencode-report fix --write repairs 1 of 1, and makes other rules' fixes too."
    assert page.inner_text(".actions p:has(.command)") == expected


def test_repairable_tile_counts_what_its_command_repairs(tmp_path, visit):
    skill = build_markdown("name: b\ndescription: Builds.")
    duplicates = {f"{tool}/skills/b/SKILL.md": skill for tool in (".opencode", ".claude")}
    repo = commit_files(tmp_path / "repo", NAMELESS_SKILL | duplicates | {".opencode/agents/README.md": "Agents.\n"})
    fleet = ocr.scan(repo)
    tile = visit(fleet.to_html(tmp_path / "out").as_uri()).locator(".tiles a", has_text="repairable")
    run_cli(*shlex.split(tile.locator("small").inner_text())[1:], cwd=repo)
    repaired = set(fleet.findings.fingerprint) - set(ocr.scan(repo).findings.fingerprint)
    assert 0 < len(repaired) == int(tile.get_attribute("data-count")) < fleet.findings.fixable.count()


def test_finding_shows_patch_that_its_command_writes(tmp_path, visit):
    repo = commit_files(tmp_path / "repo", NAMELESS_SKILL | {".opencode/agents/README.md": "Agents.\n"})
    page = visit(ocr.scan(repo).to_html(tmp_path / "out").with_name("findings.html").as_uri())
    page.get_by_role("link", name="Patch and command").first.click()
    command, patch = page.inner_text(":target .command"), page.text_content(":target .ocr-diff")
    assert command == "opencode-report fix --write --rule skill-name-missing"
    assert "+name: a\n" in patch
    run_cli(*shlex.split(command)[1:], cwd=repo)
    run_git(repo, "apply", "--reverse", write_files(tmp_path, {"fix.patch": f"{patch}\n"}) / "fix.patch")
    assert run_git(repo, "status", "--porcelain") == ""


def test_commands_have_options_of_scan(tmp_path, visit):
    config = write_files(tmp_path, {"standard.toml": '[forbid]\nactions = ["bash=git push"]\n'}) / "standard.toml"
    fleet = ocr.scan(commit_files(tmp_path / "repo", NAMELESS_SKILL), config=config, opencode="v1")
    page = visit(fleet.to_html(tmp_path / "out").as_uri())
    options = "--opencode v1 --config FILE"
    assert page.inner_text(".actions h3 code") == "bash=git push"
    assert page.inner_text(".actions .command") == f"opencode-report fix --write --rule forbidden-action {options}"
    assert page.inner_text(".tiles a:has-text('repairable') small") == f"opencode-report fix --write {options}"


@pytest.mark.parametrize("width", [360, 1280])
def test_command_wraps_only_between_options(demo_directory, visit, width):
    page = visit((demo_directory / "index.html").as_uri(), viewport={"width": width, "height": 700})
    parts = page.locator(".tiles .command span")
    assert parts.all_inner_texts() == ["opencode-report fix", "--write", "--config FILE"]
    heights = {part.bounding_box()["height"] for part in parts.all()}
    assert len(heights) == 1


def test_tabs_are_grouped_and_visible(tmp_path, visit):
    report = ocr.scan(commit_files(tmp_path / "repo", NAMELESS_SKILL)).to_html(tmp_path / "out")
    group = visit(report.as_uri(), viewport={"width": 360, "height": 700}).get_by_role("group", name="Content")
    assert group.locator("a:visible").all_inner_texts() == ["Naming", "Shadowing", "Coverage", "Drift"]


def test_risk_page_lists_jobs_providers_formatters_and_delegation(tmp_path, visit):
    config = {
        "provider": {"acme": {"options": {"baseURL": "https://llm.example.com/v1"}}},
        "formatter": {"tidy": {"command": ["tidy", "$FILE"], "extensions": [".html"]}},
    }
    files = {
        "opencode.json": json.dumps(config),
        ".github/workflows/bot.yml": WORKFLOW,
        ".opencode/agents/lead.md": build_markdown("mode: primary\npermission: {edit: deny}"),
    }
    report = ocr.scan(commit_files(tmp_path / "repo", files)).to_html(tmp_path / "out")
    page = visit(report.with_name("risk.html").as_uri())
    cells = page.locator("#ci-jobs td[data-label]").all_inner_texts()
    assert [cell.strip() for cell in cells] == ["acme/large", "issue_comment", "contents", "yes"]
    assert "llm.example.com" in page.inner_text("#providers")
    assert "tidy formatter" in page.inner_text("#programs")
    assert "general" in page.inner_text("#delegation tr:has-text('lead') [data-label='edits through']")
    assert page.locator("#delegation tbody b").all_inner_texts() == ["lead"]


def test_coverage_page_lists_outdated_instructions_and_stale_paths(tmp_path, visit):
    files = {"AGENTS.md": "Routes are in `src/routes.py`.\n", "src/routes.py": "", "src/app.py": ""}
    repo = commit_files(tmp_path / "repo", files)
    commit_files(repo, {"src/routes.py": None}, date="2024-02-01")
    report = ocr.scan(repo).to_html(tmp_path / "out")
    page = visit(report.with_name("coverage.html").as_uri())
    assert page.locator("#outdated td").all_inner_texts() == ["repo", "AGENTS.md", "2024-01-01", "1"]
    assert "src/routes.py" in page.inner_text("#stale-paths")
    page.goto(report.with_name("risk.html").as_uri())
    assert "MCP tool definitions are not counted" in page.inner_text("main")
