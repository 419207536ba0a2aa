"""The interface: a `Tree` supplies bytes and listings, and a `Node` is one path into it.

Symlinks are resolved here for every kind of tree, and cannot escape a confined tree.
"""

from __future__ import annotations

import hashlib
import ntpath
import os
import posixpath
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache, cached_property, lru_cache, reduce
from typing import Any, Final, Literal, TypeVar

from opencode_report import limits
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.vfs.stages import ANY_PATH, CONTENT, LISTING, StageCache

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])
NodeKind = Literal["file", "folder", "link", "special", "missing", "broken", "outside"]
FILE: Final = "file"
DIRECTORY: Final = "folder"
LINK: Final = "link"
SPECIAL: Final = "special"  # a pipe, socket or device
MISSING: Final = "missing"
BROKEN: Final = "broken"
OUTSIDE: Final = "outside"


def escape_filename(name: str) -> str:
    """Return `name` with its non-UTF-8 bytes escaped, so that it can be stored and displayed."""
    return name if name.isascii() else name.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")


def is_absolute(path: str) -> bool:
    return path.startswith("/") or (path[1:2] == ":" and ntpath.isabs(path))


def get_relative_path(path: str, directory: str) -> str:
    """Return `path` relative to `directory`. Both are relative to the root of the same tree."""
    return posixpath.relpath(f"/{path}", f"/{directory}")


def _is_forbidden_name(name: str) -> bool:
    r"""Return True for `.git` in any case (it can hold credentials), and on Windows for a name with `\\` or `:`."""
    return name.lower() == ".git" or (os.name == "nt" and ("\\" in name or ":" in name))


@lru_cache(maxsize=4096)
def _split_normalized(path: str) -> list[str]:
    return posixpath.normpath(path.replace(os.sep, "/")).split("/")[: limits.DIRECTORY_DEPTH]


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise UnreadableError(f"it is larger than the limit of {limits.FILE_BYTES // 2**20} MiB", ReadFailure.FILE_SIZE)


def compute_blob_id(data: bytes, hash_name: str = "sha1") -> str:
    return hashlib.new(hash_name, b"blob %d\0" % len(data) + data, usedforsecurity=False).hexdigest()


class Tree(ABC):
    """Paths are relative to the root and use `/`. The root's own path is the empty string."""

    is_confined = True  # No path or symlink may lead out of it.

    def __init__(self) -> None:
        self.root = Node(self, None, "")
        self.root.kind = DIRECTORY
        self.listing_errors: dict[str, UnreadableError] = {}  # directory -> why it could not be listed
        self.link_depth = 0
        self._memos: dict[str, dict[object, Any]] = {}
        self._caches: dict[object, Any] = {}
        self._nodes: dict[str, Node] = {}

    @abstractmethod
    def list_entries(self, directory: str) -> dict[str, NodeKind]:
        """Return the kind of each entry in `directory`, without following symlinks."""

    @abstractmethod
    def read(self, path: str) -> bytes:
        """Return the content of the file at `path`. Raise `UnreadableError` on failure."""

    def get_entry_kind(self, directory: str, name: str) -> NodeKind:
        return self.list_entries(directory).get(name, MISSING)

    def read_link(self, path: str) -> str:
        return self.read(path).decode("utf-8", "surrogateescape")

    def get_blob_id(self, path: str) -> str:
        """Return the git blob id of the file at `path`. A commit knows it without fetching the blob."""
        return compute_blob_id(self.read(path))

    def get_node(self, path: str) -> Node:
        node = self._nodes.get(path) if self.stages.reads is None else None  # A hit would record no dependency.
        if node is None:
            node = self._nodes[path] = self.root.get_descendant(path)
        return node

    def get_memo(self, path: str) -> dict[object, Any]:
        """Return the cache for values computed from the content of the file at `path`."""
        return self._memos.setdefault(path, {})

    def memoize(self, function: F) -> F:
        """Return the pure `function`, memoized for the lifetime of this tree.

        Edited trees share the cache, so verifying a fix repeats only the work whose input has changed.
        """
        if function not in self._caches:
            self._caches[function] = cache(function)
        return self._caches[function]  # type: ignore[no-any-return]

    @cached_property
    def stages(self) -> StageCache:
        """The results that edited trees reuse for as long as they leave unchanged what was read to compute them."""
        return StageCache({}, {})

    def is_executable(self, path: str) -> bool:
        return False

    def resolve_absolute(self, path: str) -> Node:
        return self.create_external_node(path)

    def create_external_node(self, path: str) -> Node:
        """Return a placeholder node for a `path` that this tree must not follow."""
        node = Node(self, None, path)
        node.kind = OUTSIDE
        return node

    def format_path(self, path: str) -> str:
        """Return `path` as it appears in outputs."""
        return path or "."

    def get_identity(self, path: str) -> str:
        """Return a key that is equal for any two paths, in any trees, that are the same file."""
        return f"{id(self)}:{path}"

    def is_ignored(self, path: str) -> bool:
        """Return True if git ignores `path`, so that searches can skip it."""
        return False


