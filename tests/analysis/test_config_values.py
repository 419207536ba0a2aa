"""`config_values` has every leaf of every config, and no credential."""

import json

import opencode_report as ocr
from opencode_report.parsers.secrets.masking import MASK
from tests.helpers import commit_files, get_column_values

CONFIG = {
    "share": "auto",
    "snapshot": False,
    "instructions": ["{env:GUIDE}", "{file:name.txt}"],
    "provider": {"acme": {"options": {"apiKey": "hunter", "baseURL": "https://llm.example.com/hunter"}, "models": {}}},
}
FILES = {"opencode.json": json.dumps(CONFIG, indent=1), "name.txt": "a.md", "web/opencode.jsonc": '{"future": [1]}'}
QUERY = """
[[query]]
id = "auto-share"
severity = "error"
sql = "select repo, path, line, 'Shared.' as message from config_values where key = 'share' and value = 'auto'"
"""


def test_config_values_has_one_masked_row_per_leaf(tmp_path):
    fleet = ocr.scan(commit_files(tmp_path / "repo", FILES))
    assert get_column_values(fleet.config_values, "path", "line", "key", "value") == sorted(
        [
            ("opencode.json", 2, "share", "auto"),
            ("opencode.json", 3, "snapshot", "false"),
            ("opencode.json", 5, "instructions.0", "{env:GUIDE}"),
            ("opencode.json", 6, "instructions.1", "{file:name.txt}"),
            ("opencode.json", 11, "provider.acme.options.apiKey", MASK),
            ("opencode.json", 12, "provider.acme.options.baseURL", f"https://llm.example.com/{MASK}"),
            ("opencode.json", 14, "provider.acme.models", "{}"),
            ("web/opencode.jsonc", 1, "future.0", "1"),
        ],
        key=repr,
    )


def test_query_judges_config_value(tmp_path):
    result = ocr.check(
        commit_files(tmp_path / "repo", FILES | {"opencode-report.toml": QUERY}), config="repo/opencode-report.toml"
    )
    assert ("auto-share", "opencode.json", 2) in get_column_values(result.findings, "rule", "path", "line")


def test_config_values_includes_tui_configs(tmp_path):
    files = {"tui.json": '{"theme": "dark"}', "web/.opencode/tui.jsonc": '{\n"plugin": ["kit@1.0.0"]}'}
    fleet = ocr.scan(commit_files(tmp_path / "repo", files))
    assert get_column_values(fleet.config_values, "path", "line", "key", "value") == [
        ("tui.json", 1, "theme", "dark"),
        ("web/.opencode/tui.jsonc", 2, "plugin.0", "kit@1.0.0"),
    ]
