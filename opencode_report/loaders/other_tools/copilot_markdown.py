"""How Copilot CLI reads one Markdown file: a skill's front matter, a rule's front matter, and `@path` imports."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from opencode_report import limits
from opencode_report.loaders.files import read_document, read_text
from opencode_report.loaders.other_tools.load_result import check_mention_count
from opencode_report.loaders.other_tools.skill_fields import (
    create_field_error,
    create_front_matter_error,
    create_yaml_error,
    get_portable_fields,
)
from opencode_report.parsers.yaml_dialects import SERDE_YAML, parse_front_matter
from opencode_report.parsers.yaml_values import YamlError
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

_MAX_NAME_LENGTH = 64
_MAX_DESCRIPTION_UNITS = 1024
_NAME = compile_lazily(r"[A-Za-z0-9][A-Za-z0-9_.: -]*")
_SKILL_FRONT_MATTER = compile_lazily(r"---[ \t]*\r?\n(.*?)^---[ \t]*\r?$", re.DOTALL | re.MULTILINE)
_RULE_FRONT_MATTER = compile_lazily(r"---[ \t]*\r?\n(.*?)^---", re.DOTALL | re.MULTILINE)
_WIDE_INTEGER = compile_lazily(r"[-+]?[1-9][0-9]{19,37}")  # A still wider one is read as a float.
_FIELD_TYPES: dict[str, tuple[Any, str]] = {
    "name": (str, "text"),
    "description": (str, "text"),
    "argument-hint": (str | None, "text"),
    "allowed-tools": (str | list, "text or a list of names"),
    "user-invocable": (bool, "a boolean"),
    "disable-model-invocation": (bool, "a boolean"),
}

_SCOPE_KEYS = ("applyTo", "paths")
_EVERY_FILE = ("**", "**/*", "*")
_THIS_AGENT = ("coding-agent", "cloud-agent")

_IMPORT = compile_lazily(r"@(?<![A-Za-z0-9_.+%-]@)(?=([^\s\"'`<>]{1,1024}))")
_BACKTICKS = compile_lazily(r"(`+)")


class Skill(NamedTuple):
    name: str
    description: str
    is_manual: bool


def _resolve_scalar(text: str) -> Any:
    if _WIDE_INTEGER.fullmatch(text) and abs(int(text)) >= 2**64:
        raise YamlError("found an integer of more than 64 bits", 2)
    return SERDE_YAML.resolve_scalar(text)


_SKILL_DIALECT = SERDE_YAML._replace(resolve_scalar=_resolve_scalar)


def read_skill(file: Node) -> Skill:
    """Return the skill in `file`. Raise `InvalidSkillError` if Copilot drops it."""
    fields = file.memoize(_read_skill_fields)
    name = fields.get("name", file.directory.name).strip()
    if len(name) > _MAX_NAME_LENGTH or not _NAME.fullmatch(name):
        raise create_field_error(file, "name", "field:name", f"at most {_MAX_NAME_LENGTH} letters, digits and hyphens")
    return Skill("-".join(name.split()), fields.get("description", ""), fields.get("disable-model-invocation", False))


def _read_skill_fields(file: Node) -> dict[str, Any]:
    fields = get_portable_fields(file) or _parse_skill(file)
    for key, (accepted, expected) in _FIELD_TYPES.items():
        if key in fields and not _has_type(fields[key], accepted):
            raise create_field_error(file, key, "field:type", expected)
    description = fields.get("description", "")
    if next(reversed(fields), None) == "description":
        description = description.removesuffix("\n")  # Copilot cuts the front matter before its last line break.
    if len(description.encode("utf-16-le", "replace")) > 2 * _MAX_DESCRIPTION_UNITS:
        raise create_field_error(file, "description", "field:length", f"{_MAX_DESCRIPTION_UNITS:,} characters")
    return fields


def _has_type(value: object, accepted: Any) -> bool:
    return isinstance(value, accepted) and not (isinstance(value, list) and any(type(v) is not str for v in value))


def _parse_skill(file: Node) -> dict[str, Any]:
    block = _SKILL_FRONT_MATTER.match(read_document(file).text)
    if not block:
        raise create_front_matter_error(file)
    try:
        return parse_front_matter(block[1].removesuffix("\n"), _SKILL_DIALECT)
    except YamlError as error:
        raise create_yaml_error(file, error) from None


def get_deferral_reason(file: Node) -> str | None:
    """Return why the rule in `file` is not sent at startup, or None if it is sent."""
    return file.memoize(_evaluate_rule_scope)


def _evaluate_rule_scope(file: Node) -> str | None:
    block = _RULE_FRONT_MATTER.match(read_text(file))
    fields = _parse_rule_fields(block[1]) if block else {}
    excluded = fields.get("excludeAgent")
    if any(agent in _THIS_AGENT for agent in (excluded if isinstance(excluded, list) else [excluded])):
        return "its `excludeAgent` names this agent"
    key = next((key for key in _SCOPE_KEYS if key in fields), None)
    if key and any(pattern not in _EVERY_FILE for pattern in _split_patterns(fields[key])):
        return f"its `{key}` key limits it to certain files"
    return None


def _parse_rule_fields(block: str) -> dict[str, Any]:
    """Return the fields of `block`. From invalid YAML, Copilot still takes the first line that sets the scope."""
    try:
        return parse_front_matter(block, SERDE_YAML)
    except YamlError:
        lines = {key: re.search(rf"(?m)^{key}:(.*)", block) for key in _SCOPE_KEYS}
        return {key: line[1].partition(" #")[0].strip().strip("\"'") for key, line in lines.items() if line}


def _split_patterns(scope: object) -> list[str]:
    if isinstance(scope, str):
        return [pattern.strip() for pattern in scope.split(",") if pattern.strip()]
    return [pattern for pattern in scope if isinstance(pattern, str)] if isinstance(scope, list) else []


def find_imports(file: Node) -> list[str]:
    """Return the paths that `file` imports, in order. Raise `UnreadableError` if it exceeds the limit."""
    return file.memoize(_parse_imports)


def _parse_imports(file: Node) -> list[str]:
    mentions = (mention[1] for prose in _iter_prose(read_text(file)) for mention in _IMPORT.finditer(prose))
    words = list(islice(mentions, limits.IMPORT_MENTIONS + 1))
    check_mention_count(words)
    paths = dict.fromkeys(word.rstrip(".,;:!?)]}") for word in words)
    return [path for path in paths if "." in path or "/" in path]


def _iter_prose(text: str) -> Iterator[str]:
    """Yield the text outside fenced blocks and code spans. Copilot works line by line, with no Markdown parser."""
    if "@" not in text:
        return
    fence = None
    for line in text.split("\n"):
        mark = line.lstrip()[:3]
        if mark in ("```", "~~~") and fence in (None, mark):
            fence = None if fence else mark
        elif not fence and "@" in line:
            yield from _skip_code_spans(line)


def _skip_code_spans(line: str) -> Iterator[str]:
    opening = None
    for piece in _BACKTICKS.split(line):
        if piece.startswith("`") and opening in (None, piece):
            opening = None if opening else piece
        elif not opening:
            yield piece
