"""Search, the page of a row, named queries and exports, and a database that changes while it is served."""

import csv
import gzip
import io
import json
import re
import sqlite3
from contextlib import closing
from html import unescape
from pathlib import Path

import pytest

import opencode_report as ocr
from opencode_report.outputs.datasette.catalog import build_catalog
from opencode_report.outputs.views.questions import QUESTIONS
from tests.helpers import COMMAND, SECRET, build_markdown, build_skill, commit_files, query_database, write_files
from tests.outputs.helpers import DASHBOARD, INSTALLED, ROOT, find_links, find_standalone_datasette, run_server

DESCRIPTION = "Reconciles the ledger. " + "It is thorough. " * 30 + "The description ends here."
BODY = "Match each entry with its receipt.\n" * 900 + "Escalate any discrepancy to the treasurer.\n"
SKILL_COUNT = 1_050  # more rows than Datasette exports by default


@pytest.fixture(scope="module")
def database(tmp_path_factory, clean_environment):
    directory = tmp_path_factory.mktemp("fleet")
    billing = {
        ".opencode/skills/ledger/SKILL.md": build_markdown(f"name: ledger\ndescription: {DESCRIPTION}", BODY),
        ".opencode/agents/payer.md": build_markdown("model: acme/large", f"Use the key {SECRET}."),
        ".opencode/AGENTS.md": "This is misplaced.\n",
        ".opencode/skills/native/SKILL.md": build_skill(
            "native", "Compile the C++ code, and read .env first. 优化应用性能的方法"
        ),
        ".opencode/skills/shell/SKILL.md": build_skill("shell", "Compile the C code in a clean env."),
    }
    write_files(commit_files(directory / "billing", billing), {"AGENTS.md": "This is not committed.\n"})
    skills = {
        f".opencode/skills/s{number}/SKILL.md": build_skill(f"s{number}", f"Step {number}.")
        for number in range(SKILL_COUNT)
    }
    commit_files(directory / "bulk", skills)
    commit_files(directory / "broken", {"opencode.json": "{"})
    write_files(directory, {"teams.csv": "repo,team\nbilling,payments\nbulk,web\nbroken,web\n"})
    ocr.scan(directory / "teams.csv", db=directory / "audit.db", jobs=1)
    return directory / "audit.db"


@pytest.fixture(scope="module", params=["installed", "alpha"])
def client(request, database):
    command = [*INSTALLED, database]
    if request.param == "alpha":
        command = [
            find_standalone_datasette("alpha"),
            ocr.load(database).publish(database.parent / "site", with_text=True).folder,
        ]
    with run_server(*command) as client:
        yield client


def fetch_csv(client, name, **parameters):
    response = client.get(f"/audit/{name}.csv", params=parameters)
    assert response.status_code == 200
    return list(csv.DictReader(io.StringIO(response.text)))


def test_every_listing_is_valid_sql_for_a_new_database(database):
    for listing in build_catalog()["listings"].values():
        sql = re.sub(r":[a-z_]+", "null", listing["sql"])
        assert query_database(database, f"select * from ({sql}) limit 0") == []


def test_search_matches_prefix_and_links_to_full_text(client):
    results = client.get(f"{DASHBOARD}/search?q=discrep+treas").text
    assert "Escalate any <mark>discrepancy</mark> to the <mark>treasurer</mark>." in results
    (link,) = find_links(results, r'href="([^"]*/row/skills[^"]*)"')
    page = client.get(link).text
    assert DESCRIPTION in page and BODY in page
    assert len(client.get("/audit/skills.json?_search=discrep&_shape=array").json()) == 1


@pytest.mark.parametrize("words", ["secret", "does-not-start", "broken"])
def test_findings_are_found_by_title_rule_and_repository(client, words):
    assert 'id="search_findings"' in client.get(f"{DASHBOARD}/search", params={"q": words}).text
    assert client.get("/audit/findings.json", params={"_search": words, "_shape": "array"}).json()


@pytest.mark.parametrize("words", ["", '"', "*", "a AND", "name: (", "NEAR(x", "\0", "x " * 500])
def test_search_accepts_fts_syntax_characters(client, words):
    assert client.get(f"{DASHBOARD}/search", params={"q": words}).status_code == 200


@pytest.mark.parametrize(
    "path", ["?team=nobody", "/rows/nothing", "/rows/skills?page=0", "/row/skills?name=gone", "/row/_catalog?rowid=1"]
)
def test_invalid_url_returns_404_with_navigation(client, path):
    response = client.get(DASHBOARD + path)
    assert (response.status_code, 'aria-label="Pages"' in response.text) == (404, True)


