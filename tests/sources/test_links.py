"""Links to a repository's files, for each kind of forge. Nothing here opens a URL."""

import asyncio
import html
from pathlib import Path

import pytest
from datasette.app import Datasette

import opencode_report as ocr
from opencode_report.sources.links import build_forge_links
from opencode_report.sources.urls import parse_network_url
from tests.helpers import build_markdown, commit_files, run_git

GITHUB = "https://github.com/acme/api"
AZURE = "https://dev.azure.com/acme/My%20Shop/_git/api"
BITBUCKET = "https://bitbucket.org/acme/api"
BITBUCKET_SERVER = "https://git.example.com/projects/SHOP/repos/api"


@pytest.mark.parametrize(
    ("origin", "page", "files"),
    [
        ("git@github.com:acme/api.git", GITHUB, "/blob/c0ffee/"),
        ("ssh://git@ssh.github.com:443/acme/api.git", GITHUB, "/blob/c0ffee/"),
        ("git@gitlab.com:scm/web/api.git", "https://gitlab.com/scm/web/api", "/-/blob/c0ffee/"),
        ("git@github.example.com:acme/api.git", "https://github.example.com/acme/api", "/blob/c0ffee/"),
        ("git@github.company.com:acme/api.git", "https://github.company.com/acme/api", "/blob/c0ffee/"),
        ("https://acme@dev.azure.com/acme/My%20Shop/_git/api", AZURE, "?version=GCc0ffee&path=/"),
        ("git@ssh.dev.azure.com:v3/acme/My%20Shop/api", AZURE, "?version=GCc0ffee&path=/"),
        ("acme@vs-ssh.visualstudio.com:v3/acme/My%20Shop/api", AZURE, "?version=GCc0ffee&path=/"),
        ("git@bitbucket.org:acme/api.git", BITBUCKET, "/src/c0ffee/"),
        ("https://git.example.com/scm/shop/api.git", BITBUCKET_SERVER, None),
        ("ssh://git@git.example.com:7999/shop/api.git", BITBUCKET_SERVER, None),
        ("git@github-work:acme/api.git", None, None),
        ("git@github.com-work:acme/api.git", None, None),
        ("git@github.com.work:acme/api.git", None, None),
        ("git@github.personal:acme/api.git", None, None),
    ],
)
def test_forge_links_are_correct_or_absent(origin, page, files):
    links = build_forge_links(parse_network_url(origin), "c0ffee")
    assert (links.page, links.files) == (page, files and page + files)


@pytest.mark.parametrize(
    ("origin", "link"),
    [
        (GITHUB, "/blob/SHA/.opencode/agents/a.md?plain=1#L2"),
        (BITBUCKET, "/src/SHA/.opencode/agents/a.md?fileviewer=file-view-default#lines-2"),
        (AZURE, "?version=GCSHA&path=/.opencode/agents/a.md&line=2&lineEnd=2&"),
    ],
)
def test_report_and_dashboard_render_same_link(origin, link):
    repo = commit_files(Path("repo"), {".opencode/agents/a.md": build_markdown("color: blue")}, origin=origin)
    link = origin + link.replace("SHA", run_git(repo, "rev-parse", "HEAD"))
    audit = ocr.audit(repo, single_file=True)
    table = asyncio.run(Datasette([str(audit.database)]).client.get("/audit/findings"))
    assert link in html.unescape(audit.report.read_text())
    assert link in html.unescape(table.text)
