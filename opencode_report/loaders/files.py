"""Reads and parses each file once, and logs the faults that reading finds.

The loaders work on unmasked text, so that they parse, match and compare the same bytes as the tools. Anything
derived from it must be masked before display: rows are masked as they leave the analysis, other text by hand.
"""

from __future__ import annotations

from contextlib import suppress
from copy import copy
from typing import Any

from opencode_report.enums import Kind
from opencode_report.errors import UnreadableError
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.messages import Message, public
from opencode_report.parsers import front_matter, jsonc
from opencode_report.parsers.codes import FaultCode
from opencode_report.parsers.front_matter import Document
from opencode_report.parsers.references import MarkdownText
from opencode_report.parsers.screening import ScreeningResult
from opencode_report.parsers.text import normalize_text
from opencode_report.vfs.gitignore import is_gitignored
from opencode_report.vfs.tree import BROKEN, DIRECTORY, FILE, MISSING, OUTSIDE, SPECIAL, Node


def read_content(node: Node) -> bytes | None:
    """Return the unmasked bytes of `node`, or None if it is not a readable file."""
    data = node.memoize(_try_read) if node.kind == FILE else None
    return data if isinstance(data, bytes) else None


def get_read_error(node: Node) -> UnreadableError | None:
    data = node.memoize(_try_read)
    return None if isinstance(data, bytes) else data


def read_text(node: Node) -> str:
    """Return the unmasked text of `node` without a byte order mark, or "" if it is not a readable file."""
    return (read_content(node) or b"").decode("utf-8-sig", "replace")


def read_normalized(node: Node) -> bytes:
    """Return the content of `node`, normalized so that copies with different line endings are equal."""
    return node.memoize(_normalize_content)


def screen_file(node: Node) -> ScreeningResult:
    """Return the masked bytes of `node`, with the secrets and invisible text found in it."""
    return node.memoize(_screen_content)


def read_document(node: Node) -> Document:
    """Return `node` parsed as Markdown with front matter. The result is cached across tools and paths."""
    return node.memoize(_parse_document)


def read_markdown(node: Node) -> MarkdownText:
    """Return the text of `node`, wrapped for searching for references to other files."""
    return node.memoize(_parse_markdown)


def _normalize_content(node: Node) -> bytes:
    return normalize_text(read_content(node) or b"")


def _parse_markdown(node: Node) -> MarkdownText:
    return node.tree.memoize(MarkdownText)(read_content(node) or b"")


def _parse_document(node: Node) -> Document:
    return front_matter.parse_document((read_content(node) or b"").decode("utf-8", "replace"))


def _screen_content(node: Node) -> ScreeningResult:
    return node.tree.memoize(ScreeningResult)(read_content(node) or b"")  # Copies of a file share the result.


def _try_read(node: Node) -> bytes | UnreadableError:
    """Return the bytes of `node`, or the error message if it cannot be read."""
    try:
        return node.read()
    except UnreadableError as error:
        return copy(error)  # without its traceback


class FaultLog:
    """Collects the faults found while loading a tool's configuration."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def add(self, effect: LoadOutcome, node: Node, kind: Kind, fault: Fault) -> None:
        self.faults.append(fault.locate(effect, node, kind))

    def check_readable(self, node: Node, kind: Kind) -> Fault | None:
        """Log and return the fault if `node` is unreadable. Otherwise log its secrets and invisible text."""
        if node.kind in (FILE, SPECIAL):
            data = node.memoize(_try_read)
            if isinstance(data, bytes):
                screened = screen_file(node)
                self.faults += (found.locate(LoadOutcome.SECRET, node.real, kind) for found in screened.secrets)
                self.faults += (found.locate(LoadOutcome.HIDDEN_TEXT, node.real, kind) for found in screened.hidden)
                return None
            fault: Fault | None = create_unreadable_fault(node.real, kind, data)
        else:
            fault = None if node.kind in (MISSING, DIRECTORY) else _find_symlink_fault(node, kind)
        if fault:
            self.faults.append(_downgrade_ignored_symlink(fault))
        return fault


def create_unreadable_fault(node: Node, kind: Kind, error: object) -> Fault:
    """Return the fault for a file that was not read. `error` is an `UnreadableError`, or a code."""
    code = error.code if isinstance(error, UnreadableError) else str(error)
    return Fault("unreadable", public(error), read_failure=code).locate(LoadOutcome.UNREADABLE, node, kind)


def describe_missing_local_file(reference: Message, line: int) -> Fault:
    """Return the fault for a missing git-ignored file. It often holds a key, so never advise committing it."""
    cause = Message(
        "{reference} names a git-ignored file that does not exist here, so each developer must create it",
        reference=reference,
    )
    return Fault("local-file", cause, line)


def _find_symlink_fault(node: Node, kind: Kind) -> Fault | None:
    """Return the fault if `node` is behind a symlink that is broken or leaves the repository, or else None."""
    if node.kind not in (BROKEN, OUTSIDE):
        return None
    link = next((step for step in node.list_ancestors() if step.is_link), node)
    link = link.directory.real.get_child(link.path.rpartition("/")[2]) if link.directory.kind == DIRECTORY else link
    if node.kind == BROKEN:
        fault = Fault("broken-link", Message("the symlink's target does not exist"))
        return fault.locate(LoadOutcome.BROKEN_LINK, link, kind)
    fault = Fault(FaultCode.SYMLINK_LEAVES, Message("the symlink points outside the repository"))
    return fault.locate(LoadOutcome.OUTSIDE, link, kind)


def _downgrade_ignored_symlink(fault: Fault) -> Fault:
    """Return `fault` as `NOT_CREATED` if its symlink's target is git-ignored, so missing only in a fresh clone."""
    if fault.effect != LoadOutcome.BROKEN_LINK:
        return fault
    link = fault.node
    with suppress(UnreadableError):
        if is_gitignored(link.directory.join(link.tree.read_link(link.path)), is_directory=True):
            cause = Message("the symlink points to a git-ignored path that does not exist yet")
            return Fault(FaultCode.NOT_FOLLOWED, cause).locate(LoadOutcome.NOT_CREATED, link, fault.kind)
    return fault


def read_json_object(file: Node) -> dict[str, Any]:
    """Return the top-level object of the JSON `file`, or {} if it is missing or invalid."""
    return file.memoize(_parse_object) if file.exists else {}


def _parse_object(file: Node) -> dict[str, Any]:
    try:
        data = jsonc.parse_jsonc(read_text(file))
    except (ValueError, UnreadableError):
        return {}
    return data if isinstance(data, dict) else {}


def read_dependencies(directory: Node) -> set[str]:
    """Return the names of the dependencies and development dependencies in the package.json of `directory`."""
    manifest = read_json_object(directory.get_child("package.json"))
    groups = (manifest.get(key) for key in ("dependencies", "devDependencies"))
    return {name for group in groups if isinstance(group, dict) for name in group}
