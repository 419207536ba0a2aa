"""docs/reference/python.md and the docstrings cover every public name."""

import inspect
import re
from pathlib import Path

import pytest

import opencode_report as ocr
from opencode_report.api.options import ScanOptions
from tests.helpers import commit_files

PAGE = (Path(__file__).parents[2] / "docs/reference/python.md").read_text("utf-8")
FUNCTIONS = [name for name in ocr.__all__ if inspect.isfunction(getattr(ocr, name))]


def get_section(heading):
    return PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def find_undocumented(names, text):
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))
    return sorted(set(names) - documented)


def get_parameter_names(function):
    return set(inspect.signature(function).parameters) - {"self", "options"}


def assert_described(result, heading):
    names = [name for name in dir(result) if name[0] != "_" and name not in {*dir(dict), *dir(tuple)}]
    methods = [getattr(result, name) for name in names if inspect.ismethod(getattr(result, name))]
    assert (
        find_undocumented(
            [*names, *(name for method in methods for name in get_parameter_names(method))], get_section(heading)
        )
        == []
    )
    assert [method.__name__ for method in methods if not method.__doc__] == []


def test_docs_list_every_public_name_and_option():
    assert find_undocumented([*ocr.__all__, *ScanOptions.__annotations__], PAGE) == []


@pytest.mark.parametrize("name", FUNCTIONS)
def test_docs_list_every_function_parameter(name):
    (row,) = [line for line in get_section("Functions").splitlines() if line.startswith(f"| `{name}(")]
    assert find_undocumented(get_parameter_names(getattr(ocr, name)), row) == []
    assert getattr(ocr, name).__doc__


def test_docs_list_every_result_attribute(demo, tmp_path):
    repo = commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"})
    for part in (demo, demo.plot, demo.diff(demo.shadowing.iloc[0]), demo.publish("site")):
        assert_described(part, "The inventory")
    assert_described(ocr.audit(repo), "Functions")
    assert_described(ocr.check(repo), "The result of check")
    assert_described(ocr.fix(repo), "The result of fix")
    assert find_undocumented(ocr.fix(repo).fixes.columns, get_section("The result of fix")) == []
    assert_described(ocr.diff("HEAD", folder=repo), "The result of diff")
    assert find_undocumented(ocr.diff("HEAD", folder=repo).changes.columns, get_section("The result of diff")) == []
    for options in ({"may": "bash=ls", "compare": "v2"}, {"tool": "codex"}):
        result = ocr.explain(repo, home=tmp_path, **options)
        assert_described(result, "The result of explain")
        assert find_undocumented(result, get_section("The result of explain")) == []
