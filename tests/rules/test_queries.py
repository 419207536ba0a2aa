"""`[[query]]`: SQL as a rule, what it may not do, and what `publish` keeps of it."""

import json
from pathlib import Path

import pytest

import opencode_report as ocr
from opencode_report import limits
from opencode_report.errors import UsageError
from opencode_report.storage.querying.parent import QUERYABLE
from tests.helpers import build_skill, commit_files, get_column_values, query_database, run_cli, write_files

NO_SKILLS = "select repo, '.' as path, 'It has no skills.' as message from repos where skills = 0"
ENDLESS = "with recursive n(i) as (select 1 union all select i + 1 from n) "
PROSE = "the merger closes in spring"


def write_settings(sql=NO_SKILLS, more="", name="s.toml"):
    return write_files(Path(), {name: f'[[query]]\nid = "ours"\nsql = {json.dumps(sql)}\n{more}\n'}) / name


def get_query_findings(found, *columns):
    return get_column_values(found.findings.query("rule == 'ours'"), *columns)


@pytest.fixture(autouse=True)
def fleet(in_scratch_directory):
    commit_files(Path("src/api"), {"AGENTS.md": "Be brief.\n", ".claude/skills/a/SKILL.md": build_skill("a", PROSE)})
    commit_files(Path("src/web"), {"CLAUDE.md": "Be kind.\n"})


def run_check(config, *sources, **options):
    return ocr.check(sources or "src", config=config, jobs=1, **options)


def test_query_rule_supports_rule_options():
    config = write_settings(more='severity = "error"\ntitle = "No skills"\nfix = "Add one."')
    assert get_query_findings(run_check(config), "repo", "severity", "fix") == [("web", "error", "Add one.")]
    assert not run_check(config).passed
    assert '"text": "No skills"' in run_check(config).format("sarif")
    assert "No skills" in run_cli("rules", "--config", config).stdout
    assert NO_SKILLS in run_cli("rules", "ours", "--config", config).stdout
    audit = ocr.audit("src", config=config, jobs=1)
    assert get_column_values(audit.fleet.repos, "repo", "errors") == [("api", 0), ("web", 1)]
    assert any("It has no skills." in page.read_text() for page in audit.report.parent.rglob("*.html"))
    run_check(config).write_baseline("known.json")
    assert run_check(config, baseline="known.json").passed
    assert get_query_findings(run_check(write_settings(more='[rules]\nours = "note"'), notes=True), "severity") == [
        "note"
    ]
    assert (
        get_query_findings(run_check(write_settings(more='[[suppress]]\nrule = "ours"\nreason = "Known."')), "repo")
        == []
    )
    assert get_query_findings(run_check(write_settings("not sql", '[rules]\nours = "off"')), "repo") == []


def test_each_row_is_a_finding_and_a_key_keeps_it_in_the_baseline():
    sql = "select repo, path, 2 as line, size || ' bytes' as message, 'Cut it.' as fix, name as key from skills"
    assert get_query_findings(run_check(write_settings(sql)), "path", "line", "fix") == [
        (".claude/skills/a/SKILL.md", 2, "Cut it.")
    ]
    run_check("s.toml").write_baseline("known.json")
    write_files(
        Path("src/api/.claude/skills"), {"a/SKILL.md": build_skill("a", "Other."), "b/SKILL.md": build_skill("b")}
    )
    assert get_query_findings(run_check("s.toml", baseline="known.json"), "path") == [".claude/skills/b/SKILL.md"]


@pytest.mark.parametrize("table", [table for table in QUERYABLE if table != "scan"])
def test_check_sees_the_same_tables_as_an_audit(table):
    columns = " + ".join(f'total(length("{name}"))' for name in getattr(ocr.scan("src", jobs=1), table).columns)
    config = write_settings(
        f"select 'api' as repo, '.' as path, count(*) || ' ' || ({columns}) as message from {table}"
    )
    assert (
        get_query_findings(run_check(config), "message")
        == get_query_findings(ocr.scan("src", config=config, jobs=1), "message")
        != []
    )


def test_diff_and_check_base_see_them_too():
    sql = "select repo, path, name || ' misses Codex' as message from reach where kind = 'skill' and codex = 'none'"
    config = write_settings(sql).absolute()
    write_files(Path("src/api"), {".claude/skills/b/SKILL.md": build_skill("b")})
    assert get_query_findings(run_check(config, "src/api", base="main"), "message") == ["b misses Codex"]
    new = json.loads(ocr.diff("main", folder="src/api", config=config).format("json"))["new_findings"]
    assert [finding["message"] for finding in new] == ["b misses Codex"]


