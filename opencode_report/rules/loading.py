"""Rules about loading: OpenCode does not start, or something does not load as it was written."""

from collections.abc import Iterator
from itertools import chain

from opencode_report.advice import ADVICE
from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.references import build_symlink
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import RuleFamily, Severity
from opencode_report.faults import LoadOutcome
from opencode_report.messages import Message, public
from opencode_report.parsers.codes import FaultCode
from opencode_report.rules.builders import report_consequence, report_fault, select_faults
from opencode_report.rules.config_syntax import repair_file_reference, repair_json_syntax
from opencode_report.rules.examples import AGENT_PATH, COMMAND_PATH, SKILL_PATH, build_markdown, build_skill
from opencode_report.rules.front_matter_indentation import expand_tabs, indent_rules
from opencode_report.rules.front_matter_syntax import repair_front_matter
from opencode_report.rules.mcp import rewrite_entries
from opencode_report.rules.permissions.foreign_syntax import convert_v2_keys
from opencode_report.rules.reference_sources import iter_reference_limit_faults
from opencode_report.rules.rule import Priority, RuleScope, rule
from opencode_report.rules.value_types import repair_value_types
from opencode_report.settings import Settings
from opencode_report.vfs.edits import Delete, Edit

ORDER = 100
_CONFIG_FIXERS = (repair_json_syntax, repair_file_reference)
_INDENTATION_FIXERS = (expand_tabs, indent_rules)
_ON_V2 = {"opencode-report.toml": 'opencode = "v2"\n'}


