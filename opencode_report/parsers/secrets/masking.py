"""Masks possible secrets for display. Masked text is never parsed, matched or compared."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Any

from opencode_report.parsers.secrets.candidates import Candidate, Evidence, find_candidates, iter_matching_lines
from opencode_report.parsers.secrets.randomness import is_hexadecimal, is_random
from opencode_report.utils.lazy_regex import compile_lazily

MASK = "••••••"

_NAME = compile_lazily(r"[\w.-]+")
_FLAG = compile_lazily(r"--[\w-]+")
_WORD = compile_lazily(rb"\S+")
_LETTER_AND_DIGIT = compile_lazily(rb"(?=[^0-9]*[0-9])(?=[^A-Za-z]*[A-Za-z])")
_ABSOLUTE_PATH = compile_lazily(rb"/[A-Za-z]+/")
_LONG_RUN = compile_lazily(rb"[A-Za-z0-9]{16,}")
# What follows `password:` in code and documentation: a type, a variable, a call or an attribute.
_NOT_A_PASSWORD = compile_lazily(
    rb"(?:(?i:string|boolean|optional|required|undefined|password|secretstr)|[A-Z]+(?:_[A-Z]+)+)\W*$"
    rb"|[A-Za-z_]+(?:[(\[<]|\??\.[A-Za-z_]|::)|\$(?:[{(]|(?:[A-Z0-9_]+|[A-Za-z_]+[0-9]?)\b)"
)
_PASSWORD_LABEL = compile_lazily(rb"(?i)pass|pwd|auth| -p")
_HYPHENATED = compile_lazily(rb"\w-$")
_MAX_CACHED_BYTES = 1000
_SHORTEST_PASSWORD, _SHORTEST_KEY = 4, 8
_PREFIXED_HEXADECIMAL = compile_lazily(rb"(?<=[a-z0-9]_)[0-9a-f]{32,}\b")


def mask_secrets(text: str) -> str:
    """Return `text` with every possible secret replaced by `MASK`."""
    data = _encode_for_search(text)
    masked = _mask_short_text(data) if len(data) <= _MAX_CACHED_BYTES else _mask_text(data)
    return text if masked == data else masked.decode("utf-8", "replace")


def _mask_text(data: bytes) -> bytes:
    return mask_candidates(data, find_candidates(data))


_mask_short_text = lru_cache(maxsize=4096)(_mask_text)  # Keys, values and messages repeat, above all in fix trials.


def select_maskable(texts: list[str]) -> set[str]:
    """Return the `texts` that `mask_secrets` may change. One search over all is much faster than one for each."""
    pieces = [_encode_for_search(text) for text in texts]
    starts = [0, *accumulate(len(piece) + 1 for piece in pieces)]
    matches: set[str] = set()
    for offset, lines in iter_matching_lines(b"\n".join(pieces)):
        matches.update(texts[bisect_right(starts, offset) - 1 : bisect_right(starts, offset + len(lines))])
    return matches


def _encode_for_search(text: str) -> bytes:
    return text.encode("utf-8", "replace").replace(b"\0", b"")


def mask_candidates(data: bytes, candidates: Iterable[Candidate]) -> bytes:
    """Return `data` with `candidates` masked. Line breaks are preserved, so line numbers stay valid."""
    pieces, offset = [], 0
    for start, end in sorted(span for candidate in candidates for span in _select_spans(candidate)):
        if start >= offset:
            pieces += [data[offset:start], _WORD.sub(MASK.encode(), data[start:end])]
        offset = max(offset, end)
    return b"".join([*pieces, data[offset:]]) if pieces else data


def _select_spans(candidate: Candidate) -> list[tuple[int, int]]:
    # A final `*` stays, because it is a permission pattern's wildcard or the end of bold text.
    full_span = [(candidate.start, candidate.start + len(candidate.value.rstrip(b"*")))]
    if candidate.evidence != Evidence.SHAPE:
        return full_span if _may_be_secret(candidate) else []
    if candidate.context_start < candidate.start:
        return full_span if is_random(candidate.value) else []
    if _ABSOLUTE_PATH.match(candidate.value):
        return []
    # Without a name or a prefix, hexadecimal is nearly always a commit or a checksum.
    runs = [run for run in _LONG_RUN.finditer(candidate.value) if not is_hexadecimal(run[0])]
    runs += _PREFIXED_HEXADECIMAL.finditer(candidate.value)
    spans = [(candidate.start + run.start(), candidate.start + run.end()) for run in runs if is_random(run[0])]
    is_base64 = spans and re.search(rb"[+/]", candidate.value) and is_random(candidate.value)
    return full_span if is_base64 else spans


def _may_be_secret(candidate: Candidate) -> bool:
    value = candidate.value
    match candidate.evidence:
        case Evidence.KEY_BLOCK | Evidence.URL:
            return True
        case Evidence.PASSWORD:
            return not _NOT_A_PASSWORD.match(value) or is_random(value)
        case _ if value.startswith(b"//"):  # the rest of a URL, as in `-u https://…`
            return False
        case Evidence.NEARBY_NAME:
            min_length = _SHORTEST_PASSWORD if _PASSWORD_LABEL.search(candidate.label) else _SHORTEST_KEY
            is_code_or_path = _NOT_A_PASSWORD.match(value) or b"/" in value or _HYPHENATED.search(candidate.label)
            has_letter_and_digit = len(value) >= min_length and _LETTER_AND_DIGIT.match(value)
            return bool(has_letter_and_digit and not is_code_or_path) or is_random(value)
        case _:
            return bool(_LETTER_AND_DIGIT.match(value)) or is_random(value)


def mask_cell(cell: str, masker: Callable[[str], str]) -> str:
    """Apply `masker` to `cell`. A cell that holds JSON is masked value by value, so that it stays valid."""
    if not cell.startswith(("[", "{")):
        return masker(cell)
    try:
        value = json.loads(cell)
        masked = mask_values(value, masker)
        return cell if masked == value else json.dumps(masked, ensure_ascii=False, separators=(",", ":"))
    except (ValueError, RecursionError):  # It is a text that only starts like JSON.
        return masker(cell)


def mask_values(value: Any, masker: Callable[[str], str] = mask_secrets, label: str = "") -> Any:
    """Return a copy of the nested lists and maps in `value`, with every key and value masked.

    `label` is the preceding text, such as `password=` or `--token `, which may be the only sign of a secret.
    """
    if isinstance(value, dict):
        masked: dict[Any, Any] = {}
        for key, member in value.items():
            result = mask_values(key, masker)
            result = f"{result} ({len(masked) + 1})" if result in masked else result
            masked[result] = mask_values(member, masker, f'{key}="' if _NAME.fullmatch(str(key)) else "")
        return masked
    if isinstance(value, list):
        flags = [f"{item} " if isinstance(item, str) and _FLAG.fullmatch(item) else "" for item in value]
        return [mask_values(item, masker, flag) for item, flag in zip(value, ["", *flags], strict=False)]
    if not isinstance(value, str) and type(value) is not int:
        return value
    label = label and masker(label)
    result = masker(f"{label}{value}").removeprefix(label)
    return value if result == str(value) else result