class Node:
    """An unresolved path. `kind` is the kind of its target, and `real` is the node with all symlinks resolved."""

    __slots__ = (
        "_children",
        "_dependency",
        "_display_path",
        "_memo",
        "is_link",
        "kind",
        "name",
        "parent",
        "path",
        "real",
        "tree",
    )

    def __init__(self, tree: Tree, parent: Node | None, name: str) -> None:
        self.tree = tree
        self.parent = parent
        self.name = escape_filename(name)
        self.path: str = f"{parent.path}/{name}" if parent and parent.path else name
        self.kind: NodeKind = MISSING
        self.real = self
        self.is_link = False
        self._children: dict[str, Node] = {}
        self._memo: dict[object, Any] | None = None
        self._display_path = ""
        # What a path through a symlink leads to can change with any other path.
        self._dependency: str = ANY_PATH if parent and parent._dependency is ANY_PATH else self.path

    def __repr__(self) -> str:
        return f"<{self.kind} {self.display_path}>"

    @property
    def display_path(self) -> str:
        if not self._display_path:
            path = escape_filename(self.tree.format_path(self.path))
            self._display_path = (
                f"./{path}" if path[:2] == "~/" and self.tree.is_confined else path
            )  # `~/` is the home directory
        return self._display_path

    @property
    def identity(self) -> str:
        return self.real.tree.get_identity(self.real.path)

    @property
    def exists(self) -> bool:
        """False for a missing path or a broken symlink. A path outside the tree is assumed to exist."""
        return self.kind not in (MISSING, BROKEN)

    @property
    def directory(self) -> Node:
        return self.parent or self

    def list_ancestors(self) -> list[Node]:
        """Return this node and its ancestors, nearest first."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes

    def is_within(self, directory: Node) -> bool:
        """Return True if this node is `directory` or a descendant of it, without resolving symlinks."""
        node: Node | None = self
        while node and node is not directory:
            node = node.parent
        return node is directory

    def get_path_from(self, directory: Node) -> str:
        """Return this node's path relative to `directory`, which must be in the same tree."""
        if not directory.path and self.kind != OUTSIDE:  # `relpath` is slow, and the root is the usual `directory`.
            return self.path or "."
        return get_relative_path(self.path, directory.path)

    def list_entries(self) -> dict[str, NodeKind]:
        self._record_read(LISTING)
        return self.real.tree.list_entries(self.real.path) if self.kind == DIRECTORY else {}

    def get_child(self, name: str) -> Node:
        node = self._children.get(name) or self._create_child(name)
        if (reads := self.tree.stages.reads) is not None:
            reads.add(node._dependency)
        return node

    def _create_child(self, name: str) -> Node:
        node = self._children[name] = Node(self.tree, self, name)
        if self.kind != DIRECTORY:
            node.kind = OUTSIDE if self.kind == OUTSIDE else MISSING
        elif self.real is not self:
            real_child = self.real.get_child(name)
            node.kind, node.real, node.is_link = real_child.kind, real_child.real, real_child.is_link
        elif self.tree.is_confined and _is_forbidden_name(name):
            node.kind = OUTSIDE
        else:
            node.kind = self.tree.get_entry_kind(self.path, name)
            if node.kind == LINK:
                node._follow_link()
        return node

    def get_descendant(self, path: str) -> Node:
        """Return the node at `path`, taking each component literally. Use `join` for a path from a config."""
        return reduce(Node.get_child, filter(None, path.split("/")), self)

    def join(self, path: str) -> Node:
        """Resolve a path from a config. As in OpenCode, `..` is applied before symlinks are followed."""
        if is_absolute(path):
            return self.tree.resolve_absolute(path)
        node = self
        for part in _split_normalized(path):
            node = node._resolve_part(part) if part in ("", ".", "..") else node.get_child(part)
        return node

    def memoize(self, compute: Callable[[Node], T]) -> T:
        """Return `compute(self)`, cached per real file across all paths and profiles that lead to it."""
        self._record_read(CONTENT)
        real = self.real
        memo = real._memo = real._memo or real.tree.get_memo(real.path)
        if compute not in memo:
            memo[compute] = compute(self)
        return memo[compute]  # type: ignore[no-any-return]

    def read(self) -> bytes:
        self._record_read(CONTENT)
        if self.kind != FILE:
            raise UnreadableError("it is not a regular file", ReadFailure.SPECIAL_FILE)
        return self.real.tree.read(self.real.path)

    def _record_read(self, suffix: str) -> None:
        if (reads := self.tree.stages.reads) is not None:
            reads.update((self._dependency, self.real.path + suffix))

    def _resolve_part(self, part: str) -> Node:
        if part == "..":
            return self.parent or (self.tree.create_external_node(part) if self.tree.is_confined else self)
        return self if part in ("", ".") else self.get_child(part)

    def _follow_link(self) -> None:
        tree = self.tree
        self.is_link, self.kind = True, BROKEN  # the state that a symlink cycle sees on re-entry
        self._dependency = ANY_PATH
        if tree.link_depth >= limits.LINK_DEPTH:
            return
        tree.link_depth += 1
        try:
            target = self._resolve_target(tree.read_link(self.path))
        except UnreadableError:
            return
        finally:
            tree.link_depth -= 1
        if target.kind == OUTSIDE:
            self.kind = OUTSIDE
        elif target.exists:
            self.kind, self.real = target.kind, target.real

    def _resolve_target(self, text: str) -> Node:
        if is_absolute(text):
            return self.tree.resolve_absolute(text)
        node = self.directory
        for part in text.split("/"):
            if node.kind != DIRECTORY:
                return node.get_child(part)
            node = node.real._resolve_part(part)
        return node
