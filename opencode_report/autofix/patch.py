"""Writes the changes of an edited tree as a patch that `git apply` takes."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from opencode_report.loaders.files import read_content
from opencode_report.loaders.opencode.config_masking import find_credential_lines
from opencode_report.parsers.line_diff import compute_hunks
from opencode_report.parsers.screening import ScreeningResult
from opencode_report.vfs.edited import EditedTree
from opencode_report.vfs.tree import FILE, LINK, Tree, compute_blob_id

_BINARY_LINE = 52  # bytes
_CONTEXT_LINES = 3
_NO_BLOB = "0" * 40


class FileRevision(NamedTuple):
    """A file before or after the edits. Its content is read only if the patch has to show it."""

    tree: Tree
    path: str

    @property
    def is_link(self) -> bool:
        directory, _, name = self.path.rpartition("/")
        return self.tree.get_entry_kind(directory, name) == LINK

    @property
    def mode(self) -> str:
        if self.is_link:
            return "120000"
        return "100755" if self.tree.is_executable(self.path) else "100644"

    @property
    def data(self) -> bytes:
        if self.is_link:
            return self.tree.read_link(self.path).encode("utf-8", "surrogateescape")
        data = read_content(self.tree.get_node(self.path))  # The edits were made from these cached bytes.
        return self.tree.read(self.path) if data is None else data


class FileDiff(NamedTuple):
    old: FileRevision | None
    new: FileRevision | None
    is_only_moved: bool = False

    @property
    def path(self) -> str:
        return next(side.path for side in (self.old, self.new) if side)


def list_file_diffs(tree: EditedTree) -> list[FileDiff]:
    """Return the diffs of `tree`: removals, then moves, then the rest, so that each destination is vacant."""
    untouched, sources = EditedTree(tree.base), {written.origin for written in tree.changes.values() if written}
    removed = {path: FileRevision(tree.base, path) for path in sorted(tree.changes) if path not in sources}
    removed = {path: side for path, side in removed.items() if untouched.get_kind(path) in (FILE, LINK)}
    changed, added = [], []
    for path, written in sorted(tree.changes.items()):
        new = FileRevision(tree, path)
        if written and written.origin:
            changed.append(FileDiff(FileRevision(tree.base, written.origin), new, written.data is None))
        elif written and path in removed and removed[path].is_link == new.is_link:
            changed.append(FileDiff(removed.pop(path), new))
        elif written:
            added.append(FileDiff(None, new))
    return [*(FileDiff(side, None) for side in removed.values()), *filter(_has_changes, changed), *added]


def _has_changes(diff: FileDiff) -> bool:
    assert diff.old and diff.new
    return diff.old.path != diff.new.path or diff.old.mode != diff.new.mode or diff.old.data != diff.new.data


def format_patch(tree: EditedTree) -> bytes:
    return b"".join(line for diff in list_file_diffs(tree) for line in _format_diff(diff))


def exposes_secret(diff: FileDiff) -> bool:
    """Return whether a changed or context line of `diff` is one that other outputs mask."""
    if diff.is_only_moved:
        return False
    old, new = _read_contents(diff)
    masked = {line for data in (old, new) for line in _find_secret_lines(data, diff.path)}
    if masked and _is_binary(old, new):
        return True
    return any(line[1:] in masked for line in _format_hunks(old, new)) if masked else False


def _find_secret_lines(data: bytes, path: str) -> set[bytes]:
    """Return the lines of `data` that hold a secret or, if `path` is a config, the value of a credential field."""
    secret_lines = set(BytesIO(data)) - set(BytesIO(ScreeningResult(data).masked or data))
    return secret_lines | find_credential_lines(data) if path.endswith((".json", ".jsonc")) else secret_lines


def _format_diff(diff: FileDiff) -> Iterator[bytes]:
    old, new = diff.old, diff.new
    before, after = _quote_path("a/" + diff.path), _quote_path("b/" + (new.path if new else diff.path))
    header = [f"diff --git {before} {after}"]
    if old and new:
        header += [f"old mode {old.mode}", f"new mode {new.mode}"] if old.mode != new.mode else []
        header += (
            [f"rename from {_quote_path(old.path)}", f"rename to {_quote_path(new.path)}"]
            if old.path != new.path
            else []
        )
    else:
        header += [f"deleted file mode {old.mode}"] if old else []
        header += [f"new file mode {new.mode}"] if new else []
    yield from (f"{line}\n".encode() for line in header)
    old_data, new_data = (b"", b"") if diff.is_only_moved else _read_contents(diff)
    if old_data == new_data:
        return
    digests = f"{compute_blob_id(old_data) if old else _NO_BLOB}..{compute_blob_id(new_data) if new else _NO_BLOB}"
    if _is_binary(old_data, new_data):
        yield f"index {digests}\nGIT binary patch\nliteral {len(new_data)}\n".encode()
        yield from _encode_binary(new_data)
        return
    if old and new and old.is_link:  # otherwise git expects a regular file
        yield f"index {digests} {old.mode}\n".encode()
    yield f"--- {before if old else '/dev/null'}\n+++ {after if new else '/dev/null'}\n".encode()
    for line in _format_hunks(old_data, new_data):
        yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"


def _read_contents(diff: FileDiff) -> tuple[bytes, bytes]:
    """Return the old and new content as git stores them, with LF if git converts the file to CRLF on checkout."""
    old, new = diff.old.data if diff.old else b"", diff.new.data if diff.new else b""
    normalized = old.replace(b"\r\n", b"\n")
    if diff.old and normalized != old and is_blob_id(diff.old.tree.get_blob_id(diff.old.path), normalized):
        return normalized, new.replace(b"\r\n", b"\n")
    return old, new


def is_blob_id(digest: str, data: bytes) -> bool:
    """Return whether `digest` is git's SHA-1 or SHA-256 id of `data`."""
    return digest == compute_blob_id(data, "sha256" if len(digest) == 64 else "sha1")


def _is_binary(old: bytes, new: bytes) -> bool:
    return b"\0" in old or b"\0" in new


def _format_hunks(old: bytes, new: bytes) -> Iterator[bytes]:
    for hunk in compute_hunks(list(BytesIO(old)), list(BytesIO(new)), _CONTEXT_LINES):
        signs = [sign for sign, _ in hunk.lines]
        old_range = _format_range(hunk.old_index, len(signs) - signs.count("+"))
        new_range = _format_range(hunk.new_index, len(signs) - signs.count("-"))
        yield f"@@ -{old_range} +{new_range} @@\n".encode()
        yield from (sign.encode() + line for sign, line in hunk.lines)


def _format_range(index: int, line_count: int) -> str:
    """Return a hunk header's range. An empty range names the line before it."""
    return str(index + 1) if line_count == 1 else f"{index + bool(line_count)},{line_count}"


def _encode_binary(data: bytes) -> Iterator[bytes]:
    packed = zlib.compress(data)
    for start in range(0, len(packed), _BINARY_LINE):
        chunk = packed[start : start + _BINARY_LINE]
        length = ord("A") + len(chunk) - 1 if len(chunk) <= 26 else ord("a") + len(chunk) - 27
        yield bytes([length]) + base64.b85encode(chunk, pad=True) + b"\n"
    yield b"\n"


def _quote_path(path: str) -> str:
    """Return `path` as git writes it: quoted, with octal escapes, if it has special characters."""
    escaped = "".join(
        chr(byte) if 32 <= byte < 127 and byte not in b'"\\' else f"\\{byte:03o}" for byte in path.encode()
    )
    return path if escaped == path and " " not in path else f'"{escaped}"'
