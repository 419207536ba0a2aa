"""Loaders state facts, and `advice.py` has the advice for each."""

import ast
from pathlib import Path

import opencode_report
from opencode_report.advice import get_advice
from opencode_report.faults import Fault

PACKAGE = Path(opencode_report.__file__).parent


def list_fault_calls():
    paths = [*PACKAGE.glob("loaders/**/*.py"), *PACKAGE.glob("parsers/**/*.py")]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "Fault"]
    assert calls
    return [
        dict(zip(Fault._fields, call.args, strict=False)) | {k.arg: k.value for k in call.keywords} for call in calls
    ]


def test_loaders_set_no_advice():
    assert [ast.unparse(arguments["code"]) for arguments in list_fault_calls() if "advice" in arguments] == []


def test_each_literal_variant_or_code_has_advice():
    nodes = (arguments.get("variant", arguments["code"]) for arguments in list_fault_calls())
    names = {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert len(names) > 30
    assert [name for name in names if not get_advice(Fault(name, "cause"))] == []
