"""Values that a table holds as JSON text."""

from __future__ import annotations

from typing import Any

import msgspec

from opencode_report.enums import Applicability
from opencode_report.messages import Message


class JsonWithMessages(str):
    """JSON text that keeps the `Message` objects which were encoded in it."""

    messages: list[Message]


def to_json(value: Any) -> str:
    messages: list[Message] = []

    def encode_extension(item: Any) -> Any:
        if not isinstance(item, Message):
            return item.text  # a YAML date
        messages.append(item)
        return str(item)

    text = msgspec.json.encode(value, enc_hook=encode_extension).decode()
    if messages:
        text = JsonWithMessages(text)
        text.messages = messages
    return text


class Affected(msgspec.Struct, gc=False):
    """One file or config entry that a finding is about. The column `findings.files` is a list of these."""

    path: str
    line: int | None
    message: str
    fix: str
    fingerprint: str
    entry: str = ""  # The name of the agent or command, if it is one of several in a config.
    fixable: Applicability | None = None
    parts: tuple[str, ...] = ()  # A fingerprint for each mistake or agent that it stands for.


def decode_affected(cell: str) -> list[Affected]:
    """Decode a cell of `findings.files`."""
    return msgspec.json.decode(str(cell), type=list[Affected])


def combine_fixability(files: list[Affected]) -> Applicability | None:
    """Return the lowest fixability among `files`. A finding is resolved only when all of its files are fixed."""
    levels = {file.fixable for file in files}
    if None in levels:
        return None
    return Applicability.UNSAFE if Applicability.UNSAFE in levels else Applicability.SAFE
