"""Permission rules that do not decide the calls that their author meant."""

from collections.abc import Iterator

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import Decision, Kind, RuleFamily, Severity
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.loader import LoadedConfiguration, load_configuration
from opencode_report.loaders.opencode.profiles import Profile
from opencode_report.messages import Message, format_sentence, join_messages, join_with_conjunction, public
from opencode_report.permissions.forbidden import list_denials
from opencode_report.permissions.formatting import format_pattern, format_permission, format_rule, format_tool
from opencode_report.permissions.matching import ANY
from opencode_report.permissions.policy import ToolCall
from opencode_report.rules.builders import report_fault
from opencode_report.rules.examples import AGENT_PATH, build_markdown
from opencode_report.rules.misspelt_keys import find_lost_restrictions
from opencode_report.rules.permissions.analysis import Cause, IneffectiveRule, RuleGroup, find_ineffective_rules
from opencode_report.rules.permissions.foreign_syntax import convert_unknown_key
from opencode_report.rules.permissions.repair import repair_rules
from opencode_report.rules.rule import Priority, RuleScope, rule
from opencode_report.settings import Settings
from opencode_report.utils.grouping import group_by

ORDER = 1200
_ADVICE = "Put broad rules before narrow ones, and use the tool names and patterns that OpenCode checks."
_EXTENTS = {
    Cause.MISSES_ROOT: " at the repository root",
    Cause.ROOT_ONLY: " in subdirectories",
    Cause.BARE_COMMAND: " on a command with arguments",
}
_GROUPED_BY_TOOL = (
    Cause.WRONG_TOOL,
    Cause.MISSES_ROOT,
    Cause.SWITCH_REPLACED,
    Cause.BARE_COMMAND,
    Cause.WRONG_RESOURCE,
)
# What the patterns of a tool are matched against, and the advice. The default is for a tool that has no patterns.
_RESOURCES = {
    "grep": ("the search expression, and not against files", "Set all of `grep` to `ask` or `deny`."),
    "glob": ("the search pattern, and not against the files found", "Set all of `glob` to `ask` or `deny`."),
    "external_directory": ("absolute paths", "Start the pattern with `/`, `~/` or `*`."),
    "webfetch": ("the whole URL", "Start the pattern with `https://`, and end it with `*`."),
}
_NO_RESOURCE = ("nothing but `*`", "Write one action for the whole tool.")
_OUTCOMES = {
    Decision.ALLOW: "allows those calls without asking",
    Decision.ASK: "asks before those calls",
    Decision.DENY: "denies those calls",
}


