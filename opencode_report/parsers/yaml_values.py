"""YAML as OpenCode's parser, js-yaml 3, types it.

libyaml does the parsing. Values are built from its events, because PyYAML's own types differ (`yes`, `=`,
duplicate keys, maps as keys) and it has no limit on nesting or aliases.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import yaml

from opencode_report import limits
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.parsers.yaml_ambiguity import CORE_TAG_NAMES, find_ambiguous_error_line, find_ambiguous_token_line
from opencode_report.utils.lazy_regex import compile_lazily

KeyPath = tuple[str, ...]

KEYWORD_VALUES = {"": None, "~": None} | {
    spell(word): value
    for word, value in {"null": None, "true": True, "false": False}.items()
    for spell in (str.lower, str.title, str.upper)
}
_INTEGER = compile_lazily(
    r"[-+]?(?:0b[01_]*[01]|0x[0-9a-fA-F_]*[0-9a-fA-F]|0(?:[0-7_]*[0-7])?|[1-9](?:[0-9_]*[0-9])?(?::[0-5]?[0-9])*)"
)
_FLOAT = compile_lazily(
    r"(?:[-+]?(?:0|[1-9][0-9_]*)(?:\.[0-9_]*)?(?:[eE][-+]?[0-9]+)?|\.[0-9_]+(?:[eE][-+]?[0-9]+)?"
    r"|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))(?<!_)"
)
_DATE = compile_lazily(
    r"\d{4}-\d\d-\d\d|\d{4}-\d\d?-\d\d?(?:[Tt]|[ \t]+)\d\d?:\d\d:\d\d(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?",
    re.ASCII,
)
_CORE_TAG = compile_lazily(rf"!|tag:yaml\.org,2002:({CORE_TAG_NAMES})")
_TOO_DEEP = f"its front matter nests deeper than the limit of {limits.NESTING}"
_MAX_NUMBER_LENGTH = 400
DUPLICATE_KEY = "found a duplicate key"

# Input that js-yaml accepts and libyaml rejects: libyaml's error, and a substitution that avoids it.
_TAB_INDENT = compile_lazily(r"(?m)^( *)\t[ \t]*")
_WORKAROUNDS = (
    ("found character that cannot start any token", _TAB_INDENT, r"\1"),
    ("found character that cannot start any token", compile_lazily(r"(?m)^((?: *-)+ *)\t"), r"\1 "),
    ("found a tab character that violates indentation", _TAB_INDENT, r"\1"),
    ("found a tab character where an indentation space is expected", compile_lazily(r"(?m)^( ?)\t[ \t]*"), r"\1"),
    (
        "found invalid Unicode character escape code",
        compile_lazily(r"(?:\\u[dD][89a-fA-F][0-9a-fA-F]{2})+"),
        lambda run: bytes.fromhex(run[0].replace("\\u", "")).decode("utf-16-be", "replace"),
    ),
)
# libyaml rejects control characters, which js-yaml allows in comments and, from DEL on, in quotes. It also reads the
# last three as line breaks. Private-use characters replace all of them during parsing.
_SPECIAL_CHARACTER = compile_lazily(r"[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff\u2028\u2029]")
_SPECIAL_CODES = [
    code for code in (*range(0xA0), 0xFFFE, 0xFFFF, 0x2028, 0x2029) if _SPECIAL_CHARACTER.match(chr(code))
]
_ESCAPE = {code: 0x10FF00 + index for index, code in enumerate(_SPECIAL_CODES)}
_UNESCAPE = {placeholder: code for code, placeholder in _ESCAPE.items()}
_CONTROL_CHARACTER = "found a control character"


class Date:
    """A YAML date. OpenCode's type checks accept it neither as text nor as a number."""

    def __init__(self, text: str) -> None:
        self.text = text


class YamlError(Exception):
    """Invalid YAML. `line` is 1-based, and `context_line` is where the unfinished construct starts."""

    def __init__(self, problem: str, line: int, context_line: int | None = None) -> None:
        super().__init__(problem)
        self.problem, self.line, self.context_line = problem, line, context_line or line


