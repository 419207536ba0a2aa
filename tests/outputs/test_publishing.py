"""What `publish` may show, and what it leaves behind."""

import asyncio
import hashlib
import json
import shlex
import signal
import subprocess
import time
from pathlib import Path

import pytest
from datasette.app import Datasette

import opencode_report as ocr
from opencode_report.outputs.scratch import create_scratch_directory
from opencode_report.parsers.secrets.masking import MASK
from opencode_report.storage import database, schema
from tests.helpers import (
    COMMAND,
    build_markdown,
    build_skill,
    commit_files,
    get_column_values,
    run_cli,
    run_git,
    write_files,
)

HEX = "9f86d081884c7d65" + "9a2feaa0c55ad015"
GENERATED = [HEX, "Zq8Lw2Xc7Vb4", "kdhrwqzpvnxmtbjgfcls", "7c9e6679-7425-40de-944b-e07fc1f90ae7", "Zq8Lw2Xc/7Vb4N+m1K"]
SKILL = ".opencode/skills/a/SKILL.md"


def read_all_bytes(directory):
    return b"".join(file.read_bytes() for file in Path(directory).rglob("*") if file.is_file()).decode(
        "utf-8", "replace"
    )


@pytest.mark.parametrize("value", GENERATED)
def test_masks_what_looks_generated_whatever_stands_beside_it(tmp_path, value):
    files = {
        SKILL: build_markdown(f"name: a\ndescription: Ask for {value} first", f"Then say {value}."),
        "opencode.json": json.dumps({"agent": {"b": {"permission": {"bash": {f"login {value} *": "allow"}}}}}),
    }
    ocr.scan(commit_files(tmp_path / "repo", files)).publish("site", with_text=True)
    assert value not in read_all_bytes("site")
    published = ocr.load("site/audit.db")
    assert get_column_values(published.skills, "description") == [f"Ask for {MASK} first"]
    assert json.loads(published.agents.permissions[0])[0]["resource"] == f"login {MASK} *"


def test_masks_every_free_text_column_of_every_table(tmp_path):
    ocr.scan(ocr.demo_fleet(), db="audit.db")
    tables = database.load_tables(Path("audit.db"))
    for table in schema.TABLES:
        for row in tables.get_rows(table):
            for column in schema.get_columns(table):
                cell = getattr(row, column.name)
                if type(cell) is str and " " in cell and not cell.startswith(("[", "{")):
                    setattr(row, column.name, f"{cell} {HEX}")
    ocr.Inventory(tables).publish("site", with_text=True)
    assert HEX not in read_all_bytes("site")


def test_commits_and_links_are_not_masked(tmp_path):
    repo = commit_files(tmp_path / "repo", {SKILL: build_skill("a")}, origin="https://github.com/acme/api.git")
    ocr.scan(repo).publish("site")
    published = ocr.load("site/audit.db")
    assert get_column_values(published.history, "commit") == [run_git(repo, "rev-parse", "HEAD")]
    assert run_git(repo, "rev-parse", "HEAD") in published.repos.files_url[0]


@pytest.mark.parametrize(
    "write_output",
    [
        lambda fleet: fleet.to_html("site"),
        lambda fleet: fleet.to_html("site/static/old/audit.html", single_file=True),
        lambda fleet: fleet.export("site"),
        lambda fleet: run_cli("fix", commit_files(Path("other"), {"CLAUDE.md": "Be brief.\n"}), "-o", "site/fixes"),
        lambda fleet: fleet.to_sqlite("site/scan.sqlite"),
    ],
)
def test_publish_refuses_directory_with_private_output(tmp_path, write_output):
    fleet = ocr.scan(commit_files(tmp_path / "repo", {SKILL: build_skill("a")}))
    write_output(fleet)
    with pytest.raises(ocr.UsageError, match="holds scanned text"):
        fleet.publish("site")
    assert not Path("site/audit.db").exists()


@pytest.mark.parametrize(
    "write_output",
    [
        lambda fleet: fleet.to_html("site"),
        lambda fleet: fleet.to_sqlite("site/scan.sqlite"),
        lambda fleet: ocr.fix("repo", output="site/fixes"),
        lambda fleet: fleet.export("site/static/tables"),
        lambda fleet: ocr.audit("repo", output="site/private"),
        lambda fleet: ocr.scan("repo", db="site/private.db"),
    ],
)
def test_private_output_is_refused_inside_a_published_site(tmp_path, write_output):
    fleet = ocr.scan(commit_files(tmp_path / "repo", {SKILL: build_skill("a")}))
    fleet.publish("site")
    paths = set(Path("site").rglob("*"))
    with pytest.raises(ocr.UsageError, match="is a published site"):
        write_output(fleet)
    assert set(Path("site").rglob("*")) == paths


def test_repositories_with_generated_names_stay_apart(tmp_path):
    for name in (HEX, HEX[::-1]):
        commit_files(tmp_path / "src" / name, {SKILL: build_skill("a")})
    ocr.scan("src").publish("site")
    published = ocr.load("site/audit.db")
    assert (
        get_column_values(published.skills, "repo") == get_column_values(published.repos, "repo") == [MASK, f"{MASK}~2"]
    )


