"""Finds the references to a skill's name or to a path, so that a rename can update them."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import quote, unquote

from opencode_report.editing.corpus import find_occurrences, find_path_start, find_texts_containing, find_word_spans
from opencode_report.editing.state import RepositoryState
from opencode_report.editing.tracked_files import find_symlinks_into
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import Delete, Edit, Move, Replace, Symlink
from opencode_report.vfs.tree import DIRECTORY, FILE, Node, get_relative_path

_MARKDOWN_LINK = compile_lazily(rb"\]\(([^\s():#]+)")
_CONTEXT_BYTES = 1000
_RULE_VALUE = rb"""["']?\s*:\s*["']?(?:allow|ask|deny)\b"""
_SKILL_RULES_PREFIX = compile_lazily(
    rb"""\bskill["']?\s*:\s*\{?(?>\s*["']?[\w*.-]+%s["']?,?)*+\s*["']?\Z""" % _RULE_VALUE
)
_SKILL_PREFIX = compile_lazily(rb"""(?i)\bskills?(?::\s*|(?::|\(\{?)?\s*(?:name\s*[:=]\s*)?[`"'*]+)\Z""")
_SLASH_COMMAND_PREFIX = compile_lazily(rb"(?i)\b(?:run|invoke|type) `?/\Z")
_OTHER_NAME_PREFIX = compile_lazily(rb"""(?:[\w.~}]/|[.@$]|\Aname:\s*["']?)\Z""")


class SkillMentions(NamedTuple):
    edits: list[Replace]  # for the mentions that say they mean a skill, such as "the `name` skill"
    has_ambiguous: bool  # Others, such as `/name`, may mean a route or a variable, and are never rewritten.


def find_skill_mentions(old: str, new: str, state: RepositoryState) -> SkillMentions:
    """Return the edits that rename the skill `old` to `new` in agent texts. Headings keep their wording."""
    is_command = any(row.name == old for row in state.tables.commands)
    classify = state.tree.memoize(_classify_mentions)
    edits, has_ambiguous = [], False
    for path, data in find_texts_containing(old, state):
        spans, is_ambiguous = classify(data, old, is_command)
        edits += [Replace(path, *span, new.encode()) for span in spans]
        has_ambiguous |= is_ambiguous
    return SkillMentions(edits, has_ambiguous)


def _classify_mentions(data: bytes, name: str, is_command: bool) -> tuple[list[tuple[int, int]], bool]:
    """Return the spans in `data` that mean the skill `name`, and whether another occurrence may mean it."""
    spans, has_ambiguous = [], False
    for start, end in find_word_spans(name, data):
        before, after = data[max(start - _CONTEXT_BYTES, 0) : start], data[end : end + 20]
        line = before.rpartition(b"\n")[2]
        if after.startswith(b"/") or line.startswith(b"#") or _OTHER_NAME_PREFIX.search(line[-20:]):
            continue
        is_marked = "-" in name or "_" in name or line.endswith((b"`", b"*", b"/"))
        if (
            (re.match(_RULE_VALUE, after) and _SKILL_RULES_PREFIX.search(before))
            or _SKILL_PREFIX.search(line[-40:])
            or (is_marked and not line.endswith(b"/") and re.match(rb"[`\"'*]* skill\b", after))
            or (not is_command and _SLASH_COMMAND_PREFIX.search(line[-20:]))
        ):
            spans.append((start, end))
        else:
            has_ambiguous |= is_marked
    return spans, has_ambiguous


def build_move_edits(path: str, destination: str, state: RepositoryState) -> list[Edit]:
    """Return the edits that move `path`, and update the paths and symlinks that lead to it or start from it."""
    return [
        *find_path_references(path, destination, state),
        *_rebase_markdown_links(path, destination, state),
        *_retarget_symlinks(path, destination, state),
        Move(path, destination),
    ]


def find_path_references(path: str, destination: str, state: RepositoryState) -> list[Replace]:
    """Return the edits that replace `path`, plain or percent-encoded, with `destination` in agent texts."""
    encoders: list[Callable[[str], str]] = [quote, str] if quote(path) != path else [str]
    edits = (edit for encode in encoders for edit in _find_encoded_references(path, destination, encode, state))
    return list({(edit.path, edit.end): edit for edit in edits}.values())


def _find_encoded_references(
    path: str, destination: str, encode: Callable[[str], str], state: RepositoryState
) -> Iterator[Replace]:
    for file, data, name_start, end in find_occurrences(encode(posixpath.basename(path)), state):
        start = find_path_start(data, end, encode(path))
        written = unquote(data[start:end].decode())
        if "/" not in written and not data.endswith(b"](", 0, start) and data[end : end + 1] != b"/":
            continue  # a word, and not a path
        directories = state.get_node(file).directory.list_ancestors()
        base = next((directory for directory in directories if directory.join(written).real.path == path), None)
        if base and posixpath.dirname(path) == posixpath.dirname(destination):
            yield Replace(file, name_start, end, encode(posixpath.basename(destination)).encode())
        elif base and file != path and not base.path.startswith(path):
            dot = "./" if written.startswith("./") else ""
            yield Replace(file, start, end, encode(dot + get_relative_path(destination, base.path)).encode())


def resolve_parent(node: Node) -> str:
    """Return the path of `node` with symlinks resolved in its parents only. `node` need not exist."""
    parent = node.directory
    return posixpath.join(parent.real.path if parent.exists else resolve_parent(parent), node.name)


def build_symlink(path: str, target: str) -> Symlink:
    """Return an edit that creates a relative symlink. `path` and `target` both start at the root."""
    return Symlink(path, get_relative_path(target, posixpath.dirname(path)))


def _rebase_markdown_links(path: str, destination: str, state: RepositoryState) -> Iterator[Replace]:
    file, directory = state.get_node(path), posixpath.dirname(destination)
    if file.kind == FILE and file.directory.path != directory:
        for link in _MARKDOWN_LINK.finditer(state.read(path)):
            target = file.directory.join(link[1].decode("utf-8", "replace"))
            if target.kind in (FILE, DIRECTORY):
                yield Replace(path, *link.span(1), get_relative_path(target.path, directory).encode())


def _retarget_symlinks(path: str, destination: str, state: RepositoryState) -> Iterator[Edit]:
    """Yield the edits that point each symlink into `path` at `destination`. One with the name of `path` is renamed."""
    for link in find_symlinks_into(path, state):
        has_same_name = link.real.path == path and link.name == posixpath.basename(path)
        link_path = link.directory.get_child(posixpath.basename(destination)).path if has_same_name else link.path
        yield Delete(link.path)
        yield build_symlink(link_path, destination + link.real.path.removeprefix(path))
