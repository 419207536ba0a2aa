"""`fix` repairs errors whose literal repair fails verification."""

import json

import pytest
import yaml

import opencode_report as ocr
from tests.autofix.helpers import AGENT, ROOT, SKILL, apply_fixes, count_findings, get_withheld_reasons
from tests.helpers import build_markdown, build_skill, commit_files, write_files

SERVER = {"type": "local", "command": ["./tickets"]}


def build_config(**config):
    return {"opencode.json": json.dumps(config, indent=2)}


def build_rule_list(*rules):
    return [dict(zip(("action", "resource", "effect"), rule, strict=True)) for rule in rules]


def build_v2_agent(*rules):
    return build_markdown(yaml.safe_dump({"permissions": build_rule_list(*rules)}, sort_keys=False).strip())


def get_decisions(tmp_path, question, version="v1"):
    return ocr.explain(tmp_path / "repo", opencode=version, may=[question])["may"][question]


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_top_level_repair_keeps_the_denial_of_a_built_in_agent(tmp_path, version):
    apply_fixes(tmp_path, ROOT | build_config(mcp={"tickets": SERVER}, permission={"mcp_*": "ask"}))
    decisions = get_decisions(tmp_path, "tickets_create", version)
    assert (decisions["build"], decisions["explore"]) == ("ask", "deny")


def test_top_level_repair_keeps_the_plan_files_and_the_own_rules_of_plan(tmp_path):
    agent = {"plan": {"permission": {"edit": {"docs/*": "allow"}}}}
    apply_fixes(tmp_path, ROOT | build_config(permission={"write": "ask"}, agent=agent))
    assert get_decisions(tmp_path, "edit=a").items() >= {"build": "ask", "plan": "deny", "explore": "deny"}.items()
    assert get_decisions(tmp_path, "edit=.opencode/plans/a.md")["plan"] == "ask"
    assert get_decisions(tmp_path, "edit=docs/a.md")["plan"] == "allow"


def test_denial_below_two_broader_rules_is_repaired(tmp_path):
    bash = {"git push --force*": "deny", "git push*": "ask", "*": "allow"}
    files = apply_fixes(tmp_path, ROOT | build_config(permission={"bash": bash}))
    assert list(json.loads(files["opencode.json"])["permission"]["bash"]) == list(bash)[::-1]


def test_broad_rule_of_a_v2_list_moves_above_the_rules_that_it_overrides(tmp_path):
    rules = [("shell", "*", "ask"), ("shell", "ls *", "allow"), ("*", "*", "allow")]
    files = apply_fixes(tmp_path, ROOT | {AGENT: build_v2_agent(*rules)})
    assert files[AGENT] == build_v2_agent(rules[2], *rules[:2])


def test_wrong_tool_of_a_v2_list_is_renamed_with_its_exceptions(tmp_path):
    files = apply_fixes(tmp_path, ROOT | {AGENT: build_v2_agent(("task", "*", "deny"), ("task", "general", "allow"))})
    assert files[AGENT] == build_v2_agent(("subagent", "*", "deny"), ("subagent", "general", "allow"))


def test_permissions_map_becomes_a_list_in_a_v2_repository(tmp_path):
    files = ROOT | build_config(permissions=build_rule_list(("shell", "rm *", "deny")))
    files = apply_fixes(
        tmp_path, files | {AGENT: build_markdown("permissions:\n  write: deny\n  bash: ask")}, unsafe=True
    )
    assert files[AGENT].count("- action:") == 3
    assert [get_decisions(tmp_path, call, "v2")["reviewer"] for call in ("edit=a", "bash=ls", "bash=rm a")] == [
        "deny",
        "ask",
        "deny",
    ]


def test_permission_is_not_added_beside_permissions(tmp_path):
    files = ROOT | build_config(permissions={"edit": "deny"})
    settings = write_files(tmp_path, {"s.toml": '[forbid]\nactions = ["bash=git push"]\n'}) / "s.toml"
    assert apply_fixes(tmp_path / "one", files, config=settings, opencode="v2", rules=["forbidden-action"]) == files
    config = json.loads(apply_fixes(tmp_path / "all", files, config=settings, opencode="v2")["opencode.json"])
    assert {key: list(value) for key, value in config.items()} == {"permission": ["edit", "*sh*"]}


def test_tools_list_is_not_converted_beside_permissions(tmp_path):
    files = ROOT | {AGENT: build_markdown("tools: Read\npermissions:\n  files: {write: [docs]}")}
    assert "unclear" in get_withheld_reasons(tmp_path, files)


