"""Front matter that OpenCode does not see, or cannot parse."""

from __future__ import annotations

import re
import textwrap
import tomllib
from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from opencode_report import limits
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.editor import decode_lossless, decode_utf_16, detect_line_ending, encode_lossless
from opencode_report.editing.front_matter import KEY_LINE, FrontMatterEditor, parse_document, quote_string
from opencode_report.editing.state import RepositoryState
from opencode_report.loaders.opencode import diagnosis
from opencode_report.messages import Message
from opencode_report.parsers.codes import FaultCode
from opencode_report.parsers.front_matter import BOM
from opencode_report.parsers.yaml_values import DUPLICATE_KEY, YamlError
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import EditError, compute_replacement

_FENCE = compile_lazily(r"[ \t]*(?:--+|\+\+\+|[—–]-*)[ \t]*")  # noqa: RUF001
_KNOWN_KEYS = (
    "name|description|mode|model|agent|subtask|temperature|license|compatibility|metadata|allowed-tools|argument-hint"
)
_SETTING = compile_lazily(rf"(?:{_KNOWN_KEYS}|tools|color|permissions?|disabled?|hidden|steps):")
_LONE_BACKSLASH = compile_lazily(r'(\\[\\"])|\\')  # The group matches an escape sequence that stays.
_RULE = compile_lazily(r".*:\s*[\"']?(?:allow|ask|deny|true|false)[\"']?\s*")


class _RepairedLines(NamedTuple):
    lines: list[str]  # the whole file
    guess: str | None = None


