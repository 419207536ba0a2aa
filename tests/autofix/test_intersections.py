"""`fix` makes lost restrictions work, and writes an intersection where the literal repair would widen a permission."""

import json
import random
from itertools import product

import pytest
import yaml

import opencode_report as ocr
from opencode_report.enums import Decision
from opencode_report.permissions.intersection import restrict_rules
from opencode_report.permissions.matching import ANY, PermissionRule, find_deciding_rule
from tests.autofix.helpers import AGENT, ROOT, apply_fixes, count_findings, fix_checkout
from tests.helpers import build_markdown, commit_files

CONFIG = {"mcp": {"tickets": {"type": "local", "command": ["./tickets"], "enabled": True}}}
NO_PUSH = {"permission": {"bash": {"git push *": "deny"}}}


def to_block_yaml(settings):
    return yaml.safe_dump(yaml.safe_load(settings), sort_keys=False).strip()


def get_decisions(repo, questions, version):
    answers = ocr.explain(repo, opencode=version, may=list(questions))["may"]
    return {question: answers[question]["reviewer"] for question in questions}


# The agent's settings, the config, whether the fix needs `--unsafe`, and the decisions after it.
REPAIRS = [
    (
        "permission: {bash: {git status: allow, git push *: deny, '*': ask}}",
        {},
        False,
        {"bash=git push": "deny", "bash=git status": "ask"},
    ),
    (
        "permission: {bash: {'*': deny, ls: allow}, '*': ask}",
        {},
        True,
        {"bash=rm a": "deny", "bash=ls": "ask", "edit=a": "ask"},
    ),
    ("tools: {write: false, edit: true}", {}, True, {"edit=a": "deny"}),
    ("{tools: {write: false, edit: false}, permission: {edit: allow}}", {}, True, {"edit=a": "deny"}),
    ("{tools: {bash: false}, permission: {bash: {ls: allow}}}", {}, True, {"bash=rm a": "deny", "bash=ls": "allow"}),
    ("{tools: {bash: false}, permission: {'*': ask}}", {}, True, {"bash=ls": "deny", "edit=a": "ask"}),
    ("{tools: {bash: true}, permission: {'*': ask, bash: deny}}", {}, True, {"bash=ls": "deny"}),
    (
        "permission: {write: {'*.py': deny}, edit: {src/*: allow, '*.key': deny}}",
        {},
        True,
        {"edit=src/a.py": "deny", "edit=src/a.md": "allow", "edit=a.key": "deny"},
    ),
    (
        "permission: {write: {'*': deny, docs/*: allow}}",
        {"permission": {"edit": {"*.lock": "deny"}}},
        True,
        {"edit=a": "deny", "edit=docs/a": "allow", "edit=docs/a.lock": "deny"},
    ),
    ("permission: {bash: ask, rm -rf *: deny, sudo *: deny}", {}, False, {"bash=sudo a": "deny", "bash=ls": "ask"}),
    ("permission: {read: {'*.{pem,key}': deny}}", {}, False, {"read=a.pem": "deny", "read=a.key": "deny"}),
    ("permission: {bash: {'npm publish:*': deny}}", {}, False, {"bash=npm publish -w a": "deny"}),
    (
        "permission: {bash: {pip list: allow, pip: deny}}",
        {},
        True,
        {"bash=pip install a": "deny", "bash=pip list": "allow"},
    ),
    ("permission: {mcp: deny}", CONFIG, False, {"tickets_create": "deny"}),
    ("tools: {tickets: false}", CONFIG, False, {"tickets_create": "deny"}),
    ("permision: {edit: deny, read: allow}", {}, True, {"edit=a": "deny", "read=.env": "ask", "read=a": "allow"}),
    ("disallowedTools: Write, Bash(git push:*)", {}, False, {"edit=a": "deny", "bash=git push": "deny"}),
    ("permissions: {edit: deny, read: allow}", {}, False, {"edit=a": "deny", "read=.env": "ask", "read=a": "allow"}),
    ("permissions: {edit: deny, bash: allow}", NO_PUSH, True, {"bash=git push": "deny", "bash=ls": "allow"}),
    (
        "permissions: {edit: deny, bash: {'*': ask, git *: allow}}",
        NO_PUSH,
        True,
        {"bash=git push": "deny", "bash=git log": "allow", "bash=ls": "ask"},
    ),
    (
        "permissions: {'*': allow, edit: deny}",
        {},
        False,
        {"edit=a": "deny", "read=.env": "ask", "bash=ls": "allow"},
    ),
    ("{permission: {edit: deny}, permissions: {bash: ask}}", {}, True, {"edit=a": "deny", "bash=ls": "ask"}),
    (
        "permissions: [read, {bash: allow, patterns: [uv *]}]",
        {},
        True,
        {"read=a": "allow", "edit=a": "ask", "bash=uv run": "allow", "bash=ls": "ask"},
    ),
    ("permissions: [{edit: deny}, {write: allow}]", {}, True, {"edit=a": "deny"}),
    ("permissions: {bash: {deny: [git push *], allow: [git *]}}", {}, True, {"bash=git push": "deny"}),
    ("permission: [{permission: bash, pattern: rm *, action: deny}]", {}, True, {"bash=rm a": "deny"}),
    ("permission: {bash: [ls *]}", {}, True, {"bash=ls": "allow", "bash=rm a": "ask"}),
    ("{tools: 'Grep, Bash', permission: {bash: ask}}", {}, True, {"grep": "allow", "bash=ls": "ask", "edit=a": "deny"}),
    ("tools: {bash: ask, edit: false}", {}, False, {"bash=ls": "ask", "edit=a": "deny"}),
]


