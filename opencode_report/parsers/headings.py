"""The headings of a Markdown text."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from opencode_report.parsers import front_matter
from opencode_report.parsers.references import MarkdownText
from opencode_report.utils.lazy_regex import compile_lazily

_HASHES = compile_lazily(r" {0,3}#{1,6}[ \t]")
_UNDERLINE = compile_lazily(r" {0,3}(?:=+|-+)\s*")
_NUMBER = compile_lazily(r"^\d[\d.]*[.)]? ")
_WORD = compile_lazily(r"[^\W_]+(?:[.+#]\w+|\++)?")
_MAX_LENGTH = 200


def iter_headings(data: bytes) -> Iterator[str]:
    """Yield the raw text of each heading outside front matter, code blocks and HTML comments."""
    body = front_matter.parse_document(data.decode("utf-8-sig", "replace")).body
    lines = [*MarkdownText(body.encode()).list_prose_lines(), ""]
    for line, next_line in pairwise(lines):
        if hashes := _HASHES.match(line):
            yield line[hashes.end() : _MAX_LENGTH].strip()
        elif line[:1].isalnum() and _UNDERLINE.fullmatch(next_line):
            yield line[:_MAX_LENGTH].strip()


def normalize_heading(heading: str) -> str:
    """Return `heading` without surrounding emphasis, emoji, numbering or colon."""
    words = list(_WORD.finditer(heading))
    return _NUMBER.sub("", heading[words[0].start() : words[-1].end()]).lstrip("*_` ") if words else heading
