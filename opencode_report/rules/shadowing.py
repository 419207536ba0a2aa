"""Rules about agents and commands that have the same name as another definition."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import ContentRelation, Kind, RuleFamily, Severity, ShadowingOutcome, Version
from opencode_report.messages import Message, join_with_conjunction, public
from opencode_report.rules.examples import SKILL_PATH, build_markdown, build_skill
from opencode_report.rules.rule import rule
from opencode_report.rules.skill_copies import report_loss, select_losses
from opencode_report.settings import Settings
from opencode_report.storage.schema.comparisons import ShadowingRow
from opencode_report.storage.schema.definitions import DefinitionRow
from opencode_report.utils.lazy_regex import compile_lazily

ORDER = 510
_WORD = compile_lazily(r"[\w-]+")
_SKILL_PHRASES = ("{} skill", "skill {}", "skill name {}", "skill named {}", "skill called {}")


@rule(
    id="definition-replaced",
    severity=Severity.WARNING,
    title="An agent or command is replaced by a different one",
    family=RuleFamily.SHADOWING,
    advice="Remove one of the two, or give each its own name.",
    fires={".opencode/command/ship.md": "Ship by hand.\n", ".opencode/commands/ship.md": "Ship with the pipeline.\n"},
    quiet={".opencode/commands/ship.md": "Ship with the pipeline.\n"},
)
def check_definition_replaced(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """Only one takes effect, so edits to the other have no effect."""
    for row in select_losses(repo, ShadowingOutcome.SHADOWED, ContentRelation.DIVERGED, Kind.AGENT, Kind.COMMAND):
        wins = public("replaces it" if row.certain else "usually replaces it, but V1 may load either")
        message = public(f"The {row.kind} `{row.name}` differs from `{row.winner}`, which {wins}.")
        yield report_loss(row, message, public(f"{{n}} {row.kind}s are replaced by a different one of the same name."))


@rule(
    id="merged-definition",
    severity=Severity.NOTE,
    title="An agent or command is merged from several places",
    family=RuleFamily.SHADOWING,
    advice="Define it in one place, unless you keep its settings and its prompt apart on purpose.",
    fires={
        "opencode.json": '{"agent": {"qa": {"mode": "subagent"}}}\n',
        ".opencode/agents/qa.md": build_markdown("description: Tests."),
    },
    quiet={".opencode/agents/qa.md": build_markdown("description: Tests.\nmode: subagent")},
)
def check_merged_definition(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """The later definition overrides the earlier one key by key, so no single file shows the result."""
    parts = {(row.kind, row.name, row.path): row for row in (*repo.agents, *repo.commands)}
    for kind, subject in ((Kind.AGENT, public("prompt")), (Kind.COMMAND, public("template"))):
        losses = select_losses(repo, ShadowingOutcome.MERGED, ContentRelation.DIVERGED, kind)
        pairs = [(parts.get((kind, row.name, row.winner)), parts.get((kind, row.name, row.loser))) for row in losses]
        replaced = {inline.name: inline for file, inline in pairs if file and inline and _replaces_prompt(file, inline)}
        summary = public(f"{{n}} {kind} definitions are merged with a later one of the same name.")
        if replaced:
            names = join_with_conjunction(public(f"`{name}`") for name in replaced)
            summary = Message(
                "{summary} A Markdown file replaces the {what} of {names}.", summary=summary, what=subject, names=names
            )
        for row in losses:
            message = public(f"`{row.winner}` is merged over the {kind} `{row.name}`.")
            found = report_loss(
                row,
                message,
                summary if replaced else Message("{summary} For example, {message}", summary=summary, message=message),
            )
            if (inline := replaced.get(row.name)) and inline.path == row.loser:
                message = public(
                    f"The body of `{row.winner}` replaces the {subject} that this config gives `{row.name}`."
                )
                fix = public(
                    f"Move what you still need of the {subject} into `{row.winner}`, and remove it from the config."
                )
                found = found.replace(line=inline.line, message=message, advice=fix)
            yield found


def _replaces_prompt(file: DefinitionRow, inline: DefinitionRow) -> bool:
    """Return whether the prompt of `inline` is lost. One that only includes `file` is not."""
    return inline.inline and not file.inline and (inline.text or b"").strip() not in (file.text or b"")


@rule(
    id="slash-command-taken",
    severity=Severity.NOTE,
    title="A skill loses its slash command",
    family=RuleFamily.SHADOWING,
    versions=[Version.V1],
    advice="Rename the skill or the command, or make the command tell the agent to load the skill.",
    fires={".opencode/skills/review/SKILL.md": build_skill("review")},
    quiet={SKILL_PATH: build_skill("deploy")},
)
def check_slash_command_taken(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """In V1 every skill is also a slash command, unless a command has its name. A command that is there to start the
    skill is not reported."""
    losses = select_losses(repo, ShadowingOutcome.SLASH_COMMAND, ContentRelation.DIVERGED, Kind.COMMAND)
    texts = {(command.path, command.name): command.text for command in repo.commands} if losses else {}
    for row in losses:
        if not _invokes_skill((texts.get((row.winner, row.name)) or b"").decode(), row):
            message = public(f"`/{row.name}` runs a command, and not this skill.")
            yield report_loss(
                row, message, public("{n} skills lose their slash command to a command of the same name.")
            )


def _invokes_skill(template: str, row: ShadowingRow) -> bool:
    """Return whether `template` names the skill's file, or has its name next to the word "skill"."""
    file = "/".join(row.loser.split("/")[-2:])
    words = f" {' '.join(_WORD.findall(template.lower()))} "
    phrases = (form.format(" ".join(_WORD.findall(row.name.lower()))) for form in _SKILL_PHRASES)
    return f"/{file}" in template or any(f" {phrase} " in words for phrase in phrases)
