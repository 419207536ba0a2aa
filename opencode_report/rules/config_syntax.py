"""Configs that are not valid JSON, or that name files which are not there."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.editor import decode_lossless, decode_utf_16, detect_line_ending, encode_lossless
from opencode_report.editing.jsonc import JsoncEditor
from opencode_report.editing.state import RepositoryState
from opencode_report.faults import Fault
from opencode_report.messages import Message, join_with_conjunction, public
from opencode_report.parsers import jsonc
from opencode_report.parsers.codes import FaultCode
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import Replace, compute_replacement
from opencode_report.vfs.tree import FILE

_FILE_REFERENCE = compile_lazily(rb"\{file:([^{}~][^{}]*)\}")
_COMMENTS_AND_STRINGS = rf"//[^\n]*|/\*(?s:.*?)\*/|{jsonc.STRING}"
_JSON5 = compile_lazily(
    rf"{_COMMENTS_AND_STRINGS}|'(?P<single>[^'\\\n]*)'|(?<=[\s{{,])(?P<bare>[A-Za-z_$][\w$]*+)(?=\s*:\s)"
)
_MISSING_COMMA = compile_lazily(rf'(?:{jsonc.STRING}|[\]}}\w])(?P<gap>(?=[ \t\r]*\n\s*["{{]))?')


def repair_json_syntax(diagnostic: Diagnostic[Fault], state: RepositoryState) -> Iterator[Fix]:
    if diagnostic.data.code != FaultCode.JSON_SYNTAX:
        return
    path, data = state.get_node(diagnostic.path).real.path, state.read(diagnostic.path)
    text = decode_lossless(data)
    if b"\0" in data[:8]:
        yield Fix([compute_replacement(path, data, decode_utf_16(data).encode())])
    elif not jsonc.strip_comments(text).strip("\ufeff \t\r\n"):
        newline = detect_line_ending(text)
        ending = "" if text.endswith("\n") else newline
        yield Fix(
            [Replace(path, len(data), len(data), encode_lossless(f"{ending}{{}}{newline}"))],
            Message("Add `{{}}` at the end."),
        )
    elif JsoncEditor(path, repaired := encode_lossless(_insert_commas(_JSON5.sub(_quote_as_json, text)))).is_valid:
        yield Fix(
            [compute_replacement(path, data, repaired)],
            Message("Put keys and strings in double quotes, with commas between them."),
        )


def _quote_as_json(match: re.Match[str]) -> str:
    return json.dumps(match[match.lastgroup], ensure_ascii=False) if match.lastgroup else match[0]


def _insert_commas(text: str) -> str:
    gaps = [match.end() for match in _MISSING_COMMA.finditer(jsonc.strip_comments(text)) if match.lastgroup]
    return ",".join(text[start:end] for start, end in zip([0, *gaps], [*gaps, len(text)], strict=True))


def repair_file_reference(diagnostic: Diagnostic[Fault], state: RepositoryState) -> Iterator[Fix]:
    """A `{file:}` path that is written from another directory than the config's own."""
    if diagnostic.data.code != FaultCode.MISSING_FILE:
        return
    config, data = state.get_node(diagnostic.path), state.read(diagnostic.path)
    directories = [*config.directory.list_ancestors(), config.directory.get_child(".opencode")]
    edits, references = [], []
    for match in _FILE_REFERENCE.finditer(data):
        written = decode_lossless(match[1])
        if data.count(b"\n", 0, match.start()) + 1 == diagnostic.line and not config.directory.join(written).exists:
            intended = next((file for directory in directories if (file := directory.join(written)).kind == FILE), None)
            if intended:
                path = intended.get_path_from(config.directory)
                path = path if path.startswith("../") else f"./{path}"
                edits.append(Replace(config.real.path, *match.span(1), encode_lossless(path)))
                references.append(Message("`{{file:{path}}}`", path=public(path)))
    if edits:
        paths = join_with_conjunction(references)
        yield Fix(edits, Message("Write {paths}, because the path starts in the config's own directory.", paths=paths))
