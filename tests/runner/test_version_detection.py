"""`opencode = "auto"`: each repository is judged under the version that it is written for."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, commit_files, get_column_values, write_files

ASK_SHELL = [{"action": "shell", "resource": "*", "effect": "ask"}]
AGENT = ".opencode/agents/reviewer.md"
V2_AGENT = {AGENT: build_markdown(f"description: Reviews.\npermissions: {json.dumps(ASK_SHELL)}")}
V1_LABEL, V2_LABEL = "OpenCode V1 (1.19.5)", "OpenCode V2 (2.2.5)"
INSTRUCTIONS = {"AGENTS.md": "Run the tests.\n"}


def build_config(**values):
    return {"opencode.json": json.dumps(values)}


def build_manifest(*packages):
    return {".opencode/package.json": json.dumps({"dependencies": dict.fromkeys(packages, "1")})}


V2_REPO = INSTRUCTIONS | build_config(permissions=ASK_SHELL)


@pytest.mark.parametrize(
    ("files", "marker"),
    [
        (build_config(permissions=ASK_SHELL), "permissions"),
        (build_config(permissions=[*ASK_SHELL, {"action": "edit"}], provider={}), "permissions"),
        (build_config(agents={"a": {"permissions": ASK_SHELL}}), "permissions"),
        ({".opencode/opencode.jsonc": f'// A comment\n{{"permissions": {json.dumps(ASK_SHELL)},}}'}, "permissions"),
        (V2_AGENT, "permissions"),
        (build_config(policies=[{"action": "tool.use", "resource": "shell:*", "effect": "deny"}]), "policies"),
        (build_config(providers={"acme": {"settings": {}}}), "providers"),
        (build_manifest("@opencode/plugin"), "@opencode/plugin"),
        ({}, None),
        (build_config(permissions={"bash": "ask"}), None),
        (build_config(permissions=[]), None),
        (build_config(plugins=["a"], agents={"a": {}}, providers={"acme": {"options": {}}}), None),
        (V2_AGENT | build_config(permission={"bash": "ask"}), None),
        (V2_AGENT | {".opencode/agents/b.md": build_markdown("permission:\n  edit: deny")}, None),
        (build_manifest("@opencode/plugin", "@opencode-ai/plugin"), None),
        ({"examples/opencode.json": V2_REPO["opencode.json"]}, None),
        ({"opencode.json": "{", ".opencode/package.json": "[", AGENT: "---\n- a\n---\n"}, None),
    ],
)
def test_auto_needs_clear_evidence(tmp_path, files, marker):
    repo = commit_files(tmp_path / "api", files)
    ((label, evidence),) = get_column_values(ocr.scan(repo).repos, "opencode", "opencode_evidence")
    assert label == (V2_LABEL if marker else V1_LABEL)
    assert evidence == (marker and f"`{next(iter(files))}` uses V2's `{marker}`.")
    explained = ocr.explain(write_files(repo / "src", {}), home=write_files(tmp_path / "home", {}))
    assert (explained["opencode"], explained["opencode_evidence"]) == ("v2" if marker else "v1", evidence)


def test_mixed_fleet_counts_v2_repository_as_neither_blocked_nor_losing(tmp_path):
    commit_files(tmp_path / "src/new", V2_REPO)
    commit_files(tmp_path / "src/old", {"CLAUDE.md": "Run the tests.\n"})
    fleet = ocr.scan(tmp_path / "src", file_types="AGENTS.md,CLAUDE.md")
    assert get_column_values(fleet.repos, "repo", "opencode", "starts", "other_version") == [
        ("new", V2_LABEL, True, "ready"),
        ("old", V1_LABEL, True, "losses"),
    ]
    assert get_column_values(fleet.scan, "opencode", "other") == [("auto", "V2")]


@pytest.mark.parametrize(
    ("files", "loss"), [(V2_REPO, "V1 does not start"), (INSTRUCTIONS | V2_AGENT, "the agent `reviewer`")]
)
def test_loss_on_v1_is_one_warning_until_version_is_declared(tmp_path, files, loss):
    repo = commit_files(tmp_path / "api", files)
    result = ocr.check(repo)
    assert get_column_values(result.findings, "rule", "severity") == [("needs-v2", "warning")]
    assert loss in result.findings.message[0]
    assert "api is judged under V2, because" in repr(result)
    assert list(json.loads(result.format("json"))["detected_v2"]) == ["api"]
    assert ocr.check(repo, opencode="v2").findings.empty
    assert not ocr.check(repo, opencode="v1").passed


@pytest.mark.parametrize(
    "files",
    [
        V2_REPO | V2_AGENT,
        V2_REPO | {AGENT: build_markdown("description: Reviews.\npermissions:\n  edit: deny")},
        build_config(permissions=[{"action": "edit", "resource": "*", "effect": "allow"}]),
    ],
)
def test_fix_writes_no_v1_key_into_v2_repository(tmp_path, files):
    repo = commit_files(tmp_path / "api", files)
    ocr.fix(repo, write=True, unsafe=True, notes=True, for_tools="v2")
    for path in files.keys() - INSTRUCTIONS.keys():
        assert "permission" not in (repo / path).read_text().replace("permissions", "")


@pytest.mark.parametrize("agents", [{}, {"plan": {"permissions": ASK_SHELL}}, {"plan": {"model": "acme/small"}}])
def test_fix_restricts_plan_agent_in_v2_syntax(tmp_path, agents):
    allow_edit = [{"action": "edit", "resource": "*", "effect": "allow"}]
    repo = commit_files(tmp_path / "api", build_config(permissions=allow_edit, agents=agents))
    ocr.fix(repo, write=True)
    decisions = ocr.explain(repo, may="edit=main.py")["may"]["edit=main.py"]
    assert (decisions["plan"], decisions["build"]) == ("deny", "allow")


def test_forbid_holds_for_both_versions_unless_one_is_declared(tmp_path):
    allow_shell = json.dumps([ASK_SHELL[0] | {"effect": "allow"}])
    allow_on_v2 = build_markdown(f"description: A.\npermission:\n  bash: deny\npermissions: {allow_shell}")
    repo = commit_files(tmp_path / "api", build_config(permission={"bash": "ask"}) | {AGENT: allow_on_v2})
    config = write_files(tmp_path, {"standard.toml": '[forbid]\nactions = ["bash=git push"]\n'}) / "standard.toml"

    def list_violations(**options):
        return list(ocr.check(repo, config=config, **options).findings.query("rule == 'forbidden-action'").message)

    (message,) = list_violations()
    assert message.startswith("On OpenCode V2: Agent `reviewer` may")
    assert list_violations(opencode="v1") == []


def test_violation_on_both_versions_is_reported_once(tmp_path):
    repo = commit_files(tmp_path / "api", build_config(model="other/model"))
    config = write_files(tmp_path, {"standard.toml": '[allow]\nmodels = ["acme/*"]\n'}) / "standard.toml"
    assert list(ocr.check(repo, config=config).findings.query("rule == 'not-allowed'").file_count) == [1]


def test_history_records_a_migration_but_not_the_new_default(tmp_path):
    database = tmp_path / "audit.db"
    commit_files(tmp_path / "src/new", V2_REPO)
    old = commit_files(tmp_path / "src/old", INSTRUCTIONS | build_config(permission={"bash": "ask"}))
    ocr.scan(tmp_path / "src", opencode="v1", db=database, jobs=1)
    commit_files(old, {".opencode/commands/a.md": "Summarize.\n"})
    events = ocr.scan(tmp_path / "src", db=database, jobs=1).events
    assert get_column_values(events, "repo", "kind", "change") == [("old", "command", "added")]
    commit_files(old, build_config(permissions=[ASK_SHELL[0] | {"effect": "allow"}]))
    events = ocr.scan(tmp_path / "src", db=database, jobs=1).events
    assert {("permission", "widened"), ("finding", "found")} <= set(get_column_values(events, "kind", "change"))
