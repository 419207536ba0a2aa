"""Edits the YAML front matter of a Markdown file, line by line."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Self

from opencode_report.editing.editor import Editor, encode_lossless, nest_value
from opencode_report.parsers import front_matter
from opencode_report.parsers.front_matter import BOM, Document
from opencode_report.parsers.yaml_values import KeyPath, to_js_string
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import EditError

_QUOTED = r""""(?>[^"\\]|\\.)*+"|'(?>[^']|'')*+'"""
KEY_LINE = compile_lazily(rf"(?P<indent>[ \t]*+)(?P<key>{_QUOTED}|(?!- )[^\s#{{\[].*?)[ \t]*:(?=\s|$)(?P<rest>.*)")
_COMMENT = compile_lazily(rf"""[ \t]*+(?:{_QUOTED}|(?>[^\s#]\S*+|[ \t]++(?!#))*+)([ \t]*#.*)""")
_LIST_ITEM = compile_lazily(r"[ \t]*- ")
_OTHER_LINE_BREAK = compile_lazily("[\r\x85\u2028\u2029]")  # libyaml counts these as lines
_PLAIN = compile_lazily(r"(?!(?i:true|false|null|yes|no|on|off|y|n)$)[A-Za-z][\w ./,()'-]*(?<! )")


def quote_string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def format_scalar(value: Any) -> str:
    if isinstance(value, str):
        return value if _PLAIN.fullmatch(value) else quote_string(value)
    return json.dumps(value, ensure_ascii=False, default=to_js_string)


@lru_cache(maxsize=8)
def parse_document(text: str) -> Document:
    return front_matter.parse_document(encode_lossless(text).decode("utf-8", "replace"))


def _extract_comments(lines: list[str]) -> Iterator[str]:
    """Yield the comments in the `lines` of a list or a map, each as a separate line."""
    for line in lines:
        content = line.lstrip()
        pair = KEY_LINE.match(line)
        if comment := _COMMENT.fullmatch(pair["rest"] if pair else content.removeprefix("- ")):
            yield line.removesuffix(content) + comment[1].lstrip()


