"""Finds the YAML that js-yaml may read differently from libyaml, so that no result is derived from it.

The cases come from differential fuzzing against js-yaml, which `tests/conformance/fuzz_yaml.py` repeats.
"""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import accumulate
from typing import Any

import yaml

from opencode_report.utils.lazy_regex import compile_lazily

CORE_TAG_NAMES = "str|int|float|bool|null|timestamp|binary|map|seq|set|omap|pairs"
_LINE_BREAK = compile_lazily(r"\r\n?|\n")
# Most front matter has no match, and so is not tokenized a second time.
_SUSPECT_TEXT = compile_lazily(
    r"[-:,\[{\n\r][ \t]*(?:[&!?\ufeff]|-(?:[,\]}]|[ \t]*+[*#\n\r]))|[\n\r] *[|>\t*]|[|>][-+\d]*#"
    r"|(?:[\[{]|[\]}],)[^\[\]{}\n\r]*+[\n\r]"
)
# A byte order mark, or a tab before the first key.
_AMBIGUOUS_LINE_START = compile_lazily(r"[\r\n]\ufeff|\A(?>[ \t]*(?:#[^\r\n]*)?[\r\n])*+ *\t")
_BLOCK_STARTS = ("<block mapping start>", "<block sequence start>", "-")
_HEADER_WITH_COMMENT = compile_lazily(r"[|>][-+\d]*#")
_KEY = r"""(?:"[^"]*"|'[^']*'|\[[^\]]*\]|\{[^}]*\}|[^ \t\n"'\[\]{},|>%@`*](?:(?! #).)*?)[ \t]*:\s"""
# It matches libyaml's context and problem, and then the text from the problem's line on, with a NUL at the problem.
_AMBIGUOUS_ERROR = compile_lazily(
    rf"while parsing a block mapping: did not find expected key: .*\S[ \t]*\0{_KEY}"
    r"|while parsing a flow node: did not find expected node content: .*\0[,:]"
    r"|while scanning an anchor.*\0[^ \t\n]|.*&[\w-]++\0[%@`]"
    r"|[^:]*: (?:found unexpected ':'|mapping keys are not allowed)"
    # A tab after spaces or before a list item, on this line or a later one.
    r"|[^:]*: found (?:a tab|character that cannot start)[^:]*: (?=.*\0\t)(?:.*\n)*?"
    r"(?: +\0?\t[ \t]*+[^\s#]|\0?\t[ \t]*+[-|>])"
    r"|while scanning a block scalar: found a tab[^:]*: *\0[ \t]+\n(?:[ \t]*\n)* "
)


def find_ambiguous_error_line(text: str, error: yaml.MarkedYAMLError) -> int | None:
    """Return the 1-based line of libyaml's `error` if js-yaml may accept `text` there, or else None."""
    if not (mark := error.problem_mark):
        return None
    rest = "\n".join(_LINE_BREAK.split(text)[mark.line :])
    subject = f"{error.context}: {error.problem}: {rest[: mark.column]}\0{rest[mark.column :]}"
    return mark.line + 1 if _AMBIGUOUS_ERROR.match(subject) else None


def find_ambiguous_token_line(text: str) -> int | None:
    """Return the 1-based line of the first token in `text` that js-yaml may read differently, or None."""
    if not _SUSPECT_TEXT.search(text):
        return None
    if match := _AMBIGUOUS_LINE_START.search(text):
        return len(_LINE_BREAK.split(text[: match.end()]))
    lines = _LINE_BREAK.split(f"{text}\n")
    tokens: list[Any] = []
    with suppress(yaml.YAMLError):  # The parser reports it.
        tokens.extend(yaml.scan(text, yaml.CSafeLoader))
    flow_depths = list(accumulate((token.id in ("[", "{")) - (token.id in ("]", "}")) for token in tokens))
    for index, token in enumerate(tokens[1:], start=1):
        is_in_flow = flow_depths[index] > 0 and not flow_depths[-1]  # Both parsers reject an unclosed bracket.
        following = tokens[min(index + 1, len(tokens) - 1)]
        if _is_ambiguous_token(tokens[index - 1], token, following, lines, is_in_flow):
            return int(token.start_mark.line) + 1
    return None


def _is_ambiguous_token(previous: Any, token: Any, following: Any, lines: list[str], is_in_flow: bool) -> bool:
    source, following_source = (str(lines[t.start_mark.line][t.start_mark.column :]) for t in (token, following))
    starts_line = previous.end_mark.line < token.start_mark.line
    is_inline = previous.id != "?" and following.start_mark.line == token.start_mark.line
    match token.id:
        case "<anchor>":  # js-yaml takes punctuation as part of the name, and misplaces an anchor on a key.
            is_on_block = previous.id != "<stream start>" and following.id in _BLOCK_STARTS
            is_on_value = is_on_block or (is_inline and following.id in ("<scalar>", "[", "{"))
            return not is_on_value or source.split()[0] != f"&{token.value}"
        case "<tag>":  # Both reject a tag that is not a core tag.
            is_on_text = is_inline and following.id == "<scalar>" and token.value == ("!!", "str")
            return not is_on_text and bool(re.fullmatch(f"!|{CORE_TAG_NAMES}", token.value[1]))
        case "?":  # It precedes each key. This finds an explicit key, and an alias as a key.
            return source.startswith(("?", "*"))
        case "-":  # After an empty last item, js-yaml takes the next item of an outer list for a sibling.
            return bool(following.id == "<block end>" and following_source.startswith("-"))
        case "<scalar>" if token.style in ("|", ">"):
            return starts_line or bool(_HEADER_WITH_COMMENT.match(source))
        case "<scalar>" if is_in_flow and token.plain:
            return bool(token.value == "-" or token.start_mark.line < token.end_mark.line)
        case ":":
            return is_in_flow and starts_line
    return False
