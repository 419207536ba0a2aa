"""A tree with an in-memory overlay of edits. Nothing is written, and unchanged files are not parsed again."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from opencode_report.utils.grouping import group_by
from opencode_report.vfs.edits import Create, Delete, Edit, EditError, Move, Replace, Symlink, iter_path_prefixes
from opencode_report.vfs.gitignore import is_gitignored
from opencode_report.vfs.repository import GitState, RepositoryTree
from opencode_report.vfs.stages import ANY_PATH, CONTENT, LISTING, StageCache
from opencode_report.vfs.tree import DIRECTORY, FILE, LINK, MISSING, NodeKind, escape_filename


@dataclass(frozen=True, slots=True)
class OverlayEntry:
    """The file or symlink that an edit has put at a path."""

    kind: NodeKind
    origin: str | None  # its path in the base tree
    data: bytes | None = None  # None if it was only moved, so that it need not be read
    is_executable: bool = False


def _intern(value: Hashable) -> Hashable:
    """Through `Tree.memoize`, equal values become one object, which compares in constant time."""
    return value


def _create_shared_memo(key: object) -> dict[object, Any]:
    """Return an empty memo. Memoized by `key`, it is shared by all fix trials that make the same change."""
    return {}


class EditedTree(RepositoryTree):
    """An overlay on `base`. `changes` maps each changed path to its entry, or to None if it was deleted."""

    def __init__(self, base: RepositoryTree, changes: Mapping[str, OverlayEntry | None] = {}) -> None:
        super().__init__()
        self.base, self.history = base, base.history
        self.in_git, self.listing_errors = base.in_git, base.listing_errors
        self._caches = base._caches
        self.changes: dict[str, OverlayEntry | None] = {}
        self._listings: dict[str, dict[str, NodeKind]] = {}  # of the directories that hold a change
        # Apply removals first, because a file may replace a directory.
        for path, entry in sorted(changes.items(), key=lambda change: change[1] is not None):
            self._set_entry(path, entry)

    def with_edits(self, edits: Sequence[Edit]) -> EditedTree:
        """Return a new tree with `edits` applied. Spans refer to this tree's files; other edits follow in order."""
        tree = EditedTree(self.base, self.changes)
        spans = (edit for edit in edits if isinstance(edit, Replace))
        for path, file_spans in group_by(spans, lambda span: span.path).items():
            tree._replace_spans(path, file_spans)
        for edit in edits:
            tree._apply_path_edit(edit)
        return tree

    def without_stages(self) -> EditedTree:
        """Return a tree with the same files, which reuses only the values computed from one file's content."""
        tree = EditedTree(self.base, self.changes)
        tree._caches, tree.stages = {}, StageCache({}, {})
        return tree

    def get_original_path(self, path: str) -> str:
        """Return the path that the file at `path` had before any move."""
        entry = self.changes.get(path)
        return entry.origin if entry and entry.origin else path

    def iter_files(self, path: str) -> Iterator[str]:
        """Yield the files and symlinks at or below `path`."""
        if self.get_kind(path) != DIRECTORY:
            yield path
            return
        for name, kind in list(self.list_entries(path).items()):
            yield from self.iter_files(f"{path}/{name}") if kind == DIRECTORY else [f"{path}/{name}"]

    def get_kind(self, path: str) -> NodeKind:
        """Return the kind of the entry at `path`, without following symlinks."""
        directory, _, name = path.rpartition("/")
        is_in_directory = not directory or directory in self._listings or self.get_kind(directory) == DIRECTORY
        return self.list_entries(directory).get(name, MISSING) if is_in_directory else MISSING

    def list_entries(self, directory: str) -> dict[str, NodeKind]:
        return self._listings[directory] if directory in self._listings else self.base.list_entries(directory)

    def get_entry_kind(self, directory: str, name: str) -> NodeKind:
        return (
            self._listings[directory].get(name, MISSING)
            if directory in self._listings
            else self.base.get_entry_kind(directory, name)
        )

    def read(self, path: str) -> bytes:
        entry = self._get_rewritten(path)
        return entry.data or b"" if entry else self.base.read(self.get_original_path(path))

    def read_link(self, path: str) -> str:
        return (
            super().read_link(path) if self._get_rewritten(path) else self.base.read_link(self.get_original_path(path))
        )

    def get_blob_id(self, path: str) -> str:
        return (
            super().get_blob_id(path)
            if self._get_rewritten(path)
            else self.base.get_blob_id(self.get_original_path(path))
        )

    def get_memo(self, path: str) -> dict[object, Any]:
        if entry := self._get_rewritten(path):
            return self.memoize(_create_shared_memo)(entry.data)
        is_file = self.get_entry_kind(*path.rpartition("/")[::2]) == FILE  # What a directory holds may have changed.
        return self.base.get_memo(self.get_original_path(path)) if is_file else {}

    def is_executable(self, path: str) -> bool:
        entry = self.changes.get(path)
        return (
            entry.is_executable if entry and not entry.origin else self.base.is_executable(self.get_original_path(path))
        )

    def is_ignored(self, path: str) -> bool:
        return self.base.is_ignored(path)

    def get_git_state(self, path: str) -> GitState | None:
        return "tracked" if self.in_git and self.changes.get(path) else self.base.get_git_state(path)

    def supports_symlinks(self) -> bool:
        return self.base.supports_symlinks()

    def count_files(self) -> dict[str, int]:
        counts = dict(self.base.count_files())
        for directory, listing in self._listings.items():
            counts[directory] = sum(kind != DIRECTORY for kind in listing.values())
            if directory and not listing:
                del counts[directory]
        return counts

    @cached_property
    def stages(self) -> StageCache:
        """The cache of `base`, with the dependencies that `changes` invalidate."""
        unedited, intern = EditedTree(self.base), self.memoize(_intern)
        kinds = {
            path: kind
            for path in {prefix for changed in self.changes for prefix in iter_path_prefixes(changed)}
            if (kind := self.get_kind(path)) != unedited.get_kind(path)
        }
        differences: dict[str, Hashable] = {path + CONTENT: entry for path, entry in self.changes.items()}
        if kinds:
            differences |= {**kinds, ANY_PATH: intern(frozenset(kinds.items()))}
            for name, changes in group_by(kinds.items(), lambda change: change[0].rpartition("/")[2]).items():
                differences[ANY_PATH + name] = frozenset(changes)
            for directory in {path.rpartition("/")[0] for path in kinds}:
                differences[directory + LISTING] = intern(frozenset(self._listings.get(directory, {}).items()))
        # Symlinks and ignore rules affect other paths than their own, so changing one invalidates every result.
        namespace = frozenset(
            (path, entry)
            for path, entry in self.changes.items()
            if path.endswith(".gitignore") or (entry and entry.kind == LINK) or unedited.get_kind(path) == LINK
        )
        results = self.memoize(_create_shared_memo)(namespace) if namespace else self.base.stages.results
        # The shared results describe differences from an unedited tree, so they do not apply on top of an edited one.
        return StageCache({} if self.base.stages.differences else results, differences)

    def _get_rewritten(self, path: str) -> OverlayEntry | None:
        entry = self.changes.get(path)
        return entry if entry and entry.data is not None else None

    def _replace_spans(self, path: str, spans: list[Replace]) -> None:
        if self.get_kind(path) != FILE:
            raise EditError(f"`{escape_filename(path)}` is not a regular file")
        old, pieces, position = self.read(path), [], 0
        for span in sorted(set(spans)):
            if span.start < position:
                raise EditError(f"two edits of `{escape_filename(path)}` overlap")
            pieces += [old[position : span.start], span.data]
            position = span.end
        self._set_entry(path, replace(self._pop_entry(path), data=b"".join([*pieces, old[position:]])))

    def _apply_path_edit(self, edit: Edit) -> None:
        match edit:
            case Create():
                self._add_entry(edit.path, OverlayEntry(FILE, None, edit.data, edit.is_executable))
            case Symlink():
                if not self.supports_symlinks():
                    raise EditError("it needs a symlink, and this checkout cannot hold one")
                self._add_entry(edit.path, OverlayEntry(LINK, None, edit.target.encode()))
            case Move():
                for path, entry in [(path, self._pop_entry(path)) for path in list(self.iter_files(edit.path))]:
                    self._add_entry(edit.destination + path.removeprefix(edit.path), entry)
            case Delete():
                for path in list(self.iter_files(edit.path)):
                    self._pop_entry(path)

    def _pop_entry(self, path: str) -> OverlayEntry:
        self._check_editable(path)
        kind = self.get_kind(path)
        if kind not in (FILE, LINK):
            raise EditError(f"`{path}` is not a regular file")
        entry = self.changes.get(path) or OverlayEntry(kind, path)
        self._set_entry(path, None)
        return entry

    def _add_entry(self, path: str, entry: OverlayEntry) -> None:
        self._check_editable(path)
        for prefix in iter_path_prefixes(path):
            if self.get_kind(prefix) not in ((MISSING,) if prefix == path else (MISSING, DIRECTORY)):
                raise EditError(f"`{prefix}` is in the way")
        self._set_entry(path, entry)

    def _check_editable(self, path: str) -> None:
        if escape_filename(path) != path:
            raise EditError(f"the name of `{escape_filename(path)}` is not UTF-8")
        if not {"", ".", "..", ".git"}.isdisjoint(path.lower().split("/")):
            raise EditError(f"`{path}` is not in the repository")
        is_new = path not in self.changes and self.get_kind(path) == MISSING
        would_be_ignored = is_new and self.in_git and is_gitignored(self.base.get_node(path), is_directory=False)
        if would_be_ignored or self.get_git_state(path) == "ignored":
            raise EditError(f"git ignores `{path}`, so the change could not be committed")
        for directory in reversed(list(iter_path_prefixes(path))):
            if self.get_entry_kind(*directory.rpartition("/")[::2]) != DIRECTORY:
                break
            if ".git" in self.list_entries(directory):
                raise EditError(f"`{directory}` is a repository of its own")

    def _set_entry(self, path: str, entry: OverlayEntry | None) -> None:
        """Set `entry` at `path`, or remove the path if it is None. As in git, an empty directory ceases to exist."""
        self.changes[path] = entry
        kind = entry.kind if entry else MISSING
        for prefix in iter_path_prefixes(path):
            directory, _, name = prefix.rpartition("/")
            if directory not in self._listings:
                self._listings[directory] = (
                    dict(self.list_entries(directory)) if not directory or self.get_kind(directory) == DIRECTORY else {}
                )
            listing = self._listings[directory]
            if kind == MISSING:
                listing.pop(name, None)
            else:
                listing[name] = kind
            kind = DIRECTORY if listing else MISSING
