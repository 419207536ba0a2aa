"""JSON that is safe to print in a terminal or a build log."""

from __future__ import annotations

import json
import re

import msgspec

_BEYOND_ASCII = re.compile(r"[^\x00-\x7e]")


def to_printable_json(value: object) -> str:
    """Return indented JSON. Invisible characters are escaped, and text in other scripts stays readable."""
    text = msgspec.json.format(msgspec.json.encode(value, enc_hook=str), indent=2).decode()
    return text if text.isascii() else _BEYOND_ASCII.sub(_escape_unprintable, text)


def _escape_unprintable(match: re.Match[str]) -> str:
    return match[0] if match[0].isprintable() else json.dumps(match[0]).strip('"')
