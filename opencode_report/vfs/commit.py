"""A commit, read from git's objects with no checkout."""

from __future__ import annotations

import subprocess
from collections.abc import Container
from typing import Any

from opencode_report import limits
from opencode_report.errors import RepositoryError, UnreadableError
from opencode_report.messages import Message
from opencode_report.vfs.git import Git, stop_process
from opencode_report.vfs.repository import ListedTree
from opencode_report.vfs.tree import DIRECTORY, FILE, LINK, NodeKind, check_size

SYMLINK_MODE, SUBMODULE_MODE = "120000", "160000"
_KINDS: dict[str, NodeKind] = {SYMLINK_MODE: LINK, SUBMODULE_MODE: DIRECTORY}  # A submodule is an empty directory.


class BlobReader:
    """Reads blobs through one `git cat-file` process.

    In a partial clone, `local_ids` holds the available objects. Reading any other adds it to `missing_ids`, so
    that the caller can fetch them in one batch and retry.
    """

    def __init__(self, git: Git) -> None:
        self.git = git
        self.local_ids: Container[str] | None = None
        self.missing_ids: set[str] = set()
        self.memos: dict[str, dict[object, Any]] = {}  # by blob, so that a walk through history parses each once
        self._process: subprocess.Popen[bytes] | None = None

    def read(self, blob: str) -> bytes:
        if self.local_ids is not None and blob not in self.local_ids:
            self.missing_ids.add(blob)
            raise UnreadableError("it is not fetched yet")
        self._process = self._process or self.git.start("cat-file", "--batch")
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        stdin.write(f"{blob}\n".encode())
        stdin.flush()
        header = stdout.readline().split()
        if len(header) == 3:
            size = int(header[2])
            if size > limits.FILE_BYTES:
                self.close()  # cheaper than reading past it
                check_size(size)
            if len(data := stdout.read(size + 1)) > size:
                return data[:-1]
        raise RepositoryError(Message("Some of its objects are missing or damaged. Clone it again, or scan its URL."))

    def close(self) -> None:
        if self._process:
            stop_process(self._process)
            self._process = None


class CommitTree(ListedTree):
    def __init__(self, blobs: BlobReader, listing: str) -> None:
        """Build the tree from `listing`, the output of `list_commit`."""
        records = [record.partition("\t") for record in listing.split("\0")[:-1]]
        super().__init__((path, _KINDS.get(metadata[:6], FILE)) for metadata, _, path in records)
        self._blobs = blobs
        self._metadata = {path: metadata for metadata, _, path in records}

    def read(self, path: str) -> bytes:
        return self._blobs.read(self.get_blob_id(path))

    def get_memo(self, path: str) -> dict[object, Any]:
        return self._blobs.memos.setdefault(self.get_blob_id(path), {}) if path in self._metadata else {}

    def is_remote(self) -> bool:
        return self._blobs.local_ids is not None

    def has_unfetched_reads(self) -> bool:
        return bool(self._blobs.missing_ids)

    def is_executable(self, path: str) -> bool:
        return self._metadata[path].startswith("100755")

    def get_blob_id(self, path: str) -> str:
        return self._metadata[path].rpartition(" ")[2]

    def get_submodule_commit(self, path: str) -> str | None:
        metadata = self._metadata.get(path, "")
        return metadata.rpartition(" ")[2] if metadata.startswith(SUBMODULE_MODE) else None

    def close(self) -> None:
        self._blobs.close()


def list_commit(git: Git, commit: str) -> str:
    return git.run("ls-tree", "-r", "-z", "--full-tree", commit)
