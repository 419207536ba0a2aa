"""Mirrors, URLs, forges, lists and the cache, against servers on loopback."""

import os
import random
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pandas as pd
import pytest

import opencode_report as ocr
from opencode_report.sources import cache, forge_client
from opencode_report.storage.in_memory import PER_REPO
from tests.helpers import COMMAND, build_skill, commit_files, get_column_values, run_cli, run_git, write_files
from tests.servers import ForgeServer

TOKEN = "t0ken-Zq8Lw2Xc7Vb4"
FILES = {
    "AGENTS.md": "-> docs/guide.md",
    "docs/guide.md": "Be brief.\n",
    "opencode.json": '{"instructions": ["rules/*.md"], "agent": {"a": {"prompt": "{file:prompt.txt}"}}}',
    "prompt.txt": "Review.\n",
    "rules/one.md": "One.\n",
    "shared/x/SKILL.md": build_skill("x"),
    "shared/x/run.sh": "old",
    ".claude/skills": "-> ../shared",
    ".opencode/skills/x/SKILL.md": build_skill("x"),
    ".opencode/skills/gone": "-> nowhere",
    ".opencode/agents/out.md": "-> ../../../outside.md",
    "pkg/package.json": "{}",
    "big.bin": random.Random(0).randbytes(300_000),
}


@pytest.fixture
def forge(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.CACHE_VARIABLE, str(tmp_path / "cache"))
    commit_files(tmp_path / "hosted/acme/api", FILES)
    with ForgeServer(tmp_path / "hosted") as server:
        yield server


@pytest.fixture
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(forge_client, "time", type("Clock", (), {"sleep": waited.append, "time": lambda: 1000}))
    return waited


def assert_same_rows(left, right):
    for table in PER_REPO:
        varying = ["url", "files_url", "date", "last_changed", "commits_since"]  # A fetch has no history.
        pd.testing.assert_frame_equal(
            *(getattr(f, table).drop(columns=varying, errors="ignore") for f in (left, right))
        )


def count_fetches(forge):
    """Return the number of requests since the last call, without the two that resolve the branch."""
    number, forge.requests = len(forge.requests) - 2, []
    return number


@pytest.mark.parametrize("has_filters", [True, False])
def test_commit_gives_same_rows_from_any_source(forge, has_filters):
    forge.has_filters = has_filters
    run_git(Path(), "clone", "-q", "--mirror", "hosted/acme/api", "mirrors/acme/api.git")
    checkout = ocr.scan("hosted")
    assert get_column_values(checkout.shadowing, "relation") == ["diverged"]
    for other in (ocr.scan("hosted", ref="main"), ocr.scan("mirrors"), ocr.scan(f"{forge.url}/acme/api")):
        assert_same_rows(checkout, other)
    assert (forge.bytes_sent < 20_000) == has_filters


def test_scan_reads_refs_and_history_from_url(forge):
    repo = Path("hosted/acme/api")
    first = run_git(repo, "rev-parse", "HEAD")
    run_git(repo, "tag", "-a", "v1", "-m", "One")
    commit_files(repo, {"AGENTS.md": None, "opencode.json": None}, date="2024-02-10")
    url = f"{forge.url}/acme/api"
    for source in (url, repo, repo.absolute().as_uri()):
        assert [ocr.scan(source, ref=ref).repos.root_state[0] for ref in ("v1", first, "main")] == [
            "own",
            "own",
            "none",
        ]
        assert "no branch, tag or commit" in ocr.scan(source, ref="nope").repos.error[0]
    past = {"since": "2024-01-05", "every": "month"}
    assert_same_rows(ocr.scan("hosted", **past), ocr.scan(url, **past))


