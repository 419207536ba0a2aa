"""A review as text, Markdown or JSON."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from opencode_report.outputs.ci.encoding import to_printable_json
from opencode_report.outputs.ci.json_report import serialize_finding
from opencode_report.outputs.review.summary import Code, Phrase, Section, SummaryEntry, build_headline, build_sections
from opencode_report.outputs.terminal.styling import style_text, wrap_text
from opencode_report.review.changes import Review
from opencode_report.review.items import ReviewItem
from opencode_report.storage.schema.extensions import ExtensionRow
from opencode_report.utils.text_format import escape_controls, format_count, truncate_text

_MAX_COMMENT_BYTES = 60_000  # GitHub refuses a comment of more than 65,536 characters.
_MAX_SUMMARY_LINES = 200
# Entries per section and lines per entry, for the risky sections and for the others. The first that fits is used.
_SIZES = (
    ((100, 40), (100, 40)),
    ((100, 20), (30, 10)),
    ((100, 12), (15, 4)),
    ((40, 8), (10, 2)),
    ((40, 6), (8, 0)),
    ((25, 3), (5, 0)),
    ((15, 2), (3, 0)),
    ((10, 0), (3, 0)),
    ((3, 0), (1, 0)),
    ((1, 0), (1, 0)),
)
_MAX_LINE_LENGTH = 1000
_MAX_NAME_LENGTH = 200
_MAX_PIECES = 400
_COLORS = {"+": "green", "-": "red"}


def format_review_text(review: Review) -> str:
    title = style_text(_to_text(build_headline(review)), bold=True)
    return _fit_summary(title, build_sections(review), _format_text_section)


def _fit_summary(title: str, sections: list[Section], format_section: Callable[[Section], Iterator[str]]) -> str:
    """Return the most detailed summary that a reviewer can read and that fits a pull-request comment."""
    for risky_size, other_size in _SIZES:
        shortened = (_shorten_section(s, *(risky_size if s.is_risky else other_size)) for s in sections)
        lines = [title, *(line for section in shortened for line in format_section(section))]
        if len(lines) <= _MAX_SUMMARY_LINES and len("\n".join(lines).encode()) <= _MAX_COMMENT_BYTES:
            break
    return "\n".join(lines)


def _shorten_section(section: Section, max_entries: int, max_lines: int) -> Section:
    entries = [
        entry._replace(lines=_truncate_diff(entry.lines, max_lines) if max_lines else ())
        for entry in section.entries[:max_entries]
    ]
    if hidden_count := len(section.entries) - len(entries):
        entries.append(SummaryEntry([f"And {hidden_count:,} more. ", Code("--format json"), " lists them all."]))
    return section._replace(entries=entries)


def _format_text_section(section: Section) -> Iterator[str]:
    yield from ("", style_text(section.title, bold=True, fg="yellow" if section.is_risky else None))
    for entry in section.entries:
        first, *rest = wrap_text(_to_text(entry.phrase), 4)
        yield from (f"  - {first.lstrip()}", *rest)
        yield from ("      " + style_text(line, fg=_COLORS.get(line[0]), dim=line[0] == "@") for line in entry.lines)


def _to_text(phrase: Phrase) -> str:
    return "".join(f"`{piece}`" if isinstance(piece, Code) else piece for piece in phrase)


def format_review_markdown(review: Review) -> str:
    title, sections = _to_markdown(build_headline(review)), build_sections(review)
    return _fit_summary(f"### {title}", sections, _format_markdown_section) if sections else title


def _format_markdown_section(section: Section) -> Iterator[str]:
    yield from ("", f"**{section.title}**", "")
    for entry in section.entries:
        yield f"- {_to_markdown(entry.phrase)}"
        if lines := [style_text(line) for line in entry.lines]:
            fence = _make_fence("".join(lines), min_length=3)
            yield from (f"  {line}" for line in (f"{fence}diff", *lines, fence))


def _to_markdown(phrase: Phrase) -> str:
    """Return `phrase` with scanned text in code spans, where a forge makes no mention, link, emoji or HTML."""
    parts = []
    for is_code, pieces in groupby(filter(None, phrase[:_MAX_PIECES]), lambda piece: isinstance(piece, Code)):
        text = style_text("".join(pieces))
        parts.append(_format_code_span(truncate_text(text, _MAX_NAME_LENGTH)) if is_code else text)
    return "".join(parts)


def _format_code_span(text: str) -> str:
    ticks, padding = _make_fence(text, min_length=1), " " if "`" in text else ""
    return f"{ticks}{padding}{text}{padding}{ticks}"


def _make_fence(text: str, min_length: int) -> str:
    """Return a run of backticks that is longer than any in `text`, so that `text` cannot end it."""
    return "`" * max([min_length, *(len(run) + 1 for run in re.findall("`+", text))])


def _truncate_diff(lines: Sequence[str], max_count: int) -> list[str]:
    """Return at most `max_count` of `lines`. Added lines are what the agent will read, so others are dropped first."""
    kept = list(range(len(lines)))
    if len(lines) > max_count:
        kept = sorted(sorted(kept, key=lambda index: lines[index][0] != "+")[:max_count])
    shown = [truncate_text(escape_controls(lines[index].expandtabs(4)), _MAX_LINE_LENGTH) for index in kept]
    hidden = sum(line[0] != "@" for line in lines) - sum(line[0] != "@" for line in shown)
    return [*shown, f"@@ and {format_count(hidden, 'more changed line')}"] if hidden else shown


def format_review_json(review: Review) -> str:
    revisions = review.revisions
    return to_printable_json(
        {
            "base": revisions.base,
            "merge_base": revisions.merge_base,
            "head": revisions.head,
            "starts": {"before": review.before.starts, "after": review.after.starts},
            "startup_tokens": {"before": review.before.startup_tokens, "after": review.after.startup_tokens},
            "changes": list(map(serialize_change, review.items)),
            "new_findings": list(map(serialize_finding, review.new_findings)),
            "fixed_findings": list(map(serialize_finding, review.fixed_findings)),
        }
    )


def serialize_change(item: ReviewItem) -> dict[str, Any]:
    delta, extension = item.delta, item.new.row if isinstance(item.new.row, ExtensionRow) else None
    return {
        "kind": delta.kind,
        "name": delta.name,
        "change": delta.change,
        "path": delta.path,
        "before": delta.before,
        "after": delta.after,
        "pattern": delta.pattern,
        "agents": delta.agents,
        "via": delta.via,
        "line": extension.line if extension else delta.line,
        "pinned": extension.pinned if extension else None,
        "tokens": item.new.tokens - item.old.tokens,
        "copies": item.copies,
        "only_on": item.version,
        "old_path": item.old_path,
        "lines": item.lines,
    }
