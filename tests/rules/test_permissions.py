"""Permission rules that do nothing, the `permissions` table, and the questions that it answers."""

import json

import pytest
import yaml

import opencode_report as ocr
from opencode_report import limits
from tests.helpers import SECRET, build_markdown, commit_files, get_column_values, write_files

AGENT = ".opencode/agents/a.md"
LOST, INEFFECTIVE = "denial-lost", "permission-ineffective"


def scan_files(tmp_path, files, **options):
    return ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n", "lib/a.py": ""} | files), **options)


def get_findings(tmp_path, settings, **options):
    """Of an agent with these settings, written one key to a line."""
    front_matter = yaml.safe_dump(yaml.safe_load(settings), sort_keys=False).strip()
    return scan_files(tmp_path, {AGENT: build_markdown(front_matter)}, **options).findings.query(
        "not rule.str.contains('-bypasses-')"
    )


# As written; the finding with its line and a part of its fix; and the same settings with that fix followed.
FAULTS = [
    (
        "permission: {bash: {rm *: deny, git push *: ask, '*': allow}}",
        LOST,
        4,
        "from line 6",
        "permission: {bash: {'*': allow, rm *: deny, git push *: ask}}",
    ),
    (
        "permission: {bash: {git push *: deny, git *: ask}}",
        LOST,
        4,
        'Move `"git *": ask`',
        "permission: {bash: {git *: ask, git push *: deny}}",
    ),
    (
        "permission: {read: allow, '*': deny}",
        INEFFECTIVE,
        3,
        'Move `"*": deny`',
        "permission: {'*': deny, read: allow}",
    ),
    (
        "{tools: {bash: true}, permission: {'*': allow, bash: deny}}",
        LOST,
        6,
        "Remove `bash: true` from line 3",
        "permission: {'*': allow, bash: deny}",
    ),
    ("tools: {write: false, edit: true}", LOST, 3, "as strict as `write: false`", "tools: {write: false}"),
    (
        "{tools: {bash: false}, permission: {bash: {ls: allow}}}",
        LOST,
        3,
        "`permission.bash`",
        "permission: {bash: {'*': deny, ls: allow}}",
    ),
    ("permission: {write: deny}", LOST, 3, "Write `edit`", "permission: {edit: deny}"),
    ("permission: {edit: deny, write: allow}", INEFFECTIVE, 4, "Remove `write`", "permission: {edit: deny}"),
    ("permission: {shell: ask}", LOST, 3, "Write `bash`", "permission: {bash: ask}"),
    ("permission: {webfecth: deny}", LOST, 3, "Write `webfetch`", "permission: {webfetch: deny}"),
    ("tools: {Bash: false}", LOST, 3, "Write `bash`", "tools: {bash: false}"),
    ("permission: {rm -rf *: deny}", LOST, 3, "under `bash`", "permission: {bash: {rm -rf *: deny}}"),
    (
        "permission: {read: {~/.ssh/*: deny}}",
        LOST,
        4,
        '"../*.ssh/*"',
        "permission: {read: {~/.ssh/*: deny, ../*.ssh/*: deny}}",
    ),
    ("permission: {edit: {./lib/*: deny}}", LOST, 4, '"lib/*"', "permission: {edit: {lib/*: deny}}"),
    ("permission: {edit: {lib: deny}}", LOST, 4, '"lib/*"', "permission: {edit: {lib/*: deny}}"),
    (
        "permission: {edit: {'*': deny, docs/: allow}}",
        INEFFECTIVE,
        5,
        '"docs/*"',
        "permission: {edit: {'*': deny, docs/*: allow}}",
    ),
    (
        "permission: {read: {'*.{pem,key}': deny}}",
        LOST,
        4,
        '"*.pem"',
        "permission: {read: {'*.pem': deny, '*.key': deny}}",
    ),
    ("permission: {bash: {'git push:*': deny}}", LOST, 4, '"git push *"', "permission: {bash: {git push *: deny}}"),
    (
        "permission: {bash: {curl * | sh: deny}}",
        INEFFECTIVE,
        4,
        "one command",
        "permission: {bash: {curl * | sh: deny, sh: deny}}",
    ),
    (
        "permission: {read: {'**/.env': deny}}",
        INEFFECTIVE,
        4,
        '".env"',
        "permission: {read: {'**/.env': deny, .env: deny}}",
    ),
    (
        "permission: {read: {key.txt: deny}}",
        "denied-at-root-only",
        4,
        '"*/key.txt"',
        "permission: {read: {key.txt: deny, '*/key.txt': deny}}",
    ),
]


