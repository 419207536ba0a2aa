"""Masks a file's secrets and detects secrets and invisible text."""

from __future__ import annotations

from functools import cached_property

from opencode_report.faults import Fault
from opencode_report.parsers.invisible import find_invisible_text
from opencode_report.parsers.secrets.candidates import add_generated_strings, find_candidates_with_context
from opencode_report.parsers.secrets.masking import mask_candidates
from opencode_report.parsers.secrets.reporting import find_exposed_secrets


class ScreeningResult:
    """Each attribute is computed on first use, because `check` needs only the secrets of a skill's other files."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._text = data.replace(b"\0", b"")  # In UTF-16, there is a NUL between the characters of a secret.
        self._candidates = find_candidates_with_context(self._text)

    @cached_property
    def masked(self) -> bytes | None:
        """The masked content, or None if there is nothing to mask."""
        masked = mask_candidates(self._text, add_generated_strings(self._text, self._candidates))
        return None if masked == self._text else masked

    @cached_property
    def secrets(self) -> list[Fault]:
        return list(find_exposed_secrets(self._text, self._candidates))

    @cached_property
    def hidden(self) -> list[Fault]:
        return list(find_invisible_text(self._data))
