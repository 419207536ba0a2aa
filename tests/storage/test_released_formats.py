"""A database that any release wrote opens whole, and takes further scans."""

import gzip
from pathlib import Path

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values, query_database


def unpack_database(number, directory):
    path = directory / "audit.db"
    path.write_bytes(gzip.decompress((Path(__file__).parents[1] / f"data/format-{number}.db.gz").read_bytes()))
    return path


@pytest.mark.parametrize("number", [1, 2, 3])
def test_released_format_loads_and_keeps_history_after_scan(number, tmp_path):
    path = unpack_database(number, tmp_path)
    tables = query_database(path, "select key from _catalog, json_each(catalog, '$.tables')")
    stored = {name: query_database(path, f"select count(*) from {name}")[0][0] for (name,) in tables}
    fleet = ocr.load(path)
    assert {name: len(getattr(fleet, name)) for name in stored} == stored
    assert fleet.to_html(tmp_path / "report").exists()
    rescanned = ocr.scan(commit_files(tmp_path / "web", {"AGENTS.md": "Be brief.\n"}), db=path)
    assert (len(rescanned.history), len(rescanned.events)) == (stored["history"] + 1, stored["events"])


def test_format_2_keeps_its_permissions_extensions_and_rollout(tmp_path):
    fleet = ocr.load(unpack_database(2, tmp_path))
    assert get_column_values(fleet.may("bash", "git push").query("agent == 'qa'"), "action") == ["ask"]
    assert get_column_values(fleet.extensions, "source", "pinned") == [("docs-mcp", False)]
    assert get_column_values(fleet.components, "source", "state") == [("docs-mcp", "running")]
    assert get_column_values(fleet.rollout, "name", "state") == [("a", "current")]


def test_format_3_keeps_its_compliance_components_and_patches(tmp_path):
    fleet = ocr.load(unpack_database(3, tmp_path))
    statuses = dict(get_column_values(fleet.compliance, "rule", "status"))
    assert (statuses["forbidden-action"], statuses["not-allowed"]) == ("pass", "exempt")
    assert set(get_column_values(fleet.components, "kind", "source")) == {("mcp", "docs-mcp"), ("workflow", "opencode")}
    assert ("permission.bash", "ask") in get_column_values(fleet.config_values, "key", "value")
    (patch,) = fleet.findings.query("rule == 'description-cut'").patch
    assert '+description: "Close ticket #12"' in patch


@pytest.mark.parametrize("number", [2, 3])
def test_released_snapshot_shows_a_later_change(number, tmp_path):
    path = unpack_database(number, tmp_path)
    repo = commit_files(tmp_path / "api", {"README.md": "API\n"}, origin="https://git.example.com/acme/api")
    events = ocr.scan(repo, db=path).events
    assert ("skill", "removed") in get_column_values(events, "kind", "change")
