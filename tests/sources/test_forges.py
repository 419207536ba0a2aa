"""Listings: which host is asked, through what, and with which token."""

import socket
import socketserver
import ssl
import threading

import pytest
import trustme

import opencode_report as ocr
from opencode_report.settings import Forges
from opencode_report.sources import forge_client
from opencode_report.sources.forges import list_forge_repositories
from tests.helpers import get_column_values, run_git, write_files
from tests.servers import ForgeServer

TOKEN = "t0ken-Zq8Lw2Xc7Vb4"


@pytest.fixture(autouse=True)
def with_token(server, monkeypatch):
    server.token = TOKEN
    variables = {"GH_HOST": server.url, "GITLAB_HOST": server.url, "GH_TOKEN": TOKEN, "GITLAB_TOKEN": TOKEN}
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(forge_client, "_MAX_ATTEMPTS", 1)


def list_repository_names(source="github:acme", **settings):
    return [target.name for target in list_forge_repositories(source, Forges(**settings))]


def test_gh_host_overrides_github_api_url(server, monkeypatch):
    with ForgeServer(server.root) as other:
        monkeypatch.setenv("GITHUB_API_URL", f"{other.url}/api/v3")
        assert (list_repository_names(), other.requests) == (["acme/api"], [])


@pytest.mark.parametrize(("owner", "names"), [("ADA", ["ada/open", "ada/secret"]), ("bob", ["ada/open"])])
def test_listing_includes_private_repositories_of_token_owner(server, owner, names):
    server.token_owner = owner
    records = [{"clone_url": f"{server.url}/ada/{name}"} for name in ("open", "secret")]
    server.listing |= {"/api/v3/users/ada/repos": records[:1], "/api/v3/user/repos": records}
    assert list_repository_names("github:ada") == names
    assert [path for path, _ in server.requests].count("/api/v3/user") == 1


@pytest.mark.parametrize(
    ("source", "words"),
    [("github:acme", ["GH_TOKEN", "Contents", "`repo`"]), ("gitlab:acme", ["GITLAB_TOKEN", "read_repository"])],
)
def test_fetch_error_names_missing_token_scope(server, source, words):
    server.may_fetch = False
    server.listing["/api/v4/groups/acme/projects"] = [{"http_url_to_repo": f"{server.url}/acme/api"}]
    error = ocr.scan(source).repos.error[0]
    assert [word for word in words if word not in error] == []


def test_filters_use_the_glob_dialect_of_the_settings(server):
    assert (list_repository_names(include=("{API,web}",)), list_repository_names(skip=("acme/{api,web}",))) == (
        ["acme/api"],
        [],
    )


@pytest.mark.parametrize("told_by", ["SSL_CERT_FILE", "GIT_SSL_CAINFO", "http.sslCAInfo"])
def test_private_certificate_authority_is_trusted(tmp_path, monkeypatch, git_config, told_by):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(file := str(tmp_path / "authority.pem"))
    secure = ForgeServer(tmp_path / "hosted")
    secure.socket = context.wrap_socket(secure.socket, server_side=True)
    url = secure.url.replace("http", "https")
    secure.listing["/api/v3/orgs/acme/repos"] = [{"clone_url": f"{url}/acme/api"}]
    with secure:
        with pytest.raises(ocr.UsageError, match=r"certificate of .* is not trusted"):
            list_repository_names(github_url=url)
        if told_by == "http.sslCAInfo":
            git_config.write_text(f'[http "{url}"]\nsslCAInfo = {file}\n')
        else:
            monkeypatch.setenv(told_by, file)
        assert list_repository_names(github_url=url) == ["acme/api"]


class SocksProxy(socketserver.BaseRequestHandler):
    """Relays one request to the test's forge, whatever address is asked for."""

    def handle(self):
        for answer in self.server.answers:
            self.request.recv(1024)
            self.request.sendall(answer)
        with socket.create_connection(self.server.forge.server_address) as upstream:
            upstream.sendall(self.request.recv(65536))
            while data := upstream.recv(65536):
                self.request.sendall(data)


def test_listing_uses_socks_proxy(server, monkeypatch):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), SocksProxy) as proxy:
        proxy.daemon_threads = True
        proxy.forge, proxy.answers = server, [b"\5\0", b"\5\0\0\1" + bytes(6)]
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{proxy.server_address[1]}")
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        assert list_repository_names() == ["acme/api"]
        proxy.answers = [b"not SOCKS"]
        with pytest.raises(ocr.UsageError, match="cannot be reached"):
            list_repository_names()
        proxy.shutdown()


def test_unsupported_proxy_scheme_raises(server, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", server.url.replace("http", "socks4"))
    with pytest.raises(ocr.UsageError, match="ALL_PROXY"):
        list_repository_names()


def test_silent_socks_proxy_times_out(monkeypatch):
    monkeypatch.setattr(forge_client, "_TIMEOUT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{proxy.getsockname()[1]}")
        with pytest.raises(ocr.UsageError, match="SOCKS5 handshake failed"):
            list_repository_names()


@pytest.mark.parametrize("ref", [None, "main"])
def test_empty_repository_is_scanned_as_having_no_files(server, ref):
    run_git(write_files(server.root / "acme/new", {}), "init", "-q", "--bare")
    server.listing["/api/v3/orgs/acme/repos"].append({"clone_url": f"{server.url}/acme/new"})
    assert ocr.check("github:acme", ref=ref, jobs=1).passed
    repos = ocr.scan("github:acme", server.root / "acme/new", ref=ref, jobs=1, db="a.db").repos
    assert get_column_values(repos, "repo", "files", "error") == [
        ("acme/api", 1, None),
        ("acme/new", 0, None),
        ("new", 0, None),
    ]


def test_saml_refusal_of_listing_gives_explanation_and_url(server):
    url = f"{server.url}/orgs/acme/sso?authorization_request=Zq8Lw2Xc7Vb4Nm1Kj6Hg3Fd9Sa5Pt0RyZq8Lw2Xc7Vb4"
    body = f'{{"message": "SAML enforcement refuses {TOKEN}."}}'.encode()
    server.queued_responses = [(403, {"X-GitHub-SSO": f"required; url={url}"}, body)]
    with pytest.raises(ocr.UsageError) as error:
        ocr.scan("github:acme")
    assert str(error.value).endswith(f"SAML enforcement refuses …. Authorize the token in GH_TOKEN at {url}")


def test_saml_refusal_of_fetch_gives_explanation_and_url(server):
    url = f"{server.url}/orgs/acme/sso?authorization_request=Zq8Lw2Xc7Vb4Nm1Kj6Hg3Fd9Sa5Pt0RyZq8Lw2Xc7Vb4"
    body = f"The organization enforces SAML SSO.\nVisit {url} first.\n".encode()
    server.queued_responses = [None, None, (403, {"Content-Type": "text/plain"}, body)]
    expected = f"Access was denied. The organization enforces SAML SSO. Visit {url} first."
    assert ocr.scan("github:acme").unreadable == {"acme/api": expected}
