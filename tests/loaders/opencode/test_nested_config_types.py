"""Nested config values that stop V1 from starting. V1 1.19.5 named each of these keys in its error."""

import json
from functools import reduce

import pytest

import opencode_report as ocr
from tests.helpers import commit_files

MODEL = "provider.p.models.m"
PRICES = {"input": 1, "output": 2}
POLICY = {"action": "provider.use", "effect": "deny", "resource": "*"}


@pytest.mark.parametrize(
    ("key", "invalid", "valid"),
    [
        ("attachment.image.max_width", 0, 800),
        ("enterprise.url", 1, "https://example.com"),
        ("compaction.preserve_recent_tokens", -1, 0),
        ("experimental.mcp_timeout", "5", 5),
        ("experimental.policies", [POLICY | {"action": "x"}], [POLICY]),
        ("reference.a", {"branch": "x"}, {"repository": "x/y", "branch": "x"}),
        ("references.a", {"path": 1}, {"path": "../docs"}),
        ("provider.p.options.timeout", "5", False),
        (f"{MODEL}.temperature", 0.2, True),
        (f"{MODEL}.reasoning", {}, True),
        (f"{MODEL}.cost", {"input": 1}, PRICES),
        (f"{MODEL}.modalities.output", "text", ["text"]),
        (f"{MODEL}.variants.a", 1, {"reasoningEffort": "high"}),
    ],
)
def test_v1_starts_only_with_valid_nested_value(tmp_path, key, invalid, valid):
    def get_starts(value):
        config = reduce(lambda inner, name: {name: inner}, reversed(key.split(".")), value)
        repo = commit_files(tmp_path / "repo", {"opencode.json": json.dumps(config)})
        return ocr.explain(repo, opencode="v1", home=tmp_path)["starts"]

    assert (get_starts(invalid), get_starts(valid)) == (False, True)
