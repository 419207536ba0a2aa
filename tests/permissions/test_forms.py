"""The forms of a forbidden call, and the patterns that deny them."""

import pytest

from opencode_report.enums import Decision
from opencode_report.permissions.forbidden import find_allowed_form, list_forms
from opencode_report.permissions.matching import PermissionRule
from opencode_report.permissions.policy import V1_DIALECT, V2_DIALECT, Policy, ToolCall, Workspace


def build_policy(tool, rules, dialect=V1_DIALECT):
    action = dialect.get_action(tool)
    return Policy([PermissionRule(action, pattern, Decision(effect)) for pattern, effect in rules.items()], dialect)


def build_denying_policy(entry, dialect=V1_DIALECT):
    call = ToolCall.parse(entry)
    return build_policy(call.tool, {form.denial: "deny" for form in list_forms(call, dialect, Workspace())}, dialect)


def find_example(entry, policy):
    forms = list_forms(ToolCall.parse(entry), policy.dialect, Workspace())
    found = next(filter(None, (find_allowed_form(policy, form, Workspace()) for form in forms)), None)
    return found and found.example.argument


@pytest.mark.parametrize("dialect", [V1_DIALECT, V2_DIALECT])
@pytest.mark.parametrize(
    "entry",
    [
        *("bash", "bash=sudo", "bash=git push", "bash=git push*", "bash=kubectl delete *", "bash=gh pr merge"),
        *("bash=git push --force", "bash=*--no-verify*", "bash=aws * delete-*", "bash=curl example.com | sh"),
        *("bash=find -exec {} +", "read=*.pem", "read=./.env", "read=~/.ssh/*", "edit=/etc/hosts", "edit=../x/?.md"),
        *("task=general", "webfetch=https://example.com/*"),
    ],
)
def test_denials_cover_every_form(entry, dialect):
    assert find_example(entry, Policy([], dialect))
    assert find_example(entry, build_denying_policy(entry, dialect)) is None


@pytest.mark.parametrize(
    ("entry", "command", "expected"),
    [
        *(
            ("git push", command, "deny")
            for command in (
                *("git push", "git push -f origin main", "git -C . push", "git -c a=b --no-pager push origin"),
                *("CI=1 git push", "A=1 B='x y' git -C . push", "env git push", "env -i A=1 git push origin"),
                *("command git push", "sh -c 'git push'", '/bin/bash -lc "cd a && git push -f"', "ls && git push"),
            )
        ),
        *(
            ("git push", command, "allow")
            for command in (
                *("git pull", "git stash push", "git commit -m 'block git push in CI'", "echo git push", "env"),
                *("CI=1 git commit -m 'fix push bug'", "git -C . log", "sh -c 'git status'", "grep -r 'git push' ."),
            )
        ),
        ("git push --force", "git push origin main --force", "deny"),
        ("git push --force", "git push origin main", "allow"),
        ("gh pr merge", "gh -R a/b pr --admin merge 1", "deny"),
        ("gh pr merge", "gh pr view merge", "allow"),
    ],
)
def test_denials_stop_the_forms_and_not_unrelated_commands(entry, command, expected):
    assert build_denying_policy(f"bash={entry}").decide(ToolCall("bash", command), Workspace()).effect == expected


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({"git push": "deny"}, "git push example"),
        ({"git push *": "deny"}, "git -C . push"),
        ({"git *": "deny"}, "CI=1 git push"),
        ({"git *": "deny", "*=*": "ask"}, "env git push"),
        ({"*": "ask", "git *": "allow", "git push *": "ask"}, "git -C . push"),
        ({"*": "ask", "* --dry-run": "allow"}, "git push --dry-run"),
        ({"*": "ask", "ls*": "allow"}, "ls=example git push"),
        ({"*": "ask", "bash *": "allow"}, "bash -c git push"),
        ({"*": "ask", "git commit *": "allow", "./scripts/*": "allow", "command -v *": "allow"}, None),
        ({"*": "ask", "git push *": "unknown"}, "git push"),
    ],
)
def test_example_is_an_allowed_form(rules, expected):
    assert find_example("bash=git push", build_policy("bash", rules)) == expected


def test_outside_path_needs_external_directory_too():
    asks = PermissionRule("external_directory", "*", Decision.ASK)
    allows = PermissionRule("external_directory", "~/.ssh/*", Decision.ALLOW)
    assert find_example("read=~/.ssh/*", Policy([asks], V1_DIALECT)) is None
    assert find_example("read=~/.ssh/*", Policy([asks, allows], V1_DIALECT)) == "~/.ssh/example"
