"""Parses JSON with comments and trailing commas. Those are replaced by spaces, so line numbers stay right."""

from __future__ import annotations

import json
import re
from array import array
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from typing import Any

from opencode_report import limits
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.parsers.yaml_values import KeyPath
from opencode_report.utils.lazy_regex import compile_lazily

STRING = r'"(?>[^"\\\n]++|\\.)*+"?'
# Each pass skips in one step to the next thing that it changes, so that strings are never looked into.
_COMMENT = compile_lazily(rf'((?>[^"/]++|{STRING}|/(?![/*]))*+)(?:(//[^\r\n]*|/\*(?s:.*?)\*/)|(/\*(?s:.*)))?')
_TRAILING_COMMA = compile_lazily(rf'((?>[^",\[{{]++|{STRING}|[\[{{,](?>\s*+,)++|[\[{{]|,(?!\s*+[\]}}]))*+)(,)?')
_NON_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_DEPTH_CHANGES = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # 1 and -1 as signed bytes
_TOKEN = compile_lazily(rf"({STRING})(\s*+:)?|[\[\]{{}},]|(NaN|Infinity)")
_SURROGATE = compile_lazily("[\ud800-\udfff]")


def parse_jsonc(text: str) -> Any:
    """Parse `text` as JSONC. Raise `json.JSONDecodeError` with the position in `text` if it is invalid."""
    with suppress(json.JSONDecodeError, UnreadableError):  # Most configs are strict JSON, which is much quicker.
        return parse_json(text)
    return parse_json(_TRAILING_COMMA.sub(_replace_with_spaces, strip_comments(text)))


# The fixer, the safety check and the correction all parse the text of one edit. They must not mutate the result.
parse_jsonc_cached = lru_cache(maxsize=8)(parse_jsonc)


def parse_json(text: str) -> Any:
    """Parse `text` as strict JSON. Raise `UnreadableError` if it exceeds the nesting limit."""
    outside_strings = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2]
    depth_changes = array("b", b"".join(outside_strings).translate(_DEPTH_CHANGES, _NON_BRACKETS))
    if max(accumulate(depth_changes), default=0) > limits.NESTING:
        raise UnreadableError(f"it nests deeper than the limit of {limits.NESTING}", ReadFailure.JSON_NESTING)

    def reject_constant(constant: str) -> None:
        position = next(token.start() for token in _TOKEN.finditer(text) if token[3])
        raise json.JSONDecodeError("Expecting value", text, position)

    value = json.loads(text, parse_int=lambda d: int(d) if len(d) < 20 else float(d), parse_constant=reject_constant)
    if "\\ud" in text or "\\uD" in text:  # half of a surrogate pair cannot be stored or printed
        value = json.loads(_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))
    return value


def strip_comments(text: str) -> str:
    return _COMMENT.sub(_replace_with_spaces, text)


def map_key_lines(text: str) -> dict[KeyPath, int]:
    """Return the line number of each key, and of each string in an array."""
    return dict(_iter_key_lines(strip_comments(text)))


def _iter_key_lines(text: str) -> Iterator[tuple[KeyPath, int]]:
    path: list[str] = []
    is_array: list[bool] = []  # for each item of `path`
    line, offset = 1, 0
    for token in _TOKEN.finditer(text):
        if (symbol := token[0]) in "[{":
            path.append("0" if symbol == "[" else "")
            is_array.append(symbol == "[")
        elif symbol in "]}" or not path:
            del path[-1:], is_array[-1:]
        elif symbol == ",":
            path[-1] = str(int(path[-1]) + 1) if is_array[-1] else ""
        elif token[2] or is_array[-1]:
            if token[2]:
                path[-1], is_array[-1] = token[1][1:-1], False
            line += text.count("\n", offset, token.start())
            offset = token.start()
            yield tuple(path), line


def _replace_with_spaces(match: re.Match[str]) -> str:
    return match[1] + re.sub(r"[^\n]", " ", match[2]) if match[2] else match[0]
