"""Repositories whose rules defeat a restriction of the managed config."""

from collections.abc import Iterator

from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import Decision, RuleFamily, Severity
from opencode_report.loaders.opencode.definitions.agents import Agent
from opencode_report.loaders.opencode.load_order import MANAGED_CONFIG
from opencode_report.loaders.opencode.managed import load_managed_config
from opencode_report.messages import Message, public
from opencode_report.permissions.comparison import PermissionChange, find_widenings
from opencode_report.permissions.formatting import format_example, format_permission, format_tool
from opencode_report.permissions.matching import ANY
from opencode_report.rules.examples import build_markdown
from opencode_report.rules.permissions.agents import format_agents
from opencode_report.rules.permissions.forbidden import get_location
from opencode_report.rules.permissions.ineffective import summarize_occurrences
from opencode_report.rules.permissions.scopes import AgentScope, iter_agent_scopes
from opencode_report.rules.rule import Priority, rule
from opencode_report.settings import Settings
from opencode_report.utils.grouping import group_by

ORDER = 1230
_AGENT = ".opencode/agents/release.md"
_MANAGED = {
    "opencode-report.toml": 'managed = "managed.json"\n',
    "managed.json": '{"permission": {"bash": {"git push *": "deny"}}}\n',
}


@rule(
    id="managed-rule-defeated",
    severity=Severity.ERROR,
    priority=Priority.LOST_RESTRICTION,
    title="A repository defeats a rule of the managed config",
    family=RuleFamily.POLICY,
    advice="Remove or narrow the rule on this line, or repeat the managed rule after it.",
    fires=_MANAGED | {_AGENT: build_markdown("permission:\n  bash: allow")},
    quiet=_MANAGED | {"opencode.json": '{"permission": {"bash": "allow"}}\n'},
)
def check_managed_rules(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """An agent can do what the company's config restricts. The setting `managed` names that config, which is installed
    on every machine. Its permission rules do not always win: an agent's own rules come after them, and V1
    keeps a key where the repository first wrote it."""
    if not (settings.managed and repo.repos):
        return
    scopes = iter_agent_scopes(repo.loaded.setups, settings)
    changes = (change for scope in scopes for change in _find_defeated_rules(scope, settings.managed.text))
    for (_, location), group in group_by(changes, lambda change: (change.before, get_location(change.after))).items():
        yield _report_defeated_rule(group, *location)


def _find_defeated_rules(scope: AgentScope, text: str) -> Iterator[PermissionChange]:
    """Yield the calls that the managed config `text` restricts more in an empty repository than in `scope`."""
    alone = load_managed_config(scope.setup.profile.version, text)
    expected = alone.get_policy(alone.agents.get(scope.agent.built_in or scope.name) or Agent("all"))
    changes = find_widenings({scope.name: expected}, {scope.name: scope.policy})
    return (change for change in changes if change.before.path == MANAGED_CONFIG or change.before == change.after)


def _report_defeated_rule(group: list[PermissionChange], path: str, line: int | None) -> Diagnostic:
    first, names = group[0], tuple(dict.fromkeys(change.agent for change in group))
    permission = format_permission(first.tool, first.before.resource)
    call: str = format_tool(first.example.tool)
    if first.example.argument != ANY:
        argument = format_example(first.example.argument, first.before.resource)
        call = Message("{tool}={argument}", tool=call, argument=argument)
    message = Message(
        "The managed config sets {permission} to `{expected}`, but this repository makes it `{actual}`. "
        "{agents} may call `{call}`{condition}.",
        permission=permission,
        expected=first.before.effect,
        actual=first.after.effect,
        agents=format_agents(names),
        call=call,
        condition=public(" after asking" if first.after.effect == Decision.ASK else ""),
    )
    if first.before.effect == Decision.UNKNOWN:
        message = Message("It is unknown whether the managed config's rules for {tool} hold.", tool=permission)
    summary, is_undecided = summarize_occurrences(message), first.after.effect == Decision.UNKNOWN
    return Diagnostic(path, line, message, summary, permission, item=names[0], parts=names, is_undecided=is_undecided)
