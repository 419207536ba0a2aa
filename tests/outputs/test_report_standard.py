"""The Standard page, trends, links to a forge, and numbers and labels that could mislead."""

import json
from contextlib import closing
from sqlite3 import connect

import pytest
from playwright.sync_api import expect

import opencode_report as ocr
from opencode_report.enums import ChangeKind
from tests.helpers import build_markdown, build_skill, commit_files, run_git, write_files
from tests.outputs.helpers import DASHBOARD, INSTALLED, run_server

STANDARD = """
[require]
sections = ["Testing", "Layout"]
[forbid]
commands = ["deploy"]
[[override]]
team = "research"
[override.require]
sections = ["Testing"]
[[suppress]]
rule = "forbidden"
repo = "acme/api-docs"
reason = "It moves to CI in the spring."
expires = 2099-03-31
[[suppress]]
rule = "section-missing"
repo = "acme/web"
reason = "It is being rewritten."
expires = 2020-01-31
"""
COMPLETE = "# Testing\nRun the tests.\n# Layout\nOne package.\n"
REPOSITORIES = {
    "api": {
        "AGENTS.md": COMPLETE,
        "opencode.json": json.dumps({"agent": {"payer": {"model": "acme/large"}}}),
        "jobs/opencode.json": '{"model": "acme/nested"}',
        ".opencode/agents/payer.md": build_markdown("mode: all\npermission:\n  bash:\n    'rm *': deny"),
        ".opencode/skills/my notes/SKILL.md": build_skill("bookkeeping"),
    },
    "api-docs": {
        "AGENTS.md": COMPLETE,
        ".opencode/commands/deploy.md": "Deploy it.\n",
        ".opencode/agents/writer.md": build_markdown("mode: all\ntools:\n  write: false\npermission:\n  edit: allow"),
    },
    "web": {
        "AGENTS.md": "Be brief.\n",
        "opencode.json": '{"permissions": [{"action": "shell", "resource": "*", "effect": "ask"}]}',
    },
    "lab": {"AGENTS.md": "# Testing\nRun the tests.\n"},
    "broken": {
        "AGENTS.md": COMPLETE,
        "opencode.json": json.dumps({"mcp": {"notes": {"type": "local", "command": ["npx", "notes"]}}}),
        ".opencode/agents/idle.md": build_markdown("model: acme/unused"),
        ".opencode/agents/invalid.md": build_markdown("mode: helper"),
    },
}
TEAMS = {"api": "payments", "api-docs": "payments", "web": "web", "lab": "research", "broken": "web"}


@pytest.fixture(scope="module")
def report_directory(tmp_path_factory, clean_environment):
    """An audit of `REPOSITORIES`, in which `api` and `api-docs` gained their AGENTS.md on different days."""
    directory = tmp_path_factory.mktemp("standard")
    for name, files in REPOSITORIES.items():
        commit_files(directory / name, {"README.md": "Text.\n"}, "2023-12-01", f"https://github.com/acme/{name}.git")
        commit_files(directory / name, files, {"api": "2024-01-15", "api-docs": "2025-01-15"}.get(name, "2023-12-02"))
    teams = "repo,team\n" + "".join(f"{name},{team}\n" for name, team in TEAMS.items())
    write_files(directory, {"teams.csv": teams, "standard.toml": STANDARD})
    options = {"config": directory / "standard.toml", "since": "2024-01-01", "every": "200d", "jobs": 1}
    fleet = ocr.scan(directory / "teams.csv", db=directory / "audit.db", **options)
    return fleet.to_html(directory / "report").parent


@pytest.fixture
def open_report(report_directory, visit):
    return lambda address: visit(f"{report_directory.as_uri()}/{address}")


def read_cells(page, section):
    rows = page.locator(f"#{section} tr").all()
    return [[" ".join(text.split()) for text in row.locator("th, td").all_inner_texts()] for row in rows]


