"""Effective permissions agree with the recordings of OpenCode, and every rule has a source location."""

import json

import pytest

import opencode_report as ocr
from tests.conformance import cases, record_permissions
from tests.helpers import build_markdown, commit_files, get_column_values, run_cli

CASES = cases.read_cases(record_permissions.FILE)


@pytest.mark.parametrize("version", cases.VERSIONS)
@pytest.mark.parametrize("name", CASES)
def test_permissions_agree_with_opencode(name, version, tmp_path, monkeypatch):
    case, root = CASES[name], tmp_path.resolve()
    cases.build_tree(case, root)
    for variable, value in case.get("env", {}).items():
        monkeypatch.setenv(variable, value)
    questions = {call: call.replace("{root}", str(root)) for calls in case["calls"].values() for call in calls}
    config = root / "settings.toml"
    config.write_text(
        f'managed = "{record_permissions.MANAGED}"' if record_permissions.MANAGED in case["files"] else ""
    )
    explanation = ocr.explain(
        root / case.get("start", "repo"), opencode=version, home=root / "home", may=questions.values(), config=config
    )
    may = {agent: {c: explanation["may"][questions[c]][agent] for c in calls} for agent, calls in case["calls"].items()}
    assert may == case[version]["may"]
    setup = explanation._explanation.setup
    setup = setup._replace(top_level=setup.top_level._replace(statements=()))  # OpenCode lists no policy statements.
    for agent, expected in case[version]["rules"].items():
        assert [" ".join(rule[:3]) for rule in setup.get_policy(setup.agents[agent]).rules] == expected


def test_explain_names_the_file_and_line_of_the_deciding_rule(tmp_path):
    config = '{\n"permission": {"bash": {\n"git push *": "deny"}},\n"agent": {"ops": {\n"tools": {"bash": false}}}}'
    repo = commit_files(
        tmp_path / "repo", {"opencode.json": config, ".opencode/agents/free.md": build_markdown("permission: allow")}
    )
    rules = ocr.explain(repo, may="shell=git push")["decided_by"]["shell=git push"]
    assert {agent: (rules[agent]["path"], rules[agent]["line"]) for agent in ("plan", "ops", "free")} == {
        "plan": (str(repo / "opencode.json"), 3),
        "ops": (str(repo / "opencode.json"), 5),
        "free": (str(repo / ".opencode/agents/free.md"), 2),
    }
    text = run_cli("explain", repo, "--may", "bash=git push").stdout
    assert 'build, plan, general, explore\n           bash: "git push *": deny  (opencode.json:3)' in text


@pytest.mark.parametrize(("question", "hint"), [("bahs=ls", "Did you mean 'bash'"), ("git push", "TOOL=ARGUMENT")])
def test_explain_rejects_invalid_tool_call(tmp_path, question, hint):
    with pytest.raises(ocr.UsageError, match=hint):
        ocr.explain(tmp_path, may=question)


@pytest.mark.parametrize(
    ("files", "agents", "after", "reason"),
    [
        (
            {"opencode.json": json.dumps({"permission": {"edit": {"*.lock": "deny"}, "write": "allow"}})},
            ["build", "explore", "general", "plan"],
            'edit "*.lock": allow',
            "V2 reads `write`",
        ),
        (
            {
                "opencode.json": json.dumps({"agent": {"qa": {"permission": {"webfetch": "deny"}}}}),
                ".opencode/agents/tester.md": build_markdown("name: qa\nmode: all"),
            },
            ["qa"],
            "webfetch: allow",
            "V2 calls this agent `tester`",
        ),
    ],
)
def test_scan_reports_widened_permission_with_reason(tmp_path, files, agents, after, reason):
    changes = ocr.scan(commit_files(tmp_path / "repo", files)).what_if.query("change == 'unrestricted'")
    assert get_column_values(changes, "name") == agents
    assert (changes.after.iloc[0], reason in changes.reason.iloc[0]) == (after, True)


def test_scan_omits_changed_defaults_from_what_if(tmp_path):
    files = {"opencode.json": '{"permission": {"bash": "ask"}}', ".opencode/agents/a.md": build_markdown("mode: all")}
    assert get_column_values(ocr.scan(commit_files(tmp_path / "repo", files)).what_if, "change") == []