def _resolve_scalar(text: str) -> Any:
    if text in KEYWORD_VALUES:
        return KEYWORD_VALUES[text]
    if text[0] not in "+-.0123456789" or len(text) > _MAX_NUMBER_LENGTH:
        return text
    if _DATE.fullmatch(text):
        return Date(text)
    sign, digits = -1 if text[0] == "-" else 1, text.lstrip("+-").replace("_", "")
    if _INTEGER.fullmatch(text) and ":" not in text:
        return sign * int(digits, 8 if digits.isdigit() and digits[0] == "0" else 0)
    if _INTEGER.fullmatch(text) or _FLOAT.fullmatch(text):
        total = 0.0
        for part in digits.split(":"):
            total = total * 60 + float(part.lstrip(".") if part[1:].isalpha() else "0" + part)
        return sign * total
    return text


class YamlDialect(NamedTuple):
    """The behaviours in which YAML parsers differ. The defaults are js-yaml's."""

    resolve_scalar: Callable[[str], Any] = _resolve_scalar
    is_lenient: bool = True  # It takes merge keys, stray tabs, surrogate escapes and Unicode line separators.
    allows_any_tag: bool = False
    allows_duplicate: Callable[[KeyPath], bool] = lambda path: False


JS_YAML = YamlDialect()


def parse_yaml(text: str, dialect: YamlDialect = JS_YAML) -> tuple[Any, dict[KeyPath, int]]:
    """Return the value of the document `text`, and the line number of each key in it.

    Raise `YamlError` if it is invalid, and `UnreadableError` if it exceeds a limit or js-yaml's result is unknown.
    """
    is_escaped = dialect.is_lenient and bool(_SPECIAL_CHARACTER.search(text))
    source = text.translate(_ESCAPE) if is_escaped else text
    if dialect is JS_YAML:
        _reject_ambiguous_line(find_ambiguous_token_line(source))
    try:
        builder = _ValueBuilder(source, dialect, is_escaped)
        return builder.build_document(), builder.lines
    except yaml.MarkedYAMLError as error:
        if error.problem == "exceeded maximum nesting depth":  # libyaml reads ahead, and has a limit of its own
            raise UnreadableError(_TOO_DEEP, ReadFailure.YAML_NESTING) from None
        if dialect is JS_YAML:
            _reject_ambiguous_line(find_ambiguous_error_line(source, error))
        for problem, pattern, replacement in _WORKAROUNDS if dialect.is_lenient else ():
            if error.problem == problem and (rewritten := pattern.sub(replacement, text)) != text:
                return parse_yaml(rewritten, dialect)
        line, context_line = (mark.line + 1 if mark else 0 for mark in (error.problem_mark, error.context_mark))
        raise YamlError(str(error.problem), line, context_line) from None
    except yaml.reader.ReaderError as error:
        raise YamlError(_CONTROL_CHARACTER, source.encode()[: error.position].count(b"\n") + 1) from None


def _reject_ambiguous_line(line: int | None) -> None:
    if line:
        raise UnreadableError(f"YAML parsers disagree about line {line}", ReadFailure.YAML_AMBIGUOUS) from None


def check_length(front_matter: str) -> None:
    if len(front_matter) > limits.FRONT_MATTER_CHARACTERS:
        limit = f"{limits.FRONT_MATTER_CHARACTERS:,} characters"
        raise UnreadableError(f"its front matter is longer than the limit of {limit}", ReadFailure.YAML_LENGTH)


def find_nearest_line(lines: dict[KeyPath, int], path: KeyPath) -> int:
    """Return the line of the key at `path` or of its nearest ancestor in `lines`, or else 1."""
    while path and path not in lines:
        path = path[:-1]
    return lines[path] if path else 1


def to_js_string(value: Any) -> str:
    """Return JavaScript's `String(value)`, which is how a value becomes a key or a name."""
    if isinstance(value, str):
        return value
    if isinstance(value, Date):
        return value.text
    if isinstance(value, list):
        return ",".join("" if item is None else to_js_string(item) for item in value)
    if isinstance(value, dict):
        return "[object Object]"
    return "null" if value is None else str(value).lower().removesuffix(".0")