@rule(
    id="unreadable-repo",
    severity=Severity.ERROR,
    priority=Priority.OUTAGE,
    title="The repository could not be read",
    family=RuleFamily.LOADING,
    scope=RuleScope.UNREADABLE_REPO,
    advice="Do what the message says, then scan again.",
    fires={".git": "gitdir: ../gone\n"},
    quiet={"AGENTS.md": "Run `make test`.\n"},
)
def check_unreadable_repo(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """Nothing is known about the repository, so it must not pass as clean."""
    yield from (Diagnostic(".", None, row.error) for row in repo.repos if row.error)


@rule(
    id="does-not-start",
    severity=Severity.ERROR,
    priority=Priority.OUTAGE,
    title="OpenCode does not start",
    family=RuleFamily.LOADING,
    advice="Correct the invalid syntax or value in the config, agent or command.",
    fires={AGENT_PATH: build_markdown("tools: Read, Grep")},
    quiet={AGENT_PATH: build_markdown('permission:\n  "*": deny\n  read: allow\n  grep: allow')},
    fixers=[*_CONFIG_FIXERS, *_INDENTATION_FIXERS, rewrite_entries, convert_v2_keys, repair_value_types],
)
def check_startup(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """One faulty config, or one value of the wrong type in an agent or a command, is enough to stop V1."""
    for fault in select_faults(repo, LoadOutcome.BLOCKS):
        directory = repo.loaded.start_directories.get(fault, ".")
        location = Message("") if directory == "." else Message(" in `{path}`", path=public(directory))
        arguments = {"where": location, "cause": fault.cause}
        found = report_fault(
            fault,
            Message("OpenCode does not start{where} because {cause}.", **arguments),
            Message("OpenCode does not start{where} because of {{n}} mistakes. For example, {cause}.", **arguments),
        )
        yield found.replace(cause=f"{directory}:{found.cause}")


@rule(
    id="dropped",
    severity=Severity.ERROR,
    title="OpenCode ignores a skill, agent or command",
    family=RuleFamily.LOADING,
    advice="Make the front matter valid YAML that begins on the first line.",
    fires={SKILL_PATH: "<!-- Generated. Do not edit. -->\n" + build_skill("deploy")},
    quiet={SKILL_PATH: build_skill("deploy", "<!-- Generated. Do not edit. -->")},
    fixers=[*_INDENTATION_FIXERS, repair_front_matter, convert_v2_keys, repair_value_types],
)
def check_dropped_definition(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode starts without it and prints no error, so people do not notice that it is missing."""
    for fault in select_faults(repo, LoadOutcome.DROPPED):
        if fault.code != FaultCode.NO_NAME:
            yield report_consequence(fault, "OpenCode ignores this {kind}", "OpenCode ignores {n} {kind}s")


@rule(
    id="restrictions-lost",
    severity=Severity.ERROR,
    priority=Priority.LOST_RESTRICTION,
    title="An agent's restrictions do not apply",
    family=RuleFamily.LOADING,
    advice="Correct the front matter, so that its `permission` block takes effect.",
    fires={AGENT_PATH: build_markdown("permission:\n  bash:\n    *: deny")},
    quiet={AGENT_PATH: build_markdown('permission:\n  bash:\n    "*": deny')},
    fixers=[*_INDENTATION_FIXERS, repair_front_matter, convert_v2_keys],
)
def check_restrictions_lost(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """The agent loads and looks fine, but it may edit files and run commands that its author forbade."""
    for fault in select_faults(repo, LoadOutcome.UNRESTRICTED):
        yield report_consequence(
            fault,
            "OpenCode loads this {kind} without its restrictions",
            "OpenCode loads {n} agents without their restrictions",
        )


@rule(
    id="config-skipped",
    severity=Severity.ERROR,
    priority=Priority.SECURITY_RISK,
    title="Part of a config is skipped",
    family=RuleFamily.LOADING,
    advice="Correct the value on the line that the finding names.",
    fires={"opencode.json": '{"permission": {"bash": "never"}}\n', **_ON_V2},
    quiet={"opencode.json": '{"permission": {"bash": "deny"}}\n', **_ON_V2},
    fixers=[*_CONFIG_FIXERS, rewrite_entries, convert_v2_keys, repair_value_types],
)
def check_config_skipped(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode starts anyway, and silently leaves out what it cannot use, even if that is a restriction."""
    for fault in select_faults(repo, LoadOutcome.SKIPPED):
        yield report_consequence(fault, "OpenCode skips this setting", "OpenCode skips {n} settings")


@rule(
    id="broken-link",
    severity=Severity.ERROR,
    title="A symlink is broken",
    family=RuleFamily.LOADING,
    advice=ADVICE["broken-link"],
    fires={".claude/skills/deploy": "-> ../skills/deploy", "skills/deploy/SKILL.md": build_skill("deploy")},
    quiet={".claude/skills/deploy": "-> ../../skills/deploy", "skills/deploy/SKILL.md": build_skill("deploy")},
)
def check_broken_link(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """The file or directory that the symlink was meant to provide does not load."""
    for fault in select_faults(repo, LoadOutcome.BROKEN_LINK):
        message = Message(
            "The target of this symlink does not exist, so no {noun} loads from it.", noun=public(fault.kind.noun)
        )
        yield Diagnostic(
            fault.path,
            None,
            message,
            Message("The targets of {{n}} symlinks do not exist, so nothing loads from them."),
        )


@check_broken_link.fixer
def retarget_symlink(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Point the symlink at the only path that has the most trailing components of its missing target."""
    link, project = state.get_node(diagnostic.path), state.tables.loaded.project
    assert project
    parts = [part for part in state.tree.read_link(link.path).split("/") if part not in ("", ".", "..")]
    for suffix in ("/".join(parts[start:]) for start in range(len(parts))):
        if targets := {node.real for node in project.find_by_suffix(suffix) if node.exists}:
            (target, *others) = targets
            if not others and not link.is_within(target):
                path = public(target.path)
                guess = Message("it takes `{path}` for the missing target", path=path)
                edits: list[Edit] = [Delete(link.path), build_symlink(link.path, target.path)]
                yield Fix(edits, Message("Point the symlink at `{path}`.", path=path), guess)
            return


@rule(
    id="unreadable-file",
    severity=Severity.ERROR,
    title="A file could not be read",
    family=RuleFamily.LOADING,
    advice=ADVICE["unreadable"],
    fires={AGENT_PATH: build_markdown("options: " + "[" * 70 + "]" * 70)},
    quiet={AGENT_PATH: build_markdown("options: {effort: high}")},
    fixers=[expand_tabs],
)
def check_unreadable_file(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """What OpenCode does with the file is unknown, so it must not pass as clean. `check --base` also reports this for
    a change that makes the settings or the baseline unusable."""
    for fault in chain(select_faults(repo, LoadOutcome.UNREADABLE), iter_reference_limit_faults(repo)):
        found = report_consequence(fault, "The audit could not read this {kind}", "The audit could not read {n} files")
        yield found.replace(cause=fault.read_failure)


@rule(
    id="settings-lost",
    severity=Severity.WARNING,
    title="Front matter has no effect",
    family=RuleFamily.LOADING,
    advice="Make the front matter valid YAML that begins on the first line.",
    fires={COMMAND_PATH: build_markdown("agent: plan\nargument-hint: [file] [level]")},
    quiet={COMMAND_PATH: build_markdown('agent: plan\nargument-hint: "[file] [level]"')},
    fixers=[*_INDENTATION_FIXERS, repair_front_matter],
)
def check_settings_lost(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """The file loads without its description, mode, model or agent, and its front matter is sent as prompt text."""
    for fault in select_faults(repo, LoadOutcome.NO_SETTINGS):
        yield report_consequence(
            fault,
            "OpenCode loads this {kind} without its settings",
            "OpenCode loads {n} {kind}s without their settings",
        )


@rule(
    id="description-cut",
    severity=Severity.WARNING,
    title="A description is cut short",
    family=RuleFamily.LOADING,
    advice=ADVICE["hash"],
    fires={COMMAND_PATH: build_markdown("description: Close ticket #12 and its duplicates")},
    quiet={COMMAND_PATH: build_markdown('description: "Close ticket #12 and its duplicates"')},
)
def check_truncated_description(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """In YAML, ` #` starts a comment. The model chooses by the description, and sees only what comes before it."""
    for fault in select_faults(repo, LoadOutcome.CUT_SHORT):
        yield report_consequence(
            fault, "The description of this {kind} is cut short", "{n} {kind} descriptions are cut short"
        )


@check_truncated_description.fixer
def quote_description(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    editor = state.open_front_matter(diagnostic.path)
    yield Fix([editor.set_line(("description",), editor.get_raw_value(("description",))).to_edit()])
