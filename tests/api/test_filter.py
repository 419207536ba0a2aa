"""`Inventory.filter`: matching values of any type, and saving the result."""

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values, write_files


@pytest.fixture
def fleet(tmp_path):
    files = {f"{name}/AGENTS.md": "Be brief.\n" for name in "abc"}
    return ocr.scan(
        write_files(tmp_path, files | {"l.csv": "repo,tier,live\na,1,TRUE\nb,2.0,false\nc,,\n"}) / "l.csv", jobs=1
    )


@pytest.mark.parametrize(
    ("criteria", "expected"),
    [({"tier": 1}, "a"), ({"tier": "1"}, "a"), ({"tier": [2, None]}, "bc"), ({"live": True}, "a"), ({"tier": 3}, "")],
)
def test_filter_matches_label_by_number_or_boolean(fleet, criteria, expected):
    assert get_column_values(fleet.filter(**criteria).repos, "repo") == list(expected)


def test_filter_rejects_text_for_numeric_column(fleet):
    with pytest.raises(ocr.UsageError, match="`errors` holds numbers"):
        fleet.filter(errors="0")


@pytest.mark.parametrize("team", ["paymnts", ["web", "paymnts"]])
def test_filter_suggests_closest_value(demo, team):
    with pytest.raises(ocr.UsageError, match=r"No repository has 'paymnts' in `team`. Did you mean 'payments'\?"):
        demo.filter(team=team)


def test_filter_accepts_valid_value_without_matches(fleet):
    assert fleet.filter(root_state="none").repos.empty
    assert fleet.filter(repo="a").filter(repo="b").repos.empty


@pytest.mark.parametrize("origin", ["same database", "later scan", "saved subset"])
def test_to_sqlite_refuses_to_replace_fleet_with_subset(tmp_path, origin):
    sources = [commit_files(tmp_path / name, {}) for name in ("api", "web")]
    ocr.scan(sources, db="a.db", jobs=1)
    subset = (ocr.scan(sources, jobs=1) if origin == "later scan" else ocr.load("a.db")).filter(repo="api")
    if origin == "saved subset":
        subset = ocr.load(subset.to_sqlite("api.db"))
    with pytest.raises(ocr.UsageError, match="would drop the rows of web"):
        subset.to_sqlite("a.db")
    assert get_column_values(ocr.load("a.db").repos, "repo") == ["api", "web"]


def test_to_sqlite_updates_subset_after_repository_changes_team(tmp_path):
    sources = [commit_files(tmp_path / name, {"CODEOWNERS": "* @acme/payments\n"}) for name in ("api", "web")]
    ocr.scan(sources, jobs=1).filter(team="payments").to_sqlite("team.db")
    commit_files(sources[1], {"CODEOWNERS": "* @acme/frontend\n"})
    ocr.scan(sources, jobs=1).filter(team="payments").to_sqlite("team.db")
    assert get_column_values(ocr.load("team.db").repos, "repo") == ["api"]
