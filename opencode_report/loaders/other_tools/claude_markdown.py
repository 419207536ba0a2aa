"""How Claude Code reads one Markdown file: its front matter, whether it is blank, and its `@path` imports."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from opencode_report import limits
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.loaders.files import read_text
from opencode_report.loaders.other_tools.load_result import check_mention_count
from opencode_report.parsers.yaml_dialects import BUN, parse_front_matter
from opencode_report.parsers.yaml_values import YamlError, to_js_string
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_OPENING_FENCE = compile_lazily(r"---[^\S\n]*\n")
_RELEVANT_KEYS = compile_lazily("paths|disable-model-invocation")
_PAIR = compile_lazily(r"([a-zA-Z_-]+):\s++(.+)")
_NEEDS_QUOTES = compile_lazily(r"[{}\[\]*&#!|>%@`]|: ")
_LEADING_TABS = compile_lazily(r"(?m)^\t+")
_CONTROL_CHARACTER = compile_lazily(r"[\x01-\x08\x0b\x0c\x0e-\x1f\x7f]")
_UNINDENTED_CONTINUATION = compile_lazily(r"""(?m)^[\w-]+: +(?:"[^"\n]*|'[^'\n]*|\[[^\]\n]*)\n[^\s\]]""")
_COMMA_OR_BRACE = compile_lazily(r"[,{}]")

_COMMENT = compile_lazily(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_ONLY_COMMENTS = compile_lazily(r"(?>(?>[ \t\r]*+\n)*+ {0,3}<!--.*?-->)*+\s*+", re.DOTALL)
_ANY_MENTION = compile_lazily(r"@(?<![A-Za-z0-9]@)((?:[^\s\\@]|\\ )+@?)")
_MARKUP = compile_lazily(r"[*`<\]]")
_IMPORT = compile_lazily(r"(?<!\S)@([A-Za-z0-9._/-](?:[^\s\\]|\\ )*)")
_LEADING_IMPORTS = compile_lazily(r"\A(?>@[A-Za-z0-9./-]++(?:\r?\n|\Z))++")
_CLOSING_PUNCTUATION = ".,;:!?)]}"


class MemoryFile(NamedTuple):
    """An instruction file, a rule or a skill. Claude Code's own term for an instruction file is "memory file"."""

    body: str
    is_scoped: bool  # Its `paths` limit it to some files.
    is_manual: bool  # It has `disable-model-invocation`.

    @property
    def is_blank(self) -> bool:
        return bool(_ONLY_COMMENTS.fullmatch(self.body))


def read_memory(file: Node) -> MemoryFile:
    return file.memoize(_parse_memory)


def _parse_memory(file: Node) -> MemoryFile:
    yaml_text, body = _split_front_matter(file)
    fields = _parse_with_repair(yaml_text) if _RELEVANT_KEYS.search(yaml_text) else {}
    flag = fields.get("disable-model-invocation")
    is_manual = not isinstance(flag, list) and to_js_string(flag).strip().lower() in ("true", "yes", "on", "1")
    is_scoped = any(pattern.removesuffix("/**") not in ("", "**") for pattern in _iter_patterns(fields.get("paths")))
    return MemoryFile(body, is_scoped, is_manual)


def _split_front_matter(file: Node) -> tuple[str, str]:
    """Return the front matter and the body. The former ends at the next `---`, even in the middle of a line."""
    text = read_text(file)
    if fence := _OPENING_FENCE.match(text):
        yaml_text, closing, body = text[fence.end() :].partition("---")
        if closing:
            return yaml_text, body
    return "", text


def _parse_with_repair(yaml_text: str) -> dict[str, Any]:
    """Return the fields of `yaml_text`, or {} if it is still invalid after one repair."""
    yaml_text = _CONTROL_CHARACTER.sub("x", yaml_text.replace("\r\n", "\n"))
    with suppress(YamlError):
        return _parse_yaml(yaml_text)
    repaired = "\n".join(map(_quote_value, yaml_text.split("\n")))
    with suppress(YamlError):
        return _parse_yaml(_LEADING_TABS.sub(lambda tabs: "  " * len(tabs[0]), repaired))
    return {}


