"""The `compliance` table, and its summaries in `repos` and `history`."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import build_skill, commit_files, get_column_values, query_database, write_files

SKILL = {".opencode/skills/release/SKILL.md": build_skill("release")}
REQUIRE = '[require]\nskills = ["release"]\n'
ALLOW = '[allow]\nmodels = ["acme/*"]\n'
SUPPRESS = '[[suppress]]\nreason = "Later."\n'
OVERRIDE = '[[override]]\nrepo = "api"\n'
QUERY = "[[query]]\nid = \"none\"\nsql = \"select repo, '.' as path, 'None.' as message from repos where skills = 0\"\n"


@pytest.fixture
def scan(tmp_path):
    def run(text, files, **options):
        commit_files(tmp_path / "src/api", files)
        config = write_files(tmp_path, {"standard.toml": text}) / "standard.toml"
        return ocr.scan(tmp_path / "src", config=config, jobs=1, **options)

    return run


@pytest.mark.parametrize(
    ("text", "files", "expected"),
    [
        (REQUIRE, SKILL, "pass"),
        (REQUIRE, {}, "fail"),
        (REQUIRE + SUPPRESS, {}, "exempt"),
        (REQUIRE + SUPPRESS, SKILL, "pass"),
        (REQUIRE + SUPPRESS + "expires = 2020-01-01", {}, "fail"),
        (REQUIRE + OVERRIDE + "require.skills = []", {}, "exempt"),
        (REQUIRE + OVERRIDE + 'rules.required-missing = "off"', {}, "exempt"),
        (OVERRIDE + 'require.skills = ["release"]', {}, "fail"),
        (REQUIRE + '[rules]\nrequired-missing = "off"', SKILL, "unknown"),
        (REQUIRE, SKILL | {"opencode.json": "{"}, "unknown"),
        (ALLOW, {"opencode.json": '{"model": "{env:MODEL}"}'}, "unknown"),
        (ALLOW, {"opencode.json": "-> /etc/hostname"}, "unknown"),
        (ALLOW, {".opencode/agents/a.md": "-> /etc/hostname"}, "unknown"),
        (ALLOW + OVERRIDE + 'allow.models = ["*"]', {"opencode.json": '{"model": "a/b"}'}, "pass"),
        ('[forbid]\nactions = ["bash=git push"]', {}, "fail"),
        ('[forbid]\nactions = ["bash=git push"]', {"opencode.json": '{"permission": {"bash": "ask"}}'}, "pass"),
        ('[conventions]\nskill = "acme-.+"', SKILL, "fail"),
        (QUERY, SKILL, "pass"),
        (QUERY, {}, "fail"),
        (QUERY + SUPPRESS, {}, "exempt"),
        (QUERY + '[rules]\nnone = "off"', SKILL, "unknown"),
    ],
)
def test_status_of_one_requirement(scan, text, files, expected):
    fleet = scan(text, files)
    assert get_column_values(fleet.compliance, "status") == get_column_values(fleet.repos, "standard") == [expected]
    assert fleet.compliance.reason.isna().all() == (expected == "pass")


def test_catalog_is_part_of_the_standard(scan, tmp_path):
    commit_files(tmp_path / "catalog", {"skills/release/SKILL.md": build_skill("release", "Sign the tag.")})
    assert get_column_values(scan('catalog = "catalog"', SKILL).compliance, "requirement", "status") == [
        ("catalog:modified-copy", "fail"),
        ("catalog:outdated-copy", "pass"),
    ]


def test_no_standard_is_no_pass(scan):
    fleet = scan("", SKILL)
    assert (len(fleet.compliance), get_column_values(fleet.repos, "standard")) == (0, [None])


def test_entries_of_one_rule_are_evaluated_separately(scan, tmp_path):
    write_files(tmp_path / "src/broken/.git", {"HEAD": "damaged"})
    text = '[require]\nskills = ["release", "triage"]\ncommands = ["handover"]\n'
    fleet = scan(f'{text}{SUPPRESS}repo = "api"\nexpires = 2999-01-01\n', SKILL)
    assert get_column_values(
        fleet.compliance.query("repo == 'api'"), "position", "requirement", "status", "expires"
    ) == [
        (1, "require.skills:release", "pass", None),
        (2, "require.skills:triage", "exempt", "2999-01-01"),
        (3, "require.commands:handover", "exempt", "2999-01-01"),
    ]
    assert get_column_values(fleet.compliance.query("repo == 'broken'"), "status") == ["unknown"] * 3


def test_history_stores_each_status_with_those_of_queries(scan, tmp_path):
    scan(REQUIRE + QUERY, {})
    for files in ({}, SKILL):
        commit_files(tmp_path / "src/api", files)
        ocr.audit(tmp_path / "src", config=tmp_path / "standard.toml", output=tmp_path / "out", jobs=1)
    rows = query_database(tmp_path / "out/audit.db", "select standard, requirements from history order by date")
    assert [(standard, json.loads(statuses)) for standard, statuses in rows] == [
        (status, {"require.skills:release": status, "query:none": status}) for status in ("fail", "pass")
    ]