@pytest.mark.parametrize(("settings", "config", "is_unsafe", "expected"), REPAIRS, ids=[case[0] for case in REPAIRS])
def test_lost_restriction_is_repaired(tmp_path, settings, config, is_unsafe, expected):
    files = ROOT | {AGENT: build_markdown(to_block_yaml(settings)), "opencode.json": json.dumps(config, indent=2)}
    repo = commit_files(tmp_path / "repo", files)
    assert bool(ocr.fix(repo, opencode="v1").patches) != is_unsafe
    fix_checkout(repo, unsafe=True, opencode="v1")
    assert not count_findings(repo).keys() & {"denial-lost", "restrictions-lost"}
    assert get_decisions(repo, expected, "v1") == get_decisions(repo, expected, "v2") == expected


def test_allow_rule_stays_if_its_truncated_pattern_equals_that_of_the_denial(tmp_path):
    bash = {"npm exec db status*": "allow", "npm exec db reset*": "deny", "*": "ask"}
    files = apply_fixes(tmp_path, ROOT | {"opencode.json": json.dumps({"permission": {"bash": bash}})}, unsafe=True)
    repaired = json.loads(files["opencode.json"])["permission"]["bash"]
    assert (repaired, list(repaired)[-1]) == (bash, "npm exec db reset*")


def test_remaining_warning_does_not_rewrite_an_unrelated_allow_rule(tmp_path):
    edit = {"src/*": "allow", "*": "ask"}
    config = {"permission": {"bash": {"ls": "allow", "rm *": "deny", "*": "ask"}, "edit": edit}}
    files = apply_fixes(tmp_path, ROOT | {"opencode.json": json.dumps(config, indent=2)}, unsafe=True)
    permission = json.loads(files["opencode.json"])["permission"]
    assert (list(permission["bash"]), permission["edit"]) == (["ls", "*", "rm *"], edit)


@pytest.mark.parametrize(
    ("rules", "question"),
    [
        ([("shell", "git push *", "deny"), ("shell", "*", "ask")], "bash=git push"),
        ([("bash", "rm *", "deny")], "bash=rm a"),
        ([("read", "**/auth.json", "deny")], "read=auth.json"),
    ],
)
def test_lost_restriction_in_v2_list_is_repaired(tmp_path, rules, question):
    permissions = [dict(zip(("action", "resource", "effect"), rule, strict=True)) for rule in rules]
    front_matter = yaml.safe_dump({"permissions": permissions}, sort_keys=False).strip()
    apply_fixes(tmp_path, ROOT | {AGENT: build_markdown(front_matter)}, opencode="v2")
    assert get_decisions(tmp_path / "repo", [question], "v2") == {question: "deny"}


