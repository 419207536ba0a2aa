"""`explain` must agree with the real OpenCode."""

import pytest

import opencode_report as ocr
from tests.conformance import cases

CASES = {
    f"{file.stem}/{name}": case
    for file in sorted(cases.DIRECTORY.glob("*.yaml"))
    for name, case in cases.read_cases(file).items()
}


@pytest.mark.parametrize("version", cases.VERSIONS)
@pytest.mark.parametrize("name", CASES)
def test_explain_agrees_with_opencode(name, version, tmp_path, monkeypatch):
    case = CASES[name]
    cases.build_tree(case, tmp_path)
    for variable, value in cases.get_env(case, tmp_path).items():
        monkeypatch.setenv(variable, value)
    reads = [tmp_path / path for path in case.get("read", [])]
    explanation = ocr.explain(
        tmp_path / case.get("start", "repo"), opencode=version, home=tmp_path / "home", read=reads
    )
    assert (
        list(
            cases.iter_differences(
                cases.expand_expectation(case[version], version), cases.normalize_paths(explanation, tmp_path)
            )
        )
        == []
    )