def test_cache_avoids_work_and_preserves_results(forge, monkeypatch, tmp_path):
    url = f"{forge.url}/acme/api"
    cold = ocr.scan(url)
    assert count_fetches(forge) > 0
    with monkeypatch.context() as patch:
        patch.setattr("opencode_report.runner.inspection.analyze_repository", None)
        warm = ocr.scan(url)
        patch.setattr(cache, "_hash_source_code", lambda: "a later version")
        assert ocr.scan(url).repos.error.notna().all()
    assert_same_rows(cold, warm)
    assert warm.history.date[0] == warm.scan.date[0]
    forge.requests.clear()
    assert get_column_values(ocr.scan(url, opencode="v2").shadowing, "certain") == [True]
    assert count_fetches(forge) == 0
    for name, is_shadowed in (("y", False), ("x", True)):
        home = write_files(tmp_path / "home", {".opencode/skills/a/SKILL.md": build_skill(name)})
        assert ocr.scan(url, home=home).shadowing.winner.str.startswith("~/").any() == is_shadowed
    commit_files(Path("hosted/acme/api"), {"pkg/AGENTS.md": "New.\n"})
    assert "pkg/AGENTS.md" in set(ocr.scan(url).instructions.path)


def test_fetch_failures_become_error_rows(forge):
    run_git(commit_files(Path("hosted/acme/headless"), {}), "symbolic-ref", "HEAD", "refs/heads/deleted")
    damaged = commit_files(Path("damaged"), {"AGENTS.md": "Lost.\n"})
    blob = run_git(damaged, "rev-parse", "HEAD:AGENTS.md")
    (damaged / ".git/objects" / blob[:2] / blob[2:]).unlink()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        urls = [f"{forge.url}/acme/{name}" for name in ("api", "headless", "gone")] + [
            f"http://127.0.0.1:{closed.getsockname()[1]}/x/down"
        ]
        process = run_cli("scan", *urls, "--db", "a.db")
    errors = dict(get_column_values(ocr.load("a.db").repos, "repo", "error"))
    assert (process.returncode, errors.pop("acme/api")) == (3, None)
    assert [error.split(":")[0].split(" (")[0].split(".")[0] for error in errors.values()] == [
        "It was not found",
        "Its default branch does not exist",
        "It cannot be fetched",
    ]
    assert "missing or damaged" in ocr.scan(damaged, ref="main").repos.error[0]
    forge.token = TOKEN
    assert "Access was denied" in ocr.scan(urls[0]).repos.error[0]


def test_transient_failure_is_retried(forge):
    forge.queued_responses = [(503, {})]
    assert get_column_values(ocr.scan(f"{forge.url}/acme/api").repos, "error") == [None]


def test_git_uses_credential_helper_without_prompting(forge, tmp_path, monkeypatch):
    forge.token = TOKEN
    (write_files(tmp_path, {"ask": f"#!/bin/sh\ntouch {tmp_path}/asked\n"}) / "ask").chmod(0o755)
    monkeypatch.setenv("GIT_ASKPASS", str(tmp_path / "ask"))
    assert ocr.scan(f"{forge.url}/acme/api").repos.error.notna().all()
    assert not (tmp_path / "asked").exists()
    write_files(
        tmp_path, {"gitconfig": f'[credential]\nhelper = "!f() {{ echo username=u; echo password={TOKEN}; }}; f"\n'}
    )
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    assert get_column_values(ocr.scan(f"{forge.url}/acme/api").repos, "error") == [None]


def test_ssh_uses_configured_command(forge, tmp_path, monkeypatch):
    (
        write_files(tmp_path, {"ssh": f'#!/bin/sh\nfor last; do :; done\ncd {tmp_path}/hosted && exec sh -c "$last"\n'})
        / "ssh"
    ).chmod(0o755)
    monkeypatch.setenv("GIT_SSH", str(tmp_path / "ssh"))
    assert_same_rows(ocr.scan("hosted"), ocr.scan("git@127.0.0.1:acme/api"))


def test_url_token_does_not_leak_to_arguments_or_files(forge, tmp_path, monkeypatch):
    forge.token = TOKEN
    commands, popen = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda command, **options: commands.append(command) or popen(command, **options)
    )
    fleet = ocr.scan(forge.url.replace("://", f"://me:{TOKEN}@") + "/acme/api")
    fleet.to_sqlite("a.db")
    assert get_column_values(fleet.repos, "error") == [None]
    assert any("fetch" in command for command in commands)
    assert TOKEN not in str(commands)
    assert [file for file in tmp_path.rglob("*") if file.is_file() and TOKEN.encode() in file.read_bytes()] == []


