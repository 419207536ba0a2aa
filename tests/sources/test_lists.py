"""Rows of a list that are not repositories."""

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values, write_files


@pytest.mark.parametrize(
    "saved",
    [
        '\ufeff"Repo","Seats"\r\n"api","3"\r\n"Total","3"\r\n',
        "repo;seats\napi;3\nPlatform Total;3\nGrand Total:;3\n",
        "team,repo\nweb,api\nTOTAL,1\n",
        "repo\napi\nTotal (1)\n",
        "```csv\nrepo,seats\napi,3\n```\n",
    ],
)
def test_list_skips_total_rows_and_code_fences(tmp_path, saved):
    commit_files(tmp_path / "api", {})
    assert get_column_values(
        ocr.scan(write_files(tmp_path, {"list.csv": saved}) / "list.csv").repos, "repo", "error"
    ) == [("api", None)]


def test_list_keeps_repository_named_total(tmp_path):
    commit_files(tmp_path / "total", {})
    write_files(tmp_path, {"list.csv": "repo,seats\ntotal,3\nacme/total,1\ntotal-cost,1\n"})
    assert get_column_values(ocr.scan("list.csv", jobs=1).repos, "repo") == ["acme/total", "total", "total-cost"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_list_is_decoded_in_each_spreadsheet_encoding(tmp_path, encoding):
    commit_files(tmp_path / "api", {})
    write_files(tmp_path, {"list.csv": "repo,team\napi,Équipe\n".encode(encoding)})
    assert get_column_values(ocr.scan("list.csv").repos, "team") == ["Équipe"]


def test_empty_list_is_refused_beside_other_sources(tmp_path):
    write_files(tmp_path, {"list.csv": "\n"})
    with pytest.raises(ocr.UsageError, match=r"list\.csv is empty"):
        ocr.scan(commit_files(tmp_path / "api", {}), "list.csv")
