"""The YAML dialects of parsers other than OpenCode's."""

from __future__ import annotations

from typing import Any

from opencode_report.parsers import yaml_values
from opencode_report.parsers.yaml_values import JS_YAML, KEYWORD_VALUES, YamlDialect
from opencode_report.utils.lazy_regex import compile_lazily

_NUMBER = compile_lazily(
    r"[-+]?(?:0x[0-9a-fA-F]+|0o[0-7]+|0b[01]+|(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|\.(?:inf|Inf|INF))"
    r"|\.(?:nan|NaN|NAN)"
)
_PADDED_DIGITS = compile_lazily(r"[-+]?0[0-9]+")  # serde_yaml takes `007` for text.


class NumberLiteral:
    """A number's source text. A tool that expects a string either uses that text or rejects the value."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text


def _resolve_serde_scalar(text: str) -> Any:
    if text in KEYWORD_VALUES:
        return KEYWORD_VALUES[text]
    return NumberLiteral(text) if _NUMBER.fullmatch(text) and not _PADDED_DIGITS.fullmatch(text) else text


SERDE_YAML = YamlDialect(_resolve_serde_scalar, is_lenient=False, allows_any_tag=True)
BUN = JS_YAML._replace(allows_any_tag=True, allows_duplicate=lambda path: True)


def parse_front_matter(yaml_text: str, dialect: YamlDialect) -> dict[str, Any]:
    """Return the mapping in `yaml_text`, or {} if it is not one. Error lines count from the opening `---`."""
    yaml_values.check_length(yaml_text)
    value, _ = yaml_values.parse_yaml(f"\n{yaml_text}\n", dialect)
    return value if isinstance(value, dict) else {}
