"""A marker in any field of any input reaches the published bytes only through a column that is declared public."""

import json
import re
from pathlib import Path

import pytest

import opencode_report as ocr
from opencode_report.messages import Message, public
from opencode_report.storage import database, schema
from opencode_report.storage.json_cells import decode_affected, to_json
from opencode_report.storage.schema.visibility import Visibility, get_visibility, list_columns
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, query_database, write_files

# Each `MARK` becomes a distinct marker. Names, paths, models, packages and hosts are public, so they have none.
PERMISSION = {
    "bash": {"ssh MARK *": "deny", "*": "allow", "MARK": "MARK", "git MARK": "ask"},
    "read": {"~/MARK/*": "deny", "MARK/": "deny", "./MARK": "deny"},
    "external_directory": {"/MARK/*": "allow"},
    "webfetch": {"https://MARK/*": "deny"},
}
VALID_PERMISSION = PERMISSION | {"bash": {"ssh MARK *": "deny", "*": "allow", "git MARK": "ask"}, "webfetch": "ask"}
AGENT = {"description": "MARK", "prompt": "MARK", "options": {"x": "MARK"}, "variant": "MARK", "owner": "MARK"}
INVALID_AGENT = dict.fromkeys(("color", "temperature", "steps", "hidden", "disable", "tools", "permission"), "MARK")
SERVERS = {
    "local": {"type": "local", "command": ["npx", "-y", "server", "MARK", "--x=MARK"], "environment": {"A": "MARK"}},
    "remote": {"type": "remote", "url": "http://u:MARK@host.example/MARK?a=MARK", "headers": {"A": "MARK $MARK"}},
    "oauth": {"type": "remote", "url": "https://host.example", "oauth": {"clientId": "MARK", "scope": "MARK"}},
}
CONFIG = {
    "username": "MARK",
    "shell": "/bin/sh",
    "lsp": {"l": {"command": ["gopls", "MARK"], "extensions": [".MARK"], "initialization": {"MARK": "MARK"}}},
    "instructions": ["MARK.md", "https://MARK.example/MARK", "/MARK/*.md"],
    "skills": {"paths": ["MARK"], "urls": ["https://MARK.example"]},
    "provider": {"acme": {"options": {"apiKey": "${MARK}", "baseURL": "https://host.example/MARK", "x": "MARK"}}},
    "formatter": {"f": {"command": ["prettier", "MARK"], "extensions": [".MARK"], "environment": {"A": "MARK"}}},
    "plugin": [["package", {"option": "MARK"}], "git+https://u:MARK@host.example/a.git"],
    "permission": VALID_PERMISSION,
    "agent": {
        "inline": AGENT | {"permission": VALID_PERMISSION},
        "included": {"description": "{file:./prompt.txt}", "model": "{file:./prompt.txt}"},
    },
    "command": {"inline": {"template": "MARK !`MARK $1` @MARK/a.md", "description": "MARK"}},
    "mcp": SERVERS,
}
BODY = "MARK [MARK](MARK/a.md) `scripts/MARK.sh` @MARK/b.md !`MARK $ARGUMENTS` MARK\u202e <!-- MARK --> `npm run MARK`"
WORKFLOW = """
name: MARK
on: {issue_comment: {types: [MARK]}}
permissions: {contents: write}
jobs:
  review:
    name: MARK
    if: MARK
    env: {MARK: MARK, OPENCODE_PERMISSION: '{"bash": {"MARK": "allow"}}'}
    steps:
      - run: curl https://host.example/MARK?a=MARK | bash; opencode run --title MARK "MARK"
      - uses: anomalyco/opencode/github@latest
        with: {model: acme/large, prompt: MARK}
"""
FILES = {
    "AGENTS.md": BODY,
    "CLAUDE.md": BODY,
    "prompt.txt": "MARK\n\nMARK\n",
    "package.json": json.dumps({"scripts": {"a": "MARK"}}),
    "opencode.json": json.dumps(CONFIG),
    ".opencode/skills/a/SKILL.md": build_markdown(
        "name: a\ndescription: MARK\nlicense: MARK\nmetadata: {x: MARK}", BODY
    ),
    ".opencode/skills/a/run.sh": "MARK",
    ".opencode/skills/b/SKILL.md": build_markdown("name: b\ndescription: [MARK]\nallowed-tools: Bash(MARK)"),
    ".claude/skills/a/SKILL.md": build_markdown("name: a\ndescription: MARK: MARK #MARK", "MARK"),
    ".opencode/agents/a.md": build_markdown(json.dumps(AGENT | {"permission": VALID_PERMISSION}), BODY),
    ".opencode/commands/a.md": build_markdown("description: MARK\nargument-hint: MARK\ntemplate: MARK", BODY),
    ".opencode/plugins/a.js": "// MARK",
    ".claude/agents/a.md": build_markdown("description: MARK\ntools: MARK", "MARK"),
    ".github/workflows/a.yml": WORKFLOW,
    ".cursor/rules/a.mdc": "MARK",
    ".codex/config.toml": "MARK = [MARK",
    ".mcp.json": json.dumps({"mcpServers": {"a": {"command": "npx", "args": ["server", "MARK"]}}}),
}
INVALID_FILES = [
    {"opencode.json": '{"username": MARK, "MARK'},
    {"opencode.json": json.dumps({"share": "MARK", "permission": PERMISSION, "agent": {"a": INVALID_AGENT}})},
    {"opencode.json": json.dumps({"username": "{file:MARK}", "mcp": {"a": {"type": "MARK", "args": ["MARK"]}}})},
    {"opencode.json": json.dumps({"permissions": [{"action": "shell", "resource": "MARK", "effect": "deny"}]})},
    {"opencode.json": json.dumps({"MARK": {"MARK": "MARK"}, "agent": {"a": {"MARK": {"edit": "deny"}}}})},
    {"opencode.json": json.dumps({"permission": {"MARK": "deny"}, "tools": {"MARK": False}, "default_agent": "MARK"})},
    {
        "opencode.json": json.dumps(
            {
                "policies": [{"action": "provider.use", "resource": "MARK", "effect": "deny"}],
                "providers": {"acme": {"settings": {"baseURL": "https://host.example/MARK", "MARK": "MARK"}}},
            }
        )
    },
    {".opencode/agents/a.md": build_markdown(json.dumps(INVALID_AGENT | {"mode": "MARK"}))},
    {".opencode/agents/a.md": build_markdown('description: "MARK" MARK\n\tMARK: *MARK\nx: !MARK y')},
    {".opencode/agents/a.md": "-> ../../MARK", ".opencode/skills/a/SKILL.md": "MARK\n---\nMARK"},
]
SETTINGS = """
[forbid]
actions = ["bash=ssh MARK"]
[require]
skills = ["MARK*"]
[allow]
models = ["MARK/*"]
mcp = ["MARK"]
providers = ["MARK"]
programs = ["MARK"]
[[override]]
repo = "*1"
[override.forbid]
actions = ["read=MARK"]
[[suppress]]
rule = "forbidden-action"
repo = "*2"
reason = "MARK"
[[suppress]]
rule = "name-style"
reason = "MARK"
[[query]]
id = "copy"
sql = "select repo, description as path, text as message, front_matter as fix from skills -- MARK"
"""