def test_standard_page_shows_compliance_by_repository_and_team(open_report):
    page = open_report("standard.html")
    expect(page.locator("h1")).to_have_text("3 of 5 repositories meet the standard")
    requirements = ["require.sections Testing", "require.sections Layout", "forbid.commands deploy"]
    assert read_cells(page, "matrix") == [
        ["Repository", "Standard", *requirements],
        ["acme/web web", "does not meet it", "fail", "fail", "pass"],
        ["acme/broken web", "not judged", "unknown", "unknown", "unknown"],
        ["acme/api-docs payments", "meets it, with exceptions", "pass", "pass", "exempt"],
        ["acme/lab research", "meets it, with exceptions", "pass", "exempt", "pass"],
        ["acme/api payments", "meets it", "pass", "pass", "pass"],
    ]
    assert read_cells(page, "team-matrix")[1:] == [
        ["web", "0 of 2", "2", "2", "1"],
        ["payments", "2 of 2", "0", "0", "0"],
        ["research", "1 of 1", "0", "0", "0"],
    ]
    page.locator("#team-matrix .status a").last.click()
    expect(page.locator("#unmet tbody tr")).to_contain_text(["OpenCode does not start"])
    expect(page.locator("#unmet tbody tr")).to_have_count(1)


def test_exceptions_are_ordered_by_expiry(open_report):
    assert [cells[0] for cells in read_cells(open_report("standard.html"), "exceptions")[1:]] == [
        "fail require.sections:Testing expired after 2020-01-31",
        "fail require.sections:Layout expired after 2020-01-31",
        "exempt forbid.commands:deploy until 2099-03-31",
        "exempt require.sections:Layout overridden no expiry",
    ]


def test_exception_of_team_is_one_row(tmp_path, visit):
    for name in "abc":
        commit_files(tmp_path / name, {"AGENTS.md": "Be brief.\n"})
    settings = '[require]\nsections = ["Testing"]\n[[suppress]]\nrule = "*"\nteam = "web"\nreason = "It is new."\n'
    write_files(tmp_path, {"teams.csv": "repo,team\na,web\nb,web\nc,data\n", "standard.toml": settings})
    report = ocr.scan(tmp_path / "teams.csv", config=tmp_path / "standard.toml").to_html(tmp_path / "report")
    page = visit(report.with_name("standard.html").as_uri())
    page.click("#exceptions summary")
    assert read_cells(page, "exceptions")[1:] == [
        ["exempt require.sections:Testing no expiry", "It is new.", "2 repositories a, b web"]
    ]


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("index.html", "3 of 5 repositories meet the standard"),
        ("teams/web.html", "0 of 2 repositories meet the standard"),
    ],
)
def test_summary_links_to_standard(open_report, address, expected):
    page = open_report(address)
    expect(page.locator(".lead")).to_contain_text(f"{expected}. OpenCode does not start in 1 repository.")
    page.get_by_role("link", name=expected).click()
    expect(page.locator("[data-chart=standard] figcaption")).to_have_text(expected)


def test_published_report_keeps_standard_trend(report_directory, tmp_path, visit):
    site = ocr.publish(report_directory.parent / "audit.db", tmp_path / "site")
    page = visit((site.folder / "static/report/standard.html").as_uri())
    expect(page.locator("[data-chart=standard_trend] figcaption")).to_contain_text("gone from 1 to 3 since 2024-01-01")


def test_extension_of_repository_that_does_not_start_is_marked_and_not_charted(open_report):
    page = open_report("risk.html")
    expect(page.locator("#extensions tr", has_text="notes")).to_contain_text("OpenCode does not start")
    expect(page.locator("#components tr", has_text="notes")).to_contain_text("not pinned")
    expect(page.locator("[data-chart=pinning], [data-chart=extensions]")).to_have_count(0)


def test_renamed_skills_of_repository_share_one_row(tmp_path, visit):
    skills = {f".opencode/skills/{name}/SKILL.md": build_skill(f"{name}-skill") for name in "ab"}
    report = ocr.scan(commit_files(tmp_path / "repo", skills)).to_html(tmp_path / "report")
    row = visit(report.with_name("versions.html").as_uri()).locator("#moves tbody tr")
    expect(row.locator("summary")).to_have_text("renamed 2 skills")
    expect(row.locator("li")).to_contain_text(["Fix: Rename its directory to a-skill", "directory to b-skill"])


