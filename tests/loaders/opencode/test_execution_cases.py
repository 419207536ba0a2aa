"""A scan must list the programs and shell substitutions that the real OpenCode ran."""

import pytest

import opencode_report as ocr
from tests.conformance import cases, record_execution
from tests.helpers import get_column_values

CASES = cases.read_cases(record_execution.FILE)


@pytest.mark.parametrize("version", cases.VERSIONS)
@pytest.mark.parametrize("name", CASES)
def test_scan_lists_what_opencode_runs(name, version, tmp_path):
    cases.build_tree(CASES[name], tmp_path)
    fleet = ocr.scan(tmp_path / "repo", opencode=version)
    names = get_column_values(fleet.extensions.query("enabled"), "name")
    messages = get_column_values(fleet.findings.query("rule == 'shell-injection'"), "message")
    names += [message.split("`")[1].removeprefix("/") for message in messages]
    assert sorted(names) == CASES[name][version]
