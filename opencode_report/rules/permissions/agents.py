"""Agents that may do what OpenCode's defaults or their own rules mean to forbid."""

from collections.abc import Iterator

from opencode_report.analysis.permissions import decode_policy
from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.permission_maps import append_native_rules
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Decision, RuleFamily, Severity
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.permissions.built_in import V1_PLAN_FILES, V2_PLAN_FILES
from opencode_report.messages import Message, join_with_conjunction, public
from opencode_report.permissions.formatting import format_rule
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.permissions.policy import Policy
from opencode_report.permissions.tools import EDIT
from opencode_report.rules.examples import AGENT_PATH, build_markdown
from opencode_report.rules.permissions.ineffective import report_permission_fault, summarize_occurrences
from opencode_report.rules.rule import Priority, RuleScope, rule
from opencode_report.settings import Settings
from opencode_report.utils.grouping import group_by

ORDER = 1210
_READ_ONLY_AGENTS = ("plan", "explore")


@rule(
    id="plan-can-edit",
    severity=Severity.WARNING,
    priority=Priority.SECURITY_RISK,
    title="The plan agent can edit files",
    family=RuleFamily.RISK,
    scope=RuleScope.SETUP,
    advice="Set `agent.plan.permission.edit` to `deny`.",
    fires={"opencode.json": '{"permission": {"edit": "allow"}}\n'},
    quiet={"opencode.json": '{"agent": {"build": {"permission": {"edit": "allow"}}}}\n'},
)
def check_plan_edits(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic[dict[str, Policy]]]:
    """People rely on the built-in `plan` and `explore` agents to leave files alone. A top-level rule applies to every
    agent and comes after the built-in rules, so a top-level `allow` lifts that restriction."""
    agents = {agent.built_in: agent for agent in setup.agents.values()}
    for layer in setup.top_level.layers:
        allowing = [rule for rule in layer.rules if rule.effect == Decision.ALLOW]
        policies = {name: setup.get_policy(agents[name]) for name in _READ_ONLY_AGENTS if allowing and name in agents}
        policies = {name: policy for name, policy in policies.items() if policy.find_rule(EDIT) in allowing}
        # A config in `.github` is for unattended runs, where nobody switches to `plan`.
        if "plan" in policies and not layer.block.node.real.display_path.startswith(".github/"):
            decider = policies["plan"].find_rule(EDIT)
            cause = Message(
                "the top-level {rule} lets the built-in {names} edit files without asking, "
                "because top-level rules come after the built-in rule that denies editing",
                rule=format_rule(decider),
                names=join_with_conjunction(public(f"`{name}`") for name in policies),
            )
            if decider.is_native:
                keys = join_with_conjunction(public(f"`agents.{name}.permissions`") for name in policies)
                advice = Message("Add a rule that denies `edit` to {keys}.", keys=keys)
            else:
                keys = join_with_conjunction(public(f"`agent.{name}.permission.edit`") for name in policies)
                advice = Message("Set {keys} to `deny`.", keys=keys)
            fault = Fault("top-level-allow", cause, decider.line, advice=advice)
            fault = fault.locate(LoadOutcome.PLAN_EDITS, layer.block.node)
            yield report_permission_fault(fault).with_data(policies)


@check_plan_edits.fixer
def deny_editing(diagnostic: Diagnostic[dict[str, Policy]], state: RepositoryState) -> Iterator[Fix]:
    """Deny `edit` for each agent. `plan` keeps the decision that it has now for its plan files."""
    editor, is_native = state.open_editor(diagnostic.path), diagnostic.data["plan"].find_rule(EDIT).is_native
    plans = (V2_PLAN_FILES if is_native else V1_PLAN_FILES).resource
    for name, policy in diagnostic.data.items():
        effect = policy.find_rule(EDIT, plans).effect if name == "plan" else Decision.DENY
        effects = {ANY: Decision.DENY} | ({} if effect == Decision.DENY else {plans: effect})
        if is_native:
            append_native_rules(editor, ("agents", name), (PermissionRule(EDIT, *pair) for pair in effects.items()))
        else:
            editor.set(("agent", name, "permission", EDIT), effects if plans in effects else Decision.DENY)
    yield Fix([editor.to_edit()])


@rule(
    id="shell-bypasses-edit",
    severity=Severity.NOTE,
    title="An agent that may not edit can run any shell command",
    family=RuleFamily.RISK,
    advice='Under `bash`, write `"*": ask`, followed by an `allow` rule for each command that the agent needs.',
    fires={AGENT_PATH: build_markdown("permission:\n  edit: deny")},
    quiet={AGENT_PATH: build_markdown('permission:\n  edit: deny\n  bash:\n    "*": ask\n    "git diff *": allow')},
)
def check_shell_bypass(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """Denying `edit` removes only the editing tools. A shell command such as `sed -i` still changes files."""
    rows = [row for row in repo.permissions if row.edit == Decision.DENY and row.shell == Decision.ALLOW]
    rows = [row for row in rows if row.agent not in _READ_ONLY_AGENTS]  # OpenCode ships those two that way.
    for denial, group in group_by(rows, lambda row: decode_policy(row).find_rule(EDIT)).items():
        names = tuple(dict.fromkeys(row.agent for row in group))
        message = Message(
            "{agents} may not edit files, but may run any shell command, such as `tee example.txt`.",
            agents=format_agents(names),
        )
        summary = summarize_occurrences(message)
        yield Diagnostic(denial.path or ".", denial.line, message, summary, item=names[0], parts=names)


def format_agents(names: tuple[str, ...]) -> Message:
    quoted = join_with_conjunction((public(f"`{name}`") for name in names), max_count=4)
    return Message("{noun} {names}", noun=public("Agents" if len(names) > 1 else "Agent"), names=quoted)
