"""How each version of OpenCode parses a file's front matter."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from opencode_report.faults import Fault
from opencode_report.loaders.files import read_content
from opencode_report.loaders.opencode import diagnosis
from opencode_report.messages import Message
from opencode_report.parsers.front_matter import Document
from opencode_report.vfs.tree import Node


class ParsedFile(NamedTuple):
    """A Markdown file as one version parses it. `fault` says why its front matter has no effect."""

    data: dict[str, Any]
    body: str
    fault: Fault | None = None
    is_dropped: bool = False


Parser = Callable[[Document, Node], ParsedFile]


class V1Parser:
    """Models V1's parser during one start of OpenCode.

    V1 caches a text before parsing it, so a second attempt at the same invalid text yields no settings.
    """

    def __init__(self) -> None:
        self._failed_texts: set[bytes] = set()

    def __call__(self, document: Document, node: Node) -> ParsedFile:
        if not document.first_error:
            return _convert_document(document)
        text = read_content(node) or b""
        is_second_copy = text in self._failed_texts
        self._failed_texts.add(text)
        if not (document.error or document.has_bom or is_second_copy):
            return _convert_document(document)
        fault = diagnosis.diagnose_yaml_error(document, document.error or document.first_error)
        if not document.error and document.has_bom:
            fault = fault._replace(
                cause=Message("{cause}, which V1 does not repair after a byte order mark", cause=fault.cause)
            )
        elif not document.error:
            cause = Message("{cause}, which V1 repairs only in the first of two identical files", cause=fault.cause)
            fault = fault._replace(cause=cause)
        is_dropped = document.repair_changes_text and not document.has_bom and not is_second_copy
        return ParsedFile({}, document.text.strip(), fault, is_dropped)


def parse_v2(document: Document, node: Node) -> ParsedFile:
    if document.error:
        return ParsedFile({}, "", diagnosis.diagnose_yaml_error(document, document.error), is_dropped=True)
    return _convert_document(document)


def _convert_document(document: Document) -> ParsedFile:
    return ParsedFile(document.data, document.body, diagnosis.diagnose_unrecognized_header(document))
