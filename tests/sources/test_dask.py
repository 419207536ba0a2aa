"""What is sent to a Dask cluster, and clusters that cannot do the work."""

import os
import pickle
import sys
from concurrent.futures import Executor, Future
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

import opencode_report as ocr
from opencode_report.runner import cluster
from tests.helpers import commit_files, get_column_values, write_files

TOKEN = "t0ken-Zq8Lw2Xc7Vb4"
LOOPBACK = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1, "silence_logs": 50}
pytestmark = pytest.mark.filterwarnings("ignore")


@pytest.fixture
def client(server):
    with LocalCluster(n_workers=1, **LOOPBACK) as local, Client(local, set_as_default=False) as connected:
        yield connected


@pytest.mark.parametrize(
    ("address", "is_confidential"),
    [
        ("tls://dask.example.com:8786", True),
        ("tcp://127.0.0.1:8786", True),
        ("tcp://[::1]:8786", True),
        ("tcp://localhost:8786", True),
        ("tcp://192.0.2.1:8786", False),
        ("tcp://127.0.0.1.example.com:8786", False),
    ],
)
def test_only_tls_and_loopback_are_confidential(address, is_confidential):
    assert cluster.is_confidential_address(address) == is_confidential


def test_token_is_sent_only_over_confidential_connections(server, client, monkeypatch, caplog):
    server.token = TOKEN
    monkeypatch.setenv("GH_HOST", server.url)
    monkeypatch.setenv("GH_TOKEN", TOKEN)

    def get_scan_error():
        return get_column_values(ocr.scan("github:acme", dask=client.scheduler.address).repos, "error")[0]

    assert get_scan_error() is None
    monkeypatch.setattr(cluster, "is_confidential_address", lambda address: address not in client.nthreads())
    assert "Access was denied" in get_scan_error()
    assert "workers use their own" in caplog.text
    client.run(lambda token: os.environ.update(GITHUB_TOKEN=token), TOKEN)
    assert get_scan_error() is None


def test_unknown_executor_receives_no_credentials(server, monkeypatch):
    sent = []

    class Recorder(Executor):
        def submit(self, function, *arguments):
            sent.append(pickle.dumps(arguments))
            future = Future()
            future.set_result(function(*arguments))
            return future

    monkeypatch.setenv("GH_HOST", server.url)
    monkeypatch.setenv("GH_TOKEN", TOKEN)
    urls = [server.url.replace("://", f"://{login}@") + f"/{n}" for n, login in enumerate([TOKEN, f"me:{TOKEN}"])]
    write_files(Path(), {"s.toml": f"sources = {['github:acme', *urls]}"})
    ocr.scan(config="s.toml", executor=Recorder())
    assert [TOKEN.encode() in task for task in sent] == [False] * 3


def test_cluster_without_workers_raises(monkeypatch):
    monkeypatch.setattr(cluster, "_WORKER_TIMEOUT", 0.2)
    with LocalCluster(n_workers=0, **LOOPBACK) as local, pytest.raises(ocr.UsageError, match="has no workers"):
        ocr.scan(commit_files(Path("repo"), {}), dask=local.scheduler_address)


def test_tls_without_certificates_raises(server):
    with pytest.raises(ocr.UsageError, match="needs certificates"):
        ocr.scan("hosted", dask=server.url.replace("http", "tls"))


def test_worker_version_mismatch_raises(client, monkeypatch):
    monkeypatch.setattr(cluster, "__version__", "99")
    with pytest.raises(ocr.UsageError, match="Install opencode-report 99 on every"):
        ocr.scan("hosted", dask=client.scheduler.address)
    client.run(lambda: sys.modules.update(dict.fromkeys(name for name in sys.modules if "opencode_report" in name)))
    with pytest.raises(ocr.UsageError, match="lacks this package"):
        ocr.scan("hosted", dask=client.scheduler.address)