@pytest.mark.parametrize(
    "entry",
    ["--upload-pack=touch ran", "ext::sh -c touch% ran", "ssh://-oProxyCommand=touch%20ran/x", "-x@127.0.0.1:y"],
)
def test_list_entry_cannot_inject_git_option_or_command(forge, tmp_path, entry):
    write_files(tmp_path, {"list.txt": f"{entry}\nhosted/acme/api\n"})
    assert ocr.scan("list.txt", jobs=1).repos.error.notna().sum() == 1
    assert (list(tmp_path.rglob("ran")), (tmp_path / "cache").exists()) == ([], False)


def build_listing(forge, key, **records):
    for name in records.keys() - {"api"}:
        commit_files(Path("hosted/acme", name), {})
    return [{key: f"{forge.url}/acme/{name}", **extra} for name, extra in records.items()]


def write_forge_settings(forge, extra=""):
    return (
        write_files(Path(), {"s.toml": f'[forges]\ngithub_url = "{forge.url}"\ngitlab_url = "{forge.url}"\n{extra}'})
        / "s.toml"
    )


def test_github_listing_paginates_waits_and_filters(forge, monkeypatch, waits):
    monkeypatch.setenv("GITHUB_TOKEN", TOKEN)
    forge.token = TOKEN
    forge.listing["/api/v3/users/acme/repos"] = build_listing(
        forge, "clone_url", api={}, old={"archived": True}, copy={"fork": True}, web={}, tmp={}
    )
    exhausted = {"x-ratelimit-remaining": 0, "x-ratelimit-reset": 1030}
    forge.queued_responses = [(403, {"retry-after": 7}), (403, exhausted), None, (429, {})]
    fleet = ocr.scan("github:acme", config=write_forge_settings(forge, 'skip = ["t*"]'), jobs=1)
    assert (get_column_values(fleet.repos, "repo", "error"), waits) == (
        [("acme/api", None), ("acme/web", None)],
        [7, 31, 60],
    )
    unfiltered = write_forge_settings(forge, 'archived = true\nforks = true\ninclude = ["acme/*o*"]')
    assert get_column_values(ocr.scan("github:acme", config=unfiltered, jobs=1).repos, "repo") == [
        "acme/copy",
        "acme/old",
    ]


def test_gitlab_listing_includes_subgroups(forge, monkeypatch):
    monkeypatch.setenv("GITLAB_TOKEN", TOKEN)
    forge.token = TOKEN
    records = build_listing(forge, "http_url_to_repo", api={}, copy={"forked_from_project": {"id": 1}}, web={})
    forge.listing["/api/v4/groups/acme%2Fteam/projects"] = records
    assert get_column_values(
        ocr.scan("gitlab:acme/team", config=write_forge_settings(forge), jobs=1).repos, "repo", "error"
    ) == [
        ("acme/api", None),
        ("acme/web", None),
    ]
    assert "include_subgroups=true" in forge.requests[0][0]


def test_interrupted_listing_records_no_removal(forge, waits):
    forge.listing["/api/v3/orgs/acme/repos"] = build_listing(forge, "clone_url", api={}, web={}, app={})
    settings = write_forge_settings(forge)
    ocr.scan("github:acme", config=settings, jobs=1).to_sqlite("a.db")
    forge.queued_responses = [None, *[(502, {})] * 5]
    ocr.scan("github:acme", commit_files(Path("local"), {}), config=settings, jobs=1).to_sqlite("a.db")
    fleet = ocr.load("a.db")
    assert ("answered 502" in fleet.repos.error[0], len(fleet.events), len(waits)) == (True, 0, 4)
    forge.queued_responses = [(403, {})]
    with pytest.raises(ocr.UsageError, match="GITHUB_TOKEN"):
        ocr.scan("github:acme", config=settings)


