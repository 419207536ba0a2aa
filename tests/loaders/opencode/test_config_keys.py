"""Every key that a released OpenCode describes has a classification, and no other key is harmless."""

from itertools import product

import pytest

from opencode_report.loaders.opencode.config_keys import KEY_PATTERNS, KeyImpact, classify_config_key
from tests.conformance import cases, record_config_keys

RECORDED = cases.read_cases(record_config_keys.FILE)
KEY_PATHS = {
    version: [tuple(name for name in key.split(".") if name != "[]") for key in RECORDED[version]["keys"]]
    for version in cases.VERSIONS
}


@pytest.mark.parametrize("version", cases.VERSIONS)
def test_recorded_keys_are_classified(version):
    unknown_keys = {".".join(path) for path in KEY_PATHS[version] if classify_config_key(path) == KeyImpact.UNKNOWN}
    assert unknown_keys <= {"agent.*.*", "mode.*.*"}  # V1's schema admits any further key in an agent.


def test_each_pattern_matches_a_recorded_key():
    prefixes = {path[:length] for paths in KEY_PATHS.values() for path in paths for length in range(len(path) + 1)}
    unused = []
    for pattern in (pattern for patterns in KEY_PATTERNS.values() for pattern in patterns):
        *parents, names = (segment.split("|") for segment in pattern.split("."))
        unused += [name for name in names if prefixes.isdisjoint(product(*parents, [name]))]
    assert unused == ["name"]  # V1 renames an agent by this key, which its schema omits.


def test_key_below_harmless_key_is_not_harmless():
    impacts = {classify_config_key((*path, "added")) for paths in KEY_PATHS.values() for path in paths}
    assert KeyImpact.NONE not in impacts


@pytest.mark.parametrize(
    ("key_path", "expected"),
    [
        (("provider", "acme", "options", "baseURL"), KeyImpact.SENDS_DATA),
        (("provider", "acme", "npm"), KeyImpact.RUNS_CODE),
        (("provider", "acme"), KeyImpact.RUNS_CODE),
        (("provider", "acme", "name"), KeyImpact.NONE),
        (("provider", "acme", "hook"), KeyImpact.UNKNOWN),
        (("mcp", "notes", "command", 0), KeyImpact.RUNS_CODE),
        (("mcp", "notes", "url"), KeyImpact.SENDS_DATA),
        (("mcp", "servers", "url", "command", 0), KeyImpact.RUNS_CODE),
        (("plugins", 0), KeyImpact.RUNS_CODE),
        (("policies", 0, "effect"), KeyImpact.PERMISSIONS),
        (("instructions", 0), KeyImpact.LOADING),
        (("watcher", "ignore", 0), KeyImpact.NONE),
        (("watcher",), KeyImpact.UNKNOWN),
        (("hooks",), KeyImpact.UNKNOWN),
    ],
)
def test_classify_config_key(key_path, expected):
    assert classify_config_key(key_path) == expected
