"""Writing to a terminal or a CI log, where scanned text must stay text."""

from __future__ import annotations

import re
import shutil
import textwrap
from collections.abc import Mapping

import click

from opencode_report.enums import Severity
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.utils.text_format import escape_controls

COLORS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_CI_COMMAND = re.compile(r"^(\s*:)(?=:)|(##)(?=\[|vso\[)")


def style_text(text: str, **style: object) -> str:
    """Return `text` as one styled line without secrets, escape codes, or anything that CI would run as a command."""
    text = _CI_COMMAND.sub(lambda match: f"{match[0]} ", escape_controls(mask_secrets(text)))
    return click.style(text, **style) if style else text  # type: ignore[arg-type]


def wrap_text(text: str, indent: int, **style: object) -> list[str]:
    width = max(min(shutil.get_terminal_size().columns, 110) - indent, 30)
    lines = textwrap.wrap(escape_controls(mask_secrets(text)), width, break_long_words=False, break_on_hyphens=False)
    return [" " * indent + style_text(line, **style) for line in lines]


def format_location(path: str, line: int | None) -> str:
    return f"{path}:{line}" if line else path


def format_advice(fix: str | None, correction: str | None, indent: int) -> list[str]:
    lines = wrap_text(f"Fix: {fix}", indent, dim=True) if fix else []
    return lines + [" " * (indent + 2) + style_text(line, fg="green") for line in (correction or "").splitlines()]


def format_failures(unreadable: Mapping[str, str], not_written: Mapping[str, str]) -> list[str]:
    """Return one line for each repository that could not be changed or read, with its error."""
    lines = [f"Left {repo} untouched. {error}" for repo, error in not_written.items()]
    lines += [f"Could not read {repo}. {error}" for repo, error in unreadable.items()]
    return [style_text(line, fg="red") for line in lines]
