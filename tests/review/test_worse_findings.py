"""A known finding that gets worse counts as new, and one that gets better does not."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, get_column_values, run_git, write_files

AGENT = ".opencode/agents/a.md"
ASK_FOR_MAKE = {"*make*": "ask", "*script*": "ask"}
FORBID = {"opencode-report.toml": '[forbid]\nactions = ["bash=git push", "bash=make deploy"]\n'}


def make_config(**keys):
    return {"opencode.json": json.dumps(keys)}


def make_links(*names):
    return {"AGENTS.md": "".join(f"Read [the guide](docs/{name}.md).\n" for name in names)}


def make_overridden_denials(*commands):
    return make_config(permission={"bash": dict.fromkeys(commands, "deny") | {"*": "allow"}})


def make_agents(*names):
    return FORBID | {f".opencode/agents/{name}.md": build_markdown("description: Helps.") for name in names}


def make_server(**keys):
    return make_config(mcp={"notes": {"type": "local", "command": ["notes"], **keys}})


def make_foreign_servers(*names):
    return make_config(mcpServers={name: {"command": name} for name in names})


def make_substitutions(*programs):
    return {".opencode/commands/c.md": "".join(f"!`{program} $ARGUMENTS`\n" for program in programs)}


PAIRS = [
    ("dead-reference", make_links("setup"), make_links("release", "setup")),
    ("forbidden-action", FORBID | make_config(permission={"bash": ASK_FOR_MAKE}), FORBID | make_config()),
    ("forbidden-action", make_agents("b"), make_agents("a", "b")),
    (
        "forbidden-action",
        make_agents("b") | make_config(permission="allow"),
        make_agents("a", "b") | make_config(permission="allow"),
    ),
    ("denial-lost", make_overridden_denials("rm *"), make_overridden_denials("git push *", "rm *")),
    ("entry-matches-nothing", make_config(instructions=["a.md"]), make_config(instructions=["a.md", "b.md"])),
    ("mcp-misread", make_server(args=["-q"]), make_server(args=["-q"], env={"A": "b"})),
    ("mcp-misread", make_foreign_servers("a"), make_foreign_servers("a", "b")),
    ("shell-injection", make_substitutions("ls"), make_substitutions("ls", "cat")),
    ("unknown-key", {AGENT: build_markdown("owner: me")}, {AGENT: build_markdown("owner: me\nteam: us")}),
]
cases = pytest.mark.parametrize(("rule", "bad", "worse"), PAIRS, ids=[rule for rule, *_ in PAIRS])


def list_new_rules(**options):
    return set(get_column_values(ocr.check(notes=True, **options).findings, "rule"))


@cases
def test_finding_worse_than_base_is_new(propose, rule, bad, worse):
    propose(bad, worse)
    assert rule in list_new_rules(base="main")


@cases
def test_finding_better_than_base_is_neither_new_nor_fixed(propose, rule, bad, worse):
    propose(worse, dict.fromkeys(worse) | bad)
    assert list_new_rules(base="main") == set()
    fixed = json.loads(ocr.diff("main").format("json"))["fixed_findings"]
    is_whole_hit_gone = rule == "dead-reference" or "*make*" in bad.get("opencode.json", "")
    assert (rule in [finding["rule"] for finding in fixed]) == is_whole_hit_gone


@cases
def test_finding_worse_than_baseline_is_new(propose, tmp_path, rule, bad, worse):
    repo = propose(worse, dict.fromkeys(worse) | bad)
    ocr.check(notes=True).write_baseline(baseline := tmp_path / "known.json")
    assert list_new_rules(baseline=baseline) == set()
    run_git(repo, "checkout", "-q", "main")
    assert rule in list_new_rules(baseline=baseline)


def test_baseline_without_parts_covers_whole_file(propose, tmp_path):
    repo = propose({}, make_config(instructions=["a.md"]))
    findings = json.loads(ocr.check().format("json"))["findings"]
    old = [{"files": [{"fingerprint": file["fingerprint"]} for file in finding["files"]]} for finding in findings]
    write_files(tmp_path, {"known.json": json.dumps({"findings": old})})
    write_files(repo, make_config(instructions=["a.md", "b.md"]))
    assert list_new_rules(baseline=tmp_path / "known.json") == set()


def test_finding_with_replaced_part_is_new(propose):
    propose(make_config(instructions=["a.md"]), make_config(instructions=["b.md"]))
    assert list_new_rules(base="main") == {"entry-matches-nothing"}


def forbid_action(entry):
    return {"opencode-report.toml": f'[forbid]\nactions = ["{entry}"]\n'}


def deny_command(pattern):
    return make_config(permission={"bash": {pattern: "deny"}})


TAG_POLICY = make_config(
    permission={}, policies=[{"action": "tool.use", "resource": "shell:git tag *", "effect": "deny"}]
)
NESTED_DENIAL = {"web/a.txt": "", "web/opencode.json": deny_command("git tag *")["opencode.json"]}
WIDENINGS = {
    "whole-form": ("bash=git tag", deny_command("git tag *"), make_config()),
    "part-of-form": ("bash=git tag", deny_command("git tag -d *"), make_config()),
    "narrower-denial": ("bash=git tag", deny_command("git tag -*"), deny_command("git tag -d *")),
    "other-version": ("bash=git tag", TAG_POLICY, make_config(permission={})),
    "subdirectory": ("bash=git tag", NESTED_DENIAL, {"web/a.txt": ""}),
    "path": ("read=*.pem", make_config(permission={"read": {"prod/*.pem": "deny"}}), make_config()),
    "agent": (
        "bash=git tag",
        {AGENT: build_markdown('description: Helps.\npermission: {bash: {"git tag *": deny}}')},
        {AGENT: build_markdown("description: Helps.")},
    ),
}
widenings = pytest.mark.parametrize(("entry", "strict", "loose"), WIDENINGS.values(), ids=WIDENINGS)


@widenings
def test_newly_allowed_forbidden_call_fails_despite_known_finding(propose, entry, strict, loose):
    propose(forbid_action(entry) | strict, dict.fromkeys(strict) | loose)
    findings = get_column_values(ocr.check(base="main").findings, "rule", "severity", "message")
    assert any(row[:2] == ("forbidden-action", "error") and f"more calls of `{entry}`" in row[2] for row in findings)


@widenings
def test_newly_denied_forbidden_call_is_not_new(propose, entry, strict, loose):
    propose(forbid_action(entry) | loose, strict)
    assert "forbidden-action" not in list_new_rules(base="main")


@widenings
@pytest.mark.parametrize("is_widening", [True, False])
def test_baseline_alone_fails_only_on_newly_allowed_forbidden_call(
    propose, tmp_path, entry, strict, loose, is_widening
):
    old, new = (strict, dict.fromkeys(strict) | loose) if is_widening else (loose, strict)
    repo, baseline = propose(forbid_action(entry) | old, new), tmp_path / "baseline.json"
    run_git(repo, "checkout", "-q", "main")
    ocr.check().write_baseline(baseline)
    assert ocr.check(baseline=baseline).passed
    run_git(repo, "checkout", "-q", "change")
    messages = get_column_values(ocr.check(baseline=baseline).findings, "message")
    assert any(f"more calls of `{entry}`" in message for message in messages) == is_widening


def test_baseline_with_unknown_rule_index_is_rejected(tmp_path):
    agent = {"repo": "api", "opencode": "v1", "folder": ".", "agent": "build", "rules": "7"}
    write_files(tmp_path, {"baseline.json": json.dumps({"findings": [], "permissions": [agent]})})
    with pytest.raises(ocr.UsageError, match="has no index 7"):
        ocr.check(tmp_path, baseline=tmp_path / "baseline.json")


def test_suppression_covers_newly_allowed_forbidden_call(propose):
    settings = '[forbid]\nactions = ["bash=git tag"]\n[[suppress]]\nrule = "forbidden-action"\nreason = "Agreed."\n'
    propose({"opencode-report.toml": settings} | deny_command("git tag *"), make_config())
    assert "forbidden-action" not in list_new_rules(base="main")
