"""What the editors of front matter and of JSONC have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, Self

from opencode_report.messages import Message
from opencode_report.parsers.yaml_values import KeyPath
from opencode_report.vfs.edits import EditError, Replace, compute_replacement


def decode_lossless(data: bytes) -> str:
    """Return `data` as text that `encode_lossless` converts back to the same bytes, even if they are not UTF-8."""
    return data.decode("utf-8", "surrogateescape")


def encode_lossless(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def decode_utf_16(data: bytes) -> str:
    """Return `data` decoded in either byte order. Raises `EditError` if it is invalid."""
    try:
        return data.decode("utf-16-be" if data[:1] == b"\0" else "utf-16")
    except UnicodeDecodeError:
        raise EditError(Message("the file is neither UTF-8 nor UTF-16")) from None


def detect_line_ending(text: str) -> str:
    return "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"


def nest_value(path: KeyPath, value: Any) -> Any:
    """Return `{"a": {"b": value}}` for the `path` `("a", "b")`."""
    return {path[0]: nest_value(path[1:], value)} if path else value


class Editor(ABC):
    """Holds a file's real text, secrets included. Each method changes that text, and `to_edit` gives the result."""

    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self.text = decode_lossless(data)
        self.newline = detect_line_ending(self.text)
        self._original = data

    def to_edit(self) -> Replace:
        return compute_replacement(self.path, self._original, encode_lossless(self.text))

    def get(self, path: KeyPath) -> Any:
        """Return the value at `path`, or None."""
        value = self.data
        for key in path:
            items = {str(n): item for n, item in enumerate(value)} if isinstance(value, list) else value
            value = items.get(key) if isinstance(items, dict) else None
        return value

    @property
    @abstractmethod
    def data(self) -> Any:
        """The parsed value of the current text."""

    @property
    @abstractmethod
    def is_valid(self) -> bool:
        """Whether the text can be parsed, and so be edited."""

    @abstractmethod
    def get_line(self, path: KeyPath) -> int: ...

    @abstractmethod
    def set(self, path: KeyPath, value: Any) -> Self:
        """Replace a value, or add it as the last key of its map."""

    @abstractmethod
    def rename(self, path: KeyPath, key: str) -> Self: ...

    @abstractmethod
    def remove(self, path: KeyPath) -> Self: ...

    @abstractmethod
    def move_before(self, path: KeyPath, sibling: str) -> Self:
        """Move a key, with its comments, above an earlier key of the same map."""