@rule(
    id="denial-lost",
    severity=Severity.ERROR,
    priority=Priority.LOST_RESTRICTION,
    title="A permission rule fails to restrict",
    family=RuleFamily.RISK,
    scope=RuleScope.SETUP,
    advice=_ADVICE,
    fires={AGENT_PATH: build_markdown('permission:\n  bash:\n    "git push *": deny\n    "*": allow')},
    quiet={AGENT_PATH: build_markdown('permission:\n  bash:\n    "*": allow\n    "git push *": deny')},
    fixers=[convert_unknown_key, repair_rules],
)
def check_denial_lost(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """A `deny` or `ask` rule loads without complaint but never decides, so the agent can do what its author forbade.
    A later, broader rule may override it, its tool's name may be wrong, or its pattern may match nothing."""
    yield from map(_report_group, _find_groups(setup, LoadOutcome.DENIAL_LOST))
    yield from map(report_permission_fault, find_lost_restrictions(setup))


@rule(
    id="permission-ineffective",
    severity=Severity.WARNING,
    title="A permission rule does not work as written",
    family=RuleFamily.RISK,
    scope=RuleScope.SETUP,
    advice=_ADVICE,
    fires={AGENT_PATH: build_markdown('permission:\n  edit:\n    "docs/*": allow\n    "*": deny')},
    quiet={AGENT_PATH: build_markdown('permission:\n  edit:\n    "*": deny\n    "docs/*": allow')},
    fixers=[repair_rules],
)
def check_permission_ineffective(setup: LoadedConfiguration, settings: Settings) -> Iterator[Diagnostic[RuleGroup]]:
    """An `allow` rule never decides, so the agent cannot do its job, or a denial covers less than it seems to.
    Its key may name no tool, its command may lack ` *`, or its pattern may describe the wrong thing."""
    required = list_denials(settings.forbid.actions, setup.profile.dialect)  # These are meant to override other rules.
    calls = map(ToolCall.parse, settings.forbid.actions)
    whole_tools = {setup.profile.dialect.get_action(call.tool) for call in calls if call.argument == ANY}
    for group in _find_groups(setup, LoadOutcome.PERMISSION_INEFFECTIVE):
        decider = group.main.decider
        is_required = decider.resource in required or decider.action.rstrip(ANY) in whole_tools
        if not (decider.effect == Decision.DENY and is_required):
            yield _report_group(group)


@rule(
    id="denied-at-root-only",
    severity=Severity.NOTE,
    title="A file name is denied only at the root",
    family=RuleFamily.RISK,
    scope=RuleScope.SETUP,
    advice="Add the same rule with `*/` before the name.",
    fires={"opencode.json": '{"permission": {"read": {"secrets.yml": "deny"}}}\n'},
    quiet={"opencode.json": '{"permission": {"read": {"secrets.yml": "deny", "*/secrets.yml": "deny"}}}\n'},
)
def check_root_only_denial(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic[RuleGroup]]:
    """Unlike in .gitignore, a bare file name does not match a file of that name in a subdirectory."""
    return map(_report_group, _find_groups(setup, LoadOutcome.DENIED_AT_ROOT_ONLY))


def load_with_lost_denials(start: LaunchContext, profile: Profile) -> LoadedConfiguration:
    """Return the result of `load_configuration`, with a fault for each `denial-lost` diagnostic, for what-if."""
    setup = load_configuration(start, profile)
    faults = map(_create_fault, _find_groups(setup, LoadOutcome.DENIAL_LOST))
    return setup._replace(faults=[*setup.faults, *faults, *find_lost_restrictions(setup)])


def _find_groups(setup: LoadedConfiguration, effect: LoadOutcome) -> Iterator[RuleGroup]:
    for layer, found in find_ineffective_rules(setup):
        groups = (RuleGroup(layer, members, found) for members in group_by(found, _get_edit_key).values())
        yield from (group for group in groups if group.effect == effect)


def _get_edit_key(found: IneffectiveRule) -> object:
    if found.cause == Cause.OVERRIDDEN:
        return found.cause, found.decider
    if found.cause in _GROUPED_BY_TOOL:
        return found.cause, found.rule.action
    return found.cause, found.duplicate or found.rule


def report_permission_fault(fault: Fault) -> Diagnostic:
    """Return the diagnostic for `fault`. All faults with one code become one finding."""
    message = format_sentence(fault.cause)
    diagnostic = report_fault(fault, message, summarize_occurrences(message))
    return diagnostic.replace(cause=fault.code, item=fault.entry)


def summarize_occurrences(first_message: str) -> Message:
    return Message("The first of {{n}} places: {message}", message=first_message)


def _report_group(group: RuleGroup) -> Diagnostic[RuleGroup]:
    return report_permission_fault(_create_fault(group)).with_data(group)


def _create_fault(group: RuleGroup) -> Fault:
    found, block, other_count = group.main, group.layer.block, len(group.members) - 1
    entry = block.key[-1] if block.key else ""
    subject = [format_rule(found.rule)]
    if found.rule.is_switch or found.rule.resource != ANY:
        parent_key = public("tools") if found.rule.is_switch else format_tool(found.rule.written_name)
        subject.append(Message("under `{key}`", key=parent_key))
    if other_count:
        subject.append(Message("and {count:,} more rule{s}", count=other_count, s=public("s" * (other_count > 1))))
    if entry:
        subject.append(Message("of agent `{entry}`", entry=public(entry)))
    reason, advice = _describe_cause(group)
    cause = Message(
        "{subject} {verb} no effect{extent}, because {reason}{outcome}",
        subject=join_messages(" ", subject),
        verb=public("have" if other_count else "has"),
        extent=public(_EXTENTS.get(found.cause, "")),
        reason=reason,
        outcome=_describe_outcome(found),
    )
    parts = tuple(format_permission(*member.rule.pattern) for member in group.members)
    fault = Fault(
        found.cause, cause, found.rule.line, entry=entry, written=format_rule(found.rule), parts=parts, advice=advice
    )
    kind = Kind.AGENT if block.key or block.node.name.endswith(".md") else Kind.CONFIG
    return fault.locate(group.effect, block.node, kind)


def _describe_outcome(found: IneffectiveRule) -> Message:
    """Return the sentence that follows the reason, without its full stop."""
    if found.cause == Cause.NO_TOOL:
        return public("")
    example = Message(", such as {call}", call=format_call(found.example)) if found.example else public("")
    return Message(". OpenCode {outcome}{example}", outcome=public(_OUTCOMES[found.decider.effect]), example=example)


def format_call(call: ToolCall) -> Message:
    """Return `call` in backticks, as `explain --may` takes it."""
    if call.argument == ANY:
        return Message("`{tool}`", tool=format_tool(call.tool))
    return Message("`{tool}={argument}`", tool=format_tool(call.tool), argument=format_pattern(call.argument))


def _describe_cause(group: RuleGroup) -> tuple[Message, Message]:
    """Return why the rules are ineffective, as a clause, and the advice."""
    found = group.main
    duplicate, effect = found.duplicate or found.rule, found.rule.effect
    tool, name = format_tool(found.rule.action), format_tool(found.rule.written_name)
    decider, pattern = format_rule(found.decider), format_pattern(found.replacement)
    rewrite = Message('Write `"{pattern}"`.', pattern=pattern)
    add = Message('Add `"{pattern}": {effect}` after it.', pattern=pattern, effect=effect)
    replacements = (pattern for member in group.members for pattern in member.replacements)
    patterns = join_with_conjunction(Message('`"{pattern}"`', pattern=format_pattern(p)) for p in replacements)
    add_all = Message("Add the same rule for {patterns}.", patterns=patterns)
    match found.cause:
        case Cause.OVERRIDDEN:
            reason = Message("the last matching rule wins, and the broader {rule} comes after it", rule=decider)
            line = found.decider.line
            return reason, Message("Move {rule} from line {line} to above the narrower rules.", rule=decider, line=line)
        case Cause.DISPLACED:
            location = {"rule": format_rule(duplicate), "path": public(duplicate.path), "line": duplicate.line}
            return Message(
                "OpenCode merges it into the position of {rule} in `{path}`, so the broader {decider} comes after it",
                **location,
                decider=decider,
            ), Message(
                "Remove {rule} from line {line} of `{path}`, and keep the rules for `{tool}` in one place.",
                **location,
                tool=tool,
            )
        case Cause.CONTRADICTED:
            return Message(
                "{rule} comes after it, and OpenCode reads both as the one permission `{tool}`", rule=decider, tool=tool
            ), Message("Remove whichever of the two rules you do not mean. OpenCode cannot tell those calls apart.")
        case Cause.SWITCH_REPLACED:
            advice = Message("Remove it from `tools`, and put the rule that you want under `permission.{t}`.", t=tool)
            return Message("`permission` takes precedence over `tools`"), advice
        case Cause.WRONG_TOOL:
            names = {"name": name, "tool": format_tool(found.replacement)}
            reason = Message("OpenCode checks no permission called `{name}`", **names)
            siblings = (other for other in group.layer.rules if other.is_switch == found.rule.is_switch)
            if all(other.action != found.replacement for other in siblings):
                return reason, Message("Write `{tool}` instead of `{name}`.", **names)
            return reason, Message(
                "Remove `{name}`, and put the rules that you want under `{tool}`, which covers the same calls.", **names
            )
        case Cause.COMMAND_AS_TOOL:
            reason = Message("it is a shell command, but this key must be the name of a tool")
            return reason, Message('Move it into the map under `bash`, below any `"*"` rule.')
        case Cause.ABSOLUTE_PATH:
            return Message(
                "V1 matches `{tool}` patterns against paths relative to the git root, "
                "which never start with `~` or `/`",
                tool=tool,
            ), Message("{add} For a file inside the repository, write its path from the root instead.", add=add)
        case Cause.DOT_SLASH:
            return Message("the paths that OpenCode matches never start with `./`"), rewrite
        case Cause.DIRECTORY:
            return Message("it names a directory and matches none of the files in it"), rewrite
        case Cause.BRACES:
            advice = Message('Write one rule for each alternative, such as `"{pattern}"`.', pattern=pattern)
            return Message("OpenCode does not expand braces in a permission pattern"), advice
        case Cause.COLON_STAR:
            return Message("`:*` is Claude Code's syntax, and OpenCode looks for a real colon"), rewrite
        case Cause.PIPELINE:
            reason = Message("OpenCode splits a command line at `|`, `&&` and `;`, and checks each command separately")
            return reason, Message("Write a rule for the one command that must not run, or remove this rule.")
        case Cause.MISSES_ROOT:
            return Message("`**/` needs a directory before the name"), Message(
                "Add a `{effect}` rule for {patterns}, which `**/` misses at the root.",
                effect=effect,
                patterns=patterns,
            )
        case Cause.ROOT_ONLY:
            return Message("a pattern must match the whole path"), add
        case Cause.BARE_COMMAND:
            return Message("a pattern must match the whole command"), add_all
        case Cause.SERVER_NAME:
            return Message("the tools of an MCP server are named `SERVER_TOOL`, which this key does not match"), add_all
        case Cause.NO_TOOL:
            return Message("neither OpenCode nor this repository has a tool named `{name}`", name=name), Message(
                "Write the rule for a tool that exists, such as `bash`, `edit` or `webfetch`, or remove it."
            )
        case Cause.WRONG_RESOURCE:
            resource, remedy = map(public, _RESOURCES.get(found.rule.action, _NO_RESOURCE))
            return Message("`{tool}` patterns are matched against {resource}", tool=tool, resource=resource), remedy
