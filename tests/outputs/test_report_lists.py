"""In the report, every number leads to the rows that it counts, and the address holds the filter."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import opencode_report as ocr
from opencode_report.outputs.views.figures import FIGURES
from tests.helpers import commit_files

ROWS = "tbody > tr:not(.heading), ul.cards > li"
# All rows of a table make their links in the same way, so its first row stands for the others.
COUNT_LINKS = "a[data-count]:not(tr + tr a)"
READ_LINK_COUNTS = "links => links.map((link) => [link.href, Number(link.dataset.count ?? link.dataset.sum)])"
MOVE_WITHIN_PAGE = "address => { history.pushState(null, '', address); dispatchEvent(new Event('hashchange')); }"
# Turns every page within one call to the browser, since a call costs far more than a page.
READ_ALL_PAGES = """async ([id, selector]) => {
  const waitUntilIdle = async () => {
    const isIdle = (article) => article.ariaBusy === "false" && article.checkVisibility();
    do await new Promise(setTimeout);
    while (![...document.querySelectorAll("article")].some(isIdle));
  };
  await waitUntilIdle();
  const section = document.getElementById(id);
  const { top, bottom } = section.getBoundingClientRect();
  const rows = [];
  for (;;) {
    rows.push(...[...section.querySelectorAll(selector)].map((row) => row.innerText));
    const next = [...section.querySelectorAll(".pager button:enabled")].find((button) => button.innerText === "Next");
    if (!next?.checkVisibility()) return [top < innerHeight && bottom > Math.max(top, 0), rows];
    next.click();
    await waitUntilIdle();
  }
}"""


def get_view_key(address):
    """Loading a page is slow, so each is loaded once with a filter and once without."""
    return urlsplit(address).path, bool(urlsplit(address).query)


def read_rows_at(page, address):
    """The text of each row in the list that the address points to, through all its pages."""
    if get_view_key(page.url) == get_view_key(address):
        page.evaluate(MOVE_WITHIN_PAGE, address)
    else:
        page.goto(address)
    is_in_viewport, rows = page.evaluate(READ_ALL_PAGES, [urlsplit(address).fragment, ROWS])
    assert is_in_viewport, address
    return rows


def test_link_counts_match_linked_rows(demo_directory, visit):
    page = visit((demo_directory / "index.html").as_uri())
    counts, sums, charts = set(), set(), set()
    for file in [
        *demo_directory.glob("*.html"),
        *demo_directory.glob("*/payments.html"),
        *demo_directory.glob("*/*billing*"),
    ]:
        page.goto(file.as_uri())
        counts |= set(map(tuple, page.eval_on_selector_all(COUNT_LINKS, READ_LINK_COUNTS)))
        sums |= set(map(tuple, page.eval_on_selector_all("a[data-sum]", READ_LINK_COUNTS)))
        charts |= set(page.locator("figure:has(.bars, .trend) .caption").all_inner_texts())
        assert page.locator(":is(.tiles, .bars) a:not([data-count], [data-sum])").count() == 0
    assert len(charts) == len(FIGURES)
    page.goto("about:blank")
    for address, number in sorted(counts):
        assert len(read_rows_at(page, address)) == number, address
    for address, tokens in sorted(sums):
        (row,) = read_rows_at(page, address)
        assert row.endswith(f"\t{tokens:,}")


def test_link_counts_match_linked_rows_in_single_file(demo, tmp_path, visit):
    page = visit(demo.to_html(tmp_path / "audit.html", single_file=True).as_uri())
    for address, number in sorted(page.eval_on_selector_all("#index :is(.tiles, .bars) a", READ_LINK_COUNTS)):
        assert len(read_rows_at(page, address)) == number, address


def test_filter_is_stored_in_url_and_browser_history(demo, demo_directory, visit):
    page = visit((demo_directory / "findings.html").as_uri())
    rows = page.locator("#findings").locator(ROWS)
    findings = demo.findings.query("team == 'payments' and not suppressed")
    page.get_by_label("Team").select_option("payments")
    expect(rows).to_have_count(len(findings))
    page.get_by_label("Severity").select_option("error")
    page.get_by_label("Filter by text").press_sequentially("billing")
    errors = findings.query("severity == 'error' and repo == 'acme/billing'")
    expect(rows).to_have_count(len(errors))
    assert urlsplit(page.url).query == "team=payments&severity=error&q=billing"

    rows.first.get_by_role("link", name="acme/billing").click()
    page.go_back()
    expect(page.get_by_label("Filter by text")).to_have_value("billing")
    expect(rows).to_have_count(len(errors))
    page.get_by_label("Rule").select_option("does-not-start")
    expect(rows).to_have_count(1)
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("#findings output")).to_have_text(f"{len(demo.findings.query('not suppressed'))}")
    page.go_back()
    expect(rows).to_have_count(1)


def test_skip_link_keeps_filter(demo_directory, visit):
    page = visit((demo_directory / "findings.html").as_uri() + "?team=payments")
    page.locator(".skip-link").press("Enter")
    expect(page.locator("main")).to_be_focused()
    expect(page.get_by_label("Team")).to_have_value("payments")


def test_sticky_filter_does_not_cover_focused_link(demo_directory, visit):
    page = visit((demo_directory / "findings.html").as_uri(), viewport={"width": 1100, "height": 500})
    page.locator("#findings tbody a").last.focus()
    for _ in range(40):
        page.keyboard.press("Shift+Tab")
        sticky, focused = page.locator(".filter").bounding_box(), page.locator(":focus").bounding_box()
        assert focused["y"] >= sticky["y"] + sticky["height"]


@pytest.mark.parametrize("width", [1280, 390])
def test_table_sorts_by_keyboard(demo, demo_directory, visit, width):
    page = visit((demo_directory / "repositories.html").as_uri(), viewport={"width": width, "height": 800})
    page.get_by_role("button", name="Tokens").press("Enter")
    expect(page.locator(ROWS).first).to_contain_text(demo.repos.set_index("repo").startup_tokens.idxmax())


def test_search_finds_repository_from_any_page(demo_directory, visit):
    page = visit((demo_directory / "teams/payments.html").as_uri())
    page.get_by_label("Find a repository").fill("ACME")
    page.keyboard.press("Enter")
    expect(page.locator("#repos").locator(ROWS)).to_have_count(12)
    page.get_by_label("Find a repository").fill("ledg")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("acme/ledger")


@pytest.mark.parametrize("single_file", [False, True])
def test_filter_searches_all_pages_of_list(tmp_path, visit, single_file):
    files = {f"packages/p{number:02}/go.mod": "" for number in range(70)} | {"CLAUDE.md": "Be brief.\n"}
    first = ocr.scan(commit_files(tmp_path / "repo", files)).to_html(tmp_path / "out", single_file=single_file)
    page = visit(first.as_uri())
    address = first.as_uri() if single_file else first.with_name("coverage.html").as_uri()
    anchor = "coverage.folders" if single_file else "folders"
    assert len(set(read_rows_at(page, f"{address}?q=fallback&is_package=1#{anchor}"))) == 70
    assert len(read_rows_at(page, f"{address}?q=p69#{anchor}")) == 1
    page.get_by_label("Filter by text").locator("visible=true").fill("")
    page.locator(f"[id='{anchor}']").get_by_role("button", name="Next").click()
    expect(page.locator(f"[id='{anchor}'] .pager")).to_contain_text("16 to 30 of 71")
    expect(page.locator(f"[id='{anchor}']").get_by_role("button", name="Next")).to_be_focused()
