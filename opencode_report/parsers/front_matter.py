"""Front matter as OpenCode reads it: if the YAML is invalid, it quotes some values and tries once more."""

from __future__ import annotations

import json
import re
from copy import copy
from dataclasses import dataclass, field
from typing import Any

import frontmatter
from frontmatter.default_handlers import BaseHandler

from opencode_report.errors import UnreadableError
from opencode_report.parsers import jsonc, yaml_values
from opencode_report.parsers.yaml_values import KeyPath, YamlError, find_nearest_line
from opencode_report.utils.lazy_regex import compile_lazily

BOM = "\ufeff"
_REPAIRABLE = compile_lazily(r"---\r?\n(.*?)\r?\n---", re.DOTALL)
_VALUE_WITH_COLON = compile_lazily(r"([a-zA-Z_]\w*)\s*:\s*+((?![\"']).*:.*)", re.ASCII)


class OpenCodeHandler(BaseHandler):
    """Finds and parses front matter by OpenCode's rules. A handler is stateful, so use one per file."""

    FM_BOUNDARY = re.compile(r"---(?!-)([^\n]*)")

    def __init__(self) -> None:
        super().__init__()
        self.language = ""
        self.lines: dict[KeyPath, int] = {}
        self.is_map = True

    def split(self, text: str) -> tuple[str, str]:
        """Return the front matter and the body. The former ends at the next line that starts with `---`, or at EOF."""
        fence = self.FM_BOUNDARY.match(text)
        assert fence
        tag = fence[1].strip()
        self.language = {"js": "js", "javascript": "js", "yaml": "", "yml": ""}.get(tag.lower(), tag)
        header, _, body = text[fence.end() :].partition("\n---")
        return header, body

    def load(self, fm: str, **_: object) -> Any:
        yaml_values.check_length(fm)
        if self.language == "js" or not fm.strip():
            return {}
        if self.language == "json":
            try:
                value = jsonc.parse_json(fm)
            except json.JSONDecodeError as error:
                raise YamlError("found invalid JSON", error.lineno) from None
        elif not self.language:
            value, self.lines = yaml_values.parse_yaml(fm.removesuffix("\n") + "\n")
        else:
            raise YamlError("found text after the opening `---`", 1)
        self.is_map = isinstance(value, dict)
        return value

    def export(self, metadata: dict[str, object], **_: object) -> str:
        raise NotImplementedError("An audit writes no front matter.")


@dataclass(slots=True)
class Document:
    """A Markdown file. With no usable front matter, `data` is empty and `body` is the whole text."""

    text: str
    body: str
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[KeyPath, int] = field(default_factory=dict)
    has_front_matter: bool = False
    has_bom: bool = False
    is_map: bool = True
    is_javascript: bool = False
    first_error: YamlError | None = None  # the error before OpenCode's repair
    error: YamlError | None = None  # the error that remains after the repair
    repair_changes_text: bool = False
    limit_error: UnreadableError | None = None  # why it was not parsed, if it exceeds a limit

    def get_key_line(self, path: KeyPath) -> int:
        return find_nearest_line(self.lines, path)

    def get_line_text(self, number: int) -> str:
        lines = self.text.split("\n", number)
        return lines[number - 1].rstrip("\r") if 0 < number <= len(lines) else ""


def parse_document(raw: str) -> Document:
    text = raw.removeprefix(BOM)
    document = Document(text, text.strip(), has_bom=len(text) < len(raw))
    if not OpenCodeHandler.FM_BOUNDARY.match(text):
        return document
    document.has_front_matter = True
    try:
        document.error = document.first_error = _populate_document(document, text)
        if document.error:
            repaired, origins = _repair_yaml(text)
            document.repair_changes_text = repaired != text
            document.error = _populate_document(document, repaired)
            _restore_line_numbers(document, origins)
    except UnreadableError as error:
        document.limit_error = copy(error)  # without its traceback
    return document


def _populate_document(document: Document, text: str) -> YamlError | None:
    handler = OpenCodeHandler()
    try:
        document.data, document.body = frontmatter.parse(text, handler=handler)
    except YamlError as error:
        error.__context__ = None  # A document keeps its error, and a traceback would keep every caller's variables.
        return error.with_traceback(None)
    if "\r\n" in text:  # the library turns CRLF into LF, and OpenCode does not
        document.body = handler.split(text)[1].strip()
    document.lines, document.is_map = handler.lines, handler.is_map
    document.is_javascript = handler.language == "js"
    return None


def _repair_yaml(text: str) -> tuple[str, list[int]]:
    """Make each unquoted top-level value with a colon a block scalar. Return the text and each line's old number."""
    header = _REPAIRABLE.match(text)
    if not header:
        return text, []
    lines: list[str] = []
    origins = [1]
    for number, line in enumerate(re.split(r"\r?\n", header[1]), start=2):
        pair = _VALUE_WITH_COLON.fullmatch(line)
        rewritten = [f"{pair[1]}: |-", f"  {pair[2].strip()}"] if pair else [line]
        lines += rewritten
        origins += [number] * len(rewritten)
    return text[: header.start(1)] + "\n".join(lines) + text[header.end(1) :], origins


def _restore_line_numbers(document: Document, origins: list[int]) -> None:
    def get_original_line(line: int) -> int:
        return origins[min(line, len(origins)) - 1] if origins else line

    document.lines = {path: get_original_line(line) for path, line in document.lines.items()}
    if error := document.error:
        error.line, error.context_line = get_original_line(error.line), get_original_line(error.context_line)