def test_no_published_hash_depends_on_a_masked_password(tmp_path):
    def list_published_hashes(site, *passwords):
        for name, password in zip("abc", passwords, strict=True):
            write_files(tmp_path / "src" / name, {SKILL: build_skill("a", f"DB_PASSWORD={password}")})
            commit_files(tmp_path / "src" / name, {})
        fleet = ocr.scan("src", db=f"{site}.db")
        fleet.publish(site, with_text=True)
        real = hashlib.sha1(build_skill("a", f"DB_PASSWORD={passwords[0]}").rstrip().encode()).hexdigest()[:16]
        assert real not in read_all_bytes(site)
        skills = ocr.load(f"{site}/audit.db").skills
        return skills[[column for column in skills if column.endswith("hash")]]

    first, second = (
        list_published_hashes("one", "hunter2", "hunter2", "hunter3"),
        list_published_hashes("two", *["secret7"] * 2, "secret8"),
    )
    assert first.equals(second)
    assert first.content_hash[0] == first.content_hash[1] != first.content_hash[2]


def test_holds_nothing_of_repositories_from_an_earlier_scan(tmp_path):
    commit_files(tmp_path / "src/open", {SKILL: build_skill("a")})
    for name in ("b", "layoffs"):
        commit_files(tmp_path / "src/merger", {f".opencode/skills/{name}/SKILL.md": build_skill(name)})
        ocr.scan("src", db="audit.db")
    ocr.scan("src/open", db="audit.db")
    ocr.publish("audit.db", "site")
    assert [word for word in ("merger", "layoffs") if word in read_all_bytes("site")] == []
    assert len(ocr.load("site/audit.db").history) == 3


def test_holds_nothing_of_repositories_that_were_filtered_out(tmp_path):
    body = "".join(f"Step {number} of the review.\n" for number in range(40))
    for repo, name in {"open": "code_review", "merger1": "code-review", "merger2": "code-review"}.items():
        commit_files(tmp_path / "src" / repo, {f".opencode/skills/{name}/SKILL.md": build_skill(name, body)})
    subset = ocr.scan("src").filter(repo="open")
    assert (get_column_values(subset.drift, "family"), "similar-names" in set(subset.findings.rule)) == (
        ["code-review"],
        True,
    )
    subset.publish("site")
    published = ocr.load("site/audit.db")
    assert "merger" not in read_all_bytes("site")
    assert (len(published.drift), "similar-names" in set(published.findings.rule)) == (0, False)


def test_running_datasette_serves_latest_publish(tmp_path):
    fleet = ocr.scan(commit_files(tmp_path / "repo", {SKILL: build_skill("a", "bodyword " * 9000)}))
    fleet.publish("site", with_text=True)

    async def fetch_responses():
        client = Datasette(config_dir=Path("site"), settings={"num_sql_threads": 1}).client
        for with_text in (True, False, True, False):
            fleet.publish("site", with_text=with_text)
            response = await client.get("/audit/skills.json")
            assert (response.status_code, "bodyword" in response.text) == (200, with_text)

    asyncio.run(fetch_responses())
    assert "bodyword" not in read_all_bytes("site")


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_killed_publish_leaks_no_text_into_next(tmp_path, how):
    files = {
        f".opencode/skills/s{number}/SKILL.md": build_skill(f"s{number}", "bodyword\n" * 99) for number in range(99)
    }
    ocr.scan(commit_files(tmp_path / "repo", files), db="audit.db")
    with subprocess.Popen([*COMMAND, "publish", "audit.db", "--with-text"]) as process:
        while process.poll() is None and not list(Path().glob("site/.*/files/audit.db")):
            time.sleep(0.01)
        process.send_signal(how)
    assert how == signal.SIGKILL or not list(Path().glob("site/.*/"))
    ocr.publish("audit.db", "site")
    assert "bodyword" not in read_all_bytes("site")
    assert not list(Path().glob("site/.*/"))


def test_cleanup_keeps_scratch_directory_in_use(demo, tmp_path):
    with create_scratch_directory(tmp_path / "out") as draft:
        demo.export("out")
        assert draft.exists()


def test_with_text_is_refused_if_the_database_has_none(demo):
    demo.publish("site")
    done = run_cli("publish", "site/audit.db", "-o", "new/site", "--with-text")
    assert (done.returncode, "has none to include" in done.stderr, Path("new").exists()) == (2, True, False)


@pytest.mark.parametrize("name", ["Dockerfile", "static"])
def test_rejected_publish_leaves_directory_unchanged(demo, tmp_path, name):
    site = write_files(tmp_path / "site", {name: "Mine."})
    with pytest.raises(ocr.UsageError, match=name):
        demo.publish(site)
    assert [path.name for path in site.iterdir()] == [name]


@pytest.mark.parametrize(("output_directory", "argument"), [("my site's; $x", "my site's; $x"), ("-site", "./-site")])
def test_printed_commands_can_be_pasted(demo, output_directory, argument):
    command = next(line for line in str(demo.publish(output_directory)).splitlines() if line.startswith("  datasette"))
    assert shlex.split(command) == ["datasette", argument]


def test_similar_name_uses_spelling_of_published_repositories(tmp_path):
    names = {"a": "Code_Review", "b": "code_review", "merger1": "codereview", "merger2": "codereview"}
    for repo, name in names.items():
        commit_files(tmp_path / "src" / repo, {f".opencode/skills/{name}/SKILL.md": build_skill(name, repo)})
    fleet = ocr.scan("src")
    fleet.publish("whole", with_text=True)
    published, scanned = (audit.findings.drop(columns="correction") for audit in (ocr.load("whole/audit.db"), fleet))
    assert published.equals(scanned)
    fleet.filter(repo=["a", "b"]).publish("part", with_text=True)
    ((repo, message),) = get_column_values(
        ocr.load("part/audit.db").findings.query("rule == 'similar-names'"), "repo", "message"
    )
    assert (repo, "`code_review`" in message, "codereview" in read_all_bytes("part")) == ("a", True, False)
