"""Rules about instructions that are empty, missing or too long."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator

from opencode_report.advice import get_advice
from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.references import build_symlink
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import RuleFamily, Scope, Severity, Status
from opencode_report.faults import LoadOutcome
from opencode_report.loaders.opencode.instructions import CLAUDE
from opencode_report.messages import Message, format_sentence, join_messages, public
from opencode_report.parsers.text import is_blank
from opencode_report.rules.builders import report_fault, select_faults
from opencode_report.rules.examples import INSTRUCTIONS, ROOT_INSTRUCTIONS
from opencode_report.rules.rule import rule
from opencode_report.settings import Settings
from opencode_report.storage.schema.files import InstructionRow
from opencode_report.utils.grouping import group_by
from opencode_report.vfs.edits import Delete, EditError

ORDER = 620
_MAX_ENTRIES_PER_MESSAGE = 3


def _is_blank(row: InstructionRow) -> bool:
    return row.name == "AGENTS.md" and row.text is not None and is_blank(row.text)


@rule(
    id="empty-instructions",
    severity=Severity.WARNING,
    title="An AGENTS.md is empty",
    family=RuleFamily.COVERAGE,
    advice="Write instructions in it, or remove it.",
    fires={"AGENTS.md": "", "CLAUDE.md": INSTRUCTIONS},
    quiet=ROOT_INSTRUCTIONS,
)
def check_empty_instructions(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """It tells the agent nothing, and it still keeps V1 from falling back to CLAUDE.md."""
    hides = (
        public(" An empty AGENTS.md still hides any CLAUDE.md.") if settings.profile.has_fallback_instructions else ""
    )
    for row in filter(_is_blank, repo.instructions):
        message = public(f"This file is empty, so it gives the agent no instructions.{hides}")
        yield Diagnostic(row.file, None, message, public(f"{{n}} AGENTS.md files are empty.{hides}"))


@check_empty_instructions.fixer
def remove_empty_file(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Remove an empty AGENTS.md if it hides a CLAUDE.md with instructions, which then loads."""
    directory = state.get_node(diagnostic.path).directory
    hidden = (row for row in state.tables.instructions if row.scope == Scope.REPO and row.status != Status.LOADED)
    if any(
        row.path == directory.get_child(CLAUDE).path and not row.link_target and not row.points_to for row in hidden
    ):
        yield Fix([Delete(diagnostic.path)], public("Remove the empty file."))


@rule(
    id="pointer-only",
    severity=Severity.WARNING,
    title="An AGENTS.md only points to another file",
    family=RuleFamily.COVERAGE,
    advice="Replace it with a symlink to that file, which every tool follows.",
    fires={"AGENTS.md": "@CLAUDE.md\n", "CLAUDE.md": INSTRUCTIONS},
    quiet={"AGENTS.md": "-> CLAUDE.md", "CLAUDE.md": INSTRUCTIONS},
)
def check_pointer_only(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode follows neither `@` imports nor Markdown links. The model may read the other file, or may not."""
    loaded = {row.file for row in repo.instructions if row.status == Status.LOADED}
    for row in repo.instructions:
        if row.name == "AGENTS.md" and row.status == Status.LOADED and row.points_to:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(row.path), row.points_to))
            if target not in loaded:
                message = public(f"This file only points to `{target}`, which OpenCode does not load.")
                summary = public("{n} AGENTS.md files only point to a file that OpenCode does not load.")
                yield Diagnostic(row.file, None, message, summary, related=target)


@check_pointer_only.fixer
def link_to_target(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    target = state.get_node(diagnostic.related or "")
    link = build_symlink(diagnostic.path, target.real.path)
    is_only_an_import = len(state.read(diagnostic.path).split()) == 1
    guess = None if is_only_an_import else public("it drops the words around the pointer")
    advice = public(f"Replace it with a symlink to `{target.display_path}`.")
    yield Fix([Delete(diagnostic.path), link], advice, guess, removes=[diagnostic.path] if guess else ())


@rule(
    id="entry-matches-nothing",
    severity=Severity.WARNING,
    title="A config entry matches nothing",
    family=RuleFamily.COVERAGE,
    advice="Correct or remove the entry.",
    fires={".opencode/opencode.json": '{"instructions": ["rules.md"]}\n', ".opencode/rules.md": INSTRUCTIONS},
    quiet={".opencode/opencode.json": '{"instructions": [".opencode/rules.md"]}\n', ".opencode/rules.md": INSTRUCTIONS},
)
def check_unmatched_entries(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode skips an `instructions` or `skills` entry that matches no file, and prints no warning."""
    # Entries on one line share a diagnostic, as they do in the baselines of earlier releases.
    for entries in group_by(
        select_faults(repo, LoadOutcome.NO_MATCH), lambda fault: (fault.path, fault.line, fault.code)
    ).values():
        first = entries[0]
        message = join_messages(" ", (format_sentence(entry.cause) for entry in entries[:_MAX_ENTRIES_PER_MESSAGE]))
        fix = join_messages(" ", dict.fromkeys(get_advice(entry) for entry in entries[:_MAX_ENTRIES_PER_MESSAGE]))
        summary = Message("Nothing loads from {{n}} entries. For example, {cause}.", cause=first.cause)
        parts = tuple(entry.written or "" for entry in entries)
        yield report_fault(first, message, summary).replace(
            advice=fix, related=first.replacement, faults=tuple(entries), parts=parts
        )


@check_unmatched_entries.fixer
def repair_unmatched_entry(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Writes the working path that the loader found. If it found none, the entry is removed."""
    editor, guess = state.open_editor(diagnostic.path), None
    lists = [
        path for path in (("instructions",), ("skills",), ("skills", "paths")) if isinstance(editor.get(path), list)
    ]
    for fault in diagnostic.faults:
        key_paths = [
            (*path, str(n)) for path in lists for n, entry in enumerate(editor.get(path)) if entry == fault.written
        ]
        if not key_paths:
            raise EditError(Message("what the entry names must move elsewhere, and only its author can do that"))
        if fault.replacement and fault.replacement not in editor.get(key_paths[0][:-1]):
            editor.set(key_paths[0], fault.replacement)
        else:
            editor.remove(key_paths[0])
            if not fault.replacement:
                guess = Message("it drops an entry whose file may only be missing from this clone")
    advice = Message("Remove the entry, or correct its path if the file has moved.") if guess else None
    yield Fix([editor.to_edit()], advice, guess)


@rule(
    id="over-budget",
    severity=Severity.WARNING,
    title="The instructions exceed the token budget",
    family=RuleFamily.COVERAGE,
    advice="Move detail into skills or nested AGENTS.md files, "
    "and remove unused skills. `token_budget` sets the limit.",
    fires={"AGENTS.md": INSTRUCTIONS * 2, "opencode-report.toml": "token_budget = 10\n"},
    quiet={**ROOT_INSTRUCTIONS, "opencode-report.toml": "token_budget = 10\n"},
)
def check_budget(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """Instructions, skill descriptions and the default agent's own prompt are sent with every request, which costs
    money and uses up context. MCP tool definitions are sent too, but are not counted.
    """
    for row in repo.repos:
        if row.startup_tokens > settings.token_budget:
            message = public(
                f"Instructions, skill descriptions and the default agent's prompt add about {row.startup_tokens:,} "
                f"tokens to every request, over the budget of {settings.token_budget:,}."
            )
            yield Diagnostic(repo.coverage[0].nearest or ".", None, message)
