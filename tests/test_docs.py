"""The docs match the code."""

import json
import re
import runpy
import tomllib
from pathlib import Path

import pytest
import yaml

from opencode_report import settings
from opencode_report.rules.registry import check_rule_names
from opencode_report.settings_file import read_settings
from tests.helpers import build_markdown, build_skill, commit_files, run_cli, write_files

ROOT = Path(__file__).parents[1]
MANUAL_PAGES = sorted((ROOT / "docs").rglob("*.md"))
ARCHITECTURE_PAGE = ROOT / "docs/contributing/architecture.md"
PAGES = [*sorted(ROOT.glob("*.md")), ROOT / "tests/conformance/README.md", *MANUAL_PAGES]
NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))


def extract_code_blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"))


def read_markdown(page):
    """Return the text of a Markdown file, or the Markdown cells of a notebook."""
    text = page.read_text("utf-8")
    if page.suffix == ".md":
        return text
    return "\n".join("".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "markdown")


def list_anchors(page):
    """Return the anchors that GitHub derives from the headings of `page`."""
    prose = re.sub(r"(?ms)^```.*?^```$", "", read_markdown(page))
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose)]


def test_generated_pages_are_current():
    for path, text in runpy.run_path(str(ROOT / "docs/generate.py"))["render_pages"]():
        assert path.read_text("utf-8") == text, "run `make docs`"


@pytest.mark.parametrize("page", PAGES + NOTEBOOKS, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_resolve(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read_markdown(page))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            assert list_anchors(target).count(anchor) == 1, f"{path}#{anchor}"


def test_readme_lists_every_manual_page():
    listed = re.findall(r"(?m)^\|.*?\]\((docs/[^)]+)\)", (ROOT / "README.md").read_text("utf-8"))
    assert sorted(ROOT / path for path in listed) == MANUAL_PAGES


def test_architecture_page_lists_the_layers_in_order():
    layers = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"][0]["layers"]
    section = ARCHITECTURE_PAGE.read_text("utf-8").split("\n## ")[1]
    documented = re.findall(r"`(\w+)(?:/|\.py)`", section.partition("|")[2])
    assert documented == [name for layer in reversed(layers) for name in layer.split(" | ")]


def test_architecture_page_names_existing_paths():
    paths = re.findall(r"`(?!opencode_report/)([\w/]+(?:/|\.py))`", ARCHITECTURE_PAGE.read_text("utf-8"))
    assert paths
    assert [path for path in paths if not (ROOT / "opencode_report" / path).exists()] == []


def test_python_example_runs():
    exec(extract_code_blocks("docs/reference/python.md", "python")[0], {})
    assert Path("reports/payments/index.html").exists()


def test_settings_page_is_valid_and_complete():
    write_files(Path(), {"managed/opencode.json": "{}"})
    for block in extract_code_blocks("docs/reference/commands.md", "toml"):
        Path("s.toml").write_text(block)
        check_rule_names(read_settings("s.toml"))
    page = (ROOT / "docs/reference/commands.md").read_text("utf-8").partition("\n## Settings\n")[2].partition("<!--")[0]
    words = [*settings.Settings.__struct_fields__, *settings.Forges.__struct_fields__, *settings.DEFAULT_EXCLUDE]
    assert [word for word in words if word not in page] == []


def test_standards_page_example_works():
    files = {
        "standard.toml": extract_code_blocks("docs/guides/standards.md", "toml")[0],
        "skills/release/SKILL.md": build_skill("release"),
    }
    config = commit_files(Path("agent-standard"), files) / "standard.toml"
    repo = commit_files(
        Path("repo"), {"AGENTS.md": "Be brief.\n", ".agents/skills/a/SKILL.md": build_skill("a", "Go. " * 11_000)}
    )
    assert run_cli("fix", repo, "--config", config, "--write").returncode == 0
    findings = json.loads(run_cli("check", repo, "--config", config, "--format", "json").stdout)["findings"]
    assert sorted(finding["rule"] for finding in findings) == ["long-skill", "section-missing"]


def test_pre_commit_hook_ignores_inherited_git_dir(tmp_path, monkeypatch):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    repo = commit_files(tmp_path / "repo", {".opencode/agents/a.md": build_markdown("color: blue")})
    monkeypatch.setenv("GIT_DIR", "elsewhere")
    result = run_cli(*hook["entry"].split()[1:], cwd=repo)
    assert (result.returncode, "does-not-start" in result.stdout) == (1, True)
