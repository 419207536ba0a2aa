"""Recognises files that another tool writes, and where it would undo a fix."""

from __future__ import annotations

from opencode_report.editing.state import RepositoryState
from opencode_report.loaders.files import read_content, read_document
from opencode_report.loaders.lock_files import LOCAL, find_install_origin
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.messages import Message, public
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import DIRECTORY

_HEAD = 2000  # bytes
_BANNER = compile_lazily(
    rb"(?im)^[ \t]*(?:<!--|//|#(?!#))[^\n]{0,80}?"
    rb"(?:\bgenerated (?:by|from|file)\b|\bauto-?generated\b|@generated|\bdo not (?:edit|modify)\b)"
    rb"|<!--\s*generated\b|\b(?:generated|managed)[_-]?by:"
)


def get_generated_file_reason(path: str, state: RepositoryState) -> Message | None:
    """Return a clause that can follow "because" if a tool generates or installs `path`, or else None."""
    node = state.get_node(path)
    file = node.get_child(SKILL_FILE) if node.kind == DIRECTORY else node
    skill_name = str(read_document(file).data.get("name") or file.directory.name) if file.name == SKILL_FILE else None
    origin = find_install_origin(file, skill_name)
    if origin and origin.source != LOCAL:
        return Message(
            "`{lock_file}` says that `{path}` is installed, so the next update would undo the change",
            lock_file=public(origin.lock_file.display_path),
            path=public(path),
        )
    if state.tree.memoize(_BANNER.search)((read_content(file) or b"")[:_HEAD]):
        return Message("`{path}` says that it is generated, so its generator would undo the change", path=public(path))
    return None
