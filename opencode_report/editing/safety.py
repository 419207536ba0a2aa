"""Decides from a fix's edits alone whether it is safe, unsafe or withheld.

A fix is safe only if it keeps every key and value that the author wrote, edits no prose, and moves or deletes nothing
that a tracked file or symlink names.
"""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.authored_content import find_content_loss
from opencode_report.editing.generated import get_generated_file_reason
from opencode_report.editing.state import RepositoryState
from opencode_report.editing.tracked_files import (
    find_files_naming,
    find_files_quoting,
    find_symlinks_into,
    is_searchable,
    list_symlinks,
)
from opencode_report.enums import CopyState, Kind
from opencode_report.loaders.files import read_content, read_document, read_normalized
from opencode_report.loaders.opencode.names import SKILL_FILE, TOOL_DIRECTORIES
from opencode_report.messages import Message, public
from opencode_report.utils.grouping import group_by
from opencode_report.vfs.edited import EditedTree
from opencode_report.vfs.edits import Create, Delete, EditError, Move, Symlink, iter_path_prefixes
from opencode_report.vfs.tree import DIRECTORY, FILE, Node


def assess_fix(fix: Fix, state: RepositoryState) -> Fix:
    """Return `fix` with a `guess` if it is unsafe. Raises `EditError` if even `--unsafe` must not apply it."""
    new_tree = EditedTree(state.tree).with_edits(fix.edits)
    relocations = [edit for edit in fix.edits if isinstance(edit, Move | Delete)]
    if relocations:
        _check_symlinks(new_tree, state)
        _check_commands(fix, new_tree, state)
    content_losses = list(_find_content_losses(new_tree, state))  # Every file is checked, since any can raise.
    generated = next(_find_generated_files(fix, state), None)
    reason = fix.guess or next(iter(content_losses), None)
    if reason and generated:
        reason = Message("{reason}, and {generated}", reason=reason, generated=generated)
    references = (clause for edit in relocations for clause in _find_references(edit, new_tree, state))
    return fix._replace(guess=reason or generated or next(references, None))


def _map_new_paths(new_tree: EditedTree) -> dict[str | None, str]:
    """Return the path in `new_tree` of each file that is edited or moved, by its old path."""
    return {written.origin: path for path, written in new_tree.changes.items() if written}


def _check_symlinks(new_tree: EditedTree, state: RepositoryState) -> None:
    """Raise `EditError` if a symlink that resolves in `state` dangles in `new_tree`."""
    new_paths = _map_new_paths(new_tree)
    for link in state.memoize(list_symlinks):
        new_link = new_tree.get_node(new_paths.get(link.path, link.path))
        if new_link.is_link and not new_link.exists:
            raise EditError(Message("it would break the symlink `{path}`", path=public(link.path)))


def _check_commands(fix: Fix, new_tree: EditedTree, state: RepositoryState) -> None:
    """Raise `EditError` if a file that `fix` means to unload is written as a command."""
    for row in state.tables.commands if fix.removes else ():
        document = read_document(state.get_node(row.path))
        is_command = document.data or "$ARGUMENTS" in document.body or not row.path_name.rpartition("/")[2].isupper()
        if row.file in fix.removes and is_command and not new_tree.get_node(row.path).exists:
            raise EditError(Message("it would turn off the command `/{name}`", name=public(row.name)))


def _find_content_losses(new_tree: EditedTree, state: RepositoryState) -> Iterator[Message]:
    new_paths = _map_new_paths(new_tree)
    for path in new_tree.changes:
        old, new = state.get_node(path), new_tree.get_node(new_paths.get(path, path))
        written = new_tree.changes[new.path]
        is_only_moved = written and written.data is None
        if is_only_moved or state.tree.get_kind(path) != FILE or _is_catalog_content(path, state):
            continue
        if new.kind != FILE:
            if not _has_copy(old, new_tree, state):
                yield Message("it deletes `{path}`, of which no copy remains", path=public(path))
        elif (
            read_content(old) != read_content(new)
            and not _is_import_of(old, new)
            and (loss := find_content_loss(old, new))
        ):
            yield loss


