"""The web pages of a repository, worked out from its git URL. Where they cannot be known, there are no links.

The link to a file is `files` and its path. The link to a line adds `line_suffix`. Both are stored in `repos`,
so that the report and the Datasette plugin need to know nothing about forges.
"""

from __future__ import annotations

from typing import NamedTuple

from opencode_report.sources.urls import Url
from opencode_report.utils.lazy_regex import compile_lazily

_HOSTED = ("github.com", "gitlab.com", "bitbucket.org")
_AZURE_SSH = ("ssh.dev.azure.com", "vs-ssh.visualstudio.com")
_HOSTS_WITHOUT_PAGES = (".amazonaws.com", ".googlesource.com")
_BITBUCKET_SERVER_PATH = compile_lazily(r"(?P<context>(?:[^/]+/)?)scm/(?P<project>[^/]+)/(?P<repo>[^/]+)")
_BITBUCKET_SERVER_SSH_PORT = "7999"
_DOMAIN = compile_lazily(r"(?:[a-z0-9-]+\.)+[a-z]{2,}")
# Names such as `github.com.work` and `github.personal`, which people define in ~/.ssh/config to choose a key.
_ALIAS = compile_lazily(
    r".*(?:github\.com|gitlab\.com|bitbucket\.org|azure\.com)\b.+|(?:gh|github|gitlab|bitbucket)\.\w+"
)

_PLAIN_LINE = "?plain=1#L{line}"  # Markdown is otherwise rendered, without line numbers.
_BITBUCKET_LINE = "?fileviewer=file-view-default#lines-{line}"
_AZURE_LINE = "&line={line}&lineEnd={line}&lineStartColumn=1&lineEndColumn=2&_a=contents"


class ForgeLinks(NamedTuple):
    page: str | None = None
    files: str | None = None
    line_suffix: str = _PLAIN_LINE


def build_forge_links(url: Url | None, commit: str | None) -> ForgeLinks:
    page = _build_page_url(url) if url else None
    if not url or not page:
        return ForgeLinks()
    if server_page := _build_bitbucket_server_url(url, page):
        return ForgeLinks(server_page)  # Its file links put the commit after the path, which `files` cannot express.
    if not commit:
        return ForgeLinks(page)
    if "/_git/" in page:
        return ForgeLinks(page, f"{page}?version=GC{commit}&path=/", _AZURE_LINE)
    if page.startswith("https://bitbucket.org/"):
        return ForgeLinks(page, f"{page}/src/{commit}/", _BITBUCKET_LINE)
    if page.startswith("https://gitlab.com/"):
        return ForgeLinks(page, f"{page}/-/blob/{commit}/")
    # A self-hosted server does not say what it runs. This is GitHub's form, which GitLab accepts too.
    return ForgeLinks(page, f"{page}/blob/{commit}/")


def _build_page_url(url: Url) -> str | None:
    host = url.host.lower().partition(":")[0]
    path = url.path.strip("/").removesuffix(".git")
    if host.endswith(_HOSTS_WITHOUT_PAGES):
        return None
    if url.scheme.startswith("http"):
        return f"{url.scheme}://{url.host}/{path}"
    if host in _AZURE_SSH:
        project, _, repo = path.removeprefix("v3/").rpartition("/")
        return f"https://dev.azure.com/{project}/_git/{repo}"
    for site in _HOSTED:
        if host == site or host.endswith(f".{site}"):  # such as ssh.github.com, which serves SSH on port 443
            return f"https://{site}/{path}"
    is_alias = not _DOMAIN.fullmatch(host) or _ALIAS.fullmatch(host)
    return None if is_alias else f"https://{host}/{path}"


def _build_bitbucket_server_url(url: Url, page: str) -> str | None:
    scheme, _, host, path = page.split("/", 3)
    if host in _HOSTED:
        return None
    if url.scheme == "ssh" and (url.host.endswith(f":{_BITBUCKET_SERVER_SSH_PORT}") or "bitbucket" in host):
        path = f"scm/{path}"
    match = _BITBUCKET_SERVER_PATH.fullmatch(path)
    if not match:
        return None
    project = match["project"]
    owner = f"users/{project[1:]}" if project.startswith("~") else f"projects/{project.upper()}"
    return f"{scheme}//{host}/{match['context']}{owner}/repos/{match['repo']}"