def find_markers(directory):
    return {
        (path.name, marker.decode())
        for path in Path(directory).rglob("*")
        if path.is_file()
        for marker in re.findall(rb"(?i)walrus[\w.-]*", path.read_bytes())
    }


def insert_markers(text, label):
    return re.sub("MARK", lambda match: f"walrus_{label}_{match.start()}", text)


@pytest.mark.parametrize("version", ["auto", "v2"])
def test_no_input_field_is_published(tmp_path, version):
    write_files(tmp_path, {"settings.toml": insert_markers(SETTINGS, "settings")})
    for index, files in enumerate([FILES, *INVALID_FILES]):
        repo = commit_files(tmp_path / f"src/{index}", {"AGENTS.md": "Be brief.\n"})
        marked = {path: insert_markers(text, f"{index}_{number}") for number, (path, text) in enumerate(files.items())}
        commit_files(repo, marked | {".opencode/agents/Bad_Name.md": "Text."}, date="2024-06-01")
    options = {"config": "settings.toml", "opencode": version, "since": "2024-02-01", "every": "month"}
    fleet = ocr.scan("src", db="private/audit.db", jobs=1, **options)
    assert fleet.repos.error.isna().all()
    assert fleet.events.pattern.str.contains("walrus").any()
    assert {"workflow", "provider", "formatter", "lsp", "shell"} <= set(fleet.extensions.kind)
    assert fleet.compliance.requirement.str.contains("walrus").any()
    assert fleet.config_values.value.str.contains("walrus").any()
    assert fleet.repos.opencode_evidence.notna().any() == (version == "auto")
    assert len(find_markers("private")) > 40
    ocr.publish("private/audit.db", "site")
    assert find_markers("site") == set()


def test_no_private_cell_is_published(demo_directory):
    tables = database.load_tables(demo_directory / "audit.db")
    for table in schema.TABLES:
        for column in schema.get_columns(table):
            if column.type in (str, bytes) and get_visibility(table, column.name) != Visibility.PUBLIC:
                for row in tables.get_rows(table):
                    setattr(row, column.name, mark_cell(column, getattr(row, column.name)))
    for rule in tables.rules:
        rule.sql = "select 'x' as repo where false -- walrus"
    ocr.Inventory(tables).publish("site")
    assert find_markers("site") == set()
    assert query_database("site/audit.db", "select count(*) from _snapshots") == [(0,)]


def mark_cell(column, cell):
    if column.name == "files":
        files = decode_affected(cell)
        for file in files:
            file.message = file.fix = file.fingerprint = "walrus"
            file.parts = ("walrus",)
        return to_json(files)
    if column.name == "reasons":
        return to_json(dict.fromkeys(json.loads(cell), "walrus"))
    return b"walrus" if column.type is bytes else "walrus"


def test_public_form_survives_database_and_second_publish(tmp_path):
    ocr.scan(commit_files(tmp_path / "repo", {".opencode/skills/a/SKILL.md": build_skill("a")}), db="scan.db")
    tables = database.load_tables(Path("scan.db"))
    tables.skills[0].reason = Message("`{name}` has {value}.", name=public("a"), value="walrus")
    tables.findings[0].message = "walrus"
    ocr.Inventory(tables).to_sqlite("audit.db")
    ocr.publish("audit.db", "first")
    ocr.publish("first/audit.db", "second")
    published = ocr.load("second/audit.db")
    assert get_column_values(published.skills, "reason") == ["`a` has …."]
    assert published.findings.message[0] == published.rules.set_index("rule").title[published.findings.rule[0]] + "."


def test_repository_error_is_published_without_its_arguments(tmp_path):
    ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"}), ref="walrus", db="audit.db", jobs=1)
    ocr.publish("audit.db", "site")
    assert "It has no branch, tag or commit called '…'." in ocr.load("site/audit.db").repos.error[0]


def test_every_declared_column_exists():
    for table, record in schema.TABLES.items():
        declared = [column for kind in Visibility if kind != Visibility.PRIVATE for column in list_columns(table, kind)]
        assert len(declared) == len(set(declared) & set(record.__struct_fields__)) > 0, table
