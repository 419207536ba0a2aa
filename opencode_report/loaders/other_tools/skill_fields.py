"""The front matter of a skill as Codex and Copilot CLI read it. Both use the Rust library serde_yaml."""

from __future__ import annotations

from typing import Any

from opencode_report.faults import Fault
from opencode_report.loaders.files import read_document
from opencode_report.loaders.opencode import diagnosis
from opencode_report.messages import public
from opencode_report.parsers.yaml_values import YamlError
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

_SIMPLE_FRONT_MATTER = compile_lazily(r"---\r?\n((?>(?!---)[^\n]*\n)*+)---\r?(?:\n|\Z)")
_DIALECT_SPECIFIC = compile_lazily(r"[\t\x85\u2028\u2029]|---|<<|\\u[dD]|0o|\d{20}|\n\? ")
_TEXT_KEYS = ("name", "description", "argument-hint")
_NO_FRONT_MATTER = Fault("no-front-matter", "it has no front matter", 1)
_BAD_FENCE = Fault("fence", "its front matter is not between two lines of exactly `---`", 1, "fence:either")
_FIELD_PROBLEMS = {
    "field:type": "is not {expected}",
    "field:length": "is longer than {expected}",
    "field:missing": "is missing or empty",
    "field:name": "is empty, too long or has a character that is not allowed",
}


class InvalidSkillError(Exception):
    """A tool drops the skill, for the reason in `fault`."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.cause)
        self.fault = fault


def get_portable_fields(file: Node) -> dict[str, Any] | None:
    """Return the fields already parsed for OpenCode if every YAML dialect agrees on them, or else None."""
    return file.memoize(_extract_portable_fields)


def _extract_portable_fields(file: Node) -> dict[str, Any] | None:
    document = read_document(file)
    if document.first_error or not document.data:
        return None
    match = _SIMPLE_FRONT_MATTER.match(document.text)
    if not match or _DIALECT_SPECIFIC.search(match[1]):
        return None
    has_only_text = all(isinstance(document.data.get(key, ""), str) for key in _TEXT_KEYS)
    return document.data if has_only_text else None


def create_front_matter_error(file: Node) -> InvalidSkillError:
    document = read_document(file)
    default = _BAD_FENCE if document.has_front_matter else _NO_FRONT_MATTER
    return InvalidSkillError(diagnosis.diagnose_unrecognized_header(document) or default)


def create_yaml_error(file: Node, error: YamlError) -> InvalidSkillError:
    return InvalidSkillError(diagnosis.diagnose_yaml_error(read_document(file), error))


def create_field_error(file: Node, key: str, variant: str, expected: str = "") -> InvalidSkillError:
    """Return the error for the value of `key`. `variant` is a key of `_FIELD_PROBLEMS`."""
    cause = f"its `{key}` {_FIELD_PROBLEMS[variant].format(expected=expected)}"
    line = read_document(file).get_key_line((key,))
    return InvalidSkillError(Fault(f"field:{key}", cause, line, variant, public(f"`{key}`"), public(expected)))