def _parse_yaml(yaml_text: str) -> dict[str, Any]:
    if _UNINDENTED_CONTINUATION.search(yaml_text) or "\n\t" in yaml_text:  # libyaml accepts these, and Bun does not.
        raise YamlError("found a line that is not indented with spaces", 1)
    return parse_front_matter(yaml_text, BUN)


def _quote_value(line: str) -> str:
    pair = _PAIR.fullmatch(line)
    if not pair:
        return line
    key, value = pair.groups()
    is_quoted = value[0] in "\"'" and value[-1] == value[0]
    if is_quoted or _is_flow_list(value) or not (_NEEDS_QUOTES.search(value) or value[0] == ","):
        return line
    return f"{key}: {json.dumps(value, ensure_ascii=False)}"


def _is_flow_list(value: str) -> bool:
    with suppress(YamlError):
        return value[0] == "[" and bool(parse_front_matter(f"list: {value}", BUN))
    return False


def _iter_patterns(paths: object) -> Iterator[str]:
    if isinstance(paths, str):
        yield from (pattern.strip() for pattern in _COMMA_OR_BRACE.split(paths))
    elif isinstance(paths, list):
        for item in paths:
            yield from _iter_patterns(item)


def find_imports(file: Node) -> list[str]:
    """Return the paths that `file` imports, in order. Raise `UnreadableError` if it exceeds the limits."""
    # Parsing Markdown is slow, and most `@` signs come before a package or a person.
    if not any(file.real.directory.join(path).exists for path in file.memoize(_find_import_candidates)):
        return []
    return file.memoize(_parse_imports)


def _find_import_candidates(file: Node) -> set[str]:
    """Return a superset of the imported paths, computed without parsing the Markdown."""
    words = set(_ANY_MENTION.findall(read_memory(file).body))
    check_mention_count(words)
    variants = {part for word in words for part in (word, _MARKUP.split(word, maxsplit=1)[0].rstrip("_"))}
    # A path with a second `@` in it is known here only up to that sign, so its directory is tested instead.
    paths = {word.rpartition("/")[0] if word.endswith("@") else _extract_path(word) for word in variants}
    return paths - {""}


def _parse_imports(file: Node) -> list[str]:
    body = read_memory(file).body
    if len(body) > limits.IMPORTING_CHARACTERS:
        raise UnreadableError(
            f"it has imports, and more than the limit of {limits.IMPORTING_CHARACTERS:,} characters",
            ReadFailure.IMPORTER_SIZE,
        )
    paths = (_extract_path(word) for prose in _iter_prose(body) for word in _IMPORT.findall(prose))
    return [path for path in dict.fromkeys(paths) if path]


def _extract_path(word: str) -> str:
    """Return `word` without a `#fragment` or closing punctuation, or "" for a user mention such as `@someone,`."""
    path = word.partition("#")[0].replace("\\ ", " ")
    is_in_brackets = path.endswith(")") and path.count("(") == path.count(")")
    stripped = path if is_in_brackets else path.rstrip(_CLOSING_PUNCTUATION)
    return stripped if stripped == path or "." in stripped.rpartition("/")[2] else ""


def _iter_prose(body: str) -> Iterator[str]:
    """Yield the spans of `body` that Claude Code searches for imports."""
    if "@" not in _LEADING_IMPORTS.sub("", body):  # Importing the parser takes longer than analyzing most repositories.
        yield body
        return
    parser = _get_parser()
    references: dict[str, Any] = {}
    blocks: list[Token] = []
    parser.block.parse(body.replace("\r\n", "\n"), parser, references, blocks)
    open_blocks: list[str] = []
    for block in blocks:
        if block.nesting > 0:
            open_blocks.append(block.tag)
        elif block.nesting < 0:
            open_blocks.pop()
        elif block.type == "html_block" and block.content.lstrip().startswith("<!--"):
            yield _COMMENT.sub("", block.content)
        elif block.type == "inline" and "@" in block.content:
            if open_blocks[-2:] == ["li", "p"]:
                yield block.content  # A list item is also searched as it is written, with its code and comments.
            yield "".join(map(_get_inline_text, parser.inline.parse(block.content, parser, references, [])))


def _get_inline_text(token: Token) -> str:
    """Return the text of `token`, or a space for markup, code and escapes, which end a word."""
    is_text = token.type == "text" or (token.type == "text_special" and token.content == token.markup)
    return token.content if is_text else " "


@cache
def _get_parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").disable("entity")
