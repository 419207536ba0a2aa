"""V2's selectors and policy statements, and V1's references, in the permission tables, `diff` and `[forbid]`."""

import itertools
import json
import random

import pytest

import opencode_report as ocr
from opencode_report.enums import Decision
from opencode_report.loaders.opencode.switches import TOOL_PLUGINS, BuiltInPlugin, SwitchAction, Switches
from opencode_report.permissions.intersection import apply_statements
from opencode_report.permissions.matching import DEFAULT_RULE, PermissionRule, find_deciding_rule
from tests.conformance import cases, record_config_keys
from tests.helpers import build_markdown, commit_files, get_column_values, run_cli

TEXTS = ["".join(letters) for length in range(1, 4) for letters in itertools.product("a: ", repeat=length)]
DENY_TAGS = {"action": "tool.use", "resource": "shell:git tag *", "effect": "deny"}
REMOVE_RULES = ["-opencode.config.agent"]


def create_repo(tmp_path, config, files=()):
    return commit_files(tmp_path / "repo", {"opencode.json": json.dumps(config), **dict(files)})


def get_build_action(fleet, tool, argument):
    return fleet.may(tool, argument).query("agent == 'build'").action.iloc[-1]


def test_modelled_plugins_exist_in_the_release():
    tool_plugins = {f"opencode.tool.{name}" for names in TOOL_PLUGINS.values() for name in names}
    assert {*BuiltInPlugin, *tool_plugins} <= set(cases.read_cases(record_config_keys.FILE)["v2"]["built_in_plugins"])


@pytest.mark.parametrize("seed", range(30))
def test_apply_statements_agrees_with_brute_force(seed):
    rng = random.Random(seed)

    def generate_pattern():
        return "".join(rng.choices("a: *?", weights=(3, 2, 1, 4, 1), k=rng.randint(1, 4)))

    decisions = (Decision.ALLOW, Decision.DENY, Decision.ASK)
    rules = (
        DEFAULT_RULE,
        *(PermissionRule(rng.choice(("a", "*")), generate_pattern(), rng.choice(decisions)) for _ in range(3)),
    )
    statements = [PermissionRule(SwitchAction.TOOL, generate_pattern(), rng.choice(decisions[:2])) for _ in range(4)]
    combined = apply_statements(rules, Switches(tuple(statements)).list_tool_statements())
    for tool, resource in itertools.product(("a", "aa"), TEXTS):
        is_denied = find_deciding_rule(statements, SwitchAction.TOOL, f"{tool}:{resource}").effect == Decision.DENY
        expected = Decision.DENY if is_denied else find_deciding_rule(rules, tool, resource).effect
        assert find_deciding_rule(combined, tool, resource).effect == expected, (tool, resource)


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ({"policies": [DENY_TAGS]}, {"v1": "allow", "v2": "deny"}),
        ({"policies": [DENY_TAGS, DENY_TAGS | {"effect": "{env:EFFECT}"}]}, {"v1": "allow", "v2": "unknown"}),
        ({"permission": {"bash": "deny"}, "plugins": REMOVE_RULES}, {"v1": "deny", "v2": "allow"}),
        ({"permission": {"bash": "deny"}, "plugins": ["-opencode.{env:X}config.*"]}, {"v1": "deny", "v2": "allow"}),
        ({"permission": {"bash": "deny"}, "plugins": ["-opencode.config.a*"]}, {"v1": "deny", "v2": "deny"}),
        ({"plugins": ["-opencode.tool.shell", {"package": "opencode.tool.*"}]}, {"v1": "allow", "v2": "allow"}),
    ],
)
def test_permissions_table_applies_switches(tmp_path, config, expected):
    repo = create_repo(tmp_path, config)
    assert {v: get_build_action(ocr.scan(repo, opencode=v), "bash", "git tag v1") for v in expected} == expected


@pytest.mark.parametrize(
    ("reference", "path", "expected"),
    [
        ({"path": "~/"}, "~/notes.txt", "allow"),
        ("{env:HOME}/notes", "~/notes/a.md", "allow"),
        ("~/notes", "~/.ssh/config", "ask"),
        ("../sibling", "../sibling/a.md", "allow"),
        ({"path": "{env:NOTES}"}, "/srv/a.md", "unknown"),
        ("acme/docs", "/srv/a.md", "ask"),
    ],
)
def test_permissions_table_applies_references(tmp_path, reference, path, expected):
    fleet = ocr.scan(create_repo(tmp_path, {"references": {"notes": reference}}), opencode="v1")
    assert get_build_action(fleet, "read", path) == expected


def test_removed_plugin_disables_definitions_with_reason(tmp_path):
    files = {"AGENTS.md": "Text.\n", ".opencode/agents/review.md": build_markdown("mode: all")}
    fleet = ocr.scan(create_repo(tmp_path, {"plugins": ["-opencode.config.*"]}, files), opencode="v2")
    for table in (fleet.agents, fleet.instructions):
        assert get_column_values(table, "status") == ["disabled"]
        assert "under `plugins` in `opencode.json`" in table.reason.iloc[0]
    assert "review" not in get_column_values(fleet.permissions, "agent")


@pytest.mark.parametrize(
    ("version", "config", "reason"),
    [
        ("v1", {"permission": {"bash": "deny"}, "plugins": REMOVE_RULES}, "removes `opencode.config.agent`"),
        ("v2", {"policies": [DENY_TAGS]}, "V1 does not apply the entry under `policies`"),
    ],
)
def test_what_if_names_the_switch(tmp_path, version, config, reason):
    changes = ocr.scan(create_repo(tmp_path, config), opencode=version).what_if.query("change == 'unrestricted'")
    assert reason in changes.query("name == 'build'").reason.iloc[0]


@pytest.mark.parametrize(
    ("version", "action", "before", "after"),
    [
        ("v2", "bash=git tag v1", {"policies": [DENY_TAGS | {"resource": "shell:*"}]}, {}),
        (
            "v2",
            "bash=git tag v1",
            {"permission": {"bash": "deny"}},
            {"permission": {"bash": "deny"}, "plugins": REMOVE_RULES},
        ),
        ("v1", "read=~/.ssh/config", {}, {"references": {"home": "~/"}}),
    ],
)
def test_gate_fails_change_that_lifts_restriction(tmp_path, monkeypatch, version, action, before, after):
    settings = {"opencode-report.toml": f'opencode = "{version}"\n[forbid]\nactions = ["{action}"]\n'}
    repo = create_repo(tmp_path, before, settings)
    commit_files(repo, {"opencode.json": json.dumps(after)})
    monkeypatch.chdir(repo)
    assert "forbidden-action" in run_cli("check", "--base", "HEAD~1").stdout
    assert "Permissions that widen" in run_cli("diff", "HEAD~1").stdout


@pytest.mark.parametrize(
    ("resource", "replacement"),
    [
        ("task:general", "subagent:general"),
        ("shell", "shell:*"),
        ("git push *", "shell:git push *"),
        ("git push", "shell:git push"),
        ("read:~/.ssh/*", "read:*/.ssh/*"),
        ("*:secrets/*", None),
        ("notes_create:*", None),
    ],
)
def test_policy_ineffective_suggests_resource(tmp_path, resource, replacement):
    fleet = ocr.scan(create_repo(tmp_path, {"policies": [DENY_TAGS | {"resource": resource}]}), opencode="v2")
    advice = get_column_values(fleet.findings.query("rule == 'policy-ineffective'"), "fix")
    assert advice == ([f"Change its resource to `{replacement}`."] if replacement else [])
