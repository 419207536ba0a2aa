"""The HTML report, in a real browser."""

import re
from html import unescape
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

import opencode_report as ocr
from opencode_report.outputs.views import addresses
from tests.helpers import build_skill, commit_files, write_files
from tests.outputs.helpers import scan_injection_fleet


def find_dead_links(directory):
    """Every page resolves its links against the report's directory."""
    for page in directory.rglob("*.html"):
        for link in set(
            re.findall(r'<(?:a|link|script)\b[^>]* (?:href|src)="(?!https://|data:)([^"]*)"', read_text(page))
        ):
            address = urlsplit(unescape(link))
            target = directory / address.path if address.path else page
            if not target.is_file() or (address.fragment and f'id="{address.fragment}"' not in read_text(target)):
                yield page.name, link


def read_text(file):
    return file.read_text("utf-8")


@pytest.mark.parametrize("single_file", [False, True])
def test_links_resolve_and_ids_are_unique(demo, tmp_path, single_file):
    demo.to_html(tmp_path, single_file=single_file)
    assert list(find_dead_links(tmp_path)) == []
    for page in tmp_path.rglob("*.html"):
        ids = re.findall(r' id="([^"]*)"', read_text(page))
        assert len(ids) == len(set(ids)), page.name


def test_every_page_opens_offline_and_fits_a_phone(demo_directory, visit):
    page = visit((demo_directory / "index.html").as_uri(), viewport={"width": 360, "height": 700}, color_scheme="dark")
    for file in demo_directory.rglob("*.html"):
        page.goto(file.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach((details) => details.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, file.name
        assert "OpenCode V1 (1.19.5)" in page.inner_text("header")
        assert not re.search(r"\b1 (repositories|findings|copies|changes|files)\b", page.inner_text("main")), file.name
        page.evaluate("document.querySelectorAll('pre').forEach((quoted) => quoted.remove())")
        assert "`" not in page.inner_text("main"), file.name
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(20, 23, 28)"
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"


def test_overview_links_to_file_and_fix_without_javascript(demo_directory, visit):
    page = visit((demo_directory / "index.html").as_uri(), java_script_enabled=False)
    page.click(".lead a[data-count]")
    page.click("#repos .owner > a")
    finding = page.locator(".finding", has_text="does-not-start")
    assert "grep: allow" in finding.inner_text()
    assert re.fullmatch(
        r"https://git.example.com/acme/billing/blob/\w{40}/.opencode/agents/auditor.md.*#L4",
        finding.locator("a").first.get_attribute("href"),
    )


def test_diff_url_expands_diff(demo, demo_directory, visit):
    (conflict,) = demo.shadowing.query("repo == 'acme/checkout'").itertuples()
    address = addresses.get_conflict_diff(conflict.repo, conflict.kind, conflict.name, conflict.winner, conflict.loser)
    page = visit(f"{demo_directory.as_uri()}/{address}")
    shown = page.locator(":target pre").inner_text()
    assert shown.startswith(f"--- acme/checkout {conflict.loser}\n+++ acme/checkout {conflict.winner}\n")
    assert "+5. Ask the payments team" in shown
    for copy in demo.drift.query("variant > 1").itertuples():
        page.goto(f"{demo_directory.as_uri()}/{addresses.get_variant_diff(copy.family, copy.variant)}")
        expect(page.locator(":target")).to_contain_text(copy.repo)
        expect(page.locator(":target pre")).to_be_visible()


def test_long_diff_is_not_truncated(tmp_path):
    start = "The same words. " * 40
    files = {
        f"{tool}/skills/a/SKILL.md": build_skill("a", "".join(f"{start}{tool} {line}\n" for line in range(60)))
        for tool in (".claude", ".opencode")
    }
    fleet = ocr.scan(write_files(tmp_path / "repo", files))
    fleet.to_html(tmp_path / "out")
    page = read_text(tmp_path / "out" / addresses.get_repo_page("repo"))
    assert f"{start}.claude 59" in page
    assert f"{start}.opencode 59" in page
    # An untrusted notebook drops style sheets, so the lines must be apart without one.
    without_markup = re.sub("<[^>]*>", "", fleet.diff(fleet.shadowing.iloc[0])._repr_html_())
    assert f"\n-{start}.claude 59\n+{start}.opencode 0\n" in without_markup


def test_subdirectory_skill_has_badge(tmp_path):
    ocr.scan(commit_files(tmp_path / "repo", {"web/.opencode/skills/a/SKILL.md": build_skill("a")})).to_html(
        tmp_path / "out"
    )
    assert "only from web" in read_text(tmp_path / "out" / addresses.get_repo_page("repo"))


def test_team_page_shows_findings_trends_and_changes(demo, demo_directory, visit):
    page = visit((demo_directory / "index.html").as_uri())
    page.locator("#teams").get_by_role("link", name="payments").click()
    assert page.url.endswith(addresses.get_team_page("payments"))
    payments = demo.filter(team="payments")
    assert page.locator("h2 output").all_inner_texts() == [
        f"{len(payments.events)}",
        "3",
        f"{len(payments.findings.query('not suppressed'))}",
    ]
    assert page.locator(".trend polyline").count() == 4


def test_single_file_shows_one_page_without_javascript(demo, tmp_path, visit):
    page = visit(demo.to_html(tmp_path / "audit.html", single_file=True).as_uri(), java_script_enabled=False)
    page.click(".lead a")
    assert page.locator("h1:visible").all_inner_texts() == ["1 of 12 repositories meets the standard"]


def test_single_file_updates_title_tab_and_skip_link(demo, tmp_path, visit):
    page = visit(demo.to_html(tmp_path / "audit.html", single_file=True).as_uri())
    page.locator("nav").get_by_role("link", name="Drift").first.click()
    expect(page).to_have_title("Drift · OpenCode audit")
    expect(page.locator("[aria-current]")).to_have_text("Drift")
    page.locator(".skip-link").press("Enter")
    expect(page.locator("main")).to_be_focused()
    assert page.locator("h1:visible").all_inner_texts() == ["Drift"]


def test_single_file_decompresses_pages(demo, tmp_path, visit, monkeypatch):
    monkeypatch.setattr("opencode_report.outputs.html.pages._MAX_UNCOMPRESSED_LENGTH", 0)
    page = visit(demo.to_html(tmp_path / "audit.html", single_file=True).as_uri() + "?q=checkout#shadowing")
    expect(page.locator("h2 output:visible").first).to_contain_text("1 of")
    page.get_by_role("link", name="Compare them").first.click()
    expect(page).to_have_title("acme/checkout · OpenCode audit")
    expect(page.locator("pre:visible", has_text="+5. Ask the payments team")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("h1:visible")).to_have_text("Shadowing")


@pytest.mark.parametrize("single_file", [False, True])
def test_html_in_names_is_escaped(tmp_path, visit, single_file):
    """Also in the rows that a filter loads, and in the search. `visit` fails on a dialog."""
    fleet = scan_injection_fleet(tmp_path / "src")
    page = visit(fleet.to_html(tmp_path / "out", single_file=single_file).as_uri())
    assert list(find_dead_links(tmp_path / "out")) == []
    for file in (tmp_path / "out").rglob("*.html"):
        page.goto(f"{file.as_uri()}?q=alert&{quote('<img src=x onerror=alert(2)>')}=1")
        page.wait_for_selector("[aria-busy=false]")
        assert page.locator("main :is(script, img)").count() == 0
        assert file.stem in ("changes", "standard") or "<script>alert(1)" in page.text_content("main"), file.name
    page.get_by_label("Find a repository").fill("one")
    expect(page.locator(".search li a").first).to_contain_text("<script>alert(1)")
    assert "<script>" not in fleet._repr_html_() + fleet.diff(fleet.shadowing.iloc[0])._repr_html_()


def test_overview_describes_fleet_without_repos_or_findings(demo, tmp_path):
    assert "no repositories" in read_text(demo.filter(repo=[]).to_html("empty"))
    healthy = ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"}))
    assert "Nothing to fix in 1 repository" in read_text(healthy.to_html("healthy"))


def test_home_directory_has_page(tmp_path):
    write_files(tmp_path / "home", {".config/opencode/skills/a/SKILL.md": build_skill("a", "Mine.")})
    repo = commit_files(tmp_path / "repo", {".opencode/skills/a/SKILL.md": build_skill("a", "Ours.")})
    ocr.scan(repo, home=tmp_path / "home").to_html(tmp_path / "out")
    assert list(find_dead_links(tmp_path / "out")) == []
    assert "Home directory" in read_text(tmp_path / "out" / addresses.get_repo_page(None))
    assert "Mine." in read_text(tmp_path / "out" / addresses.get_repo_page("repo"))


def test_published_report_explains_missing_diffs(demo, tmp_path):
    demo.publish(tmp_path / "site")
    report = tmp_path / "site/static/report"
    assert "this copy of the report has no scanned text" in read_text(report / addresses.get_repo_page("acme/checkout"))
    assert not any("Ask the payments team" in read_text(file) for file in report.rglob("*.*"))
