"""`normalize_entry`: from another tool's MCP entry to OpenCode's."""

import copy

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from opencode_report.loaders.opencode.mcp.normalization import normalize_entry

URL = "https://mcp.example.com/mcp"


def build_local_entry(*command, **keys):
    return {"type": "local", "command": list(command), **keys}


def build_remote_entry(**keys):
    return {"type": "remote", "url": URL, **keys}


@pytest.mark.parametrize(
    ("written", "expected", "is_guess"),
    [
        (
            {"command": "npx", "args": ["-y", "notes"], "env": {"PORT": 80, "KEY": "${KEY}"}},
            build_local_entry("npx", "-y", "notes", environment={"PORT": "80", "KEY": "{env:KEY}"}),
            False,
        ),
        (
            {"type": "stdio", "command": "notes --dir 'my notes'", "env": {}},
            build_local_entry("notes", "--dir", "my notes"),
            False,
        ),
        (build_local_entry("npx -y notes"), build_local_entry("npx", "-y", "notes"), False),
        (build_local_entry("notes", "-q", args=["-q"]), build_local_entry("notes", "-q"), False),
        ({"command": "C:/My Tools/notes.exe"}, build_local_entry("C:/My Tools/notes.exe"), True),
        ({"command": "make && notes"}, build_local_entry("make", "&&", "notes"), True),
        ({"type": "http", "url": URL, "oauth": True}, build_remote_entry(), False),
        ({"serverUrl": URL, "timeout": "9000"}, build_remote_entry(timeout=9000), False),
        (
            build_remote_entry(headers={"A": "Bearer $TOKEN"}),
            build_remote_entry(headers={"A": "Bearer {env:TOKEN}"}),
            False,
        ),
        (build_remote_entry(headers={"A": "${env:TOKEN}"}), build_remote_entry(headers={"A": "{env:TOKEN}"}), False),
        (
            build_remote_entry(headers={"A": "${input:api-key}"}),
            build_remote_entry(headers={"A": "{env:API_KEY}"}),
            True,
        ),
        (build_local_entry("notes", "${DIR:-docs}"), build_local_entry("notes", "{env:DIR}"), True),
        (build_local_entry("notes", "${workspaceFolder}/docs"), build_local_entry("notes", "./docs"), True),
        (build_local_entry("notes", disabled=True), build_local_entry("notes", enabled=False), False),
        (build_remote_entry(env={"A": "b"}), build_remote_entry(), True),
    ],
)
def test_normalize_entry_converts_foreign_forms(written, expected, is_guess):
    normalized = normalize_entry(written)
    assert (list(normalized.entry.items()), normalized.is_guess) == (list(expected.items()), is_guess)


@pytest.mark.parametrize(
    "entry",
    [
        build_local_entry("sh", "-c", "notes ${DIR}"),
        build_local_entry("npx", "mcp-remote@0.1.0", URL, "--header", "Authorization:${TOKEN}"),
        build_local_entry("/opt/My Tools/notes", environment={"PRICE": "5$US", "KEY": "{env:KEY}"}),
        build_local_entry("notes", env={}, disabled=False, autoApprove=[]),
        {"enabled": False},
    ],
)
def test_normalize_entry_keeps_a_valid_entry(entry):
    assert normalize_entry(entry) == (entry, [])


def test_normalize_entry_uses_disabled_for_a_native_entry():
    assert normalize_entry(build_local_entry("notes", enabled=False), is_native=True).entry == build_local_entry(
        "notes", disabled=True
    )


WORDS = st.sampled_from(["local", "remote", "stdio", "notes", "notes -q", "'", "${A}", "true", "9", ""])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 9) | WORDS, lambda v: st.lists(v, max_size=3) | st.dictionaries(WORDS, v)
)
KEYS = st.sampled_from(
    ["type", "command", "args", "env", "environment", "url", "headers", "oauth", "timeout", "enabled", "disabled"]
)


@given(st.dictionaries(KEYS, VALUES), st.booleans())
@example({"command": False}, False)
def test_normalize_entry_is_pure_and_idempotent(entry, is_native):
    before = copy.deepcopy(entry)
    expected = normalize_entry(entry, is_native).entry
    assert entry == before
    assert normalize_entry(expected, is_native).deviations == []


def test_deviation_codes_are_those_of_released_baselines():
    entry = {"command": "notes", "env": {"KEY": "${KEY}"}}
    assert [deviation.code for deviation in normalize_entry(entry).deviations] == [
        "`env` is not read (OpenCode's key is `environment`)",
        "`type` must be `local`",
        "`command` must be a list",
        "a `$` variable in `environment` is not expanded (OpenCode's form is `{env:NAME}`)",
    ]
