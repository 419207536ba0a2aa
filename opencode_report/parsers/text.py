"""Comparing and measuring plain text."""

from __future__ import annotations


def estimate_tokens(size: int) -> int:
    """Estimate the tokens in `size` UTF-8 bytes. Real tokenizers need a download, and differ between models."""
    return (size + 3) // 4


def normalize_text(data: bytes) -> bytes:
    """Return `data` without a BOM, CRLF line endings or trailing whitespace, which vary between editors."""
    return (data.replace(b"\r\n", b"\n") if b"\r" in data else data).removeprefix(b"\xef\xbb\xbf").rstrip()


def is_blank(data: bytes) -> bool:
    """Return True if `data` contains only whitespace and byte order marks."""
    return not data.strip(b" \t\r\n\xef\xbb\xbf")


class LineCounter:
    """Maps non-decreasing offsets in a text to line numbers, in a single pass."""

    def __init__(self, data: bytes) -> None:
        self._data, self._offset, self._line = data, 0, 1

    def get_line(self, offset: int) -> int:
        self._line += self._data.count(b"\n", self._offset, offset)
        self._offset = offset
        return self._line
