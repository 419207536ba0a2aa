"""Finds characters that a model reads, but that editors and code review do not show."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

import re2

from opencode_report import limits
from opencode_report.faults import Fault
from opencode_report.messages import Message
from opencode_report.parsers.codes import FaultCode
from opencode_report.parsers.text import LineCounter
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.patterns import create_byte_options

# Each pattern is one group, and matches UTF-8 bytes.
_PATTERNS = {
    FaultCode.TAG_CHARACTERS: rb"((?:\xf0\x9f\x8f\xb4)?(?:\xf3\xa0[\x80\x81][\x80-\xbf])+)",
    FaultCode.DIRECTION_OVERRIDE: rb"(\xe2\x80[\xad\xae])",
    FaultCode.ZERO_WIDTH_RUN: (
        rb"((?:\xe2\x80[\x8b-\x8d]|\xe2\x81[\xa0-\xa4]|\xef\xbb\xbf|\xef\xb8[\x80-\x8f]|\xf3\xa0[\x84-\x87].){4,})"
    ),
}
_DESCRIPTIONS = {
    FaultCode.TAG_CHARACTERS: Message("invisible tag characters"),
    FaultCode.DIRECTION_OVERRIDE: Message("a text direction override"),
    FaultCode.ZERO_WIDTH_RUN: Message("a run of zero-width characters"),
}
# The emoji flags of England, Scotland and Wales are made of tag characters.
_REGIONAL_FLAG = compile_lazily(rb"\xf0\x9f\x8f\xb4(?:\xf3\xa0[\x80\x81].){4,6}\xf3\xa0\x81\xbf")


def find_invisible_text(data: bytes) -> Iterator[Fault]:
    if data.isascii():
        return
    lines = LineCounter(data)
    matches = (match for match in _compile_patterns().finditer(data) if not _REGIONAL_FLAG.fullmatch(match[0]))
    for match in islice(matches, limits.INVISIBLE_RUNS):
        code = list(_PATTERNS)[match.lastindex - 1]
        cause = Message("it contains {name}, which the model reads but people cannot see", name=_DESCRIPTIONS[code])
        yield Fault(code, cause, lines.get_line(match.start()), "invisible")


@cache
def _compile_patterns() -> Any:
    return re2.compile(b"|".join(_PATTERNS.values()), create_byte_options())
