"""SIGTERM and SIGHUP leave no scanned text in a temporary directory."""

import os
import signal
import subprocess
import time
from pathlib import Path

import httpx
import pytest

import opencode_report as ocr
from tests.helpers import COMMAND, commit_files


def reset_sighup():
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may run under nohup.


def test_terminated_report_removes_scratch_directory(tmp_path):
    ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": "Run the tests."}), db="audit.db")
    Path("out").mkdir()
    os.mkfifo("out/.opencode-report.json")  # The command waits here, after it has rendered its pages.
    with subprocess.Popen([*COMMAND, "report", "audit.db", "-o", "out"]) as process:
        deadline = time.monotonic() + 120
        while not (pages := list(Path().glob("out/.*/files/index.html"))) and time.monotonic() < deadline:
            time.sleep(0.01)
        process.terminate()
    assert pages
    assert (process.returncode, os.listdir("out")) == (143, [".opencode-report.json"])


@pytest.mark.parametrize("signal_number", [signal.SIGTERM, signal.SIGHUP])
def test_serve_removes_its_report_on_signal(tmp_path, signal_number):
    ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": "Run the tests."}), db="audit.db")
    (temporary := tmp_path / "temporary").mkdir()
    command, env = [*COMMAND, "serve", "audit.db", "--port", "0"], os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True, preexec_fn=reset_sighup) as server:
        try:
            url = server.stdout.readline().split()[-1]
            httpx.get(f"{url}/report/audit/index.html", timeout=60, trust_env=False).raise_for_status()
            assert list(temporary.glob("*/index.html"))
        finally:
            server.send_signal(signal_number)
    assert os.listdir(temporary) == []
