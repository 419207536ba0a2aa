"""Front matter is read as js-yaml reads it, or else is reported. The expected values are js-yaml 3.15's."""

import pytest

import opencode_report as ocr
from opencode_report.parsers.front_matter import parse_document
from tests.helpers import build_markdown, get_column_values, write_files


@pytest.mark.parametrize(
    "header",
    [
        *("a: [b,,c]", "a: [b, ?c]", "a: [-, c]", "a: {b:, c}", "a: [b\nc]", "a: ? b", 'a: "b" c: d', "a: [b] c: d"),
        *("&key: value", "a:\n  &b c: d", "a: &b.c d", "a: !", "a: !!int b", "a: !!str [b]"),
        *("a: |#\n  b", "a:\n|\n  b", "a: |\n  b\n\t\n  c", "\ta: b\nc: d", "a:\n \tb: c", "\ufeffa: b"),
        *("a:\n  - -\n  - b", "a:\n\t- b\n\t- c"),
    ],
)
def test_ambiguous_front_matter_is_not_interpreted(header):
    document = parse_document(build_markdown(header))
    assert "YAML parsers disagree" in str(document.limit_error)
    assert (document.data, document.error) == ({}, None)


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ('a: "b\x92"', {"a": "b\x92"}),
        ("a: b # \x1b", {"a": "b"}),
        ("a: b\x92", None),
        ('a: "b\x1b"', None),
        ("a: Why, ? & ! [x,,y]", {"a": "Why, ? & ! [x,,y]"}),
        ("a: |\n  - ? b\n  > &c: d", {"a": "- ? b\n> &c: d\n"}),
        ("a: [b,\n  c]", {"a": ["b", "c"]}),
        ("a: &b\n  c: d\ne: *b", {"a": {"c": "d"}, "e": {"c": "d"}}),
        ("a: [b] [c]", None),
        ("a: &", None),
        ("a: [b\nc: d", None),
    ],
)
def test_other_front_matter_matches_js_yaml(header, expected):
    document = parse_document(build_markdown(header))
    assert document.limit_error is None
    assert (None if document.error else document.data) == expected


def test_ambiguous_agent_fails_check_with_its_line(tmp_path):
    agent = build_markdown("description: Reviews.\npermission:\n  &edit: deny")
    result = ocr.check(write_files(tmp_path, {"AGENTS.md": "Be brief.\n", ".opencode/agents/a.md": agent}))
    ((rule, message),) = get_column_values(result.findings, "rule", "message")
    assert (rule, result.passed) == ("unreadable-file", False)
    assert "line 4" in message