def test_fix_does_not_widen_a_custom_tool_that_resembles_a_built_in_one(tmp_path):
    files = ROOT | build_config(permission={"tasks": "deny"}) | {".opencode/tools/tasks.ts": "export default {}\n"}
    apply_fixes(tmp_path, files | {AGENT: build_markdown('permissions:\n  "*": allow\n  edit: deny')}, unsafe=True)
    assert "restrictions-lost" not in count_findings(tmp_path / "repo")
    permission = yaml.safe_load((tmp_path / "repo" / AGENT).read_text().split("---")[1])["permission"]
    assert permission["tasks"] == "deny"


def test_bare_ask_under_a_denial_is_an_exception(tmp_path):
    files = ROOT | build_config(permission={"bash": {"*": "deny", "git branch": "ask"}})
    assert count_findings(commit_files(tmp_path / "repo", files)) == {}


@pytest.mark.parametrize(
    ("front_matter", "expected"),
    [
        ('permission:\n  bash:\n    "grep a\\|b": deny', {"bash": {"grep a\\|b": "deny"}}),
        ("permission:\n  edit: deny\n  ---\n\nReview it.\n", {"edit": "deny"}),
        ("permission:\n  edit: deny\nmode: all\npermission:\n  bash: ask", {"edit": "deny", "bash": "ask"}),
        ('permission:\n  bash: ask\n  bash:\n    "rm *": deny', {"bash": {"*": "ask", "rm *": "deny"}}),
        (
            'permission:\nbash:\n"_": ask\n    "git log_": allow\n"make a_b*": deny\nedit: deny',
            {"bash": {"*": "ask", "git log*": "allow", "make a_b*": "deny"}, "edit": "deny"},
        ),
    ],
)
def test_invalid_yaml_in_rules_is_repaired(tmp_path, front_matter, expected):
    files = apply_fixes(tmp_path, ROOT | {AGENT: build_markdown(front_matter)}, unsafe=True)
    assert yaml.safe_load(files[AGENT].split("---")[1])["permission"] == expected


@pytest.mark.parametrize("rules", [{"tools": {"edit": False}}, {"permissions": {"edit": "deny"}}])
def test_agents_with_v1_rules_move_to_agent(tmp_path, rules):
    apply_fixes(tmp_path, ROOT | build_config(agents={"a": rules, "b": rules}), unsafe=True)
    assert get_decisions(tmp_path, "edit=x").items() >= {"a": "deny", "b": "deny"}.items()


@pytest.mark.parametrize(("body", "expected"), [("", "---\nmode: all\n---\nRead it.\nBe brief.\n"), ("Check.\n", None)])
def test_prompt_moves_from_the_front_matter_to_an_empty_body(tmp_path, body, expected):
    text = f"---\nprompt: |\n  Read it.\n  Be brief.\nmode: all\n---\n{body}"
    assert apply_fixes(tmp_path, ROOT | {AGENT: text}, unsafe=True)[AGENT] == (expected or text)


def test_only_the_opencode_variant_of_a_skill_gets_a_name(tmp_path):
    claude = {".claude/skills/deploy/SKILL.md": build_markdown("description: Use to deploy.", "Run /ship.")}
    files = apply_fixes(tmp_path, ROOT | claude | {SKILL: build_markdown("description: Use to deploy.", "Run /go.")})
    assert "name: deploy" in files[SKILL]
    assert claude.items() <= files.items()
    assert count_findings(tmp_path / "repo") == {}


@pytest.mark.parametrize(
    "section",
    [
        {"servers": {"enabled": True, "tickets": SERVER}},
        {"mcpServers": {"tickets": {"command": "./tickets"}}},
        {"enabled": True, "tickets": SERVER},
    ],
)
def test_servers_move_directly_under_mcp(tmp_path, section):
    repo = commit_files(tmp_path / "repo", ROOT | build_config(mcp=section))
    ocr.fix(repo, write=True, unsafe=True)
    assert json.loads((repo / "opencode.json").read_text()) == {"mcp": {"tickets": SERVER}}


def test_broken_symlink_is_retargeted_only_if_one_path_fits(tmp_path):
    files = {**ROOT, ".opencode/skills/deploy": "-> ../skills/deploy", "skills/deploy/SKILL.md": build_skill("deploy")}
    assert apply_fixes(tmp_path / "safe", files) == files
    after = apply_fixes(tmp_path / "unique", files, unsafe=True)
    assert after == files | {".opencode/skills/deploy": "-> ../../skills/deploy"}
    ambiguous = files | {"old/skills/deploy/SKILL.md": build_skill("deploy")}
    assert apply_fixes(tmp_path / "ambiguous", ambiguous, unsafe=True) == ambiguous


def test_empty_permissions_key_is_removed_on_v2(tmp_path):
    front_matter = "description: Reviews a change."
    files = {**ROOT, AGENT: build_markdown(f"{front_matter}\npermissions:")}
    assert apply_fixes(tmp_path, files, opencode="v2")[AGENT] == build_markdown(front_matter)
