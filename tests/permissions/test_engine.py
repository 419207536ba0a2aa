"""The permission engine agrees with brute force on small alphabets, and gives readable examples."""

import itertools
import random

import pytest

from opencode_report import limits
from opencode_report.enums import Decision
from opencode_report.permissions.comparison import find_changes, find_widenings
from opencode_report.permissions.intersection import intersect_rules
from opencode_report.permissions.matching import PermissionRule, find_deciding_rule, matches
from opencode_report.permissions.policy import V1_DIALECT, V2_DIALECT, Policy
from opencode_report.permissions.queries import CallSet, find_allowed_call, is_rule_dead

SEEDS = range(30)
# `c` and `z` are in no generated pattern.
RESOURCES = ["".join(text) for length in range(1, 6) for text in itertools.product("ab c", repeat=length)]
TOOLS = ["bash", "p", "q", "z", "pq", "pz", "zq"]


def create_policy(*rules, dialect=V1_DIALECT):
    numbered = enumerate(rules, start=1)
    return Policy([PermissionRule(a, r, Decision(e), "opencode.json", line) for line, (a, r, e) in numbered], dialect)


def generate_pattern(rng):
    return "".join(rng.choices(["a", "b", "*", "*", "?", " *"], k=rng.randint(1, 3)))


def generate_policy(rng, actions=("bash", "bash", "*")):
    effects = ["allow", "ask", "deny"]
    return create_policy(*((rng.choice(actions), generate_pattern(rng), rng.choice(effects)) for _ in range(4)))


def get_strictness(rules, call):
    return find_deciding_rule(rules, *call).effect.strictness


def list_widened_patterns(before, after):
    return [(change.tool, change.pattern) for change in find_widenings({"a": before}, {"a": after})]


@pytest.mark.parametrize("seed", SEEDS)
def test_find_widenings_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    old, new = (generate_policy(rng, ["bash", "*", "p*", "*q", "p"]) for _ in range(2))
    changes = find_widenings({"a": old}, {"a": new})
    examples = [change.example for change in changes]
    calls = [*itertools.product(TOOLS, RESOURCES[:340]), *examples]
    deciders = {(old.find_rule(*call), new.find_rule(*call)) for call in calls}
    expected = {(before, after) for before, after in deciders if after.effect.strictness < before.effect.strictness}
    assert {(change.before, change.after) for change in changes} == expected
    assert [(old.find_rule(*call), new.find_rule(*call)) for call in examples] == [(c.before, c.after) for c in changes]


@pytest.mark.parametrize("seed", SEEDS)
def test_find_allowed_call_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    policy = generate_policy(rng)
    calls = CallSet("bash", (generate_pattern(rng), generate_pattern(rng)), (generate_pattern(rng) + "a",))

    def is_allowed(text):
        is_member = any(matches(text, p) for p in calls.patterns) and not matches(text, calls.exceptions[0])
        return is_member and policy.find_rule("bash", text).effect == Decision.ALLOW

    if found := find_allowed_call(policy, calls):
        assert is_allowed(found.example.argument)
        assert policy.find_rule(*found.example) == found.rule
    else:
        assert not any(map(is_allowed, RESOURCES))


@pytest.mark.parametrize("seed", SEEDS)
def test_is_rule_dead_agrees_with_brute_force(seed):
    rules = generate_policy(random.Random(seed)).rules
    live = {find_deciding_rule(rules, *call) for call in itertools.product(["bash", "z"], RESOURCES)}
    assert [is_rule_dead(rules, index) for index in range(len(rules))] == [rule not in live for rule in rules]


@pytest.mark.parametrize("seed", SEEDS)
def test_intersect_rules_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    left, right = (generate_policy(rng, ["*", "p*", "*q"]).rules for _ in range(2))
    both = intersect_rules(left, right)
    calls = list(itertools.product(["z", "p", "q", "pq"], RESOURCES[:340]))
    expected = [max(get_strictness(left, call), get_strictness(right, call)) for call in calls]
    assert [get_strictness(both, call) for call in calls] == expected


