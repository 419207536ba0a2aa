"""No stored digest confirms a guessed secret, and history still records a change to one."""

import gzip
import hashlib
import json
import re
from pathlib import Path

import pytest

import opencode_report as ocr
from opencode_report.parsers.secrets.keyed_digests import KEY_VARIABLE
from tests.helpers import build_skill, commit_files, get_column_values, query_database, write_files

CHANGED_KINDS = ["agent", "config", "instruction", "mcp", "plugin", "plugin", "script", "skill", "skill"]


def build_files(password, note="first"):
    line = f"DB_PASSWORD={password} # {note}"
    config = {
        "agent": {"a": {"prompt": line}},
        "mcp": {"db": {"type": "local", "command": ["db", f"--{note}"], "environment": {"PW": password}}},
        "provider": {"acme": {"name": note, "options": {"headers": {"A": password}}}},
    }
    return {
        "AGENTS.md": line,
        "opencode.json": json.dumps(config),
        ".opencode/skills/a/SKILL.md": build_skill("a", line),
        ".opencode/skills/b/SKILL.md": build_skill("b"),
        ".opencode/skills/b/run.sh": line,
        ".opencode/plugins/p.js": line,
        ".opencode/lib/helper.js": line,
    }


def read_digests(path):
    return set(re.findall(rb"(?<![0-9a-f])[0-9a-f]{16,64}", Path(path).read_bytes()))


def test_correct_guess_shares_no_more_digests_than_wrong_guess(tmp_path, monkeypatch):
    def scan_digests(name, password):
        monkeypatch.setenv("OPENCODE_REPORT_CACHE", str(tmp_path / f"{name}-cache"))
        ocr.scan(write_files(tmp_path / "repo", build_files(password)), db=f"{name}.db")
        Path(f"{name}.txt").write_text(
            str([query_database(f"{name}.db", f"select * from {table}") for table in tables])
        )
        return read_digests(f"{name}.txt")

    tables = ("_snapshots", "instructions", "skills", "agents", "extensions", "findings")
    stored = scan_digests("owner", "Winter2027")
    assert stored & scan_digests("correct", "Winter2027") == stored & scan_digests("wrong", "Summer2027") != set()


@pytest.mark.parametrize(
    ("second_key", "files", "expected_kinds"),
    [
        ("a", build_files("Winter2027"), []),
        ("a", build_files("Summer2027"), CHANGED_KINDS),
        ("b", build_files("Winter2027"), []),
        ("b", build_files("Winter2027", "second"), CHANGED_KINDS),
    ],
)
def test_history_records_real_changes(tmp_path, monkeypatch, second_key, files, expected_kinds):
    for key, contents in [("a", build_files("Winter2027")), (second_key, files)]:
        monkeypatch.setenv(KEY_VARIABLE, key * 32)
        fleet = ocr.scan(commit_files(tmp_path / "repo", contents), db="audit.db")
    assert get_column_values(fleet.events.query("change == 'changed'"), "kind") == expected_kinds


def test_short_key_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "short")
    with pytest.raises(ocr.UsageError, match="at least 32 characters"):
        ocr.scan(write_files(tmp_path / "repo", build_files("Winter2027")))


@pytest.mark.parametrize("number", [1, 2])
def test_old_database_is_masked_when_read_and_when_upgraded(tmp_path, number):
    path, text = tmp_path / "old.db", "| Password | Tulip2032 |"
    path.write_bytes(gzip.decompress((Path(__file__).parents[1] / f"data/format-{number}.db.gz").read_bytes()))
    digest = hashlib.sha1(text.encode()).hexdigest()[:16]
    query_database(path, f"update skills set description = '{text}', text = '{text}', content_hash = '{digest}'")
    query_database(path, f"update events set name = '{text}'")
    query_database(path, "insert into skills_fts (skills_fts) values ('rebuild')")
    ocr.load(path).export("export")
    ocr.scan(commit_files(tmp_path / "web", {"AGENTS.md": "Be brief.\n"}), db=path)
    for file in (path, *Path("export").iterdir()):
        assert not re.search(f"(?i)tulip2032|{digest}".encode(), file.read_bytes()), file