def test_query_reads_labels_json_and_findings():
    write_files(Path(), {"list.csv": "repo,tier\nsrc/api,1\nsrc/web,2\n"})
    sql = """with tiers as (select repo from repos where tier = '2')
    select repo, json_extract(value, '$.path') as path, rule as message
    from tiers join findings using (repo), json_each(files)
    where (select count(*) from tiers) = 1"""
    assert get_query_findings(run_check(write_settings(sql), "list.csv"), "repo", "message") == [
        ("web", "fallback-only")
    ]


def test_query_skips_unreadable_repository():
    write_files(Path("src/damaged"), {".git/HEAD": "?"})
    assert get_query_findings(run_check(write_settings()), "repo") == ["web"]


@pytest.mark.parametrize(
    ("sql", "words"),
    [
        ("selec 1", "syntax error"),
        ("select repo, path, mesage from findings", "no such column: mesage"),
        ("select repo from repos where 0", "no column `path` or `message`"),
        ("", "no column `repo`"),
        ("select repo, '.' as path, kind as message from events", "no such table: events"),
        ("select 'other' as repo, '.' as path, 'x' as message", "`other` as `repo`"),
        ("select repo, '.' as path, 'x' as message, 'top' as line from repos", "line number"),
        (f"{NO_SKILLS}; select 1", "one statement"),
        ("delete from repos", "other than read"),
        ("attach 'stolen.db' as other", "other than read"),
        ("vacuum into 'stolen.db'", "other than read"),
        ("pragma database_list", "other than read"),
        ("select 'api' as repo, '.' as path, file as message from pragma_database_list", "not authorized"),
        ("select load_extension('x')", "not authorized"),
        (ENDLESS + "select 'api' as repo, '.' as path, i as message from n", "100 rows"),
        (ENDLESS + "select count(*) from n", "0.5 seconds"),
        ("select instr(hex(zeroblob(2000000)), hex(zeroblob(1000000)) || 'x')", "0.5 seconds"),
        (ENDLESS + "select i, randomblob(1000000) from n order by -i", "32 MiB of memory"),
    ],
)
def test_failing_query_raises_error_with_id(sql, words, monkeypatch):
    monkeypatch.setattr(limits, "QUERY_SECONDS", 0.5 if "seconds" in words else 60)
    monkeypatch.setattr(limits, "QUERY_ROWS", 100)
    monkeypatch.setattr(limits, "QUERY_BYTES", 32 * 2**20)
    config = write_settings(
        more=f'[[query]]\nid = "faulty"\nsql = {json.dumps(sql)}\n[[query]]\nid = "z"\nsql = "{NO_SKILLS}"'
    )
    with pytest.raises(UsageError, match=f"`faulty`.*{words}"):
        run_check(config)
    assert not Path("stolen.db").exists()


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ('[[query]]\nid = "ours"\nsql = ""', "Two queries"),
        ('[[query]]\nid = "dropped"\nsql = ""', "built-in rule"),
        ('[[query]]\nid = "No good"\nsql = ""', "lower-case words"),
        ('severity = "warn"', "`ours`.*Did you mean 'warning'"),
        ('titel = "x"', "Did you mean 'query.title'"),
    ],
)
def test_faulty_settings(more, words):
    with pytest.raises(UsageError, match=words):
        run_check(write_settings(more=more))


def read_published_bytes(directory):
    return b"".join(file.read_bytes() for file in Path(directory).rglob("*") if file.is_file())


@pytest.mark.parametrize(
    "columns",
    ["path, text as message", "text as path, 'Found.' as message", "path, 'Found.' as message, text as fix"],
)
def test_scanned_text_is_published_only_on_request(columns):
    ocr.scan("src", config=write_settings(f"select repo, {columns} from skills"), db="audit.db", jobs=1)
    ocr.publish("audit.db", "site")
    assert PROSE.encode() not in read_published_bytes("site")
    assert query_database("site/audit.db", "select count(*) from findings where rule = 'ours'") == [(1,)]
    ocr.publish("audit.db", "full", with_text=True)
    assert PROSE in query_database("full/audit.db", "select files from findings where rule = 'ours'")[0][0]


def test_publish_keeps_what_comes_from_published_columns_or_from_the_sql():
    sql = """select repo, path, 'It names a deal.' as message from skills where text like '%merger%'
    union select repo, path, name || ' is short.' from skills"""
    ocr.scan("src", config=write_settings(sql), jobs=1).publish("site")
    found = query_database("site/audit.db", "select message, path from findings where rule = 'ours' order by 1")
    assert found == [(message, ".claude/skills/a/SKILL.md") for message in ("It names a deal.", "a is short.")]
    assert b"merger" not in read_published_bytes("site")


def test_filtered_site_omits_other_repositories():
    commit_files(Path("src/skunkworks"), {"main.py": ""})
    sql = "select repo, '.' as path, (select group_concat(repo) from repos) as message from repos"
    ocr.scan("src", config=write_settings(sql), jobs=1).filter(repo="api").publish("site", with_text=True)
    assert b"skunkworks" not in read_published_bytes("site")