def test_intersect_rules_keeps_the_original_patterns():
    allowed = create_policy(
        ("*", "*", "deny"), ("read", "*", "allow"), ("bash", "git *", "allow"), ("bash", "ls *", "allow")
    )
    inherited = create_policy(("read", "*.env", "ask"), ("bash", "*--force*", "deny"), ("bash", "npm *", "deny"))
    assert [rule[:3] for rule in intersect_rules(allowed.rules, inherited.rules)] == [
        ("*", "*", "deny"),
        ("read", "*", "allow"),
        ("read", "*.env", "ask"),
        ("bash", "git *", "allow"),
        ("bash", "ls *", "allow"),
        ("bash", "*--force*", "deny"),
    ]


@pytest.mark.parametrize(
    ("rules", "pattern", "expected"),
    [
        ([], "git push *", "git push"),
        ([("bash", "git push", "deny")], "git push *", "git push example"),
        ([("bash", "git *", "deny"), ("bash", "* --dry-run*", "allow")], "git push *", "git push --dry-run"),
        ([("bash", "git push *", "deny")], "git -* push *", "git -x push"),
        ([], "make*>*.env*", "make>example.env"),
    ],
)
def test_find_allowed_call_gives_a_natural_example(rules, pattern, expected):
    assert find_allowed_call(create_policy(*rules), CallSet("bash", (pattern,))).example == ("bash", expected)


def test_find_widenings_compares_decisions():
    push, env, source = ("bash", "git push *", "deny"), ("edit", "*.env", "deny"), ("edit", "src/*", "allow")
    policy = create_policy
    assert list_widened_patterns(policy(push), policy()) == [("bash", "git push *")]
    assert list_widened_patterns(policy(), policy(push)) == []
    assert list_widened_patterns(policy(push), policy((*push[:2], "unknown"))) == [("bash", "git push *")]
    assert list_widened_patterns(policy(source, env), policy(env, source)) == [("edit", "src/*.env")]
    assert list_widened_patterns(policy(("tickets_*", "*", "ask")), policy()) == [("tickets_*", "*")]
    assert list_widened_patterns(policy(("write", "*", "deny"), ("Bash", "*", "deny")), policy(env)) == []
    assert list_widened_patterns(policy(("tasks", "*", "deny")), policy()) == [("tasks", "*")]
    assert list_widened_patterns(policy(push), policy(("shell", *push[1:]), dialect=V2_DIALECT)) == []
    assert list_widened_patterns(policy(push), policy(push, dialect=V2_DIALECT)) == [("bash", "git push *")]


def test_find_widenings_detects_overlapping_tool_patterns():
    server, deletions = ("tickets_*", "*", "allow"), ("*_delete", "*", "deny")
    before, after = create_policy(server, deletions), create_policy(deletions, server)
    assert list_widened_patterns(before, after) == [("tickets_delete", "*")]


def test_find_widenings_compares_a_new_agent_with_build():
    careful = create_policy(("bash", "*", "ask"))
    changes = find_widenings({"build": careful}, {"build": careful, "same": careful, "new": create_policy()})
    assert [(change.agent, change.tool) for change in changes] == [("new", "bash")]


def test_find_changes_reports_both_directions():
    before, after = create_policy(("bash", "rm *", "deny")), create_policy(("edit", "*", "ask"))
    changes = find_changes({"a": before}, {"a": after})
    assert [(c.tool, c.before.effect, c.after.effect, c.is_narrowing) for c in changes] == [
        ("bash", "deny", "allow", False),
        ("edit", "allow", "ask", True),
    ]


def test_queries_answer_unknown_past_the_search_limit(monkeypatch):
    monkeypatch.setattr(limits, "PERMISSION_SEARCH_STEPS", 50)
    strict = create_policy(("bash", "*", "deny"), ("bash", "*" + "long" * 20, "ask"))
    (change,) = find_widenings({"a": create_policy(("bash", "*", "ask"))}, {"a": strict})
    assert (change.after.effect, change.after.path, change.is_narrowing) == ("unknown", "opencode.json", False)
    assert find_allowed_call(strict, CallSet("bash")) is None  # One rule covers all calls, which needs no search.
    loose = create_policy(("bash", "*" + "long" * 20, "allow"))
    assert find_allowed_call(loose, CallSet("bash")).rule.effect == "unknown"
    assert is_rule_dead(strict.rules, 0) is None
    assert [rule.effect for rule in intersect_rules(strict.rules, [])] == ["unknown"]
