"""The rule about a file that makes some tool miss the instructions of another."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache

from opencode_report.analysis.result import Analysis, Gap, GapRow
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.drift.similarity import Text
from opencode_report.editing.editor import decode_lossless, detect_line_ending, encode_lossless
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import RuleFamily, Severity, Status, Tool
from opencode_report.loaders.opencode.instructions import AGENTS, CLAUDE
from opencode_report.messages import Message, public
from opencode_report.parsers.text import is_blank
from opencode_report.rules.examples import ROOT_INSTRUCTIONS
from opencode_report.rules.rule import rule
from opencode_report.rules.tools_in_use import select_gaps
from opencode_report.settings import Settings
from opencode_report.storage.schema.files import InstructionRow
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import Replace
from opencode_report.vfs.tree import Node

ORDER = 610
_MIN_COPY_SIMILARITY = 0.8
_OPENING_BYTES = 300
_BEFORE_TEXT = compile_lazily(rb"(?:\xef\xbb\xbf)?(?:---\r?\n.*?\n---\r?\n)?", re.DOTALL)  # a BOM and front matter
_SUMMARY = public(
    "{n} instruction files differ from the AGENTS.md beside them, so different tools get different instructions."
)


@rule(
    id="hidden-instructions",
    severity=Severity.WARNING,
    title="Different tools read different instruction files",
    family=RuleFamily.COVERAGE,
    advice="Merge the file into AGENTS.md, and replace it with a symlink to AGENTS.md.",
    fires={**ROOT_INSTRUCTIONS, "CLAUDE.md": "Never touch the billing tables.\n"},
    quiet={**ROOT_INSTRUCTIONS, "CLAUDE.md": "@AGENTS.md\n"},
)
def check_hidden_instructions(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode skips a CLAUDE.md beside an AGENTS.md, and Claude Code skips AGENTS.md once it finds a CLAUDE.md.

    AGENTS.override.md hides AGENTS.md from Codex in the same way.
    """
    by_path = {row.path: row for row in repo.instructions}
    hiders = {row.instead: row for row in select_gaps(repo, Gap.INSTRUCTIONS_HIDDEN) if _loses_content(row, by_path)}
    for row in repo.instructions:
        agents = by_path.get(row.path.removesuffix("CLAUDE.md") + "AGENTS.md") if row.name == "CLAUDE.md" else None
        if agents and _is_hidden_from_opencode(row, agents):
            message = public("OpenCode reads the AGENTS.md beside this file instead, and the two differ.")
            if hiders.pop(row.path, None):
                message = public("OpenCode reads only AGENTS.md, Claude Code reads only this file, and the two differ.")
            yield Diagnostic(row.file, None, message, _SUMMARY, related=agents.path)
    for path, gap in hiders.items():
        if path:
            yield _report_hiding_file(path, gap, by_path.get(path))


def _is_hidden_from_opencode(claude: InstructionRow, agents: InstructionRow) -> bool:
    if not (claude.text and _has_own_text(agents)) or claude.status == Status.LOADED or claude.points_to:
        return False
    if b"AGENTS.md" in claude.text[:_OPENING_BYTES]:
        return False  # It opens by sending its reader there, so the rest is meant for Claude Code alone.
    own_lines = set(claude.text.splitlines()).difference((agents.text or b"").splitlines(), [b""])
    return bool(own_lines) and not _is_copy(claude.text, agents.text or b"")


@lru_cache(maxsize=64)  # Each fix trial asks again.
def _is_copy(text: bytes, other: bytes) -> bool:
    return Text(text).measure_similarity(Text(other)) >= _MIN_COPY_SIMILARITY


def _has_own_text(row: InstructionRow) -> bool:
    return not row.points_to and not is_blank(row.text or b"")


def _loses_content(gap: GapRow, by_path: dict[str, InstructionRow]) -> bool:
    hidden, hider = by_path.get(gap.path), by_path.get(gap.instead or "")
    if not (hidden and _has_own_text(hidden)):
        return False
    return not (hider and hider.text and _is_copy(hider.text, hidden.text or b""))


def _report_hiding_file(path: str, gap: GapRow, row: InstructionRow | None) -> Diagnostic:
    message = public(
        f"{gap.reader.label} reads this file instead of `{gap.path}`, so it never gets those instructions."
    )
    target = posixpath.relpath(gap.path, posixpath.dirname(path) or ".")
    if gap.reader == Tool.CODEX:
        fix = public("Merge it into AGENTS.md, and delete it.")
    elif path.startswith("../"):
        fix = public("Add a CLAUDE.md to the repository, as a symlink to AGENTS.md.")
    elif row and row.points_to:
        message = public(f"Claude Code reads this file instead of `{gap.path}`, and this file does not import it.")
        fix = public(
            f"Add `@{target}` on a line of its own, or move any other text into AGENTS.md and delete this file."
        )
    else:
        fix = public(f"Add the line `@{target}` to it, or merge it into AGENTS.md and delete it.")
    file = row.link_target if row and row.link_target else path
    return Diagnostic(file, None, message, _SUMMARY, advice=fix, related=gap.path)


@check_hidden_instructions.fixer
def import_hidden_file(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Import AGENTS.md into the CLAUDE.md that hides it from Claude Code."""
    file, hidden = state.get_node(diagnostic.path), state.get_node(diagnostic.related or "")
    if file.name == CLAUDE and hidden.name == AGENTS:
        guess = None
        if CLAUDE.encode() in state.read(hidden.path) or AGENTS.encode() in state.read(file.path):
            guess = Message("one of the two files names the other, so they may be kept apart on purpose")
        elif "/" in hidden.path:
            guess = Message("files in a subdirectory may be a translation or a template")
        yield add_import(file, hidden, state)._replace(guess=guess)


def add_import(file: Node, imported: Node, state: RepositoryState) -> Fix:
    """Return the fix that starts `file`, below any front matter, with Claude Code's import of `imported`."""
    data = state.read(file.path)
    start, newline = _BEFORE_TEXT.match(data).end(), detect_line_ending(decode_lossless(data))  # type: ignore[union-attr]
    line = f"@{imported.get_path_from(file.real.directory)}"
    edit = Replace(file.real.path, start, start, encode_lossless(line + newline + newline))
    return Fix([edit], public(f"Start `{file.path}` with the line `{line}`."))
