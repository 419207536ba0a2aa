"""Real Datasettes of both versions: with the installed plugin, and with nothing but a published directory."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from opencode_report.outputs.views.questions import QUESTIONS
from tests.helpers import COMMAND
from tests.outputs.helpers import (
    DASHBOARD,
    INSTALLED,
    find_links,
    find_standalone_datasette,
    run_server,
    scan_injection_fleet,
)


@pytest.fixture(params=["stable", "alpha"])
def datasette(request):
    return find_standalone_datasette(request.param)


def write_config(datasette, config):
    Path("site", "datasette.json" if "alpha" in str(datasette) else "metadata.json").write_text(json.dumps(config))


def test_installed_plugin_ignores_other_databases(demo_directory):
    with closing(sqlite3.connect("other.db")) as db:
        db.execute("create table repos (path text)")
    with run_server(*INSTALLED, demo_directory / "audit.db", "other.db") as client:
        assert f'href="{DASHBOARD}"' in client.get("/").text
        assert "One row per repository" in client.get("/audit/repos").text
        assert "One row per repository" not in client.get("/other/repos").text
    with run_server(*INSTALLED, "other.db") as client:
        assert (DASHBOARD in client.get("/").text, client.get(DASHBOARD).status_code) == (False, 404)


def test_serve_shows_overview(demo_directory):
    with run_server(*COMMAND, "serve", demo_directory / "audit.db") as client:
        assert "9 of 12 repositories have an AGENTS.md" in client.get(DASHBOARD).text


def test_published_site_runs_without_package(demo, datasette):
    demo.publish("site", with_text=True)
    with run_server(datasette, "site") as client:
        assert f'href="{DASHBOARD}"' in client.get("/").text
        dashboard = client.get(DASHBOARD).text
        for link in find_links(dashboard, r'href="(/(?:audit|static|-/opencode)[^"]*)"'):
            assert client.get(link).status_code == 200, link
        assert len(find_links(dashboard, r'class="question" href="([^"]*)"')) == len(QUESTIONS)
        assert len(client.get("/audit/does_not_start.json?_shape=array").json()) == 1
        assert len(client.get("/audit/skills.json?_search=funds&_shape=array").json()) == 1
        findings = client.get("/audit/findings").text
        assert all(
            words in findings for words in ("One row per finding", "facet-info", "git.example.com/acme/billing/blob/")
        )
        assert client.get("/audit/repos.json?_shape=array").json()[0]["errors"] == demo.repos.errors.max()


def test_html_in_names_is_escaped(tmp_path, datasette, visit):
    scan_injection_fleet(tmp_path / "src").publish("site", with_text=True)
    with run_server(datasette, "site") as client:
        page = visit(f"{client.base_url}{DASHBOARD}")
        dashboard_paths = [
            "",
            "/search?q=script",
            "/rows/findings",
            "/rows/drift",
            "/row/skills?rowid=1",
            "/row/repos?rowid=1",
        ]
        for path in [
            *(DASHBOARD + path for path in dashboard_paths),
            "/audit/skills",
            "/audit/findings",
            "/audit/who_uses_skill",
        ]:
            page.goto(f"{client.base_url}{path}")
            assert "<script>alert(1)" in page.inner_text("body"), path


@pytest.mark.parametrize(
    ("rules", "status", "shows_agents"),
    [
        ({"allow": {"id": "root"}}, 403, False),
        ({"databases": {"audit": {"allow": {"id": "root"}}}}, 403, False),
        ({"databases": {"audit": {"tables": {"repos": {"allow": False}}}}}, 403, False),
        ({"databases": {"audit": {"tables": {"permissions": {"allow": False}}}}}, 200, False),
        ({"title": "Open"}, 200, True),
    ],
)
def test_permissions_are_respected(demo, datasette, rules, status, shows_agents):
    demo.publish("site")
    write_config(datasette, rules)
    with run_server(datasette, "site") as client:
        response = client.get(DASHBOARD)
    assert (response.status_code, "agents may run any shell command</figcaption>" in response.text) == (
        status,
        shows_agents,
    )


def test_user_metadata_overrides_catalog(demo, datasette):
    demo.publish("site")
    Path("site/metadata.json").write_text(
        json.dumps({"databases": {"audit": {"tables": {"repos": {"description": "Ours."}}}}})
    )
    with run_server(datasette, "site") as client:
        page = client.get("/audit/repos").text
    assert ("Ours." in page, "One row per repository" in page) == (True, False)


def test_denied_table_is_hidden_on_every_page(demo, datasette):
    demo.publish("site", with_text=True)
    write_config(datasette, {"databases": {"audit": {"tables": {"skills": {"allow": False}}}}})
    closed = ["/rows/skills", "/rows/skills.csv", "/row/skills?rowid=1", "/rows/who_uses_skill", "/rows/not_loaded.csv"]
    with run_server(datasette, "site") as client:
        for path in [*(DASHBOARD + path for path in closed), "/audit/skills/1", "/audit/who_uses_skill.json"]:
            assert client.get(path).status_code == 403, path
        assert "Who uses skill X?" not in client.get(DASHBOARD).text
        assert "search_skills" not in client.get(f"{DASHBOARD}/search?q=funds").text
        repository = client.get("/audit/repos/acme~2Fbilling").text
        assert ('id="findings"' in repository, 'id="skills"' in repository) == (True, False)
        assert client.get("/audit/does_not_start").status_code == 200


def test_user_query_overrides_catalog_and_can_be_denied(demo, datasette):
    demo.publish("site")
    queries = {"models": {"sql": "select 'ours' as model"}, "plugins": {"sql": "select 1", "allow": False}}
    write_config(datasette, {"databases": {"audit": {"queries": queries}}})
    with run_server(datasette, "site") as client:
        assert client.get("/audit/models.csv").text.split() == ["model", "ours"]
        assert 'href="/audit/models"' in client.get(DASHBOARD).text
        assert client.get(f"{DASHBOARD}/rows/plugins").status_code == 403


def test_published_site_reports_omitted_text(demo, datasette):
    demo.publish("site")
    with run_server(datasette, "site") as client:
        for path in ("", "/search?q=funds", "/row/skills?rowid=1", "/rows/drift"):
            assert "publish --with-text" in client.get(DASHBOARD + path).text, path


def test_links_follow_the_base_url(demo, datasette):
    demo.publish("site")
    with run_server(datasette, "site", "--setting", "base_url", "/tools/") as client:
        for path in (DASHBOARD, "/audit/skills/1"):
            found = find_links(client.get(f"/tools{path}").text, r'(?:href|action)="(/[^"]*)"')
            assert len(found) > 10 and all(link.startswith("/tools/") for link in found)