@pytest.mark.parametrize(("written", "rule", "line", "fix", "repaired"), FAULTS, ids=[fault[0] for fault in FAULTS])
def test_one_finding_whose_fix_works(tmp_path, written, rule, line, fix, repaired):
    found = get_findings(tmp_path, written)
    assert get_column_values(found, "rule", "line", "file_count") == [(rule, line, 1)]
    assert fix in found.fix.iloc[0]
    assert get_column_values(get_findings(tmp_path, repaired), "rule") == []


@pytest.mark.parametrize(
    "written",
    [
        "permission: {edit: deny, write: deny}",
        "permission: {write: allow}",
        "permission: {bash: {rm *: deny, '*': deny}}",
        "permission: {bash: {git *: deny, git status: allow, 'npm run test:*': deny}}",
        "permission: {edit: {'*.env': deny, src/*: allow}}",
        "permission: {tickets_*: deny, todoread: deny, list: deny}",
        "permission: {external_directory: deny, edit: {~/notes/*: deny}}",
        "{tools: {write: true, bash: true}, permission: {edit: deny, bash: ask}}",
    ],
)
def test_quiet_when_the_outcome_is_as_written(tmp_path, written):
    assert get_column_values(get_findings(tmp_path, written), "rule") == []


def test_quiet_about_a_deliberate_override_and_a_custom_tool(tmp_path):
    config = {
        "permission": {"bash": {"rm *": "deny"}, "tasks": "deny"},
        "agent": {"a": {"permission": {"edit": "deny"}}},
    }
    files = {
        "opencode.json": json.dumps(config),
        AGENT: build_markdown("permission: allow"),
        ".opencode/tools/tasks.ts": "",
    }
    assert get_column_values(scan_files(tmp_path, files).findings, "rule") == ["merged-definition"]


def test_v2_has_faults_of_its_own(tmp_path):
    assert (
        get_column_values(
            get_findings(tmp_path, "permission: {write: deny, edit: {~/x/*: deny}}", opencode="v2"), "rule"
        )
        == []
    )
    found = get_findings(tmp_path, "permissions: [{action: bash, resource: '*', effect: deny}]", opencode="v2")
    assert get_column_values(found, "rule", "line", "fix") == [(LOST, 3, "Write `shell` instead of `bash`.")]


def test_restated_switch_adds_no_finding(tmp_path):
    found = get_findings(tmp_path, "{tools: {edit: false}, permission: {edit: deny, write: allow}}", opencode="v2")
    assert get_column_values(found, "rule", "line") == [(LOST, 5)]


def test_correction_denies_plan_edits(tmp_path):
    found = scan_files(tmp_path, {"opencode.json": '{"permission": "allow"}'}).findings
    assert get_column_values(found, "rule") == ["plan-can-edit"]
    fleet = scan_files(tmp_path, {"opencode.json": f'{{"permission": "allow", {found.correction[0]}}}'})
    assert get_column_values(fleet.may("edit", "a.py").query("action == 'allow'"), "agent") == ["build", "general"]
    assert fleet.findings.empty


@pytest.mark.parametrize(
    "files",
    [
        {"opencode.json": '{"permission": "allow", "agent": {"plan": {"permission": {"edit": "deny"}}}}'},
        {"opencode.json": '{"permission": "allow", "agent": {"plan": {"disable": true}}}'},
        {".github/opencode.json": '{"permission": "allow"}'},
    ],
)
def test_top_level_allow_passes_if_plan_is_unused(tmp_path, files):
    assert scan_files(tmp_path, files).findings.empty


def test_message_omits_command_arguments(tmp_path):
    found = get_findings(tmp_path, "permission: {bash: {'psql -h db.internal *': deny, '*': allow}}")
    assert '`"psql -h …": deny`' in found.message[0]