def repair_front_matter(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    if not diagnostic.path.endswith(".md"):
        return
    path, data = state.get_node(diagnostic.path).real.path, state.read(diagnostic.path)
    text = decode_lossless(data)
    if b"\0" in data[:8]:
        text = decode_utf_16(data)
    elif "\n" not in text and text.startswith("---\r"):
        text = text.replace("\r", "\n")
    bom = BOM if text.startswith(BOM) else ""
    repaired = _repair_lines(text.removeprefix(BOM).split(detect_line_ending(text)))
    if repaired and (new := encode_lossless(bom + detect_line_ending(text).join(repaired.lines))) != data:
        advice = None if diagnostic.line else Message("Make the front matter valid YAML that starts on the first line.")
        yield Fix([compute_replacement(path, data, new)], advice, repaired.guess)


def _repair_lines(lines: list[str]) -> _RepairedLines | None:
    """Repairs one fault after another, until the front matter is where it belongs and is valid YAML."""
    guess = None
    for _ in range(limits.FIX_YAML_ERRORS):
        document = parse_document("\n".join(lines))
        fault = diagnosis.diagnose_unrecognized_header(document)
        if fault:
            step = _REPAIRS_BY_CODE.get(fault.code, lambda lines: None)(lines)
        elif document.first_error:
            step = _repair_yaml_error(lines, document.first_error)
        else:
            return _RepairedLines(lines, guess)
        if not step:
            return None
        lines, guess = step.lines, guess or step.guess
    return None


def _find_fences(lines: list[str]) -> list[int]:
    return [index for index, line in enumerate(lines) if _FENCE.fullmatch(line)][:2]


def _move_text_below(lines: list[str]) -> _RepairedLines | None:
    if len(fences := _find_fences(lines)) < 2:
        return None
    opening, closing = fences
    above = lines[:opening] if "".join(lines[:opening]).strip() else []
    return _RepairedLines(["---", *lines[opening + 1 : closing], "---", *above, *lines[closing + 1 :]])


def _correct_fences(lines: list[str]) -> _RepairedLines | None:
    repaired = _move_text_below(lines)
    if not repaired or "+++" not in lines:
        return repaired
    closing = _find_fences(repaired.lines)[1]
    editor = FrontMatterEditor("", encode_lossless("\n".join(repaired.lines[closing + 1 :])))
    try:
        for key, value in tomllib.loads("\n".join(repaired.lines[1:closing])).items():
            editor.set((key,), value)
    except (tomllib.TOMLDecodeError, RecursionError):
        return repaired
    return _RepairedLines(editor.text.split("\n"), Message("it rewrites TOML as YAML, without its comments"))


def _undo_formatter(lines: list[str]) -> _RepairedLines | None:
    """The formatter joined all keys into one heading, so only the names of known keys show where a line ended."""
    index = next(index for index, line in enumerate(lines) if ": " in line)
    _, *parts = re.split(rf"(?:^|\s)({_KNOWN_KEYS}):(?=\s)", lines[index].lstrip("# "))
    editor = FrontMatterEditor("", encode_lossless("\n".join(lines[index + 1 :])))
    for key, value in zip(parts[::2], map(str.strip, parts[1::2]), strict=True):
        pairs = re.findall(r"([\w-]+): (.*?)(?= [\w-]+: |$)", value) if key == "metadata" else []
        editor.set((key,), {name: text.strip("\"'") for name, text in pairs} or _strip_quotes(value))
    if diagnosis.has_restrictions(parse_document("\n".join(["---", lines[index], "---"]))):
        raise EditError(Message("the formatter has destroyed the nesting of its permissions"))
    return _RepairedLines(editor.text.split("\n"), Message("it guesses where the lines of the front matter ended"))


_REPAIRS_BY_CODE: dict[str, Callable[[list[str]], _RepairedLines | None]] = {
    **dict.fromkeys([FaultCode.TEXT_ABOVE, FaultCode.BLANK_ABOVE, FaultCode.COMMENT_ABOVE], _move_text_below),
    FaultCode.WRONG_FENCE: _correct_fences,
    FaultCode.REFORMATTED: _undo_formatter,
    FaultCode.NO_OPENING_FENCE: lambda lines: _RepairedLines(["---", *lines]),
}


def _repair_yaml_error(lines: list[str], error: YamlError) -> _RepairedLines | None:
    """The first candidate with which the parser gets further."""
    if len(_find_fences(lines)) < 2:
        end = next((n for n, line in enumerate(lines) if n and not (KEY_LINE.match(line) or line[:1] == " ")), None)
        return _RepairedLines([*lines[:end], "---", *lines[end:]]) if end else None
    for candidate in _propose_repairs(lines, error):
        later = parse_document("\n".join(candidate.lines)).first_error
        if not later or len(candidate.lines) - later.line < len(lines) - error.line:
            return candidate
    return None


def _propose_repairs(lines: list[str], error: YamlError) -> Iterator[_RepairedLines]:
    closing = _find_fences(lines)[1]
    error_index = min(error.line, closing) - 1
    if error.line > closing and lines[closing] != "---":  # The parser has read past an indented or misspelt fence.
        yield _RepairedLines([*lines[:closing], "---", *lines[closing + 1 :]])
    if error.problem == DUPLICATE_KEY:
        yield from _remove_duplicate_key(lines, error_index)
        return
    suspects = dict.fromkeys(index for index in (error.context_line - 1, error_index, error_index - 1) if index > 0)
    for index in suspects:
        for line in _rewrite_line(lines[index]):
            if line != lines[index]:
                yield _RepairedLines([*lines[:index], line, *lines[index + 1 :]])
    yield from _repair_description(lines, error_index)
    yield from _relocate_line(lines, error_index)


def _rewrite_line(line: str) -> Iterator[str]:
    yield line.replace("\xa0", " ")
    yield re.sub(r"^(\s*[\w-]+):(?=[^\s/])", r"\1: ", line)
    if pair := KEY_LINE.match(line):
        indent, key, value = pair["indent"], pair["key"], pair["rest"].strip()
        if key[0] in "*@`%!&>|":
            yield f"{indent}{quote_string(key)}:{pair['rest']}"
        elif key[0] == '"' and "\\" in key:
            yield indent + _LONE_BACKSLASH.sub(lambda match: match[1] or "\\\\", key) + f":{pair['rest']}"
        elif value.startswith("{") and key in ("permission", "permissions", "bash", "edit", "read", "tools"):
            yield re.sub(r"(?<=[{,])(\s*)(\*[^:,{}]*):", lambda star: f"{star[1]}{quote_string(star[2])}:", line)
        elif value and not re.match(r"[|>][-+]?$|#", value) and _is_text_with_syntax(value):
            yield f"{indent}{key}: {quote_string(_strip_quotes(value))}"
    elif item := re.fullmatch(r"(\s*- )([*@`%].*)", line):
        yield item[1] + quote_string(item[2])


def _is_text_with_syntax(value: str) -> bool:
    """Whether YAML refuses the value on its own. One that it can read is not the cause, and stays as it is."""
    return parse_document(f"---\nkey: {value}\n---\n").first_error is not None


def _strip_quotes(value: str) -> str:
    """Return `value` without an enclosing or unclosed quote. In `"a" or "b"`, the quotes are part of the text."""
    if re.match(r"""(['"])(?:(?!\1).)*(?<![\s(=:])\1(?!\w).""", value):
        return value
    if value[:1] in ("'", '"') and (value.endswith(value[0]) or value.count(value[0]) == 1):
        return value[1:].removesuffix(value[0])
    return value


def _repair_description(lines: list[str], error_index: int) -> Iterator[_RepairedLines]:
    """Yield `lines` with a multi-line description as a block scalar, unless that would turn a setting into text."""
    closing = _find_fences(lines)[1]
    keys = [index for index, line in enumerate(lines[:closing]) if _SETTING.match(line)]
    start = max((index for index in keys if index < error_index), default=0)
    end = min((index for index in keys if index > start), default=closing)
    first, rest = lines[start].partition(":")[2].strip(), lines[start + 1 : end]
    if not (lines[start].startswith("description:") and first and error_index <= end):
        return
    if rest and _SETTING.match(rest[0].lstrip()):
        dedented = textwrap.dedent("\n".join(rest)).split("\n")
        yield _RepairedLines([*lines[: start + 1], *dedented, *lines[end:]])
    elif not any(_SETTING.match(line.lstrip()) or _RULE.fullmatch(line) for line in rest) and first == _strip_quotes(
        first
    ):
        is_indented = all(line[:1] in ("", " ") for line in rest)
        block = [f"  {line.strip()}".rstrip() for line in [first, *rest]]
        guess = None if is_indented else Message("it guesses where the description ends")
        yield _RepairedLines([*lines[:start], "description: >-", *block, *lines[end:]], guess)


def _remove_duplicate_key(lines: list[str], error_index: int) -> Iterator[_RepairedLines]:
    pair = KEY_LINE.match(lines[error_index])
    start = f"{pair['indent']}{pair['key']}:" if pair else None
    first = next((n for n in range(error_index - 1, 0, -1) if start and lines[n].startswith(start)), None)
    if pair and first and pair["rest"].strip() and lines[first].removeprefix(str(start)).strip():
        # The later one is kept, as parsers that allow duplicates do, unless that would give up a restriction.
        dropped = error_index if re.search(r":\s*[\"']?(?:deny|false)\b", lines[first]) else first
        guess = None if lines[first] == lines[error_index] else Message("it chooses between two values of one key")
        yield _RepairedLines(lines[:dropped] + lines[dropped + 1 :], guess)
    elif pair and first:
        yield _merge_duplicate_maps(lines, first, error_index)


def _merge_duplicate_maps(lines: list[str], first: int, second: int) -> _RepairedLines:
    """Move the entries of the key on line index `second` to the same key on `first`. A scalar stands for `"*"`."""
    header = lines[second].partition(":")[0]
    indent = header.removesuffix(header.lstrip())
    blocks = [
        list(takewhile(lambda line: line.startswith(f"{indent} "), lines[index + 1 :])) for index in (first, second)
    ]
    inner = next((line.removesuffix(line.lstrip()) for block in blocks for line in block), f"{indent}  ")
    scalars = (lines[index].partition(":")[2].strip() for index in (first, second))
    defaults = [f'{inner}"*": {scalar}' for scalar in scalars if scalar and not scalar.startswith("#")]
    between, rest = lines[first + 1 + len(blocks[0]) : second], lines[second + 1 + len(blocks[1]) :]
    merged = [*lines[:first], f"{header}:", *defaults, *blocks[0], *blocks[1], *between, *rest]
    return _RepairedLines(merged, Message("it merges two values of one key"))


def _relocate_line(lines: list[str], error_index: int) -> Iterator[_RepairedLines]:
    """List items that ended up below a map go back to the list above. A key gets the indentation of one above it."""
    guess = Message("it guesses where a misplaced line belongs")
    if item := re.match(r"\s*- ", lines[error_index]):
        end = next(index for index in range(error_index, len(lines)) if not lines[index].startswith(item[0]))
        if last := next((index for index in range(error_index - 1, 0, -1) if lines[index].startswith(item[0])), None):
            yield _RepairedLines(
                [*lines[: last + 1], *lines[error_index:end], *lines[last + 1 : error_index], *lines[end:]], guess
            )
        return
    pairs = filter(None, map(KEY_LINE.match, lines[1:error_index]))
    own = len(lines[error_index]) - len(lines[error_index].lstrip())
    for indent in sorted({pair["indent"] for pair in pairs}, key=lambda indent: (abs(len(indent) - own), -len(indent))):
        yield _RepairedLines(
            [*lines[:error_index], indent + lines[error_index].lstrip(), *lines[error_index + 1 :]], guess
        )