def test_missing_standard_is_not_shown_as_pass(tmp_path):
    fleet = ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": COMPLETE}))
    html = fleet.to_html(tmp_path / "report").with_name("standard.html").read_text()
    assert "<h1>No standard is set</h1>" in html
    assert "meet" not in html


def test_trend_has_point_for_each_day_and_follows_team(open_report):
    page = open_report("standard.html")
    trend = page.locator("[data-chart=standard_trend]")
    expect(trend.locator("figcaption")).to_contain_text("gone from 1 to 3 since 2024-01-01")
    points = [point.split(",") for point in trend.locator("polyline").first.get_attribute("points").split()]
    x_values, counts = [float(x) for x, _ in points], [round(5 * (1 - float(y))) for _, y in points]
    assert x_values == sorted(set(x_values)) and (x_values[0], x_values[-1]) == (0, 1)
    assert counts[:3] == [1, 2, 3] and set(counts[3:]) == {3}
    assert trend.locator("polyline").first.bounding_box()["width"] > 200
    page.get_by_label("Team").select_option("payments")
    expect(trend.locator("figcaption")).to_contain_text("gone from 0 to 2")
    page.get_by_role("button", name="Clear").click()
    expect(trend.locator("figcaption")).to_contain_text("gone from 1 to 3")


def test_bar_keeps_selected_team(open_report):
    page = open_report("standard.html?team=payments")
    bar = page.locator(".bars a[href*=payments]", has_text="with exceptions")
    expect(bar).to_have_attribute("data-count", "1")
    bar.click()
    expect(page.locator("#matrix tbody .owner > a")).to_have_text(["acme/api-docs"])
    expect(page.get_by_label("Team")).to_have_value("payments")


@pytest.mark.parametrize(
    ("address", "repo", "label", "expected_path"),
    [
        ("versions.html", "api-docs", "writer.md:4", ".opencode/agents/writer.md?plain=1#L4"),
        ("tools.html?q=bookkeeping", "api", "my notes", ".opencode/skills/my%20notes/SKILL.md"),
    ],
)
def test_file_links_to_scanned_commit_on_forge(report_directory, open_report, address, repo, label, expected_path):
    commit = run_git(report_directory.parent / repo, "rev-parse", "HEAD")
    link = open_report(address).locator("a.path", has_text=label)
    expect(link).to_have_attribute("href", f"https://github.com/acme/{repo}/blob/{commit}/{expected_path}")


def test_other_tools_finds_skill_by_name(open_report):
    expect(open_report("tools.html?q=bookkeeping").locator("#reach output")).to_contain_text("1 of 6 matches")


def test_repository_with_errors_is_not_ready_for_v2(open_report):
    page = open_report("versions.html")
    expect(page.locator("figcaption")).to_have_text("2 of 5 repositories are ready for V2")
    expect(page.locator("#readiness tr", has_text="api-docs")).to_contain_text("has errors on V2")


def test_repository_shows_version_and_evidence(open_report):
    page = open_report("repositories.html")
    expect(page.locator("#repos tr", has_text="acme/web").locator(".version")).to_have_text("V2")
    page.get_by_role("link", name="acme/web").click()
    expect(page.get_by_text("Judged under OpenCode V2")).to_contain_text("because opencode.json uses V2's permissions")


def test_repository_list_fits_tablet_width(report_directory, visit):
    page = visit((report_directory / "repositories.html").as_uri(), viewport={"width": 768, "height": 600})
    assert page.evaluate("document.documentElement.scrollWidth") == 768


def test_agent_with_denials_does_not_count_as_unrestricted(open_report):
    page = open_report("risk.html")
    page.locator(".bars a", has_text="Runs, with exceptions").click()
    expect(page.locator("#permissions tbody b")).to_have_text(["payer"])


def test_finding_without_file_does_not_show_dot_as_path(tmp_path):
    write_files(tmp_path, {"standard.toml": '[require]\nsections = ["Testing", "Layout"]\n'})
    fleet = ocr.scan(commit_files(tmp_path / "repo", {"main.py": ""}), config=tmp_path / "standard.toml")
    directory = fleet.to_html(tmp_path / "report").parent
    assert ">See all 2</a>" in (directory / "findings.html").read_text()
    assert [page.name for page in directory.rglob("*.html") if 'class="path">.<' in page.read_text()] == []