def test_table_has_built_in_agents_and_subdirectory_differences(tmp_path):
    files = {
        "opencode.json": '{"agent": {"general": {"disable": true}, "plan": {"permission": {"bash": "{env:MODE}"}}}}',
        "web/.opencode/agents/build.md": build_markdown("permission:\n  bash: ask"),
    }
    assert get_column_values(scan_files(tmp_path, files).permissions, "agent", "folder", "shell", "edit") == [
        ("build", ".", "allow", "allow"),
        ("build", "web", "ask", "allow"),
        ("explore", ".", "allow", "deny"),
        ("plan", ".", "unknown", "deny"),
    ]


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_loaded_database_decisions_match_explain(tmp_path, version):
    permission = {"bash": {"git push *": "deny", f"login {SECRET}": "ask"}, "read": {"~/.ssh/*": "deny"}}
    fleet = scan_files(tmp_path, {"opencode.json": json.dumps({"permission": permission})}, opencode=version)
    loaded = ocr.load(fleet.to_sqlite(tmp_path / "audit.db"))
    assert SECRET not in "".join(loaded.permissions.rules)
    for tool, argument in [("bash", "ls && git push"), ("read", "./.env"), ("read", "~/.ssh/id"), ("task", "general")]:
        (expected,) = ocr.explain(tmp_path / "repo", opencode=version, may=f"{tool}={argument}")["may"].values()
        answers = get_column_values(loaded.may(tool, argument), "agent", "action")
        assert answers == [(agent, expected[agent]) for agent in ("build", "explore", "general", "plan")]
    assert set(get_column_values(loaded.may("bash", "git push"), "path", "line")) == {("opencode.json", 1)}


def test_published_database_rejects_permission_query(tmp_path):
    scan_files(tmp_path, {}).publish(tmp_path / "site")
    with pytest.raises(ocr.UsageError, match="published without"):
        ocr.load(tmp_path / "site/audit.db").may("bash", "ls")


def test_plan_can_edit_correction_keeps_a_top_level_denial(tmp_path):
    found = scan_files(
        tmp_path, {"opencode.json": '{"permission": {"edit": {"*": "allow", ".opencode/*": "deny"}}}'}
    ).findings
    (correction,) = found.query("rule == 'plan-can-edit'").correction
    assert "deny" in correction and "allow" not in correction


def test_unsafe_fix_keeps_an_overridden_allow_rule(tmp_path):
    config = '{"permission": {"bash": {"git status": "allow", "git push *": "deny", "*": "ask"}}}'
    repo = write_files(tmp_path / "repo", {"opencode.json": config})
    ocr.fix(repo, unsafe=True, write=True)
    assert json.loads((repo / "opencode.json").read_text())["permission"]["bash"]["git status"] == "allow"


def test_partly_effective_rule_is_not_reported(tmp_path):
    assert get_findings(tmp_path, "permission: {bash: {'rm *': deny, 'rm': ask, 'rm ?': ask}}").empty


def test_rule_limit_skips_analysis_and_fails(tmp_path):
    patterns = {f"*{number}*": "deny" for number in range(limits.PERMISSION_RULES + 1)}
    fleet = scan_files(tmp_path, {"opencode.json": json.dumps({"permission": {"bash": patterns}})})
    assert set(fleet.permissions.shell) == {"unknown"}
    assert "permission rules exceed the limit" in fleet.findings.query("severity != 'note'").message[0]


@pytest.mark.parametrize(("agents", "rules", "limit"), [(5, 800, "pairs of rules"), (300, 20, "written rules")])
def test_agents_that_are_each_within_the_limit_can_pass_it_together(tmp_path, agents, rules, limit):
    shared = {"permission": {"read": {f"{number}": "deny" for number in range(200)}}}
    agent = {"permission": {"bash": {f"*{number}*": "deny" for number in range(rules)}}}
    config = shared | {"agent": {f"a{n}": agent for n in range(agents)}}
    fleet = scan_files(tmp_path, {"opencode.json": json.dumps(config)})
    assert set(fleet.permissions.shell) == {"unknown"}
    assert any(limit in message for message in fleet.findings.message)
