"""Messages that carry a public form, in which every private argument is redacted."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any

REDACTED = "…"
_PUBLIC_TYPES = (int, float, Enum)


class Message(str):
    """A `str.format` template, which must be a string literal, formatted with named `arguments`.

    The value is the full text. `public_text` is the same text with `REDACTED` for each private argument. An argument
    is private unless it is a number, an enum member, a `Message` or the result of `public`. Pass a number that was
    read from a scanned file as a string. String operations return a plain `str`, which is wholly private.
    """

    __slots__ = ("public_text",)
    public_text: str

    def __new__(cls, template: str, /, **arguments: object) -> Message:
        text = template.format_map(arguments)
        for name, value in arguments.items():
            arguments[name] = _redact_argument(value)
        return _build_message(text, template.format_map(arguments))

    def __reduce__(self) -> tuple[Any, ...]:
        return _build_message, (str(self), self.public_text)

    def transform(self, function: Callable[[str], str]) -> Message:
        """Return a message with `function` applied to both forms. `function` must add no private text."""
        return _build_message(function(str(self)), function(self.public_text))


def _build_message(text: str, public_text: str) -> Message:
    message = str.__new__(Message, text)
    message.public_text = public_text
    return message


def _redact_argument(value: object) -> object:
    if isinstance(value, Message):
        return value.public_text
    return value if isinstance(value, _PUBLIC_TYPES) else REDACTED


def public(value: object) -> Message:
    """Declare `value` public: the program's own wording, or a value that a public column holds, such as a path.

    A `Message` is returned unchanged, so its private arguments stay private.
    """
    return value if isinstance(value, Message) else _build_message(str(value), str(value))


def get_public_text(text: str | None) -> str | None:
    """Return the public form of `text`, or None if it is not a `Message`."""
    return text.public_text if isinstance(text, Message) else None


def join_messages(separator: str, parts: Iterable[str]) -> Message:
    """Join `parts` with `separator`, which must be a string literal. Each part is redacted like an argument."""
    items = list(parts)
    return _build_message(separator.join(items), separator.join(str(_redact_argument(item)) for item in items))


def join_with_conjunction(parts: Iterable[str], max_count: int = 5, conjunction: str = "and") -> Message:
    """Return `a, b and c`, or `a, b and 7 more` if `parts` exceeds `max_count` by more than one."""
    items = list(parts)
    if len(items) > max_count + 1:
        items[max_count:] = [Message("{count:,} more", count=len(items) - max_count)]
    if len(items) < 2:
        return join_messages("", items)
    head = join_messages(", ", items[:-1])
    return Message("{head} {conjunction} {last}", head=head, conjunction=public(conjunction), last=items[-1])


def format_sentence(clause: str) -> Message:
    """Return `clause` with a capital first letter and a full stop."""
    text, public_text = f"{clause}.", f"{_redact_argument(clause)}."
    return _build_message(text[0].upper() + text[1:], public_text[0].upper() + public_text[1:])