class _ValueBuilder:
    def __init__(self, text: str, dialect: YamlDialect, is_escaped: bool) -> None:
        self.dialect, self.is_escaped = dialect, is_escaped
        self.next_event: Any = yaml.CSafeLoader(text).get_event
        self.lines: dict[KeyPath, int] = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.value_count = self.aliased_count = self.max_depth = 0

    def build_document(self) -> Any:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return {}
        value = self.build_value(self.next_event(), ())
        self.next_event()
        if not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            raise YamlError("found a second document", event.start_mark.line + 1)
        return value

    def build_value(self, event: Any, path: KeyPath) -> Any:
        if type(event) is yaml.AliasEvent:
            return self.resolve_alias(event, path)
        if event.tag and not self.dialect.allows_any_tag and not _CORE_TAG.fullmatch(event.tag):
            raise YamlError("found an unknown tag", event.start_mark.line + 1)
        start_count = self.value_count
        self.value_count += 1
        if type(event) is yaml.ScalarEvent:
            text = self.unescape_scalar(event) if self.is_escaped else event.value
            self.value_count += len(text) // 100  # A long text counts as several values.
            is_text = event.tag in ("!", "tag:yaml.org,2002:str") if event.tag else event.style
            value = text if is_text else self.dialect.resolve_scalar(text)
        else:
            self.check_depth(len(path) + 1)
            value = self.build_mapping(path) if type(event) is yaml.MappingStartEvent else self.build_sequence(path)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.value_count - start_count, self.max_depth - len(path))
        return value

    def unescape_scalar(self, event: Any) -> str:
        is_quoted = event.style in ("'", '"')
        for code in filter(None, map(_UNESCAPE.get, map(ord, event.value))):
            if chr(code) not in "\x85\u2028\u2029" and not (is_quoted and self.dialect is JS_YAML and chr(code) > " "):
                raise YamlError(_CONTROL_CHARACTER, event.start_mark.line + 1)
        return str(event.value).translate(_UNESCAPE)

    def resolve_alias(self, event: Any, path: KeyPath) -> Any:
        if event.anchor not in self.anchors:
            raise YamlError("found undefined alias", event.start_mark.line + 1)
        value, size, height = self.anchors[event.anchor]
        self.check_depth(len(path) + height)
        self.value_count += size
        self.aliased_count += size
        if self.aliased_count > limits.ALIAS_VALUES:
            raise UnreadableError(
                f"its YAML aliases expand past the limit of {limits.ALIAS_VALUES:,} values", ReadFailure.YAML_ALIASES
            )
        return value

    def check_depth(self, depth: int) -> None:
        self.max_depth = max(self.max_depth, depth)
        if depth > limits.NESTING:
            raise UnreadableError(_TOO_DEEP, ReadFailure.YAML_NESTING)

    def build_sequence(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(self.build_value(event, (*path, str(len(items)))))
        return items

    def build_mapping(self, path: KeyPath) -> dict[str, Any]:
        result: dict[str, Any] = {}
        explicit_keys = set()
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key, line = to_js_string(self.build_value(event, (*path, ""))), event.start_mark.line + 1
            value = self.build_value(self.next_event(), (*path, key))
            if key == "<<" and self.dialect.is_lenient and not getattr(event, "style", None):
                for base in value if isinstance(value, list) else [value]:
                    if not isinstance(base, dict):
                        raise YamlError("found a merge of something that is not a map", line)
                    result |= {name: item for name, item in base.items() if name not in result}
            elif key in explicit_keys and not self.dialect.allows_duplicate((*path, key)):
                raise YamlError(DUPLICATE_KEY, line)
            else:
                explicit_keys.add(key)
                result[key] = value
                self.lines[*path, key] = line
        return result


def merge_recursively(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Merge maps key by key. A key that both have keeps its position in `base`."""
    merged = dict(base)
    for key, value in overrides.items():
        both_maps = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = merge_recursively(merged[key], value) if both_maps else value
    return merged
