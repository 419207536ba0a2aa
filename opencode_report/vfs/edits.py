"""The edits that can be applied to a tree. No path contains a symlink."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple


class EditError(Exception):
    """An edit cannot be applied. The message is a clause that can follow "because"."""


class Replace(NamedTuple):
    """Replace the bytes from `start` to `end` of a file with `data`."""

    path: str
    start: int
    end: int
    data: bytes


class Create(NamedTuple):
    path: str
    data: bytes
    is_executable: bool = False


class Move(NamedTuple):
    """Move a file, a symlink or a whole directory."""

    path: str
    destination: str


class Symlink(NamedTuple):
    path: str
    target: str


class Delete(NamedTuple):
    """Delete a file, a symlink or a whole directory."""

    path: str


Edit = Replace | Create | Move | Symlink | Delete


def compute_replacement(path: str, old: bytes, new: bytes) -> Replace:
    """Return the shortest `Replace` that turns `old` into `new`."""
    sizes = range(1, min(len(old), len(new)) + 1)
    start = bisect_left(sizes, True, key=lambda size: old[:size] != new[:size])
    suffix_size = bisect_left(sizes[: len(sizes) - start], True, key=lambda size: old[-size:] != new[-size:])
    return Replace(path, start, len(old) - suffix_size, new[start : len(new) - suffix_size])


def iter_edited_paths(edits: Iterable[Edit]) -> Iterator[str]:
    for edit in edits:
        yield edit.path
        if isinstance(edit, Move):
            yield edit.destination


def iter_path_prefixes(path: str) -> Iterator[str]:
    """Yield `path` and its ancestors: `a/b/c`, `a/b` and `a`."""
    while path:
        yield path
        path = path.rpartition("/")[0]
