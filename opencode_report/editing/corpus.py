"""Searches the texts that may refer to a name or a path.

A rename updates only the files that are written for coding agents, their configs and the README.
"""

from __future__ import annotations

import string
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import count, islice
from typing import Any, NamedTuple

import re2

from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Scope, Status
from opencode_report.loaders.files import read_content
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.patterns import create_byte_options
from opencode_report.vfs.tree import FILE

_WHOLE_WORD_START = compile_lazily(rb"(?<![\w-])")
_WHOLE_WORD_END = compile_lazily(rb"(?![\w-]|\.\w)")
_PATH_CHARACTERS = f"{string.ascii_letters}{string.digits}_./\\-".encode()
_MAX_PATH_PREFIX_BYTES = 200
_UNINDEXED_SEARCHES = 16  # Building the index takes about as long as this many searches without it.
_MAX_INDEXED_NAMES = 5_000
_MAX_INDEXED_NAME_BYTES = 64
_INDEX_BYTES = 256 << 20  # RE2 takes this memory only as it needs it.


class Occurrence(NamedTuple):
    path: str
    data: bytes  # the whole text
    start: int
    end: int


def find_occurrences(word: str, state: RepositoryState) -> Iterator[Occurrence]:
    """Yield each whole-word occurrence of `word` in the agent texts."""
    for path, data in find_texts_containing(word, state):
        yield from (Occurrence(path, data, *span) for span in state.tree.memoize(find_word_spans)(word, data))


def find_texts_containing(word: str, state: RepositoryState) -> list[tuple[str, bytes]]:
    """Return the path and content of each agent text that may contain `word`."""
    return state.memoize(_index_agent_texts).find_candidates(word.encode())


def find_word_spans(word: str, data: bytes) -> list[tuple[int, int]]:
    """Return the spans of `word` in `data` that are not part of a longer word."""
    needle, spans = word.encode(), []
    start = data.find(needle)
    while start >= 0:
        end = start + len(needle)
        is_whole = _WHOLE_WORD_START.match(data, start) and _WHOLE_WORD_END.match(data, end)
        if is_whole:
            spans.append((start, end))
        start = data.find(needle, end if is_whole and needle else start + 1)
    return spans


def find_path_start(data: bytes, end: int, path: str) -> int:
    """Return the start of the path that ends at `end`. Spaces count only where they are part of a name in `path`."""
    known = path.encode("utf-8", "surrogateescape")
    while not data.endswith(known, 0, end):
        known = known.partition(b"/")[2]
    window_start = max(end - len(known) - _MAX_PATH_PREFIX_BYTES, 0)
    return window_start + len(data[window_start : end - len(known)].rstrip(_PATH_CHARACTERS))


class TextIndex:
    """Texts, indexed by the definition names in them, so that each of many renames searches only a few."""

    def __init__(self, texts: dict[str, bytes], state: RepositoryState) -> None:
        self._texts, self._unedited = list(texts.items()), state.unedited or state
        self._search_counter = self._unedited.memoize(_create_counter)

    def find_candidates(self, needle: bytes) -> list[tuple[str, bytes]]:
        """Return the path and content of each text that may contain `needle`."""
        if next(self._search_counter) < _UNINDEXED_SEARCHES:
            return [text for text in self._texts if needle in text[1]]
        names = self._unedited.memoize(_compile_name_search)(needle)
        return min((self._texts_by_name[name] for name in names), key=len, default=self._texts)

    @cached_property
    def _texts_by_name(self) -> dict[int, list[tuple[str, bytes]]]:
        texts_by_name, find_names = defaultdict(list), self._unedited.memoize(_compile_name_search)
        for text in self._texts:
            for name in find_names(text[1]):
                texts_by_name[name].append(text)
        return texts_by_name


def _create_counter(state: RepositoryState) -> Iterator[int]:
    return count()


def _compile_name_search(state: RepositoryState) -> Callable[[bytes], list[int]]:
    """Return a function that gives the indexes of all skill, agent and command names in a text, in one pass."""
    search = re2.Set.SearchSet(create_byte_options(literal=True, max_mem=_INDEX_BYTES))
    names = dict.fromkeys(name for row in state.tables.iter_definitions() for name in (row.name, row.path_name))
    for name in islice(names, _MAX_INDEXED_NAMES):
        search.Add(name.encode()[:_MAX_INDEXED_NAME_BYTES])
    search.Compile()
    return cache(lambda data: search.Match(data) or [])


def _index_agent_texts(state: RepositoryState) -> TextIndex:
    tables = state.tables
    rows: list[Any] = [*tables.instructions, *tables.configs, *tables.iter_definitions()]
    paths = [row.path for row in rows if row.scope == Scope.REPO and row.status != Status.EXCLUDED]
    paths += [row.path for row in tables.unread if row.path.endswith((".md", ".mdc"))]
    files = [state.get_node(path) for path in [*paths, "README.md"]]
    files += [
        state.get_node(file.path)
        for setup in state.iter_own_setups()
        for config in setup.configs
        for file in config.referenced
        if file.name.endswith((".md", ".txt"))
    ]
    for directory in sorted(
        {state.get_node(row.path).real.directory.path for row in tables.skills if row.scope == Scope.REPO} - {""}
    ):
        files += [state.get_node(path) for path in state.tree.iter_files(directory) if path.endswith(".md")]
    real = {file.real.path: file for file in files if file.kind == FILE and not state.tree.is_ignored(file.real.path)}
    return TextIndex({path: read_content(file) or b"" for path, file in real.items()}, state)