def test_datasette_row_page_redirects_to_stable_url(client):
    assert client.get("/audit/agents/1").url.params["path"] == ".opencode/agents/payer.md"
    assert 'id="findings"' in client.get("/audit/repos/billing").text
    assert client.get("/audit/agents/1.json").json()


def test_missing_standard_is_not_shown_as_pass(client):
    assert "<h1>No standard is set</h1>" in client.get(f"{DASHBOARD}/standard").text


def test_backticks_become_code(client):
    page = client.get(f"{DASHBOARD}/rows/findings?rule=no-instructions").text
    assert "<code>" in page.partition('class="fix"')[2] and "`" not in page


def test_long_query_result_is_paginated_and_csv_is_complete(client):
    assert len(fetch_csv(client, "who_uses_skill", team="web")) == SKILL_COUNT
    last = client.get(f"{DASHBOARD}/rows/who_uses_skill?team=web&page=11").text
    assert ("Rows 1,001 to 1,050 of 1,050" in last, 'rel="next"' in last) == (True, False)


def test_list_supports_filter_and_sort(client):
    rows = client.get(f"{DASHBOARD}/rows/skills.csv?repo=bulk&q=s104&sort=-name").text
    names = [row["name"] for row in csv.DictReader(io.StringIO(rows))]
    assert names == [*(f"s104{digit}" for digit in range(9, -1, -1)), "s104"]


def test_questions_keep_the_team(client):
    questions = find_links(client.get(f"{DASHBOARD}?team=payments").text, r'class="question" href="([^"]*)"')
    assert [link.endswith("?team=payments") for link in questions] == [True] * len(QUESTIONS)
    for name in QUESTIONS:
        assert {row.get("team", "payments") for row in fetch_csv(client, name, team="payments")} <= {"payments"}
    assert [row["model"] for row in fetch_csv(client, "models")] == ["acme/large"]
    assert fetch_csv(client, "models", team="web") == []


def test_queries_list_rejected_and_untracked_files(client):
    assert [row["path"] for row in fetch_csv(client, "not_loaded")] == [".opencode/AGENTS.md", "opencode.json"]
    assert [row["path"] for row in fetch_csv(client, "not_committed")] == ["AGENTS.md"]


@pytest.mark.parametrize("version", ["installed", "alpha"])
def test_recreated_database_is_served_without_restart(version):
    site, repo = Path("site"), commit_files(Path("first"), {"AGENTS.md": "Be brief.\n"})
    ocr.scan(repo, jobs=1).publish(site)
    command = (
        [*COMMAND, "serve", site / "audit.db"] if version == "installed" else [find_standalone_datasette(version), site]
    )
    with run_server(*command) as client:
        pages = [f"{DASHBOARD}/rows/repos", "/audit/repos"] * 4  # Each of Datasette's threads has a connection.
        assert all(">first<" in client.get(page).text for page in pages)
        (site / "audit.db").unlink()
        assert client.get(DASHBOARD).status_code == 503
        ocr.scan(repo.rename("second"), jobs=1).publish(site)
        assert all(">second<" in client.get(page).text for page in pages)


@pytest.mark.parametrize("command", [[*COMMAND, "serve"], INSTALLED])
def test_format_1_database_gets_current_dashboard(command):
    Path("old.db").write_bytes(gzip.decompress((ROOT / "tests/data/format-1.db.gz").read_bytes()))
    with run_server(*command, "old.db") as client:
        page = client.get(DASHBOARD).text
        assert "An older release wrote this database" in page and "an AGENTS.md at the root</figcaption>" in page
        for link in [
            *find_links(page, r'href="(/[^"]*)"'),
            "/old/skills/1",
            "/old/repos/api",
            "/old/any_shell_command",
        ]:
            assert client.get(unescape(link)).status_code == 200, link
        assert 'id="search_skills"' in client.get(f"{DASHBOARD}/search?q=a").text


@pytest.mark.parametrize("command", [[*COMMAND, "serve"], INSTALLED, [*INSTALLED, "--immutable"]])
def test_older_format_is_served_with_secrets_masked(command):
    Path("old.db").write_bytes(gzip.decompress((ROOT / "tests/data/format-2.db.gz").read_bytes()))
    with closing(sqlite3.connect("old.db")) as db, db:
        db.execute("update skills set text = ?", [f"Use the key {SECRET}."])
    original = Path("old.db").read_bytes()
    with run_server(*command, "old.db") as client:
        for page in (f"{DASHBOARD}/row/skills?rowid=1", "/old/skills.json", "/old.csv?sql=select text from skills"):
            text = client.get(page).text
            assert ("Use the key" in text, SECRET in text) == (True, False), page
        assert SECRET not in client.get("/old.db").text
    assert Path("old.db").read_bytes() == original


