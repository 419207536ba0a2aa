"""Front matter whose nesting is lost, so that a key such as `permission` is empty and its rules stand beside it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.editor import decode_lossless
from opencode_report.editing.front_matter import KEY_LINE
from opencode_report.editing.state import RepositoryState
from opencode_report.messages import Message, public
from opencode_report.rules.permissions.foreign_syntax import is_rule_key
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import Replace

_FRONT_MATTER = compile_lazily(rb"(?s)(?:\xef\xbb\xbf)?---[ \t\r]*\n(.*?\n)---")
_LEADING_TABS = compile_lazily(rb"(?m)^\t+")
_EMPTY_MAP = compile_lazily(rb"(?m)^(permission|tools):[ \t]*+(?:#.*)?\r?\n(?=\S)")
_PATTERN_RULE = compile_lazily(rb""" *(["']).*\1: +["']?(?:allow|ask|deny)\b""")
# A Markdown formatter escapes `*`, or reads a pair as emphasis and writes `_`.
_FORMATTED_STAR = compile_lazily(rb"""\\\*|(?<=["' /])_(?=["' ./])|(?<!_)_(?=["']:)""")


def _match_front_matter(diagnostic: Diagnostic, state: RepositoryState) -> re.Match[bytes] | None:
    return _FRONT_MATTER.match(state.read(diagnostic.path)) if diagnostic.path.endswith(".md") else None


def expand_tabs(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """YAML does not count a tab as indentation."""
    found = _match_front_matter(diagnostic, state)
    if found and _LEADING_TABS.search(found[1]):
        is_mixed = b"\n " in found[1]
        spaced = _LEADING_TABS.sub(lambda run: run[0].expandtabs(4 if is_mixed else 2), found[1])
        edit = Replace(state.get_node(diagnostic.path).real.path, *found.span(1), spaced)
        guess = Message("the lines mix tabs and spaces, and it takes a tab for four spaces") if is_mixed else None
        yield Fix([edit], Message("Indent the front matter with spaces instead of tabs."), guess)


def indent_rules(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    found = _match_front_matter(diagnostic, state)
    if found and (key := _EMPTY_MAP.search(found.string, *found.span(1))):
        lines = found.string[key.end() : found.end(1)].splitlines(keepends=True)
        if rules := list(_indent_lines(lines)):
            old, new = b"".join(lines[: len(rules)]), b"".join(rules)
            edit = Replace(state.get_node(diagnostic.path).real.path, key.end(), key.end() + len(old), new)
            guess = (
                Message("it takes `_` for a `*` that a formatter replaced")
                if old.count(b"_") > new.count(b"_")
                else None
            )
            yield Fix([edit], Message("Indent the rules that follow `{key}`.", key=public(key[1].decode())), guess)


def _indent_lines(lines: list[bytes]) -> Iterator[bytes]:
    """Yield the leading `lines` that hold rules, indented. Patterns go below a preceding tool that has no value."""
    follows_empty_tool = is_flattened = False
    for line in lines:
        is_flattened = bool(_PATTERN_RULE.match(line)) and (is_flattened or (follows_empty_tool and line[:1] != b" "))
        pair = KEY_LINE.match(decode_lossless(line))
        if is_flattened:
            yield b"    " + _FORMATTED_STAR.sub(b"*", line.lstrip())
        elif line.startswith((b" ", b"#")) or (pair and is_rule_key(pair["key"].strip("\"'"))):
            yield b"  " + line
        else:
            return
        follows_empty_tool = bool(pair and not pair["rest"].strip())
