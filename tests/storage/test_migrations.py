"""A database of format 1, as release 1.0.0 wrote it. The file in tests/data must never be regenerated."""

import asyncio
import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from datasette.app import Datasette

import opencode_report as ocr
from opencode_report.parsers.secrets.masking import MASK
from opencode_report.storage import schema
from opencode_report.storage.migrations import FORMAT
from tests.helpers import SECRET, commit_files, get_column_values, query_database, run_cli

INSTRUCTIONS = {"AGENTS.md": "Be brief.\n"}


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.db"
    path.write_bytes(gzip.decompress((Path(__file__).parents[1] / "data/format-1.db.gz").read_bytes()))
    return path


def execute_script(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def scan_into(path):
    ocr.scan(commit_files(path.parent / "web", INSTRUCTIONS), db=path, jobs=1)


def remove_from_catalog(path, table, column=None):
    """Make a table or a column of format 1 the user's own, so that the migration has to add it."""
    key = f"$.tables.{table}.columns.{column}" if column else f"$.tables.{table}"
    execute_script(path, f"UPDATE _catalog SET catalog = json_remove(catalog, '{key}')")


def read_schema(path):
    objects = query_database(path, "select type, name from sqlite_master")
    columns = [
        query_database(path, f"select '{t}', name, type, [notnull] from pragma_table_info('{t}')")
        for t in schema.TABLES
    ]
    return set(objects).union(*columns)


def test_load_reads_all_rows_without_modifying_file(old):
    before = old.read_bytes()
    fleet = ocr.load(old)
    assert (get_column_values(fleet.skills, "name"), len(fleet.history)) == (["a"], 2)
    assert get_column_values(fleet.events, "change") == ["added", "fixed"]
    assert all(list(getattr(fleet, table).columns) for table in schema.TABLES)
    assert old.read_bytes() == before


@pytest.mark.parametrize("command", ["report", "export", "publish"])
def test_read_only_commands_do_not_modify_file(old, command):
    before = old.read_bytes()
    process = run_cli(command, old, "-o", "out")
    assert (process.returncode, old.read_bytes()) == (0, before), process.stderr
    assert any(Path("out").iterdir())


@pytest.mark.parametrize("page", ["/-/opencode-report", "/old/skills", "/old/what_changed"])
def test_datasette_serves_old_format_unmodified(old, page):
    before = old.read_bytes()
    response = asyncio.run(Datasette([str(old)]).client.get(page))
    assert (response.status_code, old.read_bytes()) == (200, before)


def test_scan_migrates_to_current_schema(old, tmp_path):
    scan_into(old)
    scan_into(tmp_path / "new.db")
    assert read_schema(old) == read_schema(tmp_path / "new.db")
    assert query_database(old, "pragma user_version") == [(FORMAT,)]
    assert get_column_values(ocr.load(old).history, "repo") == ["api", "api", "web"]
    assert query_database(old, "select path from instructions_fts where instructions_fts match 'brief'") == [
        ("AGENTS.md",)
    ]


def test_old_rows_get_the_defaults_of_new_columns(old):
    for column in ("advertised", "scope", "folder", "tokens"):
        execute_script(old, f"ALTER TABLE skills DROP COLUMN {column}")
        remove_from_catalog(old, "skills", column)
    assert get_column_values(ocr.load(old).skills, "advertised", "scope", "folder", "tokens") == [
        (False, "repo", ".", None)
    ]


def test_migration_adds_search_index_column(old):
    execute_script(old, "DROP TABLE instructions_fts; CREATE VIRTUAL TABLE instructions_fts USING FTS5 (path)")
    scan_into(old)
    assert query_database(old, "select count(*) from instructions_fts where instructions_fts match 'brief'") == [(1,)]


@pytest.mark.parametrize(
    "own",
    [
        "CREATE TABLE {} AS SELECT 7 AS n",
        "CREATE VIEW [{}] AS SELECT 7 AS n",
        "CREATE VIEW {0}(n) AS SELECT 7; CREATE TRIGGER t INSTEAD OF INSERT ON {0} BEGIN SELECT 1; END",
    ],
)
@pytest.mark.parametrize("name", ["permissions", "extensions", "reach"])
def test_migration_renames_conflicting_table_or_view(old, own, name, caplog):
    execute_script(old, f"{own.format(name.title())}; CREATE VIEW twice AS SELECT 2 * {name}.n FROM {name}")
    execute_script(old, "CREATE VIEW broken AS SELECT * FROM gone")
    triggers = query_database(old, "select name from sqlite_master where type = 'trigger'")
    assert getattr(ocr.load(old), name).empty
    scan_into(old)
    assert query_database(old, f"select * from user_{name}, twice") == [(7, 14)]
    assert query_database(old, f"select repo from {name} where repo != 'web'") == []
    assert query_database(old, "select name from sqlite_master where type = 'trigger'") == triggers
    assert f"`user_{name}`" in caplog.text


def test_migration_renames_conflicting_index(old):
    execute_script(old, "CREATE TABLE user_reach (n); CREATE UNIQUE INDEX reach ON user_reach (n)")
    scan_into(old)
    assert query_database(old, "select name from pragma_index_list('user_reach')") == [("user_user_reach",)]


def test_migration_renames_conflicting_label_column(old):
    execute_script(old, "ALTER TABLE repos ADD COLUMN model TEXT; CREATE VIEW mine AS SELECT model FROM repos")
    execute_script(old, """UPDATE repos SET model = 'rental', labels = '{"model": "rental"}'""")
    assert get_column_values(ocr.load(old).repos, "model", "list_model") == [(None, "rental")]
    ocr.load(old).to_sqlite(old)
    assert query_database(old, "select repos.model, mine.* from repos, mine") == [(None, "rental")]


@pytest.mark.parametrize(
    ("stored", "guide", "expected"),
    [
        ("Be brief.", "Be brief.\n", []),
        ("Be brief.", "Be thorough.\n", [("instruction", "changed")]),
        (f"Use {MASK}.", f"Use {SECRET}.\n", []),
    ],
    ids=["unchanged", "edited", "masked"],
)
def test_first_scan_after_migration_records_only_real_changes(old, tmp_path, stored, guide, expected):
    execute_script(old, f"UPDATE instructions SET text = '{stored}'")
    execute_script(old, "UPDATE _snapshots SET snapshot = json_set(snapshot, '$.date', '2024-01-01T00:00:00.000Z')")
    ((text,),) = query_database(old, "select text from skills")
    files = {"AGENTS.md": guide, ".opencode/skills/a/SKILL.md": text}
    unknown_to_format_1 = {".opencode/skills/a/run.sh": "echo\n", "opencode.json": '{"plugin": ["x"], "model": "a/b"}'}
    fleet = ocr.scan(commit_files(tmp_path / "api", files | unknown_to_format_1), db=old)
    assert get_column_values(fleet.events[2:], "kind", "change") == expected
