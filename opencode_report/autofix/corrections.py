"""Derives the correction that a finding shows from the edit of its verified fix."""

from __future__ import annotations

import json
from codecs import BOM_UTF8
from typing import Any

from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.jsonc import JsoncEditor
from opencode_report.editing.state import RepositoryState
from opencode_report.loaders.opencode.config_masking import mask_config_value
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.vfs.edits import Replace

_MAX_LINE_COUNT = 30


def derive_correction(fix: Fix, path: str, state: RepositoryState) -> str | None:
    """Return what `fix` writes into the file at `path`, masked. None if that is nothing, or too long to show."""
    path = state.get_node(path).real.path
    edits = [edit for edit in fix.edits if isinstance(edit, Replace) and edit.path == path]
    if len(edits) != 1:
        return None
    derive = _format_changed_keys if path.endswith((".json", ".jsonc")) else _format_changed_lines
    text = derive(state.read(path), edits[0])
    return text if text and text.count("\n") < _MAX_LINE_COUNT else None


def _format_changed_lines(old: bytes, edit: Replace) -> str | None:
    """Return the changed lines of the front matter. The whole file is masked first, because context reveals secrets."""
    new = old[: edit.start] + edit.data + old[edit.end :]
    old_lines, lines = (mask_secrets(data.decode("utf-8", "replace")).splitlines() for data in (old, new))
    for end in (0, -1):
        while old_lines and lines and old_lines[end] == lines[end]:
            del old_lines[end], lines[end]
    front_matter, fence, _ = old.partition(b"\n---")
    has_front_matter = new.removeprefix(BOM_UTF8).startswith(b"---")
    spans_fence = len(lines) > 1 and "---" in lines
    is_in_body = not has_front_matter or spans_fence or (fence and new.startswith(front_matter + fence))
    return None if is_in_body else "\n".join(lines).strip("\n")


def _format_changed_keys(old: bytes, edit: Replace) -> str | None:
    """Return the changed keys as JSON, because a changed line can also hold a credential."""
    before, after = (JsoncEditor("", data) for data in (old, old[: edit.start] + edit.data + old[edit.end :]))
    if not (
        before.is_valid and after.is_valid and isinstance(changed := _select_changes(before.data, after.data), dict)
    ):
        return None
    lines = json.dumps(mask_config_value(changed), indent=2, ensure_ascii=False).splitlines()
    return "\n".join(line[2:] for line in lines[1:-1])


def _select_changes(old: Any, new: Any) -> Any:
    """Return the parts of `new` that differ from `old`. A map whose keys changed is returned whole."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    if list(old) != list(new) and not any(isinstance(value, dict) for value in new.values()):
        return new
    return {
        key: _select_changes(old.get(key), value) for key, value in new.items() if repr(old.get(key)) != repr(value)
    }