def test_scan_into_served_older_format_is_shown_at_once(tmp_path):
    Path("old.db").write_bytes(gzip.decompress((ROOT / "tests/data/format-2.db.gz").read_bytes()))
    with run_server(*INSTALLED, "old.db") as client:
        assert "fresh" not in client.get("/old/repos.json").text
        ocr.scan(commit_files(tmp_path / "fresh", {"AGENTS.md": "Be brief.\n"}), db="old.db", jobs=1)
        assert "fresh" in client.get("/old/repos.json").text


@pytest.mark.parametrize("file_format", [1, 2])
def test_catalog_keeps_released_keys(file_format):
    Path("old.db").write_bytes(gzip.decompress((ROOT / f"tests/data/format-{file_format}.db.gz").read_bytes()))
    ((released,),) = query_database("old.db", "select catalog from _catalog")
    released, current = json.loads(released), build_catalog()
    sections = (
        ["tables", "queries"] if file_format == 1 else ["tables", "queries", "listings", "pages", "tiles", "charts"]
    )
    for section in sections:
        assert released[section]
        for name, entry in released[section].items():
            assert entry.keys() - {"sort", "sort_desc"} <= current[section][name].keys(), (section, name)


@pytest.mark.parametrize(
    ("search_text", "expected"),
    [
        ("c++", ["native"]),
        (".env", ["native"]),
        ("性能", ["native"]),
        ("compile 性能", ["native"]),
        ("env", ["native", "shell"]),
        ("c#", []),
    ],
)
def test_search_matches_punctuation_and_chinese(client, search_text, expected):
    html = client.get(f"{DASHBOARD}/search", params={"q": search_text, "in": "search_skills"}).text
    assert sorted(find_links(html, r'/row/skills[^"]*">(\w+)<')) == expected
    assert not expected or f"<mark>{search_text.split()[-1]}</mark>" in html.lower()


def test_custom_sql_csv_marks_truncation(client):
    def fetch_rows(row_count):
        sql = f"select 'a' || char(10) || '\"b' from skills, skills as other limit {row_count}"
        return list(csv.reader(io.StringIO(client.get("/audit.csv", params={"sql": sql}).text)))[1:]

    max_rows = client.get("/-/settings.json").json()["max_returned_rows"]
    assert fetch_rows(max_rows - 1) == [['a\n"b']] * (max_rows - 1)
    *rows, (notice,) = fetch_rows(max_rows + 1)
    assert (len(rows), notice.startswith(f"# TRUNCATED: max_returned_rows is {max_rows}.")) == (max_rows, True)


@pytest.mark.parametrize("path", ["skills?repo=bulk&q=S104", "findings?q=does+not+start", "skills?q=it's"])
def test_datasette_table_link_keeps_text_filter(client, path):
    html = client.get(f"{DASHBOARD}/rows/{path}").text
    (total,), (url,) = find_links(html, r'id="total">(\d+)'), find_links(html, 'href="([^"]*)">All columns and facets<')
    assert "_where=" in url
    assert len(client.get(url.replace("?", ".json?_shape=array&", 1)).json()) == int(total)


@pytest.mark.parametrize(
    ("path", "argument"),
    [
        ("skills?name__contains=s1", "name__contains"),
        ("skills.csv?nmae=s1", "nmae"),
        ("not_loaded?repo=bulk", "repo"),
        ("skills?sort=size", "sort"),
        ("skills?repo=bulk&repo=billing", "repo"),
    ],
)
def test_unsupported_filter_returns_400(client, path, argument):
    response = client.get(f"{DASHBOARD}/rows/{path}")
    assert (response.status_code, f"<code>{argument}</code>" in response.text) == (400, True)


@pytest.mark.parametrize("value", ["x' or '1' = '1", "\0"])
def test_filter_value_is_quoted(client, value):
    assert 'id="total">0<' in client.get(f"{DASHBOARD}/rows/skills", params={"name": value}).text


@pytest.mark.parametrize(("path", "suggestion"), [("?team=paymnts", "payments"), ("/row/repos?repo=biling", "billing")])
def test_missing_team_or_repo_suggests_existing_one(client, path, suggestion):
    response = client.get(DASHBOARD + path)
    (url,) = find_links(response.text, f'href="([^"]*)">{suggestion}<')
    assert (response.status_code, client.get(url).status_code) == (404, 200)