def test_token_is_sent_only_to_its_origin(forge, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", TOKEN)
    with ForgeServer(forge.root) as other:
        other.token = TOKEN
        forge.queued_responses = [(302, {"Location": f"{other.url}/api/v3/orgs/acme/repos"})]
        with pytest.raises(ocr.UsageError, match="another host"):
            ocr.scan("github:acme", config=write_forge_settings(forge))
        forge.listing["/api/v3/orgs/acme/repos"] = [
            {"clone_url": f"{other.url}/acme/api"},
            {"clone_url": f"{forge.url}/acme/moved"},
        ]
        forge.queued_responses = [
            None,
            None,
            (302, {"Location": f"{other.url}/acme/api/info/refs?service=git-upload-pack"}),
        ]
        assert ocr.scan("github:acme", config=write_forge_settings(forge), jobs=1).repos.error.notna().all()
        assert {login for _, login in other.requests} == {""}


@pytest.mark.parametrize(
    "saved",
    [
        "repo,team,Cost centre\nsrc/api,Équipe,7\n",
        '\ufeff"Repo";" Team ";"Cost centre"\r\n;;\r\n"src/api ";"Équipe";7\r\n',
        "sep=;\r\nOur repositories, 2024\r\n\r\nteam;url;cost centre\r\nÉquipe;src/api;7\r\n".encode("cp1252"),
        "repo\tteam\tcost centre\r\nsrc/api\tÉquipe\t7\r\n".encode("utf-16"),
    ],
)
def test_list_parses_spreadsheet_exports(tmp_path, saved):
    commit_files(tmp_path / "lists/src/api", {"CODEOWNERS": "* @acme/other\n"})
    fleet = ocr.scan(write_files(tmp_path / "lists", {"repos.csv": saved}) / "repos.csv")
    for inventory in (fleet, ocr.load(fleet.to_sqlite("a.db"))):
        assert get_column_values(inventory.repos, "repo", "team", "cost_centre") == [("api", "Équipe", "7")]


def test_utf_8_list_is_decoded_as_utf_8(tmp_path):
    commit_files(tmp_path / "api", {})
    write_files(tmp_path, {"repos.csv": f"repo,team\napi,{'惫缄扳凌' * 9}\xa0二\n"})
    assert get_column_values(ocr.scan("repos.csv").repos, "team") == ["惫缄扳凌" * 9 + " 二"]


def test_list_labels_repositories_of_other_source(tmp_path):
    commit_files(tmp_path / "src/a", {}, origin="https://example.com/acme/api")
    write_files(
        tmp_path,
        {"teams.csv": "repo,team,skills\nacme/api,core,many\nacme/typo,core,few\n", "bad.csv": "name,team\na,b\n"},
    )
    repos = ocr.scan("src", "teams.csv").repos
    assert get_column_values(repos, "repo", "team", "list_skills") == [
        ("acme/api", "core", "many"),
        ("acme/typo", "core", "few"),
    ]
    assert repos.error.notna().tolist() == [False, True]
    with pytest.raises(ocr.UsageError, match="no column called 'repo' or 'url'"):
        ocr.scan("bad.csv")


@pytest.mark.filterwarnings("ignore")
def test_dask_scan_survives_killed_worker(forge):
    from distributed import Client, LocalCluster

    for number in range(12):
        shutil.copytree("hosted/acme/api", f"hosted/acme/api{number}", symlinks=True)
    write_files(
        Path(),
        {"list.txt": "".join(f"{forge.url}/acme/{directory.name}\n" for directory in Path("hosted/acme").iterdir())},
    )
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
        "silence_logs": 50,
    }
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        worker_pid = next(iter(client.run(os.getpid).values()))
        scan = subprocess.Popen([*COMMAND, "scan", "list.txt", "--db", "a.db", "--dask", cluster.scheduler_address])
        while len(forge.requests) < 10 and scan.poll() is None:
            time.sleep(0.01)
        os.kill(worker_pid, 9)
        assert scan.wait(100) == 0
    assert_same_rows(ocr.scan("hosted"), ocr.load("a.db"))


def test_equivalent_urls_are_deduplicated(forge):
    assert get_column_values(ocr.scan(f"{forge.url}/acme/api", f"{forge.url}/acme/api.git/").repos, "repo") == [
        "acme/api"
    ]


def test_scan_refetches_missing_cache_packs(forge):
    expected = ocr.scan(url := f"{forge.url}/acme/api")
    shutil.rmtree("cache/results")
    for pack in Path("cache").rglob("*.pack"):
        pack.unlink()
    assert_same_rows(expected, ocr.scan(url))


def test_list_with_unclosed_quote_raises(tmp_path):
    write_files(tmp_path, {"list.csv": 'repo,team\na,"web\nb,data\n'})
    with pytest.raises(ocr.UsageError, match="never closed"):
        ocr.scan("list.csv")
