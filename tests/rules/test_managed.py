"""The `managed` setting."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, commit_files, get_column_values, run_git, write_files

AGENT = ".opencode/agents/a.md"
DENY_PUSH = {"permission": {"bash": {"git push *": "deny"}}}
POLICY = {"policies": [{"action": "tool.use", "resource": "shell:git push *", "effect": "deny"}]}
FREE_AGENT = {AGENT: build_markdown("permission:\n  bash: allow")}


def build_settings(managed, extra=""):
    return {"s.toml": f'managed = "managed.json"\n{extra}', "managed.json": json.dumps(managed)}


def build_config(**values):
    return {"opencode.json": json.dumps(values, indent=1)}


def scan_with_managed(tmp_path, managed, files, version, extra=""):
    settings = write_files(tmp_path, build_settings(managed, extra)) / "s.toml"
    return ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": "Hi.\n"} | files), config=settings, opencode=version)


@pytest.mark.parametrize(
    ("managed", "files", "defeated_on"),
    [
        (DENY_PUSH, {}, ""),
        (DENY_PUSH, build_config(permission={"bash": {"*": "allow", "git push *": "allow"}}), ""),
        (DENY_PUSH, build_config(permission={"bash": {"git push *": "ask", "*": "allow"}}), "v1"),
        (DENY_PUSH, build_config(permission={"bash": "ask", "*": "allow"}), "v1"),
        (DENY_PUSH, FREE_AGENT, "v1 v2"),
        (DENY_PUSH, {AGENT: build_markdown("permission:\n  bash: ask")}, "v1 v2"),
        (DENY_PUSH, {AGENT: build_markdown("permission:\n  bash:\n    ls *: allow")}, ""),
        (DENY_PUSH | {"agent": {"a": DENY_PUSH}}, FREE_AGENT, ""),
        (DENY_PUSH, build_config(plugins=["-opencode.config.agent"]), "v2"),
        (DENY_PUSH | POLICY, FREE_AGENT, "v1"),
        (POLICY, build_config(policies=[{"action": "tool.use", "resource": "*", "effect": "allow"}]), ""),
    ],
)
@pytest.mark.parametrize("version", ["v1", "v2"])
def test_finding_names_exactly_the_repositories_that_defeat_it(tmp_path, managed, files, defeated_on, version):
    findings = scan_with_managed(tmp_path, managed, files, version).findings
    assert ("managed-rule-defeated" in set(findings.rule)) == (version in defeated_on)


def test_managed_rules_count_for_forbid_may_and_explain(tmp_path):
    managed, forbid = {"permission": {"bash": "ask"}}, '[forbid]\nactions = ["bash=git push"]\n'
    fleet = scan_with_managed(tmp_path, managed, FREE_AGENT, "v1", forbid)
    assert get_column_values(fleet.findings.query("rule == 'forbidden-action'"), "path") == [AGENT]
    assert get_column_values(fleet.may("bash", "git push").query("action == 'allow'"), "agent") == ["a"]
    answer = ocr.explain(tmp_path / "repo", may="bash=git push", config=tmp_path / "s.toml", home=tmp_path)
    assert answer["decided_by"]["bash=git push"]["build"]["path"] == "managed config"
    ocr.fix(tmp_path / "repo", config=tmp_path / "s.toml", write=True)
    assert run_git(tmp_path / "repo", "status", "--short").split() == ["M", AGENT]


def test_change_cannot_loosen_the_managed_config(tmp_path, monkeypatch):
    repo = commit_files(tmp_path / "repo", build_settings(DENY_PUSH))
    run_git(repo, "branch", "base")
    monkeypatch.chdir(commit_files(repo, build_settings({}) | FREE_AGENT))
    findings = json.loads(ocr.check(base="base", config="s.toml").format("json"))["findings"]
    assert "managed-rule-defeated" in [finding["rule"] for finding in findings]


@pytest.mark.parametrize(
    ("files", "error"),
    [
        ({"managed.json": None}, "Cannot read the managed config"),
        ({"managed.json": "{"}, "managed.json:1: the config is not valid JSON"),
        ({"managed.json": '{"permission": {"bash": "never"}}'}, "managed.json:1: `permission.bash` is"),
        ({"s.toml": "managed = 1"}, "Expected `str`.*managed"),
    ],
)
def test_unusable_managed_config_is_a_usage_error(tmp_path, files, error):
    write_files(write_files(tmp_path, build_settings({})), files)
    with pytest.raises(ocr.UsageError, match=error):
        ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": "Hi.\n"}), config=tmp_path / "s.toml")


@pytest.mark.parametrize(("files", "expected"), [({}, "pass"), (FREE_AGENT, "fail")])
def test_managed_config_is_a_requirement_of_the_standard(tmp_path, files, expected):
    compliance = scan_with_managed(tmp_path, DENY_PUSH, files, "v1").compliance
    assert get_column_values(compliance, "requirement", "status") == [("managed", expected)]


@pytest.mark.parametrize(
    ("managed_pattern", "rules", "expected"),
    [
        ("*terraform *apply*", "ask", "`bash=terraform apply` after asking."),
        ("git push *", "{git push internal-remote: allow}", "`bash=git push …`."),
    ],
)
def test_example_shows_only_the_words_of_the_managed_rule(tmp_path, managed_pattern, rules, expected):
    managed = {"permission": {"bash": {managed_pattern: "deny"}}}
    files = {AGENT: build_markdown(f"permission:\n  bash: {rules}")}
    findings = scan_with_managed(tmp_path, managed, files, "v1").findings
    assert findings[findings.rule == "managed-rule-defeated"].message.iloc[0].endswith(expected)


def test_tools_list_fix_keeps_the_managed_denial(demo):
    (correction,) = demo.findings.query("rule == 'does-not-start'").correction
    assert correction.endswith('bash:\n    "*": allow\n    "npm publish *": deny')
