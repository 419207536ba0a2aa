"""What could leak, or be turned against the people who use the agent."""

import json
from collections.abc import Iterator
from functools import lru_cache, partial

from opencode_report.advice import ADVICE
from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.result import Analysis
from opencode_report.analysis.skill_files import is_text_file, list_support_files
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import Kind, RuleFamily, Scope, Severity, Status
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import screen_file
from opencode_report.loaders.opencode.definitions.commands import ARGUMENT, CommandSource, find_shell_substitutions
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.messages import Message, public
from opencode_report.parsers.front_matter import parse_document
from opencode_report.rules.builders import (
    find_text_line,
    report_consequence,
    report_definition,
    report_fault,
    select_faults,
)
from opencode_report.rules.examples import build_markdown
from opencode_report.rules.rule import Priority, rule
from opencode_report.settings import Settings
from opencode_report.storage.schema.definitions import DefinitionRow
from opencode_report.vfs.tree import Node

ORDER = 900
_PROVIDER = '{"provider": {"acme": {"options": {"apiKey": "%s"}}}}\n'
_COMMAND = ".opencode/commands/log.md"


@rule(
    id="exposed-secret",
    severity=Severity.ERROR,
    priority=Priority.EXPOSED_SECRET,
    title="A secret is hard-coded",
    family=RuleFamily.RISK,
    advice=ADVICE["secret"],
    fires={"opencode.json": _PROVIDER % "q7Zr2Lk9Vd4Xw8Tb3Nf6"},
    quiet={"opencode.json": _PROVIDER % "{env:ACME_KEY}"},
)
def check_exposed_secret(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """Everyone who can read the repository can use the secret. A secret in a prompt is also sent to the provider."""
    uncommitted = {row.file for row in repo.configs if row.git_ignored or row.scope == Scope.HOME}
    summary, reported_paths = Message("{{n}} secrets are written in plain text."), set()
    for fault in select_faults(repo, LoadOutcome.SECRET):
        reported_paths.add(fault.path)
        if fault.path not in uncommitted:
            message = Message("This {noun} exposes a secret: {cause}.", noun=public(fault.kind.noun), cause=fault.cause)
            yield report_fault(fault, message, summary).replace(cause=fault.kind, item=fault.code)
    for path, secrets in _find_secrets_in_skills(repo).items():
        if path not in reported_paths and not Exclusions(settings.exclusion_patterns).match_path(path):
            for fault in secrets:
                message = Message("This file of a skill exposes a secret: {cause}.", cause=fault.cause)
                yield Diagnostic(path, fault.line, message, summary, cause=Kind.SKILL, item=fault.code)


def _find_secrets_in_skills(repo: Analysis) -> dict[str, list[Fault]]:
    """Return the secrets by real path, for the files other than SKILL.md in the repository's own skills."""
    paths = {row.path for row in repo.skills if row.scope == Scope.REPO and row.path.endswith(f"/{SKILL_FILE}")}
    files = (found.node for setup in repo.loaded.setups for found in setup.definitions)
    secrets: dict[str, list[Fault]] = {}
    for directory in dict.fromkeys(file.directory for file in files if file.display_path in paths):
        secrets |= directory.tree.stages.memoize((_screen_skill, directory.path), partial(_screen_skill, directory))
    return secrets


def _screen_skill(directory: Node) -> dict[str, list[Fault]]:
    files = filter(is_text_file, list_support_files(directory).values())
    return {file.real.display_path: secrets for file in files if (secrets := screen_file(file).secrets)}


@rule(
    id="shell-injection",
    severity=Severity.WARNING,
    priority=Priority.SECURITY_RISK,
    title="A command passes its arguments to a shell",
    family=RuleFamily.RISK,
    advice="Take the arguments out of the substitution, and ask the agent to run the command, "
    "so that permissions apply.",
    fires={_COMMAND: "Summarise !`git log $ARGUMENTS`\n"},
    quiet={_COMMAND: "Summarise $ARGUMENTS, given !`git log -5`\n"},
)
def check_shell_injection(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode pastes the arguments in unquoted and runs the result, with no permission check. In V1, each skill
    is a command too."""
    for row, substitutions in _iter_shell_substitutions(repo):
        if found := list(filter(None, map(ARGUMENT.search, substitutions))):
            message = Message(
                "`/{name}` runs `{argument}` in a shell, so pasted text can run any command.",
                name=public(row.name),
                argument=public(found[0][0]),
            )
            summary = Message("{{n}} commands run their arguments in a shell, so pasted text can run any command.")
            parts = tuple(f"{row.name}:{argument[0]}" for argument in found)
            yield report_definition(row, message, summary).replace(
                line=find_text_line(row, f"!`{found[0].string}"), parts=parts
            )


def _iter_shell_substitutions(repo: Analysis) -> Iterator[tuple[DefinitionRow, list[str]]]:
    """Yield each command, and each skill that serves as one, with the shell commands that its template runs."""
    for command in repo.commands:
        if command.status in (Status.LOADED, Status.MERGED):
            yield command, json.loads(command.shell_substitutions or "[]")
    for skill in repo.skills:
        if skill.status == Status.LOADED and skill.text and b"!`" in skill.text:
            commands = (setup.commands.get(skill.name) for setup in repo.loaded.setups)
            if any(command and command.source == CommandSource.SKILL for command in commands):
                yield skill, _find_skill_substitutions(skill.text)


@lru_cache(maxsize=64)  # Each fix trial asks again.
def _find_skill_substitutions(text: bytes) -> list[str]:
    return find_shell_substitutions(parse_document(text.decode("utf-8", "replace")).body)


@rule(
    id="remote-source",
    severity=Severity.WARNING,
    priority=Priority.SECURITY_RISK,
    title="Instructions or skills come from a URL",
    family=RuleFamily.RISK,
    advice=ADVICE["entry:url"],
    fires={"opencode.json": '{"instructions": ["https://example.com/rules.md"]}\n'},
    quiet={"opencode.json": '{"instructions": ["rules.md"]}\n', "rules.md": "Run `make test`.\n"},
)
def check_remote_source(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """Whoever controls that address can change what the agent does, with no commit and no review."""
    for fault in select_faults(repo, LoadOutcome.REMOTE):
        yield report_consequence(
            fault, "Unreviewed text reaches the agent", "Unreviewed text reaches the agent from {n} entries"
        )


@rule(
    id="hidden-text",
    severity=Severity.WARNING,
    priority=Priority.SECURITY_RISK,
    title="A file contains invisible text",
    family=RuleFamily.RISK,
    advice=ADVICE["invisible"],
    fires={"AGENTS.md": "Run the tests.\U000e0068\U000e0069\n"},
    quiet={"AGENTS.md": "Run the tests. \U0001f469\u200d\U0001f4bb\n"},
)
def check_hidden_text(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """Characters that editors and code review do not show can carry instructions that the model follows."""
    for fault in select_faults(repo, LoadOutcome.HIDDEN_TEXT):
        yield report_consequence(fault, "This {kind} may hide text", "Text may be hidden in {n} places")


@rule(
    id="javascript-header",
    severity=Severity.ERROR,
    priority=Priority.SECURITY_RISK,
    title="Front matter is written in JavaScript",
    family=RuleFamily.RISK,
    advice=ADVICE["javascript"],
    fires={_COMMAND: '---js\n{description: "Show the log"}\n---\nSummarise the log.\n'},
    quiet={_COMMAND: build_markdown("description: Show the log", "Summarise the log.")},
)
def check_javascript_header(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """A `---js` fence asks the parser to run code as the file loads. An audit never runs it."""
    for fault in select_faults(repo, LoadOutcome.JAVASCRIPT):
        yield report_consequence(fault, "Loading this {kind} can run code", "Loading {n} {kind}s can run code")
