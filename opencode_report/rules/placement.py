"""Rules about a name or a path that does not lead where its author meant, or that leaves the repository."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator

from opencode_report.advice import ADVICE
from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.references import build_move_edits, resolve_parent
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Kind, RuleFamily, Severity, Status
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.opencode.definitions.agents import BUILT_IN_AGENTS
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.messages import Message, public
from opencode_report.parsers.codes import FaultCode
from opencode_report.rules.builders import report_consequence, report_definition, report_fault, select_faults
from opencode_report.rules.examples import AGENT_PATH, COMMAND_PATH, SKILL_PATH, build_markdown, build_skill
from opencode_report.rules.rule import RuleScope, rule
from opencode_report.settings import Settings
from opencode_report.utils.suggestions import find_closest_match
from opencode_report.vfs.edits import Delete, EditError
from opencode_report.vfs.tree import Node

ORDER = 105
_DOCUMENTS = ("readme", "license", "contributing")
_REFUSED = (Status.REJECTED, Status.IGNORED)
_MAX_SUGGESTIONS = 200


@rule(
    id="unknown-agent",
    severity=Severity.WARNING,
    title="A command or config names an agent that does not exist",
    family=RuleFamily.LOADING,
    scope=RuleScope.SETUP,
    advice="Define that agent, or remove the key.",
    fires={COMMAND_PATH: build_markdown("agent: reviewer")},
    quiet={COMMAND_PATH: build_markdown("agent: reviewer"), AGENT_PATH: build_markdown("mode: subagent")},
)
def check_unknown_agent(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """It fails for everyone who does not have an agent of that name in their home directory."""
    refused = (d.name for d in setup.definitions if d.kind == Kind.AGENT and d.status in _REFUSED)
    known = {*setup.agents, *refused}  # A refused agent has a diagnostic of its own.
    for name, node, kind, key, line in _list_agent_references(setup):
        if isinstance(name, str) and name and name not in known and "{env:" not in name:
            cause = Message("`{key}` names `{name}`, which is not an agent here", key=public(key), name=name)
            advice = check_unknown_agent.fix
            if (guess := _suggest_agent(name, setup)) in known:
                advice = Message(
                    "Replace `{name}` with `{guess}`, if that is the agent you mean.", name=name, guess=public(guess)
                )
            lead = public("This command fails" if kind == Kind.COMMAND else "OpenCode has no default agent")
            yield report_fault(
                Fault(key, cause, line, advice=advice).locate(LoadOutcome.UNKNOWN_AGENT, node, kind),
                Message("{lead} because {cause}.", lead=lead, cause=cause),
                Message(
                    "{{n}} {kind}s name an agent that does not exist. For example, {cause}.", kind=kind, cause=cause
                ),
            )


def _list_agent_references(setup: LoadedConfiguration) -> Iterator[tuple[object, Node, Kind, str, int]]:
    """Yield the value, file, kind, key and line of each effective setting that names an agent."""
    for command in setup.commands.values():
        if part := next((part for part in command.parts[::-1] if "agent" in part.settings), None):
            yield part.settings["agent"], part.node, Kind.COMMAND, "agent", part.get_line("agent")
    key = "default_agent"
    if config := next((config for config in reversed(setup.configs) if key in config.data), None):
        yield config.data[key], config.node, Kind.CONFIG, key, config.get_line((key,))


def _suggest_agent(name: str, setup: LoadedConfiguration) -> str | None:
    """Return the agent nearest to `name`. A suggestion is published, so it is never from a home directory."""
    agents = [d for d in setup.definitions if d.kind == Kind.AGENT and d.node.tree is setup.start.directory.tree]
    spellings = {name: name for name in BUILT_IN_AGENTS} | {
        form: d.name for d in agents for form in (d.path_name, d.name)
    }
    return spellings.get(find_closest_match(name.rpartition(":")[2], list(spellings)[:_MAX_SUGGESTIONS]) or "")


@check_unknown_agent.fixer
def correct_agent_name(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Correct an agent name that has the wrong letter case, or the prefix of a Claude Code plugin."""
    found = state.find_definition(diagnostic)
    if found and not found[0].config and (written := found[0].get_string("agent")):
        names = [name for name in found[1].agents if name.lower() == written.rpartition(":")[2].lower()]
        if len(names) == 1:
            edit = state.open_front_matter(diagnostic.path).set(("agent",), names[0]).to_edit()
            guess = Message("a plugin may define `{name}`", name=written) if ":" in written else None
            yield Fix([edit], Message("Write `agent: {name}`.", name=public(names[0])), guess)


