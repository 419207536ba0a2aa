"""Holds every agent to `[forbid] actions`, and reports the routes that no rule for such an action can close."""

from collections.abc import Iterator

from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import Decision, RuleFamily, Severity
from opencode_report.loaders.opencode.load_order import MANAGED_CONFIG
from opencode_report.messages import Message, public
from opencode_report.permissions.forbidden import find_allowed_form, list_forms
from opencode_report.permissions.formatting import format_example
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.permissions.policy import ToolCall
from opencode_report.permissions.tools import EDIT, READ, SHELL
from opencode_report.rules.permissions.agents import format_agents
from opencode_report.rules.permissions.denials import deny_forbidden_forms
from opencode_report.rules.permissions.ineffective import summarize_occurrences
from opencode_report.rules.permissions.scopes import AgentScope, Violation, iter_agent_scopes
from opencode_report.rules.rule import Priority, rule
from opencode_report.settings import Settings
from opencode_report.utils.grouping import group_by

ORDER = 1220
_FORBID_PUSH = {"opencode-report.toml": '[forbid]\nactions = ["bash=git push"]\n'}
_FORBID_KEYS = {"opencode-report.toml": '[forbid]\nactions = ["read=*.pem"]\n'}
_ALLOWLIST = {"opencode.json": '{"permission": {"bash": {"*": "ask", "git status *": "allow"}}}\n'}
_USE_ALLOWLIST = 'Under `bash`, write `"*": "ask"`, followed by an `allow` rule for each command that agents need.'
FILE_COMMANDS = {
    READ: ("head {}", "cat {}", "tail {}", "grep . {}", "rg . {}", "sed -n p {}", "git diff --no-index /dev/null {}"),
    EDIT: ("sed -i d {}", "tee {}", "echo text > {}", "cat /dev/null > {}", "cp /dev/null {}"),
}
_SCRIPT_COMMANDS = ("sh script.sh", "bash script.sh", "./script.sh", "python script.py", "node script.js")


def _list_agent_scopes(repo: Analysis, settings: Settings) -> list[AgentScope]:
    """Return the agents that `[forbid] actions` holds for. A home directory has none."""
    return list(iter_agent_scopes(repo.loaded.setups, settings)) if repo.repos and settings.forbid.actions else []


@rule(
    id="forbidden-action",
    severity=Severity.ERROR,
    priority=Priority.LOST_RESTRICTION,
    title="An agent may perform a forbidden action",
    family=RuleFamily.POLICY,
    advice="Add `deny` rules for each form of the action, after the rule that allows it.",
    fires=_FORBID_PUSH,
    quiet=_FORBID_PUSH | _ALLOWLIST,
    fixers=[deny_forbidden_forms],
)
def check_forbidden_action(repo: Analysis, settings: Settings) -> Iterator[Diagnostic[Violation]]:
    """Nobody is asked before the agent makes a tool call that the settings forbid under `[forbid] actions`. A command
    counts with any options and arguments, after variable assignments, and inside `env`, `command` or `sh -c`. Built-in
    agents count too, so a repository with no permission rules allows nearly everything."""
    scopes = _list_agent_scopes(repo, settings)
    for entry in settings.forbid.actions:
        violations = (violation for scope in scopes for violation in _find_violations(ToolCall.parse(entry), scope))
        # Whichever built-in rule allows the call, top-level rules are the fix.
        for group in group_by(violations, lambda violation: get_location(violation.found.rule)).values():
            yield _report_violations(entry, group)


def get_location(decider: PermissionRule) -> tuple[str, int | None]:
    """Return the path and line of `decider`, or the repository itself if `decider` is not written in it."""
    return (decider.path, decider.line) if decider.path and decider.path != MANAGED_CONFIG else (".", None)


def _find_violations(call: ToolCall, scope: AgentScope) -> Iterator[Violation]:
    """Yield at most two violations: one by the agent's own rules, and one by the rules that it shares."""
    forms = list_forms(call, scope.policy.dialect, scope.workspace)
    for is_own in (False, True) if scope.agent.rules else (False,):
        policy = scope.restrict_policy(call.tool, is_own=is_own)
        if found := next(filter(None, (find_allowed_form(policy, form, scope.workspace) for form in forms)), None):
            yield Violation(call, scope, found, is_own)


