"""Fetching, with strict git settings and from servers that refuse things."""

import os
import random
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values, run_cli, run_git, write_files

TOKEN = "t0ken-Zq8Lw2Xc7Vb4"
SUCCESS = [(None, "own")]


def scan_status(source, **options):
    return get_column_values(ocr.scan(source, jobs=1, **options).repos, "error", "root_state")


def test_scan_works_with_safe_bare_repository_explicit(server, git_config):
    run_git(Path(), "clone", "-q", "--mirror", "hosted/acme/api", "mirror.git")
    git_config.write_text("[safe]\nbareRepository = explicit\n")
    for source in ("mirror.git", Path("mirror.git").absolute().as_uri(), f"{server.url}/acme/api"):
        assert scan_status(source) == SUCCESS


def test_mirror_owned_by_other_user_is_rejected(server, monkeypatch):
    run_git(Path(), "clone", "-q", "--mirror", "hosted/acme/api", "mirror.git")
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    assert "safe.directory" in ocr.scan("mirror.git").repos.error[0]


@pytest.mark.parametrize("refused", ["filters", "unadvertised objects", "both"])
def test_refused_partial_fetch_falls_back_to_plain_fetch(server, refused):
    repo, url = Path("hosted/acme/api"), f"{server.url}/acme/api"
    first = run_git(repo, "rev-parse", "HEAD")
    run_git(repo, "tag", "-a", "v1", "-m", "One")
    commit_files(repo, {"AGENTS.md": "Be very brief.\n"}, date="2024-02-10")
    server.git_settings = [] if refused == "unadvertised objects" else ["uploadpackfilter.allow=false"]
    server.supports_protocol_2 = refused == "filters"
    for ref, text in ((None, "Be very brief."), (first, "Be brief.")):
        assert ocr.scan(url, ref=ref).instructions.text[0].strip() == text
    shutil.rmtree("cache")
    assert ocr.scan(url, ref="v1").instructions.text[0].strip() == "Be brief."
    past = {"since": "2024-01-05", "every": "month"}
    assert get_column_values(ocr.scan(url, **past).events, "path", "date") == get_column_values(
        ocr.scan(repo, **past).events, "path", "date"
    )
    assert "no branch, tag or commit" in ocr.scan(url, ref="a" * 40).repos.error[0]


def test_damaged_plain_clone_is_replaced(server):
    server.supports_protocol_2, url = False, f"{server.url}/acme/api"
    assert scan_status(url) == SUCCESS
    shutil.rmtree("cache/results")
    blob = run_git(Path("hosted/acme/api"), "rev-parse", "HEAD:AGENTS.md")
    (file,) = Path("cache").rglob(blob[2:])
    file.unlink()
    assert "damaged" in ocr.scan(url).repos.error[0]
    assert scan_status(url) == SUCCESS


def test_scan_fetches_from_static_file_server(server):
    run_git(Path(), "clone", "-q", "--mirror", "hosted/acme/api", "static/api.git")
    run_git(Path("static/api.git"), "update-server-info")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory="static")) as files:
        threading.Thread(target=files.serve_forever, args=[0.01], daemon=True).start()
        actual = scan_status(f"http://127.0.0.1:{files.server_port}/api.git")
        files.shutdown()
    assert actual == SUCCESS


def test_long_username_is_passed_to_credential_helper(server, git_config):
    server.token = TOKEN
    git_config.write_text(f'[credential]\nhelper = "!f() {{ echo password={TOKEN}; }}; f"\n')
    assert scan_status(server.url.replace("://", "://firstname.lastname%40example.com@") + "/acme/api") == SUCCESS


@pytest.mark.parametrize("token", [TOKEN, "ghp_" + "Zq8Lw2Xc7Vb4" * 3])
def test_token_as_username_authenticates_and_is_not_stored(server, git_config, tmp_path, token):
    server.token = token
    git_config.write_text(f"[credential]\nhelper = store --file {tmp_path}/stored\n")
    assert scan_status(server.url.replace("://", f"://{token}@") + "/acme/api") == SUCCESS
    assert not Path("stored").exists()


def test_outdated_git_error_names_versions(server, tmp_path):
    script = f'#!/bin/sh\ncase "$*" in *version) echo git version 2.25.1;; *) exec {shutil.which("git")} "$@";; esac\n'
    (write_files(tmp_path / "bin", {"git": script}) / "git").chmod(0o755)
    process = run_cli("check", f"{server.url}/acme/api", env=os.environ | {"PATH": str(tmp_path / "bin")})
    assert process.returncode == 3
    assert "needs git 2.31 or later, and this is git 2.25" in process.stderr


@pytest.mark.parametrize(("script", "expected"), [("true", "safe"), ("cat CLAUDE.md", "unsafe")])
def test_only_fix_fetches_other_files_to_verify_a_move(server, script, expected):
    repo, url = Path("hosted/acme/api"), f"{server.url}/acme/api"
    data = random.Random(0).randbytes(100_000).hex(" ")
    commit_files(repo, {"AGENTS.md": None, "CLAUDE.md": "Be brief.\n", "data.txt": data, "run.sh": script})
    assert ("fallback-only", "unsafe") in get_column_values(ocr.scan(url).findings, "rule", "fixable")
    assert server.bytes_sent < 50_000
    assert ("fallback-only", expected) in get_column_values(ocr.fix(url).fixes, "rule", "fixable")
    assert server.bytes_sent > 50_000
