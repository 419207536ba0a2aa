"""Restrictions that work as written, but that another tool, another agent or the environment makes moot."""

from collections.abc import Iterator

from opencode_report.analysis.permissions import build_agent_graph
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import Decision, RuleFamily, Severity, Version
from opencode_report.loaders.opencode.definitions.agents import Agent
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.messages import Message, join_with_conjunction, public
from opencode_report.permissions.comparison import find_widenings
from opencode_report.permissions.formatting import format_pattern, format_rule, format_tool
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.permissions.policy import Policy, Workspace
from opencode_report.permissions.tools import EDIT, PATH_TOOLS, READ, SHELL, TASK
from opencode_report.rules.examples import AGENT_PATH, build_markdown
from opencode_report.rules.permissions.analysis import list_layer_scopes
from opencode_report.rules.permissions.forbidden import FILE_COMMANDS
from opencode_report.rules.permissions.ineffective import format_call, summarize_occurrences
from opencode_report.rules.permissions.targets import create_example
from opencode_report.rules.rule import RuleScope, rule
from opencode_report.settings import Settings

ORDER = 1215
_MAX_DENIAL_COUNT = 5  # The commands that print one denied file usually print all.
_READ_ONLY = "mode: primary\npermission:\n  edit: deny\n  bash: deny"
_DENY_PUSH = {"opencode.json": '{"permission": {"bash": {"git push *": "deny"}}}\n'}


def _report_rule(written: PermissionRule, message: Message, item: str = "") -> Diagnostic:
    summary = summarize_occurrences(message)
    return Diagnostic(written.path or ".", written.line, message, summary, item=item)


