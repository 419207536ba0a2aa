"""The public form of a message contains only literal text and arguments that are declared public."""

import ast
import copy
import pickle
from pathlib import Path

import pytest

import opencode_report
from opencode_report.enums import Severity
from opencode_report.messages import (
    Message,
    format_sentence,
    get_public_text,
    join_messages,
    join_with_conjunction,
    public,
)
from opencode_report.storage.json_cells import to_json

NESTED = Message("`{key}: {value}`", key=public("mode"), value="hunter2")


@pytest.mark.parametrize(
    ("message", "expected_text", "expected_public_text"),
    [
        (Message("Use `{{env:NAME}}`."), "Use `{env:NAME}`.", "Use `{env:NAME}`."),
        (Message("{a} {b}", a="{b}", b=["x"]), "{b} ['x']", "… …"),
        (Message("{count:,} {level}s", count=1200, level=Severity.NOTE), "1,200 notes", "1,200 notes"),
        (Message("Fix {line}.", line=NESTED), "Fix `mode: hunter2`.", "Fix `mode: …`."),
        (public(NESTED), "`mode: hunter2`", "`mode: …`"),
        (join_messages("; ", ["a", public("b"), NESTED]), "a; b; `mode: hunter2`", "…; b; `mode: …`"),
        (join_with_conjunction([]), "", ""),
        (join_with_conjunction(["a", public("b")], conjunction="or"), "a or b", "… or b"),
        (join_with_conjunction("abcde", max_count=2), "a, b and 3 more", "…, … and 3 more"),
        (format_sentence(Message("it is {value}", value="x")), "It is x.", "It is …."),
    ],
)
def test_private_arguments_are_redacted(message, expected_text, expected_public_text):
    for duplicate in (message, pickle.loads(pickle.dumps(message)), copy.deepcopy(message)):
        assert (duplicate, duplicate.public_text) == (expected_text, expected_public_text)


@pytest.mark.parametrize("text", [None, "plain", f"{NESTED}", NESTED + "x", NESTED.replace("mode", "x"), str(NESTED)])
def test_plain_string_has_no_public_form(text):
    assert get_public_text(text) is None


def test_message_is_encoded_as_json_string():
    assert to_json([NESTED]) == '["`mode: hunter2`"]'


def is_literal(node):
    if isinstance(node, ast.IfExp):
        return is_literal(node.body) and is_literal(node.orelse)
    return isinstance(node, ast.Constant)


def find_computed_templates(source):
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] in ("Message", "join_messages")
        and not is_literal(node.args[0])
    ]


def test_computed_template_is_detected():
    assert find_computed_templates('Message("a" if x else "b")\nMessage(f"{x}")\nmessages.Message(x)') == [2, 3]


def test_every_template_is_a_literal():
    paths = sorted(Path(opencode_report.__file__).parent.rglob("*.py"))
    assert paths
    assert [f"{path}:{line}" for path in paths for line in find_computed_templates(path.read_text("utf-8"))] == []
