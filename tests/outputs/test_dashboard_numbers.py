"""Every number on the dashboard leads to exactly the rows that it counts."""

import pytest

import opencode_report as ocr
from opencode_report.outputs.views.figures import FIGURES
from opencode_report.outputs.views.questions import QUESTIONS
from tests.helpers import COMMAND, commit_files
from tests.outputs.helpers import DASHBOARD, INSTALLED, find_standalone_datasette, run_server

READ_LINK_COUNTS = "links => links.map(link => [link.href, (link.querySelector('b') ?? link).textContent])"


@pytest.fixture(scope="module", params=["serve", "alpha"])
def site(request, demo_directory, tmp_path_factory):
    """The dashboard's URL under `serve`, and in a published directory under plain Datasette 1.0."""
    command = [*COMMAND, "serve", demo_directory / "audit.db"]
    if request.param != "serve":
        published = ocr.load(demo_directory / "audit.db").publish(tmp_path_factory.mktemp("site"), with_text=True)
        command = [find_standalone_datasette(request.param), published.folder]
    with run_server(*command) as client:
        yield f"{client.base_url}{DASHBOARD}"


def get_link_counts(page, selector):
    return [(url, int(text.replace(",", ""))) for url, text in page.eval_on_selector_all(selector, READ_LINK_COUNTS)]


def count_rows_at(page, url):
    """Counts the rows on all pages of a list, and checks the total that the list states."""
    page.goto(url)
    stated, rows = page.inner_text("#total"), page.locator("table.rows tbody").count()
    while page.locator("[rel=next]").count():
        page.goto(page.eval_on_selector("[rel=next]", "link => link.href"))
        rows += page.locator("table.rows tbody").count()
    assert stated == f"{rows:,}"
    return rows


@pytest.mark.parametrize("team", ["", "payments"])
def test_tile_and_bar_counts_match_linked_rows(site, visit, team):
    page = visit(f"{site}?team={team}")
    counted = get_link_counts(page, "a.tile, figure:not(#chart-tokens) a.bar")
    summed = get_link_counts(page, "#chart-tokens a.bar")
    assert len(counted) > 20 and summed
    for url, number in counted:
        assert count_rows_at(page, url) == number, url
    for url, tokens in summed:
        assert (count_rows_at(page, url), page.inner_text("td.col-startup_tokens")) == (1, f"{tokens:,}")


@pytest.mark.parametrize("team", ["", "payments"])
def test_query_result_counts_match_linked_rows(site, visit, team):
    page, link_count = visit(site), 0
    for name in ["repos", "findings", *(name for name, question in QUESTIONS.items() if question.counts)]:
        page.goto(f"{site}/rows/{name}?team={team}")
        for url, number in get_link_counts(page, "table.rows tbody:nth-of-type(-n+2) a[href*='/rows/']"):
            assert count_rows_at(page, url) == number, url
            link_count += 1
    assert link_count > 10


def test_ranking_links_to_all_bars(site, visit):
    page = visit(site)
    shown = get_link_counts(page, "#chart-findings a.bar")
    omitted_count = int(page.inner_text("#chart-findings a.more").split()[1])
    page.click("#chart-findings a.more")
    page.wait_for_url("**/chart/findings")
    whole = get_link_counts(page, "a.bar")
    assert (whole[: len(shown)], len(whole)) == (shown, len(shown) + omitted_count)


def test_chart_order_is_equal_for_all_teams(site, visit):
    page = visit(site)
    orders = set()
    for url in page.eval_on_selector_all("[aria-label=Teams] a", "links => links.map(link => link.href)"):
        page.goto(url)
        orders.add(tuple(page.eval_on_selector_all("figure", "figures => figures.map(figure => figure.id)")))
    assert [set(order) for order in orders] == [{f"chart-{name}" for name in FIGURES}]


def test_pages_fit_phone_viewport(site, visit):
    page = visit(site, viewport={"width": 390, "height": 800})
    pages = ["", "/search?q=test", "/rows/findings", "/rows/not_loaded", "/row/skills?rowid=1", "/row/repos?rowid=1"]
    pages += ["/standard", "/rows/ci_jobs"]
    for path in pages:
        assert page.goto(site + path).ok
        assert page.evaluate("document.documentElement.scrollWidth") == 390, path
    page.goto(site.replace(DASHBOARD, "/audit/findings"))
    assert page.eval_on_selector(".ocr-prose", "cell => cell.getBoundingClientRect().right") < 390


def test_ci_job_lists_are_readable_and_fit_laptop_viewport(tmp_path, visit):
    workflow = f"""on: [issue_comment, pull_request_review_comment]
permissions: {{contents: write, pull-requests: write}}
jobs:
  review:
    steps:
      - uses: anomalyco/opencode/github@{"0123456789" * 4}
        with: {{model: acme/large_model_with_a_long_name, agent: documentation_reviewer}}
"""
    repo = commit_files(tmp_path / "repo", {".github/workflows/review.yml": workflow, "CODEOWNERS": "* @acme/payments"})
    with run_server(*INSTALLED, ocr.scan(repo).to_sqlite(tmp_path / "audit.db")) as client:
        page = visit("data:,", viewport={"width": 1160, "height": 800})
        for name in ("extensions", "components", "ci_jobs"):
            assert page.goto(f"{client.base_url}{DASHBOARD}/rows/{name}").ok
            assert page.evaluate("document.documentElement.scrollWidth") == 1160, name
        assert page.inner_text("td.col-triggers") == "issue_comment, pull_request_review_comment"


@pytest.mark.parametrize("listing", ["shadowing", "drift"])
def test_diff_link_opens_report_that_links_back(site, visit, listing):
    page = visit(f"{site}/rows/{listing}")
    page.get_by_role("link", name="See the diff").first.click()
    page.wait_for_url("**/report/**")
    assert page.locator(":target :is(ins, del)").count()
    page.get_by_role("link", name="Dashboard").click()
    page.wait_for_selector("a.tile")


def test_list_sorts_on_phone(site, visit):
    page = visit(f"{site}/rows/repos", viewport={"width": 390, "height": 800})
    page.locator("thead").get_by_role("link", name="Tokens per prompt").click()
    page.wait_for_url("**sort=-startup_tokens")
    tokens = [int(text.replace(",", "")) for text in page.locator("td.col-startup_tokens").all_inner_texts()]
    assert len(set(tokens)) > 1 and tokens == sorted(tokens, reverse=True)
