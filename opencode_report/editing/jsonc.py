"""Edits JSON with comments, by the positions of its keys and values."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple, Self

from opencode_report.editing.editor import Editor, nest_value
from opencode_report.parsers import jsonc
from opencode_report.parsers.front_matter import BOM
from opencode_report.parsers.yaml_values import KeyPath
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import EditError

_TOKEN = compile_lazily(rf"{jsonc.STRING}|[\[\]{{}}]|[^\s\[\]{{}},:\"]+")
_UP_TO_BRACKET = compile_lazily(rf'(?>[^"\[\]{{}}]++|{jsonc.STRING})*+(.?)')
_COMMA = compile_lazily(r"\s*,")
_STRING_OR_COMMENT = compile_lazily(rf"{jsonc.STRING}|(?P<comment>//[^\r\n]*|/\*(?s:.*?)\*/)")
_ONLY_COMMENTS = compile_lazily(r"\s*+(?>/\*(?>(?!\*/).)*+\*/\s*+)*+(?://.*)?")
_MAX_LINE_LENGTH = 120


class _Member(NamedTuple):
    """The positions of a key and its value. An item of a list starts at its value."""

    start: int
    key_end: int
    value_start: int
    end: int


class _ParsedText:
    """A valid JSONC text. Positions are computed on demand, because an edit needs only a few."""

    def __init__(self, text: str) -> None:
        self._text = text.replace(BOM, " ", 1) if text.startswith(BOM) else text
        self.data = jsonc.parse_jsonc_cached(self._text)
        self._members: dict[KeyPath, dict[str, _Member]] = {}

    @cached_property
    def bare(self) -> str:
        return jsonc.strip_comments(self._text)

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self._text.split("\n"))]

    @cached_property
    def _ends(self) -> dict[int, int]:
        """The end of each map and list, by its start."""
        ends, starts = {}, []
        for bracket in _UP_TO_BRACKET.finditer(self.bare):
            if bracket[1] in ("[", "{"):
                starts.append(bracket.start(1))
            elif bracket[1]:
                ends[starts.pop()] = bracket.end()
        return ends

    def find_member(self, path: KeyPath) -> _Member | None:
        return self.list_members(path[:-1]).get(path[-1]) if path else self._read_member(self._read_token(0), None)

    def list_members(self, path: KeyPath) -> dict[str, _Member]:
        """Return the members of the map or list at `path`, by key or index. Any other value has none."""
        if path not in self._members:
            parent = self.find_member(path)
            self._members[path] = dict(self._iter_members(parent.value_start)) if parent else {}
        return self._members[path]

    def _iter_members(self, start: int) -> Iterator[tuple[str, _Member]]:
        is_map, position, index = self.bare[start] == "{", start + 1, 0
        while start in self._ends and (key := self._read_token(position))[0] not in "]}":
            member = self._read_member(key, self._read_token(key.end()) if is_map else None)
            yield json.loads(key[0]) if is_map else str(index), member
            position, index = member.end, index + 1

    def _read_member(self, key: re.Match[str], value: re.Match[str] | None) -> _Member:
        """`value` is the first token of the value, or None for a list item or the root, which start at `key`."""
        value = value or key
        return _Member(key.start(), key.end(), value.start(), self._ends.get(value.start(), value.end()))

    def _read_token(self, position: int) -> re.Match[str]:
        return next(_TOKEN.finditer(self.bare, position))


_parse = lru_cache(maxsize=8)(_ParsedText)


def _iter_key_paths(path: KeyPath, value: Any) -> Iterator[KeyPath]:
    """Yield `path`, which holds `value`, and then the path of each value in its nested maps."""
    yield path
    for key, item in value.items() if isinstance(value, dict) else ():
        yield from _iter_key_paths((*path, key), item)


class JsoncEditor(Editor):
    @property
    def data(self) -> Any:
        return self._parsed.data

    @property
    def is_valid(self) -> bool:
        try:
            _parse(self.text)
        except json.JSONDecodeError:
            return False
        return True

    def get_line(self, path: KeyPath) -> int:
        while not self._parsed.find_member(path):
            path = path[:-1]
        return bisect_right(self._parsed.line_starts, self._get_member(path).start) if path else 1

    def set(self, path: KeyPath, value: Any) -> Self:
        """Set the value at `path`. To append to a list, give its length as the last key."""
        if member := self._parsed.find_member(path):
            is_multiline = "\n" in self.text[member.start : member.end] or self._starts_line(member.start)
            indent = self._get_indent(member.start) if is_multiline else None
            comments = self._extract_comments(member, member.end)
            self._splice(member.value_start, member.end, self._render_value(value, indent))
            self._splice(member.start, member.start, comments)
        elif isinstance(self.get(path[:-1]), (dict, list)):
            self._add(path, value)
        else:
            return self.set(path[:-1], nest_value(path[-1:], value))
        if max(map(len, self.text.split("\n"))) > _MAX_LINE_LENGTH:
            for container in [*(path[:depth] for depth in range(len(path))), *_iter_key_paths(path, value)]:
                self._wrap_container(container)
        return self

    def rename(self, path: KeyPath, key: str) -> Self:
        member = self._get_member(path)
        return self._splice(member.start, member.key_end, json.dumps(key, ensure_ascii=False))

    def remove(self, path: KeyPath) -> Self:
        member, siblings = self._get_member(path), self._list_members(path[:-1])
        comma = _COMMA.match(self._parsed.bare, member.end)
        start, end = member.start, comma.end() if comma else member.end
        if self._starts_line(start) and self._ends_line(end):
            start, end = self._find_line_start(start), self._find_line_end(end) + len(self.newline)
        elif comma:
            end += len(self.text[end:]) - len(self.text[end:].lstrip(" "))
        else:
            start = len(self.text[:start].rstrip(" "))
        # The item before the last one loses its comma.
        before = None if comma or len(siblings) == 1 else _COMMA.match(self._parsed.bare, siblings[-2].end)
        self._splice(start, end, "")
        return self._splice(before.end() - 1, before.end(), "") if before else self

    def remove_but_keep_comments(self, path: KeyPath) -> Self:
        """Remove the member at `path` and keep its comments, for a value that moves to another key."""
        member = self._get_member(path)
        comma = _COMMA.match(self._parsed.bare, member.end)
        end = comma.end() if comma else member.end
        is_whole_line = self._starts_line(member.start) and self._ends_line(end)
        comments = self._extract_comments(member, self._find_line_end(end) if is_whole_line else end)
        return self._splice(member.start, member.start, comments).remove(path)

    def move_before(self, path: KeyPath, sibling: str) -> Self:
        member, target = self._get_member(path), self._get_member((*path[:-1], sibling))
        comma = _COMMA.match(self._parsed.bare, member.end)
        end = comma.end() if comma else member.end
        moved = self.text[member.start : member.end] + ","
        if not (self._starts_line(member.start) and self._ends_line(end) and self._starts_line(target.start)):
            return self.remove(path)._splice(target.start, target.start, moved + " ")
        top, line = self._find_comments_start(member.start), self._find_line_start(member.start)
        moved = self.text[top : member.start] + moved + self.text[end : self._find_line_end(end)] + self.newline
        position = self._find_comments_start(target.start)
        return self._splice(top, line, "").remove(path)._splice(position, position, moved)

    def _add(self, path: KeyPath, value: Any) -> Self:
        parent, siblings = self._get_member(path[:-1]), self._list_members(path[:-1])
        key = "" if isinstance(self.get(path[:-1]), list) else json.dumps(path[-1], ensure_ascii=False) + ": "
        if not siblings:
            inside = self.text[parent.value_start + 1 : parent.end - 1].rstrip()
            outer = self._get_indent(parent.start)
            indent = outer + self._detect_indent_unit()
            added = f"{inside}{self.newline}{indent}{key}{self._render_value(value, indent)}{self.newline}{outer}"
            return self._splice(parent.value_start + 1, parent.end - 1, added)
        last = siblings[-1]
        comma = _COMMA.match(self._parsed.bare, last.end)
        if not (self._starts_line(last.start) and self._ends_line(comma.end() if comma else last.end)):
            return self._splice(last.end, last.end, f", {key}{self._render_value(value, None)}")
        indent, position = self._get_indent(last.start), self._find_line_end(last.end)
        is_one_line = not key and "\n" not in self.text[last.start : last.end]  # An item is formatted like the last.
        added = f"{self.newline}{indent}{key}{self._render_value(value, None if is_one_line else indent)}"
        self._splice(position, position, f"{added}," if comma else added)
        return self if comma else self._splice(last.end, last.end, ",")

    def _wrap_container(self, path: KeyPath) -> None:
        """Give each member its own line, if the value at `path` is a map or a list of maps within one overlong line."""
        parent, value = self._get_member(path), self.get(path)
        start, end = parent.value_start + 1, parent.end - 1
        line_end = self._find_line_end(start)
        is_container = isinstance(value, dict) or (isinstance(value, list) and dict in map(type, value))
        is_overlong = end < line_end and line_end - self._find_line_start(start) > _MAX_LINE_LENGTH
        has_comment = is_overlong and self.text[start:end] != self._parsed.bare[start:end]
        if value and is_container and is_overlong and not has_comment:
            outer = self.newline + self._get_indent(parent.start)
            inner = outer + self._detect_indent_unit()
            members = (inner + self.text[member.start : member.end] for member in self._list_members(path))
            self._splice(start, end, ",".join(members) + outer)

    @property
    def _parsed(self) -> _ParsedText:
        try:
            return _parse(self.text)
        except json.JSONDecodeError:
            raise EditError(f"`{self.path}` is not valid JSON as it is written") from None

    def _get_member(self, path: KeyPath) -> _Member:
        if not (member := self._parsed.find_member(path)):
            raise EditError(f"the value is not written out in `{self.path}`")
        return member

    def _list_members(self, parent: KeyPath) -> list[_Member]:
        return sorted(self._parsed.list_members(parent).values())

    def _render_value(self, value: Any, indent: str | None) -> str:
        """Return `value` as JSON. Maps span several lines if `indent` is given; lists stay on one line."""
        if indent is None or not (isinstance(value, dict) and value):
            return json.dumps(value, ensure_ascii=False)
        inner = indent + self._detect_indent_unit()
        pairs = (
            f"{inner}{self._render_value(key, None)}: {self._render_value(item, inner)}" for key, item in value.items()
        )
        return self.newline.join(["{", f",{self.newline}".join(pairs), indent + "}"])

    def _extract_comments(self, member: _Member, end: int) -> str:
        """Return the comments from the start of `member` to `end`, as lines to insert before it."""
        found = (match["comment"] for match in _STRING_OR_COMMENT.finditer(self.text, member.start, end))
        return "".join(comment + self.newline + self._get_indent(member.start) for comment in found if comment)

    def _detect_indent_unit(self) -> str:
        first = re.search(r'\n([ \t]+)"', self.text)
        return first[1] if first else "  "

    def _find_line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def _find_line_end(self, position: int) -> int:
        return position + len(self.text[position:].partition("\n")[0].removesuffix("\r"))

    def _get_indent(self, position: int) -> str:
        line = self.text[self._find_line_start(position) : position]
        return line.removesuffix(line.lstrip(" \t"))

    def _starts_line(self, position: int) -> bool:
        return not self.text[self._find_line_start(position) : position].strip()

    def _ends_line(self, position: int) -> bool:
        return bool(_ONLY_COMMENTS.fullmatch(self.text, position, self._find_line_end(position)))

    def _find_comments_start(self, position: int) -> int:
        start = self._find_line_start(position)
        while start and self.text[self._find_line_start(start - 1) : start].lstrip().startswith("//"):
            start = self._find_line_start(start - 1)
        return start

    def _splice(self, start: int, end: int, new: str) -> Self:
        self.text = self.text[:start] + new + self.text[end:]
        return self
