"""Servers and repositories that the tests of the report and the dashboard share."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from html import unescape
from pathlib import Path

import httpx
import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, commit_files, write_files

ROOT = Path(__file__).parents[2]
STARTUP_TIMEOUT_SECONDS = 180
DASHBOARD = "/-/opencode-report"
INSTALLED = [sys.executable, "-m", "datasette"]
HTML_INJECTION = "<script>alert(1)</script>\"'$ARGUMENTS_$1 部署"


@contextmanager
def run_server(*command):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    server = subprocess.Popen([*command, "--port", str(port)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", follow_redirects=True, timeout=30) as client:
            deadline = time.monotonic() + STARTUP_TIMEOUT_SECONDS
            while True:
                with suppress(httpx.TransportError):
                    client.get("/-/versions.json")
                    break
                assert server.poll() is None, f"{command} exited with status {server.returncode}"
                assert time.monotonic() < deadline, f"{command} did not listen within {STARTUP_TIMEOUT_SECONDS} seconds"
                time.sleep(0.05)
            yield client
    finally:
        server.kill()
        server.wait()


def find_standalone_datasette(version):
    """A Datasette in an environment of its own, without this package. `make test` installs both versions."""
    program = ROOT / f".venv-datasette-{version}/bin/datasette"
    if not program.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("`make test` installs the plain Datasettes")
    return program


def find_links(page, pattern):
    return list(dict.fromkeys(map(unescape, re.findall(pattern, page))))


def scan_injection_fleet(directory):
    """Two repositories with `HTML_INJECTION` in every kind of name."""
    name, quoted = HTML_INJECTION.replace("/", ""), "'" + HTML_INJECTION.replace("'", "''") + "'"
    for repo in ("one", "two"):
        files = {
            f".opencode/skills/{name}/SKILL.md": build_skill(quoted, f"{HTML_INJECTION}\n" * 9 + repo),
            ".claude/skills/a/SKILL.md": build_skill(quoted, "Other."),
            f".opencode/agents/{name}.md": build_markdown(f"description: {quoted}"),
            f"{name}/go.mod": "",
            f"{name}/b/go.mod": "",
        }
        commit_files(directory / f"{name}{repo}", files)
    write_files(
        directory,
        {
            "teams.csv": "repo,team\n"
            + "".join(f'"{name.replace(chr(34), chr(34) * 2)}{repo}",<i>$x$\n' for repo in ("one", "two"))
        },
    )
    return ocr.scan(directory / "teams.csv")
