"""Turns the complaint of a parser or a type check into a fault whose cause the author would recognise."""

from __future__ import annotations

import re

from opencode_report.faults import Fault
from opencode_report.loaders.opencode.schemas import KNOWN_KEYS
from opencode_report.messages import Message, join_messages, public
from opencode_report.parsers.codes import FaultCode, classify_yaml_error
from opencode_report.parsers.front_matter import Document
from opencode_report.parsers.validation import Mismatch, describe_type
from opencode_report.parsers.yaml_values import DUPLICATE_KEY, KeyPath, YamlError
from opencode_report.utils.lazy_regex import compile_lazily

_KEYS = "(?:name|description|mode|model|agent|subtask|permissions?|tools|temperature)"
_STRAY_FENCE = compile_lazily(
    rf"(?m)^[ \t]*(--+|\+\+\+|[—–]-*)[ \t]*\r?\n(?:[\w \t#-].*\n){{0,30}}?[ \t]*{_KEYS} ?[:=]"  # noqa: RUF001
)
_REFORMATTED = compile_lazily(rf"\s*(?:[-_*] ?){{3,}}\s+(?:#+ )?{_KEYS}: ")
_RESTRICTION = compile_lazily(
    r"\b(?:permissions?|tools)\"? ?[:=](?s:.{0,2000}?)\b(?:deny|ask|false)\b|\bdisabled?: true|\btools:(?: +\S|\s+- )"
)
_PAIR = compile_lazily(r"(\s*+(?:- )?)([^:]*+):(?:\s++(.*))?")
_NAMED_SECTIONS = ("agent", "agents", "mode", "command", "commands", "mcp")
_HEAD = 4000
BOOLEAN_WORDS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
COLORS = {
    "red": "#EF4444",
    "orange": "#F97316",
    "yellow": "#EAB308",
    "green": "#22C55E",
    "cyan": "#06B6D4",
    "blue": "#3B82F6",
    "purple": "#A855F7",
    "pink": "#EC4899",
}


def diagnose_unrecognized_header(document: Document) -> Fault | None:
    """Return why OpenCode finds no front matter in `document` although it appears to have some, or None."""
    if document.data:
        return None
    head = document.text[:_HEAD]
    if "\0" in head[:8]:
        return Fault("utf-16", Message("the file is saved as UTF-16"), 1, "encoding")
    if head.startswith("---\r") and "\n" not in head:
        return Fault("cr", Message("its lines end in a bare carriage return"), 1)
    if document.has_front_matter:
        return None
    stray = _STRAY_FENCE.search(head)
    if not stray and _REFORMATTED.match(head):
        cause = Message("a Markdown formatter turned its front matter into a horizontal line and a heading")
        return Fault(FaultCode.REFORMATTED, cause, 1)
    if not stray:
        if re.match(rf"{_KEYS}: .*\n(?:.*\n){{0,30}}?---", head):
            return Fault(FaultCode.NO_OPENING_FENCE, Message("its front matter has no opening `---`"), 1)
        return None
    above = head[: stray.start(1)]
    line = above.count("\n") + 1
    if "```" in above or len(re.sub(r"(?s)<!--.*?-->", "", above).strip().splitlines()) > 5:
        return None  # This is an example in the text, and not front matter.
    if stray[1] != "---":
        return Fault(FaultCode.WRONG_FENCE, Message("its front matter does not open with exactly `---`"), line)
    code, what = (FaultCode.TEXT_ABOVE, "text") if above.strip() else (FaultCode.BLANK_ABOVE, "blank space")
    if above.lstrip().startswith("<!--"):
        code, what = FaultCode.COMMENT_ABOVE, "a banner comment"
    cause = Message("{what} comes before the `---` that opens its front matter", what=public(what))
    return Fault(code, cause, 1, "text-above")


def has_restrictions(document: Document) -> bool:
    """Return whether the ignored front matter of `document` was intended to restrict the agent."""
    head = re.split(r"(?m)^(?:---+|\+\+\+)", document.text[: 10 * _HEAD].translate({0: None, 13: 10}), maxsplit=2)
    return bool(_RESTRICTION.search("".join(head[:2])))


def diagnose_yaml_error(document: Document, error: YamlError) -> Fault:
    if "\n---" not in document.text:
        return Fault("unclosed", Message("its front matter is never closed"), 1)
    if error.problem == DUPLICATE_KEY:
        key = _format_line_key(document.get_line_text(error.line))
        return Fault("duplicate-key", Message("its front matter sets {key} twice", key=key), error.line)
    for number in (error.line, error.context_line, error.line - 1):
        if re.match(r"\s*[\w-]+:\xa0", line := document.get_line_text(number)):
            cause = Message("a no-break space follows the colon of {key}", key=_format_line_key(line))
            return Fault("no-break-space", cause, number)
        if fault := _diagnose_missing_quotes(document.get_line_text(number), number, error):
            return fault
    if error.problem in ("did not find expected key", "did not find expected '-' indicator"):
        cause = Message("a line of its front matter does not fit the list or map above it")
        return Fault("indentation", cause, error.line)
    cause = Message("its front matter is not valid YAML ({problem})", problem=error.problem)
    return Fault(classify_yaml_error(error.problem), cause, error.line, "yaml")