def test_overridden_allow_rule_stays_with_its_comment_and_a_warning(tmp_path):
    settings = 'permission:\n  bash:\n    ls: allow # reads\n    # Never.\n    "rm *": deny\n    "*": ask'
    expected = 'permission:\n  bash:\n    ls: allow # reads\n    "*": ask\n    # Never.\n    "rm *": deny'
    assert apply_fixes(tmp_path, ROOT | {AGENT: build_markdown(settings)})[AGENT] == build_markdown(expected)
    assert count_findings(tmp_path / "repo") == {"permission-ineffective": 1}


def test_intersection_for_invalid_front_matter_restricts_a_switch(tmp_path):
    files = ROOT | {AGENT: build_markdown("tools:\n  read: true\n  edit: false\npermission:\n  bash:\n    *: deny")}
    apply_fixes(tmp_path, files, unsafe=True)
    expected = {"read=.env": "ask", "read=a": "allow", "edit=a": "deny", "bash=ls": "deny"}
    assert get_decisions(tmp_path / "repo", expected, "v1") == expected


def test_merging_write_into_edit_keeps_allow_rule_that_is_overridden(tmp_path):
    rules = '\n    "docs/*": allow\n    "*": deny'
    apply_fixes(tmp_path, ROOT | {AGENT: build_markdown(f"permissions:\n  write:{rules}\n  edit:{rules}")}, unsafe=True)
    expected = {"edit=docs/a.md": "allow", "edit=src/a.py": "deny"}
    assert get_decisions(tmp_path / "repo", expected, "v1") == expected


def test_restrict_rules_changes_no_rule_that_decides_nothing():
    rules = [PermissionRule(ANY, "docs/*", Decision.ALLOW), PermissionRule(ANY, ANY, Decision.DENY)]
    assert restrict_rules(rules, rules[1:]) == rules


@pytest.mark.parametrize("seed", range(20))
def test_restrict_rules_agrees_with_brute_force(seed):
    rng = random.Random(seed)

    def create_rules():
        patterns = ("".join(rng.choices("ab *?", k=rng.randint(1, 3))) for _ in range(rng.randint(1, 4)))
        effects = (Decision.ALLOW, Decision.ASK, Decision.DENY)
        return [PermissionRule(ANY, pattern, rng.choice(effects), "file") for pattern in patterns]

    for rules, limit in ((create_rules(), create_rules()) for _ in range(10)):
        result = restrict_rules(rules, limit)
        assert {rule.resource for rule in rules} <= {rule.resource for rule in result}
        for text in ("".join(letters) for length in range(1, 5) for letters in product("ab c", repeat=length)):
            own, bound, actual = (find_deciding_rule(side, "bash", text) for side in (rules, limit, result))
            expected = max(own.effect, bound.effect, key=lambda effect: effect.strictness)
            assert actual.effect == (expected if own.is_written else Decision.ALLOW), (rules, limit, text)


@pytest.mark.parametrize("prefix", ["", "\ufeff", "---\ntitle: Notes\n---\n"])
def test_hiding_file_imports_agents_md(tmp_path, prefix):
    files = apply_fixes(tmp_path, ROOT | {"CLAUDE.md": f"{prefix}Never touch the billing tables.\n"})
    assert files["CLAUDE.md"] == f"{prefix}@AGENTS.md\n\nNever touch the billing tables.\n"
    assert count_findings(tmp_path / "repo") == {}


def test_import_is_unsafe_if_agents_md_names_claude_md(tmp_path):
    files = {"AGENTS.md": "Run `make test` first.\n" * 20 + "See CLAUDE.md.\n", "CLAUDE.md": "Never touch billing.\n"}
    assert apply_fixes(tmp_path / "safe", files) == files
    assert apply_fixes(tmp_path / "unsafe", files, unsafe=True)["CLAUDE.md"].startswith("@AGENTS.md\n")