def _report_violations(entry: str, group: list[Violation]) -> Diagnostic[Violation]:
    first, names = group[0], tuple(dict.fromkeys(violation.scope.name for violation in group))
    example, decider = first.found
    if decider.effect == Decision.UNKNOWN:
        detail = Message(", depending on a value that a scan cannot read or on rules too complex to decide")
    elif decider.path == MANAGED_CONFIG:
        detail = Message(", because the managed config allows it")
    else:
        detail = public("" if decider.is_written else ", because OpenCode allows it by default")
    shown = format_example(example.argument, first.call.argument)
    message = Message(
        "{agents} may call `{entry}` without asking{detail}.{example}",
        agents=format_agents(names),
        entry=entry,
        detail=detail,
        example=Message(" Example: `{call}`.", call=shown) if example != first.call else public(""),
    )
    path, line = get_location(decider)
    item = "" if path == "." else names[0]
    summary, is_undecided = summarize_occurrences(message), decider.effect == Decision.UNKNOWN
    return Diagnostic(
        path, line, message, summary, entry, item=item, parts=names, data=first, is_undecided=is_undecided
    )


@rule(
    id="shell-bypasses-forbid",
    severity=Severity.WARNING,
    priority=Priority.SECURITY_RISK,
    title="The shell can read or edit a forbidden file",
    family=RuleFamily.POLICY,
    advice=_USE_ALLOWLIST,
    fires=_FORBID_KEYS | {"opencode.json": '{"permission": {"read": {"*.pem": "deny"}}}\n'},
    quiet=_FORBID_KEYS | _ALLOWLIST,
)
def check_shell_route(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """A `read` or `edit` rule restricts only the file tools. A shell command reaches the same file."""
    scopes = _list_agent_scopes(repo, settings)
    for entry in settings.forbid.actions:
        call = ToolCall.parse(entry)
        if call.tool in FILE_COMMANDS:
            path = call.argument.replace(ANY, "example").replace("?", "x")
            commands = [*(template.format(path) for template in FILE_COMMANDS[call.tool]), *_SCRIPT_COMMANDS]
            if route := _find_shell_route(scopes, commands):
                names, command = route
                message = Message(
                    "{agents} may bypass `{entry}` through the shell, for example with `{command}`.",
                    agents=format_agents(names),
                    entry=entry,
                    command=command,
                )
                yield Diagnostic(".", None, message, cause=entry, parts=names)


@rule(
    id="forbid-forms-only",
    severity=Severity.NOTE,
    title="A forbidden command is blocked, but a script can still run it",
    family=RuleFamily.POLICY,
    advice=_USE_ALLOWLIST,
    fires=_FORBID_PUSH | {"opencode.json": '{"permission": {"bash": {"*git*push*": "deny"}}}\n'},
    quiet=_FORBID_PUSH | _ALLOWLIST,
)
def check_script_route(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """OpenCode matches only the text of a command. An agent that may run unlisted programs can put a forbidden command
    into a script. If a repository has neither this note nor `forbidden-action`, only listed commands run."""
    scopes = _list_agent_scopes(repo, settings)
    route = _find_shell_route(scopes, list(_SCRIPT_COMMANDS))
    for entry in settings.forbid.actions:
        call = ToolCall.parse(entry)
        if route and call.tool == SHELL and not any(any(_find_violations(call, scope)) for scope in scopes):
            message = Message(
                "The ordinary forms of `{entry}` are blocked, but not scripts. {agents} may run `{command}`.",
                entry=entry,
                agents=format_agents(route[0]),
                command=public(route[1]),
            )
            yield Diagnostic(".", None, message, cause=entry, parts=route[0])


def _find_shell_route(scopes: list[AgentScope], commands: list[str]) -> tuple[tuple[str, ...], str] | None:
    """Return the agents that may run one of `commands` without asking, and such a command of the first agent."""
    routes: dict[str, str] = {}
    for scope in scopes:
        for command in commands:
            if scope.policy.find_rule(SHELL, command).effect.may_allow:
                routes.setdefault(scope.name, command)
                break
    return (tuple(routes), next(iter(routes.values()))) if routes else None