def _diagnose_missing_quotes(line: str, number: int, error: YamlError) -> Fault | None:
    pair = _PAIR.fullmatch(line.rstrip())
    if not pair:
        return None
    key, value = pair[2].rstrip(), pair[3] or ""
    if key.startswith("*"):
        cause = Message("a key starts with an unquoted `*`, which YAML reads as an alias")
        return Fault("star", cause, number)
    code: str
    if value[:1] == '"' and "escape" in error.problem:
        code, problem = FaultCode.BACKSLASH_IN_QUOTES, "has a backslash inside double quotes"
    elif value[:1] in ("'", '"') and "end of stream" in error.problem and number == error.context_line:
        code, problem = FaultCode.UNCLOSED_QUOTE, "opens a quote that is never closed"
    elif value[:1] in ("'", '"') and value.count(value[0]) > 1 and number == error.line:
        code, problem = FaultCode.TEXT_AFTER_QUOTE, "continues after its closing quote"
    elif value[:1] == "`" and number in (error.line, error.context_line):
        code, problem = FaultCode.UNQUOTED_BACKTICK, "starts with a backtick and is not quoted"
    elif value[:1] in tuple("*@%!&[{") and number in (error.line, error.context_line):
        code = FaultCode.UNQUOTED_INDICATOR.format(indicator=value[0])
        problem = f"starts with `{value[0]}` and is not quoted"
    elif number == error.line and "mapping values" in error.problem:
        if not re.search(r":(\s|$)", value):
            return Fault("colon", Message("an indented line with a colon continues an unquoted value"), number)
        code, problem = FaultCode.UNQUOTED_COLON, "contains a colon and is not quoted"
    else:
        return None
    cause = Message("the value of {key} {problem}", key=_format_line_key(line), problem=public(problem))
    return Fault(code, cause, number, "quotes")


def _format_line_key(line: str) -> Message:
    key = re.match(r"\s*([\w-]{1,40})\s*:", line)
    return format_key((key[1],)) if key else Message("a key")


def format_key(path: KeyPath) -> Message:
    """Return `path` dotted and in backticks. Only OpenCode's own keys and the name of an entry are public."""
    parts = (
        public(key) if key in KNOWN_KEYS or (index == 1 and path[0] in _NAMED_SECTIONS) else key
        for index, key in enumerate(path)
    )
    return Message("`{key}`", key=join_messages(".", parts))


def diagnose_truncated_description(document: Document) -> Fault | None:
    """Return a fault if ` #` truncates the description. A real comment has a space after `#`, or two before it."""
    description = document.data.get("description")
    number = document.lines.get(("description",))
    if not (number and isinstance(description, str)):
        return None
    written = document.get_line_text(number).partition(":")[2].strip()
    lost = written.removeprefix(description)
    if lost == written or not re.match(r" #|\s+#\S", lost):
        return None
    cause = Message("YAML reads everything after ` #` as a comment")
    return Fault("hash", cause, number)


def diagnose_type_mismatch(mismatch: Mismatch, line: int, written: str | None = None) -> Fault:
    """Return the fault for `mismatch`. `written` is the source line, and is given only for front matter."""
    path, value = mismatch.path, mismatch.value
    key, expected = format_key(path), public(mismatch.expected)
    is_entry = len(path) > 2 and path[0] in (*_NAMED_SECTIONS, "provider")
    # The same mistake in many entries is one cause.
    code = f"type:{path[2] if is_entry else path[0].partition('.')[0]}" if path else FaultCode.ROOT_TYPE
    variant = "type"
    if not path:
        key, variant = Message("the whole file"), "type:root"
    if mismatch.is_missing:
        cause = Message("{key} is missing", key=key)
        key, variant = format_key(path[-1:]), "type:missing"
    elif path[-1:] == ("tools",) and isinstance(value, (str, list)):
        cause = Message(
            "{key} lists tools as Claude Code does, and OpenCode needs {expected}", key=key, expected=expected
        )
        variant = "type:tools"
    elif path[-1:] == ("permissions",) and isinstance(value, dict):
        cause = Message("{key} is a map, and V2 reads that key only as {expected}", key=key, expected=expected)
        variant = "type:permissions"
    elif path == ("instructions",) and isinstance(value, dict):
        cause = Message(
            "`instructions` is a map of search options, which was proposed but which no release of OpenCode accepts"
        )
        variant = "type:instructions"
    elif written and re.search(r":\s+\{\{", written):
        cause = Message("{key} holds a `{{{{…}}}}` template placeholder, which YAML reads as a map", key=key)
        variant = "type:placeholder"
    elif written and value is None and re.search(r":\s+#", written):
        cause = Message("{key} has no value (an unquoted `#` starts a comment)", key=key)
    else:
        actual = _describe_value(value, may_quote=bool(written))
        cause = Message("{key} is {actual}, but must be {expected}", key=key, actual=actual, expected=expected)
    return Fault(code, cause, line, variant, subject=key, expected=expected)


def _describe_value(value: object, may_quote: bool) -> Message:
    """Return the type of `value`, or the value itself if `may_quote` is set and it is one short word."""
    if not isinstance(value, str):
        return public(describe_type(value))
    if may_quote and re.fullmatch(r"[A-Za-z_-]{1,20}|[\d.]{1,6}", value):
        return Message("`{value}`", value=value)
    return Message("an unsupported string")
