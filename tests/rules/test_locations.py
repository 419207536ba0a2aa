"""A finding points at the right line and the right entry."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, get_column_values, write_files


def create_repo(tmp_path, files):
    return write_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"} | files)


@pytest.mark.parametrize("key", ["description", '"description"', "'description' "])
def test_long_description_is_reported_on_its_line(tmp_path, key):
    text = build_markdown(f"name: a\ndescription_de: Kurz.\n{key}: {'Very long. ' * 100}")
    repo = create_repo(tmp_path, {".opencode/skills/a/SKILL.md": text})
    assert get_column_values(ocr.scan(repo).findings, "rule", "line") == [("description-too-long", 4)]


def test_inline_agent_fault_does_not_hide_sibling_findings(tmp_path):
    agents = {"a": {"permission": {"bash": "deny"}, "description": "A."}, "b": {"mode": "subagent"}}
    found = ocr.scan(create_repo(tmp_path, {"opencode.json": json.dumps({"agents": agents})})).findings
    assert get_column_values(found, "rule") == ["description-missing", "restrictions-lost"]
    assert "the agent `a` without its restrictions" in found.message[0]
    assert "`b` has no description" in found.message[1]


def test_further_entries_of_one_config_are_listed_by_name(tmp_path):
    agents = {name: {"mode": "subagent"} for name in ("a", "b", "c")}
    result = ocr.check(create_repo(tmp_path, {"opencode.json": json.dumps({"agent": agents})}))
    assert "Also `b` and `c` in opencode.json." in repr(result)
