"""`explain --tool` must agree with the real Claude Code, Codex and Copilot CLI."""

import pytest

import opencode_report as ocr
from tests.conformance import cases, tool_cases

CASES = {
    f"{file.stem}/{name}": case
    for file in sorted(tool_cases.DIRECTORY.glob("*.yaml"))
    for name, case in cases.read_cases(file).items()
}


@pytest.mark.parametrize("tool", tool_cases.TOOLS)
@pytest.mark.parametrize("name", CASES)
def test_explain_agrees_with_recorded_tool(name, tool, tmp_path):
    case = CASES[name]
    cases.build_tree(case, tmp_path)
    explanation = ocr.explain(tmp_path / case.get("start", "repo"), tool=tool, home=tmp_path / "home")
    actual = tool_cases.shorten_answer(explanation, tmp_path)
    assert tool_cases.normalize_answer(actual, tool, tmp_path) == tool_cases.normalize_answer(
        case[tool], tool, tmp_path
    )
