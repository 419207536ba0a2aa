"""Trees on disk."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable
from pathlib import Path

from opencode_report.errors import UnreadableError
from opencode_report.vfs.tree import DIRECTORY, FILE, LINK, MISSING, SPECIAL, Node, NodeKind, Tree, check_size

_KINDS: dict[int, NodeKind] = {stat.S_IFREG: FILE, stat.S_IFDIR: DIRECTORY, stat.S_IFLNK: LINK}
_JUNCTION = 0xA0000003
# A file may be swapped for a pipe or a symlink between the listing and the reading.
_READ_FLAGS = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NONBLOCK", "O_NOFOLLOW", "O_BINARY"))


class DiskTree(Tree):
    """A tree confined to one directory. Outputs prepend `prefix` to each path."""

    def __init__(self, directory: Path, prefix: str = "") -> None:
        super().__init__()
        self.base = directory.as_posix().rstrip("/") + "/"
        self.prefix = prefix
        self._listings: dict[str, dict[str, NodeKind]] = {}

    def list_entries(self, directory: str) -> dict[str, NodeKind]:
        if directory not in self._listings:
            try:
                self._listings[directory] = {
                    entry.name: FILE if entry.is_file(follow_symlinks=False) else _classify_non_file(entry)
                    for entry in os.scandir(self.base + directory)
                }
            except OSError as error:
                self._listings[directory] = {}
                self.listing_errors[directory] = UnreadableError.from_os_error(error)
        return self._listings[directory]

    def get_entry_kind(self, directory: str, name: str) -> NodeKind:
        if directory in self._listings:
            return self._listings[directory].get(name, MISSING)
        try:  # a parent directory may be huge, or searchable but not readable
            return _classify_stat(os.lstat(os.path.join(self.base + directory, name)))
        except (OSError, ValueError):
            return MISSING

    def read(self, path: str) -> bytes:
        try:
            descriptor = os.open(self.base + path, _READ_FLAGS)
            try:
                size = os.fstat(descriptor).st_size
                check_size(size)
                return os.read(descriptor, size)
            finally:
                os.close(descriptor)
        except OSError as error:
            raise UnreadableError.from_os_error(error) from None

    def read_link(self, path: str) -> str:
        try:
            return os.readlink(self.base + path).replace(os.sep, "/").removeprefix("//?/")
        except OSError as error:
            raise UnreadableError.from_os_error(error) from None

    def is_executable(self, path: str) -> bool:
        try:
            return bool(os.lstat(self.base + path).st_mode & stat.S_IXUSR)
        except OSError as error:
            raise UnreadableError.from_os_error(error) from None

    def format_path(self, path: str) -> str:
        return (self.prefix + path).rstrip("/") or "."

    def get_identity(self, path: str) -> str:
        return self.base + path


def _classify_non_file(entry: os.DirEntry[str]) -> NodeKind:
    if os.name == "nt":
        return _classify_stat(entry.stat(follow_symlinks=False))
    if entry.is_symlink():
        return LINK
    return DIRECTORY if entry.is_dir() else SPECIAL


def _classify_stat(status: os.stat_result) -> NodeKind:
    is_junction = getattr(status, "st_reparse_tag", 0) == _JUNCTION  # to Windows, a directory
    return LINK if is_junction else _KINDS.get(stat.S_IFMT(status.st_mode), SPECIAL)


class FileSystemTree(DiskTree):
    """The whole file system, unconfined. Used only for the user's own, trusted files."""

    is_confined = False

    def __init__(self, anchor: str, label: Callable[[str], str] = os.path.normpath) -> None:
        super().__init__(Path(anchor))
        self.label = label

    def resolve_absolute(self, path: str) -> Node:
        anchor, *parts = Path(os.path.abspath(path)).parts
        node = self.root if Path(anchor) == Path(self.base) else FileSystemTree(anchor, self.label).root
        for part in parts:
            node = node.get_child(part)
        return node

    def format_path(self, path: str) -> str:
        return self.label(self.base + path)


def open_home_directory(home: Path) -> Node:
    """Return the node for `home`. Its paths are displayed relative to `~`, so outputs contain no local paths."""

    def format_label(absolute: str) -> str:
        path = Path(absolute)
        relative_path = path.relative_to(home).as_posix() if path.is_relative_to(home) else f"../…/{path.name}"
        return f"~/{relative_path}"

    return FileSystemTree(home.anchor, format_label).resolve_absolute(str(home))