def _is_catalog_content(path: str, state: RepositoryState) -> bool:
    """Return whether `path` is in an unmodified copy of an older catalogue version, which has no local author."""
    return not state.memoize(_list_outdated_copies).isdisjoint(iter_path_prefixes(path))


def _list_outdated_copies(state: RepositoryState) -> set[str]:
    copies = (copy for copy in state.tables.catalog_copies if copy.state == CopyState.OUTDATED)
    return {copy.path.removesuffix(f"/{SKILL_FILE}") if copy.kind == Kind.SKILL else copy.path for copy in copies}


def _is_import_of(old: Node, new: Node) -> bool:
    """Return whether `old` holds only the path of the file to which the symlink `new` resolves."""
    text = (read_content(old) or b"").decode("utf-8-sig", "replace").strip()
    return new.is_link and old.directory.join(text.removeprefix("@")).real.path == new.real.path


def _has_copy(file: Node, new_tree: EditedTree, state: RepositoryState) -> bool:
    """Return whether `file` is blank, or a file with its name and text remains in `new_tree`."""
    if read_content(file) is not None and not read_normalized(file).strip():
        return True
    remaining = (path for path in state.memoize(_group_paths_by_name).get(file.name, ()) if path != file.path)
    new_paths = _map_new_paths(new_tree)
    copies = (state.get_node(path) for path in remaining if path not in new_tree.changes or path in new_paths)
    same_parent_first = sorted(copies, key=lambda copy: copy.directory.name != file.directory.name)
    return read_content(file) is not None and any(
        read_normalized(copy) == read_normalized(file) for copy in same_parent_first
    )


def _group_paths_by_name(state: RepositoryState) -> dict[str, list[str]]:
    """Return the regular files of all definitions, with those in each skill's directory, by file name."""
    files = (state.get_node(row.path).real for row in state.tables.iter_definitions())
    roots = {(file.directory if file.name == SKILL_FILE else file).path for file in files if file.kind == FILE} - {""}
    paths = (
        path for root in sorted(roots) for path in state.tree.iter_files(root) if state.tree.get_kind(path) == FILE
    )
    return group_by(paths, lambda path: path.rpartition("/")[2])


def _find_generated_files(fix: Fix, state: RepositoryState) -> Iterator[Message]:
    paths = dict.fromkeys(edit.path for edit in fix.edits if not isinstance(edit, Create | Symlink))
    return filter(None, (get_generated_file_reason(path, state) for path in paths if not fix.is_from_upstream))


def _find_references(edit: Move | Delete, new_tree: EditedTree, state: RepositoryState) -> Iterator[Message]:
    """Yield a clause for each tracked symlink or file that names the path which `edit` vacates."""
    written = new_tree.changes.get(edit.path)
    if isinstance(edit, Delete) and written and written.kind == FILE:
        return  # The file is rewritten in place.
    path, verb = public(edit.path), public("moves" if isinstance(edit, Move) else "deletes")
    for link in find_symlinks_into(edit.path, state):
        yield Message(
            "it {verb} `{path}`, to which `{link}` is a symlink", verb=verb, path=path, link=public(link.path)
        )
    if not is_searchable(state):
        yield Message("it {verb} `{path}`, and not every file can be searched for that path", verb=verb, path=path)
    destination = edit.destination if isinstance(edit, Move) else ""
    old = state.get_node(edit.path)
    if old.kind == DIRECTORY and destination and destination.rpartition("/")[2] != old.name:
        for file in find_files_quoting(old.name, state):
            yield Message("it renames `{path}`, and `{file}` quotes that name", path=path, file=public(file))
    parents = [parent for parent in list(iter_path_prefixes(edit.path))[1:] if not destination.startswith(f"{parent}/")]
    for named_path in [edit.path, *(parent for parent in parents if TOOL_DIRECTORIES.intersection(parent.split("/")))]:
        for file in find_files_naming(named_path, state, as_whole_directory=named_path != edit.path):
            is_deleted = isinstance(edit, Delete) and file.startswith(f"{edit.path}/")
            if file != edit.path and not is_deleted:
                yield Message(
                    "it {verb} `{path}`, and `{file}` names `{named_path}`",
                    verb=verb,
                    path=path,
                    file=public(file),
                    named_path=public(named_path),
                )