@rule(
    id="delegation-bypasses-denial",
    severity=Severity.NOTE,
    title="An agent can start a subagent that does what it may not",
    family=RuleFamily.RISK,
    scope=RuleScope.SETUP,
    advice="If the agent must not delegate that, add `task: deny`, or list the subagents that it may start.",
    fires={AGENT_PATH: build_markdown(_READ_ONLY)},
    quiet={AGENT_PATH: build_markdown(f"{_READ_ONLY}\n  task: deny")},
)
def check_delegation_bypass(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """A subagent keeps its own permissions, so an agent that is denied `edit` or `bash` can have another do it.
    A subagent that the agent's `task` rules name is taken to be intended."""
    if not any(agent.rules for agent in setup.agents.values()):
        return
    graph, reported = build_agent_graph(setup), set()
    for tool in (EDIT, SHELL):
        decisions = {name: policy.find_rule(tool).effect for name, policy in graph.policies.items()}
        for name, subagents in graph.find_routes(decisions).items():
            policy = graph.policies[name]
            denial = policy.find_rule(tool)
            if name in reported or denial.effect != Decision.DENY or denial not in setup.agents[name].rules:
                continue
            # An agent that has the shell needs no subagent, which `shell-bypasses-edit` reports.
            has_shell = policy.find_rule(SHELL).effect == Decision.ALLOW
            unnamed = (other for other in subagents if policy.find_rule(TASK, other).resource == ANY)
            subagent = min(
                unnamed, key=lambda other: (graph.modes[other] == "primary", other != "general"), default=None
            )
            if subagent and not has_shell:
                reported.add(name)
                message = Message(
                    "Agent `{name}` is denied `{tool}`, but can use `task` to start `{subagent}`, "
                    "which may call {call}.",
                    name=public(name),
                    tool=public(tool),
                    subagent=public(subagent),
                    call=format_call(create_example(tool, ANY)),
                )
                yield _report_rule(denial, message, item=name)


@rule(
    id="tools-lifts-denial",
    severity=Severity.NOTE,
    title="`true` under `tools` lifts a top-level restriction",
    family=RuleFamily.RISK,
    scope=RuleScope.SETUP,
    advice="Remove the `true` entry, so that the top-level rules apply to this agent.",
    fires=_DENY_PUSH | {AGENT_PATH: build_markdown("tools:\n  bash: true")},
    quiet=_DENY_PUSH | {AGENT_PATH: build_markdown("tools:\n  edit: false")},
)
def check_lifting_switches(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """In an agent, `true` under `tools` does more than offer the tool. It allows every call of it, and comes after the
    `deny` and `ask` rules that the config gives to all agents."""
    if all(rule.effect == Decision.ALLOW or rule.is_switch for rule in setup.top_level.rules):
        return
    shared = setup.get_policy(Agent("all"))
    for name, agent in setup.agents.items():
        if not any(rule.is_switch and rule.effect == Decision.ALLOW for rule in agent.rules):
            continue
        changes = find_widenings({name: shared}, {name: setup.get_policy(agent)})
        # Turning a whole tool off for all agents and on for one is the documented use of `tools`.
        lifted = (c for c in changes if c.after.is_switch and c.before.is_written and not _denies_tool(c.before))
        if change := max(lifted, key=lambda change: change.before.effect.strictness, default=None):
            message = Message(
                "{switch} under `tools` lifts the top-level {rule}, so agent `{name}` may call {call} without asking.",
                switch=format_rule(change.after),
                rule=format_rule(change.before),
                name=public(name),
                call=format_call(create_example(change.tool, change.pattern)),
            )
            yield _report_rule(change.after, message, item=name)


def _denies_tool(written: PermissionRule) -> bool:
    return written.resource == ANY and written.effect == Decision.DENY and len(written.local_key) < 3


@rule(
    id="shell-bypasses-read",
    severity=Severity.NOTE,
    title="An agent that may not read a file can print it with the shell",
    family=RuleFamily.RISK,
    scope=RuleScope.SETUP,
    advice='Under `bash`, write `"*": ask`, and allow only commands that cannot print a file.',
    fires={"opencode.json": '{"permission": {"read": {"*.pem": "deny"}, "bash": {"*": "ask", "rg *": "allow"}}}\n'},
    quiet={"opencode.json": '{"permission": {"read": {"*.pem": "deny"}, "bash": {"*": "ask", "ls *": "allow"}}}\n'},
)
def check_read_bypass(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """A denial under `read` covers only the `read` tool. A command such as `cat` or `rg` prints the same file."""
    reported: set[str | None] = set()
    for name, agent in setup.agents.items():
        written = (*setup.top_level.rules, *agent.rules) if agent.is_usable else ()
        denials = [r for r in written if r.action == READ and r.effect == Decision.DENY and r.path not in reported]
        if denials and (found := _find_printing_command(setup.get_policy(agent), denials)):
            reported.add(found[0].path)
            message = Message(
                "{rule} under `{key}` does not cover the shell, where agent `{name}` may call {call} without asking.",
                rule=format_rule(found[0]),
                key=public(READ) if len(found[0].local_key) == 3 else format_tool(found[0].local_key[0]),
                name=public(name),
                call=found[1],
            )
            yield _report_rule(found[0], message)


def _find_printing_command(policy: Policy, denials: list[PermissionRule]) -> tuple[PermissionRule, Message] | None:
    """Return the first of `denials` whose example file an allowed command prints, with that call."""
    for denial in denials[:_MAX_DENIAL_COUNT]:
        path = create_example(READ, denial.resource).argument
        if policy.find_rule(READ, path).effect == Decision.DENY:
            for template in FILE_COMMANDS[READ]:
                if policy.find_rule(SHELL, template.format(path)).effect == Decision.ALLOW:
                    command = public(template.removesuffix("{}"))
                    return denial, Message("`bash={command}{path}`", command=command, path=format_pattern(path))
    return None


@rule(
    id="relative-pattern-without-git",
    severity=Severity.NOTE,
    title="A path pattern matches nothing outside git",
    family=RuleFamily.RISK,
    scope=RuleScope.SETUP,
    versions=[Version.V1],
    advice="Run `git init`, or start each pattern with `*/`.",
    fires={AGENT_PATH: build_markdown('permission:\n  edit:\n    "lib/*": deny')},
    quiet={AGENT_PATH: build_markdown('permission:\n  edit:\n    "*/lib/*": deny')},
)
def check_relative_patterns(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """V1 matches `read` and `edit` patterns against paths relative to the git root. Without git, they are relative
    to `/`, so a pattern that starts at the project's directory never matches."""
    if setup.start.git_root:
        return
    for layer, agent in ((layer, agent) for layers, agent in list_layer_scopes(setup) for layer in layers):
        rules = (rule for rule in layer.rules if rule.action in PATH_TOOLS and rule.resource[:1] not in "*/~$")
        calls = {rule: create_example(rule.action, rule.resource) for rule in rules}
        policy, workspace = setup.get_policy(agent), Workspace(git_root=None)
        if missed := [
            rule
            for rule, call in calls.items()
            if policy.decide(call, workspace).effect != rule.effect == policy.find_rule(*call).effect
        ]:
            patterns = [Message('`"{pattern}"`', pattern=format_pattern(rule.resource)) for rule in missed]
            message = Message(
                "This directory is not in git, so V1 matches paths relative to `/`, "
                "and {patterns} {verb} calls such as {call}.",
                patterns=join_with_conjunction(patterns, max_count=3),
                verb=public("miss" if len(missed) > 1 else "misses"),
                call=format_call(calls[missed[0]]),
            )
            yield _report_rule(missed[0], message, item=layer.block.key[-1] if layer.block.key else "")
