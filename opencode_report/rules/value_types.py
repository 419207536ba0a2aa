"""Values of the wrong type, in front matter and in configs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.editor import Editor
from opencode_report.editing.front_matter import FrontMatterEditor
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Decision, Kind
from opencode_report.loaders.opencode import schemas
from opencode_report.loaders.opencode.diagnosis import BOOLEAN_WORDS, COLORS, format_key
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.messages import Message, join_messages, public
from opencode_report.parsers.validation import BOOLEAN, Mismatch, Schema
from opencode_report.parsers.yaml_values import KeyPath, to_js_string
from opencode_report.rules.permissions.foreign_syntax import (
    RESTRICTING_KEYS,
    convert_tools_list,
    is_rule_key,
    move_switch,
    repair_permission,
)
from opencode_report.vfs.edits import EditError

_SHAPES = {
    Kind.AGENT: schemas.V1_AGENT,
    Kind.COMMAND: schemas.CLASSIC_COMMAND._replace(required=()),
    Kind.SKILL: schemas.V2_SKILL,
}
_OPTIONAL = ("model", "variant", "temperature", "top_p", "steps", "maxSteps", "color", "hidden", "mode", "subtask")
_ENTRY_SECTIONS = ("agent", "mode", "command")


class _Step(NamedTuple):
    advice: str
    guess: str | None = None


def repair_value_types(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """V1's types are used for both versions, because both accept them."""
    editor = state.open_editor(diagnostic.path)
    shape = _get_expected_shape(diagnostic, editor, state)
    if not shape or not editor.is_valid:
        return
    mismatches = shape.validate(editor.data)
    if isinstance(editor.data, dict) and editor.data.get("permissions", ...) is None:  # Only V2 has this key.
        mismatches.append(Mismatch(("permissions",), schemas.NATIVE_RULES, None))
    wrong = [found for found in mismatches if diagnostic.line in (None, editor.get_line(found.path))]
    # A list is repaired from its end, so that the positions of the other items stay as they are.
    steps = [step for mismatch in reversed(wrong) if (step := _repair_mismatch(mismatch, editor, diagnostic, state))][
        ::-1
    ]
    if steps:
        advice = join_messages(" ", dict.fromkeys(step.advice for step in steps))
        yield Fix([editor.to_edit()], advice, next((step.guess for step in steps if step.guess), None))


def _get_expected_shape(diagnostic: Diagnostic, editor: Editor, state: RepositoryState) -> Schema | None:
    if not isinstance(editor, FrontMatterEditor):
        return schemas.V1_CONFIG
    found = state.find_definition(diagnostic)
    return _SHAPES[found[0].kind] if found else None


def _repair_mismatch(
    mismatch: Mismatch, editor: Editor, diagnostic: Diagnostic, state: RepositoryState
) -> _Step | None:
    path, value = mismatch.path, mismatch.value
    if mismatch.is_missing or not path or path[0] == "mcp":
        return None
    own = _strip_entry_prefix(path, editor)
    key = format_key(path)
    if path == ("name",) and value is None and (file := state.get_node(diagnostic.path)).name == SKILL_FILE:
        editor.set(path, file.directory.name)  # V1 also drops a skill without the key.
        return _Step(Message("Write `name: {name}`.", name=public(file.directory.name)))
    if own == ("tools",) and isinstance(value, (str, list)):
        return _Step(*convert_tools_list(editor, path, diagnostic, state))
    if own[:1] == ("tools",) and value and (isinstance(value, dict) or value == Decision.ASK):
        return _Step(move_switch(editor, path))
    if own[:1] == ("permission",) and value is not None:
        return _Step(*repair_permission(editor, path, value))
    written = editor.get_raw_value(path) if isinstance(editor, FrontMatterEditor) else ""
    if written.startswith("{{") and own[0] in _OPTIONAL:
        editor.remove(path)
        advice = Message("Remove {key}, whose placeholder was never filled in.", key=key)
        return _Step(advice, Message("it drops {key}, which a template may be meant to fill in", key=key))
    if (better := _infer_value(mismatch, written)) is not None:
        if isinstance(editor, FrontMatterEditor) and better == written:
            editor.set_line(path, written)
        else:
            editor.set(path, better)
        return _Step(Message("Write {key} as {expected}.", key=key, expected=public(mismatch.expected)))
    if own[:1] in RESTRICTING_KEYS and (value is not None or len(own) > 1):
        raise EditError(Message("it is unclear what {key} is meant to allow", key=key))
    if own in RESTRICTING_KEYS and any(map(is_rule_key, editor.get(path[:-1]))):
        raise EditError(
            Message("{key} is empty, and it is unclear which of the keys beside it belong under it", key=key)
        )
    if value is None or own[0] in _OPTIONAL:
        editor.remove(path)
        return _Step(
            Message("Remove {key}.", key=key),
            None if value is None else Message("it drops the value of {key}", key=key),
        )
    return None


def _strip_entry_prefix(path: KeyPath, editor: Editor) -> KeyPath:
    """The path within an agent or a command."""
    is_entry = not isinstance(editor, FrontMatterEditor) and path[0] in _ENTRY_SECTIONS and len(path) > 2
    return path[2:] if is_entry else path


def _infer_value(mismatch: Mismatch, written: str) -> Any:
    """What the author meant, if there is one sensible reading. `written` is the value's text in front matter."""
    value, key, word = mismatch.value, mismatch.path[-1], to_js_string(mismatch.value).strip().lower()
    if key == "color":
        return _infer_color(written.strip("\"'") or word)
    fits = mismatch.schema.accepts
    if mismatch.schema.is_plain_text:
        return _infer_text(value, written) if key not in _OPTIONAL else None
    if mismatch.schema is BOOLEAN:
        return {**BOOLEAN_WORDS, "allow": True, "deny": False, "1": True, "0": False}.get(word)
    if not isinstance(value, str):
        return None
    if fits(1) and re.fullmatch(r"\d{1,9}(\.\d+)?", word):
        return float(word) if "." in word else int(word)
    if fits([]) and key != "command":
        return [value]
    plain = re.sub(r"[-_ ]", "", word)
    return plain if plain.isalpha() and fits(plain) else None


def _infer_color(written: str) -> str | None:
    if re.fullmatch(r"#?[0-9a-fA-F]{6}", written):
        return f"#{written[-6:]}"
    if re.fullmatch(r"#[0-9a-fA-F]{3}", written):
        return re.sub(r"(\w)", r"\1\1", written)
    return COLORS.get(written.partition(" #")[0].strip().lower())


def _infer_text(value: Any, written: str) -> str | None:
    if written and not written.startswith("# "):
        return written
    is_words = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return " ".join(value) if is_words else None
