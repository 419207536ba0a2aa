"""What must hold for any tree. The examples are seeded."""

import json
import tempfile
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import opencode_report as ocr
from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.repository import analyze_repository
from opencode_report.loaders.opencode.profiles import PROFILES
from opencode_report.parsers import front_matter, jsonc
from opencode_report.storage.in_memory import PER_REPO
from opencode_report.vfs.repository import MemoryTree
from tests.helpers import write_files

KEYS = st.sampled_from(
    [
        *("name", "description", "mode", "model", "template", "prompt", "system", "disable", "disabled", "metadata"),
        *("agent", "agents", "command", "commands", "permission", "permissions", "tools", "bash", "*", "a", "type"),
        *(
            "skills",
            "paths",
            "instructions",
            "fileTypes",
            "searchBoundary",
            "mcp",
            "servers",
            "plugin",
            "default_agent",
        ),
    ]
)
WORDS = st.sampled_from(
    ["a", "plan", "deny", "subagent", "p/m", "**/*.md", "..", ".", "{env:X}", "{file:AGENTS.md}", "~/x", ""]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)
MAPS = st.dictionaries(KEYS, VALUES, max_size=4)
HEADERS = MAPS.map(
    lambda data: "---\n" + "".join(f"'{k}': {json.dumps(v)}\n" for k, v in data.items()) + "---\nText.\n"
)
LINKS = st.sampled_from(["..", ".", "../a", "../../AGENTS.md", "../../../.claude/skills/a", "/", "gone"]).map(
    "-> ".__add__
)
NAMES = [
    *(
        "AGENTS.md",
        "CLAUDE.md",
        ".opencode/agents/a.md",
        ".opencode/agent/a.md",
        ".opencode/modes/a.md",
        ".opencode/commands/a.md",
    ),
    *(".opencode/skills/a/SKILL.md", ".opencode/skills/b.md", ".claude/skills/a/SKILL.md", ".agents/skills/link"),
]
TREES = st.fixed_dictionaries(
    {},
    optional={directory + name: HEADERS | LINKS | st.text(max_size=8) for directory in ("", "a/") for name in NAMES}
    | {name: MAPS.map(json.dumps) for name in ("opencode.json", ".opencode/opencode.jsonc", "a/opencode.json")},
)


def analyze_files(files, version):
    return analyze_repository(
        MemoryTree(files), [], None, PROFILES[version], Exclusions([]), with_comparisons=True
    ).tables


@given(TREES, st.sampled_from(list(PROFILES)))
def test_analysis_is_independent_of_file_order(files, version):
    assert analyze_files(files, version) == analyze_files(dict(reversed(files.items())), version)


@settings(max_examples=12)
@given(TREES)
def test_database_round_trips(files):
    with tempfile.TemporaryDirectory() as scratch:
        fleet = ocr.scan(write_files(Path(scratch, "repo"), {"README": ""} | files))
        assert fleet.repos.error.isna().all()
        loaded = ocr.load(fleet.to_sqlite(Path(scratch, "a.db")))
    for table in PER_REPO:
        pd.testing.assert_frame_equal(getattr(loaded, table), getattr(fleet, table))


def test_scan_is_independent_of_job_count():
    serial, parallel = (ocr.scan(ocr.demo_fleet(), jobs=jobs) for jobs in (1, 3))
    for table in set(PER_REPO) - {"history"}:
        pd.testing.assert_frame_equal(getattr(serial, table), getattr(parallel, table))


@given(MAPS)
def test_jsonc_ignores_comments_and_trailing_commas(data):
    text = json.dumps(data | {"last": "// , ] /*"}, indent=1).replace("\n", ' /* " */ // ,]\n')
    assert jsonc.parse_jsonc(text[:-1] + ",}") == data | {"last": "// , ] /*"}


@given(st.text(alphabet="ab:#-\"'[]{}&*!|>,?%@`\\ \t\n\r1.\u2028", max_size=40))
def test_front_matter_parses_or_reports_error_line(header):
    document = front_matter.parse_document(f"---\n{header}\n---\nText.\n")
    assert document.error.line >= 1 if document.error else isinstance(document.data, dict)


@pytest.mark.parametrize(
    "text", ["[,]", "[1,,]", "{,}", "NaN", "[-Infinity]", "{} /* open", "{'a': 1}", "[01]", "[1.]"]
)
def test_jsonc_rejects_what_opencode_rejects(text):
    with pytest.raises(json.JSONDecodeError):
        jsonc.parse_jsonc(text)


@pytest.mark.parametrize(
    ("header", "data"),
    [
        ("a:\n  -\tb", {"a": ["b"]}),
        ("a: |\n  x\n\t\nb: 1", {"a": "x\n", "b": 1}),
        ("a: |\n  x\n\tb: 1", {"a": "x\n", "b": 1}),
    ],
)
def test_front_matter_matches_opencode_on_fuzzed_headers(header, data):
    document = front_matter.parse_document(f"---\n{header}\n---\n")
    assert (document.error, document.data) == (None, data)