@rule(
    id="readme-loaded",
    severity=Severity.WARNING,
    title="A README loads as an agent, a command or a skill",
    family=RuleFamily.LOADING,
    advice="Move the file out of that directory, or give it another extension, such as `.txt`.",
    fires={".opencode/agents/README.md": "Our agents.\n"},
    quiet={".opencode/README.md": "Our agents.\n"},
)
def check_readme_loaded(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode loads every Markdown file in those directories. As an agent, a README has no restrictions."""
    for row in repo.iter_definitions():
        is_document = row.path.rpartition("/")[2].lower().removesuffix(".md") in _DOCUMENTS
        if is_document and row.status == Status.LOADED and row.description is None:
            yield report_definition(
                row,
                Message(
                    "OpenCode loads this documentation file as the {kind} `{name}`.",
                    kind=row.kind,
                    name=public(row.name),
                ),
                Message("OpenCode loads {{n}} documentation files as {kind}s.", kind=row.kind),
            )


@check_readme_loaded.fixer
def unload_document(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Rename the file to `.mdown`, another Markdown suffix, so that it keeps its directory and relative links."""
    found = state.find_definition(diagnostic)
    guess = Message("it turns off an agent or command that may be in use")
    if found and found[0].node.is_link:
        yield Fix([Delete(resolve_parent(found[0].node))], Message("Remove the symlink."), guess, [diagnostic.path])
    elif found:
        destination = diagnostic.path.removesuffix(".md") + ".mdown"
        advice = public(f"Rename it to `{posixpath.basename(destination)}`, which is still Markdown but does not load.")
        yield Fix(build_move_edits(diagnostic.path, destination, state), advice, guess, [diagnostic.path])


@rule(
    id="misplaced-file",
    severity=Severity.WARNING,
    title="A file is misplaced or misspelt",
    family=RuleFamily.LOADING,
    advice="Move or rename it.",
    fires={".opencode/skills/deploy/skill.md": build_skill("deploy")},
    quiet={SKILL_PATH: build_skill("deploy"), "docs/agents.md": "About agents.\n"},
)
def check_misplaced_file(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode reads only exact names in exact places, and prints no warning about a file that almost matches."""
    for row in repo.unread:
        if row.should_be:
            paths = {"path": public(row.path), "expected": public(row.should_be)}
            message = Message("OpenCode never reads `{path}`, because it looks for `{expected}`.", **paths)
            summary = Message(
                "OpenCode never reads {{n}} files, such as `{path}`, which should be `{expected}`.", **paths
            )
            yield Diagnostic(row.path, None, message, summary, advice=row.fix, related=row.should_be)


@check_misplaced_file.fixer
def move_misplaced_file(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    if not diagnostic.related:
        return
    file, destination = state.get_node(diagnostic.path), state.get_node(diagnostic.related)
    if file.name == destination.name == SKILL_FILE:  # A skill takes its other files along.
        file, destination = file.directory, destination.directory
    if file.is_link:
        raise EditError(public(f"`{file.display_path}` is a symlink"))
    yield Fix(
        build_move_edits(file.path, resolve_parent(destination), state),
        public(f"Move `{file.display_path}` to `{destination.display_path}`."),
    )


@rule(
    id="link-leaves-repo",
    severity=Severity.WARNING,
    title="A symlink points outside the repository",
    family=RuleFamily.LOADING,
    advice=ADVICE["link"],
    fires={".claude/skills/deploy": "-> ../../../team-skills/deploy"},
    quiet={".claude/skills/deploy": "-> ../../skills/deploy", "skills/deploy/SKILL.md": build_skill("deploy")},
)
def check_external_link(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """It works only on machines that have the target at that place. A scan does not follow it."""
    for fault in select_faults(repo, LoadOutcome.OUTSIDE):
        if fault.code == FaultCode.SYMLINK_LEAVES:
            message = Message("This symlink points outside the repository, so what loads differs between machines.")
            summary = Message("{{n}} symlinks point outside the repository, so what loads differs between machines.")
            yield Diagnostic(fault.path, None, message, summary)


@rule(
    id="not-followed",
    severity=Severity.NOTE,
    title="A setting depends on something outside the repository",
    family=RuleFamily.LOADING,
    advice="Run `opencode-report explain` in a checkout, which reads your environment and follows the reference.",
    fires={"opencode.json": '{"agent": {"plan": {"steps": {env:STEPS}}}}\n'},
    quiet={"opencode.json": '{"model": "{env:MODEL}"}\n'},
)
def check_unfollowed_path(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """A scan reads neither your environment nor files outside the repository, so this part is unknown."""
    for fault in repo.faults:
        entry_leaves = fault.effect == LoadOutcome.OUTSIDE and fault.code != FaultCode.SYMLINK_LEAVES
        if entry_leaves or fault.code == FaultCode.NOT_FOLLOWED:
            found = report_consequence(fault, "The audit could not check this", "The audit could not check {n} places")
            yield found.replace(advice=None)
