"""`diff` shows a change to any key of either version's config schema, and to keys that neither knows."""

import json
from functools import reduce

import pytest

import opencode_report as ocr
from opencode_report.parsers.secrets.masking import MASK
from opencode_report.utils.grouping import group_by
from tests.conformance import cases, record_config_keys

RECORDED = cases.read_cases(record_config_keys.FILE)
UNKNOWN_KEYS = ("sandbox", "experimental.sandbox", "agent.*.sandbox", "mcp.*.sandbox.[]", "provider.*.sandbox.mode")
VALUES_BY_TYPE = {
    "string": ("acme/old", "acme/new"),
    "integer": (41, 42),
    "number": (0.25, 0.75),
    "boolean": (True, False),
    "object": ({"field": "acme/old"}, {"field": "acme/new"}),
}
CREDENTIAL_KEYS = {"headers", "environment", "env", "apiKey", "oauth"}


def choose_values(description):
    """Return two values that the schema `description` admits, or its only one and a value that it refuses."""
    if "values" in description:
        return (*description["values"], "other")[:2]
    return VALUES_BY_TYPE.get(description["types"][0], VALUES_BY_TYPE["string"])


def build_config(key, value):
    def wrap(inner, name):
        return [inner] if name == "[]" else {name.replace("*", "item"): inner}

    return json.dumps(reduce(wrap, reversed(key.split(".")), value), indent=2)


def is_value_shown(value, text):
    leaf = value["field"] if isinstance(value, dict) else value
    return (leaf if isinstance(leaf, str) else json.dumps(leaf)) in text


@pytest.mark.parametrize("version", cases.VERSIONS)
def test_diff_shows_old_and_new_value_of_every_key(propose, version):
    descriptions = RECORDED[version]["keys"] | {key: {"types": ["string"]} for key in UNKNOWN_KEYS}
    mutations = {
        f"p{index}/opencode.json": (key, choose_values(descriptions[key])) for index, key in enumerate(descriptions)
    }
    propose(*({path: build_config(key, values[side]) for path, (key, values) in mutations.items()} for side in (0, 1)))
    changes = json.loads(ocr.diff("main", opencode=version).format("json"))["changes"]
    by_path = group_by(changes, lambda change: change["path"])
    missed = []
    for path, (key, values) in mutations.items():
        text = " ".join(
            f"{change['before']} {change['after']} {' '.join(change['lines'])}" for change in by_path.get(path, [])
        )
        is_shown = all(is_value_shown(value, text) for value in values)
        may_be_masked = key.startswith("mcp.") or not CREDENTIAL_KEYS.isdisjoint(key.split("."))
        if not (is_shown or (may_be_masked and MASK in text)):
            missed.append((key, text))
    assert len(mutations) > 100
    assert missed == []
