"""Text formatting helpers for messages."""

from __future__ import annotations

import re


def format_count(number: int, noun: str) -> str:
    """Return `number` with `noun`, pluralized as needed: `1 repository`, `1,200 repositories`."""
    if number != 1:
        noun = noun[:-1] + "ies" if noun.endswith("y") else noun + "s"
    return f"{number:,} {noun}"


def truncate_text(text: str, max_length: int) -> str:
    return text if len(text) <= max_length else text[: max_length - 1] + "…"


_CONTROL_CHARACTER = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff\U000e0000-\U000e007f]"
)


def escape_controls(text: str) -> str:
    """Return `text` with control and bidirectional characters escaped, since they can hide or reorder text."""
    return (
        text
        if text.isprintable()
        else _CONTROL_CHARACTER.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
    )
