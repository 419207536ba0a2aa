"""The columns that describe a text. What is shown of it is masked, but its size and hash are those of the real text."""

from __future__ import annotations

from typing import Any

from opencode_report.loaders.files import read_content, screen_file
from opencode_report.parsers.screening import ScreeningResult
from opencode_report.parsers.secrets.masking import mask_cell, mask_secrets
from opencode_report.parsers.text import estimate_tokens, normalize_text
from opencode_report.utils.hashing import compute_content_hash
from opencode_report.vfs.tree import Node


def get_text_columns(node: Node) -> dict[str, Any]:
    """Return the text columns of `node`, or an empty dict if it cannot be read."""
    return node.memoize(_build_file_columns) if read_content(node) is not None else {}


def build_inline_columns(body: str, settings: str) -> dict[str, Any]:
    """Return the text columns of a config entry. `settings` is JSON, and is included in the hash."""
    data = body.encode()
    return _build_columns(data, ScreeningResult(data).masked, settings)


def _build_file_columns(node: Node) -> dict[str, Any]:
    return _build_columns(read_content(node) or b"", screen_file(node).masked)


def _build_columns(data: bytes, masked: bytes | None, settings: str = "") -> dict[str, Any]:
    real = _sanitize_text(data)
    shown = real if masked is None else _sanitize_text(masked)
    real_whole = normalize_text(settings.encode() + real)
    shown_whole = (
        normalize_text(mask_cell(settings, mask_secrets).encode() + shown) if settings or masked else real_whole
    )
    size = len(data)
    return {
        "text": shown,
        "size": size,
        "tokens": estimate_tokens(size),
        "content_hash": compute_content_hash(real_whole, shown_whole),
    }


def _sanitize_text(data: bytes) -> bytes:
    """Return `data` as valid UTF-8 without NUL characters, at which SQLite's text functions stop."""
    valid = data if data.isascii() else data.decode("utf-8", "replace").encode()
    return (data if valid == data else valid).replace(b"\0", b"")  # Most texts then need no second copy in memory.