class FrontMatterEditor(Editor):
    @property
    def data(self) -> dict[str, Any]:
        return parse_document(self.text).data

    @property
    def is_valid(self) -> bool:
        return not parse_document(self.text).error

    def get_line(self, path: KeyPath) -> int:
        return parse_document(self.text).get_key_line(path)

    def get_raw_value(self, path: KeyPath) -> str:
        """Return the text after the colon of the key at `path`, including any comment."""
        lines = self.text.split("\n")[self.get_line(path) - 1 :]
        pair = KEY_LINE.match(lines[0]) if lines else None
        return pair["rest"].strip() if pair else ""

    def set(self, path: KeyPath, value: Any) -> Self:
        if len(path) > 2 and isinstance(self.get(path[:-2]), list):
            return self._set_item_field(path, value)
        if path not in parse_document(self.text).lines:
            return self._add(path, value)
        start, end, pair = self._find_block(path)
        comment = _COMMENT.fullmatch(pair["rest"])
        first, *rest = self._render_pair(pair["indent"], pair["key"], value)
        below = _extract_comments(self._split_lines()[start + 1 : end]) if not isinstance(self.get(path), str) else ()
        return self._splice(start, end, [first + (comment[1] if comment else ""), *below, *rest])

    def set_line(self, path: KeyPath, value: str) -> Self:
        """Replace all that follows a key's colon, including what YAML takes for a comment."""
        start, _, pair = self._find_block(path)
        return self._splice(start, start + 1, [f"{pair['indent']}{pair['key']}: {format_scalar(value)}"])

    def set_first(self, key: str, value: Any) -> Self:
        self._ensure_front_matter()
        return self._splice(1, 1, list(self._render_pair(self._get_child_indent(()), key, value)))

    def rename(self, path: KeyPath, key: str) -> Self:
        start, _, pair = self._find_block(path)
        return self._splice(start, start + 1, [pair["indent"] + format_scalar(key) + pair.string[pair.end("key") :]])

    def remove(self, path: KeyPath) -> Self:
        if len(path) > 1 and list(self.get(path[:-1])) == [path[-1]]:
            return self.remove(path[:-1])  # a key with nothing below it would be null, and not an empty map
        start, end, _ = self._find_block(path)
        return self._splice(start, end, [])

    def move_before(self, path: KeyPath, sibling: str) -> Self:
        start, end = self._find_lines(path)
        target = self._find_comments_start(self._find_lines((*path[:-1], sibling))[0])
        start = self._find_comments_start(start)
        lines = self._split_lines()
        return self._splice(target, end, lines[start:end] + lines[target:start])

    def _add(self, path: KeyPath, value: Any) -> Self:
        parent = path[:-1]
        if not parent:
            self._ensure_front_matter()
            end = self._find_closing_fence()
        elif isinstance(around := self.get(parent), dict) and around:
            end = self._find_block((*parent, list(around)[-1]))[1]
        elif isinstance(around, list):
            return self._append_item(parent, value)
        else:
            return self.set(parent, nest_value(path[-1:], value))
        return self._splice(
            end, end, list(self._render_pair(self._get_child_indent(parent), format_scalar(path[-1]), value))
        )

    def _append_item(self, path: KeyPath, value: Any) -> Self:
        if not (items := self._list_item_ranges(path)):
            return self.set(path, [*self.get(path), value])
        start, end = items[-1]
        indent, _, content = self._split_lines()[start].partition("- ")
        is_flow = content.lstrip().startswith("{")  # An item is formatted like the last.
        new = [f"{indent}- {format_scalar(value)}"] if is_flow else self._render_item(indent, value)
        return self._splice(end, end, new)

    def _set_item_field(self, path: KeyPath, value: Any) -> Self:
        """Replace the scalar at `path`, a key of a list item in block or flow style."""
        start, end = self._find_lines(path[:-1])
        field = rf"""((?<![\w-])["']?{re.escape(path[-1])}["']?:[ \t]*+)(?:{_QUOTED}|[^,}}#\n]*[^\s,}}#])"""
        text = "\n".join(self._split_lines()[start:end])
        return self._splice(
            start, end, re.sub(field, lambda match: match[1] + format_scalar(value), text, count=1).split("\n")
        )

    def _list_item_ranges(self, path: KeyPath) -> list[tuple[int, int]]:
        """Return the line range of each item of the list at `path`. A list in flow style has none."""
        start, end, _ = self._find_block(path)
        lines = self._split_lines()
        dashes = {index: dash[0] for index in range(start + 1, end) if (dash := _LIST_ITEM.match(lines[index]))}
        starts = [index for index, dash in dashes.items() if dash == dashes[min(dashes)]]
        return list(zip(starts, [*map(self._find_comments_start, starts[1:]), end], strict=False))

    def _find_lines(self, path: KeyPath) -> tuple[int, int]:
        """Return the line range of the key or list item at `path`."""
        if not isinstance(items := self.get(path[:-1]), list):
            return self._find_block(path)[:2]
        if not self._list_item_ranges(path[:-1]):
            self.set(path[:-1], items)
        return self._list_item_ranges(path[:-1])[int(path[-1])]

    def _ensure_front_matter(self) -> None:
        """Add empty front matter if the file has none."""
        if not parse_document(self.text).has_front_matter:
            bom = BOM if self.text.startswith(BOM) else ""
            self.text = bom + self.newline.join(["---", "---", self.text.removeprefix(BOM)])

    def _split_lines(self) -> list[str]:
        lines = [line.removesuffix("\r") for line in self.text.split("\n")[: self._find_closing_fence()]]
        if any(map(_OTHER_LINE_BREAK.search, lines)):
            raise EditError(f"the front matter of `{self.path}` has a line break that is neither LF nor CRLF")
        return lines

    def _find_closing_fence(self) -> int:
        """Return the index of the closing fence's line. Without a fence, OpenCode reads the whole file as YAML."""
        document = parse_document(self.text)
        if document.error or not (document.data or "\n---" in self.text):
            raise EditError(f"the front matter of `{self.path}` is not valid YAML")
        return (self.text.rstrip() + "\n---").partition("\n---")[0].count("\n") + 1

    def _find_block(self, path: KeyPath) -> tuple[int, int, re.Match[str]]:
        """Return the line range of the key at `path` and its value, and the match for the first line."""
        numbers = parse_document(self.text).lines
        for depth in range(1, len(path)):
            if self.get_raw_value(path[:depth]).startswith("{"):  # `{a: b}` is first spread over lines
                self.set(path[:depth], self.get(path[:depth]))
                numbers = parse_document(self.text).lines
        lines = self._split_lines()
        pair = KEY_LINE.match(lines[numbers[path] - 1]) if path in numbers else None
        if not pair:
            raise EditError(f"`{'.'.join(path)}` does not have a line of its own in `{self.path}`")
        start = end = numbers[path] - 1
        for number, line in enumerate(lines[start:], start):
            content = line.lstrip()
            if content and not content.startswith("#"):
                is_inside = len(line) - len(content) > len(pair["indent"]) or line.startswith(pair["indent"] + "- ")
                if number > start and not is_inside and content[0] not in "]}":
                    break
                end = number + 1
        return start, end, pair

    def _find_comments_start(self, number: int) -> int:
        lines = self._split_lines()
        while lines[number - 1].lstrip().startswith("#"):
            number -= 1
        return number

    def _get_child_indent(self, parent: KeyPath) -> str:
        keys = list(self.get(parent))
        return self._find_block((*parent, keys[-1]))[2]["indent"] if keys else ""

    def _render_pair(self, indent: str, key: str, value: Any) -> Iterator[str]:
        if not (isinstance(value, dict) and value) and not (isinstance(value, list) and dict in map(type, value)):
            yield f"{indent}{key}: {format_scalar(value)}"
            return
        step = re.search(r":\n( +)\S", "\n".join(self._split_lines()))
        yield f"{indent}{key}:"
        indent += step[1] if step else "  "
        if isinstance(value, dict):
            for inner, item in value.items():
                yield from self._render_pair(indent, format_scalar(inner), item)
        else:
            yield from (line for item in value for line in self._render_item(indent, item))

    def _render_item(self, indent: str, value: Any) -> list[str]:
        pairs = value.items() if isinstance(value, dict) else ()
        lines = [line for key, item in pairs for line in self._render_pair(f"{indent}  ", format_scalar(key), item)]
        return [f"{indent}- {lines[0].lstrip() if lines else format_scalar(value)}", *lines[1:]]

    def _splice(self, start: int, end: int, new: list[str]) -> Self:
        lines = self.text.split("\n")
        with_old_ending = {line.removesuffix("\r"): line for line in lines[start:end]}
        lines[start:end] = [with_old_ending.get(line, line + self.newline.removesuffix("\n")) for line in new]
        self.text = "\n".join(lines)
        return self
