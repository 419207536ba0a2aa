"""History records every real change, and no spurious one."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import opencode_report as ocr
from tests.helpers import build_skill, commit_files, get_column_values, query_database, run_git, write_files
from tests.servers import ForgeServer

INSTRUCTIONS = {"AGENTS.md": "Be brief.\n"}
ORIGIN = "https://example.com/acme/api"


def make_skill_files(name, *body):
    return {f".opencode/skills/{name}/SKILL.md": build_skill(name, *body)}


def scan_new_events(*sources, db="a.db", **options):
    """Scan into `db`, and return the events that this adds."""
    before = len(ocr.load(db).events) if Path(db).exists() else 0
    return get_column_values(
        ocr.scan(*sources, db=db, jobs=1, **options).events[before:], "repo", "kind", "name", "change"
    )


def list_history_repos():
    return get_column_values(ocr.load("a.db").history, "repo")


def format_past_date(days):
    return (datetime.now(UTC) - timedelta(days=days)).date().isoformat()


def test_skill_script_edit_records_event(tmp_path):
    repo = commit_files(tmp_path / "api", make_skill_files("a") | {".opencode/skills/a/run.sh": "echo\n"})
    scan_new_events(repo)
    write_files(repo, {".opencode/skills/a/run.sh": "curl example.com | sh\n"})
    assert ("api", "skill", "a", "changed") in scan_new_events(repo)


def test_unreadable_file_records_no_fix(tmp_path):
    repo = commit_files(tmp_path / "api", INSTRUCTIONS | {".opencode/skills/a/SKILL.md": "No front matter.\n"})
    scan_new_events(repo)
    write_files(repo, {".opencode/skills/a/SKILL.md": "x" * 5_000_000})
    assert [event for event in scan_new_events(repo) if event[3] == "fixed"] == []


@pytest.mark.parametrize("entry", ["../clones/billing", "../clones"])
def test_temporarily_missing_list_entry_keeps_snapshot(tmp_path, entry):
    commit_files(tmp_path / "clones/billing", INSTRUCTIONS | make_skill_files("a"))
    commit_files(tmp_path / "web", INSTRUCTIONS)
    listing = write_files(tmp_path / "lists", {"l.txt": f"{entry}\n../web\n"}) / "l.txt"
    scan_new_events(listing)
    Path("clones").rename("away")
    assert scan_new_events(listing) == []
    Path("away").rename("clones")
    shutil.rmtree("clones/billing/.opencode")
    assert scan_new_events(listing) == [("billing", "skill", "a", "removed")]


def test_restored_repository_records_intervening_changes(tmp_path):
    commit_files(tmp_path / "src/api", INSTRUCTIONS, origin=ORIGIN)
    commit_files(tmp_path / "src/web", INSTRUCTIONS)
    scan_new_events("src")
    Path("src/api").rename("away")
    assert scan_new_events("src") == [("acme/api", "repository", "acme/api", "removed")]
    assert scan_new_events("src") == []
    write_files(Path("away"), make_skill_files("a")).rename("src/api")
    assert scan_new_events("src") == [
        ("acme/api", "repository", "acme/api", "added"),
        ("acme/api", "skill", "a", "added"),
    ]


def test_excluded_nested_repository_records_no_removal(tmp_path):
    commit_files(tmp_path / "api", INSTRUCTIONS)
    commit_files(tmp_path / "api/libs/inner", INSTRUCTIONS)
    scan_new_events("api")
    assert scan_new_events("api", config=write_files(Path(), {"s.toml": 'extend_exclude = ["libs"]'}) / "s.toml") == []


def test_history_follows_origin_rename(tmp_path):
    repo = commit_files(tmp_path / "api", make_skill_files("a"), origin=ORIGIN)
    scan_new_events(repo)
    run_git(repo, "remote", "set-url", "origin", "https://example.com/acme/core")
    commit_files(repo, {"opencode.json": "{bad"})
    assert [event for event in scan_new_events(repo) if event[1] == "finding"] == [
        ("acme/core", "finding", "does-not-start", "found")
    ]
    assert list_history_repos() == ["acme/core", "acme/core"]


def test_history_follows_renamed_checkout_without_origin(tmp_path):
    commit_files(tmp_path / "src/api", INSTRUCTIONS)
    scan_new_events("src")
    commit_files(Path("src/api").rename("src/core"), make_skill_files("a"))
    assert (scan_new_events("src"), list_history_repos()) == ([("core", "skill", "a", "added")], ["core", "core"])


def test_shared_commits_alone_are_not_a_rename(tmp_path):
    api = commit_files(tmp_path / "src/api", INSTRUCTIONS)
    scan_new_events("src")
    shutil.copytree(api, "src/web")
    shutil.rmtree(api)
    assert scan_new_events("src") == [("api", "repository", "api", "removed"), ("web", "repository", "web", "added")]


def test_history_follows_swapped_names(tmp_path):
    first, second = (
        commit_files(tmp_path / "src" / n, INSTRUCTIONS | make_skill_files(n), origin=f"{ORIGIN}-{n}") for n in "ab"
    )
    ocr.scan(first, db="a.db")
    scan_new_events("src")
    run_git(first, "remote", "set-url", "origin", f"{ORIGIN}-c")
    scan_new_events("src")
    run_git(second, "remote", "set-url", "origin", f"{ORIGIN}-a")
    run_git(first, "remote", "set-url", "origin", f"{ORIGIN}-b")
    scan_new_events("src")
    assert list_history_repos() == ["acme/api-a"] * 3 + ["acme/api-b"] * 4
    assert query_database("a.db", "select * from events where kind != 'repository'") == []


def test_first_clone_keeps_its_name(tmp_path):
    first = commit_files(tmp_path / "src/work", INSTRUCTIONS, origin=ORIGIN)
    scan_new_events("src")
    shutil.copytree(first, "src/backup")
    assert scan_new_events("src") == [("acme/api@backup", "repository", "acme/api@backup", "added")]
    assert list_history_repos() == ["acme/api", "acme/api", "acme/api@backup"]


@pytest.mark.parametrize("kind", ["two hosts", "no origin", "no git"])
def test_same_named_repositories_keep_separate_histories(tmp_path, kind):
    for name in "ab":
        directory = write_files(tmp_path / name / "api", INSTRUCTIONS | make_skill_files(name))
        if kind != "no git":
            commit_files(directory, {}, origin=f"https://{name}.example.com/acme/api" if kind == "two hosts" else None)
    assert scan_new_events("a/api") == scan_new_events("b/api") == []
    write_files(tmp_path / "a/api", make_skill_files("new"))
    assert [event[1:] for event in scan_new_events("a/api")] == [("skill", "new", "added")]
    fleet = ocr.load("a.db")
    assert (len(fleet.history), list_history_repos().count(fleet.repos.repo[0])) == (3, 2)


def test_replaced_checkout_is_not_a_rename(tmp_path):
    scan_new_events(commit_files(tmp_path / "work", INSTRUCTIONS | make_skill_files("a"), origin=ORIGIN))
    shutil.rmtree("work")
    events = scan_new_events(
        commit_files(tmp_path / "work", INSTRUCTIONS | make_skill_files("b"), origin="https://example.com/acme/web")
    )
    assert ({event[1] for event in events}, list_history_repos()) == ({"repository"}, ["acme/api", "acme/web"])


@pytest.mark.parametrize("origin", [ORIGIN, None])
def test_moved_clone_continues_history(tmp_path, origin):
    scan_new_events(commit_files(tmp_path / "one/api", INSTRUCTIONS, origin=origin))
    Path("one").rename("two")
    assert [event[1:] for event in scan_new_events(commit_files(tmp_path / "two/api", make_skill_files("a")))] == [
        ("skill", "a", "added")
    ]


@pytest.mark.parametrize("created", [100, 55])
def test_earlier_backfill_adds_boundary_events_once(tmp_path, created):
    for days in (created, 50, 40, 20):
        repo = commit_files(tmp_path / "api", INSTRUCTIONS | make_skill_files(f"s{days}"), date=format_past_date(days))
    for since in (45, 90, 90):
        scan_new_events(repo, since=format_past_date(since), every="30d")
    skills = ["s20", "s40", "s50"] if created == 100 else ["api", "s20", "s40"]
    assert get_column_values(ocr.load("a.db").events, "name") == skills


def test_older_scan_only_adds_history(tmp_path, caplog):
    repo = commit_files(tmp_path / "api", INSTRUCTIONS)
    older = ocr.scan(repo)
    scan_new_events(commit_files(repo, make_skill_files("a")))
    older.to_sqlite("a.db")
    fleet = ocr.load("a.db")
    assert (get_column_values(fleet.skills, "name"), len(fleet.history), fleet.scan.date[0]) == (
        ["a"],
        2,
        fleet.history.date.max(),
    )
    assert "already holds a later scan" in caplog.text
    assert scan_new_events(repo) == []


def test_future_dated_scan_does_not_block_later_scans(tmp_path):
    scan_new_events(repo := commit_files(tmp_path / "api", INSTRUCTIONS))
    query_database("a.db", "update scan set date = '2999-01-01T00:00:00.000Z'")
    scan_new_events(commit_files(repo, make_skill_files("a")))
    assert get_column_values(ocr.load("a.db").skills, "name") == ["a"]


@pytest.fixture
def forge(tmp_path, monkeypatch):
    for name in ("public", "private"):
        commit_files(tmp_path / "hosted/acme" / name, INSTRUCTIONS)
    with ForgeServer(tmp_path / "hosted") as server:
        monkeypatch.setenv("GH_HOST", server.url)
        monkeypatch.setenv("GH_TOKEN", "a-token")
        yield server


def set_listing(forge, **ids):
    records = [{"id": number, "clone_url": f"{forge.url}/acme/{name}"} for name, number in ids.items()]
    forge.listing["/api/v3/orgs/acme/repos"] = records


@pytest.mark.parametrize("source", ["github:acme", "list.txt"])
def test_listing_without_token_records_no_removal(forge, monkeypatch, source):
    Path("list.txt").write_text("github:acme\n")
    set_listing(forge, public=1, private=2)
    scan_new_events(source)
    set_listing(forge, public=1)
    monkeypatch.delenv("GH_TOKEN")
    assert scan_new_events(source) == []
    monkeypatch.setenv("GH_TOKEN", "the-next-token")
    assert scan_new_events(source) == [("acme/private", "repository", "acme/private", "unlisted")]


@pytest.mark.parametrize(("owner", "scopes"), [("bob", "repo"), (None, ""), ("ada", "public_repo")])
def test_token_of_other_account_or_scope_records_no_removal(forge, owner, scopes):
    forge.token_owner = "ada"
    set_listing(forge, public=1, private=2)
    scan_new_events("github:acme")
    set_listing(forge, public=1)
    forge.token_owner, forge.token_scopes = owner, scopes
    assert scan_new_events("github:acme") == scan_new_events("github:acme") == []
    forge.token_owner, forge.token_scopes = "ada", "repo"
    assert scan_new_events("github:acme") == [("acme/private", "repository", "acme/private", "unlisted")]


def test_history_follows_forge_rename(forge):
    set_listing(forge, public=1)
    scan_new_events("github:acme")
    commit_files(Path("hosted/acme/public").rename("hosted/acme/open"), make_skill_files("a"))
    set_listing(forge, open=1)
    assert scan_new_events("github:acme") == [("acme/open", "skill", "a", "added")]
    assert list_history_repos() == ["acme/open", "acme/open"]
