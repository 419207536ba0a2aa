"""The causes that findings name."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import SECRET, build_markdown, build_skill, commit_files, get_column_values, write_files

AGENT = ".opencode/agents/a.md"
LOCKED = "permission:\n  bash: deny"


def get_findings(tmp_path, files, **options):
    return ocr.scan(write_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"} | files), **options).findings


@pytest.mark.parametrize(
    ("text", "rule", "cause", "line", "correction"),
    [
        ("<!-- x -->\n" + build_markdown(LOCKED), "restrictions-lost", "banner comment", 1, None),
        ("\n" + build_markdown(LOCKED), "restrictions-lost", "blank space", 1, None),
        (build_markdown("permission:\n  bash:\n    *: deny"), "restrictions-lost", "unquoted `*`", 4, '    "*": deny'),
        (build_markdown(f'description: "One\n{LOCKED}'), "restrictions-lost", "never closed", 2, 'description: "One"'),
        (
            "\ufeff" + build_markdown(f"description: a: b\n{LOCKED}"),
            "restrictions-lost",
            "byte order",
            2,
            'description: "a: b"',
        ),
        (build_markdown(LOCKED).encode("utf-16"), "restrictions-lost", "UTF-16", 1, None),
        (build_markdown("permissions:\n  bash: deny"), "restrictions-lost", "V2's spelling", 2, "permission:"),
        (build_markdown("mode: all\nmode: all"), "settings-lost", "twice", 3, None),
        ("____\n\n## description: One mode: all\n", "settings-lost", "formatter", 1, None),
        (build_markdown("description: a: b\nx:\n  a: 1\n - b"), "dropped", "does not fit", 5, None),
        (build_markdown("description: a: b\ncolor: #FF0000"), "does-not-start", "unquoted `#`", 3, 'color: "#FF0000"'),
        (build_markdown("tools:\n  bash: yes"), "does-not-start", "`tools.bash`", 3, "  bash: true"),
        (
            build_markdown("tools: Grep, Write"),
            "does-not-start",
            "Claude Code",
            2,
            'permission:\n  "*": deny\n  grep: allow\n  edit: allow',
        ),
        (build_markdown(LOCKED).replace("\n", "\r"), "restrictions-lost", "carriage return", 1, None),
        (build_markdown(f"mode: all\nmodel:\xa0p/m\n{LOCKED}"), "restrictions-lost", "no-break space", 3, "model: p/m"),
        ("\n" + build_markdown("tools:\n  bash: true"), "settings-lost", "blank space", 1, None),
        (build_markdown("name: 404"), "does-not-start", "`name` is a number, but must be text", 2, 'name: "404"'),
        (build_markdown("model: {{MODEL}}"), "does-not-start", "placeholder", 2, None),
        (build_markdown("description: Fix #12 now"), "description-cut", "comment", 2, 'description: "Fix #12 now"'),
    ],
)
def test_invalid_agent_gives_one_finding_with_root_cause(tmp_path, text, rule, cause, line, correction):
    found = get_findings(tmp_path, {AGENT: text})
    assert get_column_values(found, "rule", "line", "correction") == [(rule, line, correction)]
    assert cause in found.message[0]


def test_second_copy_of_a_repaired_header_loses_its_restrictions(tmp_path):
    text = build_markdown(f"description: Use when: reviewing\n{LOCKED}")
    found = get_findings(tmp_path, {AGENT: text, ".opencode/agents/b.md": text}).query("severity != 'note'")
    assert get_column_values(found, "rule", "path") == [("restrictions-lost", ".opencode/agents/b.md")]


def test_config_faults_give_the_line(tmp_path):
    config = '{\n "agent": {"a": {"model": "p/m"}},\n // "model": 1\n "model": 4\n}'
    assert get_column_values(get_findings(tmp_path, {"opencode.json": config}), "rule", "line") == [
        ("does-not-start", 4)
    ]
    assert get_column_values(get_findings(tmp_path, {"opencode.json": '{\n "a": 1\n "b": 2\n}'}), "line") == [3]


def test_one_cause_in_fifty_files_is_one_finding(tmp_path):
    found = get_findings(
        tmp_path, {f".claude/skills/s{n}/SKILL.md": "<!-- x -->\n" + build_skill(f"s{n}") for n in range(50)}
    )
    assert get_column_values(found, "rule", "file_count") == [("dropped", 50)]
    assert len({file["path"] for file in json.loads(found.files[0])}) == 50


@pytest.mark.parametrize(
    "files",
    [
        {".opencode/commands/c.md": "Use `assert!` and `panic!` on $ARGUMENTS, not `todo!`.\n"},
        {".opencode/commands/c.md": build_markdown("description: Ship it  # a real comment")},
        {".opencode/commands/c.md": "Write a header:\n\n```\n---\nname: x\n---\n```\n"},
        {".claude/agents/a.md": build_markdown("tools: Read"), "skills/a/SKILL.md": "No header.\n"},
        {".github/workflows/opencode.yml": "on: push\n", "docs/agents.md": "About.\n"},
        {"CLAUDE.md": "Be brief.\r\n"},
        {"a/AGENTS.md": "Be kind.\n", "a/CLAUDE.md": "请阅读 AGENTS.md。\n"},
        {"a/AGENTS.md": "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"},
        {"a/AGENTS.md": "\u200fשלום می\u200cخواهم\n"},
        {"a/AGENTS.md": "Set `API_KEY=your-api-key-123` or `sk-ant-xxxxxxxxxxxxxxxxxxxxxxxx`; postgres://app:app@db\n"},
        {"opencode.json": '{"provider": {"p": {"options": {"apiKey": "{file:key}"}}}}', "key": SECRET},
        {"tests/fixtures/.opencode/agents/a.md": build_markdown("tools: Read")},
        {".opencode/agents/检查.md": build_markdown("description: 检查代码")},
    ],
)
def test_quiet_about_what_is_fine(tmp_path, files):
    assert get_column_values(get_findings(tmp_path, files), "rule") == []


def test_link_into_ignored_directory_is_note(tmp_path):
    found = get_findings(tmp_path, {".claude/skills": "-> ../.agents/skills", ".gitignore": "\n/.agents/skills/\n"})
    assert get_column_values(found, "rule", "severity") == [("not-followed", "note")]


def test_exposed_secret_skips_ignored_config(tmp_path):
    config = json.dumps({"provider": {"p": {"options": {"apiKey": SECRET}}}})
    repo = commit_files(
        tmp_path / "repo", {"AGENTS.md": "Be brief.\n", ".gitignore": "opencode.json\n", "opencode.json": config}
    )
    assert get_column_values(ocr.scan(repo).findings, "rule") == []
    commit_files(repo, {".gitignore": None})
    assert get_column_values(ocr.scan(repo).findings, "rule") == ["exposed-secret"]
