"""The difference between two definitions, for the report and for notebooks."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import escape
from itertools import groupby
from operator import itemgetter

from opencode_report.outputs.views.text import escape_block
from opencode_report.parsers.line_diff import compute_hunks
from opencode_report.parsers.text import normalize_text
from opencode_report.storage.schema.definitions import DefinitionRow, SkillRow
from opencode_report.storage.schema.files import InstructionRow
from opencode_report.utils.text_format import escape_controls, format_count

Copy = DefinitionRow | InstructionRow

_MAX_LINES = 20_000  # of each text, since matching takes time in proportion to the product of the two
_TAGS = {"+": "ins", "-": "del", "@": "i"}
# An untrusted notebook drops style sheets, and keeps simple inline styles such as these.
BACKGROUNDS = {"+": "background-color:rgba(0,114,178,0.17)", "-": "background-color:rgba(213,94,0,0.17)"}
_STYLES = {
    **{sign: f"{tint};text-decoration:none" for sign, tint in BACKGROUNDS.items()},
    "@": "color:gray;font-style:normal",
}


@dataclass
class Diff:
    """From `before` to `after`."""

    before: Copy
    after: Copy

    @cached_property
    def lines(self) -> list[str]:
        before, after = _split_lines(self.before), _split_lines(self.after)
        lines = format_unified_diff(before[:_MAX_LINES], after[:_MAX_LINES])
        if lines and max(len(before), len(after)) > _MAX_LINES:
            lines.append(f"@@ Only the first {_MAX_LINES:,} lines are compared.")
        return lines

    @property
    def size(self) -> str:
        signs = "".join(map(itemgetter(0), self.lines))
        return f"{format_count(signs.count('+'), 'line')} added, {signs.count('-'):,} removed"

    def explain_empty(self, is_diverged: bool) -> str:
        """Return why the diff has no lines. `is_diverged` is whether the audit found that the two differ."""
        before, after = self.before, self.after
        if _split_lines(before) != _split_lines(after):
            return f"They differ only after line {_MAX_LINES:,}, which is as far as a diff reads."
        if before.content_hash != after.content_hash:
            return "They differ only in text that is masked because it may be a secret."
        if isinstance(before, SkillRow) and isinstance(after, SkillRow) and before.folder_hash != after.folder_hash:
            return "SKILL.md is the same in both, but other files in the two directories differ."
        if is_diverged:
            return "They differ only in settings that the audit does not store."
        return "Their texts are the same."

    def html(self) -> str:
        """Return every line in full as HTML, below a header. It needs no style sheet."""
        runs = [("-", [self._format_header("---", self.before)]), ("+", [self._format_header("+++", self.after)])]
        runs += [(sign, list(lines)) for sign, lines in groupby(self.lines, itemgetter(0))]
        body = "\n".join(_render_lines(sign, lines) for sign, lines in runs)
        return f'<pre class="ocr-diff" style="white-space:pre-wrap">{body}</pre>'

    @staticmethod
    def _format_header(signs: str, row: Copy) -> str:
        return " ".join(filter(None, (signs, row.repo, row.path)))

    def to_text(self) -> str:
        """Return the unified diff, below a header."""
        return "\n".join(
            map(
                _escape_line,
                [self._format_header("---", self.before), self._format_header("+++", self.after), *self.lines],
            )
        )


def render_patch(patch: str) -> str:
    """Return a git patch as HTML. Its tabs are kept, so that a copy of it applies."""
    runs = groupby(patch.removesuffix("\n").split("\n"), lambda line: line[:1])
    body = "\n".join(_wrap_lines(sign, str(escape_block("\n".join(lines)))) for sign, lines in runs)
    return f'<pre class="ocr-diff">{body}</pre>'


def _render_lines(sign: str, lines: list[str]) -> str:
    return _wrap_lines(sign, escape("\n".join(map(_escape_line, lines)), quote=False))


def _wrap_lines(sign: str, text: str) -> str:
    return f'<{_TAGS[sign]} style="{_STYLES[sign]}">{text}</{_TAGS[sign]}>' if sign in _TAGS else text


def _escape_line(line: str) -> str:
    return line if line.isprintable() else escape_controls(line.expandtabs(4))


def _split_lines(row: Copy) -> list[str]:
    settings = [row.front_matter or ""] if isinstance(row, DefinitionRow) and row.inline else []
    return settings + _split_text(row.text or b"")


@lru_cache(2)  # Every variant of a family is compared with the same text.
def _split_text(text: bytes) -> list[str]:
    return normalize_text(text).decode().split("\n")


def format_unified_diff(before: list[str], after: list[str]) -> list[str]:
    """Return the lines of a unified diff whose hunk headers give only the line number in `before`."""
    return [
        line
        for hunk in compute_hunks(before, after, context=1)
        for line in (f"@@ line {hunk.old_index + 1}", *(sign + text for sign, text in hunk.lines))
    ]