@pytest.mark.parametrize("name", ["acme/api", "API"])
def test_enter_opens_repository_with_exact_name(open_report, name):
    page = open_report("index.html")
    page.get_by_label("Find a repository").fill(name)
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: not url.endswith("index.html"))
    assert page.url.endswith("/repos/acme--api.html")


def test_change_tiles_count_every_kind_of_change(report_directory, tmp_path, visit):
    with closing(connect(report_directory.parent / "audit.db")) as source, closing(connect("audit.db")) as db, db:
        source.backup(db)
        rows = [(f"acme/{change}", str(change)) for change in ChangeKind]
        db.executemany(
            "insert into events (repo, name, change, kind, date) values (?1, ?1, ?2, 'repository', '2099-01-01')",
            rows,
        )
    page = visit(ocr.load("audit.db").to_html(tmp_path / "report").with_name("changes.html").as_uri())
    assert sum(map(int, page.locator(".tiles b").all_inner_texts())) == len(ChangeKind)
    page.get_by_role("link", name="3 removals").click()
    expect(page.locator("#events tbody .badge")).to_have_text(["lost", "removed", "unlisted"])


@pytest.fixture(scope="module")
def client(report_directory):
    with run_server(*INSTALLED, report_directory.parent / "audit.db") as client:
        yield client


@pytest.fixture
def dashboard(client):
    return lambda route, **parameters: client.get(DASHBOARD + route, params=parameters).raise_for_status().text


def test_dashboard_shows_compliance_by_team_requirement_and_repository(client, visit):
    page = visit(f"{client.base_url}{DASHBOARD}")
    page.get_by_role("link", name="Standard", exact=True).click()
    expect(page.locator("h1")).to_have_text("3 of 5 repositories meet the standard")
    expect(page.locator("#chart-standard_trend figcaption")).to_contain_text("gone from 1 to 3 since 2024-01-01")
    assert read_cells(page, "standard_by_team")[1:3] == [["web", "2", "0", "0%"], ["payments", "2", "2", "100%"]]
    assert read_cells(page, "standard_by_requirement")[1] == ["require.sections:Testing", "3", "1", "0", "1"]
    first_repo = read_cells(page, "standard_by_repository")[1]
    assert first_repo == ["acme/web", "web", "fail", "require.sections:Testing, require.sections:Layout"]
    expect(page.locator("#exceptions")).to_contain_text("2099-03-31")
    page.get_by_label("Teams").get_by_role("link", name="payments").click()
    expect(page.locator("h1")).to_have_text("2 of 2 repositories meet the standard")


def test_dashboard_links_file_to_scanned_commit_on_forge(report_directory, client, visit):
    commit = run_git(report_directory.parent / "api-docs", "rev-parse", "HEAD")
    link = visit(f"{client.base_url}{DASHBOARD}/rows/commands").locator(".col-path a")
    expect(link).to_have_attribute(
        "href", f"https://github.com/acme/api-docs/blob/{commit}/.opencode/commands/deploy.md"
    )


def test_dashboard_does_not_show_dot_as_path(dashboard):
    html = dashboard("/rows/permissions")
    assert "(root)" in html and ">.<" not in html


def test_dashboard_models_include_subdirectory_and_exclude_blocked_repository(dashboard):
    assert [line.split(",")[0] for line in dashboard("/rows/models.csv").split()[1:]] == ["acme/large", "acme/nested"]


def test_dashboard_marks_rows_of_repository_that_does_not_start(dashboard):
    for table in ("agents", "extensions"):
        assert 'data-value="error">no<' in dashboard(f"/rows/{table}", repo="acme/broken")
    assert "OpenCode starts" not in dashboard("/rows/agents", repo="acme/api")
    assert "acme/broken" not in dashboard("/rows/any_shell_command.csv")
    assert "not in use" in dashboard("/row/agents", repo="acme/broken", path=".opencode/agents/idle.md", name="idle")


def test_dashboard_names_file_that_sets_merged_value(dashboard):
    html = dashboard("/row/agents", repo="acme/api", path=".opencode/agents/payer.md", name="payer")
    assert "large <small>set in <code>opencode.json</code></small>" in html
    assert "not in use" not in html
