"""Finds the tracked files and symlinks that name a path."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import quote, unquote

from opencode_report.editing.corpus import TextIndex, find_path_start
from opencode_report.editing.state import RepositoryState
from opencode_report.errors import UnreadableError
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import FILE, LINK, Node

_MAX_FILE_COUNT = 10_000
_MAX_BYTE_COUNT = 64 << 20
# These are skipped unread, so that a scan of a URL does not fetch them.
_BINARY_FILE = compile_lazily(
    r"(?i)\.(?:png|jpe?g|gif|webp|avif|ico|svg|pdf|mp[34]|mov|webm|wav|ogg|woff2?|[ot]tf"
    r"|zip|gz|tgz|xz|zst|7z|jar|whl|wasm|so|dylib|dll|exe|bin|sqlite|parquet|onnx|safetensors)$"
)
_PROSE_OR_IGNORE_FILE = (".md", ".mdc", ".mdx", ".txt", ".rst", "ignore")
_END_OF_NAME = compile_lazily(rb"(?![\w-]|\.\w)")
_END_OF_PATH = compile_lazily(rb"/?(?![\w./-])")


def list_symlinks(state: RepositoryState) -> list[Node]:
    """Return every symlink that git does not ignore and whose target exists. Call it through `state.memoize`."""
    paths = (state.unedited or state).memoize(_list_paths)[LINK]
    nodes = map(state.tree.get_node, sorted({*paths, *state.tree.changes}))
    return [node for node in nodes if node.is_link and node.exists and node.directory.real is node.directory]


def find_symlinks_into(path: str, state: RepositoryState) -> list[Node]:
    """Return the symlinks outside `path` that resolve to it or to something below it."""
    prefix = f"{path}/"
    links = state.memoize(list_symlinks)
    return [link for link in links if f"{link.real.path}/".startswith(prefix) and not link.path.startswith(prefix)]


def is_searchable(state: RepositoryState) -> bool:
    """Return whether the repository is within the limits for a search of all its files."""
    return (state.unedited or state).memoize(_index_texts) is not None


def find_files_naming(path: str, state: RepositoryState, *, as_whole_directory: bool = False) -> Iterator[str]:
    """Yield the text files that name `path`, or something below it.

    With `as_whole_directory`, yield only scripts and configs that name `path` itself, or a glob in it.
    """
    end_pattern = _END_OF_PATH if as_whole_directory else _END_OF_NAME
    for spelling in {path, quote(path)}:
        name = posixpath.basename(spelling).encode("utf-8", "surrogateescape")
        for file, data in _list_texts_containing(name, state):
            if as_whole_directory and file.endswith(_PROSE_OR_IGNORE_FILE):
                continue
            ends = (match.end() for match in _compile_name(name).finditer(data) if end_pattern.match(data, match.end()))
            tokens = {data[find_path_start(data, end, spelling) : end] for end in ends}
            if any(_is_path_reference(unquote(token), path, state.get_node(file)) for token in tokens):
                yield file


def find_files_quoting(name: str, state: RepositoryState) -> Iterator[str]:
    """Yield the scripts and configs that have `name` as a whole string, from which they may build a path."""
    needle = name.encode("utf-8", "surrogateescape")
    for file, data in _list_texts_containing(needle, state):
        if not file.endswith(_PROSE_OR_IGNORE_FILE) and (b'"%s"' % needle in data or b"'%s'" % needle in data):
            yield file


def _list_texts_containing(needle: bytes, state: RepositoryState) -> list[tuple[str, bytes]]:
    index, changes = (state.unedited or state).memoize(_index_texts), state.tree.changes
    texts = [text for text in index.find_candidates(needle) if text[0] not in changes] if index else []
    texts += ((path, state.read(path)) for path, written in changes.items() if written and written.kind == FILE)
    return [text for text in texts if needle in text[1]]


@lru_cache(maxsize=256)
def _compile_name(name: bytes) -> re.Pattern[bytes]:
    """Return a pattern for `name` as part of a path. Without a dot or an adjacent slash, it is only a word."""
    escaped = re.escape(name)
    return re.compile(escaped if b"." in name else rb"%s(?:(?<=[/\\]%s)|(?=[/\\]))" % (escaped, escaped))


def _is_path_reference(token: str, path: str, file: Node) -> bool:
    """Return whether `token`, written in `file`, means `path`. A token that resolves to nothing may have any base."""
    token = token.replace("\\", "/")
    if not token.startswith("/"):
        targets = (directory.join(token) for directory in file.directory.list_ancestors())
        if target := next(
            (target for target in targets if target.exists and target.tree.is_confined and target.parent), None
        ):
            return path in (target.path, target.real.path)
    suffix = "/" + re.sub(r"^(?:\.*/)+", "", token)
    return suffix.endswith(f"/{path}") or (suffix.count("/") > 1 and path.endswith(suffix))


def _list_paths(state: RepositoryState) -> dict[str, list[str]]:
    tree = state.tree.base
    paths: dict[str, list[str]] = {FILE: [], LINK: []}
    for path in tree.iter_paths():
        paths.get(tree.get_entry_kind(*path.rpartition("/")[::2]), []).append(path)
    return paths


def _index_texts(state: RepositoryState) -> TextIndex | None:
    """Return an index of every text file, or None if one is unreadable, or they are too many or too costly to read."""
    if state.request.is_preview and state.tree.base.is_remote():
        return None
    paths = [path for path in state.memoize(_list_paths)[FILE] if not _BINARY_FILE.search(path)]
    if len(paths) > _MAX_FILE_COUNT:
        return None
    texts, byte_count, is_complete = {}, 0, True
    for path in paths:
        try:
            data = state.tree.base.read(path)
        except UnreadableError:
            is_complete = False  # The loop continues, so that a scan of a URL requests all files in one round.
            continue
        if b"\0" not in data[:8000]:  # git's test for a binary file
            texts[path] = data
            byte_count += len(data)
        if byte_count > _MAX_BYTE_COUNT:
            return None
    return TextIndex(texts, state) if is_complete else None
